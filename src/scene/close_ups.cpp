#include "scene/close_ups.hpp"

namespace inglewold {
namespace {

FolkPose faded_pose(const FolkPose& from, const FolkPose& to, double ticks_since) {
  constexpr float kFadeTicks = 3;
  const auto ticks = static_cast<float>(std::abs(ticks_since));
  return ticks >= kFadeTicks ? to : from.towards(to, glm::smoothstep(0.0F, kFadeTicks, ticks));
}

}  // namespace

void CloseUp::act(Puppet now, const Cue& cue, double moment) {
  const auto kind_of = [](const Cue& one) {
    return std::tuple(one.clip, one.seat_m > 0, one.holds_something, one.lowered > 0);
  };
  if (!last_cue) {
    changed_at = -kTicksPerDay;
  } else if (kind_of(*last_cue) != kind_of(cue)) {
    faded_from = puppet.pose;
    changed_at = moment;
  }
  last_cue = cue;
  now.pose = faded_pose(faded_from, pose_for(cue, now.appearance.build), moment - changed_at);
  puppet = now;
}

Stance steered(const CloseUp* close_up, const Stance& usual, const Path& route, double moment) {
  return close_up != nullptr && is_on_the_move(route)
             ? close_up->path.stance_at(route, moment).value_or(usual)
             : usual;
}

}  // namespace inglewold
