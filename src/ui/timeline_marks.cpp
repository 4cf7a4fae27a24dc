#include "ui/timeline_marks.hpp"

#include <imgui_internal.h>

#include <map>

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/pen.hpp"

namespace inglewold {
namespace {

constexpr float kNewsMarkEms = 0.9F;
constexpr float kMarkReachEms = 0.65F;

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
    : news_(news) {
  gather(scale, rows);
  if (is_pointing) {
    find_what_is_pointed_at();
  }
}

void NewsMarks::gather(const TimeScale& scale, Rows rows) {
  std::map<Event, std::size_t> latest;
  for (const Happening& line : news_) {
    if (!scale.shows(line.tick)) {
      continue;
    }
    const bool is_a_life = line.event == Event::kBorn || line.event == Event::kDied;
    const Ems place{scale.place_of(line.tick), is_a_life ? rows.lives : rows.town};
    const auto before = latest.find(line.event);
    if (before == latest.end() || place.x - marks_[before->second].place.x > kNewsMarkEms) {
      latest[line.event] = marks_.size();
      marks_.push_back({&line, 0, place});
    }
    ++marks_[latest[line.event]].count;
  }
}

void NewsMarks::find_what_is_pointed_at() {
  const Ems pointer = pointer_on(plate_);
  float nearest = kMarkReachEms;
  for (const Shared& mark : marks_) {
    const float distance = std::hypot(mark.place.x - pointer.x, mark.place.y - pointer.y);
    if (distance <= nearest) {
      nearest = distance;
      pointed_ = mark;
    }
  }
}

std::optional<Tick> NewsMarks::goal() const {
  return pointed_ ? std::optional(pointed_->first->tick - lead_of(*pointed_->first)) : std::nullopt;
}

void NewsMarks::draw() const {
  constexpr float kHaloEms = 0.78F;
  constexpr float kStackedByEms = 0.18F;
  for (const Shared& mark : marks_) {
    // One that stands for several has another behind it.
    if (mark.count > 1) {
      const Ems behind{mark.place.x + kStackedByEms, mark.place.y - kStackedByEms};
      draw_news_mark({plate_.at(behind), ems(kNewsMarkEms)}, mark.first->event);
    }
    draw_news_mark({plate_.at(mark.place), ems(kNewsMarkEms)}, mark.first->event);
  }
  if (pointed_) {
    const ImVec2 middle = plate_.at(pointed_->place);
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, ems(kHaloEms), ink::kGold);
    ImGui::GetWindowDrawList()->AddCircle(middle, ems(kHaloEms), ink::kWood);
    draw_news_mark({middle, ems(1.15F * kNewsMarkEms)}, pointed_->first->event);
  }
}

void NewsMarks::list_news_of(const Shared& mark, const WorldView& view) const {
  constexpr int kMostLines = 6;
  int listed = 0;
  for (const Happening& line : news_.subspan(mark.first - news_.data())) {
    if (line.event == mark.first->event && listed < std::min(mark.count, kMostLines)) {
      text(words_for(line, view));
      ++listed;
    }
  }
  if (mark.count > listed) {
    text(say("And {} more", mark.count - listed));
  }
  text(lead_of(*mark.first) == kTicksPerDay ? tr("Click to go to a day before.")
                                            : tr("Click to go to an hour before."),
       ink::kFaint);
}

void NewsMarks::show_tip(Tick tick, std::string_view title, const WorldView& view) const {
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetNextWindowPos({io.MousePos.x, ImGui::GetCurrentWindow()->RootWindow->Pos.y - ems(0.3F)},
                          ImGuiCond_Always, {io.MousePos.x / io.DisplaySize.x, 1});
  ImGui::BeginTooltip();
  if (!title.empty()) {
    text(title);
  }
  text(date_and_time(pointed_ ? pointed_->first->tick : tick), ink::kFaint);
  if (pointed_) {
    list_news_of(*pointed_, view);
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
