#include "scene/viewing_paths.hpp"
#include "scene/walker_gaze.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

CameraTuning games_cameras() {
  return load_camera_tuning(data_folder() / "cameras.toml");
}

TEST(FlyOver, ClosesOnItselfAtASteady7MetresASecondWellOverTheGround) {
  for (const Land& land : {generate_valley(1, 256), flat_land()}) {
    const Landscape landscape(land);
    const FlyOver flight(land, landscape, games_cameras(), 1);
    EXPECT_GT(flight.lap_s(), 25);
    EXPECT_LT(glm::distance(flight.pose_after(flight.lap_s()).eye, flight.pose_after(0).eye), 0.01);
    for (int tenth = 0; tenth < 12 * flight.lap_s(); ++tenth) {
      const glm::vec3 eye = flight.pose_after(tenth / 10.0).eye;
      ASSERT_NEAR(glm::distance(eye, flight.pose_after((tenth + 1) / 10.0).eye), 0.7, 0.02);
      ASSERT_GT(eye.y, landscape.height_at(place_of(eye)) + 10);
    }
  }
}

TEST(EveningCamera, CirclesAtHeadHeightUntilTheSunHasSetAndThenCranesUp) {
  const Landscape landscape(flat_land());
  const glm::vec2 fire = centre_of(kMiddle);
  const auto after = [&](double seconds) {
    return evening_shot(landscape, fire, games_cameras().evening, seconds);
  };
  EXPECT_LT(after(0).hour, 21);
  EXPECT_NEAR(glm::distance(after(0).pose.eye, after(24).pose.eye), 2 * 5.4, 0.01);
  EXPECT_NEAR(after(47).pose.eye.y, 1.6, 0.01);
  EXPECT_GT(after(47).hour, 22);
  EXPECT_GT(after(70).pose.eye.y, 20);
  EXPECT_EQ(place_of(after(70).pose.target), fire);
}

TEST_F(SceneOfAField, FolkStepAsideForThePlayerAndGoBackAfterwards) {
  seen_from(12);
  const glm::vec2 stood = scene.figures().place_of_figure(view.figures[0]);
  const auto after_a_while = [&] {
    for (int ticks = 0; ticks < 20; ++ticks) {
      ++view.tick;
      shown(12);
    }
    return scene.figures().place_of_figure(view.figures[0]);
  };
  scene.set_own_body(OwnBody{{stood.x + 0.2F, 0, stood.y}});
  EXPECT_LT(after_a_while().x, stood.x - 0.9F);
  scene.set_own_body(std::nullopt);
  EXPECT_LT(glm::distance(after_a_while(), stood), 0.01);
}

TEST_F(SceneOfAField, ThePlayerSeesTheirAxeAndTheTreeThatTheyFellAndOthersSeeAFigure) {
  constexpr Tile kTree = kMiddle + Tile{3, 0};
  field.plant("oak", kTree);
  const std::size_t folk = folk_in(seen_from(20)).size();
  field.order(GoOnFoot{6900, 6500});
  ASSERT_FALSE(field.order(DoDeed{Deed::kHarvest, kTree}));
  EXPECT_EQ(folk_in(seen_from(20)).size(), folk + 1);
  EXPECT_THAT(all_in(shown().models, "own_arm"), testing::IsEmpty());

  scene.set_own_body(OwnBody{.feet = {69, 0, 65}, .is_seen_from_within = true});
  scene.cut();
  const Camera eyes(Gaze{kTurn / 4}.from({69, 1.63F, 65}, 58), 1.78F);
  const Frame& frame = scene.describe(view, view.tick + 5, eyes, {});
  ASSERT_THAT(all_in(frame.models, "own_arm"), testing::SizeIs(1));
  const glm::vec2 paw =
      eyes.project(all_in(frame.models, "own_arm")[0].position()).value_or(glm::vec2(-1));
  EXPECT_EQ(glm::clamp(paw, 0.0F, 1.0F), paw);
  EXPECT_THAT(all_in(frame.models, "own_axe"), testing::SizeIs(1));
  EXPECT_GE(level_in(frame, "oak"), 0);
}

}  // namespace
}  // namespace inglewold
