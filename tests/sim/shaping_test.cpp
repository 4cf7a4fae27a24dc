#include <bit>

#include "support/camp.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

int height_in(const Field& field, Tile tile) {
  return field.world.land.tiles[tile].height_cm;
}

bool dig_it_all(Field& field) {
  const auto is_done = [&] { return field.village().earthworks.empty(); };
  for (int day = 0; day < 4 && !field.run_until(is_done); ++day) {
  }
  return is_done();
}

TEST(Shaping, VillagersLevelASlopeSoThatAHutFits) {
  Land land = flat_land();
  for (const Tile tile : TileRect{{38, 0}, {64, 64}}) {
    land.tiles.edit(tile).height_cm = 90 * std::min(tile.x - 37, 6);
  }
  Field field(6, land);
  field.feed();
  const PlaceBuilding hut{building_kind("hut"), {39, 30}};
  EXPECT_EQ(try_command(field.world, hut).refusal.code, ReasonCode::kTooSteep);
  EXPECT_FALSE(field.order(ShapeGround{{40, 29}, {38, 33}, Shaping::kLevel}));
  EXPECT_FALSE(field.order(ShapeGround{{40, 29}, {42, 33}, Shaping::kLevel}));
  EXPECT_EQ(height_in(field, {42, 31}), 450) << "it takes work";
  ASSERT_TRUE(dig_it_all(field));
  for (const Tile tile : TileRect::spanning({38, 29}, {42, 33})) {
    EXPECT_EQ(height_in(field, tile), 270);
  }
  EXPECT_FALSE(any_tile_in(field.world.land.tiles.bounds(),
                           [&](Tile tile) { return is_cliff(field.world.land, tile); }));
  EXPECT_FALSE(field.order(hut));
  field.expect_sound();
}

TEST(Shaping, OrdersAddUpAndCanBeCalledOff) {
  Field field(3);
  field.feed();
  for (int order = 0; order < 3; ++order) {
    field.order(ShapeGround{{26, 30}, {26, 30}, Shaping::kRaise});
  }
  field.order(ShapeGround{{38, 30}, {39, 30}, Shaping::kLower});
  field.order(ShapeGround{{39, 30}, {39, 30}, Shaping::kLeave});
  ASSERT_TRUE(dig_it_all(field));
  EXPECT_EQ(height_in(field, {26, 30}), 150);
  EXPECT_EQ(height_in(field, {38, 30}), -50);
  EXPECT_EQ(height_in(field, {39, 30}), 0);
}

TEST(Shaping, BadOrdersAreRefusedAndWaterAndBuildingsAreLeftAlone) {
  Land land = flat_land();
  land.tiles.edit({10, 10}).water_cm = 20;
  land.tiles.edit({11, 10}).water_cm = -5;
  Field field(1, land);
  field.site("hut", {40, 10});
  const auto refusal = [&](Tile from, Tile to, Shaping how) {
    return field.order(ShapeGround{from, to, how}).code;
  };
  EXPECT_EQ(refusal({10, 10}, {11, 10}, Shaping::kLower), ReasonCode::kNothingToShape);
  EXPECT_EQ(refusal({40, 10}, {41, 11}, Shaping::kRaise), ReasonCode::kNothingToShape);
  EXPECT_EQ(refusal({20, 20}, {25, 25}, Shaping::kLevel), ReasonCode::kNothingToShape);
  EXPECT_EQ(refusal({0, 0}, {32, 3}, Shaping::kRaise), ReasonCode::kTooMuchDigging);
  EXPECT_EQ(refusal({0, 0}, {INT32_MIN, 3}, Shaping::kRaise), ReasonCode::kOffTheMap);
  EXPECT_EQ(refusal({0, 0}, {1, 3}, std::bit_cast<Shaping>(std::uint8_t{9})),
            ReasonCode::kUnknownKind);
}

TEST(Shaping, ARoadIsGradedUpACliffWhicheverWayItRuns) {
  for (const Tile end : {Tile{52, 32}, Tile{54, 20}, Tile{54, 52}}) {
    Land land = flat_land();
    for (const Tile tile : TileRect{{44, 0}, {64, 64}}) {
      land.tiles.edit(tile).height_cm = 420;
    }
    Field field(12, land);
    field.feed();
    EXPECT_FALSE(field.world.router.connected(kMiddle, end));
    EXPECT_FALSE(field.order(LayRoad{{34, 32}, end}));
    ASSERT_TRUE(dig_it_all(field));
    for (int step = 0; step <= steps_between({34, 32}, end); ++step) {
      const Tile tile = along_line({34, 32}, end, step);
      EXPECT_TRUE(field.world.land.tiles[tile].road && field.world.router.connected(kMiddle, tile));
    }
    field.expect_sound();
  }
}

TEST(Shaping, NobodyIsLeftInAPitOrOnAPillar) {
  expect_property(4, [] {
    Random random{any_seed()};
    Field field(6);
    field.feed();
    const Tile corner = kMiddle + Tile{random.between(-9, -6), 0};
    const Shaping how = random.below(2) == 0 ? Shaping::kLower : Shaping::kRaise;
    const Earthworks sheer = [&] {
      Earthworks works;
      for (const Tile tile : TileRect::around(corner, 2)) {
        works.push_back({tile, how == Shaping::kLower ? -300 : 300});
      }
      return works;
    }();
    order_earthworks(field.world, sheer);
    field.run(kTicksPerDay);
    RC_ASSERT(std::abs(height_in(field, corner)) > 2 * kWalkableStepCm);
    RC_ASSERT(field.count_people([&](const Person& person) {
      return field.world.router.connected(person.tile, kMiddle);
    }) == 6);
    RC_ASSERT(audit(field.world).empty());
  });
}

}  // namespace
}  // namespace inglewold
