#include "ui/clock_dial.hpp"

#include "art/mesh.hpp"
#include "core/text.hpp"
#include "frame/look.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

/// Turns are clockwise from the top, and radii are shares of the dial's.
class DialFace {
 public:
  DialFace(ImVec2 centre, float radius) : centre_(centre), radius_(radius) {}

  [[nodiscard]] ImVec2 at(float turns, float radius) const {
    return {centre_.x + radius * radius_ * std::sin(turns * kTurn),
            centre_.y - radius * radius_ * std::cos(turns * kTurn)};
  }

  void band(float from, float to, float inner, float outer, ImU32 colour) const {
    list_.PathArcTo(centre_, radius_ * (inner + outer) / 2, (from - 0.25F) * kTurn,
                    (to - 0.25F) * kTurn);
    list_.PathStroke(colour, 0, radius_ * (outer - inner));
  }

  void disc(ImVec2 centre, float radius, ImU32 colour) const {
    list_.AddCircleFilled(centre, radius * radius_, colour);
  }

  void bead(float turns, float radius) const {
    disc(at(turns, radius), 0.15F, ink::kText);
    disc(at(turns, radius), 0.095F, IM_COL32_WHITE);
  }

  void hand(float turns, float from, float to) const {
    constexpr float kHalfWidthTurns = 0.075F;
    list_.AddTriangleFilled(at(turns - kHalfWidthTurns, from), at(turns, to),
                            at(turns + kHalfWidthTurns, from), ink::kText);
  }

 private:
  ImVec2 centre_;
  float radius_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

void draw_year_ring(const DialFace& face, Tick tick) {
  constexpr std::array<ImU32, kSeasonCount> kSeasonInks{
      IM_COL32(0x8f, 0xb8, 0x5a, 0xff), IM_COL32(0xf2, 0xc8, 0x4b, 0xff),
      IM_COL32(0xc8, 0x6a, 0x32, 0xff), IM_COL32(0xdc, 0xee, 0xf8, 0xff)};
  constexpr float kGapTurns = 0.006F;
  for (int season = 0; season < kSeasonCount; ++season) {
    face.band(share_of(season, kSeasonCount) + kGapTurns,
              share_of(season + 1, kSeasonCount) - kGapTurns, 0.76F, 0.95F, kSeasonInks[season]);
  }
  const int hour_of_the_year =
      (tick + kStartOfGame) / kTicksPerHour % (kDaysPerYear * kHoursPerDay);
  face.bead(share_of(hour_of_the_year, kDaysPerYear * kHoursPerDay), 0.855F);
}

/// Noon is at the top. The hand moves in steps, so that the panel is seldom drawn anew.
void draw_day_ring(const DialFace& face, const DayPlan& day, Tick tick) {
  const auto turns_at = [](Tick time) { return share_of(time, kTicksPerDay) + 0.5F; };
  const auto band = [&](Tick from, Tick to, ImU32 colour) {
    face.band(turns_at(from), turns_at(to), 0.5F, 0.7F, colour);
  };
  band(day.work_starts, day.work_ends, ink::kGold);
  band(day.evening, day.bed, IM_COL32(0xdd, 0x8a, 0x68, 0xff));
  band(day.bed, day.rise + kTicksPerDay, IM_COL32(0x7c, 0x90, 0xc0, 0xff));
  face.hand(turns_at(time_of_day(tick) / kTicksPerMinute * kTicksPerMinute), 0.46F, 0.76F);
}

std::string_view sign_of_the_sky(const WorldView& view) {
  const Weather weather = view.weather(view.tick);
  if (weather.rain + weather.snow > 0) {
    return weather.snow > 0 ? "snow" : "rain";
  }
  return luminary_at(static_cast<float>(time_of_day(view.tick)) / kTicksPerHour).is_the_moon
             ? "moon"
             : "sun";
}

}  // namespace

void show_dial(const WorldView& view, float size_ems) {
  // It stands a little proud of its place, into the panel's margin.
  constexpr float kOverhangEms = 0.2F;
  const ImVec2 centre = Plate({size_ems, size_ems}).at({size_ems / 2 - kOverhangEms, size_ems / 2});
  const float radius = ems(size_ems / 2 + kOverhangEms);
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  const DialFace face(centre, radius);
  face.disc(centre, 1, ink::kWood);
  face.disc(centre, 0.71F, ink::kParchment);
  draw_day_ring(face, view.content->day, view.tick);
  face.disc(centre, 0.5F, ink::kWood);
  face.disc(centre, 0.465F, ink::kParchment);
  draw_year_ring(face, view.tick);
  draw_sign({centre, 0.8F * radius}, sign_of_the_sky(view));
  ImGui::GetWindowDrawList()->PopClipRect();
  explain_the_time(view);
}

void explain_the_time(const WorldView& view) {
  if (!begin_tooltip()) {
    return;
  }
  const Tick spell = view.content->climate.spell;
  const Tick next = view.tick + spell - (view.tick + kStartOfGame) % spell;
  const int to_winter = kDaysPerYear - kDaysPerSeason - (day_number(view.tick) - 1) % kDaysPerYear;
  text(say("{} · {}", words_for(view.period), words_for(view.weather(view.tick))));
  text(say("From {}: {}", clock_time(next), words_for(view.weather(next))));
  text(to_winter > 0 ? say_count("Winter comes in {} day.", "Winter comes in {} days.", to_winter)
                     : say_count("Spring comes in {} day.", "Spring comes in {} days.",
                                 to_winter + kDaysPerSeason));
  wrapped_text(tr("The bead goes round the rim once a year, from spring at the top. The hand goes "
                  "round once a day, through work, evening and sleep, with noon at the top."),
               kTipEms, ink::kFaint);
  ImGui::EndTooltip();
}

}  // namespace inglewold
