// Folk and beasts: a buzz of the throat, shaped by three resonances of the mouth.

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include "audio/grains.hpp"
#include "audio/makers.hpp"

namespace inglewold::synth {
namespace {

/// Its three formants, in hertz.
using Vowel = glm::vec3;
constexpr Vowel kAh{850, 1300, 2800};
constexpr Vowel kEh{600, 2000, 2800};
constexpr Vowel kEe{340, 2500, 3200};
constexpr Vowel kOh{520, 920, 2700};
constexpr Vowel kOo{360, 850, 2600};
constexpr Vowel kHum{270, 1150, 2500};

struct Syllable {
  float length_s = 0;
  float from_hz = 0;
  float to_hz = 0;
  Vowel opens_from = kHum;
  Vowel vowel = kAh;
  float gain = 1;
  float breath = 0.05F;
  float tremor_hz = 0;
  float tremor = 0;
};

/// A sawtooth whose corner is rounded, or its highest harmonics would fold back as a whine.
float throat_buzz(float phase, float step) {
  const float past = std::max(0.0F, 1 - phase / step);
  const float before = std::max(0.0F, 1 - (1 - phase) / step);
  return 2 * phase - 1 + past * past - before * before;
}

void add_syllable(Track& track, Random& dice, float at_s, const Syllable& syllable) {
  constexpr int kRetunedEvery = 32;
  constexpr std::array kFormantGains{1.0F, 0.8F, 0.3F};
  constexpr std::array kFormantQs{5.0F, 9.0F, 12.0F};
  std::array formants{Filter::low_pass(1), Filter::low_pass(1), Filter::low_pass(1)};
  const int frames = frames_in(syllable.length_s);
  float phase = 0;
  float step = 0;
  float shake = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const float share = static_cast<float>(frame) / static_cast<float>(frames);
    if (frame % kRetunedEvery == 0) {
      const Vowel mouth =
          glm::mix(syllable.opens_from, syllable.vowel, glm::smoothstep(0.0F, 0.35F, share));
      for (int formant = 0; formant < 3; ++formant) {
        formants[formant].become(Filter::band_pass(mouth[formant], kFormantQs[formant]));
      }
      shake = syllable.tremor * std::sin(kCycle * syllable.tremor_hz * share * syllable.length_s);
      step = glm::mix(syllable.from_hz, syllable.to_hz, share) * (1 + 0.08F * shake) * kFrameS;
    }
    phase = glm::fract(phase + step);
    const float source =
        glm::mix(throat_buzz(phase, step), dice.uniform(-2.0F, 2.0F), syllable.breath);
    float voiced = 0;
    for (int formant = 0; formant < 3; ++formant) {
      voiced += kFormantGains[formant] * formants[formant](source);
    }
    track.add(frames_in(at_s) + frame, voiced * syllable.gain * (1 + shake) *
                                           glm::smoothstep(0.0F, 0.15F, share) *
                                           glm::smoothstep(0.0F, 0.4F, 1 - share));
  }
}

}  // namespace

/// Syllables at the pace of a talker's jaw. The pitch sinks as in a statement, and every third
/// phrase has a question. It is long enough for a high voice, and the mixer ends it.
Track chatter(Random& dice, int variation) {
  constexpr std::array kVowels{kAh, kEh, kEe, kOh, kOo, kAh};
  constexpr std::array kOpenings{kHum, kHum, kOo, kEe};
  constexpr float kPhraseS = 2.2F;
  Track track = Track::once(kPhraseS);
  float hz = pitch_between(dice, 235, 270);
  for (float at_s = 0; at_s < kPhraseS - 0.2F;) {
    const bool is_stressed = dice.below(3) == 0;
    const float length_s =
        std::min(kPhraseS - at_s, dice.uniform(0.15F, 0.2F) * (is_stressed ? 1.5F : 1));
    const bool asks = variation % 3 == 0 && std::abs(at_s - 1.3F) < 0.15F;
    const float from_hz = hz * (is_stressed ? 1.2F : 1);
    const float to_hz = from_hz * (asks ? 1.35F : dice.uniform(0.88F, 1.06F));
    if (dice.below(3) == 0) {
      add_burst(track, dice, at_s, {pitch_between(dice, 1500, 4500), 1.5F, 0.002F, 0.008F, 0.03F});
    }
    const Vowel opening = kOpenings[dice.below(kOpenings.size())];
    const Vowel vowel = kVowels[dice.below(kVowels.size())];
    add_syllable(track, dice, at_s,
                 {length_s, from_hz, to_hz, opening, vowel, is_stressed ? 1 : 0.65F});
    at_s += length_s + (dice.below(4) == 0 ? 0.07F : 0);
    hz *= dice.uniform(0.94F, 1.0F);
  }
  return track;
}

Track laugh(Random& dice, int variation) {
  constexpr std::array kVowels{kAh, kEh, kOh};
  constexpr int kHas = 7;
  const Vowel vowel = kVowels[variation % kVowels.size()];
  const float gap_s = dice.uniform(0.19F, 0.23F);
  Track track = Track::once(kHas * gap_s);
  float hz = pitch_between(dice, 340, 390);
  float gain = 1;
  for (int ha = 0; ha < kHas; ++ha) {
    const float at_s = gap_s * static_cast<float>(ha);
    add_syllable(track, dice, at_s, {0.07F, hz, hz, vowel, vowel, 0.25F * gain, 1});
    add_syllable(track, dice, at_s + 0.04F, {0.12F, hz, 0.86F * hz, vowel, vowel, gain, 0.15F});
    hz *= 0.95F;
    gain *= 0.86F;
  }
  return track;
}

Track bleat(Random& dice, int /*variation*/) {
  const float length_s = dice.uniform(0.8F, 1.0F);
  const float hz = pitch_between(dice, 230, 330);
  const float tremor_hz = dice.uniform(8.0F, 11.0F);
  Track track = Track::once(length_s);
  add_syllable(
      track, dice, 0,
      {length_s, hz, 0.88F * hz, kHum, Vowel(800, 1850, 2900), 1, 0.14F, tremor_hz, 0.65F});
  return track;
}

/// It scoops up to its note, holds that, and falls away.
Track howl(Random& dice, int /*variation*/) {
  const float hz = pitch_between(dice, 400, 500);
  Track track = Track::once(3.4F);
  add_whistle(track, 0, {0.75F, {0.62F * hz, 0.9F * hz, hz}, 0.7F, 0, 0, 0.3F, 0.35F});
  add_whistle(track, 0.5F, {2.9F, {hz, 1.05F * hz, 0.74F * hz}, 1, 5, 0.006F, 0.3F, 0.12F});
  return track.fade_out(1.1F);
}

/// A growl, and then the snap of jaws.
Track snarl(Random& dice, int /*variation*/) {
  constexpr float kSnapsS = 0.62F;
  const float hz = pitch_between(dice, 75, 100);
  Track track = Track::once(0.85F);
  add_syllable(track, dice, 0, {kSnapsS, hz, 1.6F * hz, kOo, kAh, 1, 0.4F, 29, 0.8F});
  add_ringing(track, kSnapsS, {pitch_between(dice, 900, 1200), 0.008F, 0.6F});
  add_burst(track, dice, kSnapsS, {2800, 1, 0, 0.004F, 0.5F});
  return track;
}

}  // namespace inglewold::synth
