#pragma once

#include <string>

#include "sim/world.hpp"

namespace inglewold {

/// What a game knows of itself when its world is a neighbour that is being visited.
struct Stay {
  std::string place;
  std::string about;
};

Stay stay_at(const World& home, SettlementId id);

}  // namespace inglewold
