#include "sim/town_planning.hpp"

#include "sim/places.hpp"
#include "sim/siting.hpp"

namespace inglewold {
namespace {

constexpr int kFurthestTiles = 56;
constexpr int kTilesPerBuilding = 9;
constexpr int kFieldsFurtherOutTiles = 9;
constexpr int kPlacesConsidered = 32;
constexpr std::size_t kUsualMostAlike = 128;

class Planner {
 public:
  Planner(const World& world, VillageId village, BuildingKindId kind)
      : world_(world),
        village_(village),
        kind_(kind),
        rules_(world.content->buildings[kind]),
        centre_(world.villages[village].centre),
        dice_(world.dice.weather.at(-1 - kind.index, world.tick)) {
    for_each_building_of(world, village, [this](BuildingId id) {
      ++buildings_;
      if (world_.buildings[id].kind == kind_) {
        alike_.push_back(world_.door_of(id));
      }
    });
  }

  std::optional<PlaceBuilding> choose() {
    if (rules_.beside.water || rules_.beside.resource) {
      return beside_what_it_works();
    }
    const bool harvests = rules_.is_workplace() && rules_.employs.method == Method::kHarvest;
    const bool serves_homes = rules_.is_fire() || rules_.stores > 0;
    Tile near = harvests ? richest_ground() : on_the_edge();
    if (serves_homes) {
      near = worst_served_home();
    }
    return find_site(world_, {kind_, near});
  }

 private:
  [[nodiscard]] int built_radius() const {
    int radius = 4;
    while (radius * radius < buildings_ * kTilesPerBuilding) {
      ++radius;
    }
    return radius;
  }

  /// Homes stay inside the edge, and land that is worked goes beyond it.
  Tile on_the_edge() {
    const int radius =
        rules_.is_solid() ? built_radius() * 2 / 3 : built_radius() + kFieldsFurtherOutTiles;
    const Tile far = any_tile_near(centre_, kFurthestTiles * 10, dice_);
    return along_line(centre_, far, std::min(radius, kFurthestTiles));
  }

  [[nodiscard]] int steps_to_nearest_alike(Tile tile) const {
    int steps = kMaxMapTiles;
    for (const Tile door : alike_) {
      steps = std::min(steps, steps_between(tile, door));
    }
    return steps;
  }

  [[nodiscard]] Tile worst_served_home() const {
    const BuildingId home = world_.holdings(village_).homes.cheapest(
        [&](const auto& entry) { return -steps_to_nearest_alike(entry.tile); }, kAnything);
    return home && !alike_.empty() ? world_.door_of(home) : centre_;
  }

  /// Where most of what it harvests stands that no other of its kind reaches, less the walk there.
  Tile richest_ground() {
    const int range = rules_.employs.range_tiles;
    Tile best = centre_;
    int best_worth = INT32_MIN;
    for (int considered = 0; considered < kPlacesConsidered; ++considered) {
      const Tile tile =
          any_tile_near(centre_, std::min(built_radius() + range, kFurthestTiles), dice_);
      int worth = -steps_between(tile, centre_) * 3;
      for (const ResourceKindId kind : world_.content->resources.ids()) {
        if (world_.content->resources[kind].harvest.yield.good ==
            rules_.employs.recipes[0].output.good) {
          world_.index.resources[kind.index].for_each_in(
              TileRect::around(tile, range * 3 / 4), [&](ResourceId id) {
                worth += steps_to_nearest_alike(world_.resources[id].tile) > range ? 2 : 0;
              });
        }
      }
      if (worth > best_worth && world_.router.connected(foothold_of(world_, village_), tile)) {
        best = tile;
        best_worth = worth;
      }
    }
    return best;
  }

  /// Tries the nearest few, well apart, since the ground beside one may be full.
  [[nodiscard]] std::optional<PlaceBuilding> beside_what_it_works() const {
    constexpr int kTries = 8;
    constexpr int kRangeTiles = 7;
    SmallVector<Tile, kTries> tried;
    const auto is_it = [&](Tile tile) {
      const Resource* resource = world_.resources.find(world_.resource_at(tile));
      const bool fits = rules_.beside.water
                            ? world_.land.tiles[tile].is_wet()
                            : resource != nullptr && resource->kind == rules_.beside.resource;
      return fits && !is_crowded_by_its_kind(world_, kind_, tile) &&
             std::ranges::none_of(tried,
                                  [&](Tile old) { return steps_between(old, tile) < kRangeTiles; });
    };
    while (std::ssize(tried) < kTries) {
      const std::optional<Tile> near = first_tile_round(world_, centre_, kFurthestTiles, is_it);
      if (!near) {
        break;
      }
      if (auto site = find_site(world_, {kind_, *near, kRangeTiles})) {
        return site;
      }
      tried.push_back(*near);
    }
    return std::nullopt;
  }

  const World& world_;
  VillageId village_;
  BuildingKindId kind_;
  const BuildingKind& rules_;
  Tile centre_;
  Random dice_;  ///< A function of the time, since thinking must not change the world.
  int buildings_ = 0;
  SmallVector<Tile, kUsualMostAlike> alike_;  ///< The doors of those of its kind.
};

}  // namespace

std::optional<PlaceBuilding> choose_site(const World& world, VillageId village,
                                         BuildingKindId kind) {
  const std::optional<PlaceBuilding> site = Planner(world, village, kind).choose();
  return site && !check_site(world, *site) ? site : std::nullopt;
}

}  // namespace inglewold
