#include "art/camp_props.hpp"
#include "art/folk.hpp"
#include "scene_of_a_field.hpp"
#include "sim/fireside.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::SizeIs;

constexpr Tick noon_of_day(int day) {
  return (day - 1) * kTicksPerDay + 6 * kTicksPerHour;
}

float stature_of(const Instance& instance) {
  return glm::length(glm::vec3(instance.placement[1]));
}

glm::vec2 front_of(const Instance& instance) {
  return glm::normalize(glm::vec2(instance.placement[0].z, instance.placement[2].z));
}

Figure standing_figure(std::uint32_t slot, Tile tile, Action action) {
  Figure figure{.id = {slot, 7}, .tile = tile, .activity = {.action = action}, .age = 30};
  figure.path.fill({tile, 0});
  return figure;
}

TEST_F(SceneOfAField, ABuildingIsOfTheSameVariantAtEveryStage) {
  for (const std::string& name : library.names()) {
    for (const char* stage : {".begun", ".half_built"}) {
      if (const Model* site = library.find(name + stage)) {
        EXPECT_EQ(site->variants.size(), library[name].variants.size()) << name << stage;
      }
    }
  }
}

TEST_F(SceneOfAField, AWorkshopStaysWholeAndGlowsOnlyWhileItIsWorked) {
  const BuildingId smithy = field.finished("smithy", kMiddle + Tile{2, -4});
  change_entity(field.world, smithy, [](Building& building) { building.work_done = 5; });
  look();
  ASSERT_THAT(drawn("smithy"), SizeIs(1));
  EXPECT_EQ(drawn("smithy")[0].half_dye_and_lit.a, 0);
  const std::size_t without_smoke = shown().sprites.size();

  const Footprint footprint = field.world.footprint(field.world.buildings[smithy]);
  view.figures = {standing_figure(0, footprint.door, Action::kCraft)};
  view.figures[0].subject = footprint.tiles;
  view.figures[0].activity.trade = named(view.content->trades, "smith");
  view.tick += kTicksPerHour;
  EXPECT_GT(drawn("smithy")[0].half_dye_and_lit.a, 250);
  EXPECT_GT(shown().sprites.size(), without_smoke);
  EXPECT_THAT(drawn("mallet"), SizeIs(1));
}

TEST_F(SceneOfAField, SailsTurnAboutTheirHub) {
  field.finished("mill", kMiddle + Tile{1, -4});
  look();
  const Instance before = drawn("mill.sails").at(0);
  view.tick += 10;
  const Instance after = drawn("mill.sails").at(0);
  EXPECT_EQ(after.position(), before.position());
  EXPECT_NE(after.placement[1], before.placement[1]);
}

TEST_F(SceneOfAField, AFieldShowsItsRowsFromTheBackThroughTheYear) {
  const Tile corner = kMiddle + Tile{-2, -6};
  change_entity(field.world, field.finished("field", corner),
                [](Building& building) { building.crop = {.year = 1, .sown = 2}; });
  look();
  EXPECT_THAT(drawn("field.soil"), SizeIs(15));
  ASSERT_THAT(drawn("field.shoots"), SizeIs(10));
  for (const Instance& plot : drawn("field.shoots")) {
    EXPECT_LT(tile_under(place_of(plot.position())).y, corner.y + 2);
  }
  view.tick = noon_of_day(7);
  EXPECT_THAT(drawn("field.ripe"), SizeIs(10));
  view.tick = noon_of_day(13);
  EXPECT_THAT(drawn("field.soil"), SizeIs(25));
}

TEST_F(SceneOfAField, AWallJoinsAGateInTheNextChunkAndTheGateTurnsToIt) {
  const Tile edge{kMiddle.x + 3, 2 * kChunkTiles};
  field.finished("palisade", edge);
  look();
  EXPECT_THAT(drawn("palisade.arm"), SizeIs(2));
  field.finished("gate", edge - Tile{0, 1});
  look();
  ASSERT_THAT(drawn("palisade.arm"), SizeIs(1));
  EXPECT_NEAR(drawn("palisade.arm")[0].placement[2].x, -1, 0.01);
  EXPECT_NEAR(std::abs(front_of(drawn("gate").at(0)).x), 1, 0.01);
}

TEST_F(SceneOfAField, FeetRestOnTheDeckOfABridge) {
  look();
  const TileRect tiles{kMiddle, kMiddle + Tile{1, 7}};
  view.chunks[chunk_of(kMiddle)].buildings.push_back(
      {.building = {.kind = building_kind("bridge"), .corner = kMiddle, .stage = Stage::kStanding},
       .footprint = {tiles, kMiddle}});
  view.figures = {standing_figure(0, tiles.centre(), Action::kIdle)};
  EXPECT_NEAR(folk_in(shown()).at(0).position().y, drawn("bridge").at(0).position().y + 0.75, 0.05);
}

TEST_F(SceneOfAField, AStockpileShowsEveryKindAGranaryNoneAndADoorStaysClear) {
  const BuildingId stockpile = field.finished("stockpile", kMiddle + Tile{2, -3});
  for (const char* name : {"wood", "firewood", "planks", "stone", "ore", "charcoal", "tools"}) {
    field.give(stockpile, {good(name), 70});
  }
  field.give(field.finished("granary", kMiddle + Tile{-5, -6}), {good("bread"), 100});
  const Tile door = field.world.door_of(field.finished("weaver", kMiddle + Tile{-4, 1}));
  field.drop(door, {good("clothes"), 20});
  look();
  for (const char* model :
       {"logs", "firewood", "planks", "stone", "ore", "charcoal", "tools", "clothes"}) {
    EXPECT_FALSE(drawn(model).empty()) << model;
  }
  EXPECT_THAT(drawn("bread"), SizeIs(0));
  for (const Instance& piece : drawn("clothes")) {
    EXPECT_GT(glm::distance(place_of(piece.position()), centre_of(door)), 0.9);
  }
}

TEST_F(SceneOfAField, APlannedPastureHasItsFenceAndAPlannedCampItsRange) {
  look();
  highlights.plan = PlaceBuilding{building_kind("pasture"), kMiddle - Tile{2, 4}};
  EXPECT_THAT(all_in(shown().ghosts, "pasture.fence"), SizeIs(19));
  highlights.plan = PlaceBuilding{building_kind("logging_camp"), kMiddle};
  const auto far_out = [](const SpriteVertex& vertex) {
    return glm::distance(place_of(vertex.position), centre_of(kMiddle)) > 30;
  };
  EXPECT_TRUE(std::ranges::any_of(shown().marks, far_out));
}

TEST_F(SceneOfAField, ASaplingCanBePickedAndGrowsIntoItsTree) {
  const Tile tile = kMiddle + Tile{-3, -1};
  const Tick matures = 18 * kTicksPerDay;
  change_entity(field.world, field.plant("oak", tile),
                [&](Resource& oak) { oak.ripe_at = matures; });
  field.plant("boulder", kMiddle + Tile{3, 0});
  look();
  ASSERT_THAT(drawn("sapling"), SizeIs(1));
  EXPECT_EQ(pick_at(drawn("sapling")[0].position() + kUp * 0.5F).tree, tile);
  EXPECT_EQ(pick_at(drawn("boulder").at(0).position() + kUp * 0.5F).tree, (kMiddle + Tile{3, 0}));
  view.tick = matures / 2;
  const float half_grown = stature_of(drawn("oak").at(0));
  view.tick = matures;
  EXPECT_NEAR(stature_of(drawn("oak").at(0)), 2 * half_grown, 0.01);
}

TEST_F(SceneOfAField, FolkOnOneTileStandApartAndChildrenAreSmall) {
  look();
  view.figures.clear();
  for (std::uint32_t i = 0; i < 9; ++i) {
    view.figures.push_back(standing_figure(8 * i, kMiddle, Action::kIdle));
  }
  view.figures[0].age = 2;
  const std::vector<Instance> folk = folk_in(shown());
  ASSERT_THAT(folk, SizeIs(9));
  for (std::size_t a = 0; a < folk.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      EXPECT_GT(glm::distance(folk[a].position(), folk[b].position()), 0.6);
    }
  }
  EXPECT_EQ(std::ranges::count_if(folk, [](const Instance& one) { return stature_of(one) < 0.7F; }),
            1);
}

TEST_F(SceneOfAField, SomeoneStepsToTheirSeatAndTurnsToTheOneTheyTalkWith) {
  look();
  const FirePlace seat = fire_place(1);
  view.figures = {standing_figure(0, kMiddle + seat.tile, Action::kIdle)};
  Figure& figure = view.figures[0];
  Instance last = folk_in(shown()).at(0);
  figure.activity.action = Action::kSitByFire;
  figure.subject = TileRect::around(kMiddle, 1);
  figure.fire_place = 1;
  figure.talks_to_place = 2;
  figure.talk = {.with = {1, 1}, .turn = 50};
  figure.has_mug = true;
  for (int tick = 0; tick < 30; ++tick) {
    ++view.tick;
    const Instance now = folk_in(shown()).at(0);
    ASSERT_LT(glm::distance(place_of(now.position()), place_of(last.position())), 0.2);
    last = now;
  }
  const glm::vec2 place =
      centre_of(kMiddle) + glm::vec2(seat.offset_cm.x, seat.offset_cm.y) / 100.0F;
  EXPECT_LT(glm::distance(place_of(last.position()), place), 0.1);
  const PaletteRows& bones = shown().palettes.at(0);
  EXPECT_NEAR(stature_of(last) * glm::dot(bones[1], glm::vec4(joint_of(Bone::kHips), 1)),
              kSeatHeightM + 0.1, 0.08);
  const auto head = std::span(bones).subspan(std::size_t{3} * static_cast<int>(Bone::kHead));
  EXPECT_GT(
      std::sin(std::atan2(front_of(last).x, front_of(last).y) + std::atan2(head[0].z, head[2].z)),
      0.8);
  EXPECT_THAT(drawn("mug"), SizeIs(1));
}

TEST_F(SceneOfAField, AWolfFacesWhatItBites) {
  look();
  view.creatures = {{.id = {0, 1},
                     .kind = creature_kind("wolf"),
                     .tile = kMiddle,
                     .gait = Gait::kBiting,
                     .quarry = kMiddle + Tile{-1, 0}}};
  view.creatures[0].path.fill({kMiddle, 0});
  EXPECT_LT(front_of(drawn("wolf").at(0)).x, -0.99);
}

TEST_F(SceneOfAField, LeavesTurnInAutumnAndWinterHasNoBerriesOrFlowers) {
  field.plant("oak", kMiddle + Tile{-3, -3});
  field.plant("spruce", kMiddle + Tile{3, -3});
  field.plant("berry_bush", kMiddle + Tile{2, 0});
  look();
  const glm::u8vec4 oak = drawn("oak").at(0).half_dye_and_lit;
  const glm::u8vec4 spruce = drawn("spruce").at(0).half_dye_and_lit;
  EXPECT_THAT(drawn("bush.ripe"), SizeIs(1));
  EXPECT_FALSE(all_in(shown(12).models, "flowers").empty());
  view.tick = noon_of_day(8);
  EXPECT_GT(drawn("oak").at(0).half_dye_and_lit.r, oak.r + 40);
  EXPECT_EQ(drawn("spruce").at(0).half_dye_and_lit, spruce);
  view.tick = noon_of_day(11);
  EXPECT_THAT(drawn("oak.bare"), SizeIs(1));
  EXPECT_THAT(drawn("bush.bare"), SizeIs(1));
  EXPECT_THAT(drawn("bush.ripe"), SizeIs(0));
  EXPECT_THAT(all_in(shown(12).models, "flowers"), SizeIs(0));
}

TEST_F(SceneOfAField, TheFirstDayIsFairAndNeitherWeatherNorSeasonsJump) {
  look();
  const Look storybook = load_look(data_folder() / "looks/storybook.toml");
  Outdoors last = outdoors_at(view, storybook, 0);
  EXPECT_EQ(last.season.snow + last.rain + last.snow, 0);
  EXPECT_EQ(last.season.turf, Colour(1));
  Tick wettest = 0;
  for (Tick tick = 0; tick < (kDaysPerYear + 1) * kTicksPerDay; tick += kTicksPerMinute) {
    const Outdoors now = outdoors_at(view, storybook, tick);
    ASSERT_LT(std::abs(now.rain - last.rain) + std::abs(now.snow - last.snow), 0.11) << tick;
    ASSERT_LT(std::abs(now.season.snow - last.season.snow), 0.01) << tick;
    ASSERT_LT(glm::distance(now.wind, last.wind), 0.11) << tick;
    wettest = now.rain > 0.5F ? tick : wettest;
    last = now;
  }
  const std::size_t dry = shown().sprites.size();
  view.tick = wettest;
  EXPECT_GT(shown().sprites.size(), dry + 600);
  EXPECT_GT(shown().overcast, 0.9);
}

TEST(ContentModels, ACreatureOrAToolWithAnUnknownModelIsNamed) {
  const ModelName misspelt{"wulf", "mod.toml:3"};
  Content creatures = *game_content();
  edit_kinds(creatures.creatures,
             [&](const std::string&, CreatureKind& kind) { kind.model = misspelt; });
  Content trades = *game_content();
  edit_kinds(trades.trades, [&](const std::string&, Trade& trade) { trade.tool = misspelt; });
  for (const Content* content : {&creatures, &trades}) {
    EXPECT_THAT(refusal_of([&] { return ContentModels(*content, scene_library()); }),
                testing::HasSubstr("mod.toml:3: unknown model \"wulf\"; did you mean \"wolf\""));
  }
}

}  // namespace
}  // namespace inglewold
