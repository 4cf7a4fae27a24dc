#include "nav/block.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace inglewold {

Block::Block(std::pmr::memory_resource* memory)
    : Cell(memory),
      halves{Half(memory), Half(memory)},
      seam_to_rim(memory),
      seam_to_seam(memory),
      seam_gaps_(memory) {}

void Block::start_lists() {
  const int first = halves[0].cell->size();
  const int second = halves[1].cell->size();
  portals.reserve(padded(first + second));
  seam_gaps_.reserve(padded(std::min(first, second) + 1));
  for (Half& half : halves) {
    half.rim.clear();
    half.rim.reserve(portals.capacity());
    half.own_rim.clear();
    half.own_rim.reserve(padded(half.cell->size()));
    half.seam.clear();
    half.seam.reserve(seam_gaps_.capacity());
  }
}

bool Block::merge_portals(const TileRect& inside) {
  std::size_t count = 0;
  bool changed = false;
  start_lists();
  std::array<Slot, 2> next{};
  const auto upcoming = [&](int half) {
    const Cell& cell = *halves[half].cell;
    return next[half] < cell.size() ? cell.portals[next[half]] : kNoPortal;
  };
  while (next[0] < halves[0].cell->size() || next[1] < halves[1].cell->size()) {
    const Portal portal = std::min(upcoming(0), upcoming(1));
    const bool on_seam = upcoming(0) == upcoming(1);
    const bool on_rim = !inside.contains(tile_of(portal));
    if (on_rim) {
      if (count == portals.size()) {
        portals.push_back(kNoPortal);
      }
      changed |= std::exchange(portals[count++], portal) != portal;
    }
    for (const int half : {0, 1}) {
      const Slot slot = upcoming(half) == portal ? next[half]++ : kNoSlot;
      if (on_seam) {
        halves[half].seam.push_back(slot);
      }
      if (on_rim && slot != kNoSlot) {
        halves[half].own_rim.push_back(static_cast<Slot>(count - 1));
      }
      if (on_rim) {
        halves[half].rim.push_back(slot);
      }
    }
  }
  changed |= count != portals.size();
  portals.resize(count);
  return changed;
}

void Block::cost_along_seam(Instructions instructions) {
  const auto count = static_cast<int>(halves[0].seam.size());
  seam_to_seam.reset(count, count);
  for (int from = 0; from < count; ++from) {
    const Cost* in_first = halves[0].cell->across[halves[0].seam[from]];
    const Cost* in_second = halves[1].cell->across[halves[1].seam[from]];
    std::ranges::transform(halves[0].seam, halves[1].seam, seam_to_seam[from],
                           [&](Slot a, Slot b) { return std::min(in_first[a], in_second[b]); });
  }
  seam_to_seam.allow_detours(instructions);
  seam_gaps_.assign(count + 1, kNoWay);
  for (int by = 1; by < count; ++by) {
    seam_gaps_[by] = seam_to_seam[by][by - 1];
  }
}

// The seam's table has no zeros meanwhile, so the product gives the ways by some other portal. Only
// a portal that beats those can be where a way first meets the seam.
void Block::cost_to_seam_from(Instructions instructions, int slot, Cost* to_the_seam) {
  SeamCosts by_another;
  std::fill_n(by_another.begin(), seam_to_seam.width(), kNoWay);
  seam_to_seam.lower_by_any_row(instructions, to_the_seam,
                                std::span(by_another).first(seam_to_seam.width()));
  for (int by = 0; by < seam_size(); ++by) {
    seam_to_rim[by][slot] = std::min(to_the_seam[by], by_another[by]);
  }
  for (int by = 0; by < seam_size(); ++by) {
    to_the_seam[by] = to_the_seam[by] < by_another[by] ? to_the_seam[by] : kNoWay;
  }
}

// A way costs the same in both directions, so only those to earlier portals are worked out.
bool Block::cost_ways_from(Instructions instructions, int slot) {
  const int half = halves[0].rim[slot] == kNoSlot ? 1 : 0;
  const Cost* to_half = halves[half].cell->across[halves[half].rim[slot]];
  SeamCosts to_the_seam;
  to_seam(half, to_half, to_the_seam.data());
  cost_to_seam_from(instructions, slot, to_the_seam.data());
  std::array<Cost, padded(4 * kMostSeamPortals)> costs;
  to_rim(instructions, half, to_half, to_the_seam.data(), std::span(costs).first(padded(slot + 1)));
  if (std::equal(costs.begin(), costs.begin() + slot + 1, across[slot])) {
    return false;
  }
  for (int other = 0; other <= slot; ++other) {
    across[slot][other] = across[other][slot] = costs[other];
  }
  return true;
}

bool Block::join(Instructions instructions, const TileRect& inside) {
  bool changed = merge_portals(inside);
  cost_along_seam(instructions);
  seam_to_rim.reset(seam_size(), size());
  if (across.rows() != size()) {
    across.reset(size(), size());
  }
  seam_to_seam.fill_diagonal(kNoWay);
  for (int slot = 0; slot < size(); ++slot) {
    changed = cost_ways_from(instructions, slot) || changed;
  }
  seam_to_seam.fill_diagonal(0);
  return changed;
}

void Block::to_seam(int half, const Cost* to_half, Cost* costs) const {
  const std::span<const Slot> slots = halves[half].seam;
  Cost before = kNoWay;
  Cost here = slots.empty() ? kNoWay : to_half[slots[0]];
  for (std::size_t by = 0; by < slots.size(); ++by) {
    const Cost after = by + 1 < slots.size() ? to_half[slots[by + 1]] : kNoWay;
    const Cost by_a_neighbour = std::min(before + seam_gaps_[by], after + seam_gaps_[by + 1]);
    costs[by] = std::max(here, static_cast<int>(here >= by_a_neighbour) * kNoWay);  // No branch.
    before = std::exchange(here, after);
  }
}

void Block::to_rim(Instructions instructions, int half, const Cost* to_half, const Cost* to_seam,
                   std::span<Cost> costs) const {
  std::ranges::fill(costs, kNoWay);
  for (const Slot slot : halves[half].own_rim) {
    if (slot >= std::ssize(costs)) {
      break;
    }
    costs[slot] = to_half[halves[half].rim[slot]];
  }
  seam_to_rim.lower_by_any_row(instructions, to_seam, costs);
}

}  // namespace inglewold
