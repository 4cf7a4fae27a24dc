#include "terrain/relief.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "core/random.hpp"

namespace inglewold {
namespace {

Elevation elevation_with(const std::function<double(Tile)>& height_m) {
  Elevation ground{Grid<float>({48, 48}), {2, 2}};
  for (const Tile at : ground.metres.bounds()) {
    ground.metres[at] = static_cast<float>(height_m(at));
  }
  return ground;
}

/// It rises to the east, between columns 23 and 24.
Elevation step_of(double metres) {
  return elevation_with([metres](Tile at) { return 1000 + (at.x < 24 ? 0 : metres); });
}

TEST(Relief, FlatGroundIsLeftAlone) {
  const Elevation flat = step_of(0);
  const auto [darkest, lightest] = std::ranges::minmax(relief_shade(flat).cells());
  EXPECT_NEAR(darkest, 1, 1e-6);
  EXPECT_NEAR(lightest, 1, 1e-6);
  EXPECT_EQ(cavity(flat), Grid<float>({48, 48}));
}

TEST(Relief, AWalkableStepHasNoShadowNoBandAndItsExactHeights) {
  for (const double metres : {1.25, -1.25}) {
    const Elevation step = step_of(metres);
    EXPECT_EQ(std::ranges::max(cliff_shadow(step).cells()), 0);
    EXPECT_EQ(with_cliffs_smoothed(step), step.metres);
    const Grid<float> shade = relief_shade(step);
    for (int x = 1; x < 48; ++x) {
      EXPECT_NEAR((shade[{x, 20}]), (shade[{x - 1, 20}]), 0.08);
    }
  }
}

TEST(Relief, ACliffsShadowLiesUnderItAndGrowsWithTheDrop) {
  const Grid<float> high = cliff_shadow(step_of(7.5));
  EXPECT_GT((cliff_shadow(step_of(2))[{23, 20}]), 0);
  EXPECT_GT((high[{23, 20}]), (2 * cliff_shadow(step_of(2))[{23, 20}]));
  EXPECT_GT((high[{23, 20}]), (high[{22, 20}]));
  EXPECT_EQ((high[{24, 20}]), 0);
  EXPECT_EQ((high[{19, 20}]), 0);
}

TEST(Relief, ACliffIsDrawnAsAMonotoneRampAndGroundFarFromItKeepsItsHeight) {
  for (const double metres : {1.3, 2.0, 3.0, 7.5, 60.0}) {
    const Elevation cliff = step_of(metres);
    const Grid<float> drawn = with_cliffs_smoothed(cliff);
    EXPECT_LT((drawn[{24, 9}] - drawn[{23, 9}]), metres);
    for (int x = 1; x < 48; ++x) {
      EXPECT_GE((drawn[{x, 9}]), (drawn[{x - 1, 9}]));
      EXPECT_TRUE((x >= 22 && x <= 25) || (drawn[{x, 9}] == cliff.metres[{x, 9}]));
    }
  }
}

TEST(Relief, AnEvenRampIsEvenAndLighterFacingNorthWest) {
  const auto shade_of = [](double rise) {
    return relief_shade(elevation_with([rise](Tile at) { return rise * (at.x + at.y); }));
  };
  const Grid<float> lit = shade_of(0.5);
  for (const Tile at : lit.bounds().grown(-kReliefReach)) {
    ASSERT_NEAR(lit[at], (lit[{24, 24}]), 1e-4);
  }
  EXPECT_GT((lit[{24, 24}]), 1.05);
  EXPECT_LT((shade_of(-0.5)[{24, 24}]), 0.95);
}

TEST(Relief, AValleysFloorIsAHollowAndARidgeIsNot) {
  const Elevation valley = elevation_with([](Tile at) { return 0.6 * std::abs(at.x - 24); });
  const Elevation ridge = elevation_with([](Tile at) { return -0.6 * std::abs(at.x - 24); });
  EXPECT_GT((cavity(valley)[{24, 24}]), 0.4);
  EXPECT_LT((cavity(ridge)[{24, 24}]), -0.4);
  EXPECT_LT((relief_shade(valley)[{24, 24}]), 0.92);
}

TEST(Relief, TheWildestGroundIsNeverDarkerThanTheFloorAndAnEditStaysNearby) {
  Elevation wild = elevation_with([](Tile at) { return Random{5}.at(at.x, at.y).below(40); });
  const Grid<float> before = relief_shade(wild);
  EXPECT_EQ(std::ranges::min(before.cells()), kDarkestRelief);
  wild.metres[{24, 24}] += 30;
  const Grid<float> after = relief_shade(wild);
  EXPECT_NE(before, after);
  for (const Tile at : after.bounds()) {
    ASSERT_TRUE(steps_between(at, {24, 24}) <= kReliefReach || after[at] == before[at]);
  }
}

}  // namespace
}  // namespace inglewold
