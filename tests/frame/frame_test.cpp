#include "core/folders.hpp"
#include "frame/camera.hpp"
#include "frame/light_grid.hpp"
#include "frame/look.hpp"
#include "frame/quality.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;

TEST(Camera, ProjectingARaysPointGivesBackItsPlaceOnThePicture) {
  for (const glm::vec3 target : {glm::vec3(40, 0, 10), glm::vec3(5, 0, 7)}) {
    const Camera camera({{5, 30, 7}, target}, 1.5F);
    const glm::vec3 point = camera.pose.eye + camera.direction_through({0.2F, 0.9F}) * 50.0F;
    EXPECT_LT(glm::distance(camera.project(point).value_or(glm::vec2(9)), {0.2F, 0.9F}), 1e-3);
    EXPECT_TRUE(camera.frustum.touches_ball(point, 0.1F));
    EXPECT_FALSE(camera.frustum.touches_ball(2.0F * camera.pose.eye - point, 5));
  }
}

TEST(Sun, RisesInTheEastPeaksInTheSouthAtNoonAndSetsInTheWest) {
  const auto light_direction = [](float hour) { return luminary_at(hour).to_light; };
  EXPECT_GT(light_direction(5.5F).x, 0.9);
  EXPECT_LT(light_direction(21.5F).x, -0.9);
  EXPECT_GT(light_direction(12).z, 0.5);
  EXPECT_FALSE(luminary_at(21.9F).is_the_moon);
  EXPECT_NEAR(luminary_at(21.99F).to_disc.y, 0, 0.02);
  EXPECT_TRUE(luminary_at(22.5F).is_the_moon);
  EXPECT_GT(light_direction(12).y, std::max(light_direction(11.5F).y, light_direction(12.5F).y));
}

TEST(LightGrid, EveryLightIsListedWhereverItReaches) {
  Random dice{7};
  std::vector<PointLight> lights(kMostPointLights);
  for (PointLight& light : lights) {
    light = {jitter(dice, 200), dice.uniform(1.0F, 12.0F)};
  }
  LightGrid grid;
  grid.sort(lights);
  const auto is_listed = [&](unsigned number, const glm::vec3& point) {
    const glm::ivec2 cell((place_of(point) - grid.corner) / grid.cell_m);
    return (grid.cells.clamped({cell.x, cell.y})[number / 32] >> (number % 32)) % 2 == 1;
  };
  for (unsigned number = 0; const PointLight& light : lights) {
    EXPECT_TRUE(is_listed(number, light.position + jitter(dice, light.reach_m)));
    EXPECT_FALSE(is_listed(number, light.position - glm::sign(light.position) * 40.0F));
    ++number;
  }
}

TEST(Look, TheLightNeverJumpsRoundTheClock) {
  const Look look = load_look(data_folder() / "looks/storybook.toml");
  for (int minute = 0; minute < 24 * 60; ++minute) {
    const Moment now = look.at(static_cast<float>(minute) / 60);
    const Moment next = look.at(static_cast<float>((minute + 1) % (24 * 60)) / 60);
    ASSERT_LT(glm::distance(now.sun, next.sun) + glm::distance(now.fill, next.fill), 0.04)
        << minute;
  }
}

TEST(Look, ABadColourOrQualityIsNamed) {
  Scratch scratch;
  const auto path = scratch.write(
      "dull.toml", "haze_m = 100\n[[moments]]\ntime = \"12:00\"\nsun = \"#12345g\"\n");
  EXPECT_THAT(refusal_of([&] { return load_look(path); }),
              HasSubstr("dull.toml:4: \"sun\" must be a colour"));
  EXPECT_THAT(refusal_of([] { return load_quality(data_folder() / "quality.toml", "hgih"); }),
              HasSubstr("did you mean \"high\""));
}

}  // namespace
}  // namespace inglewold
