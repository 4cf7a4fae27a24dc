#include <set>

#include "audio/grains.hpp"
#include "listening.hpp"

namespace inglewold {
namespace {

Heard made(Sound sound, int variation = 0, std::uint64_t seed = kSeedOfTheSounds) {
  return as_floats(make_waveform(sound, variation, seed));
}

/// How often it rises out of near silence.
int notes_in(const Heard& song) {
  constexpr std::size_t kGlance = kSampleRate / 200;
  int notes = 0;
  bool is_sounding = false;
  for (std::size_t from = 0; from + kGlance < song.size(); from += kGlance) {
    const bool sounds = synth::peak_of(std::span(song).subspan(from, kGlance)) > 0.1F;
    notes += sounds && !is_sounding ? 1 : 0;
    is_sounding = sounds;
  }
  return notes;
}

TEST(Waveforms, LoopsHaveNoSeamAndDifferInLengthAndAllElseEndsInSilence) {
  std::set<std::size_t> lengths;
  for (int index = 0; index < kSoundCount; ++index) {
    const auto sound = static_cast<Sound>(index);
    for (int variation = 0; variation < variations_of(sound); ++variation) {
      SCOPED_TRACE(testing::Message() << name_of(sound) << " " << variation);
      const Waveform waveform = make_waveform(sound, variation, 7);
      EXPECT_GT(waveform.loudness, 0.02);
      if (!waveform.loops) {
        EXPECT_EQ(waveform.frames.back(), 0);
        continue;
      }
      EXPECT_TRUE(lengths.insert(waveform.frames.size()).second);
      // A click is a sharper corner than any near it.
      const auto corner_at = [&](int frame) {
        const auto at = [&](int index_round) {
          return waveform.frames[(index_round + waveform.frames.size()) % waveform.frames.size()];
        };
        return std::abs(at(frame - 1) - 2 * at(frame) + at(frame + 1));
      };
      int sharpest_near = 0;
      for (int frame = 2; frame < 400; ++frame) {
        sharpest_near = std::max({sharpest_near, corner_at(frame), corner_at(-1 - frame)});
      }
      EXPECT_LE(std::max(corner_at(0), corner_at(-1)), sharpest_near + 2);
    }
  }
  EXPECT_GE(lengths.size(), 13U);
}

TEST(Waveforms, ASeedGivesTheSameAndAnotherDiffers) {
  EXPECT_EQ(made(Sound::kFinch, 1, 5), made(Sound::kFinch, 1, 5));
  EXPECT_NE(made(Sound::kFinch, 1, 5), made(Sound::kFinch, 1, 6));
}

TEST(Waveforms, AllFitInFortyMegabytes) {
  EXPECT_THAT(SoundBooth::shared().mixer().sample_bytes(),
              testing::AllOf(testing::Gt(1'000'000U), testing::Lt(40'000'000U)));
}

TEST(Waveforms, TheElementsLieInTheirBands) {
  EXPECT_GT(share_through(made(Sound::kRoar), synth::Filter::low_pass(1000)), 0.85);
  EXPECT_GT(share_through(made(Sound::kRustle), synth::Filter::high_pass(1500)), 0.85);
  EXPECT_LT(share_through(made(Sound::kBrook), synth::Filter::low_pass(200)), 0.03);
  EXPECT_GT(brightness_hz(made(Sound::kFalls)), 1.3 * brightness_hz(made(Sound::kBrook)));
  // What is denser has fewer peaks that stand out.
  EXPECT_GT(synth::rms_of(made(Sound::kFalls)), synth::rms_of(made(Sound::kBrook)));
  EXPECT_GT(brightness_hz(made(Sound::kStepGravel)), 2 * brightness_hz(made(Sound::kStepMud)));
}

TEST(Waveforms, ABubbleRisesInPitchAsItFades) {
  Random dice{3};
  synth::Track track = synth::Track::once(0.2F);
  synth::add_bubbles(track, dice, 0, {1, 0, 600, 600});
  const Heard bubble(track.values().begin(), track.values().end());
  EXPECT_NEAR(brightness_hz(between(bubble, 0.002F, 0.012F)), 600, 40);
  EXPECT_GT(brightness_hz(between(bubble, 0.1F, 0.12F)), 700);
  EXPECT_LT(rms_db(between(bubble, 0.1F, 0.12F)), rms_db(between(bubble, 0, 0.02F)) - 15);
}

TEST(Waveforms, EachBirdHasFourSongsAndTwoCallsOfSeparateNotes) {
  for (const Sound bird : kSongbirds) {
    std::set<Heard> all;
    ASSERT_EQ(variations_of(bird), 6);
    for (int variation = 0; variation < 6; ++variation) {
      const Heard song = made(bird, variation);
      EXPECT_GE(notes_in(song), variation < 4 ? 2 : 1) << name_of(bird);
      EXPECT_THAT(brightness_hz(song), testing::AllOf(testing::Gt(1000), testing::Lt(7000)));
      all.insert(song);
    }
    EXPECT_EQ(all.size(), 6U);
  }
  EXPECT_LT(brightness_hz(made(Sound::kOwl)), 800);
}

TEST(Waveforms, EveryFootstepIsAHeelAndThenAQuieterToe) {
  for (int surface = 0; surface < kStepSurfaces; ++surface) {
    ASSERT_EQ(variations_of(step_on_surface(surface)), 6);
    for (int variation = 0; variation < 6; ++variation) {
      SCOPED_TRACE(testing::Message() << name_of(step_on_surface(surface)) << " " << variation);
      const Heard step = made(step_on_surface(surface), variation);
      const float toe_db = rms_db(between(step, 0.11F, 0.18F));
      EXPECT_GT(rms_db(between(step, 0, 0.07F)), toe_db + 2);
      EXPECT_GT(toe_db, rms_db(between(step, 0.09F, 0.11F))) << "the toe is an impact of its own";
    }
  }
}

TEST(Waveforms, TheInstrumentsAreInTune) {
  for (const auto& [instrument, lowest] :
       {std::pair(Sound::kPluck, kLowestPluck), {Sound::kFlute, kLowestFlute}}) {
    for (int octave = 0; octave < variations_of(instrument); ++octave) {
      const auto share_at = [&, sound = instrument, note = lowest + 12 * octave](int semitones) {
        return share_through(made(sound, octave),
                             synth::Filter::band_pass(hz_of_note(note + semitones), 30));
      };
      EXPECT_GT(share_at(0), 5 * std::max(share_at(-1), share_at(1)));
    }
  }
}

}  // namespace
}  // namespace inglewold
