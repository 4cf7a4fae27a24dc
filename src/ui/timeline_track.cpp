#include "ui/timeline_track.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/pen.hpp"
#include "ui/timeline_marks.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kTrackInsetEms = 0.6F;
constexpr float kTrackLengthEms = kTimelineEms - 2 * kTrackInsetEms;
constexpr float kTrackEms = 4.8F;
constexpr float kBandTopEms = 2.5F;
constexpr float kBandBottomEms = 3.3F;
constexpr NewsMarks::Rows kTrackRows{.town = 0.7F, .lives = 1.8F};

constexpr BySeason<ImU32> kSeasonInks{
    {IM_COL32(0x9c, 0xc0, 0x6a, 0xff), IM_COL32(0xe6, 0xc8, 0x5c, 0xff),
     IM_COL32(0xd0, 0x86, 0x48, 0xff), IM_COL32(0xc4, 0xd8, 0xe4, 0xff)}};

void draw_dates(const Plate& plate, const TimeScale& scale) {
  constexpr Tick kYear = kDaysPerYear * kTicksPerDay;
  constexpr float kLabelEms = 3.6F;
  constexpr std::array<Tick, 11> kSteps{
      kTicksPerHour, 3 * kTicksPerHour, 6 * kTicksPerHour, kTicksPerDay, kYear / 4,   kYear,
      2 * kYear,     5 * kYear,         20 * kYear,        100 * kYear,  1000 * kYear};
  const Tick step = *std::find_if(kSteps.begin(), kSteps.end() - 1,
                                  [&](Tick one) { return (scale.last - scale.first) / one < 12; });
  for (Tick tick = scale.first + (step - (scale.first + kStartOfGame) % step) % step;
       tick <= scale.last; tick += step) {
    std::string label = clock_time(tick);
    if ((tick + kStartOfGame) % kYear == 0) {
      label = say("Year {}", year_number(tick));
    } else if (step > kTicksPerDay) {
      label = words_for(season_at(tick));
    } else if (time_of_day(tick) == 0) {
      label = say("{} {}", words_for(season_at(tick)), (day_number(tick) - 1) % kDaysPerSeason + 1);
    }
    const float place = scale.place_of(tick);
    ImGui::GetWindowDrawList()->AddLine(plate.at({place, kBandTopEms}),
                                        plate.at({place, kBandBottomEms + 0.35F}), ink::kFaint);
    // Under its tick, but for those at the ends, which move in to stay on the panel.
    const float width = std::min(kLabelEms, ImGui::CalcTextSize(label.c_str()).x / ems(1));
    plate.write(label,
                {std::clamp(place - width / 2, 0.0F, kTimelineEms - width), kTrackEms - 0.6F},
                kLabelEms, {.colour = ink::kFaint});
  }
}

/// The feet of the lines that come down from the other branches.
void draw_forks(const Plate& plate, const Timeline& timeline, const TimeScale& scale) {
  const float above = -(ImGui::GetStyle().ItemSpacing.y + 1) / ems(1);
  for (int branch = 0; branch < std::ssize(timeline.branches); ++branch) {
    const Tick fork = timeline.branches[branch].shared_until;
    if (branch != timeline.branch && scale.shows(fork)) {
      const float place = scale.place_of(fork);
      const std::array line{plate.at({place, above}), plate.at({place, kBandTopEms})};
      ImGui::GetWindowDrawList()->AddPolyline(line.data(), line.size(), ink::kFaint, 0,
                                              ems(kForkLineEms));
      Pen(plate.at({place, kBandTopEms}), ems(0.5F)).disc({0, 0}, 0.8F, paint::kCrust);
    }
  }
}

void draw_handle(const Plate& plate, float place) {
  ImGui::GetWindowDrawList()->AddLine(plate.at({place, 0.1F}), plate.at({place, kBandBottomEms}),
                                      ink::kText, ems(0.1F));
  const Pen pen(plate.at({place, (kBandTopEms + kBandBottomEms) / 2}), ems(1.3F));
  pen.disc({0, 0}, 0.8F, paint::kWhite);
  pen.blot({0, 0}, 0.35F, paint::kRed);
}

}  // namespace

TimeScale TimeScale::of(const Timeline& timeline, TimelineZoom zoom, Tick tick) {
  if (zoom == TimelineZoom::kAll) {
    const Tick last = std::ranges::max(timeline.branches, {}, &Timeline::Span::end).end;
    // It grows a quarter of a day at a time, so that marks hold still under the pointer.
    constexpr Tick kGrowth = kTicksPerDay / 4;
    return {timeline.began_at(), (last / kGrowth + 1) * kGrowth};
  }
  const Tick length = (zoom == TimelineZoom::kYear ? kDaysPerYear : 1) * kTicksPerDay;
  const Tick first = tick - (tick + kStartOfGame) % length;
  return {first, first + length - 1};
}

float TimeScale::place_of(Tick tick) const {
  return kTrackInsetEms +
         kTrackLengthEms * static_cast<float>(tick - first) / static_cast<float>(last - first);
}

Tick TimeScale::tick_at(float place) const {
  const double share = std::clamp((place - kTrackInsetEms) / kTrackLengthEms, 0.0F, 1.0F);
  return first + static_cast<Tick>(share * (last - first));
}

void draw_seasons(const Plate& plate, const TimeScale& scale, Tick from, Tick end,
                  Ems top_and_bottom) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  from = std::max(from, scale.first);
  end = std::max(from, std::min(end, scale.last));
  // Seasons narrower than a few pixels are drawn in groups, as one.
  const Tick step =
      kTicksPerSeason * (1 + (scale.last - scale.first) / kTicksPerSeason / 300 * kSeasonCount);
  for (Tick tick = from; tick < end;) {
    const Tick next = std::min(end, tick + step - (tick + kStartOfGame) % kTicksPerSeason);
    list.AddRectFilled(plate.at({scale.place_of(tick), top_and_bottom.x}),
                       plate.at({scale.place_of(next), top_and_bottom.y}),
                       kSeasonInks.at_tick(tick));
    tick = next;
  }
  list.AddRect(plate.at({scale.place_of(from), top_and_bottom.x}),
               plate.at({scale.place_of(end), top_and_bottom.y}), ink::kWood);
}

Ems pointer_on(const Plate& plate) {
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  return {(pointer.x - plate.at({}).x) / ems(1), (pointer.y - plate.at({}).y) / ems(1)};
}

void show_track(Game& game, const TimeScale& scale, Tick shown) {
  const Timeline& timeline = game.snapshot().timeline;
  drag_area(tr("The town's history"), {kTimelineEms, kTrackEms});
  const Plate plate;
  const ImVec2 dragged = ImGui::GetMouseDragDelta();
  const bool is_pointing = ImGui::IsItemHovered() && dragged.x == 0 && dragged.y == 0;
  const NewsMarks marks(timeline.news(), scale, kTrackRows, is_pointing);
  const Tick pointed =
      std::clamp(scale.tick_at(pointer_on(plate).x), timeline.began_at(), timeline.end());
  if (ImGui::IsItemActive() && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
    game.seek(timeline.branch, marks.goal().value_or(pointed));
  }
  ImGui::GetWindowDrawList()->AddRectFilled(plate.at({scale.place_of(scale.first), kBandTopEms}),
                                            plate.at({scale.place_of(scale.last), kBandBottomEms}),
                                            ink::kAgedParchment);
  draw_seasons(plate, scale, timeline.began_at(), timeline.end(), {kBandTopEms, kBandBottomEms});
  draw_dates(plate, scale);
  draw_forks(plate, timeline, scale);
  draw_handle(plate, scale.place_of(shown));
  marks.draw();
  if (ImGui::IsItemHovered()) {
    marks.show_tip(pointed, "", game.view());
  }
}

}  // namespace inglewold
