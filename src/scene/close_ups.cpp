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
    return std::tuple(one.clip, one.seat_m > 0, one.holds_something);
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

Puppet Fallen::at(double moment) const {
  constexpr float kSinksM = 0.7F;
  const auto seconds = static_cast<float>((moment - fell_at) / kTicksPerSecond);
  Puppet puppet{.appearance = last.puppet.appearance,
                .pose = last.puppet.pose,
                .placing = last.puppet.placing,
                .has_blanket = last.puppet.has_blanket};
  // Whoever dies in their sleep stays as they lie.
  if (!puppet.has_blanket) {
    puppet.pose = faded_pose(puppet.pose, pose_for({Clip::kDie, seconds}, puppet.appearance.build),
                             moment - fell_at);
  }
  puppet.placing.flash = 0;
  puppet.placing.position.y -= kSinksM * glm::smoothstep(0.7F * kLiesForS, kLiesForS, seconds);
  return puppet;
}

}  // namespace inglewold
