#include "nav/landmarks.hpp"

#include <utility>

namespace inglewold {
namespace {

/// The gate nearest to a tile among those in the largest piece of the map; null if there are none.
const Gate* gate_near(const PortalGraph& graph, const Components& components, Tile map_size,
                      Tile target) {
  const auto merit = [&](const Gate& gate) {
    return std::pair(components.reach_from(gate.tile), -squared_distance(gate.tile, target));
  };
  const Gate* best = nullptr;
  for (const Tile chunk : TileRect{{}, map_size}.chunks()) {
    for (const Gate& gate : graph.gates(chunk)) {
      if (best == nullptr || merit(gate) > merit(*best)) {
        best = &gate;
      }
    }
  }
  return best;
}

}  // namespace

Landmarks::Goal::Goal() {
  nearest_.fill(2 * kFar);
  farthest_.fill(-kFar);
}

void Landmarks::Goal::add_entrance(const Distances& portal, int cost_to_goal) {
  for (int i = 0; i < kCount; ++i) {
    nearest_[i] = std::min(nearest_[i], portal[i] + cost_to_goal);
    farthest_[i] = std::max(farthest_[i], portal[i] - cost_to_goal);
  }
}

int Landmarks::Goal::lower_bound_from(const Distances& portal) const {
  int bound = 0;
  for (int i = 0; i < kCount; ++i) {
    bound = std::max({bound, nearest_[i] - portal[i], portal[i] - farthest_[i]});
  }
  return bound;
}

Landmarks::Landmarks(const PortalGraph& graph, const Components& components, Tile map_size) {
  Distances unreached;
  unreached.fill(kFar);
  distances_.assign(graph.portal_id_limit(), unreached);
  for (int landmark = 0; landmark < kCount; ++landmark) {
    const Tile outward = kNeighbourSteps[landmark] + Tile{1, 1};
    const Tile on_rim{outward.x * map_size.x / 2, outward.y * map_size.y / 2};
    if (const Gate* gate = gate_near(graph, components, map_size, on_rim)) {
      distances_[portal_of(gate->end)][landmark] = 0;
      open_.push(0, portal_of(gate->end));
      pass_on_decreases(graph, landmark);
    }
  }
}

void Landmarks::repair(const PortalGraph& graph, std::span<const Tile> rebuilt_chunks) {
  // A portal that returns one day must not bring back distances from an older map.
  for (const Tile chunk : rebuilt_chunks) {
    graph.for_each_owned_place(chunk, [&](PortalId portal) {
      if (!graph.exists(portal)) {
        distances_[portal].fill(kFar);
      }
    });
  }
  for (int landmark = 0; landmark < kCount; ++landmark) {
    for (const Tile chunk : rebuilt_chunks) {
      for (const Gate& gate : graph.gates(chunk)) {
        open_.push(distances_[portal_of(gate.end)][landmark], portal_of(gate.end));
      }
    }
    pass_on_decreases(graph, landmark);
  }
}

void Landmarks::pass_on_decreases(const PortalGraph& graph, int landmark) {
  while (!open_.empty()) {
    const PortalHeap::Entry entry = open_.pop();
    if (entry.cost != distances_[entry.portal][landmark]) {
      continue;
    }
    const auto relax = [&](PortalEnd far_end, int cost) {
      int& distance = distances_[portal_of(far_end)][landmark];
      if (entry.cost + cost < distance) {
        distance = entry.cost + cost;
        open_.push(distance, portal_of(far_end));
      }
    };
    graph.for_each_link(2 * entry.portal, relax);
    graph.for_each_link(2 * entry.portal + 1, relax);
  }
}

}  // namespace inglewold
