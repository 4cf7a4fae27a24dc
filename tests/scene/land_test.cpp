#include "scene/footing.hpp"
#include "scene/named_views.hpp"
#include "scene/road_stains.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

TEST_F(SceneOfAField, DugGroundIsDrawnAndOnlyItsOwnPagesAreBakedAgain) {
  const std::size_t pages = seen_from(30).page_uploads.size();
  field.world.land.tiles.edit(kMiddle + Tile{4, 4}).height_cm = 100;
  refresh_ground(field.world, TileRect::around(kMiddle + Tile{4, 4}, 1));
  const std::size_t baked_again = seen_from(30).page_uploads.size();
  EXPECT_TRUE(baked_again > 0 && baked_again < pages / 3) << baked_again << " of " << pages;
  EXPECT_FLOAT_EQ(scene.setting().landscape.height_at(centre_of(kMiddle + Tile{4, 4})), 1);
  refresh_ground(field.world, TileRect::around(kMiddle, 1));
  EXPECT_TRUE(seen_from(30).page_uploads.empty()) << "nothing that shows has changed";
}

TEST(RoadStains, ASlantingRoadIsDrawnStraight) {
  for (const Tile end : {Tile{15, 7}, Tile{15, 5}, Tile{15, 15}}) {
    Land land = flat_land();
    for (int step = -15; step <= 30; ++step) {
      land.tiles.edit(along_line({16, 16}, end + Tile{16, 16}, step)).road = true;
    }
    std::vector<Stain> stains;
    add_road_stains(land, {1, 1}, stains);
    const glm::vec2 aside = glm::normalize(glm::vec2(-end.y, end.x));
    ASSERT_GE(stains.size(), 30U);
    for (const Stain& stain : stains) {
      EXPECT_LT(std::abs(glm::dot(stain.from - centre_of(Tile{16, 16}), aside)), 0.45F);
    }
  }
}

TEST(ValleyViews, EachIsFoundAndTheFallAndTheBridgeAreThere) {
  const World world = new_camp(2, 128);
  const WorldView view = view_of(world);
  Scene scene{view, scene_library(), load_look(data_folder() / "looks/storybook.toml"),
              load_quality(data_folder() / "quality.toml", "low")};
  const Landscape& landscape = scene.setting().landscape;
  for (const char* name : {"glade", "fall", "fall-close", "bridge", "pond", "ferns", "pines",
                           "woodland", "banks", "spring", "lookout"}) {
    const CameraPose pose = parse_view("--view", name, view, scene.setting());
    EXPECT_FALSE(landscape.hit(pose.eye, glm::normalize(pose.target - pose.eye),
                               0.8F * glm::distance(pose.eye, pose.target)))
        << name;
  }
  const Frame& frame = scene.describe(
      view, 0, Camera(parse_view("--view", "bridge", view, scene.setting()), 1.6F), {});
  EXPECT_EQ(frame.jets.size(), 1U);
  EXPECT_TRUE(std::ranges::any_of(scene_library()["log_bridge"].variants[0],
                                  [&](MeshId mesh) { return !frame.models[mesh].empty(); }));
  const glm::vec2 middle = centre_of(view.land.find(LandmarkName::kBridge).value_or(Tile{}));
  EXPECT_NEAR(floor_at(scene.setting(), view, middle).y,
              (point_of(view.land.bridges[0].from).y + point_of(view.land.bridges[0].to).y) / 2,
              0.3);
}

}  // namespace
}  // namespace inglewold
