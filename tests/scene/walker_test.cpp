#include <LinearMath/btAlignedAllocator.h>

#include "perf/memory.hpp"
#include "scene/footing.hpp"
#include "scene/walker_gaze.hpp"
#include "scene/walker_lap.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

constexpr glm::vec2 kEastwards{1, 0};
constexpr glm::vec2 kSetOutFrom{41, 41};
constexpr double kOneStepS = 1.0 / WalkerController::kStepsPerSecond;

WalkerTuning games_walker() {
  return load_walker_tuning(data_folder() / "walker.toml");
}

/// Flat land, with change(tile, metres east of where the walker sets out).
template <class Change>
Land land_where(Change change) {
  Land land = flat_land();
  for (const Tile tile : TileRect{{0, 8}, {30, 30}}) {
    change(land.tiles.edit(tile), centre_of(tile).x - kSetOutFrom.x);
  }
  return land;
}

Land ramp_of(float degrees) {
  return land_where([&](LandTile& tile, float east_m) {
    tile.height_cm =
        static_cast<int>(100 * std::max(0.0F, east_m - 2) * std::tan(glm::radians(degrees)));
  });
}

Land ford_of(int depth_cm, std::int8_t current_south = 0) {
  return land_where([=](LandTile& tile, float /*east_m*/) {
    tile.water_cm = depth_cm;
    tile.current_south = current_south;
  });
}

/// A walker on a field, and what they have heard of their feet.
struct Rambler {
  explicit Rambler(Land land = flat_land()) : field(1, std::move(land)) {
    walker.put_down(view, kSetOutFrom);
  }

  void go(double seconds, WalkerInput input = {}, double frame_s = kOneStepS) {
    for (auto frames = std::lround(seconds / frame_s); frames > 0; --frames) {
      walker.advance(view, input, frame_s);
      input.jumps = false;
      highest_m = std::max(highest_m, feet().y);
      std::ranges::copy(walker.footsteps(), std::back_inserter(heard));
    }
  }

  template <class Condition>
  bool go_until(const WalkerInput& input, Condition holds) {
    for (int step = 0; step < 600 && !holds(); ++step) {
      go(kOneStepS, input);
    }
    return holds();
  }

  /// Along the ground, once under way.
  float speed_of(const WalkerInput& input) {
    go(0.5, input);
    const glm::vec3 from = feet();
    go(0.5, input);
    return 2 * glm::distance(from, feet());
  }

  /// Across their way east. It lasts while they stay within four metres.
  void add_block(float from_m, float to_m, float top_m, float bottom_m = -1) {
    walker.surroundings().add(Solid::box({kSetOutFrom.x + from_m, bottom_m, 0},
                                         {kSetOutFrom.x + to_m, top_m, 100}, Underfoot::kWood));
  }

  void climb_to_a_ledge() {
    for (const float stair : {1.0F, 2.0F, 3.0F}) {
      add_block(0.6F * stair, 3, 0.35F * stair);
    }
    ASSERT_TRUE(go_until({kEastwards}, [&] { return east_m() > 2.5F; }));
    ASSERT_NEAR(feet().y, 1.05, 0.01);
  }

  void look_again() { update_view(field.world, view); }
  [[nodiscard]] const glm::vec3& feet() const { return walker.body().capsule.feet; }
  [[nodiscard]] float east_m() const { return feet().x - kSetOutFrom.x; }
  [[nodiscard]] bool is_aloft() const { return !walker.body().floor; }
  [[nodiscard]] bool has_left_the_floor() const {
    return walker.tally().steps_on_floor < walker.tally().steps;
  }

  Field field;
  WorldView view = view_of(field.world);
  Setting setting{view, scene_library()};
  WalkerController walker{setting, scene_library(), games_walker()};
  std::vector<Footstep> heard;
  float highest_m = 0;
};

TEST(Walker, IsAsWideAndAsTallAsItShouldBeAndStandsUpOnlyWithHeadroom) {
  Rambler rambler;
  rambler.add_block(1, 2, 2, 1.15F);
  rambler.go(1, {kEastwards});
  EXPECT_NEAR(rambler.east_m(), 0.7, 0.005);
  EXPECT_NEAR(rambler.walker.eye(false).y, 1.75 - 0.12, 0.005);

  rambler.go(0.6, {.crouches = true});
  EXPECT_NEAR(rambler.walker.eye(false).y, 1.1 - 0.12, 0.005);
  ASSERT_TRUE(rambler.go_until({.way = kEastwards, .crouches = true},
                               [&] { return rambler.east_m() > 1.4F; }));
  rambler.go(0.5);
  EXPECT_TRUE(rambler.walker.is_crouched());
  rambler.go(1, {kEastwards});
  EXPECT_FALSE(rambler.walker.is_crouched());
}

TEST(Walker, WalksSprintsAndCrouchesAtTheirSpeedsAndNoFasterAslant) {
  Rambler rambler;
  EXPECT_NEAR(rambler.speed_of({kEastwards}), 2.5, 0.01);
  EXPECT_NEAR(rambler.speed_of({{1, 1}}), 2.5, 0.01);
  EXPECT_NEAR(rambler.speed_of({.way = kEastwards, .sprints = true}), 5, 0.01);
  EXPECT_NEAR(rambler.speed_of({.way = kEastwards, .crouches = true}), 1.3, 0.01);
}

TEST(Walker, GathersSpeedAt14AndAtThreeTenthsOfThatInTheAir) {
  Rambler grounded;
  grounded.go(0.1, {kEastwards});
  EXPECT_NEAR(grounded.walker.body().velocity.x, 1.4, 0.001);
  Rambler airborne;
  airborne.go(0.1, {.jumps = true});
  airborne.go(0.1, {kEastwards});
  EXPECT_NEAR(airborne.walker.body().velocity.x, 0.42, 0.001);
}

TEST(Walker, KeepsItsSpeedAndItsFootingUpAndDownSlopesOfUpTo45Degrees) {
  for (const float degrees : {30.0F, 44.0F}) {
    Rambler rambler(ramp_of(degrees));
    rambler.walker.put_down(rambler.view, kSetOutFrom + glm::vec2(8, 0));
    const glm::vec3 stood = rambler.feet();
    rambler.go(1);
    EXPECT_LT(glm::distance(rambler.feet(), stood), 0.002) << "it slid at " << degrees;
    EXPECT_NEAR(rambler.speed_of({kEastwards}), 2.5, 0.03) << degrees;
    EXPECT_GT(rambler.feet().y, stood.y + 1);
    EXPECT_NEAR(rambler.speed_of({{0.6F, 0.8F}}), 2.5, 0.03) << degrees;
    EXPECT_NEAR(rambler.speed_of({-kEastwards}), 2.5, 0.03) << degrees;
    EXPECT_FALSE(rambler.has_left_the_floor());
  }
}

TEST(Walker, CannotWalkOrJumpUpASteeperSlope) {
  for (const float degrees : {46.5F, 55.0F}) {
    Rambler rambler(ramp_of(degrees));
    for (int jumps = 0; jumps < 8; ++jumps) {
      rambler.go(1.5, {.way = {0.95F, 0.1F}, .sprints = true, .jumps = jumps > 2});
    }
    // The ground is drawn easing into the slope, and the walker ends where that is too much.
    rambler.go(3, {kEastwards});
    const auto degrees_at = [&](float ahead_m) {
      const glm::vec2 place = place_of(rambler.feet()) + kEastwards * ahead_m;
      return glm::degrees(std::atan(slope_at(rambler.setting.landscape, place, 0.25F).x));
    };
    EXPECT_LT(degrees_at(-0.3F), 45.3) << degrees << " " << rambler.east_m();
    EXPECT_GT(degrees_at(0.7F), 45) << degrees << " " << rambler.east_m();
  }
}

TEST(Walker, StepsOverAKerbAndSnapsDownFromItButFallsFromMoreThan30Cm) {
  for (const float kerb_m : {0.1F, 0.29F, 0.34F}) {
    Rambler rambler;
    rambler.add_block(0.6F, 2, kerb_m);
    rambler.go(1.5, {kEastwards});
    EXPECT_GT(rambler.east_m(), 3.2) << kerb_m;
    EXPECT_NEAR(rambler.highest_m, kerb_m, 0.005);
    EXPECT_EQ(rambler.has_left_the_floor(), kerb_m > 0.3F) << kerb_m;
  }
}

TEST(Walker, SlidesAlongAWallThatIsTooHighToStepOn) {
  Rambler rambler;
  rambler.add_block(0.5F, 2, 0.5F);
  const WalkerInput aslant{glm::normalize(glm::vec2(1, 1))};
  rambler.go(0.5, aslant);
  EXPECT_NEAR(rambler.speed_of(aslant), 2.5 / std::numbers::sqrt2, 0.03);
  EXPECT_NEAR(rambler.east_m(), 0.2, 0.005);
  EXPECT_LT(rambler.highest_m, 0.005);
}

TEST(Input, AJumpAndAWalkAreTheSameAt10And60And240FramesASecond) {
  std::vector<glm::vec3> ends;
  for (const double frame_s : {0.1, kOneStepS, 1.0 / 240}) {
    Rambler rambler;
    rambler.go(1, {kEastwards}, frame_s);
    rambler.go(0.4, {.way = kEastwards, .jumps = true}, frame_s);
    EXPECT_NEAR(rambler.feet().y, 4.2 * 0.4 - 9.81 * 0.4 * 0.4 / 2, 0.002);
    rambler.go(1.6, {kEastwards}, frame_s);
    EXPECT_NEAR(rambler.highest_m, 0.9, 0.01);
    ends.push_back(rambler.feet());
  }
  EXPECT_THAT(ends, testing::Each(ends.front()));
}

TEST(Walker, IsShownMovingEvenlyBetweenItsSteps) {
  Rambler rambler;
  rambler.go(1, {kEastwards});
  for (int frame = 0; frame < 20; ++frame) {
    const float before_m = rambler.walker.eye(false).x;
    rambler.go(1.0 / 144, {kEastwards}, 1.0 / 144);
    EXPECT_NEAR(rambler.walker.eye(false).x - before_m, 2.5 / 144, 1e-4);
  }
}

TEST(Walker, MayJumpForATenthOfASecondAfterAnEdge) {
  for (const int late_steps : {5, 7}) {
    Rambler rambler;
    rambler.climb_to_a_ledge();
    ASSERT_TRUE(rambler.go_until({kEastwards}, [&] { return rambler.is_aloft(); }));
    rambler.go(late_steps * kOneStepS, {kEastwards});
    rambler.go(kOneStepS, {.way = kEastwards, .jumps = true});
    EXPECT_EQ(rambler.walker.body().velocity.y > 0, late_steps == 5);
  }
}

TEST(Walker, KeepsAJumpForATenthOfASecondBeforeLandingAndNeverJumpsTwice) {
  constexpr int kStepsAloft = 52;
  for (const int early_steps : {kStepsAloft - 2, 8, 5}) {
    Rambler rambler;
    rambler.go((kStepsAloft - early_steps) * kOneStepS, {.jumps = true});
    rambler.go((early_steps + 3) * kOneStepS, {.jumps = true});
    EXPECT_EQ(rambler.is_aloft(), early_steps == 5) << early_steps;
    EXPECT_LT(rambler.highest_m, 0.91);
  }
}

TEST(Walker, BobsByTheDistanceWalkedUnlessThatIsTurnedOff) {
  Rambler rambler;
  float most_m = 0;
  for (int step = 0; step < 120; ++step) {
    rambler.go(kOneStepS, {.way = kEastwards, .sprints = step > 60});
    const glm::vec3 steady = rambler.walker.eye(false);
    const float bob_m = rambler.walker.eye(true).y - steady.y;
    most_m = std::max(most_m, bob_m);
    EXPECT_NEAR(steady.y, 1.63, 0.002);
    EXPECT_NEAR(bob_m, 0.0175 * (1 - std::cos(kTurn * (steady.x - kSetOutFrom.x) / 0.75)), 0.001);
  }
  EXPECT_NEAR(most_m, 0.035, 0.001);
}

TEST(Footsteps, FallEvery75CmWithTheirGaitAndOnLandingFromAFifthOfASecond) {
  using enum Footstep::Gait;
  for (const Footstep::Gait gait : {kWalk, kSprint, kCrouch}) {
    Rambler rambler;
    rambler.go_until({kEastwards, gait == kSprint, gait == kCrouch},
                     [&] { return rambler.east_m() > 7.6F; });
    EXPECT_THAT(
        rambler.heard,
        testing::AllOf(testing::SizeIs(10), testing::Each(testing::Field(&Footstep::gait, gait))));
  }
  Rambler jumper;
  jumper.go(1, {.jumps = true});
  ASSERT_THAT(jumper.heard, testing::ElementsAre(testing::Field(&Footstep::gait, kLanding)));
  EXPECT_NEAR(jumper.heard[0].speed_m_per_s, 4.2, 0.2);

  for (const float headroom_m : {0.1F, 0.2F}) {
    Rambler cramped;
    cramped.add_block(-1, 1, 3, 1.75F + headroom_m);
    cramped.go(1, {.jumps = true});
    EXPECT_NEAR(cramped.highest_m, headroom_m, 0.005);
    EXPECT_EQ(cramped.heard.size(), headroom_m > 0.15F ? 1U : 0U);
  }
}

TEST(Footsteps, NameWaterFrom5CmElseTheThingUnderfootElseTheGround) {
  const auto surface_in = [](Land land, float boards_m = 0) {
    Rambler rambler(std::move(land));
    if (boards_m > 0) {
      rambler.add_block(0.4F, 3, boards_m);
    }
    rambler.go(0.8, {kEastwards});
    return rambler.heard.back().surface;
  };
  EXPECT_EQ(surface_in(flat_land()), Underfoot::kGrass);
  EXPECT_EQ(surface_in(land_where([](LandTile& tile, float) { tile.road = true; })),
            Underfoot::kDirt);
  EXPECT_NE(surface_in(ford_of(4)), Underfoot::kWater);
  EXPECT_EQ(surface_in(ford_of(6)), Underfoot::kWater);
  EXPECT_EQ(surface_in(ford_of(20), 0.25F), Underfoot::kWood);
  EXPECT_EQ(surface_in(ford_of(20), 0.1F), Underfoot::kWater);
}

TEST(Wading, SlowsWithDepthAndTheCurrentPushes) {
  const float shallow = Rambler(ford_of(30)).speed_of({kEastwards});
  EXPECT_LT(shallow, 2.3);
  EXPECT_LT(Rambler(ford_of(90)).speed_of({kEastwards}), shallow - 0.5F);
  Rambler drifter(ford_of(60, 50));
  drifter.go(2);
  EXPECT_GT(drifter.feet().z, kSetOutFrom.y + 0.8F);
}

TEST(Wading, StopsSoftlyWhereTheWaterIsDeeperThan120CmAndALeapIsFloatedBack) {
  Rambler rambler(land_where([](LandTile& tile, float east_m) {
    tile.height_cm = -static_cast<int>(40 * std::max(0.0F, east_m));
    tile.water_cm = -5;
  }));
  rambler.go(6, {.way = kEastwards, .sprints = true});
  EXPECT_NEAR(rambler.feet().y, -1.25, 0.07);
  const float wall_m = rambler.east_m();
  rambler.go(4, {-kEastwards});
  rambler.go_until({.way = kEastwards, .sprints = true}, [&] { return rambler.east_m() > 0.8F; });
  for (int leap = 0; leap < 6; ++leap) {
    rambler.go(0.9, {.way = kEastwards, .sprints = true, .jumps = true});
    EXPECT_GT(rambler.walker.eye(false).y, 0);
  }
  rambler.go(4, {kEastwards});
  EXPECT_NEAR(rambler.east_m(), wall_m, 0.3);
  rambler.go(3, {-kEastwards});
  EXPECT_LT(rambler.east_m(), 0);
}

TEST(Colliders, StopTheWalkerAtATrunkARockAndAHutUntilTheyAreGone) {
  constexpr Tile kAhead{24, 20};
  for (const std::string name : {"oak", "spruce", "boulder", "hut"}) {
    Rambler rambler;
    Field& field = rambler.field;
    const ResourceId resource = name == "hut" ? ResourceId{} : field.plant(name, kAhead);
    const BuildingId hut = resource ? BuildingId{} : field.finished(name, kAhead);
    rambler.look_again();
    const glm::vec2 middle = resource ? place_of_resource(kAhead) : centre_of(kAhead) + 1.0F;
    const auto nearest_m = [&] {
      float least_m = 100;
      for (int step = 0; step < 240; ++step) {
        rambler.go(kOneStepS, {middle - place_of(rambler.feet())});
        least_m = std::min(least_m, glm::distance(rambler.feet(), {middle.x, 0, middle.y}));
      }
      return least_m;
    };
    EXPECT_THAT(nearest_m(), testing::AllOf(testing::Gt(0.4), testing::Lt(2.3))) << name;
    if (resource) {
      remove_entity(field.world, resource);
      refresh_ground(field.world, TileRect::around(kAhead, 0));
    } else {
      remove_building(field.world, hut);
    }
    rambler.look_again();
    EXPECT_LT(nearest_m(), 0.1) << name;
  }
}

TEST(Colliders, ExistOnlyNearBy) {
  Rambler rambler;
  rambler.field.plant("oak", {30, 20});
  rambler.look_again();
  rambler.go(0.1);
  EXPECT_THAT(rambler.walker.surroundings().solids(), testing::IsEmpty());
  rambler.go(6, {kEastwards});
  EXPECT_THAT(rambler.walker.surroundings().solids(), testing::Not(testing::IsEmpty()));
}

TEST(Colliders, ABuildingRaisedOnTheWalkerMovesThemClear) {
  Rambler rambler;
  const BuildingId cottage = rambler.field.finished("cottage", {19, 19});
  rambler.look_again();
  rambler.go(0.5);
  const glm::vec2 middle =
      centre_of(rambler.field.world.footprint(rambler.field.world.buildings[cottage]).tiles);
  EXPECT_THAT(glm::distance(place_of(rambler.feet()), middle),
              testing::AllOf(testing::Gt(2), testing::Lt(5.5)));
  EXPECT_NEAR(rambler.feet().y, 0, 0.01);
  EXPECT_NEAR(rambler.speed_of({glm::normalize(place_of(rambler.feet()) - middle)}), 2.5, 0.05);
}

TEST(Colliders, GroundThatIsRaisedLiftsTheWalkerAndTheMapHasAnEdge) {
  Rambler rambler;
  for (const Tile tile : TileRect::around(tile_under(kSetOutFrom), 2)) {
    rambler.field.world.land.tiles.edit(tile).height_cm = 80;
  }
  refresh_ground(rambler.field.world, TileRect::around(tile_under(kSetOutFrom), 2));
  rambler.look_again();
  rambler.setting.landscape.follow(rambler.view.land, chunk_of(tile_under(kSetOutFrom)));
  rambler.go(0.2);
  EXPECT_NEAR(rambler.feet().y, rambler.setting.landscape.height_at(kSetOutFrom), 0.01);
  EXPECT_GT(rambler.feet().y, 0.7);

  rambler.walker.put_down(rambler.view, {2, 60});
  rambler.go(2, {{-0.8F, 0.6F}});
  EXPECT_FLOAT_EQ(rambler.feet().x, 0.3F);
  EXPECT_GT(rambler.feet().z, 62);
}

TEST(Colliders, ABuiltBridgeIsCrossedDryShodBetweenItsRails) {
  Land land = flat_land();
  for (const Tile tile : TileRect{{0, 23}, {30, 26}}) {
    land.tiles.edit(tile) = {.height_cm = -100, .water_cm = -30};
  }
  Rambler rambler(std::move(land));
  rambler.field.finished("bridge", {20, 21});
  rambler.look_again();
  rambler.go(2, {{0, 1}});
  rambler.heard.clear();
  rambler.go(3, {glm::normalize(glm::vec2(0.5F, 1))});
  EXPECT_NEAR(rambler.feet().y, floor_at(rambler.setting, rambler.view, place_of(rambler.feet())).y,
              0.05);
  EXPECT_LT(rambler.east_m(), 0.55);
  EXPECT_GT(rambler.feet().z, 52);
  EXPECT_THAT(rambler.heard, testing::Each(testing::Field(&Footstep::surface, Underfoot::kWood)));
}

TEST(Lap, GoesRoundAValleyOnItsFeetAndAllocatesNothingThoughBulletIsCounted) {
  const WorldView view = view_of(new_camp(3, 96));
  const Setting setting(view, scene_library());
  WalkerController walker(setting, scene_library(), games_walker());
  const LapReport lap = walk_a_lap(view, walker);
  EXPECT_TRUE(lap.finished);
  EXPECT_THAT(lap.on_floor, testing::AllOf(testing::Ge(0.98), testing::Lt(1)));
  EXPECT_GT(lap.metres / lap.seconds, 2.6) << "it never sprinted";
  EXPECT_EQ(lap.allocations, 0U);

  const std::uint64_t before = allocation_count();
  btAlignedFree(btAlignedAlloc(16, 16));
  EXPECT_GT(allocation_count(), before);
}

TEST(Walker, RunningWildInWoodsCragsAndWaterNeverSinksInOrHangsInTheAir) {
  const WorldView view = view_of(new_camp(2, 96));
  const Setting setting(view, scene_library());
  WalkerController walker(setting, scene_library(), games_walker());
  const Capsule& capsule = walker.body().capsule;
  Random dice = Random::stream(1, "running wild");
  for (int run = 0; run < 20; ++run) {
    walker.put_down(view, {dice.uniform(0.0F, 192.0F), dice.uniform(0.0F, 192.0F)});
    WalkerInput input;
    int steps_aloft = 0;
    for (int step = 0; step < 480; ++step) {
      if (step % 60 == 0) {
        input = {place_of(heading_vector(dice.uniform(0.0F, kTurn))), dice.below(3) != 0,
                 dice.below(6) == 0};
      }
      input.jumps = dice.below(100) == 0;
      const glm::vec3 before = capsule.feet;
      walker.advance(view, input, kOneStepS);
      steps_aloft = walker.body().floor ? 0 : steps_aloft + 1;
      ASSERT_TRUE(walker.surroundings().has_room_for(capsule)) << run << " " << step;
      ASSERT_LT(steps_aloft, 400) << run;
      ASSERT_LT(glm::distance(place_of(before), place_of(capsule.feet)), 0.5) << run << " " << step;
    }
  }
}

TEST(Lap, SaysSoWhenTheLoopIsCutByDeepWater) {
  Land land = flat_land();
  for (const Tile tile : TileRect{{0, 14}, {64, 20}}) {
    land.tiles.edit(tile) = {.height_cm = tile.y == 14 || tile.y == 19 ? -100 : -250,
                             .water_cm = -10};
  }
  land.loop = {{4000, 2400}, {4000, 6000}};
  Rambler rambler(std::move(land));
  EXPECT_FALSE(walk_a_lap(rambler.view, rambler.walker).finished);
}

TEST(Gaze, AStickHasARoundDeadZoneAndASquaredCurve) {
  const WalkerTuning tuning = games_walker();
  EXPECT_EQ(shaped_tilt({0.1F, 0.1F}, tuning), glm::vec2(0));
  EXPECT_GT(shaped_tilt({0.12F, 0.12F}, tuning).y, 0);
  EXPECT_NEAR(shaped_tilt({0, -0.575F}, tuning).y, -0.25, 1e-5);
  EXPECT_NEAR(glm::length(shaped_tilt({1, 1}, tuning)), 1, 1e-5);
}

TEST(Gaze, TheNearPlaneOfTheWidestViewStaysInsideTheCapsule) {
  const Camera camera(Gaze{}.from({}, upright_fov_degrees(110, 4.0F / 3)), 4.0F / 3);
  EXPECT_NEAR(camera.direction_through({1, 0.5F}).z, std::cos(glm::radians(55.0)), 1e-3);
  EXPECT_LT(camera.pose.nearest_m / camera.direction_through({1, 1}).z, games_walker().radius_m);
}

}  // namespace
}  // namespace inglewold
