#pragma once

#include "sim/world.hpp"

namespace inglewold {

// The commands of the player on foot. Each is given only once its check finds no reason.

Reason check_order(const World& world, const GoOnFoot& order);
Reason check_order(const World& world, const WalkTo& order);
Reason check_order(const World& world, const DoDeed& order);
Reason check_order(const World& world, const TakeGoods& order);
Reason check_order(const World& world, const TalkTo& order);

void give_order(World& world, const GoOnFoot& order);
void give_order(World& world, const WalkTo& order);
void give_order(World& world, const DoDeed& order);
void give_order(World& world, const TakeGoods& order);
void give_order(World& world, const TalkTo& order);

/// When its time is up: makes the deed take effect, unless what it was done to has gone.
void finish_deed(World& world);

/// True if it is one too many, and they are carried home.
bool bite_avatar(World& world, const Ferocity& ferocity);

}  // namespace inglewold
