#include "art/folk_clips.hpp"

#include "art/folk_acts.hpp"

namespace inglewold {
namespace mime {
namespace {

constexpr float kLagS = 0.1F;

Stance with_bearing(Stance stance, const Cue& cue) {
  add_bearing(stance, cue);
  return stance;
}

Stance stance_for(const Cue& cue, const Puppet& puppet) {
  using enum Clip;
  switch (cue.clip) {
    case kIdle:
      break;
    case kWalk:
      return with_bearing(walking(cue, puppet), cue);
    case kRun:
      return with_bearing(running(cue, puppet), cue);
    case kStroll:
      return with_bearing(strolling(cue, puppet), cue);
    case kCarry:
      return carrying(cue, puppet);
    case kChop:
      return chopping(cue.seconds);
    case kDig:
      return digging(cue.seconds, puppet.build());
    case kSow:
      return sowing(cue.seconds);
    case kReap:
      return reaping(cue.seconds);
    case kHammer:
      return hammering(cue.seconds);
    case kSaw:
      return sawing(cue.seconds);
    case kKnead:
      return kneading(cue.seconds);
    case kFish:
      return fishing(cue.seconds, puppet.build());
    case kShoot:
      return shooting(cue.seconds, puppet.build());
    case kWatch:
      return watching(cue.seconds);
    case kStoop:
      return picking_up(cue.seconds);
    case kEat:
      return with_bearing(eating(cue), cue);
    case kDrink:
      return with_bearing(drinking(cue), cue);
    case kDress:
      return dressing(cue.seconds);
    case kSleep:
      return sleeping(cue.seconds);
    case kFight:
      return cue.holds_something ? thrusting(cue.seconds) : boxing(cue.seconds);
    case kCower:
      return cowering(cue.seconds);
    case kDie:
      return dying(cue.seconds);
    case kSit:
      return with_bearing(by_the_fire(cue), cue);
    case kLounge:
      return lounging(cue.seconds);
    case kTalk:
      return with_bearing(talking(cue), cue);
    case kListen:
      return with_bearing(listening(cue), cue);
    case kShakeHands:
      return shaking_hands(cue, puppet);
  }
  return with_bearing(idling(cue), cue);
}

/// Ears and tail are left behind by what the body has just done.
void add_lag(Stance& stance, const Stance& earlier) {
  const auto limited = [](const glm::vec2& swing) {
    return swing / (1 + 1.5F * glm::length(swing));
  };
  const glm::vec3 moved = stance.moved - earlier.moved;
  const Angles body = stance.hips + stance.spine - earlier.hips - earlier.spine;
  const float nod = stance.gaze.x - earlier.gaze.x;
  stance.ears += limited({1.5F * nod + body.x + 3 * (moved.y + moved.z), 4 * moved.y});
  stance.tail += limited({-4 * moved.y, -1.2F * (stance.hips.y - earlier.hips.y)});
}

void add_blinks(Stance& stance, float seconds) {
  stance.eyes_shut = std::max(stance.eyes_shut, occasionally(seconds, 3.3F, 0.2F, 0.08F));
}

void add_flicks_of_the_ears(FolkPose& pose, float seconds) {
  constexpr float kFlickS = 0.5F;
  const auto flick = [&](float period_s) {
    return 0.45F * ringing(since_occasion(seconds, period_s, kFlickS), kFlickS, 2);
  };
  pose[Bone::kLeftEar] *= turn_of({0, 0, -flick(8.3F)});
  pose[Bone::kRightEar] *= turn_of({0, 0, flick(10.9F)});
}

}  // namespace
}  // namespace mime

FolkPose pose_for(const Cue& cue, const Build& build) {
  const mime::Puppet puppet(build);
  Cue before = cue;
  before.seconds -= mime::kLagS;
  before.strides -= mime::kLagS * cue.speed_m_per_s / stride_m(cue.speed_m_per_s, build);
  const mime::Stance earlier = mime::stance_for(before, puppet);
  mime::Stance stance = mime::stance_for(cue, puppet);
  const glm::vec2 tail = stance.tail;
  const bool alive = cue.clip != Clip::kDie;
  mime::add_lag(stance, earlier);
  if (alive) {
    mime::add_blinks(stance, cue.seconds);
  }
  FolkPose pose = puppet.pose(stance);
  // The tip stays nearer to where the tail was, and curls on round a tail that is held aside.
  const glm::vec2 tip = 1.5F * (earlier.tail - tail) + 0.8F * (stance.tail - tail);
  pose[Bone::kTailTip] =
      mime::turn_of({tip.x - stance.tail_curl, tip.y + 0.4F * earlier.tail.y, 0});
  if (alive) {
    mime::add_flicks_of_the_ears(pose, cue.seconds);
  }
  return pose;
}

glm::mat4 frame_of_the_tool(const BonePalette& palette) {
  // No build stretches a hand.
  return palette[static_cast<int>(Bone::kRightHand)];
}

glm::mat4 frame_of_the_load(const BonePalette& palette) {
  const glm::mat4& belly = palette[static_cast<int>(Bone::kBelly)];
  return {glm::normalize(belly[0]), glm::normalize(belly[1]), glm::normalize(belly[2]),
          belly * glm::vec4(mime::kUnderTheLoad, 1)};
}

}  // namespace inglewold
