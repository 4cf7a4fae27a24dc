#include "audio/sound_scenes.hpp"

#include <algorithm>
#include <functional>

#include "audio/soundscape.hpp"

namespace inglewold {
namespace {

constexpr int kSceneFramesASecond = 60;
constexpr double kSceneFrameS = 1.0 / kSceneFramesASecond;

/// One frame of a scene. The listener stands at the origin, and faces north.
struct Staging {
  Soundscape& soundscape;
  double seconds;
  Earshot earshot;

  [[nodiscard]] bool every(double period_s, double first_s = 0) const {
    return std::floor((seconds - first_s) / period_s) >
           std::floor((seconds - kSceneFrameS - first_s) / period_s);
  }

  void repeat(Sound sound, const Emission& emission, double period_s, double first_s) const {
    if (every(period_s, first_s)) {
      soundscape.mixer().play(sound, emission);
    }
  }

  /// Gusts cross from left to right.
  void blow(float wind) {
    const auto swell = [&](double lag) {
      return 0.5F * static_cast<float>(std::sin(synth::kCycle * (0.2 * seconds - lag)));
    };
    earshot.wind = wind;
    earshot.gusts = {swell(0), swell(0.3)};
  }

  void run_brook(const glm::vec3& nearest, const glm::vec3& further) {
    earshot.brook = {RunningWater{nearest}, RunningWater{nearest + further}};
  }

  void burn_fire(float distance_m) const {
    soundscape.mixer().hold(Sound::kFire, 0, {.point = glm::vec3(0, 0, -distance_m)});
  }

  void walk_on(Sound surface) const {
    constexpr double kStepsApartS = 0.3;
    if (every(kStepsApartS)) {
      soundscape.step(surface, 1);
    }
  }

  void wake_wildlife(float hour) {
    earshot.wildlife = 1;
    earshot.hour = hour;
  }
};

void stage_village(Staging& stage) {
  const auto at = [](float east_m, float south_m, float pitch = 1) {
    return Emission{.point = glm::vec3(east_m, 0, south_m), .pitch = pitch};
  };
  stage.repeat(Sound::kAxe, at(-9, -7), 1.5, 0.3);
  stage.repeat(Sound::kAxe, at(-19, 12), 1.39, 0.9);
  stage.repeat(Sound::kHammer, at(8, -9), 0.68, 0.1);
  stage.repeat(Sound::kSaw, at(11, 5), 0.74, 0.5);
  stage.repeat(Sound::kChatter, at(-3, -4), 3.4, 0.2);
  stage.repeat(Sound::kChatter, at(-2, -5, 1.25F), 3.4, 1.9);
  stage.repeat(Sound::kBleat, at(16, -14), 7.3, 3);
  stage.repeat(Sound::kTreeCreak, at(-20, -14), 30, 9);
  stage.repeat(Sound::kTreeCrash, at(-20, -14), 30, 11.4);
  stage.soundscape.mixer().hold(Sound::kMill, 0, at(6, 15));
  stage.repeat(Sound::kSail, at(6, 15), 2.6, 0.7);
  stage.burn_fire(8);
}

void stage_fireside(Staging& stage) {
  const Emission left{.point = glm::vec3(-2, 0, -2), .pitch = 0.85F, .lasts_s = 1.5F};
  const Emission right{.point = glm::vec3(2.5F, 0, -2), .pitch = 1.2F, .lasts_s = 1.5F};
  stage.repeat(Sound::kChatter, left, 6.8, 0.3);
  stage.repeat(Sound::kChatter, left, 6.8, 2);
  stage.repeat(Sound::kChatter, right, 6.8, 3.7);
  stage.repeat(Sound::kLaugh, right, 13.6, 5.4);
  stage.repeat(Sound::kMugs, left, 13.6, 12.2);
  stage.burn_fire(3);
  stage.wake_wildlife(21.5F);
}

void stage_walk(Staging& stage) {
  constexpr std::array kPath{Sound::kStepGravel, Sound::kStepDirt, Sound::kStepLeaves,
                             Sound::kStepWood, Sound::kStepWater};
  constexpr double kOnEachS = 4;
  const auto meander_m = static_cast<float>(std::sin(0.5 * stage.seconds));
  stage.walk_on(kPath[static_cast<std::size_t>(std::abs(stage.seconds) / kOnEachS) % kPath.size()]);
  stage.run_brook({1.8F + meander_m, -1.6F, 0}, {0, 0, -10});
  stage.blow(1.1F);
  stage.wake_wildlife(10);
  stage.repeat(Sound::kAxe, {.point = glm::vec3(-30, 0, -12)}, 1.45, 0.3);
  stage.earshot.has_music = true;
}

struct SoundScene {
  std::string name;
  std::function<void(Staging&)> stage;
};

std::vector<SoundScene> sound_scenes() {
  std::vector<SoundScene> scenes{
      {"calm", [](Staging& stage) { stage.blow(0.45F); }},
      {"windy", [](Staging& stage) { stage.blow(1.9F); }},
      {"brook-near", [](Staging& stage) { stage.run_brook({0, 0, -4}, {10, 0, 0}); }},
      {"brook-far", [](Staging& stage) { stage.run_brook({0, 0, -25}, {10, 0, 0}); }},
      {"falls", [](Staging& stage) { stage.soundscape.hold_fall(0, {0, 0, -8}, {2.4F, 0, 0}, 1); }},
      {"birds", [](Staging& stage) { stage.wake_wildlife(12); }},
      {"fire", [](Staging& stage) { stage.burn_fire(3); }},
      {"village", stage_village},
      {"walk", stage_walk},
      {"dawn", [](Staging& stage) { stage.wake_wildlife(5.5F); }},
      {"night",
       [](Staging& stage) {
         stage.wake_wildlife(1);
         stage.repeat(Sound::kHowl, {.point = glm::vec3(50, 0, -60)}, 20, 9);
       }},
      {"rain", [](Staging& stage) { stage.earshot.rain = 1; }},
      {"fireside", stage_fireside},
      {"interface",
       [](Staging& stage) {
         stage.repeat(Sound::kClick, {}, 0.7, 0.2);
         stage.repeat(Sound::kChime, {}, 5, 2);
       }},
  };
  for (int surface = 0; surface < kStepSurfaces; ++surface) {
    const Sound step = step_on_surface(surface);
    scenes.push_back({name_of(step), [step](Staging& stage) { stage.walk_on(step); }});
  }
  for (int season = 0; const char* name : {"spring", "summer", "autumn", "winter", "evening"}) {
    const bool is_evening = season > static_cast<int>(TimeOfYear::kWinter);
    const auto time_of_year = static_cast<TimeOfYear>(is_evening ? 0 : season++);
    scenes.push_back({std::string("music-") + name, [=](Staging& stage) {
                        stage.earshot.has_music = true;
                        stage.earshot.season = time_of_year;
                        stage.earshot.hour = is_evening ? 21 : 12;
                      }});
  }
  return scenes;
}

}  // namespace

std::vector<std::string> sound_scene_names() {
  std::vector<std::string> names;
  std::ranges::transform(sound_scenes(), std::back_inserter(names), &SoundScene::name);
  return names;
}

std::vector<float> render_sound_scene(int scene, float seconds, const SoundLevels& levels,
                                      std::uint64_t seed) {
  // The loops have faded in by the time that anything is kept.
  constexpr int kRunUpFrames = kSceneFramesASecond / 2;
  constexpr std::size_t kSamplesAFrame = 2 * kSampleRate / kSceneFramesASecond;
  const SoundScene staged = sound_scenes().at(scene);
  const std::unique_ptr<Speakers> speakers = Speakers::offline();
  Soundscape soundscape(*speakers, levels, seed);
  const auto wanted = static_cast<std::size_t>(2 * std::lround(double{seconds} * kSampleRate));
  std::vector<float> samples(wanted + kSamplesAFrame);
  for (int frame = -kRunUpFrames; std::max(0, frame) * kSamplesAFrame < wanted; ++frame) {
    Staging stage{soundscape, frame * kSceneFrameS};
    staged.stage(stage);
    soundscape.surround(stage.earshot, static_cast<float>(kSceneFrameS));
    soundscape.mixer().update({}, static_cast<float>(kSceneFrameS));
    speakers->render(
        std::span(samples).subspan(std::max(0, frame) * kSamplesAFrame, kSamplesAFrame));
  }
  samples.resize(wanted);
  return samples;
}

}  // namespace inglewold
