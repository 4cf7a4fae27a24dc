#pragma once

#include <gmock/gmock.h>

#include "core/folders.hpp"
#include "sim/audit.hpp"
#include "sim/construction.hpp"
#include "sim/founding.hpp"
#include "sim/listing.hpp"
#include "sim/piles.hpp"
#include "sim/simulation.hpp"
#include "sim/work.hpp"
#include "terrain/valley.hpp"

namespace inglewold {

inline std::shared_ptr<const Content> game_content() {
  static const auto kContent = std::make_shared<const Content>(load_content(data_folder()));
  return kContent;
}

template <class Kind>
KindId<Kind> named(const Catalogue<Kind>& kinds, std::string_view name) {
  const auto found = std::ranges::find(kinds.names(), name);
  INGLEWOLD_ASSERT(found != kinds.names().end());
  return kinds.ids()[found - kinds.names().begin()];
}

inline GoodId good(std::string_view name) {
  return named(game_content()->goods, name);
}

inline BuildingKindId building_kind(std::string_view name) {
  return named(game_content()->buildings, name);
}

inline JobId job(std::string_view name) {
  return named(game_content()->jobs, name);
}

/// The game's own camp, on a small valley.
inline World new_camp(std::uint64_t seed, int tiles = 96) {
  const Scenario scenario = load_scenario(data_folder() / "scenarios/camp.toml", *game_content());
  return found_world(game_content(), scenario, generate_valley(seed, tiles), seed);
}

inline constexpr Tile kMiddle{32, 32};

inline Land flat_land() {
  return {.tiles = ChunkedGrid<LandTile>({64, 64}), .landmarks = {{LandmarkName::kCamp, kMiddle}}};
}

/// Some settlers in the middle of a bare field, for a test to set up what it needs.
class Field {
 public:
  explicit Field(int settlers, Land land = flat_land())
      : world(bare_world(settlers, std::move(land))) {}

  BuildingId site(std::string_view kind, Tile corner) {
    EXPECT_EQ(apply_command(world, PlaceBuilding{building_kind(kind), corner}), Reason{});
    return world.building_at(corner);
  }

  BuildingId finished(std::string_view kind, Tile corner) {
    const BuildingId id = site(kind, corner);
    for (const Goods& cost : world.kind_of(world.buildings[id]).cost) {
      give(id, cost);
    }
    finish_building(world, id);
    return id;
  }

  void give(BuildingId building, Goods goods) {
    world.ledger.brought[goods.good.index] += goods.amount;
    give_goods(world, building, goods);
  }

  void drop(Tile tile, Goods goods) {
    world.ledger.brought[goods.good.index] += goods.amount;
    drop_goods(world, tile, goods);
    offer_work(world, tile);
  }

  ResourceId plant(std::string_view kind, Tile tile) {
    const ResourceId id = add_entity(world, Resource{named(world.content->resources, kind), tile});
    refresh_ground(world, TileRect::around(tile, 0));
    return id;
  }

  Reason order(const Command& command) { return apply_command(world, command); }
  [[nodiscard]] PersonId settler(std::uint32_t number = 0) const {
    return world.people.id_at(number);
  }
  Person& person(std::uint32_t number = 0) { return world.people[settler(number)]; }
  [[nodiscard]] int stock(std::string_view name) const {
    return world.index.stock[good(name).index];
  }

  void run(Tick ticks) {
    for (; ticks > 0; --ticks) {
      advance(world, planner, counts);
    }
  }

  /// False if it has not happened within a day.
  template <class Condition>
  bool run_until(Condition holds) {
    for (Tick waited = 0; waited < kTicksPerDay && !holds(); ++waited) {
      run(1);
    }
    return holds();
  }

  void run_to(int hour) { run(ticks_until(world.tick, hour * kTicksPerHour)); }
  void expect_sound() const { EXPECT_THAT(audit(world), testing::IsEmpty()); }

  World world;
  RoutePlanner planner;
  TickCounts counts;

 private:
  static World bare_world(int settlers, Land land) {
    State state = found_world(game_content(), {.settlers = settlers}, std::move(land), 1);
    state.resources = {};
    return {game_content(), std::move(state)};
  }
};

}  // namespace inglewold
