#include "audio/grains.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace inglewold::synth {
namespace {

constexpr float kDecaysUntilSilent = 7;

float kept_each_frame(float decay_s) {
  return std::exp(-kFrameS / decay_s);
}

/// Its damping is from K. van den Doel's model of liquid sounds, eased so that it can be made out.
void add_bubble(Track& track, Random& dice, float at_s, float hz, float gain) {
  constexpr float kEased = 0.55F;
  constexpr int kAttackFrames = 24;
  const float decay_s = 1 / (kEased * (0.043F * hz + 0.0014F * hz * std::sqrt(hz)));
  const float rise = dice.uniform(0.06F, 0.22F) * kFrameS / decay_s;
  const float kept = kept_each_frame(decay_s);
  const int start = frames_in(at_s);
  float step = kCycle * hz * kFrameS;
  const float step_rise = step * rise;
  // An oscillator of two integrators, whose pitch can be moved at no cost.
  float sine = 0;
  float cosine = 1;
  for (int frame = 0; frame < frames_in(6 * decay_s); ++frame) {
    sine += step * cosine;
    cosine -= step * sine;
    step += step_rise;
    gain *= kept;
    track.add(start + frame,
              gain * sine * std::min(1.0F, static_cast<float>(frame) / kAttackFrames));
  }
}

template <class Add>
void for_each_scattered(const Track& track, Random& dice, const Scatter& scatter, Add add) {
  for (int event = 0; event < scatter.count; ++event) {
    const float roll = dice.uniform(0.0F, 1.0F);
    const float share = track.loops() ? roll : roll * roll;
    const float hz = pitch_between(dice, scatter.low_hz, scatter.high_hz);
    const float fading = track.loops() ? 1 : 1 - 0.8F * share;
    add(share * scatter.over_s, hz, scatter.gain * fading * mostly_faint(dice));
  }
}

}  // namespace

float pitch_between(Random& dice, float low_hz, float high_hz) {
  return low_hz * std::pow(high_hz / low_hz, dice.uniform(0.0F, 1.0F));
}

float mostly_faint(Random& dice) {
  const float roll = dice.uniform(0.0F, 1.0F);
  return 0.08F + 0.92F * roll * roll * roll;
}

void add_ringing(Track& track, float at_s, const Ringing& ringing) {
  const double angle = kCycle * ringing.hz * kFrameS;
  const double kept = std::exp(-1.0 / (kSampleRate * static_cast<double>(ringing.decay_s)));
  const double feedback = 2 * kept * std::cos(angle);
  double before = 0;
  double now = ringing.gain * kept * std::sin(angle);
  const int start = frames_in(at_s);
  const int frames = frames_in(std::min(track.seconds(), kDecaysUntilSilent * ringing.decay_s));
  for (int frame = 1; frame < frames; ++frame) {
    track.add(start + frame, static_cast<float>(now));
    const double next = feedback * now - kept * kept * before;
    before = now;
    now = next;
  }
}

void add_burst(Track& track, Random& dice, float at_s, const Burst& burst) {
  Filter band = Filter::band_pass(burst.hz, burst.q);
  // A narrow or a low band lets less through.
  float gain = burst.gain * std::sqrt(burst.q * kSampleRate / (kCycle * burst.hz));
  const float kept = kept_each_frame(burst.decay_s);
  const int start = frames_in(at_s);
  const int attack = std::max(1, frames_in(burst.attack_s));
  for (int frame = 0; frame < attack + frames_in(kDecaysUntilSilent * burst.decay_s); ++frame) {
    const float risen = std::min(1.0F, static_cast<float>(frame + 1) / static_cast<float>(attack));
    gain *= frame < attack ? 1 : kept;
    track.add(start + frame, band(dice.uniform(-1.0F, 1.0F) * gain * risen * risen));
  }
}

void add_ticks(Track& track, Random& dice, float at_s, const Scatter& scatter) {
  constexpr float kCyclesOfATick = 3.5F;
  for_each_scattered(track, dice, scatter, [&](float after_s, float hz, float gain) {
    add_burst(track, dice, at_s + after_s, {hz, 1.6F, 0, kCyclesOfATick / hz, gain});
  });
}

void add_bubbles(Track& track, Random& dice, float at_s, const Scatter& scatter) {
  for_each_scattered(track, dice, scatter, [&](float after_s, float hz, float gain) {
    add_bubble(track, dice, at_s + after_s, hz, gain);
  });
}

void add_whistle(Track& track, float at_s, const Whistle& whistle) {
  const int start = frames_in(at_s);
  const int frames = frames_in(whistle.length_s);
  const auto [first_hz, middle_hz, last_hz] = whistle.hz;
  const float bow_hz = 4 * middle_hz - 2 * (first_hz + last_hz);
  float phase = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const float share = static_cast<float>(frame) / static_cast<float>(frames);
    const float wobble =
        whistle.flutter > 0 ? std::sin(kCycle * whistle.flutter_hz * share * whistle.length_s) : 0;
    const float hz = glm::mix(first_hz, last_hz, share) + bow_hz * share * (1 - share);
    phase = glm::fract(phase + hz * (1 + whistle.flutter * wobble) * kFrameS);
    const float loudness = whistle.gain * glm::smoothstep(0.0F, whistle.edge, share) *
                           glm::smoothstep(0.0F, whistle.edge, 1 - share);
    // The closed form of a series of harmonics that each fall by the same share.
    const float fall = whistle.overtone;
    const float tone =
        std::sin(kCycle * phase) / (1 + fall * fall - 2 * fall * std::cos(kCycle * phase));
    track.add(start + frame, loudness * tone);
  }
}

void add_creak(Track& track, Random& dice, float at_s, const Creak& creak) {
  for (float time_s = 0; time_s < creak.length_s;) {
    const float share = time_s / creak.length_s;
    const float gain = creak.gain * std::sqrt(4 * share * (1 - share)) * dice.uniform(0.6F, 1.0F);
    const float body_hz = creak.body_hz * (1 + 0.15F * share);
    add_ringing(track, at_s + time_s, {body_hz, 0.009F, gain});
    add_ringing(track, at_s + time_s, {2.3F * body_hz, 0.005F, 0.6F * gain});
    add_ringing(track, at_s + time_s, {4.1F * body_hz, 0.003F, 0.3F * gain});
    time_s += dice.uniform(0.9F, 1.1F) / glm::mix(creak.from_hz, creak.to_hz, share);
  }
}

}  // namespace inglewold::synth
