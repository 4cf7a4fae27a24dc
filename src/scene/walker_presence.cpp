#include "scene/walker_presence.hpp"

#include "art/camp_props.hpp"
#include "art/your_hands.hpp"
#include "scene/diorama.hpp"
#include "scene/footing.hpp"
#include "scene/ground_shadows.hpp"
#include "scene/heaps.hpp"
#include "scene/puppets.hpp"
#include "scene/stances.hpp"

namespace inglewold {
namespace {

constexpr float kAvatarScale = 1.15F;

Clip clip_of_the_avatar(const Avatar& avatar, const HandTool& tool, float speed_m_per_s) {
  constexpr float kWalksAboveMPerS = 0.2F;
  constexpr float kRunsAboveMPerS = 3.5F;
  switch (avatar.deed) {
    case Deed::kHarvest:
    case Deed::kBuild:
      return tool.clip;
    case Deed::kSit:
      return Clip::kSit;
    case Deed::kStrike:
      return Clip::kFight;
    case Deed::kRecover:
      return Clip::kCower;
    case Deed::kNone:
      break;
    default:
      return Clip::kStoop;
  }
  if (avatar.load.amount > 0) {
    return Clip::kCarry;
  }
  if (speed_m_per_s > kRunsAboveMPerS) {
    return Clip::kRun;
  }
  return speed_m_per_s > kWalksAboveMPerS ? Clip::kWalk : Clip::kIdle;
}

}  // namespace

Presence::Presence(const ModelLibrary& library)
    : hands_(library, diorama_fox().cloth), torch_(library["torch"]), appearance_(diorama_fox()) {}

void Presence::follow(const WorldView& view, double moment) {
  constexpr float kTrailsByTicks = 4;
  constexpr float kJumpsBeyondM = 8;
  const Avatar& avatar = view.avatar;
  const double ticks = moment - std::exchange(moment_, moment);
  if (!body_ && !avatar.on_foot) {
    place_.reset();
    return;
  }
  const glm::vec2 told = glm::vec2(avatar.east_cm, avatar.south_cm) / 100.0F;
  const glm::vec2 goal = body_ ? place_of(body_->feet) : told;
  const glm::vec2 from = place_ && glm::distance(*place_, goal) < kJumpsBeyondM ? *place_ : goal;
  const glm::vec2 to = body_ ? goal : glm::mix(from, goal, share_settled(ticks, kTrailsByTicks));
  place_ = to;
  if (ticks > 0) {
    const float moved_m = glm::distance(from, to);
    speed_m_per_s_ = glm::mix(speed_m_per_s_, moved_m * kTicksPerSecond / static_cast<float>(ticks),
                              share_settled(ticks, kTrailsByTicks));
    strides_ =
        glm::fract(strides_ + moved_m / kAvatarScale / stride_m(speed_m_per_s_, appearance_.build));
  }
  const glm::vec2 way = avatar.deed == Deed::kSit ? -from_the_fire(avatar.seat) : to - from;
  heading_ = heading_along(way).value_or(heading_);
}

void Presence::describe_figure(const Setting& setting, const WorldView& view, Sight& sight,
                               Frame& frame) {
  constexpr float kTooNearToSeeM = 1;
  const Avatar& avatar = view.avatar;
  const glm::vec3 feet = floor_at(setting, view, place_.value_or(glm::vec2(0)));
  if (glm::distance(sight.eye(), feet + kUp * 1.4F) < kTooNearToSeeM ||
      !sight.sees(feet + kUp, 2 * kAvatarScale)) {
    return;
  }
  const HandTool tool = tool_of_the_avatar(setting, view);
  const Cue cue{.clip = clip_of_the_avatar(avatar, tool, speed_m_per_s_),
                .seconds = frame.seconds,
                .strides = strides_,
                .speed_m_per_s = speed_m_per_s_ / kAvatarScale,
                .seat_m = avatar.deed == Deed::kSit ? kSeatHeightM / kAvatarScale : 0,
                .holds_something = tool.model != nullptr};
  Puppet puppet{.appearance = appearance_,
                .pose = pose_for(cue, appearance_.build),
                .placing = {.position = feet, .heading = heading_, .scale = kAvatarScale},
                .held = tool.model};
  if (cue.clip == Clip::kCarry) {
    puppet.load = &setting.models[avatar.load.good];
    puppet.pieces_of_load =
        pieces_for(*puppet.load, view.content->goods[avatar.load.good], avatar.load.amount);
  }
  add_puppet(setting.stock, puppet, sight, frame);
  add_contact_shadow(setting.landscape, feet, kFolkShadowRadiusM * kAvatarScale, frame);
  if (avatar.has_torch(view.tick) && tool.model == nullptr) {
    const glm::vec3 hand = feet + turned({-0.38F, 0.62F, 0.1F}, heading_);
    sight.add(make_prop(torch_, 0, {.position = hand, .heading = heading_, .pitch = -kTurn / 4}));
    add_torch_flame(hand + kUp * kTorchHeadM, 1, frame);
  }
}

void Presence::describe(const Setting& setting, const WorldView& view, double moment, Sight& sight,
                        Frame& frame) {
  follow(view, moment);
  if (body_ && body_->is_seen_from_within) {
    hands_.describe(setting, view, moment, body_->footsteps, body_->readies_axe, sight, frame);
  } else if (place_) {
    describe_figure(setting, view, sight, frame);
  }
}

}  // namespace inglewold
