#include "scene/bearing.hpp"

namespace inglewold {

glm::vec2 place_on_path(const Path& path, double moment) {
  const auto point = [&](std::size_t i) { return centre_of(path[i].tile); };
  if (!is_on_the_move(path)) {
    return point(1);
  }
  const auto share = static_cast<float>(std::clamp(
      (moment - path[1].reached_at) / (path[2].reached_at - path[1].reached_at), 0.0, 1.0));
  // A quadratic B-spline round the nearer waypoint, unless the route begins or ends there.
  const std::size_t corner = share < 0.5F ? 1 : 2;
  if (path[corner - 1].tile == path[corner].tile || path[corner].tile == path[corner + 1].tile) {
    return glm::mix(point(1), point(2), share);
  }
  const float round = share < 0.5F ? share + 0.5F : share - 0.5F;
  const glm::vec2 entering = glm::mix(point(corner - 1), point(corner), (1 + round) / 2);
  return glm::mix(entering, glm::mix(point(corner), point(corner + 1), round / 2), round);
}

std::optional<float> heading_along(glm::vec2 way) {
  return way == glm::vec2(0) ? std::nullopt : std::optional(std::atan2(way.x, way.y));
}

std::optional<float> heading_on_path(const Path& path, double moment) {
  return heading_along(place_on_path(path, moment + 0.5) - place_on_path(path, moment - 0.5));
}

Bearing Bearing::settled(const Stance& stance, const Path& path, double moment) {
  const float any_way = dice_of(path[1].tile).uniform(0.0F, kTurn);
  const float arrived =
      heading_along(centre_of(path[1].tile) - centre_of(path[0].tile)).value_or(any_way);
  const float m_per_tick =
      glm::distance(place_on_path(path, moment + 1), place_on_path(path, moment));
  return {.moment = moment,
          .heading = stance.heading.value_or(arrived),
          .aside = stance.aside,
          .place = place_on_path(path, moment) + stance.aside,
          .looks_aside = stance.looks_aside,
          .speed_m_per_s = m_per_tick * kTicksPerSecond};
}

float Bearing::follow(const Stance& stance, const Path& path, double now) {
  constexpr float kTurningTicks = 1.6F;
  constexpr float kStepMPerTick = 0.16F;
  constexpr float kEasingTicks = 1;
  constexpr float kFastestMPerS = 8;
  constexpr float kShuffleM = 0.3F;
  const auto ticks = static_cast<float>(std::max(0.0, now - std::exchange(moment, now)));
  const glm::vec2 way = stance.aside - aside;
  const float left_m = glm::length(way);
  const float step_m = kStepMPerTick * ticks;
  aside = left_m <= step_m ? stance.aside : aside + way * (step_m / left_m);
  const glm::vec2 reached = place_on_path(path, now) + aside;
  const float moved_m = glm::distance(std::exchange(place, reached), reached);
  if (ticks > 0) {
    walked_m += moved_m;
    speed_m_per_s =
        glm::mix(speed_m_per_s, std::min(kFastestMPerS, moved_m / ticks * kTicksPerSecond),
                 share_settled(ticks, kEasingTicks));
  }
  looks_aside = glm::mix(looks_aside, stance.looks_aside, share_settled(ticks, 2 * kTurningTicks));
  stepping = !is_on_the_move(path) && left_m - step_m > kShuffleM;
  const float goal = (stepping ? heading_along(way) : stance.heading).value_or(heading);
  heading += share_settled(ticks, kTurningTicks) * std::remainder(goal - heading, kTurn);
  return ticks;
}

void HitFlash::follow(int harm, double moment, double last_followed) {
  const bool was_watched = moment >= last_followed && moment - last_followed < 10 * kTicksPerSecond;
  if (std::exchange(harm_, harm) < harm && was_watched) {
    hit_at_ = moment;
  }
}

float HitFlash::at(double moment) const {
  constexpr double kLastsTicks = 4;
  return moment < hit_at_ ? 0
                          : static_cast<float>(std::max(0.0, 1 - (moment - hit_at_) / kLastsTicks));
}

}  // namespace inglewold
