// The strings and the flute, and the interface's clicks and chime.

#include <glm/common.hpp>

#include "audio/grains.hpp"
#include "audio/makers.hpp"

namespace inglewold::synth {

/// A gut string, plucked a fifth of the way along. Its higher partials die sooner.
Track pluck(Random& dice, int variation) {
  constexpr float kPluckedAt = 0.19F;
  constexpr float kHighestPartialHz = 6000;
  const float hz = hz_of_note(kLowestPluck + 12 * variation);
  const float rings_s = 0.85F - 0.17F * static_cast<float>(variation);
  Track track = Track::once(kLeadInS + 3.5F * rings_s);
  for (int number = 1; number <= std::min(16, static_cast<int>(kHighestPartialHz / hz)); ++number) {
    const auto partial = static_cast<float>(number);
    add_ringing(track, kLeadInS,
                {hz * partial, rings_s / (1 + 0.45F * (partial - 1)),
                 std::sin(kCycle / 2 * kPluckedAt * partial) / std::pow(partial, 1.35F)});
  }
  add_ringing(track, kLeadInS, {196, 0.03F, 0.12F});
  add_burst(track, dice, kLeadInS, {2200, 1, 0, 0.004F, 0.08F});
  return track.fade_out(rings_s);
}

/// One long breath, which the mixer ends when the note does. The vibrato comes in late.
Track flute(Random& dice, int variation) {
  constexpr float kBreathS = 3;
  constexpr float kVibratoHz = 5.1F;
  const float hz = hz_of_note(kLowestFlute + 12 * variation);
  Track track = Track::once(kLeadInS + kBreathS);
  Filter air = Filter::band_pass(2 * hz, 2.5F);
  float phase = 0;
  for (int frame = 0; frame < frames_in(kBreathS); ++frame) {
    const float time_s = static_cast<float>(frame) * kFrameS;
    const float vibrato =
        glm::smoothstep(0.25F, 0.8F, time_s) * std::sin(kCycle * kVibratoHz * time_s);
    const float risen = glm::smoothstep(0.0F, 0.06F, time_s);
    phase = glm::fract(phase + hz * (1 + 0.005F * vibrato - 0.012F * (1 - risen)) * kFrameS);
    const float angle = kCycle * phase;
    const float tone = std::sin(angle) + 0.2F * std::sin(2 * angle) + 0.09F * std::sin(3 * angle);
    const float chiff = glm::smoothstep(0.0F, 0.01F, time_s) * (0.22F + std::exp(-30 * time_s));
    track.add(frames_in(kLeadInS) + frame,
              risen * (1 + 0.1F * vibrato) * tone + chiff * air(dice.uniform(-1.0F, 1.0F)));
  }
  return track.swell(dice, 2, 0.07F).fade_out(0.8F);
}

Track click(Random& dice, int /*variation*/) {
  Track track = Track::once(0.12F);
  const float hz = pitch_between(dice, 780, 880);
  add_ringing(track, 0, {hz, 0.011F, 1});
  add_ringing(track, 0, {2.4F * hz, 0.004F, 0.35F});
  add_ringing(track, 0, {0.36F * hz, 0.009F, 0.45F});
  return track;
}

/// Two small bells, a fourth apart.
Track chime(Random& /*dice*/, int /*variation*/) {
  Track track = Track::once(2);
  for (const auto& [at_s, note] : {std::pair(0.0F, 81), {0.16F, 86}}) {
    for (const float mode : {1.0F, 2.76F, 5.4F}) {
      add_ringing(track, at_s, {hz_of_note(note) * mode, 0.45F / mode, 1 / (mode * mode)});
    }
  }
  return track.fade_out(0.6F);
}

}  // namespace inglewold::synth
