#include "script/director.hpp"

#include <glm/trigonometric.hpp>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "scene/named_views.hpp"

namespace inglewold {
namespace {

constexpr float kNearestTargetM = 0.01F;

template <class Number, int kLow, int kHigh>
Number given_or(const std::optional<Bounded<Number, kLow, kHigh>>& given, Number usual) {
  return given ? given->value : usual;
}

glm::vec3 point_of(const PointInSpace& point) {
  return {point.x.value, point.y.value, point.z.value};
}

/// Moves a change on, and calls show(from, to, share). A change that is over is dropped.
template <class Change, class Show>
void ease(std::optional<Change>& change, float seconds, Show show) {
  if (!change) {
    return;
  }
  change->elapsed_s += seconds;
  const bool is_over = change->elapsed_s >= change->seconds;
  show(change->from, change->to,
       is_over ? 1.0F : glm::smoothstep(0.0F, change->seconds, change->elapsed_s));
  if (is_over) {
    change.reset();
  }
}

}  // namespace

void check_direction(const Direction& direction, const Land& land) {
  if (const auto* move = std::get_if<MoveCamera>(&direction); move != nullptr && move->view) {
    check_named_view("camera.move.view", *move->view, land);
  }
  if (const auto* hold = std::get_if<HoldCamera>(&direction);
      hold != nullptr &&
      glm::distance(point_of(hold->eye), point_of(hold->target)) < kNearestTargetM) {
    throw InputError("camera.hold", tr("the eye must be apart from its target"));
  }
}

void Director::post(Direction direction) {
  constexpr std::ptrdiff_t kMostWaiting = 1024;
  const std::scoped_lock lock(mutex_);
  if (std::ssize(posted_) == kMostWaiting) {
    posted_.erase(posted_.begin(), posted_.begin() + kMostWaiting / 2);
  }
  posted_.push_back(std::move(direction));
}

void Director::direct(Game& game, float seconds) {
  {
    const std::scoped_lock lock(mutex_);
    std::swap(posted_, taken_);
  }
  for (const Direction& direction : taken_) {
    std::visit([&](const auto& one) { this->carry_out(game, one); }, direction);
    move_on(game, 0);  // What takes no time is done before the next direction starts from it.
  }
  taken_.clear();
  move_on(game, seconds);
}

void Director::pose_for_a_picture(Game& game) {
  direct(game, RealSeconds::kHighest);
  game.pace().paused = true;
}

void Director::move_on(Game& game, float seconds) {
  ease(orbit_, seconds, [&](const Orbit& from, const Orbit& to, float share) {
    game.jump_to(from.towards(to, share));
  });
  ease(pose_, seconds, [&](const CameraPose& from, const CameraPose& to, float share) {
    const CameraPose pose{glm::mix(from.eye, to.eye, share),
                          glm::mix(from.target, to.target, share),
                          glm::mix(from.fov_degrees, to.fov_degrees, share)};
    if (glm::distance(pose.eye, pose.target) >= kNearestTargetM) {
      game.fix_camera(pose);
    }
  });
  ease(hour_, seconds, [&](float from, float to, float share) {
    game.fix_light(std::fmod(glm::mix(from, to, share), static_cast<float>(kHoursPerDay)));
  });
}

void Director::carry_out(Game& game, const MoveCamera& move) {
  const Orbit from = game.orbit();
  Orbit to = from;
  if (move.view) {
    to = named_view("camera.move", *move.view, game.view().land, game.setting());
    to.heading = from.heading + std::remainder(to.heading - from.heading, kTurn);
  }
  to.focus = move.at ? centre_of(*move.at) : to.focus;
  to.heading = glm::radians(given_or(move.heading, glm::degrees(to.heading)));
  to.pitch = glm::radians(given_or(move.pitch, glm::degrees(to.pitch)));
  to.distance_m = given_or(move.distance, to.distance_m);
  carry_out(game, ReleaseCamera{});
  orbit_ = Easing<Orbit>{from, to.limited(game.landscape()), given_or(move.seconds, 0.0F)};
}

void Director::carry_out(Game& game, const HoldCamera& hold) {
  orbit_.reset();
  pose_ = Easing<CameraPose>{
      game.pose(),
      {point_of(hold.eye), point_of(hold.target), given_or(hold.fov, CameraPose{}.fov_degrees)},
      given_or(hold.seconds, 0.0F)};
}

void Director::carry_out(Game& game, const ReleaseCamera& /*release*/) {
  orbit_.reset();
  pose_.reset();
  game.fix_camera(std::nullopt);
}

void Director::carry_out(Game& game, const HoldLight& hold) {
  const float now = game.hour_of_the_light();
  const float then = hold.hour.value + (hold.hour.value < now ? kHoursPerDay : 0.0F);
  hour_ = Easing<float>{now, then, given_or(hold.seconds, 0.0F)};
}

void Director::carry_out(Game& game, const ReleaseLight& /*release*/) {
  hour_.reset();
  game.fix_light(std::nullopt);
}

void Director::carry_out(Game& game, const BeginScene& scene) {
  game.recorder().begin(printable(scene.name));
}

void Director::carry_out(Game& game, const EndScene& /*scene*/) {
  game.recorder().end_scene();
}

void Director::carry_out(Game& game, const ShowNotice& notice) {
  constexpr float kUsuallyShownS = 7;
  game.notify(printable(notice.text), given_or(notice.seconds, kUsuallyShownS));
}

void Director::carry_out(Game& game, const SetSpeed& speed) {
  game.pace().speed = speed.speed;
  game.pace().paused = false;
}

void Director::carry_out(Game& game, const PauseGame& /*pause*/) {
  game.pace().paused = true;
}

void Director::carry_out(Game& game, const QuitGame& /*quit*/) {
  game.quit();
}

}  // namespace inglewold
