#include "nav/itinerary.hpp"

#include <optional>

#include "core/assert.hpp"

namespace inglewold {
namespace {

int slot_in(const Block::Half& half, Itinerary::Stop stop) {
  return stop.on_seam ? half.seam[stop.index] : half.rim[stop.index];
}

/// The part of a way across a block that keeps to one half.
struct Stretch {
  int half = 0;
  Itinerary::Stop end;
  Cost cost_after = 0;
};

/// Most ways between the halves cross the seam once. That can be seen from one row of each half's
/// table, where the general case reads a column, and so a cache line for each portal.
std::optional<Stretch> stretch_to_only_crossing(const Block& block, int side, const Cost* onward,
                                                Itinerary::Stop to, Cost cost) {
  const Block::Half& near = block.halves[side];
  const Block::Half& far = block.halves[1 - side];
  if (const int to_slot = slot_in(far, to); to_slot != Block::kNoSlot) {
    const Cost* from_the_end = far.cell->across[to_slot];
    for (int by = 0; by < block.seam_size(); ++by) {
      const Cost rest = from_the_end[far.seam[by]];
      if (onward[near.seam[by]] + rest == cost && rest < cost) {
        return Stretch{side, {by, true}, rest};
      }
    }
  }
  return std::nullopt;
}

/// The tables hold only costs, so the way is found again: it goes wherever the costs add up.
Stretch first_stretch(const Block& block, Itinerary::Stop from, Itinerary::Stop to, Cost cost) {
  std::array<const Cost*, 2> onward{};
  for (const int side : {0, 1}) {
    const Block::Half& half = block.halves[side];
    if (const int from_slot = slot_in(half, from); from_slot != Block::kNoSlot) {
      onward[side] = half.cell->across[from_slot];
      if (const int slot = slot_in(half, to);
          slot != Block::kNoSlot && onward[side][slot] == cost) {
        return {side, to, 0};
      }
    }
  }
  for (const int side : {0, 1}) {
    if (onward[side] != nullptr) {
      if (const auto stretch = stretch_to_only_crossing(block, side, onward[side], to, cost)) {
        return *stretch;
      }
    }
  }
  const CostTable& from_seam = to.on_seam ? block.seam_to_seam : block.seam_to_rim;
  for (const int side : {0, 1}) {
    for (int by = 0; onward[side] != nullptr && by < block.seam_size(); ++by) {
      const Cost first = onward[side][block.halves[side].seam[by]];
      if (first > 0 && first <= cost && first + from_seam[by][to.index] == cost) {
        return {side, {by, true}, cost - first};
      }
    }
  }
  assertion_failed("a block's costs add up", __FILE__, __LINE__);
}

}  // namespace

void Itinerary::begin(const Router& router) {
  router_ = &router;
  legs_.clear();
}

void Itinerary::go_to_portal(Tile chunk, int slot) {
  const PortalGraph& graph = router_->graph();
  const FlowField* field = &graph[chunk].fields[slot];
  field->prefetch();
  legs_.push_back({field, graph.division().origin_of(chunk)});
}

void Itinerary::cross_cell(int level, Tile place, int from_slot, int to_slot) {
  if (level == 0) {
    go_to_portal(place, to_slot);
  } else {
    cross_block(level, place, {from_slot}, {to_slot});
  }
}

void Itinerary::cross_block(int level, Tile place, Stop from, Stop to) {
  const Block& block = router_->overlay().block(level, place);
  const CostTable& from_seam = to.on_seam ? block.seam_to_seam : block.seam_to_rim;
  Cost cost = (from.on_seam ? from_seam : block.across)[from.index][to.index];
  while (cost > 0) {
    const Stretch stretch = first_stretch(block, from, to, cost);
    const Block::Half& half = block.halves[stretch.half];
    cross_cell(level - 1, Overlay::place_of_half(level, place, stretch.half), slot_in(half, from),
               slot_in(half, stretch.end));
    from = stretch.end;
    cost = stretch.cost_after;
  }
}

void Itinerary::write_tiles(std::vector<Tile>& route) const {
  for (const Leg& leg : legs_) {
    leg.field->follow(leg.origin, route);
  }
}

}  // namespace inglewold
