#pragma once

#include <numbers>
#include <span>
#include <vector>

#include "core/random.hpp"

namespace inglewold {

inline constexpr int kSampleRate = 44'100;

/// How sounds are made.
namespace synth {

inline constexpr float kCycle = 2 * std::numbers::pi_v<float>;
inline constexpr float kFrameS = 1.0F / kSampleRate;

inline int frames_in(float seconds) {
  return static_cast<int>(seconds * kSampleRate);
}

/// A two-pole filter, with R. Bristow-Johnson's coefficients.
class Filter {
 public:
  static Filter low_pass(float hz);
  static Filter high_pass(float hz);
  /// It leaves its middle as loud as it was. A higher `q` is narrower.
  static Filter band_pass(float hz, float q);

  /// Takes another's response, and goes on ringing.
  void become(const Filter& other);

  float operator()(float in) {
    constexpr float kAgainstDenormals = 1e-18F;
    in += kAgainstDenormals;
    const float out = b0_ * in + state1_;
    state1_ = b1_ * in - a1_ * out + state2_;
    state2_ = b2_ * in - a2_ * out;
    return out;
  }

 private:
  Filter(float hz, float q, float low, float band, float high);

  float b0_ = 0;
  float b1_ = 0;
  float b2_ = 0;
  float a1_ = 0;
  float a2_ = 0;
  float state1_ = 0;
  float state2_ = 0;
};

/// One channel of sound in the making. A looped one is a circle: whatever is added or filtered runs
/// on from its end into its start, so it has no seam to hide.
class Track {
 public:
  static Track once(float seconds) { return {seconds, false}; }
  static Track looped(float seconds) { return {seconds, true}; }

  /// Silence of the same length and sort.
  [[nodiscard]] Track blank() const;
  /// White noise, likewise.
  [[nodiscard]] Track noise(Random& dice) const;

  void add(int frame, float value) {
    const auto size = static_cast<int>(values_.size());
    if (frame < size || loops_) {
      values_[frame < size ? frame : frame % size] += value;
    }
  }
  Track& mix(const Track& other, float gain, float at_s = 0);
  /// Mixes another in at a root mean square.
  Track& mix_at_level(const Track& other, float level);
  Track& filter(Filter filter);
  /// Lets its loudness wander about so often a second, by up to `depth` of it either way.
  Track& swell(Random& dice, float hz, float depth);
  /// Rounds off what is over `crest` times its root mean square.
  Track& soften(float crest);
  Track& fade_out(float seconds);

  [[nodiscard]] std::span<const float> values() const { return values_; }
  [[nodiscard]] bool loops() const { return loops_; }
  [[nodiscard]] float seconds() const { return static_cast<float>(values_.size()) * kFrameS; }
  [[nodiscard]] float rms() const;
  [[nodiscard]] float peak() const;

 private:
  Track(float seconds, bool loops) : values_(frames_in(seconds)), loops_(loops) {}

  std::vector<float> values_;
  bool loops_;
};

float rms_of(std::span<const float> values);
float peak_of(std::span<const float> values);

}  // namespace synth
}  // namespace inglewold
