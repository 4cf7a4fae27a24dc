#include "audio/track.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace inglewold::synth {
namespace {

constexpr float kFlattestQ = 0.7071F;

}  // namespace

/// Each response is a blend of the low, band and high passes that share its poles.
Filter::Filter(float hz, float q, float low, float band, float high) {
  const float angle = kCycle * hz * kFrameS;
  const float cosine = std::cos(angle);
  const float width = std::sin(angle) / (2 * q);
  const float ends = (low * (1 - cosine) + high * (1 + cosine)) / 2;
  b0_ = (ends + band * width) / (1 + width);
  b1_ = (low * (1 - cosine) - high * (1 + cosine)) / (1 + width);
  b2_ = (ends - band * width) / (1 + width);
  a1_ = -2 * cosine / (1 + width);
  a2_ = (1 - width) / (1 + width);
}

Filter Filter::low_pass(float hz) {
  return {hz, kFlattestQ, 1, 0, 0};
}

Filter Filter::high_pass(float hz) {
  return {hz, kFlattestQ, 0, 0, 1};
}

Filter Filter::band_pass(float hz, float q) {
  return {hz, q, 0, 1, 0};
}

void Filter::become(const Filter& other) {
  Filter next = other;
  next.state1_ = state1_;
  next.state2_ = state2_;
  *this = next;
}

Track Track::blank() const {
  Track silent = *this;
  std::ranges::fill(silent.values_, 0.0F);
  return silent;
}

Track Track::noise(Random& dice) const {
  Track hiss = *this;
  std::ranges::generate(hiss.values_, [&] { return dice.uniform(-1.0F, 1.0F); });
  return hiss;
}

Track& Track::mix(const Track& other, float gain, float at_s) {
  for (int frame = frames_in(at_s); const float value : other.values_) {
    add(frame++, gain * value);
  }
  return *this;
}

Track& Track::mix_at_level(const Track& other, float level) {
  return mix(other, level / other.rms());
}

Track& Track::filter(Filter filter) {
  constexpr std::size_t kRunUpFrames = kSampleRate / 4;
  if (loops_) {
    for (const float value : values().last(std::min(kRunUpFrames, values_.size()))) {
      filter(value);
    }
  }
  for (float& value : values_) {
    value = filter(value);
  }
  return *this;
}

Track& Track::swell(Random& dice, float hz, float depth) {
  const auto knots = static_cast<std::size_t>(std::max(2.0F, hz * seconds()));
  const float first = 1 + dice.uniform(-depth, depth);
  float from = first;
  for (std::size_t knot = 0; knot < knots; ++knot) {
    const float to = knot + 1 == knots ? first : 1 + dice.uniform(-depth, depth);
    const std::size_t begin = knot * values_.size() / knots;
    const std::size_t frames = (knot + 1) * values_.size() / knots - begin;
    for (std::size_t frame = 0; frame < frames; ++frame) {
      values_[begin + frame] *= glm::mix(
          from, to, glm::smoothstep(0.0F, static_cast<float>(frames), static_cast<float>(frame)));
    }
    from = to;
  }
  return *this;
}

Track& Track::soften(float crest) {
  const float ceiling = crest * rms();
  for (float& value : values_) {
    const float share = value / ceiling;
    value /= std::sqrt(1 + share * share);
  }
  return *this;
}

Track& Track::fade_out(float seconds) {
  const std::size_t frames = std::min<std::size_t>(frames_in(seconds), values_.size());
  for (std::size_t back = 0; back < frames; ++back) {
    values_[values_.size() - 1 - back] *=
        glm::smoothstep(0.0F, static_cast<float>(frames), static_cast<float>(back));
  }
  return *this;
}

float Track::rms() const {
  return rms_of(values_);
}

float Track::peak() const {
  return peak_of(values_);
}

float rms_of(std::span<const float> values) {
  double sum = 0;
  for (const float value : values) {
    sum += value * value;
  }
  return static_cast<float>(std::sqrt(sum / static_cast<double>(values.size())));
}

float peak_of(std::span<const float> values) {
  float peak = 0;
  for (const float value : values) {
    peak = std::max(peak, std::abs(value));
  }
  return peak;
}

}  // namespace inglewold::synth
