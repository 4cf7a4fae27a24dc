#include "ui/timeline_panel.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/key_hints.hpp"
#include "ui/panel_names.hpp"
#include "ui/timeline_branches.hpp"
#include "ui/timeline_marks.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kTimelineGapEms = 0.2F;
constexpr float kTakenOverShownS = 8;

std::string words_for_the_moment(const Timeline& timeline, Tick shown) {
  if (timeline.sought) {
    return say("Going to {}…", date_and_time(shown));
  }
  const std::string moment = timeline.is_in_the_past ? say("Watching {}", date_and_time(shown))
                                                     : say("The present: {}", date_and_time(shown));
  return timeline.branches.size() > 1 ? say("{} · branch {}", moment, timeline.branch + 1) : moment;
}

void show_timeline_heading(Game& game, Desk& desk, Tick shown) {
  constexpr Ems kZoomEms{3.2F, kButtonEms};
  constexpr float kKeyEms = 23;
  constexpr float kTitleEms =
      kTimelineEms - kKeyEms - 3 * (kZoomEms.x + kTimelineGapEms) - kButtonEms;
  const Timeline& timeline = game.snapshot().timeline;
  Plate({kTitleEms, kButtonEms})
      .write(words_for_the_moment(timeline, shown), {0, kButtonEms / 2}, kTitleEms,
             {.face = Face::kTitle});
  ImGui::SameLine(0, 0);
  show_track_key(kKeyEms);
  for (const auto& [zoom, name] :
       {std::pair(TimelineZoom::kAll, tr("All")), std::pair(TimelineZoom::kYear, tr("Year")),
        std::pair(TimelineZoom::kDay, tr("Day"))}) {
    ImGui::SameLine(0, ems(kTimelineGapEms));
    if (button(name, kZoomEms, desk.zoom == zoom)) {
      desk.zoom = zoom;
    }
    tooltip(tr("How much time the track shows."));
  }
  if (!timeline.is_in_the_past) {
    ImGui::SameLine(0, ems(kTimelineGapEms));
    if (button("×", {kButtonEms, kButtonEms})) {
      game.set_timeline_open(false);
    }
    key_tooltip(game, tr("Close"), KeyAction::kTimeline);
  }
}

void show_jumps(Game& game, Tick shown) {
  const Timeline& timeline = game.snapshot().timeline;
  const auto jump = [&](const char* label, Tick by) {
    if (button(label, {3.9F, kButtonEms})) {
      game.seek(timeline.branch, shown + by);
    }
    tooltip(by < 0 ? tr("Goes back by that long.")
                   : tr("Goes on by that long, up to the present."));
    ImGui::SameLine(0, ems(kTimelineGapEms));
  };
  jump(tr("« Day"), -kTicksPerDay);
  jump(tr("« Hour"), -kTicksPerHour);
  if (button(game.pace().paused ? tr("Play") : tr("Pause"), {3.4F, kButtonEms})) {
    game.pace().paused = !game.pace().paused;
  }
  key_tooltip(game, tr("Stops or starts the clock."), KeyAction::kPause);
  ImGui::SameLine(0, ems(kTimelineGapEms));
  jump(tr("Hour »"), kTicksPerHour);
  jump(tr("Day »"), kTicksPerDay);
  ImGui::NewLine();
}

void show_ways_out_of_the_past(Game& game) {
  constexpr Ems kWayOutEms{8.2F, kButtonEms};
  const Timeline& timeline = game.snapshot().timeline;
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + ems(kTimelineEms - 2 * kWayOutEms.x));
  if (button(timeline.is_a_replay ? tr("Go to the end") : tr("Back to the present"), kWayOutEms)) {
    game.seek(timeline.is_a_replay ? timeline.branch : timeline.present_branch, kLastTick);
  }
  tooltip(tr("Goes to the latest moment, and changes nothing."));
  ImGui::SameLine(0, ems(kTimelineGapEms));
  if (button(tr("Take over from here"), kWayOutEms, true)) {
    game.take_over();
    game.notify(timeline.is_a_replay
                    ? tr("You have taken over. The recording stays as it was.")
                    : tr("You have taken over. The old future stays on the timeline."),
                kTakenOverShownS);
  }
  tooltip(tr("Play on from this moment. What came after it is kept."));
}

}  // namespace

void show_timeline_button(Game& game) {
  constexpr Ems kSize{3.9F, 3.45F};
  begin_panel(kTimelineButtonPanel, {1, 1});
  if (blank_button(tr("Timeline"), kSize)) {
    game.set_timeline_open(true);
  }
  const Plate plate;
  draw_sign({plate.at({kSize.x / 2, 1.25F}), ems(1.9F)}, "hourglass");
  plate.write(tr("Timeline"), {0.15F, kSize.y - 0.7F}, kSize.x - 0.3F, {.align = 0.5F});
  key_tooltip(game, tr("Go back to any moment, and watch or take over."), KeyAction::kTimeline);
  end_panel();
}

void show_timeline(Game& game, Desk& desk) {
  const Timeline& timeline = game.snapshot().timeline;
  const Tick shown = timeline.sought.value_or(game.view().tick);
  const TimeScale scale = TimeScale::of(timeline, desk.zoom, shown);
  begin_panel(kTimelinePanel, {0.5F, 1});
  show_timeline_heading(game, desk, shown);
  if (timeline.branches.size() > 1) {
    show_other_branches(game, scale);
  }
  show_track(game, scale, shown);
  show_jumps(game, shown);
  if (timeline.is_in_the_past) {
    show_ways_out_of_the_past(game);
  }
  end_panel();
}

}  // namespace inglewold
