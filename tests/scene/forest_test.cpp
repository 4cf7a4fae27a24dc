#include <numeric>
#include <ranges>
#include <set>

#include "scene/fliers.hpp"
#include "scene/gallery.hpp"
#include "scene/named_views.hpp"
#include "scene/woods.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

class SceneOfAWood : public SceneOfAField {
 protected:
  void choose_quality(const char* name) {
    scene.set_quality(load_quality(data_folder() / "quality.toml", name));
  }

  /// The shares of its pixels that the tree in the middle has in each mesh.
  static std::vector<float> shares_of_the_tree(const Frame& frame) {
    std::vector<float> shares;
    for (const Batches* batches : {&frame.models, &frame.fading}) {
      for (const Instance& one : *batches | std::views::join) {
        if (place_of(one.position()) == place_of_resource(kTree) &&
            one.ground_and_give.a == static_cast<std::uint8_t>(Give::kTree)) {
          shares.push_back(1 - one.limb_angles.x - one.limb_angles.y);
        }
      }
    }
    return shares;
  }

  static constexpr Tile kTree{33, 30};
};

TEST_F(SceneOfAWood, ATreeFadesFromLevelToLevelAndIntoItsImpostorWithNoPixelLostOrDoubled) {
  choose_quality("balanced");
  field.plant("beech", kTree);
  look();
  int frames_of_fading = 0;
  for (int away_m = 25; away_m < 400; away_m += 3) {
    const std::vector<float> shares = shares_of_the_tree(shown(static_cast<float>(away_m)));
    EXPECT_NEAR(std::reduce(shares.begin(), shares.end()), 1, 1e-5) << away_m;
    frames_of_fading += shares.size() == 2 ? 1 : 0;
  }
  EXPECT_EQ(frames_of_fading, 2 * CrossFade::kFrames);
  const MeshId impostor = library["beech"].impostors[variant_of(kTree) % 3];
  EXPECT_TRUE(std::ranges::any_of(shown(400).models[impostor], [](const Instance& one) {
    return place_of(one.position()) == place_of_resource(kTree);
  }));
  EXPECT_EQ(shares_of_the_tree(shown(25)).size(), 1);  // A jump is a cut.
}

TEST_F(SceneOfAWood, AFadeGoesOnWhileItsChunkChanges) {
  field.plant("beech", kTree);
  int frames_of_fading = 0;
  for (int away_m = 25; away_m < 85; away_m += 2) {
    field.drop(kTree + Tile{2, 0}, {good("stone"), 1});
    frames_of_fading +=
        shares_of_the_tree(seen_from(static_cast<float>(away_m))).size() == 2 ? 1 : 0;
  }
  EXPECT_GE(frames_of_fading, CrossFade::kFrames);
}

TEST_F(SceneOfAWood, AFallingTreeKeepsItsColourAndHasAShadow) {
  const ResourceId tree = field.plant("pine", kTree);
  field.order(MarkTrees{TileRect::around(kTree, 0)});
  look();
  const glm::u8vec4 marked = drawn("pine").at(0).half_dye_and_lit;
  ASSERT_TRUE(field.run_until([&] { return !field.world.resources.contains(tree); }));
  look();
  view.figures.clear();
  const auto shadows = [&] {
    return std::ranges::count_if(shown().sprites, [](const SpriteVertex& vertex) {
      return static_cast<SpriteShape>(vertex.corner_and_shape.z) == SpriteShape::kSmoke;
    });
  };
  EXPECT_EQ(drawn("pine").at(0).half_dye_and_lit, marked);
  EXPECT_GT(shadows(), 0);
  view.tick += 50;
  EXPECT_EQ(shadows(), 0);
}

TEST_F(SceneOfAWood, TreesStandOnTheFarRidgesButNotAtLow) {
  const auto beyond_the_woods = [&](const char* quality) {
    choose_quality(quality);
    camera = Camera({{64, 60, 64}, {64, 60, 0}}, 1.6F);
    return std::ranges::count_if(
        scene.describe(view, view.tick, camera, {}).models | std::views::join,
        [](const Instance& one) { return one.position().z < -800; });
  };
  EXPECT_EQ(beyond_the_woods("low"), 0);
  EXPECT_GT(beyond_the_woods("balanced"), 200);
}

TEST_F(SceneOfAWood, AtLowAThickWoodIsOneCanopyFromAfarAndALoneTreeStaysATree) {
  for (const Tile tile : {kTree, {35, 28}, {37, 30}, {37, 26}, {33, 25}}) {
    field.plant("fir", tile);
  }
  field.plant("ash", {28, 34});
  const auto count = [&](const char* model, float away_m) {
    return std::ranges::count_if(all_in(seen_from(away_m).models, model), [](const Instance& one) {
      return glm::distance(place_of(one.position()), centre_of(kMiddle)) < 20;
    });
  };
  EXPECT_EQ(count("fir", 100), 5);
  EXPECT_EQ(count("canopy.conifer", 100), 0);
  EXPECT_EQ(count("fir", 230), 0);
  EXPECT_EQ(count("canopy.conifer", 230), 1);
  EXPECT_EQ(count("ash", 230), 1);
}

TEST_F(SceneOfAWood, AFelledTreeFallsAwayFromItsFellerAndLeavesAStump) {
  const ResourceId tree = field.plant("pine", kTree);
  field.order(MarkTrees{TileRect::around(kTree, 0)});
  ASSERT_TRUE(field.run_until([&] { return !field.world.resources.contains(tree); }));
  const glm::vec2 away = centre_of(kTree) - centre_of(field.person().tile);
  field.run(26);
  look();
  const std::vector<Instance> lying = drawn("pine");
  ASSERT_EQ(lying.size(), 1);
  const glm::vec3 up(lying[0].placement[0].y, lying[0].placement[1].y, lying[0].placement[2].y);
  EXPECT_LT(up.y, 0.3);
  EXPECT_GT(glm::dot(place_of(up), glm::normalize(away)), 0.6);
  field.run(25);
  look();
  EXPECT_TRUE(drawn("pine").empty());
  EXPECT_EQ(drawn("stump").size(), 1);
}

TEST_F(SceneOfAWood, AMarkedTreeIsRussetFromAboveAndItselfFromTheGround) {
  field.plant("pine", kTree);
  const auto dye_from = [&](float eye_m) {
    look();
    const glm::vec3 foot = scene.setting().landscape.point_at(centre_of(kTree));
    shown(400);  // A jump is a cut, so no level is fading.
    const Camera from({foot + glm::vec3(0, eye_m, 24), foot, 50}, 1.6F);
    const std::vector<Instance> pines =
        all_in(scene.describe(view, view.tick, from, highlights).models, "pine");
    const auto found = std::ranges::find(pines, place_of_resource(kTree), [](const Instance& one) {
      return place_of(one.position());
    });
    return pines.at(found - pines.begin()).half_dye_and_lit;
  };
  const glm::u8vec4 unmarked = dye_from(2);
  field.order(MarkTrees{TileRect::around(kTree, 0)});
  EXPECT_EQ(dye_from(2), unmarked);
  EXPECT_GT(dye_from(12).r, unmarked.r);
}

TEST_F(SceneOfAWood, AMarkedTreeIsBareInWinterLikeTheRest) {
  field.plant("oak", kTree);
  field.order(MarkTrees{TileRect::around(kTree, 0)});
  look();
  view.tick = 10 * kTicksPerDay;
  EXPECT_EQ(drawn("oak.bare").size(), 1);
}

TEST_F(SceneOfAWood, ABushShowsMoreBerriesAsTheyGrowBack) {
  const Resource ripe = field.world.resources[field.plant("berry_bush", kTree)];
  const Tick regrows = field.world.kind_of(ripe).harvest.regrows;
  std::vector<int> triangles;
  for (int quarters_to_go = 4; quarters_to_go >= 0; --quarters_to_go) {
    Resource bush = ripe;
    bush.ripe_at = view.tick + regrows * quarters_to_go / 4;
    const std::optional<Prop> fruit = fruit_prop(scene.setting(), view, bush);
    triangles.push_back(
        fruit ? library.meshes()[fruit->model->variants[fruit->variant][0]].triangle_count() : 0);
  }
  EXPECT_EQ(triangles[0], 0);
  EXPECT_EQ(std::ranges::adjacent_find(triangles, std::greater_equal{}), triangles.end());
}

TEST_F(SceneOfAWood, NoMoreFlowersAreInViewThanTheQualityAllows) {
  Quality quality = load_quality(data_folder() / "quality.toml", "balanced");
  scene.set_quality(quality);
  ASSERT_GT(all_in(shown(15).models, "flowers").size(), 60);
  quality.flower_clumps = 40;
  scene.set_quality(quality);
  EXPECT_THAT(all_in(shown(15).models, "flowers").size(),
              testing::AllOf(testing::Gt(20), testing::Le(40)));
}

TEST_F(SceneOfAWood, ButterfliesAndBirdsFlyByDayFirefliesAtDuskAndNoInsectInWinter) {
  using enum SpriteShape;
  const auto fliers_at = [&](float hour, float flowers) {
    Frame frame{.camera = Camera({{64, 2, 64}, {64, 2, 50}}, 1), .light = scene.look().at(hour)};
    frame.season.flowers = flowers;
    describe_fliers(scene.setting().landscape, hour, frame);
    std::set<SpriteShape> shapes;
    for (const SpriteVertex& vertex : frame.sprites) {
      shapes.insert(static_cast<SpriteShape>(vertex.corner_and_shape.z));
    }
    return shapes;
  };
  EXPECT_THAT(fliers_at(11, 1), testing::ElementsAre(kButterflyWing, kBirdWing));
  EXPECT_THAT(fliers_at(21.5F, 1), testing::ElementsAre(kHalo));
  EXPECT_THAT(fliers_at(11, 0), testing::ElementsAre(kBirdWing));
}

TEST_F(SceneOfAWood, TheGladeIsSeenFromElsewhereOnceATreeIsInTheWay) {
  const auto eye = [&] { return place_of(parse_view("", "glade", view, scene.setting()).eye); };
  const glm::vec2 before = eye();
  field.plant("oak", tile_under(before));
  look();
  EXPECT_GT(glm::distance(eye(), before), 2);
}

TEST_F(SceneOfAWood, TheGalleryShowsEverySpeciesLayerAndProp) {
  const WorldView staged = stage_gallery(view);
  Quality quality = load_quality(data_folder() / "quality.toml", "high");
  quality.cover_per_tile = 0;
  Scene gallery(staged, library, scene.look(), quality);
  gallery.exhibit(gallery_exhibits(gallery.setting(), *view.content));
  const Frame& frame = gallery.describe(staged, staged.tick, Camera(gallery_pose(), 16.0F / 9), {});
  for (const char* model :
       {"pine",  "spruce", "fir",        "oak",     "ash",     "beech",       "birch",
        "aspen", "bush",   "sapling",    "stump",   "boulder", "mossy_rock",  "fallen_log",
        "roots", "twigs",  "cones",      "pebbles", "nettles", "leaf_litter", "fern",
        "reeds", "grass",  "wood_grass", "flowers"}) {
    EXPECT_FALSE(all_in(frame.models, model).empty()) << model;
  }
  EXPECT_EQ(gallery.setting().exhibits.stains.size(), kGroundLayers);
}

}  // namespace
}  // namespace inglewold
