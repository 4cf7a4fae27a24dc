#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "art/flowers.hpp"
#include "art/model_recipes.hpp"

namespace inglewold {
namespace {

struct FloorVariant {
  std::string name;
  std::vector<Mesh> levels;
  std::size_t thresholds = 0;
};

std::vector<FloorVariant> floor_variants() {
  ModelRecipes recipes;
  list_floor(recipes);
  std::vector<FloorVariant> variants;
  for (const ModelRecipe& recipe : recipes) {
    for (int variant = 0; variant < recipe.variants; ++variant) {
      variants.push_back(
          {recipe.name, recipe.make(variant).levels, recipe.least_apparent_radius.size()});
    }
  }
  return variants;
}

struct FloorExtent {
  glm::vec3 low{0};
  glm::vec3 high{0};
};

/// It includes the origin.
FloorExtent floor_extent_of(const Mesh& mesh) {
  FloorExtent extent;
  for (const Vertex& vertex : mesh.vertices) {
    extent = {glm::min(extent.low, vertex.position), glm::max(extent.high, vertex.position)};
  }
  return extent;
}

TEST(Floor, CardsComeFirstAndEachLevelIsCheaperThanTheLastOfItsKind) {
  for (const FloorVariant& variant : floor_variants()) {
    EXPECT_EQ(variant.levels.size(), variant.thresholds) << variant.name;
    EXPECT_TRUE(std::ranges::is_partitioned(variant.levels, &Mesh::has_cards)) << variant.name;
    const auto no_cheaper = [](const Mesh& finer, const Mesh& next) {
      return finer.has_cards == next.has_cards && next.triangle_count() >= finer.triangle_count();
    };
    EXPECT_EQ(std::ranges::adjacent_find(variant.levels, no_cheaper), variant.levels.end())
        << variant.name;
  }
}

TEST(Floor, PlainLevelsKeepToTheBudgetOfLowQuality) {
  struct Budget {
    int nearest;
    int furthest;
  };
  const std::map<std::string, Budget> budgets{
      {"grass", {26, 10}},    {"wood_grass", {36, 12}},  {"flowers", {115, 15}},
      {"fern", {180, 35}},    {"nettles", {100, 35}},    {"reeds", {80, 20}},
      {"boulder", {450, 20}}, {"mossy_rock", {260, 20}}, {"fallen_log", {300, 30}},
      {"roots", {200, 40}},   {"pebbles", {60, 10}},     {"twigs", {100, 12}},
      {"cones", {120, 16}},   {"leaf_litter", {80, 24}}, {"toadstools", {190, 24}}};
  for (const FloorVariant& variant : floor_variants()) {
    const auto plain = std::ranges::find(variant.levels, false, &Mesh::has_cards);
    ASSERT_NE(plain, variant.levels.end()) << variant.name;
    const Budget& budget = budgets.at(variant.name);
    EXPECT_LE(plain->triangle_count(), budget.nearest) << variant.name;
    EXPECT_LE(variant.levels.back().triangle_count(), budget.furthest) << variant.name;
  }
}

TEST(Floor, WhatStandsInTheGroundReachesUnderItAtEveryLevel) {
  const std::map<std::string, float> depths_m{
      {"grass", 0.02F}, {"wood_grass", 0.02F}, {"fern", 0.01F},       {"nettles", 0.03F},
      {"reeds", 0.1F},  {"boulder", 0.1F},     {"mossy_rock", 0.1F},  {"fallen_log", 0.08F},
      {"roots", 0.1F},  {"pebbles", 0.01F},    {"toadstools", 0.02F}, {"cones", 0.005F},
      {"twigs", 0.002F}};
  for (const FloorVariant& variant : floor_variants()) {
    const auto depth = depths_m.find(variant.name);
    for (const Mesh& level : variant.levels) {
      const FloorExtent extent = floor_extent_of(level);
      EXPECT_TRUE(depth == depths_m.end() || extent.low.y < -depth->second) << variant.name;
      EXPECT_GT(extent.high.y, 0.5F * floor_extent_of(variant.levels.front()).high.y - 0.12F)
          << variant.name;
    }
  }
}

TEST(Floor, AFallenLogLiesAlongX) {
  for (const FloorVariant& variant : floor_variants()) {
    if (variant.name == "fallen_log") {
      const FloorExtent extent = floor_extent_of(variant.levels.back());
      EXPECT_GT(extent.high.x - extent.low.x, 3 * (extent.high.z - extent.low.z));
    }
  }
}

TEST(Flowers, EachKindHasAColourOfItsOwn) {
  for (int kind = 0; kind < kFlowerKinds; ++kind) {
    for (int other = 0; other < kind; ++other) {
      EXPECT_GT(glm::distance(natural_petal_colour(static_cast<FlowerKind>(kind)),
                              natural_petal_colour(static_cast<FlowerKind>(other))),
                0.18F)
          << kind << " and " << other;
    }
  }
}

TEST(Flowers, TheirPetalsTakeTheDyeAndTheirLeavesDoNot) {
  const auto is_dyed = [](const Vertex& vertex) { return vertex.dye_glow_limb_pivot.x > 0; };
  for (int kind = 0; kind < kFlowerKinds; ++kind) {
    const std::vector<Mesh> levels = make_flowers(static_cast<FlowerKind>(kind), stream_of(kind));
    EXPECT_FALSE(std::ranges::all_of(levels.front().vertices, is_dyed)) << kind;
    for (const Mesh& level : levels) {
      EXPECT_TRUE(std::ranges::any_of(level.vertices, is_dyed)) << kind;
    }
  }
}

}  // namespace
}  // namespace inglewold
