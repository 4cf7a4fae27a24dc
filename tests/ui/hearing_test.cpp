#include "game/earshot_of.hpp"
#include "perf/memory.hpp"
#include "player.hpp"

namespace inglewold {
namespace {

/// A player with speakers, who remembers what has sounded.
struct PlayerWithEars : Player {
  explicit PlayerWithEars(World world) : Player(std::move(world)) {
    game.hear_through(Speakers::offline());
  }

  [[nodiscard]] bool hears(Sound sound) {
    return std::ranges::any_of(game.mixer()->voices(), [&](const Voice& voice) {
      return voice.counts() && voice.sound == sound;
    });
  }
  bool soon_hears(Sound sound) {
    return soon([&] { return hears(sound); });
  }
};

/// Runs a world with no thread or clock of its own, three frames to a tick.
struct Eavesdropper {
  explicit Eavesdropper(Field& heard) : field(heard), view(view_of(heard.world)) {}

  static WorldView view_of(const World& world) {
    WorldView view;
    update_view(world, view);
    return view;
  }

  /// Calls back with each voice that begins, and its moment.
  template <class OnVoice>
  void listen(Tick ticks, OnVoice on_voice) {
    for (; ticks > 0; --ticks) {
      field.run(1);
      update_view(field.world, view);
      for (int third = 0; third < 3; ++third) {
        const double moment = view.tick + third / 3.0;
        mixer.listen(ears);
        VillageSounds(scene, view, ears, mixer)
            .play_what_happened({moment - 1 / 3.0, moment, view.tick - (third == 0 ? 1 : 0)});
        for (const Voice& voice : mixer.voices()) {
          if (voice.stage == Voice::Stage::kNew) {
            on_voice(voice, moment);
          }
        }
        mixer.update({}, 1.0F / 30);
      }
    }
  }

  Field& field;
  WorldView view;
  ModelLibrary library{model_files_of(*view.content)};
  Scene scene{view, library, load_look(data_folder() / "looks/storybook.toml"), coarse_quality()};
  Ears ears{scene.setting().landscape.point_at(centre_of(kMiddle))};
  std::unique_ptr<Speakers> speakers = Speakers::offline();
  Mixer mixer{*speakers, load_sound_levels(data_folder() / "sounds.toml"), 1};
};

TEST(Hearing, AnAxeSoundsAsItBitesAndTheTreeAsItLeansAndAsItLands) {
  Field field(1);
  field.feed();
  field.plant("oak", kMiddle + Tile{5, 0});
  ASSERT_EQ(field.order(MarkTrees{TileRect::around(kMiddle + Tile{5, 0}, 0)}), Reason{});
  Eavesdropper ear(field);
  std::map<Sound, std::vector<double>> moments;
  ear.listen(3000, [&](const Voice& voice, double moment) {
    moments[voice.sound].push_back(moment);
    if (voice.sound == Sound::kAxe) {
      Cue cue = ear.scene.figures()
                    .act_at(ear.scene.setting(), ear.view, ear.view.figures[0], moment)
                    .cue;
      ASSERT_EQ(cue.clip, Clip::kChop);
      // The logger winces at the blow, and at no other time for so long.
      cue.seconds += 0.03F;
      EXPECT_GT(pose_for(cue, {}).eyes_shut, 0.9);
    }
  });
  EXPECT_GT(moments[Sound::kAxe].size(), 5U);
  ASSERT_THAT(moments[Sound::kTreeCreak], testing::SizeIs(1));
  ASSERT_THAT(moments[Sound::kTreeCrash], testing::SizeIs(1));
  EXPECT_LT(moments[Sound::kAxe].back(), moments[Sound::kTreeCreak][0]);
  EXPECT_NEAR(moments[Sound::kTreeCrash][0] - moments[Sound::kTreeCreak][0], 23, 0.5);
}

TEST(Hearing, ATownWorksByDayAndTalksByTheFireWithNothingAllocated) {
  Field field(new_town(1));
  field.run_to(10);
  Eavesdropper ear(field);
  ear.ears.point = ear.scene.setting().landscape.point_at(centre_of(field.village().centre));
  std::array<int, kSoundCount> counts{};
  const auto count = [&](const Voice& voice, double /*moment*/) {
    ++counts[static_cast<int>(voice.sound)];
  };
  const auto times = [&](Sound sound) { return counts[static_cast<int>(sound)]; };
  ear.listen(2400, count);
  EXPECT_GT(times(Sound::kPick), 0);
  EXPECT_GT(times(Sound::kAnvil), 0);
  EXPECT_GT(times(Sound::kBleat), 0);
  EXPECT_EQ(times(Sound::kChatter), 0);
  field.run_to(21);
  counts = {};
  ear.listen(600, [&](const Voice& voice, double moment) {
    count(voice, moment);
    const auto speaks_throughout = [&](const Figure& figure) {
      const double ends = moment + voice.emission.lasts_s * kTicksPerSecond - 0.01;
      return pitch_of_voice(figure) == voice.emission.pitch &&
             figure.talk.is_speaking(ear.view.tick) &&
             figure.talk.is_speaking(static_cast<Tick>(ends));
    };
    EXPECT_TRUE(voice.sound != Sound::kChatter ||
                std::ranges::any_of(ear.view.figures, speaks_throughout));
  });
  EXPECT_GT(times(Sound::kChatter), 20);
  EXPECT_GT(times(Sound::kLaugh), 0);
  EXPECT_EQ(times(Sound::kAnvil), 0);

  const std::uint64_t before = allocation_count();
  const VillageSounds village(ear.scene, ear.view, ear.ears, ear.mixer);
  village.play_what_happened({ear.view.tick - 20.0, static_cast<double>(ear.view.tick), 0});
  village.hold_the_steady(1);
  running_water_near(ear.view.land, ear.ears.point, 30);
  earshot_of(ear.ears, ear.scene.setting().landscape, {}, ear.view.tick, 21);
  EXPECT_EQ(allocation_count(), before);
}

TEST(Hearing, ABrookSoundsFromItsNearestBankAndFromUpstreamButAPondIsStill) {
  Land land = flat_land();
  for (const Tile tile : TileRect{{30, 0}, {32, 64}}) {
    land.tiles.edit(tile) = {.height_cm = -40, .water_cm = 0, .current_south = 35};
  }
  for (const Tile tile : TileRect{{50, 20}, {60, 30}}) {
    land.tiles.edit(tile) = {.height_cm = -40, .water_cm = 0};
  }
  const auto [nearest, further] = running_water_near(land, {70, 1, 51.3F}, 30);
  EXPECT_EQ(nearest.value_or(RunningWater{}).point, glm::vec3(64, 0, 51.3F));
  EXPECT_NEAR(nearest.value_or(RunningWater{.flow = 0}).flow, 1, 0.01);
  EXPECT_NEAR(further.value_or(RunningWater{}).point.z, 40, 1.5);
  EXPECT_FALSE(running_water_near(land, {99, 1, 50}, 30)[0]);
}

TEST(Hearing, ThePlannerHearsWhatTheyLookAtAndOnlyTheWindFromHighUp) {
  Field field(1);
  field.give(field.finished("campfire", kMiddle + Tile{20, 0}), {good("wood"), 5});
  field.world.buildings[field.the("campfire")].lit_until = kTicksPerDay;
  PlayerWithEars player(std::move(field.world));
  const auto hears_the_fire_from = [&](Tile focus, float distance_m) {
    player.game.jump_to({centre_of(focus), 0, 0.9F, distance_m});
    player.game.update(0.05F, Player::kScreen);
    player.game.draw(player.target.surface());
    player.settle();
    return player.hears(Sound::kFire);
  };
  EXPECT_TRUE(hears_the_fire_from(kMiddle + Tile{20, 0}, 70));
  EXPECT_FALSE(hears_the_fire_from(kMiddle + Tile{-10, 0}, 20));
  EXPECT_FALSE(hears_the_fire_from(kMiddle + Tile{20, 0}, 220));
  EXPECT_TRUE(player.hears(Sound::kRoar));
}

TEST(Hearing, FeetSoundOnWhatTheyTreadAndSnowCoversAllButWoodAndWater) {
  PlayerWithEars player(Field(1).world);
  player.move_to(player.pixel_of(kMiddle + Tile{-6, 0}));
  player.key(SDL_SCANCODE_TAB);
  player.settle();
  EXPECT_FALSE(player.hears(Sound::kStepGrass));
  player.key(SDL_SCANCODE_W);
  EXPECT_TRUE(player.soon_hears(Sound::kStepGrass));
  EXPECT_EQ(step_sound_for(Underfoot::kMoss, true), Sound::kStepSnow);
  EXPECT_EQ(step_sound_for(Underfoot::kWood, true), Sound::kStepWood);
  EXPECT_EQ(step_sound_for(Underfoot::kWater, true), Sound::kStepWater);
}

TEST(Hearing, TheMenuClicksAndKeepsItsVolumesAndMMutes) {
  PlayerWithEars player(Field(1).world);
  setenv("INGLEWOLD_HOME", player.home.path().c_str(), 1);
  player.key(SDL_SCANCODE_M);
  player.key(SDL_SCANCODE_ESCAPE);
  player.press("Audio");
  EXPECT_FALSE(player.sees("no sound device"));
  player.press("Mute");
  player.press("Music");
  player.key(SDL_SCANCODE_M);
  Settings kept;
  EXPECT_THAT(kept.read(player.home / "settings.toml"), testing::IsEmpty());
  EXPECT_TRUE(kept.volumes.is_muted);
  EXPECT_THAT(kept.volumes.buses, testing::ElementsAre(100, 100, 100, 100, testing::Lt(60), 100));

  EXPECT_FALSE(player.hears(Sound::kClick));
  const Tile middle{static_cast<int>(player.transcript.back().middle.x),
                    static_cast<int>(player.transcript.back().middle.y)};
  player.drag(middle, middle);
  EXPECT_TRUE(player.soon_hears(Sound::kClick));
  player.game.hear_through(nullptr);
  EXPECT_TRUE(player.soon_sees("no sound device"));
}

}  // namespace
}  // namespace inglewold
