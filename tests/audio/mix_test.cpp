#include <glm/geometric.hpp>

#include <numeric>
#include <set>

#include "audio/sound_scenes.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "listening.hpp"
#include "perf/memory.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

Heard scene_named(const std::string& name, float seconds) {
  const std::vector<std::string> names = sound_scene_names();
  return render_sound_scene(static_cast<int>(std::ranges::find(names, name) - names.begin()),
                            seconds, shipped_levels(), kSeedOfTheSounds);
}

TEST(Mix, EachSceneHasItsStatedLevelAndNoPeakPassesMinusSix) {
  const std::vector<std::pair<std::string, float>> levels{
      {"calm", -42},  {"windy", -35},   {"brook-near", -32}, {"brook-far", -47},
      {"falls", -30}, {"birds", -40},   {"steps-moss", -36}, {"steps-wood", -28},
      {"fire", -34},  {"village", -33}, {"walk", -26}};
  for (const auto& [name, wanted] : levels) {
    const Heard heard = scene_named(name, name == "birds" ? 60 : 10);
    EXPECT_NEAR(rms_db(heard), wanted, 2.5) << name;
    EXPECT_LT(decibels(synth::peak_of(heard)), -6) << name;
  }
}

TEST(Mix, WindIsWideAndAGustIsLouderAndHigherOnItsOwnSide) {
  SoundBooth& booth = SoundBooth::shared();
  booth.earshot = {.wind = 1.5F, .gusts = {0.5F, -0.5F}, .leaves = 0};
  const Heard heard = booth.record_steady(3);
  const Heard left = channel_of(heard, 0);
  const Heard right = channel_of(heard, 1);
  EXPECT_GT(rms_db(left), rms_db(right) + 4);
  EXPECT_GT(brightness_hz(left), 1.15 * brightness_hz(right));
  const double alike = std::inner_product(left.begin(), left.end(), right.begin(), 0.0) /
                       static_cast<double>(left.size()) / synth::rms_of(left) /
                       synth::rms_of(right);
  EXPECT_LT(std::abs(alike), 0.3);

  booth.earshot.leaves = 1;
  EXPECT_GT(brightness_hz(channel_of(booth.record_steady(1), 0)), 2 * brightness_hz(left));
}

TEST(Mix, ABrookIsLouderWithItsFlowDullerFromAfarAndGoneAtThirtyMetres) {
  SoundBooth& booth = SoundBooth::shared();
  const auto brook = [&](float distance_m, float flow) {
    booth.earshot.brook = {RunningWater{{0, 0, -distance_m}, flow}};
    booth.record(2);
    return channel_of(booth.record_steady(4), 0);
  };
  const Heard near = brook(4, 1);
  EXPECT_NEAR(rms_db(brook(4, 2)) - rms_db(near), 3, 1);
  EXPECT_LT(brightness_hz(brook(24, 1)), 0.7 * brightness_hz(near));
  EXPECT_LT(rms_db(brook(30.1F, 2)), -100);
}

TEST(Mix, FallsCarryToEightyMetres) {
  SoundBooth& booth = SoundBooth::shared();
  const auto db_at = [&](float distance_m) {
    const auto hold = [&](int /*frame*/) {
      booth.mixer().hold(Sound::kFalls, 0, {.point = glm::vec3(distance_m, 0, 0)});
    };
    booth.record(2, hold);
    return rms_db(booth.record(1, hold));
  };
  EXPECT_GT(db_at(70), -60);
  EXPECT_LT(db_at(80), -100);
}

TEST(Mix, AStreamThatChangesSidesGlidesRoundAndNeverThroughTheEars) {
  GlidingSource source;
  glm::vec3 last(-8, -1, 0);
  source.follow(RunningWater{last}, {}, 30, 0.02F);
  for (int frame = 0; frame < 200; ++frame) {
    const glm::vec3 now =
        source.follow(RunningWater{{8, -1, 0}}, {}, 30, 0.02F).value_or(RunningWater{}).point;
    EXPECT_LT(glm::distance(now, std::exchange(last, now)), 0.5);
    EXPECT_NEAR(glm::length(now), 8.06, 0.01);
  }
  EXPECT_LT(glm::distance(last, {8, -1, 0}), 0.1);
}

TEST(Mix, ASoundComesFromItsSideWhicheverWayTheEarsFace) {
  SoundBooth& booth = SoundBooth::shared();
  const auto right_over_left_db = [&](const glm::vec3& right) {
    booth.earshot.ears.right = right;
    const Heard heard = booth.record(2, [&](int frame) {
      if (frame == 0) {
        booth.mixer().play(Sound::kSaw, {.point = glm::vec3(9, 0, 0)});
      }
    });
    return rms_db(channel_of(heard, 1)) - rms_db(channel_of(heard, 0));
  };
  EXPECT_GT(right_over_left_db({1, 0, 0}), 8);
  EXPECT_LT(right_over_left_db({-1, 0, 0}), -8);
  EXPECT_NEAR(right_over_left_db({0, 0, 1}), 0, 1);
}

TEST(Mix, FootstepsNeverRepeatAtOnceFollowTheGaitAndRingOnALittle) {
  SoundBooth& booth = SoundBooth::shared();
  std::vector<int> variations;
  const auto walk_db = [&](float force) {
    return rms_db(booth.record(10, [&](int frame) {
      if (frame % 15 == 0) {
        booth.soundscape.step(Sound::kStepRock, force);
        variations.push_back(booth.voices_of(Sound::kStepRock).back().variation);
      }
    }));
  };
  const float walking_db = walk_db(1);
  EXPECT_THAT(rms_db(booth.record(0.1F)) - walking_db,
              testing::AllOf(testing::Gt(-55), testing::Lt(-15)));
  EXPECT_LT(walk_db(kCrouchedStep), walking_db - 6);
  EXPECT_GT(walk_db(kSprintingStep), walking_db + 2);
  EXPECT_EQ(std::ranges::adjacent_find(variations), variations.end());
  EXPECT_EQ(std::set(variations.begin(), variations.end()).size(), 6U);
}

TEST(Mix, CricketsSingOnlyOnDryNightsOutOfWinter) {
  SoundBooth& booth = SoundBooth::shared();
  const auto sing_in = [&](const Earshot& earshot) {
    booth.earshot = earshot;
    booth.record(9);
    return !booth.voices_of(Sound::kCrickets).empty();
  };
  EXPECT_TRUE(sing_in({.hour = 23, .wildlife = 1}));
  EXPECT_FALSE(sing_in({.hour = 12, .wildlife = 1}));
  EXPECT_FALSE(sing_in({.hour = 23, .rain = 1, .wildlife = 1}));
  EXPECT_FALSE(sing_in({.hour = 23, .season = TimeOfYear::kWinter, .wildlife = 1}));
}

TEST(Mix, EachBusHasItsOwnVolumeUnderTheMasterAndMute) {
  SoundBooth& booth = SoundBooth::shared();
  booth.earshot.rain = 1;
  const auto db_with = [&](const Volumes& volumes) {
    booth.volumes = volumes;
    booth.record(0.2F);
    return rms_db(booth.record(2));
  };
  booth.record(1);
  const float full_db = db_with({});
  EXPECT_NEAR(db_with({.buses = {100, 0, 0, 0, 0, 0}}), full_db, 1);
  EXPECT_NEAR(db_with({.buses = {50, 100, 100, 100, 100, 100}}), full_db - 12, 1);
  EXPECT_NEAR(db_with({.master = 50}), full_db - 12, 1);
  EXPECT_LT(db_with({.is_muted = true}), -100);
}

TEST(Mix, TheNearestAndMostImportantWinInAnyOrder) {
  SoundBooth& booth = SoundBooth::shared();
  constexpr std::array kWork{Sound::kAxe, Sound::kHammer, Sound::kPick, Sound::kChatter,
                             Sound::kHoe};
  booth.record(SoundBooth::kFrameS, [&](int /*frame*/) {
    for (int worker = 0; worker < 1000; ++worker) {
      const int place = worker * 377 % 1000;
      const glm::vec3 point(7 + 0.02F * static_cast<float>(place), 0, 0);
      booth.mixer().play(kWork[place % kWork.size()], {.point = point});
    }
    booth.mixer().play(Sound::kHowl, {.point = glm::vec3(150, 0, 0)});
  });
  EXPECT_EQ(std::ranges::count_if(booth.mixer().voices(), &Voice::counts),
            shipped_levels().voices[static_cast<int>(Bus::kVillage)]);
  EXPECT_THAT(booth.voices_of(Sound::kHowl), testing::SizeIs(1));
  EXPECT_THAT(booth.voices_of(Sound::kAxe), testing::SizeIs(shipped_levels()[Sound::kAxe].voices));
  for (const Voice& voice : booth.voices_of(Sound::kAxe)) {
    EXPECT_LT(voice.emission.point.value_or(glm::vec3(99)).x, 7.35);
  }
}

TEST(Mix, BlowsDoNotMakeTheWindPump) {
  SoundBooth& booth = SoundBooth::shared();
  booth.earshot.wind = 2;
  const auto left_db = [&](float blows) {
    const Heard heard = booth.record(14, [&](int frame) {
      if (frame % 15 == 0) {
        booth.mixer().play(Sound::kClick, {.side = 1, .gain = blows});
      }
    });
    return rms_db(channel_of(heard, 0));
  };
  EXPECT_NEAR(left_db(30), left_db(0), 1);
}

TEST(Mix, AnUproarKeepsItsHeadroomAndAllocatesNothing) {
  SoundBooth& booth = SoundBooth::shared();
  booth.earshot = {.hour = 5.5F, .wind = 2.3F, .rain = 1, .wildlife = 1, .has_music = true};
  booth.earshot.brook = {RunningWater{{1, 0, 0}, 2}, RunningWater{{2, 0, 0}, 2}};
  Random dice{9};
  const std::uint64_t before = allocation_count();
  const Heard heard = booth.record(20, [&](int frame) {
    for (int noise = 0; noise < 50; ++noise) {
      const auto sound = static_cast<Sound>(
          dice.between(static_cast<int>(Sound::kStepGrass), static_cast<int>(Sound::kChime)));
      const glm::vec3 point(dice.uniform(-12.0F, 12.0F), 0, 1);
      if (sound == Sound::kFire || sound == Sound::kMill) {
        booth.mixer().hold(sound, frame % 7, {.point = point});
      } else {
        booth.mixer().play(sound, {.point = point});
      }
    }
  });
  EXPECT_EQ(allocation_count() - before, 1U) << "the recording alone";
  EXPECT_LT(decibels(synth::peak_of(heard)), -6);
  EXPECT_GT(rms_db(heard), -34);
  booth.earshot = {};
  booth.record(60);
  EXPECT_LT(rms_db(booth.record(1)), -100) << "no voice is left hanging";
}

TEST(SoundLevelsFile, AMistakeIsNamedWithItsLine) {
  Scratch scratch;
  const auto mistake_in = [&](const std::string& text) -> std::string {
    try {
      load_sound_levels(scratch.write("s.toml", text));
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  using testing::HasSubstr;
  EXPECT_THAT(mistake_in("[water]\nvoices = 2\nbrok = { db = -3 }"),
              testing::AllOf(HasSubstr("s.toml:3"), HasSubstr(R"(did you mean "brook")")));
  EXPECT_THAT(mistake_in("[water]\nvoices = 2\nbrook = { db = 3 }"), HasSubstr("s.toml:3"));
  EXPECT_THAT(mistake_in("[water]\nvoices = 2\n"), HasSubstr(R"(no bus has the sound "roar")"));
  EXPECT_THAT(mistake_in(read_file(data_folder() / "sounds.toml", 99'999) + "axe = { db = -9 }"),
              HasSubstr("on another bus"));
}

}  // namespace
}  // namespace inglewold
