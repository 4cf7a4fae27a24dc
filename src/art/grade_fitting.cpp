#include "art/grade_fitting.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iterator>

#include "art/exposure_figures.hpp"
#include "core/random.hpp"

namespace inglewold {
namespace {

constexpr int kFittedSide = 17;
constexpr float kFittedSteps = 1000;  ///< Entries have three decimals.
constexpr std::size_t kPixelsInASample = 2048;

struct GradeKnob {
  float FittedGrade::* value;
  float least;
  float most;
};

/// Less gain would grey the sun, and less contrast would muddy the middle tones.
constexpr std::array<GradeKnob, 5> kGradeKnobs{{{&FittedGrade::lift, 0, 0.08F},
                                                {&FittedGrade::gamma, 0.6F, 1.7F},
                                                {&FittedGrade::contrast, -0.15F, 0.7F},
                                                {&FittedGrade::gain, 0.99F, 1},
                                                {&FittedGrade::saturation, 0.5F, 1.5F}}};

// A night picture lies in the lowest tones, which must keep their detail and stay dark.
constexpr int kNightKnots = 3;
constexpr float kLeastNightSlope = 0.5F;
constexpr float kMostNightRise = 32.0F / 255;
constexpr float kLeastToneSlope = 0.25F;

// The costs are in units of one figure that lies at the very end of its range.
constexpr double kCostOfAMissedShot = 20;
constexpr double kToneChangeOfUnitCost = 40.0 / 255;
constexpr double kSaturationChangeOfUnitCost = 0.6;
/// Less of a margin counts towards a miss, since a sample's figures are a little off.
constexpr double kSafeMargin = 0.05;
/// A miss by this much costs half of what the worst one does.
constexpr double kHalfCostShortfall = 0.25;
/// A shot that misses by more after a fit, such as one taken at night, is left out of a second.
constexpr double kHopelessShortfall = 1;
constexpr double kLumaOfFullCrushMargin = kCrushedLuma + 8;

constexpr int kFittingTrials = 2000;
constexpr float kFirstTrialReach = 0.6F;  ///< As a share of each knob's range.
constexpr float kLastTrialReach = 0.004F;

/// The tone curve at the table's entries. Between them it is straight, as the table will make it.
using ToneKnots = std::array<float, kFittedSide>;

float knot_input(int knot) {
  return static_cast<float>(knot) / (kFittedSide - 1);
}

ToneKnots tone_knots(const FittedGrade& grade) {
  ToneKnots knots{};
  for (int knot = 0; float& tone : knots) {
    const float bent = std::pow(knot_input(knot++), 1 / grade.gamma);
    const float steepened = glm::mix(bent, glm::smoothstep(0.0F, 1.0F, bent), grade.contrast);
    tone = glm::mix(grade.lift, grade.gain, steepened);
  }
  return knots;
}

bool keeps_detail_and_night(const ToneKnots& knots) {
  for (int knot = 1; knot < kFittedSide; ++knot) {
    const bool is_night = knot <= kNightKnots;
    const float slope = (knots[knot] - knots[knot - 1]) * (kFittedSide - 1);
    if (slope < (is_night ? kLeastNightSlope : kLeastToneSlope) ||
        (is_night && knots[knot] - knot_input(knot) > kMostNightRise)) {
      return false;
    }
  }
  return true;
}

Colour with_saturation(const Colour& colour, float factor) {
  return glm::clamp(glm::mix(Colour(static_cast<float>(luma_of(colour))), colour, factor), 0.0F,
                    1.0F);
}

/// How one graded shot lies in the ranges.
struct ShotStanding {
  bool misses = false;
  double shortfall = 0;  ///< The sum of what its margins lack of kSafeMargin.
  double crowding = 0;   ///< It grows steeply as any figure nears an end of its range.

  explicit ShotStanding(const ExposureFigures& figures) {
    const double uncrushed =
        (figures.deepest - kCrushedLuma) / (kLumaOfFullCrushMargin - kCrushedLuma);
    for (const double margin :
         {uncrushed, kShadowLumas.margin(figures.shadows), kMedianLumas.margin(figures.median),
          kHighlightLumas.margin(figures.highlights),
          kMeanSaturations.margin(figures.saturation)}) {
      misses = misses || margin < 0;
      shortfall += std::max(0.0, kSafeMargin - margin);
      crowding += std::pow(1 - std::clamp(margin, 0.0, 1.0), 4);
    }
  }

  [[nodiscard]] double cost() const {
    const double nearly = shortfall / (shortfall + kHalfCostShortfall);
    return crowding + kCostOfAMissedShot * (nearly + (misses ? 1 : 0));
  }
};

/// Does to samples what a grade's table would, far faster than making the table.
class GradeTrial {
 public:
  explicit GradeTrial(const FittedGrade& grade)
      : knots_(tone_knots(grade)), saturation_(grade.saturation) {
    for (int level = 0; float& tone : tones_) {
      const float place = static_cast<float>(level++) * (kFittedSide - 1) / 255;
      const int knot = std::min(static_cast<int>(place), kFittedSide - 2);
      tone = glm::mix(knots_[knot], knots_[knot + 1], place - static_cast<float>(knot));
    }
  }

  [[nodiscard]] ShotStanding standing_of(const ShotSample& shot) const {
    std::vector<glm::vec3> colours(shot.pixels.size());
    std::ranges::transform(shot.pixels, colours.begin(), [&](const glm::u8vec4& pixel) {
      return 255.0F *
             with_saturation({tones_[pixel.r], tones_[pixel.g], tones_[pixel.b]}, saturation_);
    });
    return ShotStanding(measure_exposure(colours));
  }

  /// It stops adding up at `enough`.
  [[nodiscard]] double cost(std::span<const ShotSample> shots, double enough) const {
    if (!keeps_detail_and_night(knots_)) {
      return enough;
    }
    double sum = cost_of_change();
    for (const ShotSample& shot : shots) {
      sum += sum < enough ? standing_of(shot).cost() : 0;
    }
    return sum;
  }

 private:
  [[nodiscard]] double cost_of_change() const {
    double sum = std::pow((saturation_ - 1) / kSaturationChangeOfUnitCost, 2);
    for (int knot = 0; const float tone : knots_) {
      sum += std::pow((tone - knot_input(knot++)) / kToneChangeOfUnitCost, 2) / kFittedSide;
    }
    return sum;
  }

  ToneKnots knots_;
  std::array<float, 256> tones_{};
  float saturation_;
};

/// A random search whose reach shrinks. It needs no slopes, so the steps in the cost and the
/// curves that are ruled out do not hold it up.
FittedGrade cheapest_grade(std::span<const ShotSample> shots) {
  Random random = Random::stream(0, "grade");
  FittedGrade best;
  double best_cost = GradeTrial(best).cost(shots, HUGE_VAL);
  for (int trial = 0; trial < kFittingTrials; ++trial) {
    const float progress = static_cast<float>(trial) / kFittingTrials;
    const float reach = kFirstTrialReach * std::pow(kLastTrialReach / kFirstTrialReach, progress);
    FittedGrade grade = best;
    for (const auto& [value, least, most] : kGradeKnobs) {
      const float turn = random.uniform(-reach, reach) * (most - least);
      grade.*value = std::clamp(grade.*value + turn, least, most);
    }
    if (const double cost = GradeTrial(grade).cost(shots, best_cost); cost < best_cost) {
      best = grade;
      best_cost = cost;
    }
  }
  return best;
}

}  // namespace

ColourTable FittedGrade::table() const {
  const ToneKnots knots = tone_knots(*this);
  ColourTable fitted{.cube = {.size = kFittedSide}};
  for (const float blue : knots) {
    for (const float green : knots) {
      for (const float red : knots) {
        const Colour entry = with_saturation({red, green, blue}, saturation);
        fitted.cube.entries.push_back(glm::round(entry * kFittedSteps) / kFittedSteps);
      }
    }
  }
  return fitted;
}

std::string FittedGrade::cube_text() const {
  std::string text = fmt::format(
      "# Fitted by inglewold grade: lift {:.3f}, gamma {:.3f}, contrast {:.3f}, gain {:.3f}, "
      "saturation {:.3f}\nLUT_3D_SIZE {}\n",
      lift, gamma, contrast, gain, saturation, kFittedSide);
  const ColourTable fitted = table();
  for (const glm::vec3& entry : fitted.cube.entries) {
    text += fmt::format("{:.3f} {:.3f} {:.3f}\n", entry.r, entry.g, entry.b);
  }
  return text;
}

ShotSample::ShotSample(Image picture) {
  // Even steps through the order of luma keep its percentiles, which chance would blur.
  std::vector<glm::u8vec4>& all = picture.cells();
  std::ranges::sort(all, {}, luma_of<glm::u8vec4>);
  const std::size_t count = std::min(all.size(), kPixelsInASample);
  pixels.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    pixels.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
  }
}

FittedGrade fit_grade(std::span<const ShotSample> shots) {
  const FittedGrade for_all = cheapest_grade(shots);
  const GradeTrial trial(for_all);
  std::vector<ShotSample> hopeful;
  std::ranges::copy_if(shots, std::back_inserter(hopeful), [&](const ShotSample& shot) {
    return trial.standing_of(shot).shortfall <= kHopelessShortfall;
  });
  return hopeful.empty() || hopeful.size() == shots.size() ? for_all : cheapest_grade(hopeful);
}

Image graded_picture(Image picture, const ColourTable& table) {
  for (glm::u8vec4& pixel : picture.cells()) {
    pixel = to_bytes(glm::vec4(table.at(Colour(pixel) / 255.0F), 1));
  }
  return picture;
}

}  // namespace inglewold
