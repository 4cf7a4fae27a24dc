#pragma once

#include <string_view>

#include "art/folk_rig.hpp"

namespace inglewold {

enum class Clip : std::uint8_t {
  kIdle,
  kWalk,
  kRun,
  kStroll,
  kCarry,
  kChop,
  kDig,
  kSow,
  kReap,
  kHammer,
  kSaw,
  kKnead,
  kFish,
  kShoot,
  kWatch,
  kStoop,
  kEat,
  kDrink,
  kDress,
  kSleep,
  kFight,
  kCower,
  kDie,
  kSit,
  kLounge,
  kTalk,
  kListen,
  kShakeHands
};
inline constexpr auto kClipNames = std::to_array<std::string_view>(
    {"idle",  "walk",  "run",    "stroll", "carry", "chop",   "dig",
     "sow",   "reap",  "hammer", "saw",    "knead", "fish",   "shoot",
     "watch", "stoop", "eat",    "drink",  "dress", "sleep",  "fight",
     "cower", "die",   "sit",    "lounge", "talk",  "listen", "shake hands"});

/// All that a pose depends on. Lengths are the figure's own, before it is scaled to its stature.
struct Cue {
  Clip clip = Clip::kIdle;
  float seconds = 0;  ///< Somebody's own clock. For kDie and kShakeHands, since that began.
  /// For kWalk, kRun, kStroll and kCarry: how many strides of two steps have been made, and the
  /// speed, which for kCarry may be 0.
  float strides = 0;
  float speed_m_per_s = 0;
  /// Above 0, they sit this high for kSit, kTalk, kListen, kDrink and kShakeHands.
  float seat_m = 0;
  bool holds_something = false;         ///< In the right hand: a tool on the way to work, or a mug.
  float looks_aside = 0;                ///< Radians to their left, which the head and chest share.
  glm::vec3 hands_meet{0, 0.7F, 0.4F};  ///< For kShakeHands.
  float stoop = 0;                      ///< From 0 to 1, with age.
  float looks_up = 0;                   ///< Radians, to the face of whoever they talk with.
  /// For kTalk and kListen: since a laugh or a toast began that both share. Else negative.
  float laughing_s = -1;
  float toasting_s = -1;
  float lowered = 0;  ///< For kCarry: from 0 to 1 as the load is set down.
};

/// The ground that one stride covers. With it, a planted foot stays where it is.
float stride_m(float speed_m_per_s, const Build& build);

FolkPose pose_for(const Cue& cue, const Build& build);

/// Takes a tool, which is made in the right hand of a villager at rest, to where it is held.
glm::mat4 frame_of_the_tool(const BonePalette& palette);

/// For kCarry. Its origin is under the middle of the load's back edge, with +Z away from the body.
glm::mat4 frame_of_the_load(const BonePalette& palette);

}  // namespace inglewold
