#pragma once

#include "ui/desk.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

inline constexpr float kTimelineEms = 58;
inline constexpr float kForkLineEms = 0.11F;

/// The stretch of time that the timeline shows.
struct TimeScale {
  Tick first = 0;
  Tick last = 1;

  /// The whole history, or the year or the day that a tick is in.
  static TimeScale of(const Timeline& timeline, TimelineZoom zoom, Tick tick);

  [[nodiscard]] bool shows(Tick tick) const { return tick >= first && tick <= last; }
  /// In ems from the left of a track.
  [[nodiscard]] float place_of(Tick tick) const;
  [[nodiscard]] Tick tick_at(float place) const;
};

/// The seasons, the news and the moment that is shown, on the branch that is. Dragging seeks.
void show_track(Game& game, const TimeScale& scale, Tick shown);

/// A bar in the colours of the seasons, for as much of a stretch of time as the scale shows.
void draw_seasons(const Plate& plate, const TimeScale& scale, Tick from, Tick end,
                  Ems top_and_bottom);

Ems pointer_on(const Plate& plate);

}  // namespace inglewold
