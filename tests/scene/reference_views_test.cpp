#include "perf/memory.hpp"
#include "scene/named_views.hpp"
#include "scene/photographer.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

TEST(ReferenceViews, StandClearOfTrunksAndMostlyFaceTheMorningSun) {
  const Look natural = load_look(data_folder() / "looks/natural.toml");
  for (const std::uint64_t seed : {1, 2, 3}) {
    const WorldView view = view_of(new_camp(seed, 256));
    const Setting setting(view, scene_library());
    const glm::vec3 to_sun =
        luminary_at(8.5F, natural.sun, turn_for_mornings_upstream(view.land)).to_light;
    int into_the_sun = 0;
    for (const char* name :
         {"glade", "fall", "bridge", "pond", "ferns", "pines", "fall-close", "woodland"}) {
      const CameraPose pose = parse_view("", name, view, setting);
      into_the_sun += glm::dot(glm::normalize(pose.target - pose.eye), to_sun) > 0.5F ? 1 : 0;
      EXPECT_EQ(pose.lens.focus_m > 0, std::string_view(name) == "ferns") << name << seed;
      for (const ChunkView& chunk : view.chunks.cells()) {
        for (const Resource& resource : chunk.resources) {
          ASSERT_TRUE(!view.content->resources[resource.kind].is_tree() ||
                      glm::distance(place_of_resource(resource.tile), place_of(pose.eye)) > 2.5F)
              << name << seed;
        }
      }
    }
    EXPECT_GE(into_the_sun, 6) << seed;
  }
}

TEST(ReferenceViews, LookAwayFromWhoeverWouldStandInThePicture) {
  const WorldView view = view_of(new_camp(1, 128));
  const Landscape landscape(view.land);
  const Photographer photographer(view, landscape);
  const glm::vec2 somebody = centre_of(view.figures.at(0).tile);
  const Standpoint from{somebody - glm::vec2(8, 0), {1, 0}};
  WorldView deserted = view;
  deserted.figures.clear();
  EXPECT_GT(photographer.vista_from(from).village,
            1 + Photographer(deserted, landscape).vista_from(from).village);
}

TEST(ReferenceViews, TheNaturalLookDescribesASteadyFrameWithoutAllocating) {
  const WorldView view = view_of(new_camp(1, 64));
  const Look natural = load_look(data_folder() / "looks/natural.toml");
  const Quality profile =
      load_quality(data_folder() / "quality.toml", "high", {"cover_per_tile=4"});
  Scene scene(view, scene_library(), natural, with_features(profile, natural.features));
  const Camera camera(parse_view("", "glade", view, scene.setting()), 1);
  scene.settle(view, 0, camera);
  for (int frame = 0; frame < 30; ++frame) {
    scene.describe(view, 0, camera, {});
  }
  const std::uint64_t allocations = allocation_count();
  scene.describe(view, 0, camera, {});
  EXPECT_EQ(allocation_count(), allocations);
}

TEST(ReferenceViews, FourCascadesTakeTurnsAndTheFarShadowReachesBeyondThem) {
  const WorldView view = view_of(new_camp(1, 64));
  const Look natural =
      load_look(data_folder() / "looks/natural.toml", {"features.light_probes=false"});
  const Quality quality =
      with_features(load_quality(data_folder() / "quality.toml", "balanced", {"cover_per_tile=0"}),
                    natural.features);
  Scene scene(view, scene_library(), natural, quality);
  const Camera camera(parse_view("", "glade", view, scene.setting()), 1);
  const Frame& first = scene.describe(view, 0, camera, {});
  EXPECT_TRUE(std::ranges::is_sorted(first.shadows, {}, &ShadowCascade::texel_m));
  EXPECT_NEAR(first.shadows[3].texel_m * quality.shadow_texels / 2, quality.shadow_distance_m, 0.1);
  EXPECT_GT(first.shadows[4].texel_m, 1.9 * first.shadows[3].texel_m);
  std::ptrdiff_t redrawn = 0;
  for (int frame = 1; frame <= 15; ++frame) {
    scene.fix_light(6 + 0.2F * static_cast<float>(frame));
    const auto now =
        std::ranges::count_if(scene.describe(view, 0, camera, {}).shadows, &ShadowCascade::redraw);
    EXPECT_LE(now, 1);
    redrawn += now;
  }
  EXPECT_EQ(redrawn, 5);
}

}  // namespace
}  // namespace inglewold
