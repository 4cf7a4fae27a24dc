#pragma once

#include <gmock/gmock.h>

#include "sim/audit.hpp"
#include "sim/construction.hpp"
#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/simulation.hpp"
#include "support/worlds.hpp"

namespace inglewold {

template <class Kind>
KindId<Kind> named(const Catalogue<Kind>& kinds, std::string_view name) {
  const auto found = std::ranges::find(kinds.names(), name);
  INGLEWOLD_ASSERT(found != kinds.names().end());
  return kinds.ids()[found - kinds.names().begin()];
}

inline GoodId good(std::string_view name) {
  return named(game_content()->goods, name);
}

/// All but those that only trade brings.
inline std::vector<std::string> home_made_goods() {
  const std::span<const std::string> all = game_content()->goods.names();
  std::vector<std::string> names(all.begin(), all.end());
  std::erase_if(names, [](const std::string& name) { return name == "cheese" || name == "cider"; });
  return names;
}

inline BuildingKindId building_kind(std::string_view name) {
  return named(game_content()->buildings, name);
}

inline CreatureKindId creature_kind(std::string_view name) {
  return named(game_content()->creatures, name);
}

inline NeedId need(std::string_view name) {
  return named(game_content()->needs, name);
}

inline constexpr Tile kMiddle{32, 32};

inline Land flat_land() {
  return {.tiles = ChunkedGrid<LandTile>({64, 64}), .landmarks = {{LandmarkName::kCamp, kMiddle}}};
}

template <class Kind, class Change>
void edit_kinds(Catalogue<Kind>& kinds, Change change) {
  Catalogue<Kind> edited;
  for (const KindId<Kind> id : kinds.ids()) {
    Kind kind = kinds[id];
    change(kinds.name(id), kind);
    edited.add(kinds.name(id), std::move(kind));
  }
  kinds = std::move(edited);
}

/// The game's content with nothing that comes by itself: no newcomer, birth, wild beast or
/// spoilage.
inline std::shared_ptr<const Content> quiet_content() {
  static const auto kContent = [] {
    Content content = *game_content();
    content.life.newcomers_need_contentment = 101;
    content.life.birth_percent_a_day = 0;
    edit_kinds(content.creatures, [](const std::string&, CreatureKind& kind) { kind.wild = 0; });
    edit_kinds(content.goods, [](const std::string&, Good& kind) { kind.spoils_percent = 0; });
    return std::make_shared<const Content>(std::move(content));
  }();
  return kContent;
}

/// Some settlers in the middle of a bare field, with every building unlocked, for a test to set up
/// what it needs.
class Field {
 public:
  explicit Field(int settlers, Land land = flat_land(),
                 const std::shared_ptr<const Content>& content = quiet_content())
      : world(bare_world(settlers, std::move(land), content)) {}

  explicit Field(World given) : world(std::move(given)) {}

  void begin_on(int day, int hour = 6) { world = founded_on(world, day, hour); }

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
  }

  /// Enough that nobody goes hungry, out of the way of the usual stockpile.
  void feed() { drop(kMiddle + Tile{3, 3}, {good("bread"), 60 * world.people.size()}); }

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
    return world.holdings(0).stock[good(name).index];
  }

  [[nodiscard]] std::int64_t made(std::string_view name) const {
    return world.ledger.produced[good(name).index];
  }
  [[nodiscard]] const VillageIndex& holdings() const { return world.holdings(0); }
  [[nodiscard]] const Village& village() const { return world.villages[0]; }

  /// The first of a kind.
  [[nodiscard]] BuildingId the(std::string_view kind) const {
    BuildingId found;
    world.buildings.for_each([&](BuildingId id, const Building& building) {
      found = !found && building.kind == building_kind(kind) ? id : found;
    });
    return found;
  }

  template <class Predicate>
  [[nodiscard]] int count_people(Predicate holds) const {
    return static_cast<int>(std::ranges::count_if(
        holdings().people, [&](PersonId id) { return holds(world.people[id]); }));
  }

  void run(Tick ticks) {
    for (; ticks > 0; --ticks) {
      advance(world, clockwork);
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
  void expect_sound() const {
    EXPECT_THAT(audit(world), testing::IsEmpty());
    EXPECT_TRUE(clockwork.supervisor.stalls().empty());
  }

  World world;
  Clockwork clockwork;

 private:
  static World bare_world(int settlers, Land land, const std::shared_ptr<const Content>& content) {
    State state = found_world(content, {.settlers = settlers}, std::move(land), 1);
    state.resources = {};
    state.creatures = {};
    state.villages[0].milestone = game_content()->milestones.ids().back();
    return {content, std::move(state)};
  }
};

}  // namespace inglewold
