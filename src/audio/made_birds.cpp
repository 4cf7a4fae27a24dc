// What sings in the wood, by day and by night.

#include <glm/common.hpp>

#include "audio/grains.hpp"
#include "audio/makers.hpp"

namespace inglewold::synth {
namespace {

/// Notes, one after another.
class Phrase {
 public:
  void sing(const Whistle& note, float rest_s) {
    notes_.emplace_back(length_s_, note);
    length_s_ += note.length_s + rest_s;
  }

  /// One note again and again. By the last, its pitch and its gain have changed by two factors.
  void trill(const Whistle& note, int times, float rest_s, float bend = 1, float swell = 1) {
    for (int time = 0; time < times; ++time) {
      const float share = static_cast<float>(time) / static_cast<float>(std::max(1, times - 1));
      Whistle next = note;
      for (float& hz : next.hz) {
        hz *= glm::mix(1.0F, bend, share);
      }
      next.gain *= glm::mix(1.0F, swell, share);
      sing(next, rest_s);
    }
  }

  [[nodiscard]] Track track() const {
    constexpr float kTailS = 0.05F;
    Track track = Track::once(length_s_ + kTailS);
    for (const auto& [at_s, note] : notes_) {
      add_whistle(track, at_s, note);
    }
    return track;
  }

 private:
  std::vector<std::pair<float, Whistle>> notes_;
  float length_s_ = 0;
};

Whistle slide(float length_s, float hz, float middle, float last, float gain = 1) {
  return {length_s, {hz, hz * middle, hz * last}, gain};
}

Whistle buzzing(Whistle note, float flutter_hz, float flutter) {
  note.flutter_hz = flutter_hz;
  note.flutter = flutter;
  return note;
}

Whistle reedy(Whistle note, float overtone) {
  note.overtone = overtone;
  return note;
}

/// A roll on dead wood, which quickens and fades.
Track drumming(Random& dice) {
  const int knocks = dice.between(13, 22);
  const float trunk_hz = pitch_between(dice, 750, 1250);
  float gap_s = dice.uniform(0.058F, 0.075F);
  Track track = Track::once(static_cast<float>(knocks) * gap_s + 0.1F);
  float at_s = 0;
  for (int knock = 0; knock < knocks; ++knock) {
    const float gain = 1 - 0.75F * static_cast<float>(knock) / static_cast<float>(knocks);
    add_ringing(track, at_s, {trunk_hz, 0.009F, gain});
    add_ringing(track, at_s, {1.72F * trunk_hz, 0.005F, 0.7F * gain});
    add_burst(track, dice, at_s, {2600, 1, 0, 0.002F, 0.5F * gain});
    at_s += gap_s;
    gap_s *= 0.985F;
  }
  return track;
}

/// One insect, whose chirps are a few quick strokes of its wings.
void add_cricket(Track& loop, Random& dice, float gain) {
  constexpr float kStrokeS = 0.03F;
  const float hz = pitch_between(dice, 3900, 5100);
  const int strokes = dice.between(3, 4);
  const auto chirps = static_cast<int>(loop.seconds() * dice.uniform(1.7F, 3.0F));
  const float first = dice.uniform(0.0F, 1.0F);
  for (int chirp = 0; chirp < chirps; ++chirp) {
    const float turn = static_cast<float>(chirp) + first + dice.uniform(0.0F, 0.08F);
    const float at_s = turn * loop.seconds() / static_cast<float>(chirps);
    const Whistle stroke = slide(0.02F, hz, 0.99F, 0.96F, gain * dice.uniform(0.7F, 1.0F));
    for (int done = 0; done < strokes; ++done) {
      add_whistle(loop, at_s + kStrokeS * static_cast<float>(done), stroke);
    }
  }
}

}  // namespace

/// A cascade of sweet slurs that swells and then trickles down the scale.
Track warbler(Random& dice, int variation) {
  Phrase phrase;
  float hz = pitch_between(dice, 5200, 6200);
  if (variation >= kSongs) {
    phrase.trill(slide(0.17F, hz / 2.1F, 1.08F, 1.55F), variation - kSongs + 1, 0.45F);
    return phrase.track();
  }
  phrase.trill(slide(0.06F, hz, 1.06F, 0.78F, 0.35F), dice.between(3, 5), 0.055F, 0.97F, 2.6F);
  for (int step = 0; step < 3; ++step) {
    hz *= dice.uniform(0.8F, 0.87F);
    const float length_s = dice.uniform(0.085F, 0.14F);
    const bool is_hooked = dice.below(2) == 0;
    phrase.trill(slide(length_s, hz, is_hooked ? 0.78F : 1.14F, is_hooked ? 1.05F : 0.74F,
                       1 - 0.15F * static_cast<float>(step)),
                 dice.between(2, 3), 0.05F, 0.95F);
  }
  phrase.sing(slide(0.16F, hz, 0.8F, 1.3F, 0.55F), 0);
  return phrase.track();
}

/// Two or three pure whistles, the later a tone lower; and its own name, which is hoarse.
Track chickadee(Random& dice, int variation) {
  Phrase phrase;
  if (variation >= kSongs) {
    phrase.trill(slide(0.045F, 6400, 1.18F, 0.85F, 0.7F), 2, 0.035F, 0.85F);
    phrase.sing(buzzing(slide(0.05F, 5000, 0.9F, 0.7F, 0.6F), 150, 0.06F), 0.04F);
    Whistle dee =
        buzzing(slide(0.16F, pitch_between(dice, 3300, 3700), 1, 0.98F, 0.7F), 430, 0.24F);
    dee.edge = 0.12F;
    phrase.trill(dee, 3 + 2 * (variation - kSongs), 0.05F);
    return phrase.track();
  }
  const float hz = pitch_between(dice, 3700, 4300);
  for (int verse = 0; verse <= variation / 2; ++verse) {
    phrase.sing(slide(dice.uniform(0.3F, 0.4F), hz, 0.975F, 0.955F), 0.11F);
    const bool is_split = variation % 2 == 1;
    phrase.trill(slide(is_split ? 0.19F : 0.38F, 0.85F * hz, 0.995F, 0.985F, 0.85F),
                 is_split ? 2 : 1, is_split ? 0.04F : 0.12F);
  }
  return phrase.track();
}

/// Three rattles, each lower and faster, and a flourish.
Track finch(Random& dice, int variation) {
  Phrase phrase;
  float hz = pitch_between(dice, 6000, 7000);
  if (variation >= kSongs) {
    phrase.trill(reedy(slide(0.065F, 0.55F * hz, 1.2F, 1.12F), 0.25F), 2 + variation - kSongs,
                 0.13F);
    return phrase.track();
  }
  float length_s = dice.uniform(0.06F, 0.075F);
  for (int rattle = 0; rattle < 3; ++rattle) {
    const float middle = dice.uniform(0.68F, 0.95F);
    phrase.trill(slide(length_s, hz, middle, 0.6F, 0.5F + 0.2F * static_cast<float>(rattle)),
                 dice.between(4, 7), 0.6F * length_s, 0.98F, 1.2F);
    hz *= 0.84F;
    length_s *= 0.8F;
  }
  phrase.sing(slide(0.07F, hz, 1.3F, 1.55F), 0.02F);
  phrase.sing(buzzing(slide(dice.uniform(0.14F, 0.22F), 1.45F * hz, 0.95F, 0.62F), 75, 0.09F), 0);
  return phrase.track();
}

/// Low, fluting figures, each sung twice, and then a thin shimmer.
Track thrush(Random& dice, int variation) {
  Phrase phrase;
  if (variation >= kSongs) {
    phrase.trill(reedy(slide(0.04F, pitch_between(dice, 2600, 3200), 0.85F, 0.6F), 0.4F),
                 3 + 2 * (variation - kSongs), 0.12F);
    return phrase.track();
  }
  for (int figure = 0; figure < 2; ++figure) {
    const float hz = pitch_between(dice, 1900, 2900);
    const float leap = pitch_between(dice, 1.15F, 1.5F);
    const Whistle held = buzzing(slide(dice.uniform(0.13F, 0.22F), hz, 1.07F, 1.02F), 28, 0.015F);
    const Whistle answer = figure == variation % 2 ? slide(0.12F, hz * leap, 1.02F, 0.7F, 0.8F)
                                                   : slide(0.11F, 0.85F * hz, 1.1F, leap, 0.8F);
    for (int time = 0; time < 2; ++time) {
      phrase.sing(reedy(held, 0.14F), 0.025F);
      phrase.sing(reedy(answer, 0.14F), time == 0 ? 0.09F : 0.2F);
    }
  }
  phrase.sing(buzzing(slide(0.3F, pitch_between(dice, 4800, 6000), 1.04F, 0.97F, 0.35F), 42, 0.1F),
              0);
  return phrase.track();
}

Track woodpecker(Random& dice, int variation) {
  if (variation < kSongs) {
    return drumming(dice);
  }
  Phrase phrase;
  const Whistle cry = reedy(slide(0.06F, pitch_between(dice, 1900, 2300), 1.22F, 0.95F), 0.45F);
  if (variation == kSongs) {
    phrase.trill(cry, 2, 0.5F);
  } else {
    phrase.trill(cry, 10, 0.07F, 0.85F, 0.5F);
  }
  return phrase.track();
}

/// A long hoot, a pause, a catch, and a hoot that quavers.
Track owl(Random& dice, int variation) {
  const float hz = pitch_between(dice, 520, 680);
  Phrase phrase;
  phrase.sing(slide(0.65F, 0.93F * hz, 1.1F, 0.96F), variation == 0 ? 0 : 0.8F);
  if (variation > 0) {
    phrase.trill(slide(0.09F, 0.9F * hz, 1.08F, 1, 0.55F), variation, 0.16F);
    phrase.sing(buzzing(slide(1.05F, 0.95F * hz, 1.07F, 0.88F, 0.9F), 11, 0.03F), 0);
  }
  return phrase.track();
}

Track crickets(Random& dice, int variation) {
  Track track = Track::looped(variation == 0 ? 5.3F : 6.1F);
  for (const float gain : {1.0F, 0.5F, 0.3F, 0.2F, 0.12F}) {
    add_cricket(track, dice, gain);
  }
  return track;
}

}  // namespace inglewold::synth
