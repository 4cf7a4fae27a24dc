#include "app/bench_run.hpp"

#include "app/frame_step.hpp"
#include "app/frames_csv.hpp"
#include "app/provenance.hpp"
#include "app/set_up.hpp"
#include "core/text.hpp"
#include "perf/benchmark_folder.hpp"
#include "render/driver.hpp"
#include "render/offscreen_context.hpp"
#include "scene/town_tour.hpp"

namespace inglewold {
namespace {

constexpr const char* kTourScenario = "town";
constexpr Tick kTourBeginsAt = 9 * kTicksPerHour;  ///< An hour into the working day.
/// Once along the camera's path, so that the ground is baked and the shaders are compiled.
constexpr int kWarmUpFrames = 30;

struct TourScene {
  const char* name;
  Orbit (*camera)(const Land& land, float share);
};

constexpr std::array<TourScene, 1> kTourScenes{{{"town", town_tour}}};

std::vector<TourScene> chosen_scenes(const std::vector<std::string>& names) {
  if (names.empty()) {
    return {kTourScenes.begin(), kTourScenes.end()};
  }
  std::vector<TourScene> scenes;
  for (const std::string& name : names) {
    const auto* const found = std::ranges::find(kTourScenes, name, &TourScene::name);
    if (found == kTourScenes.end()) {
      throw InputError("--scenes", unknown_name(tr("scene"), name, bench_scene_names()));
    }
    scenes.push_back(*found);
  }
  return scenes;
}

/// Plays scenes in a game whose recorder is armed.
class Tour {
 public:
  Tour(Game& game, const BenchOptions& options, Tile size, const BenchWatcher& watcher)
      : game_(game), frames_(options.frames), watcher_(watcher), target_(size), interface_(game) {
    if (options.frames_csv) {
      csv_.emplace(*options.frames_csv);
    }
  }

  /// False if it was stopped.
  bool play(const std::vector<TourScene>& scenes) {
    frames_in_all_ = static_cast<double>(scenes.size()) * (1.0 * kWarmUpFrames + frames_);
    game_.pace() = {.hurry_nights = false};
    const bool is_whole = std::ranges::all_of(
        scenes, [this](const TourScene& scene) { return warm_up(scene) && record(scene); });
    if (csv_) {
      csv_->finish();
    }
    return is_whole;
  }

 private:
  bool warm_up(const TourScene& scene) {
    for (int frame = 0; frame < kWarmUpFrames; ++frame) {
      draw(scene, frame, kWarmUpFrames);
      if (!may_go_on()) {
        return false;
      }
    }
    return true;
  }

  bool record(const TourScene& scene) {
    game_.recorder().begin(scene.name);
    game_.meter().restart();
    for (int frame = 0; frame < frames_; ++frame) {
      draw(scene, frame, frames_);
      if (csv_) {
        csv_->add(scene.name, frame, game_.last_frame(), game_.camera().pose);
      }
      if (!may_go_on()) {
        return false;
      }
    }
    game_.recorder().end_scene();
    return true;
  }

  void draw(const TourScene& scene, int frame, int frames) {
    game_.jump_to(
        scene.camera(game_.view().land, static_cast<float>(frame) / static_cast<float>(frames)));
    play_frame(game_, director_, interface_, static_cast<float>(game_.last_frame().wall_ms / 1000),
               screen_);
    ++frames_done_;
  }

  [[nodiscard]] bool may_go_on() const {
    return !game_.wants_to_quit() && (!watcher_ || watcher_(frames_done_ / frames_in_all_));
  }

  Game& game_;
  int frames_;
  const BenchWatcher& watcher_;
  Target target_;
  /// With no swap to hold it back, a graphics card would be left ever further behind.
  Screen screen_{.surface = target_.surface(), .present = finish_drawing};
  Director director_;
  Interface interface_;
  std::optional<FramesCsv> csv_;
  double frames_done_ = 0;
  double frames_in_all_ = 0;
};

}  // namespace

std::vector<std::string> bench_scene_names() {
  std::vector<std::string> names(kTourScenes.size());
  std::ranges::transform(kTourScenes, names.begin(), &TourScene::name);
  return names;
}

std::filesystem::path record_benchmark(const BenchOptions& options, const ViewOptions& view,
                                       const BenchWatcher& watcher) {
  const std::vector<TourScene> scenes = chosen_scenes(options.scenes);
  const Look look = chosen_look(view);
  const OffscreenContext context;
  const Quality quality = chosen_quality(view);
  const WorldOptions world{.scenario = kTourScenario};
  NewGame town(begin_world(world), world, {});
  town.playthrough.run(ticks_until(town.playthrough.world().tick, kTourBeginsAt));

  Game game(town.playthrough, look, quality, flagged_settings(view));
  game.prepare_for_frames();
  Tour tour(game, options, view.size, watcher);
  std::filesystem::path path =
      options.out ? std::filesystem::path(*options.out) : new_benchmark_path();
  game.recorder().arm(path, describe_this_run(quality.name, view.size));
  if (tour.play(scenes)) {
    game.recorder().finish();
  }
  return path;
}

}  // namespace inglewold
