#include <gmock/gmock.h>

#include <algorithm>

#include "art/camp_props.hpp"
#include "art/folk.hpp"
#include "art/joinery.hpp"
#include "art/models.hpp"
#include "art/village_works.hpp"

namespace inglewold {
namespace {

const ModelLibrary& shared_library() {
  static const ModelLibrary kLibrary;
  return kLibrary;
}

const Mesh& finest_mesh(std::string_view name) {
  return shared_library().meshes()[shared_library()[name].variants.front().front()];
}

struct MeshExtent {
  glm::vec3 low{1000};
  glm::vec3 high{-1000};

  void grow(const glm::vec3& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] glm::vec3 reach() const { return glm::max(-low, high); }
};

MeshExtent extent_of(const Mesh& mesh) {
  MeshExtent extent;
  for (const Vertex& vertex : mesh.vertices) {
    extent.grow(vertex.position);
  }
  return extent;
}

/// Calls visit(mesh, level) for every variant.
template <class Visit>
void for_each_mesh_of(const std::string& name, Visit visit) {
  SCOPED_TRACE(name);
  for (const std::vector<MeshId>& levels : shared_library()[name].variants) {
    for (std::size_t level = 0; level < levels.size(); ++level) {
      visit(shared_library().meshes()[levels[level]], level);
    }
  }
}

float distance_to_mesh(const Mesh& mesh, const glm::vec3& point) {
  float least = 1000;
  for (const Vertex& vertex : mesh.vertices) {
    least = std::min(least, glm::distance(vertex.position, point));
  }
  return least;
}

/// The highest surface that faces up, over a place on the ground.
float top_of_mesh_at(const Mesh& mesh, glm::vec2 place) {
  float top = -1000;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return mesh.vertices[mesh.indices[i + k % 3]].position - glm::vec3(place.x, 0, place.y);
    };
    const auto weight = [&](std::size_t k) { return glm::cross(corner(k + 1), corner(k + 2)).y; };
    const glm::vec3 weights(weight(0), weight(1), weight(2));
    const float area = weights.x + weights.y + weights.z;
    if (area > 0 && std::min({weights.x, weights.y, weights.z}) >= 0) {
      top = std::max(top, glm::dot(weights, {corner(0).y, corner(1).y, corner(2).y}) / area);
    }
  }
  return top;
}

struct ModelPlot {
  const char* name;
  float width_tiles;
  float depth_tiles;
};

constexpr std::array<ModelPlot, 18> kModelPlots{{{"cottage", 4, 3},
                                                 {"granary", 3, 3},
                                                 {"well", 1, 1},
                                                 {"logging_camp", 3, 2},
                                                 {"woodshed", 3, 2},
                                                 {"sawpit", 3, 2},
                                                 {"quarry", 3, 3},
                                                 {"forager_hut", 3, 2},
                                                 {"fishery", 3, 2},
                                                 {"hunting_lodge", 3, 2},
                                                 {"mill", 3, 3},
                                                 {"bakery", 3, 3},
                                                 {"brewery", 3, 3},
                                                 {"weaver", 3, 2},
                                                 {"mine", 3, 3},
                                                 {"kiln", 3, 2},
                                                 {"smithy", 3, 3},
                                                 {"watch_post", 1, 1}}};

TEST(BuildingModels, EveryStageKeepsToItsFootprintAndReachesUnderASlope) {
  constexpr float kEavesM = 0.3F;
  for (const ModelPlot& plot : kModelPlots) {
    for (const char* stage : {"", ".begun", ".half_built"}) {
      for_each_mesh_of(std::string(plot.name) + stage, [&](const Mesh& mesh, std::size_t) {
        const MeshExtent extent = extent_of(mesh);
        // A tile is 2 m, so the number of tiles is the half size in metres.
        EXPECT_LE(extent.reach().x, plot.width_tiles + kEavesM);
        EXPECT_LE(extent.reach().z, plot.depth_tiles + kEavesM);
        EXPECT_LE(extent.low.y, -0.75F);
      });
    }
  }
}

TEST(BuildingModels, KeepToTheirTriangleBudgets) {
  for (const ModelPlot& plot : kModelPlots) {
    const bool large = plot.width_tiles > 3;
    const std::array<int, 5> budgets{65000, large ? 11000 : 15000, large ? 2300 : 2000, 450, 90};
    const std::size_t levels = shared_library()[plot.name].least_apparent_radius.size();
    for_each_mesh_of(plot.name, [&](const Mesh& mesh, std::size_t level) {
      EXPECT_LE(mesh.triangle_count(), budgets.at(budgets.size() - levels + level));
    });
  }
}

TEST(BuildingModels, TheClosestLevelOfAHomeIsLeftOutWhereCardsAre) {
  for (const char* name : {"hut", "cottage"}) {
    EXPECT_EQ(shared_library()[name].level_for(1, true), 0);
    EXPECT_EQ(shared_library()[name].level_for(1, false), 1);
  }
}

TEST(BuildingModels, SmokeLeavesFromTheTopOfAFinishedChimney) {
  for (const std::string name : {"hut", "cottage", "bakery", "brewery", "kiln", "smithy"}) {
    const glm::vec3 chimney = shared_library()[name].chimney.value_or(glm::vec3(0));
    EXPECT_GT(chimney.y, shared_library()[name].height_m - 0.3F) << name;
    EXPECT_LT(distance_to_mesh(finest_mesh(name), chimney), 0.65F) << name;
    EXPECT_FALSE(shared_library()[name + ".half_built"].chimney) << name;
  }
  EXPECT_TRUE(shared_library()["hut"].chimney);
  EXPECT_FALSE(shared_library()["well"].chimney);
}

TEST(BuildingModels, TheSailsTurnClearOfTheMillAndOfTheFolkBelow) {
  const glm::vec3 hub = shared_library()["mill"].hub.value_or(glm::vec3(0));
  float radius = 0;
  for (const Vertex& vertex : finest_mesh("mill.sails").vertices) {
    radius = std::max(radius, glm::length(glm::vec2(vertex.position)));
  }
  EXPECT_GT(hub.y - radius, 2);
  for (const Vertex& vertex : finest_mesh("mill").vertices) {
    const glm::vec3 offset = vertex.position - hub;
    const float from_the_shaft = glm::length(glm::vec2(offset));
    if (from_the_shaft > 0.3F && from_the_shaft < radius) {
      ASSERT_LT(offset.z, -0.12F);
    }
  }
}

TEST(BridgeModel, ItsDeckIsWhereWalkersAreToldItIs) {
  EXPECT_EQ(bridge_deck_m(-1), 0);
  EXPECT_EQ(bridge_deck_m(1), 0);
  for_each_mesh_of("bridge", [](const Mesh& mesh, std::size_t) {
    EXPECT_NEAR(extent_of(mesh).reach().z, 7, 0.1);
    EXPECT_NEAR(extent_of(mesh).low.y, -3, 0.1);
    for (const float along : {-0.925F, -0.425F, 0.025F, 0.575F}) {
      EXPECT_NEAR(top_of_mesh_at(mesh, {0.1F, 7 * along}), bridge_deck_m(along), 0.05);
    }
  });
}

TEST(CampfireModel, HasASeatForTwoOnEachSide) {
  for (const float heading : kit::evenly(0, 0.75F * kTurn, 4)) {
    for (const float aside : {-0.45F, 0.45F}) {
      const glm::vec3 out = heading_vector(heading);
      const glm::vec3 seat = out * kSeatDistanceM + glm::cross(kUp, out) * aside;
      EXPECT_NEAR(top_of_mesh_at(finest_mesh("campfire"), {seat.x, seat.z}), kSeatHeightM, 0.01);
    }
  }
}

TEST(FieldModels, EachFillsOneTileCheaply) {
  for (const char* name : {"field.soil", "field.shoots", "field.ripe", "field.stubble"}) {
    for_each_mesh_of(name, [](const Mesh& mesh, std::size_t level) {
      constexpr std::array kBudgets{1500, 110, 20};
      EXPECT_LE(mesh.triangle_count(), kBudgets.at(level));
      EXPECT_NEAR(extent_of(mesh).reach().x, 1, 0.15);
      EXPECT_NEAR(extent_of(mesh).reach().z, 1, 0.15);
    });
  }
}

TEST(GoodsModels, AreCheapAndSmallEnoughToCarry) {
  for (const std::string name :
       {"firewood", "planks", "stone", "fish", "game", "sheaf", "flour_sack", "bread", "keg",
        "bucket", "fleece", "clothes", "ore", "charcoal", "tools", "axes"}) {
    const Model& model = shared_library()[name];
    EXPECT_LT(finest_mesh(name).triangle_count(), 120) << name;
    EXPECT_NEAR(extent_of(finest_mesh(name)).low.y, 0, 0.06) << name;
    EXPECT_LT(model.radius_m, 0.6) << name;
    EXPECT_EQ(model.radius_m > 2 * model.height_m, name == "planks") << name;
  }
}

TEST(ToolModels, SwingWithTheRightArmAndPassThroughItsHand) {
  const glm::u8vec4 joint = finest_mesh("axe").vertices.front().dye_glow_limb_pivot;
  for (const char* name : {"hoe", "sickle", "pick", "saw", "rod", "bow", "spear", "mug"}) {
    const Mesh& mesh = finest_mesh(name);
    EXPECT_THAT(mesh.vertices, testing::Each(testing::Field(&Vertex::dye_glow_limb_pivot, joint)))
        << name;
    EXPECT_LT(distance_to_mesh(mesh, kRightHand), 0.5) << name;
    const MeshExtent extent = extent_of(mesh);
    EXPECT_LT(glm::distance(glm::clamp(kRightHand, extent.low, extent.high), kRightHand), 0.03)
        << name;
  }
}

TEST(Carpentry, APlacedPartTakesItsNormalsWithIt) {
  kit::Work work;
  kit::place(work, {{5, 0, 0}, kit::kQuarterTurn, 2},
             [](kit::Work& part) { part.mesh.add_vertex({0, 0, 1}, {0, 0, 1}, {}); });
  EXPECT_LT(glm::distance(work.mesh.vertices[0].position, {7, 0, 0}), 1e-5);
  EXPECT_EQ(work.mesh.vertices[0].normal_and_sway, glm::i8vec4(127, 0, 0, 0));
}

TEST(Models, NoTwoShareAName) {
  std::vector<std::string> names = shared_library().names();
  std::ranges::sort(names);
  EXPECT_EQ(std::ranges::adjacent_find(names), names.end());
}

}  // namespace
}  // namespace inglewold
