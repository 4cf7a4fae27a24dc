#include <glm/geometric.hpp>

#include <set>

#include "listening.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

struct HourOfBirds {
  explicit HourOfBirds(const Earshot& earshot) {
    constexpr float kStepS = 0.02F;
    Birdlife birds(11);
    for (int step = 0; step < 180'000; ++step) {
      if (const std::optional<Birdcall> call = birds.pass(earshot, kStepS)) {
        calls.push_back(*call);
        times_s.push_back(kStepS * static_cast<float>(step));
      }
    }
  }

  [[nodiscard]] double count() const { return static_cast<double>(calls.size()); }
  [[nodiscard]] double share_of(Sound bird) const {
    return static_cast<double>(std::ranges::count(calls, bird, &Birdcall::bird)) / count();
  }

  std::vector<Birdcall> calls;
  std::vector<float> times_s;
};

TEST(Birdlife, SongsComeFromOverheadAtRandomGapsAndNeverFromOneSpeciesTwiceRunning) {
  const HourOfBirds noon({.wildlife = 1});
  EXPECT_NEAR(3600 / noon.count(), 4, 0.3);
  std::set<std::pair<Sound, int>> heard;
  std::set<float> gaps_s;
  for (std::size_t index = 1; index < noon.calls.size(); ++index) {
    const Birdcall& call = noon.calls[index];
    gaps_s.insert(noon.times_s[index] - noon.times_s[index - 1]);
    heard.emplace(call.bird, call.variation);
    EXPECT_NE(call.bird, noon.calls[index - 1].bird);
    EXPECT_NEAR(glm::length(call.from_the_ears), 25, 15.001);
    EXPECT_GE(call.from_the_ears.y, 6);
  }
  EXPECT_NEAR(*gaps_s.begin(), 0.82, 0.021);
  EXPECT_GT(*gaps_s.rbegin(), 12);
  EXPECT_EQ(heard.size(), 30U);
}

TEST(Birdlife, PinesHaveQuieterSongbirdsAndMoreWoodpeckers) {
  const HourOfBirds pines({.pines = 1, .wildlife = 1});
  EXPECT_GT(pines.share_of(Sound::kWoodpecker),
            2 * HourOfBirds({.wildlife = 1}).share_of(Sound::kWoodpecker));
  for (const Birdcall& call : pines.calls) {
    EXPECT_EQ(call.gain < 0.7F, call.bird != Sound::kWoodpecker);
  }
}

TEST(Birdlife, DawnHasAChorusNightOnlyOwlsAndRainAndWinterFewSongs) {
  const double noon = HourOfBirds({.wildlife = 1}).count();
  EXPECT_GT(HourOfBirds({.hour = 5.5F, .wildlife = 1}).count(), 3 * noon);
  EXPECT_EQ(HourOfBirds({.hour = 1, .wildlife = 1}).share_of(Sound::kOwl), 1);
  EXPECT_LT(HourOfBirds({.open = 1, .wildlife = 1}).count(), 0.6 * noon);
  EXPECT_LT(HourOfBirds({.rain = 1, .wildlife = 1}).count(), noon / 2);
  EXPECT_LT(HourOfBirds({.season = TimeOfYear::kWinter, .wildlife = 1}).count(), noon / 2);
}

TEST(Tunes, KeepToTheirModeAndComeHomeToTheKeynote) {
  expect_property(60, [] {
    Random dice{any_seed()};
    const auto season = static_cast<TimeOfYear>(dice.below(4));
    const Tune tune = compose_tune(dice, season, dice.below(2) == 0);
    RC_ASSERT(tune.notes.size() <= Tune::kMostNotes);
    RC_ASSERT(std::ranges::is_sorted(tune.notes, {}, &TuneNote::at_s));
    const bool is_major = tune.scale[2] == 4;
    RC_ASSERT(is_major == (season <= TimeOfYear::kSummer));
    int last = 0;
    for (const TuneNote& note : tune.notes) {
      RC_ASSERT(std::ranges::count(tune.scale, (note.pitch - tune.keynote + 48) % 12) == 1);
      // Further from a C that was made, and it would be bent too far.
      RC_ASSERT(note.pitch >= kLowestPluck - 6 && note.pitch <= kLowestFlute + 18);
      last = note.is_melody ? note.pitch : last;
    }
    RC_ASSERT(last == tune.keynote);
  });
}

TEST(Tunes, AnEveningsIsSlowerAndHasMoreOfTheFlute) {
  Random dice{5};
  const Tune day = compose_tune(dice, TimeOfYear::kSpring, false);
  const Tune evening = compose_tune(dice, TimeOfYear::kSpring, true);
  const auto blown = [](const Tune& tune) {
    return std::ranges::count(tune.notes, Sound::kFlute, &TuneNote::instrument);
  };
  EXPECT_GT(evening.beat_s, day.beat_s);
  EXPECT_GT(blown(day), 0);
  EXPECT_GT(blown(evening), blown(day));
}

TEST(Tunes, AreSparseByDayCloserInTheEveningAndStopAtNight) {
  const auto share_with_music = [](float hour) {
    constexpr int kSteps = 12'000;
    SoundBooth& booth = SoundBooth::shared();
    Minstrel minstrel(3);
    int with_music = 0;
    for (int step = 0; step < kSteps; ++step) {
      minstrel.pass({.hour = hour, .has_music = true}, 0.1F, booth.mixer());
      booth.mixer().update({}, 0.1F);
      with_music += std::ranges::any_of(booth.mixer().voices(), &Voice::counts) ? 1 : 0;
    }
    return static_cast<double>(with_music) / kSteps;
  };
  EXPECT_NEAR(share_with_music(12), 0.28, 0.1);
  EXPECT_NEAR(share_with_music(21), 0.52, 0.1);
  EXPECT_EQ(share_with_music(2), 0);
}

}  // namespace
}  // namespace inglewold
