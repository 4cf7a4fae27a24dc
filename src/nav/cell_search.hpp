#pragma once

#include <cstdint>
#include <vector>

#include "nav/ascent.hpp"

namespace inglewold {

/// A* over the portals of the cells of one level. A cell's portals are relaxed together, in
/// vectors, and the heap holds only the most promising of each cell.
class CellSearch {
 public:
  enum class Outcome : std::uint8_t { kFound, kNoneCheaper, kGaveUp };

  struct Limits {
    Cost cost = kNoWay;  ///< Only a way that is cheaper is of interest.
    int crossings = INT32_MAX;
  };

  /// The ascents, from the two ends, must be at the same level.
  Outcome search(const Router& router, const Ascent& start, const Ascent& goal, Tile goal_tile,
                 Limits limits);

  /// The way that was found, as two that meet: from the start, and from the goal.
  void trace(Itinerary& outward, Itinerary& homeward) const;

  [[nodiscard]] Cost cost() const { return best_cost_; }

 private:
  static constexpr int kNone = -1;

  /// A cell that the search has entered. Its portals' entries in the lists below begin at `first`.
  struct Visit {
    Tile place;
    const Cell* cell;
    int first;
    Cost least_open = kNoWay;
  };

  /// Where a cell was entered.
  struct Entry {
    int visit;
    int slot;
    int from_visit;  ///< The same portal, in the cell that was crossed before.
    int from_slot;
    int previous;  ///< The entry into that cell.
  };

  void begin();
  int visit_of(Tile place);
  void lower(int visit, Cost so_far, const Cost* onward, int entry);
  void try_for_goal(Cost so_far, std::span<const Cost> onward, int entry);
  void requeue(int visit, Cost least_open);
  int close_best_portal(int visit);
  void leave_by_best_portal(int visit);
  void trace_to(int visit, int slot, int entry, Itinerary& outward) const;

  const Router* router_ = nullptr;
  const Ascent* start_ = nullptr;
  const Ascent* goal_ = nullptr;
  Tile goal_tile_;
  int lowest_tile_cost_ = 1;
  Cost best_cost_ = kNoWay;
  int goal_slot_ = kNone;
  int goal_entry_ = kNone;

  std::vector<int> visits_by_cell_;
  std::vector<int> entered_cells_;
  std::vector<Visit> visits_;
  std::vector<Entry> entries_;
  std::vector<std::uint64_t> heap_;  ///< Of an estimate and a visit, lowest first.

  int listed_ = 0;
  std::vector<Cost> costs_;
  std::vector<Cost> bounds_;       ///< On the rest of the way.
  std::vector<Cost> estimates_;    ///< Of the whole way; kNoWay once a portal has been left by.
  std::vector<int> reached_from_;  ///< Entries.
};

}  // namespace inglewold
