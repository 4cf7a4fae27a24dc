#pragma once

#include <array>
#include <span>
#include <vector>

#include "nav/components.hpp"
#include "nav/portal_heap.hpp"

namespace inglewold {

/// Lower bounds on the cost between portals, from their distances to a few far places (the ALT
/// method of Goldberg and Harrelson). All that a bound needs is that the distances of two linked
/// portals differ by no more than the link. An edit keeps that true by passing on decreases alone,
/// so the bounds depend on the order of edits. They set the speed of a search, never its result.
class Landmarks {
 public:
  static constexpr int kCount = 8;
  using Distances = std::array<int, kCount>;

  /// A goal as the landmarks see it, from the portals that lead to it.
  class Goal {
   public:
    Goal();
    void add_entrance(const Distances& portal, int cost_to_goal);
    [[nodiscard]] int lower_bound_from(const Distances& portal) const;

   private:
    Distances nearest_{};
    Distances farthest_{};
  };

  Landmarks() = default;
  Landmarks(const PortalGraph& graph, const Components& components, Tile map_size);

  void repair(const PortalGraph& graph, std::span<const Tile> rebuilt_chunks);

  const Distances& operator[](PortalId portal) const { return distances_[portal]; }

 private:
  static constexpr int kFar = 1 << 29;

  void pass_on_decreases(const PortalGraph& graph, int landmark);

  std::vector<Distances> distances_;
  PortalHeap open_;
};

}  // namespace inglewold
