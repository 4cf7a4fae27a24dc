#include "game/game.hpp"

#include "core/text.hpp"
#include "scene/named_views.hpp"

namespace inglewold {
namespace {

constexpr float kCameraSettlesInS = 0.09F;
constexpr float kRefusalShownS = 4;
constexpr float kBadNewsShownS = 15;
constexpr std::size_t kMostNotices = 6;

}  // namespace

Game::Game(Simulation& simulation, Look look, const Quality& quality)
    : thread_(simulation, pace_),
      snapshot_(&thread_.latest()),
      scene_(view(), library_, std::move(look), quality),
      renderer_(library_, quality),
      quality_name_(quality.name) {
  jump_to(home_view());
}

void Game::update(float seconds, Tile picture_size) {
  Pace in_force = pace_;
  in_force.paused = pace_.paused || menu_is_open_;
  thread_.set_pace(in_force);
  snapshot_ = &thread_.latest();

  orbit_ = orbit_.towards(orbit_goal_, 1 - std::exp(-seconds / kCameraSettlesInS));
  camera_ = Camera(fixed_pose_.value_or(orbit_.pose(landscape())),
                   static_cast<float>(picture_size.x) / static_cast<float>(picture_size.y));
  // The world moves under a pointer that is still.
  point_at(pointer_);
  thread_.set_trial(planner_.intent(view()));
  update_notices(seconds);
}

FrameReport Game::draw(const Surface& surface) {
  const Frame& frame = scene_.describe(view(), snapshot_->moment(), camera_, highlights());
  return {renderer_.draw(frame, surface), frame.figures, frame.detailed_figures};
}

void Game::point_at(std::optional<glm::vec2> on_picture) {
  pointer_ = on_picture;
  planner_.point_at(
      on_picture ? pick(scene_.setting(), view(), scene_.figures(), camera_, *on_picture) : Pick{});
}

Orbit Game::home_view() const {
  Orbit home = named_view("--camera", "camp", view().land, landscape());
  home.heading = orbit_goal_.heading + std::remainder(home.heading - orbit_goal_.heading, kTurn);
  return home;
}

void Game::glide_to(const Orbit& orbit) {
  orbit_goal_ = orbit.limited(landscape());
}

void Game::jump_to(const Orbit& orbit) {
  glide_to(orbit);
  orbit_ = orbit_goal_;
}

void Game::notify(std::string text, float seconds) {
  add_notice({.text = std::move(text), .seconds_left = seconds});
}

void Game::add_notice(Notice notice) {
  std::erase_if(notices_, [&](const Notice& old) {
    return old.refusal == notice.refusal && old.text == notice.text;
  });
  notices_.push_back(std::move(notice));
  if (notices_.size() > kMostNotices) {
    notices_.pop_front();
  }
}

void Game::update_notices(float seconds) {
  for (Notice& notice : notices_) {
    notice.seconds_left -= seconds;
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
  for (const Reason refusal : thread_.take_refusals()) {
    add_notice({.refusal = refusal, .seconds_left = kRefusalShownS});
  }
}

/// The plan that is shown is the one that was tried, so that its colour is always its own verdict.
Highlights Game::highlights() const {
  Highlights highlights{.plan = snapshot_->trial,
                        .refused = static_cast<bool>(snapshot_->verdict.refusal),
                        .tiles = snapshot_->verdict.tiles,
                        .person = planner_.selection().person};
  const std::optional<BuildingView>& pointed = planner_.pointed().building;
  if (planner_.tool().kind == Tool::Kind::kRemove && pointed) {
    highlights.building = pointed->footprint.tiles;
  } else if (const BuildingView* selected = planner_.selection().building_in(view())) {
    highlights.building = selected->footprint.tiles;
  }
  return highlights;
}

}  // namespace inglewold
