#include "frame/adaptation.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "core/easing.hpp"

namespace inglewold {
namespace {

class MeterHistogram {
 public:
  MeterHistogram(float low, float high) : low_(low), bin_width_((high - low) / kBins) {}

  void add(float value, float weight) {
    // In this order, a NaN goes to the first bin.
    const float bin = std::min(std::max(0.0F, (value - low_) / bin_width_), kBins - 1.0F);
    weights_[static_cast<std::size_t>(bin)] += weight;
    total_ += weight;
  }

  /// Of the values between two shares of the weight.
  [[nodiscard]] float mean_between(float from, float to) const {
    float below = 0;
    float sum = 0;
    for (float middle = low_ + bin_width_ / 2; const float weight : weights_) {
      const float above = below + weight / total_;
      sum += middle * (glm::clamp(above, from, to) - glm::clamp(below, from, to));
      below = above;
      middle += bin_width_;
    }
    return sum / (to - from);
  }

  [[nodiscard]] float percentile(float share) const {
    constexpr float kHalfWidth = 0.004F;
    return mean_between(share - kHalfWidth, share + kHalfWidth);
  }

 private:
  static constexpr int kBins = 256;

  float low_;
  float bin_width_;
  std::array<float, kBins> weights_{};
  float total_ = 0;
};

/// Its centre is a little low, as a camera's is, so that the sky does not darken the land.
float weight_towards_the_centre(Tile point, Tile size) {
  constexpr glm::vec2 kCentre{0.5F, 0.38F};
  constexpr glm::vec2 kReach{0.6F, 0.36F};
  const glm::vec2 off =
      ((glm::vec2(point.x, point.y) + 0.5F) / glm::vec2(size.x, size.y) - kCentre) / kReach;
  return std::exp(-glm::dot(off, off));
}

}  // namespace

float metered_exposure(const MeterReadings& readings, const Metering& metering, float dark) {
  constexpr float kDarkestStop = -14;
  constexpr float kBrightestStop = 10;
  MeterHistogram stops(kDarkestStop, kBrightestStop);
  MeterHistogram everywhere = stops;
  for (const Tile point : readings.bounds()) {
    everywhere.add(std::log2(readings[point].x), 1);
    stops.add(std::log2(readings[point].x), weight_towards_the_centre(point, readings.size()));
  }
  const float key = metering.key * std::pow(metering.night_key / metering.key, dark * dark);
  return std::min({key / std::exp2(stops.mean_between(0.1F, 0.9F)), metering.most_boost,
                   metering.brightest / std::exp2(everywhere.percentile(0.98F))});
}

Levels metered_levels(const MeterReadings& readings, const Metering& metering, float dark) {
  constexpr float kPivot = 0.4F;
  /// How far the contrast may change, and the luma at the pivot.
  constexpr glm::vec2 kLeast{-0.25F, -0.16F};
  constexpr glm::vec2 kMost{0.45F, 0.14F};
  constexpr glm::vec2 kNeverBlack{0.08F, 1};
  constexpr int kRounds = 300;
  MeterHistogram lumas(-0.25F, 1.5F);
  for (const glm::vec2& reading : readings.cells()) {
    lumas.add(reading.y, 1);
  }
  const std::array<std::pair<float, glm::vec2>, 4> demands{
      {{lumas.percentile(0.006F), kNeverBlack},
       {lumas.percentile(0.05F), metering.shadows},
       {lumas.percentile(0.5F), metering.middle},
       {lumas.percentile(0.95F), metering.highlights}}};
  // Gradient descent on the squares of how far each is out. Contrast has less leverage, so it takes
  // longer strides.
  constexpr glm::vec2 kStride{2, 0.25F};
  glm::vec2 change{0};
  for (int round = 0; round < kRounds; ++round) {
    glm::vec2 pull{0};
    for (const auto& [luma, range] : demands) {
      const glm::vec2 leverage(luma - kPivot, 1);
      const float shown = luma + glm::dot(change, leverage);
      pull += leverage * (glm::clamp(shown, range.x, range.y) - shown);
    }
    change = glm::clamp(change + kStride * pull, kLeast, kMost);
  }
  change *= 1 - glm::smoothstep(0.0F, 0.45F, dark);
  return {1 + change.x, change.y - change.x * kPivot};
}

void Adaptation::ease_towards(const Adaptation& goal, float seconds, const Metering& metering) {
  const float share = share_eased(seconds, metering.settles_s);
  exposure *= std::pow(goal.exposure / exposure, share);
  levels = {glm::mix(levels.gain, goal.levels.gain, share),
            glm::mix(levels.lift, goal.levels.lift, share)};
}

}  // namespace inglewold
