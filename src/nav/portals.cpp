#include "nav/portals.hpp"

#include "nav/detours.hpp"

namespace inglewold {
namespace {

/// A detour to a portal is dearer on dear ground, so there they lie closer.
int widest_portal_gap(int tile_cost) {
  constexpr std::array<int, kMaxTileCost + 1> kByCost{0, 8, 8, 8, 4, 2, 2, 1, 1, 1, 1};
  return kByCost[tile_cost];
}

/// A run has portals at its ends, where the ways round an obstacle pass, unless one will do for all
/// of it.
void spread_over_run(int first, int last, int tile_cost, LinePortals& portals) {
  const int length = last - first;
  const bool has_a_corner = first == 0 || last == kChunkTiles;
  const int widest = widest_portal_gap(tile_cost);
  if (length > (has_a_corner ? widest / 4 : widest / 8)) {
    const int gaps = (length + widest - 1) / widest;
    for (int gap = 0; gap <= gaps; ++gap) {
      portals.set(first + (length * gap + gaps / 2) / gaps);
    }
  } else if (!has_a_corner) {
    portals.set(last);
  }
}

}  // namespace

LinePortals choose_portals(Instructions instructions, const CostGrid& costs,
                           const ChunkLine& line) {
  const auto cost_at = [&](int place) {
    return place >= 0 && place <= kChunkTiles && costs.contains(line.tile(place))
               ? costs[line.tile(place)]
               : kBlocked;
  };
  LinePortals portals;
  for (const int corner : {0, kChunkTiles}) {
    portals.set(corner, cost_at(corner) != kBlocked);
  }
  for (int first = 0, last = 0; first <= kChunkTiles; first = ++last) {
    while (last < kChunkTiles && cost_at(last + 1) == cost_at(first)) {
      ++last;
    }
    if (const int cost = cost_at(first); cost != kBlocked) {
      // Beside a road, the road's own portal serves as the end.
      const auto is_cheaper = [&](int place) {
        return cost_at(place) != kBlocked && cost_at(place) < cost;
      };
      spread_over_run(is_cheaper(first - 1) ? first - 1 : first,
                      is_cheaper(last + 1) ? last + 1 : last, cost, portals);
    }
  }
  if (portals.any()) {
    add_portals_against_detours(instructions, costs, line, portals);
  }
  return portals;
}

}  // namespace inglewold
