#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "art/model_recipes.hpp"

namespace inglewold {
namespace {

using TreeLevels = std::vector<Mesh>;

constexpr std::array kConiferNames{"pine", "spruce", "fir"};
constexpr std::array kBroadleafNames{"oak", "ash", "beech", "birch", "aspen"};

/// The variants of each model that list_trees() names.
const std::vector<TreeLevels>& tree_variants(const std::string& name) {
  static const auto kGrown = [] {
    ModelRecipes recipes;
    list_trees(recipes);
    std::map<std::string, std::vector<TreeLevels>> models;
    for (const ModelRecipe& recipe : recipes) {
      for (int variant = 0; variant < recipe.variants; ++variant) {
        models[recipe.name].push_back(recipe.make(variant).levels);
      }
    }
    return models;
  }();
  return kGrown.at(name);
}

std::vector<std::string> species_names() {
  std::vector<std::string> names(kConiferNames.begin(), kConiferNames.end());
  names.insert(names.end(), kBroadleafNames.begin(), kBroadleafNames.end());
  return names;
}

/// Of the vertices that take the dye.
struct FoliageSummary {
  float bottom = 1000;
  float top = 0;
  float reach = 0;
  Colour colour{0};
};

FoliageSummary summary_of_foliage(const Mesh& mesh) {
  FoliageSummary summary;
  float count = 0;
  for (const Vertex& vertex : mesh.vertices) {
    if (vertex.dye_glow_limb_pivot.x > 0) {
      summary.bottom = std::min(summary.bottom, vertex.position.y);
      summary.top = std::max(summary.top, vertex.position.y);
      summary.reach = std::max(summary.reach, std::hypot(vertex.position.x, vertex.position.z));
      summary.colour += Colour(vertex.colour_and_openness) / 255.0F;
      ++count;
    }
  }
  summary.colour /= count;
  return summary;
}

/// How far a tree reaches from its axis in each tenth of its height, as a share of that height.
using TreeOutline = std::array<float, 10>;

TreeOutline mean_outline(const std::string& name, int level) {
  TreeOutline mean{};
  for (const TreeLevels& levels : tree_variants(name)) {
    const float height = summary_of_foliage(levels[level]).top;
    TreeOutline outline{};
    for (const Vertex& vertex : levels[level].vertices) {
      float& reach =
          outline.at(std::clamp(static_cast<int>(10 * vertex.position.y / height), 0, 9));
      reach = std::max(reach, std::hypot(vertex.position.x, vertex.position.z) / height);
    }
    const auto variants = static_cast<float>(tree_variants(name).size());
    std::ranges::transform(mean, outline, mean.begin(),
                           [&](float sum, float reach) { return sum + reach / variants; });
  }
  return mean;
}

float outline_difference(const TreeOutline& one, const TreeOutline& other) {
  TreeOutline gaps{};
  std::ranges::transform(one, other, gaps.begin(),
                         [](float a, float b) { return std::abs(a - b); });
  return std::ranges::max(gaps);
}

void expect_levels_within(const std::string& name, int with_cards,
                          const std::vector<int>& budgets) {
  for (const TreeLevels& levels : tree_variants(name)) {
    ASSERT_EQ(levels.size(), budgets.size()) << name;
    for (int i = 0; i < std::ssize(levels); ++i) {
      EXPECT_EQ(levels[i].has_cards, i < with_cards) << name << i;
      EXPECT_LE(levels[i].triangle_count(), budgets[i]) << name << i;
      EXPECT_GT(levels[i].triangle_count(), 0) << name << i;
      if (i > 0 && i != with_cards) {
        EXPECT_LT(levels[i].triangle_count(), levels[i - 1].triangle_count()) << name << i;
      }
    }
  }
}

TEST(Trees, EachLevelKeepsToItsBudgetAndIsCheaperThanTheOneBefore) {
  for (const char* name : kConiferNames) {
    expect_levels_within(name, 2, {5236, 962, 802, 208, 60, 10});
  }
  for (const char* name : kBroadleafNames) {
    expect_levels_within(name, 2, {10564, 1148, 1510, 417, 116, 36});
    expect_levels_within(std::string(name) + ".bare", 2, {7800, 1450, 850, 300, 130, 70});
  }
  expect_levels_within("sapling", 1, {200, 100, 24});
  expect_levels_within("sapling.bare", 0, {100, 24});
  expect_levels_within("conifer_sapling", 1, {200, 100, 24});
  expect_levels_within("stump", 0, {300, 80, 20});
  expect_levels_within("canopy.broadleaf", 0, {56});
  expect_levels_within("canopy.conifer", 0, {56});
}

TEST(Trees, NoTwoSpeciesShareAnOutlineWithCardsOrWithout) {
  const std::vector<std::string> names = species_names();
  for (const int level : {0, 2}) {
    for (const std::string& one : names) {
      for (const std::string& other : names) {
        if (one < other) {
          EXPECT_GT(outline_difference(mean_outline(one, level), mean_outline(other, level)), 0.07)
              << one << other << level;
        }
      }
    }
  }
}

TEST(Trees, EverySpeciesKeepsItsSizeAndColourFromLevelToLevel) {
  for (const std::string& name : species_names()) {
    for (const TreeLevels& levels : tree_variants(name)) {
      const FoliageSummary finest = summary_of_foliage(levels.front());
      for (const Mesh& level : levels) {
        const FoliageSummary coarser = summary_of_foliage(level);
        EXPECT_NEAR(coarser.top, finest.top, 1.2) << name << level.triangle_count();
        EXPECT_NEAR(coarser.reach, finest.reach, 0.33 * finest.reach)
            << name << level.triangle_count();
        EXPECT_LT(glm::distance(coarser.colour, finest.colour), 0.12)
            << name << level.triangle_count();
      }
    }
  }
}

TEST(Canopies, ReachUnderTheGroundAndPastTheEdgeOfTheirPatch) {
  for (const char* name : {"canopy.broadleaf", "canopy.conifer"}) {
    for (const TreeLevels& levels : tree_variants(name)) {
      const FoliageSummary canopy = summary_of_foliage(levels.front());
      EXPECT_LT(canopy.bottom, -1);
      EXPECT_NEAR(canopy.top, 11.5, 2.5);
      EXPECT_NEAR(canopy.reach, 12, 2);
    }
  }
}

TEST(Berries, EachQuarterAddsToThoseAlreadyOnTheSameBush) {
  const std::vector<TreeLevels>& ripe = tree_variants("bush.ripe");
  const std::size_t bushes = tree_variants("bush").size();
  ASSERT_EQ(ripe.size(), 4 * bushes);
  for (std::size_t variant = bushes; variant < ripe.size(); ++variant) {
    for (std::size_t level = 0; level < ripe[variant].size(); ++level) {
      const std::vector<Vertex>& more = ripe[variant][level].vertices;
      const std::vector<Vertex>& fewer = ripe[variant - bushes][level].vertices;
      ASSERT_GT(more.size(), fewer.size());
      EXPECT_EQ(std::ranges::mismatch(fewer, more, {}, &Vertex::position, &Vertex::position).in1,
                fewer.end());
    }
  }
}

TEST(Berries, HangAmongTheLeavesOfTheirBushAndSwayWithThem) {
  const std::vector<TreeLevels>& bushes = tree_variants("bush");
  for (std::size_t bush = 0; bush < bushes.size(); ++bush) {
    for (const Vertex& berry : tree_variants("bush.ripe")[3 * bushes.size() + bush][1].vertices) {
      const auto distance_to = [&](const Vertex& leaf) {
        return leaf.dye_glow_limb_pivot.x > 0 ? glm::distance(leaf.position, berry.position) : 1000;
      };
      const Vertex leaf = std::ranges::min(bushes[bush].front().vertices, {}, distance_to);
      EXPECT_LT(distance_to(leaf), 0.22);
      EXPECT_NEAR(berry.normal_and_sway.w, leaf.normal_and_sway.w, 4);
    }
  }
}

}  // namespace
}  // namespace inglewold
