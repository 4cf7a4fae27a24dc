#pragma once

#include "art/folk_clips.hpp"
#include "art/folk_stance.hpp"

/// Each clip as a stance, before blinks and the lag of ears and tail are added.
namespace inglewold::mime {

/// Out to the side and upright, which suits every tool and a mug.
inline constexpr Hand kHolding{
    .reach = {0.15F, -0.17F, 0.2F}, .aim = {kUprightAim, -0.2F, 0.06F}, .aimed = 1};
inline constexpr Hand kOnTheHip{.reach = {0.06F, -0.25F, 0.02F}, .wrist = {0, -0.6F, -0.7F}};
/// On the belly as it is made.
inline constexpr glm::vec3 kUnderTheLoad{0, 0.54F, 0.235F};

// In folk_gaits.cpp.
Stance walking(const Cue& cue, const Puppet& puppet);
Stance running(const Cue& cue, const Puppet& puppet);
Stance strolling(const Cue& cue, const Puppet& puppet);
Stance carrying(const Cue& cue, const Puppet& puppet);

// In folk_work.cpp.
/// Puts both hands on a hoe or a rod, whose butt has to pass beside the belly.
void grip_a_long_shaft(Stance& stance, const Build& build);
Stance chopping(float seconds);
Stance digging(float seconds, const Build& build);
Stance sowing(float seconds);
Stance reaping(float seconds);
Stance hammering(float seconds);
Stance sawing(float seconds);
Stance kneading(float seconds);
Stance picking_up(float seconds);

// In folk_hunt.cpp.
Stance fishing(float seconds, const Build& build);
Stance shooting(float seconds, const Build& build);
Stance watching(float seconds);
Stance thrusting(float seconds);
Stance boxing(float seconds);
Stance cowering(float seconds);
Stance dying(float seconds);

// In folk_rest.cpp.
/// Seated if the cue has a seat. It breathes and shifts its weight, and looks straight ahead.
Stance at_rest(const Cue& cue);
Stance idling(const Cue& cue);
Stance eating(const Cue& cue);
Stance drinking(const Cue& cue);
Stance dressing(float seconds);
Stance sleeping(float seconds);
Stance lounging(float seconds);
/// Adds a draught from the mug that began `since_s` ago.
void add_sip(Stance& stance, float since_s);
inline constexpr float kSipS = 2.4F;
/// Adds the turn to one side and the stoop of age.
void add_bearing(Stance& stance, const Cue& cue);

// In folk_company.cpp.
Stance by_the_fire(const Cue& cue);
Stance talking(const Cue& cue);
Stance listening(const Cue& cue);
Stance shaking_hands(const Cue& cue, const Puppet& puppet);

}  // namespace inglewold::mime
