#include "script/lookout.hpp"

namespace inglewold {

Lookout::Lookout(const World& world) {
  for (const Village& village : world.villages) {
    chronicled_.push_back(village.chronicled);
  }
  list_sites(world);
}

void Lookout::list_sites(const World& world) {
  sites_.clear();
  for (const VillageIndex& village : world.index.villages) {
    for (const auto& entry : village.works) {
      if (world.buildings[entry.id].stage == Stage::kSite) {
        sites_.push_back(entry.id);
      }
    }
  }
}

void Lookout::look(const World& world) {
  news_.clear();
  for (VillageId id = 0; const Village& village : world.villages) {
    const std::span lines(village.chronicle);
    const auto unread = static_cast<std::size_t>(
        village.chronicled - std::exchange(chronicled_[id], village.chronicled));
    for (const Happening& line : lines.last(std::min(unread, lines.size()))) {
      news_.push_back({id, line});
    }
    ++id;
  }
  built_.clear();
  std::ranges::copy_if(sites_, std::back_inserter(built_), [&](BuildingId site) {
    return world.buildings.contains(site) && world.buildings[site].stage != Stage::kSite;
  });
  list_sites(world);
}

}  // namespace inglewold
