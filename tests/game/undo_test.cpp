#include "game/undo.hpp"

#include <fmt/core.h>

#include "../save/town_in_a_folder.hpp"

namespace inglewold {
namespace {

class Undoing : public KeptGames {
 protected:
  static constexpr Conduct kUnattended{.threads = 1};

  /// All that orders can change, but for ids.
  static std::string plans_in(const World& world) {
    std::string plans;
    for (const Tile tile : world.land.tiles.bounds()) {
      const Building* building = world.buildings.find(world.building_at(tile));
      const Resource* resource = world.resources.find(world.resource_at(tile));
      plans +=
          fmt::format("{}{}{}{} ", world.land.tiles[tile].road ? "r" : "",
                      ordered_height_cm(world, tile), building == nullptr ? 0 : hash_of(*building),
                      resource != nullptr && resource->marked ? "m" : "");
    }
    const Village& village = world.villages[0];
    const BuildingId pin = world.people[world.people.id_at(0)].pinned_to;
    return fmt::format("{} {} {} {} {}", hash_of_text(plans), hash_of(village.targets),
                       hash_of(village.priorities), hash_of(world.roll), hash_of(pin));
  }

  UndoSteps steps;
};

TEST_F(Undoing, EveryKindOfOrderIsTakenBackAndGivenAgainAndTheReplayIsExact) {
  Field field(1);
  field.plant("oak", {20, 30});
  field.plant("oak", {21, 31});
  const BuildingId shed = field.finished("woodshed", {40, 40});
  const PersonId settler = field.settler();
  Playthrough game = start(std::move(field.world), kUnattended);
  std::vector<std::string> plans{plans_in(game.world())};
  const auto give = [&](const Command& command) {
    EXPECT_EQ(steps.give(game, command), Reason{}) << command.index();
    plans.push_back(plans_in(game.world()));
  };
  give(LayRoad{{5, 10}, {25, 10}});
  give(LayRoad{{8, 5}, {8, 15}});
  give(PlaceBuilding{building_kind("woodshed"), {12, 9}, Facing::kEast});
  give(SetPriority{game.world().building_at({12, 9}), 5});
  give(SetWorkers{game.world().building_at({12, 9}), 0});
  give(CancelBuilding{game.world().building_at({12, 9})});
  give(PlaceLine{building_kind("palisade"), {20, 6}, {23, 14}});
  give(PlaceBuilding{building_kind("gate"), {20, 6}});
  give(RemoveRoad{TileRect::around({8, 10}, 2)});
  give(MarkTrees{TileRect::around({20, 30}, 3)});
  give(MarkTrees{TileRect::around({20, 30}, 0), false});
  give(ShapeGround{{50, 10}, {53, 12}, Shaping::kRaise});
  give(ShapeGround{{52, 10}, {55, 12}, Shaping::kRaise});
  give(SetTarget{0, good("wood"), 7});
  give(SetChorePriority{0, Chore::kHaul, 1});
  give(SetToWork{settler, {40, 40}});
  give(ReleasePerson{settler});
  give(RenamePerson{settler, "Ёж"});
  give(DemolishBuilding{shed});
  give(CancelBuilding{shed});

  for (std::size_t step = plans.size() - 1; step > 0; --step) {
    steps.retrace(game, Retrace::kUndo);
    EXPECT_EQ(plans_in(game.world()), plans[step - 1]) << steps.status().next_redo;
  }
  for (const std::string& after : std::span(plans).subspan(1)) {
    steps.retrace(game, Retrace::kRedo);
    EXPECT_EQ(plans_in(game.world()), after) << steps.status().next_undo;
  }
  EXPECT_EQ(troubles_of(game), "");
  game.run(100);
  game.finish_recording();
  EXPECT_EQ(watch_file(recording_of(game)).checksum, checksum(game.world()));
}

TEST_F(Undoing, AStandingOrderGoesBackToWhatItWas) {
  Playthrough game = start(new_region(1), kUnattended);
  const auto order = [&] { return game.world().region.dealings.orders[good("wood").index]; };
  const StandingOrder before = order();
  ASSERT_FALSE(steps.give(game, SetStandingOrder{good("wood"), 35, 70}));
  ASSERT_NE(order(), before);
  steps.retrace(game, Retrace::kUndo);
  EXPECT_EQ(order(), before);
}

TEST_F(Undoing, WhatIsBuiltStaysAndThePlayerIsToldSo) {
  Field field(4);
  const BuildingKindId hut = building_kind("hut");
  for (const Goods& cost : field.world.content->buildings[hut].cost) {
    field.drop(kMiddle, cost);
  }
  Playthrough game = start(std::move(field.world), kUnattended);
  const World& world = game.world();
  const PlaceBuilding mill{building_kind("mill"), {10, 10}};
  ASSERT_FALSE(steps.give(game, OrdersTogether{{PlaceBuilding{hut, {36, 30}}, mill}, "Two"}));
  game.run(8 * kTicksPerHour);
  ASSERT_EQ(world.buildings[world.building_at({36, 30})].stage, Stage::kStanding);
  steps.retrace(game, Retrace::kUndo);
  EXPECT_THAT(troubles_of(game),
              testing::StartsWith("Only part of “Two” was undone. The hut is already built."));
  EXPECT_TRUE(world.building_at({36, 30}));
  EXPECT_FALSE(world.building_at(mill.corner));
}

}  // namespace
}  // namespace inglewold
