#pragma once

#include "ui/desk.hpp"

namespace inglewold {

inline constexpr float kTimelineEms = 58;

/// The stretch of time that the timeline shows.
struct TimeScale {
  Tick first = 0;
  Tick last = 1;

  /// The whole history, or the year or the day that a tick is in.
  static TimeScale of(const Timeline& timeline, TimelineZoom zoom, Tick tick);

  /// In ems from the left of a track.
  [[nodiscard]] float place_of(Tick tick) const;
  [[nodiscard]] Tick tick_at(float place) const;
};

/// The seasons, the news and the moment that is shown, on the branch that is. Dragging seeks.
void show_track(Game& game, const TimeScale& scale, Tick shown);

/// A thin track for each of the other branches.
void show_other_branches(Game& game, const TimeScale& scale);

/// What each mark on the track means, on one line.
void show_track_key();

}  // namespace inglewold
