#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "art/kit_recipes.hpp"
#include "art/lamps.hpp"

namespace inglewold {
namespace {

struct MadeBuilding {
  int lavish_levels = 0;
  std::vector<MadeModel> variants;
};

const std::map<std::string, MadeBuilding>& made_buildings() {
  static const auto kMade = [] {
    ModelRecipes recipes;
    list_buildings(recipes);
    std::map<std::string, MadeBuilding> made;
    for (const ModelRecipe& recipe : recipes) {
      made[recipe.name].lavish_levels = recipe.lavish_levels;
      for (int variant = 0; variant < recipe.variants; ++variant) {
        made[recipe.name].variants.push_back(recipe.make(variant));
      }
    }
    return made;
  }();
  return kMade;
}

/// Those that rise in stages.
std::vector<std::string> staged_buildings() {
  std::vector<std::string> names;
  for (const auto& [name, building] : made_buildings()) {
    if (made_buildings().contains(name + ".begun")) {
      names.push_back(name);
    }
  }
  return names;
}

float surface_of_building(const Mesh& mesh) {
  float area = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
    area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
  }
  return area;
}

TEST(BuildingVariants, ThereAreThreeOrMoreAndACloseLevelThatLowQualityLeavesOut) {
  EXPECT_THAT(staged_buildings(), testing::IsSupersetOf({"hut", "mill", "bridge", "gate"}));
  for (const std::string& name : staged_buildings()) {
    const MadeBuilding& building = made_buildings().at(name);
    EXPECT_GE(building.variants.size(), 3) << name;
    EXPECT_EQ(building.lavish_levels, 1) << name;
  }
}

TEST(BuildingVariants, HaveTheirFittingsInTheSamePlaces) {
  for (const auto& [name, building] : made_buildings()) {
    const MadeModel& first = building.variants.front();
    for (const MadeModel& variant : building.variants) {
      EXPECT_EQ(variant.entrance, first.entrance) << name;
      EXPECT_EQ(variant.chimney, first.chimney) << name;
      EXPECT_EQ(variant.hub, first.hub) << name;
    }
  }
}

TEST(BuildingVariants, GlowWhereTheFirstVariantHasItsLamps) {
  for (const std::string name :
       {"bakery", "brewery", "fishery", "forager_hut", "granary", "kiln", "hunting_lodge",
        "logging_camp", "mill", "mine", "smithy", "watch_post", "weaver"}) {
    const std::vector<MadeModel>& variants = made_buildings().at(name).variants;
    const std::vector<glm::vec3> lamps = find_lamps(variants.front().levels.front());
    EXPECT_FALSE(lamps.empty()) << name;
    for (const MadeModel& variant : variants) {
      for (const glm::vec3& own : find_lamps(variant.levels.front())) {
        const auto is_near = [&](const glm::vec3& lamp) { return glm::distance(lamp, own) < 0.7F; };
        EXPECT_TRUE(std::ranges::any_of(lamps, is_near)) << name;
      }
    }
  }
}

TEST(BuildingStages, TheFirstHasLeastAndASiteIsNotLit) {
  for (const std::string& name : staged_buildings()) {
    const auto closest = [&](const char* stage) -> const Mesh& {
      return made_buildings().at(name + stage).variants.front().levels.front();
    };
    // A stake that is tipped over has the same surface, but for rounding.
    EXPECT_LT(surface_of_building(closest(".begun")),
              surface_of_building(closest(".half_built")) + 0.01F)
        << name;
    EXPECT_LT(surface_of_building(closest(".begun")), surface_of_building(closest(""))) << name;
    EXPECT_THAT(find_lamps(closest(".half_built")), testing::IsEmpty()) << name;
  }
}

TEST(Carpentry, APlacedPartTakesItsEntranceWithItAndLeavesAnotherAlone) {
  kit::Work work;
  kit::place(work, {{5, 0, 0}, kit::kQuarterTurn, 2},
             [](kit::Work& part) { part.entrance = {0, 0, 1}; });
  kit::place(work, {{0, 0, 9}}, [](kit::Work& /*part*/) {});
  EXPECT_LT(glm::distance(work.entrance.value_or(glm::vec3(0)), {7, 0, 0}), 1e-5);
}

}  // namespace
}  // namespace inglewold
