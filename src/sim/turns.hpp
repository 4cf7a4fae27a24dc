#pragma once

#include "sim/state.hpp"

namespace inglewold {

/// Calls visit(village) for the villages whose turn it is: they take `spread` ticks in rotation, so
/// that no one tick bears them all. A turn outside those ticks is nobody's.
template <class Visit>
void for_each_village_in_turn(const State& state, Tick turn, Tick spread, Visit visit) {
  for (int village = turn; turn >= 0 && turn < spread && village < std::ssize(state.villages);
       village += spread) {
    visit(static_cast<VillageId>(village));
  }
}

}  // namespace inglewold
