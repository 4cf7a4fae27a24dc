#include "ui/plot.hpp"

#include <cmath>

#include "core/text.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

constexpr float kScaleEms = 2.3F;
constexpr float kDatesEms = 1.1F;
constexpr ImU32 kPlotRule = IM_COL32(0xb9, 0x9f, 0x74, 0x90);

/// Its half is a whole number too.
int round_number_above(int most) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int figure : {2, 4, 6, 8, 10, 12, 16}) {
      if (figure * power >= most) {
        return static_cast<int>(std::min<std::int64_t>(figure * power, INT32_MAX));
      }
    }
  }
}

/// Carries a pattern on from each piece of a line to the next.
class Stitcher {
 public:
  explicit Stitcher(Stroke stroke)
      : colour_(stroke.colour),
        stitch_(ems(stroke.kind == Stroke::Kind::kDashed ? 0.4F : 0.13F)),
        gap_(stroke.kind == Stroke::Kind::kSolid ? 0 : ems(0.2F)) {}

  void sew(ImVec2 from, ImVec2 to) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const auto draw = [&](float start, float end) {
      const auto along = [&](float way) {
        return ImVec2(std::lerp(from.x, to.x, way / length), std::lerp(from.y, to.y, way / length));
      };
      if (end > start) {
        ImGui::GetWindowDrawList()->AddLine(along(start), along(end), colour_, ems(0.11F));
      }
    };
    if (gap_ == 0) {
      draw(0, length);
      return;
    }
    for (float start = -sewn_; start < length;) {
      draw(std::max(0.0F, start), std::min(length, start + stitch_));
      start += stitch_ + gap_;
    }
    sewn_ = std::fmod(sewn_ + length, stitch_ + gap_);
  }

 private:
  ImU32 colour_;
  float stitch_;
  float gap_;
  float sewn_ = 0;
};

void draw_plot_bar(ImVec2 low, ImVec2 high, Stroke stroke) {
  constexpr ImU32 kFaintly = IM_COL32(0xff, 0xff, 0xff, 0x30);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool is_hollow = stroke.kind == Stroke::Kind::kHollowBar;
  list.AddRectFilled(low, high, is_hollow ? stroke.colour & kFaintly : stroke.colour);
  if (is_hollow) {
    list.AddRect(low, high, stroke.colour);
  }
}

}  // namespace

Plot::Plot(Ems size, Tick from, Tick to, int most)
    : plate_(size),
      low_(plate_.at({kScaleEms, 0.5F})),
      high_(plate_.at({size.x, size.y - kDatesEms})),
      from_(from),
      to_(std::max(to, from + 1)),
      top_(round_number_above(most)) {
  list_.AddRectFilled(low_, high_, IM_COL32(0xf9, 0xf1, 0xdc, 0xff));
  draw_seasons();
  for (const int value : {0, top_ / 2, top_}) {
    const float y = at(from_, value).y;
    list_.AddLine({low_.x, y}, {high_.x, y}, value == 0 ? ink::kFaint : kPlotRule);
    plate_.write(std::to_string(value), {0, (y - plate_.at({}).y) / ems(1)}, kScaleEms - 0.3F,
                 {.colour = ink::kFaint, .align = 1});
  }
  const float half = (size.x - kScaleEms) / 2;
  const bool is_short = to_ - from_ <= 2 * kTicksPerDay && size.x > kDialogEms;
  const auto date = [&](Tick tick, float across, float align) {
    plate_.write(is_short ? date_and_time(tick) : date_of(tick), {across, size.y - 0.5F},
                 half - 0.3F, {.colour = ink::kFaint, .align = align});
  };
  date(std::max(0, from_), kScaleEms, 0);
  date(to_, kScaleEms + half + 0.3F, 1);
}

void Plot::draw_seasons() const {
  constexpr int kMostSeasons = 160;
  if ((to_ - from_) / kTicksPerSeason > kMostSeasons) {
    return;
  }
  const Tick first = std::max(0, from_);
  for (Tick start = first - (first + kStartOfGame) % kTicksPerSeason; start < to_;
       start += kTicksPerSeason) {
    if (season_at(start) == Season::kWinter) {
      list_.AddRectFilled(at(start, top_), at(start + kTicksPerSeason, 0),
                          IM_COL32(0xdc, 0xe6, 0xea, 0xff));
    }
    list_.AddLine(at(start, 0), {at(start, 0).x, high_.y - ems(0.25F)}, ink::kFaint);
  }
}

ImVec2 Plot::at(Tick tick, int value) const {
  return {std::lerp(low_.x, high_.x, share_of(std::clamp(tick, from_, to_) - from_, to_ - from_)),
          std::lerp(high_.y, low_.y, share_of(value, top_))};
}

void Plot::line(std::span<const ChartPoint> points, int ChartPoint::* figure, Stroke stroke) const {
  Stitcher stitcher(stroke);
  std::optional<ImVec2> last;
  for (const ChartPoint& point : points) {
    const ImVec2 place = at(point.tick, point.*figure);
    stitcher.sew(last.value_or(place), place);
    last = place;
  }
  if (last) {
    list_.AddCircleFilled(*last, ems(0.17F), stroke.colour);
  }
}

void Plot::bar(Tick from, Tick to, int value, Stroke stroke) const {
  if (value > 0 && to > from_) {
    const ImVec2 low = at(from, value);
    draw_plot_bar(low, {std::max(low.x + 1, at(to, 0).x), high_.y}, stroke);
  }
}

std::optional<Tick> Plot::pointed() const {
  if (!ImGui::IsItemHovered()) {
    return std::nullopt;
  }
  const float x = std::clamp(ImGui::GetIO().MousePos.x, low_.x, high_.x);
  list_.AddLine({x, low_.y}, {x, high_.y}, ink::kText);
  return from_ +
         static_cast<Tick>((x - low_.x) / (high_.x - low_.x) * static_cast<float>(to_ - from_));
}

void show_stroke_key(const char* label, Stroke stroke, const char* explanation) {
  constexpr float kSampleEms = 1.6F;
  const float width = ImGui::CalcTextSize(label).x / ems(1) + 0.7F;
  const Plate plate({kSampleEms + width, 1});
  if (stroke.kind == Stroke::Kind::kBar || stroke.kind == Stroke::Kind::kHollowBar) {
    draw_plot_bar(plate.at({0.5F, 0.15F}), plate.at({kSampleEms - 0.3F, 0.9F}), stroke);
  } else {
    Stitcher(stroke).sew(plate.at({0, 0.5F}), plate.at({kSampleEms - 0.3F, 0.5F}));
  }
  plate.write(label, {kSampleEms, 0.5F}, width);
  tooltip(explanation);
}

}  // namespace inglewold
