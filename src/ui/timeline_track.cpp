#include "ui/timeline_track.hpp"

#include <map>

#include "core/text.hpp"
#include "ui/pen.hpp"
#include "ui/widgets.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

constexpr float kTrackInsetEms = 0.6F;
constexpr float kTrackLengthEms = kTimelineEms - 2 * kTrackInsetEms;
constexpr float kTrackEms = 4.3F;
constexpr float kBandTopEms = 2.35F;
constexpr float kBandBottomEms = 3.15F;
constexpr float kBranchEms = 1;
constexpr float kNewsMarkEms = 0.9F;
/// Time enough to see it coming.
constexpr Tick kBeforeNews = kTicksPerHour;

constexpr BySeason<ImU32> kSeasonInks{
    {IM_COL32(0x9c, 0xc0, 0x6a, 0xff), IM_COL32(0xe6, 0xc8, 0x5c, 0xff),
     IM_COL32(0xd0, 0x86, 0x48, 0xff), IM_COL32(0xc4, 0xd8, 0xe4, 0xff)}};

void draw_news_mark(const Pen& pen, Event event) {
  if (event == Event::kBorn) {
    pen.disc({0, 0}, 0.6F, 0x8fc45c);
  } else if (event == Event::kDied) {
    pen.shape({{-0.6F, -0.4F},
               {-0.3F, -0.85F},
               {0.3F, -0.85F},
               {0.6F, -0.4F},
               {0.6F, 0.85F},
               {-0.6F, 0.85F}},
              0x6d6864);
  } else if (event == Event::kBeastsCame) {
    pen.shape({{0, -0.85F}, {0.9F, 0.75F}, {-0.9F, 0.75F}}, paint::kRed);
  } else {
    pen.shape({{0, -0.95F}, {0.8F, 0}, {0, 0.95F}, {-0.8F, 0}}, paint::kCorn);
  }
}

/// Lives are in the lower row, and what befell the whole town is in the upper.
Ems place_of_news(const Happening& news, const TimeScale& scale) {
  const bool is_a_life = news.event == Event::kBorn || news.event == Event::kDied;
  return {scale.place_of(news.tick), is_a_life ? 1.7F : 0.7F};
}

/// Where marks would crowd, only one of a sort is drawn, so their number is bounded.
std::vector<const Happening*> news_to_draw(const Timeline& timeline, const TimeScale& scale) {
  std::vector<const Happening*> drawn;
  std::map<Event, float> last_places;
  for (const Happening& news : *timeline.news) {
    const float place = scale.place_of(news.tick);
    const auto last = last_places.find(news.event);
    if (news.tick >= scale.first && news.tick <= scale.last &&
        (last == last_places.end() || std::abs(place - last->second) > kNewsMarkEms / 2)) {
      last_places[news.event] = place;
      drawn.push_back(&news);
    }
  }
  return drawn;
}

std::vector<const Happening*> news_under(const Timeline& timeline, const TimeScale& scale,
                                         Ems pointer) {
  std::vector<const Happening*> under;
  for (const Happening& news : *timeline.news) {
    const Ems place = place_of_news(news, scale);
    if (std::max(std::abs(place.x - pointer.x), std::abs(place.y - pointer.y)) <=
        kNewsMarkEms / 2) {
      under.push_back(&news);
    }
  }
  return under;
}

void draw_seasons(const Plate& plate, const TimeScale& scale, Tick from, Tick end,
                  Ems top_and_bottom) {
  constexpr Tick kSeason = kDaysPerSeason * kTicksPerDay;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  from = std::max(from, scale.first);
  end = std::max(from, std::min(end, scale.last));
  // Seasons narrower than a few pixels are drawn in groups, as one.
  const Tick step = kSeason * (1 + (scale.last - scale.first) / kSeason / 300 * kSeasonCount);
  for (Tick tick = from; tick < end;) {
    const Tick next = std::min(end, tick + step - (tick + kStartOfGame) % kSeason);
    list.AddRectFilled(plate.at({scale.place_of(tick), top_and_bottom.x}),
                       plate.at({scale.place_of(next), top_and_bottom.y}),
                       kSeasonInks.at_tick(tick));
    tick = next;
  }
  list.AddRect(plate.at({scale.place_of(from), top_and_bottom.x}),
               plate.at({scale.place_of(end), top_and_bottom.y}), ink::kWood);
}

void draw_dates(const Plate& plate, const TimeScale& scale) {
  constexpr Tick kYear = kDaysPerYear * kTicksPerDay;
  constexpr float kLabelEms = 4.5F;
  constexpr std::array<Tick, 11> kSteps{
      kTicksPerHour, 3 * kTicksPerHour, 6 * kTicksPerHour, kTicksPerDay, kYear / 4,   kYear,
      2 * kYear,     5 * kYear,         20 * kYear,        100 * kYear,  1000 * kYear};
  const Tick step = *std::find_if(kSteps.begin(), kSteps.end() - 1,
                                  [&](Tick one) { return (scale.last - scale.first) / one <= 12; });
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
                                        plate.at({place, kTrackEms - 0.2F}), ink::kFaint);
    if (place + kLabelEms * 0.8F < kTimelineEms) {
      plate.write(label, {place + 0.2F, kTrackEms - 0.55F}, kLabelEms - 0.5F,
                  {.colour = ink::kFaint});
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

/// Before its bar if there is room, or else on it.
void name_branch(const Plate& plate, const std::string& name, float bar_begins) {
  constexpr float kNameEms = 4;
  const float left = bar_begins > kNameEms ? bar_begins - kNameEms : bar_begins + 0.6F;
  ImGui::GetWindowDrawList()->AddRectFilled(
      plate.at({left, 0}), plate.at({left + kNameEms, kBranchEms}), ink::kParchment);
  plate.write(name, {left, kBranchEms / 2}, kNameEms, {.colour = ink::kFaint, .align = 0.5F});
}

Ems pointer_on(const Plate& plate) {
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  return {(pointer.x - plate.at({}).x) / ems(1), (pointer.y - plate.at({}).y) / ems(1)};
}

void show_news_tip(std::span<const Happening* const> news, Tick tick, ImVec2 foot,
                   const Content& content) {
  constexpr std::size_t kMostLines = 6;
  ImGui::SetNextWindowPos(foot, ImGuiCond_Always, {foot.x / ImGui::GetIO().DisplaySize.x, 1});
  ImGui::BeginTooltip();
  text(date_and_time(news.empty() ? tick : news.front()->tick), ink::kFaint);
  for (const Happening* line : news.first(std::min(news.size(), kMostLines))) {
    text(words_for(*line, content));
  }
  if (news.size() > kMostLines) {
    text(say("And {} more", news.size() - kMostLines));
  }
  if (!news.empty()) {
    text(tr("Click to go to an hour before."), ink::kFaint);
  }
  ImGui::EndTooltip();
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

void show_track(Game& game, const TimeScale& scale, Tick shown) {
  const Timeline& timeline = game.snapshot().timeline;
  drag_area(tr("The town's history"), {kTimelineEms, kTrackEms});
  const Plate plate;
  const Ems pointer = pointer_on(plate);
  const ImVec2 dragged = ImGui::GetMouseDragDelta();
  const bool is_a_drag = dragged.x != 0 || dragged.y != 0;
  const auto news = ImGui::IsItemHovered() && !is_a_drag ? news_under(timeline, scale, pointer)
                                                         : std::vector<const Happening*>{};
  const Tick pointed = std::clamp(scale.tick_at(pointer.x), timeline.began_at(), timeline.end());
  if (ImGui::IsItemActive() && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
    game.seek(timeline.branch, news.empty() ? pointed : news.front()->tick - kBeforeNews);
  }
  draw_seasons(plate, scale, timeline.began_at(), timeline.end(), {kBandTopEms, kBandBottomEms});
  draw_dates(plate, scale);
  for (const Happening* line : news_to_draw(timeline, scale)) {
    draw_news_mark({plate.at(place_of_news(*line, scale)), ems(kNewsMarkEms)}, line->event);
  }
  draw_handle(plate, scale.place_of(shown));
  if (ImGui::IsItemHovered()) {
    show_news_tip(news, pointed, {plate.at(pointer).x, ImGui::GetWindowPos().y - ems(0.3F)},
                  game.content());
  }
}

void show_other_branches(Game& game, const TimeScale& scale) {
  const Timeline& timeline = game.snapshot().timeline;
  begin_scroll("branches", kTimelineEms + kScrollbarEms, 4 * kBranchEms);
  for (int branch = static_cast<int>(timeline.branches.size()) - 1; branch >= 0; --branch) {
    const auto [from, end] = timeline.branches[branch];
    if (branch == timeline.branch || end < scale.first || from > scale.last) {
      continue;
    }
    const std::string name = say("Branch {}", branch + 1);
    const bool clicked = clickable_row(name, {kTimelineEms, kBranchEms});
    const Plate plate;
    draw_seasons(plate, scale, from, end, {0.3F, 0.7F});
    name_branch(plate, name, scale.place_of(std::max(from, scale.first)));
    tooltip(say("{}: another way that things went, up to {}. Click to watch it.", name,
                date_and_time(end)));
    if (clicked) {
      game.seek(branch, std::max(from, scale.tick_at(pointer_on(plate).x)));
    }
  }
  end_scroll();
}

void show_track_key() {
  constexpr float kEntryEms = 5.4F;
  const std::array<std::pair<Event, const char*>, 4> marks{{{Event::kBorn, tr("Birth")},
                                                            {Event::kDied, tr("Death")},
                                                            {Event::kBeastsCame, tr("Raid")},
                                                            {Event::kMilestone, tr("Milestone")}}};
  const Plate plate({kEntryEms * marks.size(), kButtonEms});
  float left = 0;
  for (const auto& [event, name] : marks) {
    draw_news_mark({plate.at({left + 0.6F, kButtonEms / 2}), ems(kNewsMarkEms)}, event);
    plate.write(name, {left + 1.3F, kButtonEms / 2}, kEntryEms - 1.3F, {.colour = ink::kFaint});
    left += kEntryEms - 0.9F;
  }
}

}  // namespace inglewold
