#include "sim/planting.hpp"

#include "sim/listing.hpp"
#include "sim/places.hpp"
#include "terrain/noise.hpp"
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

/// Says what grows on each tile, as if nothing stood beside it.
class Seedbed {
 public:
  Seedbed(const Land& land, const Content& content, std::uint64_t seed)
      : land_(land), kinds_(content.resources), stands_(seed, "stands") {}

  [[nodiscard]] std::optional<ResourceKindId> what_grows(Tile tile, Random& dice) const {
    constexpr int kLevelCm = 20;
    constexpr int kSteepCm = 70;
    const LandTile& ground = land_.tiles[tile];
    const int drop_cm = std::clamp(steepest_drop_cm(land_, tile), kLevelCm, kSteepCm);
    const int steep =
        std::max<int>(ground.stony, kFull * (drop_cm - kLevelCm) / (kSteepCm - kLevelCm));
    int roll = dice.below(kCertain);
    for (const ResourceKindId kind : kinds_.ids()) {
      roll -= chance_of(kinds_[kind].grows, ground, steep);
      if (roll < 0) {
        return kinds_[kind].is_tree() ? which_tree(tile, steep, dice).value_or(kind) : kind;
      }
    }
    return std::nullopt;
  }

 private:
  /// Each kind has its stands and its haunt, which change the mix of trees but not their number.
  [[nodiscard]] int favour_for(ResourceKindId kind, Tile tile) const {
    constexpr double kStandTiles = 17;
    constexpr int kHauntTiles = 23;
    const double stand = stands_.at(tile.x / kStandTiles + 31.3 * kind.index, tile.y / kStandTiles);
    const std::optional<LandmarkName> haunt = kinds_[kind].gathers_at;
    const std::optional<Tile> place = haunt ? land_.find(*haunt) : std::nullopt;
    const bool is_at_home = place && squared_distance(tile, *place) < kHauntTiles * kHauntTiles;
    return (is_at_home ? 40 : 1) + static_cast<int>(12 * smooth_step(0.0, 0.45, stand));
  }

  [[nodiscard]] std::optional<ResourceKindId> which_tree(Tile tile, int steep, Random& dice) const {
    std::optional<ResourceKindId> chosen;
    int total = 0;
    for (const ResourceKindId kind : kinds_.ids()) {
      if (kinds_[kind].is_tree()) {
        const int weight = chance_of(kinds_[kind].grows, land_.tiles[tile], steep) /
                           (kFull * kFull / 4) * favour_for(kind, tile);
        total += weight;
        chosen = weight > 0 && dice.below(total) < weight ? kind : chosen;
      }
    }
    return chosen;
  }

  const Land& land_;
  const Catalogue<ResourceKind>& kinds_;
  Noise stands_;
};

template <class IsTaken>
bool stands_alone(const Land& land, Tile tile, IsTaken is_taken) {
  return !any_tile_in(TileRect::around(tile, 1).clipped(land.tiles.bounds()), is_taken);
}

}  // namespace

Pool<Resource> plant_land(const Land& land, const Content& content, std::uint64_t seed) {
  constexpr int kOneGapIn = 3;
  const Seedbed seedbed(land, content, seed);
  Pool<Resource> resources;
  Grid<std::uint8_t> taken(land.tiles.size());
  const auto try_to_plant = [&](Tile tile, Random dice, bool as_a_sapling) {
    if (!stands_alone(land, tile, [&](Tile near) { return taken[near] != 0; })) {
      return;
    }
    const auto kind = seedbed.what_grows(tile, dice);
    const Tick matures = kind ? content.resources[*kind].matures : 0;
    if (kind && (matures > 0 || !as_a_sapling) && can_take_root(land, tile)) {
      resources.add({.kind = *kind,
                     .tile = tile,
                     .ripe_at = as_a_sapling ? matures - dice.below(matures / 3 + 1) : 0});
      taken[tile] = 1;
    }
  };
  const Random first = Random::stream(seed, "planting");
  for (const Tile tile : land.tiles.bounds()) {
    try_to_plant(tile, first.at(tile.x, tile.y), false);
  }
  const Random second = Random::stream(seed, "saplings");
  for (const Tile tile : land.tiles.bounds()) {
    if (Random dice = second.at(tile.x, tile.y); dice.below(kOneGapIn) == 0) {
      try_to_plant(tile, dice, true);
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
      const Tile tile = any_tile_near(camp, kEasyWalkTiles, dice);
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
