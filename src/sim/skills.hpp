#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

TradeId trade_of(const Content& content, WorkKind work);

/// The trade that someone's present task exercises, if any.
std::optional<TradeId> trade_at_hand(const World& world, const Person& person);

/// From 0 to 100, which is mastery.
int skill_of(const World& world, const Person& person, TradeId trade);

/// How fast someone does their present task, by skill, contentment and tool. The usual is 100.
int pace_of(const World& world, const Person& person);

void practise(World& world, Person& person, TradeId trade, Tick worked);

}  // namespace inglewold
