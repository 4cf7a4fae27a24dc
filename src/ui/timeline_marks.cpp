#include "ui/timeline_marks.hpp"

#include <imgui_internal.h>

#include <map>

#include "core/text.hpp"
#include "ui/pen.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

constexpr float kNewsMarkEms = 0.9F;
constexpr float kMarkReachEms = 0.55F;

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

/// Time enough to do something about it: hunger and cold take a day to kill.
Tick lead_of(const Happening& line) {
  return line.event == Event::kDied ? kTicksPerDay : kTicksPerHour;
}

}  // namespace

NewsMarks::NewsMarks(std::span<const Happening> news, const TimeScale& scale, Rows rows,
                     bool is_pointing)
    : news_(news), scale_(scale), rows_(rows) {
  if (is_pointing) {
    find_what_is_pointed_at();
  }
}

Ems NewsMarks::place_of(const Happening& line) const {
  const bool is_a_life = line.event == Event::kBorn || line.event == Event::kDied;
  return {scale_.place_of(line.tick), is_a_life ? rows_.lives : rows_.town};
}

void NewsMarks::find_what_is_pointed_at() {
  const Ems pointer = pointer_on(plate_);
  for (const Happening& line : news_) {
    const Ems place = place_of(line);
    if (scale_.shows(line.tick) &&
        std::max(std::abs(place.x - pointer.x), std::abs(place.y - pointer.y)) <= kMarkReachEms) {
      pointed_.push_back(&line);
    }
  }
  std::ranges::sort(pointed_, {}, [&](const Happening* line) {
    return std::pair(std::abs(place_of(*line).x - pointer.x), line);
  });
}

std::optional<Tick> NewsMarks::goal() const {
  return pointed_.empty() ? std::nullopt
                          : std::optional(pointed_.front()->tick - lead_of(*pointed_.front()));
}

void NewsMarks::draw() const {
  // Where marks would crowd, only one of a sort is drawn, so their number is bounded.
  std::map<Event, float> last_places;
  for (const Happening& line : news_) {
    const Ems place = place_of(line);
    const auto last = last_places.find(line.event);
    if (scale_.shows(line.tick) &&
        (last == last_places.end() || std::abs(place.x - last->second) > kNewsMarkEms / 2)) {
      last_places[line.event] = place.x;
      draw_news_mark({plate_.at(place), ems(kNewsMarkEms)}, line.event);
    }
  }
  if (!pointed_.empty()) {
    constexpr float kHaloEms = 0.78F;
    const ImVec2 middle = plate_.at(place_of(*pointed_.front()));
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, ems(kHaloEms), ink::kGold);
    ImGui::GetWindowDrawList()->AddCircle(middle, ems(kHaloEms), ink::kWood);
    draw_news_mark({middle, ems(1.15F * kNewsMarkEms)}, pointed_.front()->event);
  }
}

void NewsMarks::show_tip(Tick tick, std::string_view title, const Content& content) const {
  constexpr std::size_t kMostLines = 6;
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetNextWindowPos({io.MousePos.x, ImGui::GetCurrentWindow()->RootWindow->Pos.y - ems(0.3F)},
                          ImGuiCond_Always, {io.MousePos.x / io.DisplaySize.x, 1});
  ImGui::BeginTooltip();
  if (!title.empty()) {
    text(title);
  }
  text(date_and_time(pointed_.empty() ? tick : pointed_.front()->tick), ink::kFaint);
  for (const Happening* line : std::span(pointed_).first(std::min(pointed_.size(), kMostLines))) {
    text(words_for(*line, content));
  }
  if (pointed_.size() > kMostLines) {
    text(say("And {} more", pointed_.size() - kMostLines));
  }
  if (!pointed_.empty()) {
    text(lead_of(*pointed_.front()) == kTicksPerDay ? tr("Click to go to a day before.")
                                                    : tr("Click to go to an hour before."),
         ink::kFaint);
  }
  ImGui::EndTooltip();
}

void show_track_key(float room_ems) {
  constexpr float kBeforeNameEms = 1.15F;
  constexpr float kBetweenEntriesEms = 1.3F;
  constexpr float kLongestNameEms = 4.5F;
  const std::array<std::pair<Event, const char*>, 4> right_to_left{
      {{Event::kMilestone, tr("Milestone")},
       {Event::kBeastsCame, tr("Raid")},
       {Event::kDied, tr("Death")},
       {Event::kBorn, tr("Birth")}}};
  const Plate plate({room_ems, kButtonEms});
  float left = room_ems;
  for (const auto& [event, name] : right_to_left) {
    left -= kBetweenEntriesEms + std::min(kLongestNameEms, ImGui::CalcTextSize(name).x / ems(1));
    plate.write(name, {left, kButtonEms / 2}, kLongestNameEms, {.colour = ink::kFaint});
    left -= kBeforeNameEms;
    draw_news_mark({plate.at({left + kNewsMarkEms / 2, kButtonEms / 2}), ems(kNewsMarkEms)}, event);
  }
}

}  // namespace inglewold
