// The part of Game that keeps its look, its quality and its renderer, and draws.

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "game/picture_tuning.hpp"

namespace inglewold {
namespace {

/// Making a renderer frees a great deal, which would otherwise stay resident for good.
void give_back_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace

void Game::prepare_for_frames() {
  needs_warming_up_ = true;
  look_watch_.emplace(scene_.look().file);
}

void Game::set_quality(Quality quality) {
  profile_ = std::move(quality);
  needs_a_new_renderer_ = true;
}

void Game::change_look(const std::filesystem::path& file) {
  try {
    Look changed = load_look(file, look().changes);
    if (look_watch_ && changed.file != look().file) {
      look_watch_.emplace(changed.file);
    }
    set_look(std::move(changed));
  } catch (const InputError& error) {
    notify(say("The look is as it was. {}", error.what()), kMistakeShownS);
  }
}

void Game::set_look(Look plain) {
  plain_look_ = std::move(plain);
  tune_the_look();
}

void Game::tune_the_look() {
  Look tuned = tuned_look(plain_look_, settings());
  needs_a_new_renderer_ |= tuned.features != look().features;
  scene_.set_look(std::move(tuned));
}

void Game::follow_the_look(float seconds) {
  if (look_watch_ && look_watch_->has_changed(seconds)) {
    change_look(look().file);
  }
}

void Game::ready_the_renderer(const Surface& surface) {
  if (std::exchange(needs_a_new_renderer_, false)) {
    try {
      renderer_ = std::make_unique<Renderer>(
          library_, with_features(tuned_quality(profile_, settings()), look().features));
      scene_.set_quality(renderer_->quality());
      needs_warming_up_ = look_watch_.has_value();
    } catch (const InputError& error) {
      notify(error.what(), kMistakeShownS);
    }
  }
  if (std::exchange(needs_warming_up_, false)) {
    renderer_->warm_up(surface);
    give_back_freed_memory();
    scene_.make_room();
  }
}

FrameReport Game::draw(const Surface& surface) {
  ready_the_renderer(surface);
  meter_.enter(Phase::kScene);
  const Frame& frame = scene_.describe(view(), snapshot_->moment(), camera_, highlights());
  meter_.enter(Phase::kRender);
  renderer_->timer().use(recorder_.is_armed() ? gpu_clock_ : GpuClock::kNone);
  return {renderer_->draw(frame, surface), frame.figures, frame.detailed_figures,
          quality().point_lights};
}

FrameReport Game::draw_still(const Surface& surface) {
  ready_the_renderer(surface);
  scene_.settle(view(), snapshot_->moment(), camera_);
  const Frame& frame = scene_.describe(view(), snapshot_->moment(), camera_, highlights());
  return {renderer_->draw_still(frame, surface), frame.figures, frame.detailed_figures,
          quality().point_lights};
}

Image Game::photograph(Tile size) {
  const Target target(size);
  draw_still(target.surface());
  return target.surface().read();
}

void Game::end_frame(const FrameReport& report) {
  last_frame_ = meter_.end_frame();
  last_frame_.passes = renderer_->timer().end_frame();
  last_frame_.triangles = report.counts.triangles;
  last_frame_.batches = report.counts.draws;
  last_frame_.texture_bytes = renderer_->texture_bytes();
  last_frame_.figures = report.figures;
  last_frame_.detailed_figures = report.detailed_figures;
  last_frame_.routes_waiting = view().routes_waiting;
  last_frame_.fine_paths_waiting = spotlight().fine_paths().pending;
  last_frame_.lights = scene_.lights_shown();
  recorder_.add(last_frame_);
}

/// The plan that is shown is the one that was tried, so that its colour is always its own verdict.
Highlights Game::highlights() const {
  Highlights highlights{.plan = snapshot_->trial,
                        .refused = static_cast<bool>(snapshot_->verdict.refusal),
                        .tiles = snapshot_->verdict.tiles,
                        .layout = snapshot_->layout,
                        .verdicts = snapshot_->verdicts,
                        .copying = planner_.area_to_copy()};
  if (const auto* person = std::get_if<PersonId>(&planner_.selection())) {
    highlights.person = *person;
  }
  highlights.followed = viewpoint_.person();
  const std::optional<BuildingView>& pointed = planner_.pointed().building;
  const Tool::Kind tool = planner_.tool().kind;
  if (pointed && (tool == Tool::Kind::kRemove || tool == Tool::Kind::kSetToWork)) {
    highlights.building = pointed->footprint.tiles;
  } else if (const std::optional<BuildingReport>& selected = snapshot_->inspection.building) {
    highlights.building = selected->view.footprint.tiles;
  }
  return highlights;
}

}  // namespace inglewold
