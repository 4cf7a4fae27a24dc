#pragma once

#include "sim/commands.hpp"

namespace inglewold {

/// What the player on foot could do next, with all that it takes to name it.
struct Prospect {
  std::optional<Command> command;
  Reason hindrance;  ///< Why it would be refused, where that is worth telling.
  Deed deed = Deed::kNone;
  std::optional<ResourceKindId> resource;
  std::optional<BuildingKindId> building;
  bool is_condemned = false;
  std::optional<CreatureKindId> creature;
  std::optional<PersonName> person;
  Goods goods;
};

/// The best of what is in reach of a player who faces a way, given as a step east and south of any
/// length up to a thousand. It looks only at the few tiles round them, and changes nothing.
Prospect probe_reach(const World& world, Tile facing);

}  // namespace inglewold
