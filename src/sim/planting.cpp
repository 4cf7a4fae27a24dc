#include "sim/planting.hpp"

#include "sim/listing.hpp"
#include "sim/places.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

constexpr int kClearingTiles = 9;
constexpr int kEasyWalkTiles = 21;
constexpr int kFull = UINT8_MAX;
constexpr int kCertain = 1000 * kFull * kFull;

bool can_take_root(const Land& land, Tile tile) {
  const auto is_trodden = [&](Tile near) {
    return land.tiles[near].road || land.tiles[near].is_bridged();
  };
  return !land.tiles[tile].is_by_water() && !is_cliff(land, tile) &&
         !any_tile_in(TileRect::around(tile, 1).clipped(land.tiles.bounds()), is_trodden) &&
         !is_in_a_line_of_sight(land, tile) &&
         squared_distance(tile, land.camp()) > kClearingTiles * kClearingTiles;
}

/// Out of kCertain. `steep` runs from 0 to kFull, as the ground's own shares do.
int chance_of(const Habitat& habitat, const LandTile& ground, int steep) {
  const auto weighed = [](int share, int if_none, int if_full) {
    return (kFull - share) * if_none + share * if_full;
  };
  const int in_broadleaves = weighed(ground.damp, habitat.woods, habitat.damp_woods);
  const int in_woods = weighed(std::max(ground.conifers, ground.stony), in_broadleaves,
                               kFull * habitat.wooded_slopes) /
                       kFull;
  return weighed(ground.woodland, weighed(steep, habitat.meadow, habitat.crags), in_woods) +
         4 * ground.woodland * (kFull - ground.woodland) * habitat.edge;
}

std::optional<ResourceKindId> what_grows(const Land& land, const Content& content, Tile tile,
                                         Random dice) {
  constexpr int kLevelCm = 20;
  constexpr int kSteepCm = 70;
  const int drop_cm = std::clamp(steepest_drop_cm(land, tile), kLevelCm, kSteepCm);
  const int steep =
      std::max<int>(land.tiles[tile].stony, kFull * (drop_cm - kLevelCm) / (kSteepCm - kLevelCm));
  int roll = dice.below(kCertain);
  for (const ResourceKindId kind : content.resources.ids()) {
    roll -= chance_of(content.resources[kind].grows, land.tiles[tile], steep);
    if (roll < 0) {
      return kind;
    }
  }
  return std::nullopt;
}

template <class IsTaken>
bool stands_alone(const Land& land, Tile tile, IsTaken is_taken) {
  return !any_tile_in(TileRect::around(tile, 1).clipped(land.tiles.bounds()), is_taken);
}

}  // namespace

Pool<Resource> plant_land(const Land& land, const Content& content, std::uint64_t seed) {
  const Random dice = Random::stream(seed, "planting");
  Pool<Resource> resources;
  Grid<std::uint8_t> taken(land.tiles.size());
  for (const Tile tile : land.tiles.bounds()) {
    const auto kind = what_grows(land, content, tile, dice.at(tile.x, tile.y));
    if (kind && can_take_root(land, tile) &&
        stands_alone(land, tile, [&](Tile near) { return taken[near] != 0; })) {
      resources.add({*kind, tile});
      taken[tile] = 1;
    }
  }
  return resources;
}

void plant_near_camp(World& world, std::uint64_t seed) {
  constexpr int kTries = 4000;
  Random dice = Random::stream(seed, "planting near the camp");
  const Tile camp = world.land.camp();
  // With open ground all round it, a new one cannot close a pass.
  const auto is_closed = [&](Tile tile) { return !world.router.connected(camp, tile); };
  for (const ResourceKindId kind : world.content->resources.ids()) {
    int wanted = world.content->resources[kind].near_camp;
    world.index.resources[kind.index].for_each_in(
        TileRect::around(camp, kEasyWalkTiles), [&](ResourceId id) {
          wanted -= standing_place_beside(world, world.resources[id].tile, camp) ? 1 : 0;
        });
    for (int attempt = 0; attempt < kTries && wanted > 0; ++attempt) {
      const int east = dice.between(-kEasyWalkTiles, kEasyWalkTiles);
      const Tile tile = camp + Tile{east, dice.between(-kEasyWalkTiles, kEasyWalkTiles)};
      if (!is_closed(tile) && can_take_root(world.land, tile) &&
          stands_alone(world.land, tile, is_closed)) {
        add_entity(world, Resource{kind, tile});
        refresh_ground(world, TileRect::around(tile, 0));
        --wanted;
      }
    }
  }
}

}  // namespace inglewold
