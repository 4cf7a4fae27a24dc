#include "scene/landforms.hpp"
#include "scene/understorey.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

TEST_F(SceneOfAField, ALookDrawsTreesUpWithoutWideningThemAndLeavesBushesAlone) {
  field.plant("oak", kMiddle);
  field.plant("berry_bush", kMiddle + Tile{2, 0});
  look();
  const Instance oak = drawn("oak").at(0);
  const Instance bush = drawn("bush").at(0);
  Look lofty = scene.look();
  lofty.woods.stature = 2;
  scene.set_look(lofty);
  scene.cut();
  EXPECT_GT(drawn("oak").at(0).placement[1].y, 1.5F * oak.placement[1].y);
  EXPECT_EQ(drawn("oak").at(0).placement[0], oak.placement[0]);
  EXPECT_EQ(drawn("bush").at(0).placement, bush.placement);
}

TEST_F(SceneOfAField, NoYoungGrowthStandsBesideARoad) {
  Setting setting(view, library);
  setting.woods.understorey = 1;
  const TileRect row{kMiddle, kMiddle + Tile{6, 1}};
  for (const Tile tile : row) {
    field.plant("oak", tile);
  }
  look();
  const auto growth = [&] {
    std::vector<Fixture> plants;
    add_understorey(setting, view, chunk_of(kMiddle), plants);
    return plants.size();
  };
  EXPECT_GT(growth(), 0U);
  for (const Tile tile : row) {
    view.land.tiles.edit(tile + Tile{0, 1}).road = true;
  }
  EXPECT_EQ(growth(), 0U);
}

TEST_F(SceneOfAField, YoungGrowthGivesWayWithinAnHourToARoadThatItsChunkWasNotToldOf) {
  Look thick = scene.look();
  thick.woods.understorey = 1;
  scene.set_look(thick);
  const TileRect row{kMiddle, kMiddle + Tile{6, 1}};
  for (const Tile tile : row) {
    field.plant("oak", tile);
  }
  look();
  const auto things_shown = [&] {
    scene.cut();
    std::size_t count = 0;
    for (const char* model : {"oak", "ash", "beech", "birch", "aspen", "pine", "spruce", "fir"}) {
      count += drawn(model).size();
    }
    return count;
  };
  EXPECT_GT(things_shown(), 6U);
  for (const Tile tile : row) {
    view.land.tiles.edit(tile + Tile{0, 1}).road = true;
  }
  view.tick += kTicksPerHour;
  EXPECT_EQ(things_shown(), 6U);
}

TEST(DrawnUpTrees, ReachHigherButNoFurtherAside) {
  const Model& oak = scene_library()["oak"];
  const Prop usual = make_prop(oak, 0, {.heading = 1});
  const Prop lofty = make_prop(oak, 0, {.heading = 1, .stature = 2});
  const glm::vec3 aside(3, 0, 4);
  EXPECT_NEAR(lofty.reaches_to(lofty.centre + aside), usual.reaches_to(usual.centre + aside), 1e-4);
  EXPECT_NEAR(lofty.reaches_to(lofty.centre + kUp * 8.0F),
              usual.reaches_to(usual.centre + kUp * 4.0F), 1e-4);
}

TEST(Understorey, StandsOnlyByGrownTreesOrOnCragsAndOnlyIfTheLookAsks) {
  const WorldView view = view_of(new_camp(3, 128));
  Setting setting(view, scene_library());
  const auto growth_with = [&](float understorey) {
    setting.woods.understorey = understorey;
    std::vector<Fixture> growth;
    for (const Tile chunk : view.chunks.bounds()) {
      add_understorey(setting, view, chunk, growth);
    }
    return growth;
  };
  EXPECT_TRUE(growth_with(0).empty());
  const std::vector<Fixture> thick = growth_with(1);
  EXPECT_GT(thick.size(), 100 + growth_with(0.3F).size());
  for (const Fixture& plant : thick) {
    const glm::vec2 place = place_of(plant.prop.instance.position());
    const auto shelters_it = [&](const Resource& resource) {
      return glm::distance(place_of_resource(resource.tile), place) < 1;
    };
    const bool is_sheltered = std::ranges::any_of(view.chunks.cells(), [&](const ChunkView& chunk) {
      return std::ranges::any_of(chunk.resources, shelters_it);
    });
    ASSERT_TRUE(is_sheltered || is_cliff(view.land, tile_under(place)));
  }
}

TEST(Falls, EachHasStonesOfItsOwnOnItsLip) {
  const glm::vec4 one = stones_on_the_lip_of({.lip = {1000, 1000, 1000}});
  EXPECT_NE(one, stones_on_the_lip_of({.lip = {5000, 5000, 5000}}));
  EXPECT_TRUE(-1 < one.x && one.x < one.y && one.y < 1);
}

}  // namespace
}  // namespace inglewold
