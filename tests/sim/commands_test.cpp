#include "support/camp.hpp"

namespace inglewold {
namespace {

ReasonCode refusal_of_hut(Field& field, Tile corner, Facing facing = Facing::kSouth) {
  const std::uint64_t before = checksum(field.world);
  const Reason refusal = field.order(PlaceBuilding{building_kind("hut"), corner, facing});
  EXPECT_EQ(checksum(field.world) == before, static_cast<bool>(refusal))
      << "only a refusal changes nothing";
  return refusal.code;
}

Land land_with_water_a_slope_and_a_mesa() {
  Land land = flat_land();
  land.tiles.edit({10, 10}).water_cm = 20;
  for (const Tile tile : TileRect{{0, 50}, {8, 58}}) {
    land.tiles.edit(tile).height_cm = 100 * (7 - tile.x);
  }
  for (const Tile tile : TileRect{{50, 50}, {60, 60}}) {
    land.tiles.edit(tile).height_cm = 500;
  }
  return land;
}

TEST(Placing, EachKindOfBadSiteIsRefusedWithItsReason) {
  Field field(1, land_with_water_a_slope_and_a_mesa());
  field.plant("oak", {20, 10});
  field.site("hut", {40, 10});
  EXPECT_EQ(refusal_of_hut(field, {62, 10}), ReasonCode::kOffTheMap);
  EXPECT_EQ(refusal_of_hut(field, {INT32_MAX, INT32_MIN}), ReasonCode::kOffTheMap);
  EXPECT_EQ(refusal_of_hut(field, {9, 9}), ReasonCode::kUnderWater);
  EXPECT_EQ(refusal_of_hut(field, {2, 52}), ReasonCode::kTooSteep);
  EXPECT_EQ(refusal_of_hut(field, {19, 9}), ReasonCode::kResourceInTheWay);
  EXPECT_EQ(refusal_of_hut(field, {42, 9}), ReasonCode::kBuildingInTheWay);
  EXPECT_EQ(refusal_of_hut(field, {40, 12}), ReasonCode::kBlocksADoor);
  EXPECT_EQ(refusal_of_hut(field, {19, 8}), ReasonCode::kDoorIsBlocked);
  EXPECT_EQ(refusal_of_hut(field, {53, 53}), ReasonCode::kOutOfReach);
  EXPECT_EQ(refusal_of_hut(field, {19, 8}, Facing::kNorth), ReasonCode::kNone);
  EXPECT_EQ(field.order(PlaceBuilding{{200}, {5, 5}}).code, ReasonCode::kUnknownKind);
}

TEST(Placing, ABuildingMayNotPlugTheOnlyGapInAWall) {
  Field field(1);
  for (int x = 0; x < 64; ++x) {
    if (x < 20 || x > 22) {
      field.plant("boulder", {x, 20});
    }
  }
  EXPECT_EQ(refusal_of_hut(field, {20, 20}), ReasonCode::kWallsOffGround);
}

TEST(Placing, ADoorFollowsTheWayTheBuildingFaces) {
  const BuildingKind& hut = game_content()->buildings[building_kind("hut")];
  EXPECT_EQ(footprint_of(hut, {}, Facing::kSouth).door, (Tile{1, 2}));
  EXPECT_EQ(footprint_of(hut, {}, Facing::kEast).door, (Tile{2, 1}));
  EXPECT_EQ(footprint_of(hut, {}, Facing::kNorth).door, (Tile{1, -1}));
  EXPECT_EQ(footprint_of(hut, {}, Facing::kWest).door, (Tile{-1, 1}));
}

TEST(Placing, PeopleAndGoodsOnTheSiteAreMovedToItsDoor) {
  Field field(1);
  const Tile tile = field.person().tile;
  field.drop(tile, {good("berries"), 5});
  field.site("hut", tile);
  EXPECT_EQ(field.person().tile, (tile + Tile{1, 2}));
  EXPECT_EQ(field.stock("berries"), 5);
  field.expect_sound();
}

TEST(Cancelling, AtAnyMomentGivesBackAllTheWood) {
  for (Tick moment = 0; moment < 600; moment += 23) {
    Field field(3);
    field.give(field.finished("stockpile", {36, 30}), {good("wood"), 16});
    const BuildingId hut = field.site("hut", {26, 24});
    field.run(moment);
    ASSERT_FALSE(field.order(CancelBuilding{hut}));
    field.expect_sound();
    field.run(3 * kTicksPerHour);
    EXPECT_EQ(field.stock("wood"), 16) << moment;
    EXPECT_EQ(field.holdings().loose_piles.size(), 0) << moment;
    EXPECT_EQ(field.order(CancelBuilding{hut}).code, ReasonCode::kGone);
  }
}

TEST(Demolishing, AFullStoreLeavesAllItsGoodsOnTheGround) {
  Field field(2);
  const BuildingId stockpile = field.finished("stockpile", {36, 30});
  field.give(stockpile, {good("wood"), 300});
  field.give(stockpile, {good("berries"), 20});
  EXPECT_FALSE(field.order(DemolishBuilding{stockpile}));
  field.run(kTicksPerHour);
  EXPECT_FALSE(field.world.buildings.contains(stockpile));
  EXPECT_EQ(field.stock("wood"), 300);
  EXPECT_EQ(field.stock("berries"), 20);
  field.expect_sound();
}

TEST(Demolishing, TurnsSleepersOutAndSalvagesHalfTheWood) {
  Field field(2);
  field.drop({36, 30}, {good("berries"), 100});
  const BuildingId hut = field.finished("hut", {26, 24});
  field.run_to(2);
  EXPECT_FALSE(field.order(DemolishBuilding{hut}));
  EXPECT_FALSE(field.person().home);
  field.expect_sound();
  field.run_to(12);
  EXPECT_FALSE(field.world.buildings.contains(hut));
  EXPECT_EQ(field.stock("wood"), 8);
  EXPECT_TRUE(is_open(field.world.router.costs(), {26, 24}));
}

TEST(Demolishing, CanBeCalledOffAndIsOnlyForFinishedBuildings) {
  Field field(1);
  const BuildingId hut = field.finished("hut", {26, 24});
  EXPECT_EQ(field.order(CancelBuilding{hut}).code, ReasonCode::kNothingToCancel);
  EXPECT_EQ(field.order(DemolishBuilding{field.site("hut", {40, 24})}).code,
            ReasonCode::kNotYetBuilt);
  field.order(DemolishBuilding{hut});
  EXPECT_EQ(field.order(DemolishBuilding{hut}).code, ReasonCode::kAlreadyCondemned);
  EXPECT_FALSE(field.order(CancelBuilding{hut}));
  field.run(2 * kTicksPerHour);
  EXPECT_EQ(field.person().home, hut);
}

TEST(Roads, SkipWhatIsInTheWayAndCanBeRemoved) {
  Field field(1);
  field.plant("oak", {12, 10});
  EXPECT_EQ(try_command(field.world, LayRoad{{10, 10}, {14, 10}}).tiles.size(), 4U);
  EXPECT_FALSE(field.order(LayRoad{{10, 10}, {14, 10}}));
  EXPECT_TRUE((field.world.land.tiles[{14, 10}].road));
  EXPECT_FALSE((field.world.land.tiles[{12, 10}].road));
  EXPECT_EQ(field.order(LayRoad{{10, 10}, {11, 10}}).code, ReasonCode::kAlreadyRoad);
  EXPECT_EQ(field.order(LayRoad{{12, 10}, {12, 10}}).code, ReasonCode::kResourceInTheWay);
  EXPECT_EQ(field.order(LayRoad{{10, 10}, {INT32_MAX, 10}}).code, ReasonCode::kOffTheMap);
  EXPECT_FALSE(field.order(RemoveRoad{{{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}}}));
  EXPECT_FALSE((field.world.land.tiles[{14, 10}].road));
  field.expect_sound();
}

TEST(Marking, LeavesOutBushesAndTreesThatNobodyCanReach) {
  Field field(1, land_with_water_a_slope_and_a_mesa());
  field.plant("berry_bush", {20, 10});
  field.plant("oak", {55, 55});
  EXPECT_EQ(field.order(MarkTrees{TileRect::around({20, 10}, 3)}).code, ReasonCode::kNoTreesThere);
  EXPECT_EQ(field.order(MarkTrees{field.world.land.tiles.bounds()}).code, ReasonCode::kOutOfReach);
}

TEST(Marking, OneClickClearsABushOrARockToo) {
  Field field(2);
  field.plant("berry_bush", {28, 30});
  field.plant("boulder", {28, 34});
  EXPECT_FALSE(field.order(MarkTrees{TileRect::around({28, 30}, 0)}));
  EXPECT_FALSE(field.order(MarkTrees{TileRect::around({28, 34}, 0)}));
  field.run(2 * kTicksPerHour);
  EXPECT_EQ(field.world.resources.size(), 0);
  EXPECT_GT(field.stock("stone"), 0);
}

ReasonCode refusal_of_site(Field& field, std::string_view kind, Tile corner,
                           Facing facing = Facing::kSouth) {
  return field.order(PlaceBuilding{building_kind(kind), corner, facing}).code;
}

Land land_with_a_deep_river() {
  Land land = flat_land();
  for (const Tile tile : TileRect{{0, 20}, {64, 23}}) {
    land.tiles.edit(tile) = {.height_cm = -100, .water_cm = -10};
  }
  return land;
}

TEST(Placing, SomeBuildingsMustStandBesideWhatTheyWork) {
  Field field(1, land_with_a_deep_river());
  EXPECT_EQ(refusal_of_site(field, "fishery", {10, 40}), ReasonCode::kNeedsWater);
  EXPECT_EQ(refusal_of_site(field, "fishery", {10, 24}), ReasonCode::kNone);
  EXPECT_EQ(refusal_of_site(field, "fishery", {16, 24}), ReasonCode::kTooNearAnother);
  EXPECT_EQ(refusal_of_site(field, "quarry", {50, 40}), ReasonCode::kNeedsResource);
  field.plant("boulder", {48, 41});
  EXPECT_EQ(refusal_of_site(field, "quarry", {50, 40}), ReasonCode::kNone);
}

TEST(Bridges, JoinTwoBanksOnceBuiltAndLeaveNobodyInTheWaterWhenRemoved) {
  Field field(1, land_with_a_deep_river());
  EXPECT_EQ(refusal_of_site(field, "bridge", {30, 40}), ReasonCode::kNeedsTwoBanks);
  EXPECT_EQ(refusal_of_site(field, "bridge", {30, 21}), ReasonCode::kNeedsTwoBanks);
  field.drop(kMiddle, {good("wood"), 14});
  const BuildingId bridge = field.site("bridge", {30, 18});
  EXPECT_EQ(field.order(SendPerson{field.settler(), {30, 5}}).code, ReasonCode::kOutOfReach);
  ASSERT_TRUE(field.run_until([&] { return field.world.router.connected(kMiddle, {30, 5}); }));
  field.order(SendPerson{field.settler(), {30, 21}});
  ASSERT_TRUE(field.run_until([&] { return field.person().is_doing(Action::kWait); }));
  field.drop({30, 21}, {good("fish"), 3});
  condemn(field.world, bridge);
  remove_building(field.world, bridge);
  EXPECT_FALSE(field.world.router.connected(kMiddle, {30, 5}));
  EXPECT_EQ(field.stock("fish"), 3);
  field.expect_sound();
}

TEST(Palisades, ASlantingLineHasNoGapsOnceItIsBuilt) {
  Field field(8);
  field.feed();
  field.drop(kMiddle, {good("wood"), 60});
  EXPECT_EQ(field.order(PlaceLine{building_kind("hut"), {0, 12}, {12, 0}}).code,
            ReasonCode::kUnknownKind);
  EXPECT_FALSE(field.order(PlaceLine{building_kind("palisade"), {0, 10}, {14, 0}}));
  EXPECT_TRUE(field.world.router.connected(kMiddle, {0, 0}));
  field.run(2 * kTicksPerDay);
  EXPECT_TRUE(field.holdings().works.empty());
  EXPECT_FALSE(field.world.router.connected(kMiddle, {0, 0}));
  EXPECT_EQ(field.count_people([&](const Person& person) {
    return field.world.router.connected(kMiddle, person.tile);
  }),
            8)
      << "nobody builds themselves in";
  field.expect_sound();
}

TEST(Palisades, AGateTakesThePlaceOfAPieceWhetherBuiltOrPlanned) {
  Field field(1);
  field.finished("palisade", {20, 20});
  field.give(field.site("palisade", {21, 20}), {good("wood"), 1});
  for (const Tile tile : {Tile{20, 20}, Tile{21, 20}}) {
    EXPECT_EQ(refusal_of_site(field, "well", tile), ReasonCode::kBuildingInTheWay);
    EXPECT_EQ(refusal_of_site(field, "gate", tile), ReasonCode::kNone);
    EXPECT_EQ(field.world.kind_of(field.world.building_at(tile)).form, Form::kGate);
  }
  EXPECT_EQ(field.stock("wood"), 1);
  field.expect_sound();
}

}  // namespace
}  // namespace inglewold
