#pragma once

#include <optional>

#include "sim/commands.hpp"

namespace inglewold {

/// Calls visit(id) for a village's sites, and for its standing buildings that have a use.
template <class Visit>
void for_each_building_of(const World& world, VillageId village, Visit visit) {
  const VillageIndex& holdings = world.holdings(village);
  for (const Roster<Building>* roster : {&holdings.works, &holdings.fires, &holdings.stores,
                                         &holdings.homes, &holdings.workplaces}) {
    for (const auto& entry : *roster) {
      if (world.buildings[entry.id].stage != Stage::kCondemned) {
        visit(entry.id);
      }
    }
  }
}

/// Where the steward would put one more of a kind: by what it works, or where homes lack one, or
/// else at the edge of what is built.
std::optional<PlaceBuilding> choose_site(const World& world, VillageId village,
                                         BuildingKindId kind);

}  // namespace inglewold
