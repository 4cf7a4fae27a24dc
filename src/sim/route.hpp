#pragma once

#include <cstdint>

#include "core/small_vector.hpp"
#include "core/tile.hpp"
#include "sim/calendar.hpp"

namespace inglewold {

struct Waypoint {
  Tile tile;
  Tick reached_at = 0;
  INGLEWOLD_FIELDS(tile, reached_at)
};

/// A walk and its timetable, at two bytes a step, so that it fits inside its walker.
class Route {
 public:
  /// A waypoint, and how many steps lead to it.
  struct Place {
    Tile tile;
    Tick reached_at = 0;
    std::uint32_t step = 0;
    INGLEWOLD_FIELDS(tile, reached_at, step)

    bool operator==(const Place&) const = default;
  };

  /// True of no route at all. One that has begun and has no steps is a stay on one tile.
  [[nodiscard]] bool empty() const { return began_at_ == kNever; }
  [[nodiscard]] Tick began_at() const { return began_at_; }
  [[nodiscard]] const Place& last() const { return last_; }

  /// The last place reached by a tick, which must be no earlier than the place last passed.
  [[nodiscard]] Place at(Tick tick) const {
    if (tick >= last_.reached_at) {
      return last_;
    }
    Place place = passed_;
    for (Place next = after(place); next.reached_at <= tick; next = after(next)) {
      place = next;
    }
    return place;
  }

  /// At either end, these give the place itself.
  [[nodiscard]] Place after(const Place& place) const {
    if (place.step == last_.step) {
      return place;
    }
    const Step step = steps_[place.step];
    return {place.tile + way_of(step), place.reached_at + ticks_of(step), place.step + 1};
  }
  [[nodiscard]] Place before(const Place& place) const {
    if (place.step == 0) {
      return place;
    }
    const Step step = steps_[place.step - 1];
    return {place.tile - way_of(step), place.reached_at - ticks_of(step), place.step - 1};
  }

  void clear() { begin({{}, kNever}); }

  void begin(Waypoint start) {
    began_at_ = start.reached_at;
    passed_ = last_ = {start.tile, start.reached_at, 0};
    steps_.clear();
  }

  /// Adds a step to a neighbour of the last tile. It takes a tick at least.
  void extend(Tile tile, Tick due) {
    const Tile way = tile - last_.tile + Tile{1, 1};
    const Tick ticks = std::clamp(due - last_.reached_at, 1, kLongestStep);
    steps_.push_back(static_cast<Step>(ticks * kWays + way.y * 3 + way.x));
    last_ = {tile, last_.reached_at + ticks, last_.step + 1};
  }

  /// Says that a place has been reached, so that `at` need not count from further back.
  void pass(const Place& place) { passed_ = place; }

  void end_at(const Place& place) {
    last_ = place;
    steps_.resize(place.step);
  }

  /// For one that was read from a file: whether its steps lead to its places, within an area.
  [[nodiscard]] bool is_sound(const TileRect& area) const {
    if (empty()) {
      return steps_.empty() && last_.step == 0 && last_ == passed_;
    }
    if (last_.step != steps_.size() || last_.reached_at < began_at_ || began_at_ < 0) {
      return false;
    }
    Place place = last_;
    bool was_passed = place == passed_;
    while (place.step > 0 && area.contains(place.tile) && place.reached_at >= began_at_) {
      const Step step = steps_[place.step - 1];
      if (ticks_of(step) == 0 || way_of(step).y > 1) {
        return false;
      }
      place = before(place);
      was_passed = was_passed || place == passed_;
    }
    return area.contains(place.tile) && place.step == 0 && place.reached_at == began_at_ &&
           was_passed;
  }

 private:
  using Step = std::uint16_t;
  static constexpr int kWays = 16;  ///< Room for the three by three round a tile.
  static constexpr Tick kLongestStep = UINT16_MAX / kWays;
  /// Further than anyone goes in a day's work. A longer walk takes its room from the heap.
  static constexpr std::size_t kUsualSteps = 160;

  static Tile way_of(Step step) { return {step % kWays % 3 - 1, step % kWays / 3 - 1}; }
  static Tick ticks_of(Step step) { return step / kWays; }

  Tick began_at_ = kNever;
  Place passed_;
  Place last_;
  SmallVector<Step, kUsualSteps> steps_;

 public:
  INGLEWOLD_FIELDS(began_at_, passed_, last_, steps_)
};

}  // namespace inglewold
