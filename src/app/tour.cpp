#include "app/tour.hpp"

#include <thread>

#include "app/provenance.hpp"
#include "app/view_choice.hpp"
#include "art/sky_image.hpp"
#include "core/folders.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "game/option.hpp"
#include "perf/benchmark_folder.hpp"

namespace inglewold {
namespace {

/// So that a brief run is not mostly warming up.
constexpr int kFramesForEachWarmingUp = 4;

Quality with_lights_capped(Quality quality, int most) {
  quality.point_lights = std::min(quality.point_lights, most);
  return quality;
}

}  // namespace

Tour::Place::Place(const WorldOptions& world, Tick begins_at)
    : scenario(world.scenario), played(begin_world(world), world, {}) {
  played.playthrough.run(ticks_until(played.playthrough.world().tick, begins_at));
}

Tour::Tour(BenchOptions options, const ViewOptions& view, Settings settings,
           std::shared_ptr<const ModelLibrary>& models)
    : options_(std::move(options)),
      view_(view),
      settings_(std::move(settings)),
      models_(models),
      plan_(load_tour_plan(data_folder() / "tour.toml", tour_changes(view))),
      scenes_(plan_.scenes_named(options_.scenes)),
      look_(chosen_look(view, settings_)),
      quality_(with_lights_capped(chosen_quality(view, settings_), plan_.most_lights)) {
  if (options_.frames_csv) {
    csv_.emplace(*options_.frames_csv);
  }
}

void Tour::enter_world_of(const TourScene& scene) {
  if (place_ && place_->scenario == scene.scenario) {
    return;
  }
  if (place_) {
    recorder_.swap(game().recorder());
    place_.reset();
  }
  WorldOptions world{.scenario = scene.scenario};
  if (plan_.copies > 0 && scene.scenario == "town") {
    world.copies = plan_.copies;
  }
  place_ = std::make_unique<Place>(world, plan_.begins_at);
  Playthrough& playthrough = place_->played.playthrough;
  if (!models_) {
    models_ = std::make_shared<const ModelLibrary>(model_files_of(*playthrough.world().content));
  }
  place_->game = std::make_unique<Game>(playthrough, look_, quality_, settings_, models_);
  game().prepare_for_frames();
  game().keep_in_step(0);
  game().pace().paused = false;
  game().recorder().swap(recorder_);
  has_the_plain_look_ = true;
}

void Tour::set_the_look_of(const TourScene& scene) {
  std::vector<std::string> changes;
  if (quality_.effects) {
    changes = scene.look_changes;
  }
  const bool is_plain = changes.empty() && scene.sky.empty();
  if (std::exchange(has_the_plain_look_, is_plain) && is_plain) {
    return;
  }
  changes.insert(changes.end(), look_.changes.begin(), look_.changes.end());
  Look look = load_look(look_.file, changes);
  if (!scene.sky.empty()) {
    look.features.sky = SkyKind::kImage;
    look.optics.sky_image = std::make_shared<const Grid<glm::vec3>>(read_sky_image(scene.sky));
  }
  game().set_look(std::move(look));
}

void Tour::set_the_scene(const TourScene& scene, const TourHost& host) {
  game().present(nullptr);
  script_.reset();
  enter_world_of(scene);
  set_the_look_of(scene);
  if (!place_->interface) {
    place_->interface = std::make_unique<Interface>(game());
    place_->interface->show_over([this] {
      if (wipe_) {
        show_wipe(*wipe_);
      }
    });
  }
  script_ = std::make_unique<TourScript>(
      plan_.common_script, scene.script,
      TourFacts{game().setting(), *models_, tour_panel_names(), quality_.point_lights, plan_.scale},
      game().view());
  game().present(&script_->cues().pageant);
  ramp_ =
      std::make_unique<Ramp>(script_->cues().ramp_most, plan_.ramp_budget_ms, plan_.ramp_patience);
  panel_ = -1;
  has_a_camera_ = false;
  direct(0);
  results_.reset();
  if (scene.shows_results) {
    const std::string kept = say("The recording is {}", printable(recording_.filename().string()));
    results_.emplace(
        read_benchmark(recording_), labels_,
        host.is_watched ? kept + '\n' + tr("Click, or press any key, to go on.") : kept);
  }
  labels_.emplace_back(tr(scene.label.c_str()));
}

void Tour::direct(float share) {
  TourCues& cues = script_->cues();
  cues.pageant.level = ramp_->rise_to(share);
  script_->direct(game().view(), share);
  if (!std::exchange(has_a_camera_, true) || !plan_.freeze_camera) {
    game().fix_camera(cues.pose);
    game().jump_to(cues.orbit.value_or(game().orbit()));
  }
  game().fix_light(cues.hour);
  follow_the_interfaces_cues();
}

void Tour::follow_the_interfaces_cues() {
  const TourCues& cues = script_->cues();
  if (const int wanted = cues.language.value_or(settings_.language);
      std::exchange(language_, wanted) != wanted) {
    use_language(option_named("game.language").choices[wanted].name);
  }
  if (std::exchange(panel_, cues.panel) != cues.panel) {
    Interface& interface = *place_->interface;
    open_tour_panel(panel_, game(), interface.desk());
    interface.show_instead(nullptr);
    if (panel_ == 0) {
      interface.show_instead([this] { show_own_panels(); });
    }
  }
}

void Tour::show_own_panels() const {
  if (results_) {
    results_->show();
  } else {
    show_tour_caption(labels_.back().c_str(), ramp_->record());
  }
}

int Tour::frames_of(const TourScene& scene, const TourHost& host) const {
  return host.is_watched ? static_cast<int>(std::ceil(scene.seconds *
                                                      static_cast<float>(plan_.frames_per_second)))
                         : options_.frames;
}

/// Frames that are not recorded, and in which nothing moves but the wipe. The eye adapts quickly.
bool Tour::wipe(float from, float to, int frames, const TourHost& host) {
  game().keep_in_step(0);
  for (int frame = 1; frame <= frames; ++frame) {
    if (plan_.wipes) {
      wipe_ = glm::mix(from, to, index_share(frame, frames));
    }
    play_frame(game(), director_, *place_->interface, kLongestStepS, host.screen);
    if (!may_go_on(host)) {
      return false;
    }
  }
  wipe_.reset();
  return true;
}

bool Tour::record(const TourScene& scene, const TourHost& host) {
  const int frames = frames_of(scene, host);
  const float frame_s = 1 / static_cast<float>(plan_.frames_per_second);
  const double done_before = scenes_done_;
  TourCues& cues = script_->cues();
  game().recorder().begin(scene.name);
  game().meter().restart();
  for (int frame = 0; frame < frames; ++frame) {
    game().meter().enter(Phase::kScript);
    direct(index_share(frame, std::max(1, frames - 1)));
    cues.pageant.advance(cues.time_scale * scene.seconds / static_cast<float>(frames));
    game().keep_in_step(cues.time_scale * frame_s * kTicksPerSecond);
    play_frame(game(), director_, *place_->interface, frame_s, host.screen);
    ramp_->note_frame(game().last_frame().wall_ms);
    if (csv_) {
      csv_->add(scene.name, frame, game().last_frame(), game().camera().pose);
    }
    keep_picture(scene, frame, frames, host.screen.surface);
    scenes_done_ = done_before + index_share(frame + 1, frames);
    if (!may_go_on(host)) {
      return false;
    }
  }
  game().recorder().end_scene(ramp_->record());
  return true;
}

/// They are spread evenly, and the last frame is one of them.
void Tour::keep_picture(const TourScene& scene, int frame, int frames, const Surface& surface) {
  const auto due_after = [&](std::int64_t played) { return played * plan_.pictures / frames; };
  if (options_.pictures && due_after(frame + 1) > due_after(frame)) {
    std::error_code ignored;  // Writing will say what is wrong.
    std::filesystem::create_directories(*options_.pictures, ignored);
    write_png(
        std::filesystem::path(*options_.pictures) / fmt::format("{}-{}.png", scene.name, frame),
        surface.read());
    game().meter().restart();
  }
}

bool Tour::may_go_on(const TourHost& host) {
  const bool goes_on =
      !host.watcher || host.watcher(scenes_done_ / static_cast<double>(scenes_.size()));
  if (host.is_watched) {
    const std::chrono::nanoseconds frame(std::nano::den / plan_.frames_per_second);
    next_frame_at_ = std::max(next_frame_at_ + frame, std::chrono::steady_clock::now());
    std::this_thread::sleep_until(next_frame_at_);
    game().meter().restart();
  }
  return goes_on;
}

bool Tour::play(const TourHost& host) {
  load_the_first_world();
  recording_ = options_.out ? std::filesystem::path(*options_.out) : new_benchmark_path();
  game().recorder().arm(recording_, describe_this_run(quality_.name, host.screen.surface.size));
  const bool is_whole = std::ranges::all_of(scenes_, [&](const TourScene& scene) {
    const int warm_up =
        std::clamp(frames_of(scene, host) / kFramesForEachWarmingUp, 1, plan_.warm_up_frames);
    if (script_ && plan_.wipes && warm_up > 1 && !wipe(-1, 0, warm_up, host)) {
      return false;
    }
    set_the_scene(scene, host);
    return wipe(0, 1, warm_up, host) && record(scene, host);
  });
  use_language(option_named("game.language").choice_in(settings_));
  if (csv_) {
    csv_->finish();
  }
  if (is_whole) {
    game().recorder().finish();
  }
  return is_whole;
}

void Tour::linger(const TourHost& host) {
  while (wipe(1, 1, 1, host)) {
  }
}

}  // namespace inglewold
