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

/// The rest of a way across a block. The tables hold only costs, so it is found again: it goes
/// wherever the costs add up.
struct WayOn {
  const Block& block;
  Itinerary::Stop from;
  Itinerary::Stop to;
  Cost cost;

  /// Null if the way does not start in that half.
  [[nodiscard]] const Cost* costs_in(int side) const {
    const int slot = slot_in(block.halves[side], from);
    return slot == Block::kNoSlot ? nullptr : block.halves[side].cell->across[slot];
  }

  [[nodiscard]] std::optional<Stretch> to_the_end(int side) const {
    const Cost* onward = costs_in(side);
    const int slot = slot_in(block.halves[side], to);
    const bool arrives = onward != nullptr && slot != Block::kNoSlot && onward[slot] == cost;
    return arrives ? std::optional(Stretch{side, to, 0}) : std::nullopt;
  }

  /// Most ways between the halves cross the seam once. That can be seen from one row of each half's
  /// table, where the general case reads a column, and so a cache line for each portal.
  [[nodiscard]] std::optional<Stretch> to_the_only_crossing(int side) const {
    const Block::Half& far = block.halves[1 - side];
    const Cost* onward = costs_in(side);
    const int to_slot = slot_in(far, to);
    if (onward == nullptr || to_slot == Block::kNoSlot) {
      return std::nullopt;
    }
    const Cost* from_the_end = far.cell->across[to_slot];
    for (int by = 0; by < block.seam_size(); ++by) {
      const Cost rest = from_the_end[far.seam[by]];
      if (onward[block.halves[side].seam[by]] + rest == cost && rest < cost) {
        return Stretch{side, {by, true}, rest};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Stretch> to_any_crossing(int side) const {
    const CostTable& from_seam = to.on_seam ? block.seam_to_seam : block.seam_to_rim;
    const Cost* onward = costs_in(side);
    for (int by = 0; onward != nullptr && by < block.seam_size(); ++by) {
      const Cost first = onward[block.halves[side].seam[by]];
      if (first > 0 && first <= cost && first + from_seam[by][to.index] == cost) {
        return Stretch{side, {by, true}, cost - first};
      }
    }
    return std::nullopt;
  }

  /// After a stretch in one half, the next is likely to be in the other.
  [[nodiscard]] Stretch next_stretch(std::optional<int> last_side) const {
    const int side = last_side ? 1 - *last_side : 0;
    std::optional<Stretch> found = to_the_end(side);
    found = found ? found : to_the_end(1 - side);
    if (!last_side) {
      found = found ? found : to_the_only_crossing(side);
      found = found ? found : to_the_only_crossing(1 - side);
    }
    found = found ? found : to_any_crossing(side);
    found = found ? found : to_any_crossing(1 - side);
    if (!found) {
      assertion_failed("a block's costs add up", __FILE__, __LINE__);
    }
    return *found;
  }
};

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
  WayOn way{block, from, to, (from.on_seam ? from_seam : block.across)[from.index][to.index]};
  for (std::optional<int> last_side; way.cost > 0;) {
    const Stretch stretch = way.next_stretch(last_side);
    const Block::Half& half = block.halves[stretch.half];
    cross_cell(level - 1, Overlay::place_of_half(level, place, stretch.half),
               slot_in(half, way.from), slot_in(half, stretch.end));
    way.from = stretch.end;
    way.cost = stretch.cost_after;
    last_side = stretch.half;
  }
}

void Itinerary::write_tiles(std::vector<Tile>& route) const {
  for (const Leg& leg : legs_) {
    leg.field->follow(leg.origin, route);
  }
}

}  // namespace inglewold
