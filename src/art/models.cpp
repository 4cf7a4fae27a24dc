#include "art/models.hpp"

#include <algorithm>
#include <functional>

#include "art/broadleaf.hpp"
#include "art/camp_props.hpp"
#include "art/conifer.hpp"
#include "art/folk.hpp"
#include "art/hut.hpp"
#include "art/undergrowth.hpp"
#include "core/assert.hpp"

namespace inglewold {
namespace {

using Maker = std::function<std::vector<Mesh>(int variant)>;

struct Recipe {
  const char* name;
  int variants;
  Maker make;
  std::vector<float> least_apparent_radius;
};

/// Variants of the same number get the same stream in every model, so that parts match.
Random stream_of(int variant) {
  return Random::stream(variant, "models");
}

Maker seeded(std::vector<Mesh> (*make)(Random)) {
  return [make](int variant) { return make(stream_of(variant)); };
}

Maker hut_at(HutStage stage) {
  return [stage](int variant) { return make_hut(stream_of(variant), stage); };
}

/// A name with a dot is a part or a stage of the model before the dot, which the scene looks for.
std::vector<Recipe> recipes() {
  const std::vector<float> tree{0.11F, 0.042F, 0.02F, 0};
  const std::vector<float> building{0.04F, 0};
  const std::vector<float> prop{0.016F, 0.003F};
  return {
      {"oak", 4, seeded(make_oak), tree},
      {"birch", 3, seeded(make_birch), tree},
      {"spruce", 3, seeded(make_spruce), tree},
      {"bush", 2, seeded(make_bush), {0.045F, 0.014F, 0.004F}},
      {"bush.ripe", 2, seeded(make_bush_berries), {0.03F, 0.008F}},
      {"boulder", 4, seeded(make_boulder), {0.03F, 0.011F, 0.003F}},
      {"hut", 4, hut_at(HutStage::kFinished), building},
      {"hut.begun", 4, hut_at(HutStage::kFrame), building},
      {"hut.half_built", 4, hut_at(HutStage::kWalls), building},
      {"stockpile", 1, seeded(make_stockpile), building},
      {"campfire", 1, seeded(make_campfire), prop},
      {"logs", 3, seeded(make_loose_log), prop},
      {"basket", 1, seeded(make_basket), {0.011F, 0.002F}},
      {"stake", 1, seeded(make_stake), {0.002F}},
      {"villager",
       kKinCount,
       [](int kin) { return make_villager(static_cast<Kin>(kin)); },
       {0.03F, 0.01F, 0}},
      {"blanket", 1, seeded(make_blanket), prop},
      {"axe", 1, seeded(make_axe), {0.006F}},
      {"mallet", 1, seeded(make_mallet), {0.006F}},
      {"grass", 3, seeded(make_grass_tuft), {0.03F, 0}},
      {"flowers", 2, seeded(make_flowers), {0.025F, 0}},
      {"fern", 2, seeded(make_fern), {0}},
      {"reeds", 2, seeded(make_reeds), {0}},
  };
}

void grow_bounds(Model& model, const Mesh& mesh) {
  for (const Vertex& vertex : mesh.vertices) {
    model.height_m = std::max(model.height_m, vertex.position.y);
  }
  for (const Vertex& vertex : mesh.vertices) {
    const glm::vec3 above_ground(vertex.position.x, std::max(0.0F, vertex.position.y),
                                 vertex.position.z);
    model.radius_m =
        std::max(model.radius_m, glm::distance(above_ground, kUp * model.height_m / 2.0F));
  }
}

}  // namespace

int Model::level_for(float apparent_radius) const {
  const auto level = std::ranges::find_if(least_apparent_radius,
                                          [&](float least) { return apparent_radius >= least; });
  return level == least_apparent_radius.end()
             ? -1
             : static_cast<int>(level - least_apparent_radius.begin());
}

ModelLibrary::ModelLibrary() {
  for (const Recipe& recipe : recipes()) {
    names_.emplace_back(recipe.name);
    Model& model =
        models_.emplace_back(Model{.least_apparent_radius = recipe.least_apparent_radius});
    for (int variant = 0; variant < recipe.variants; ++variant) {
      std::vector<Mesh> levels = recipe.make(variant);
      INGLEWOLD_ASSERT(levels.size() == recipe.least_apparent_radius.size());
      grow_bounds(model, levels.front());
      std::vector<MeshId>& ids = model.variants.emplace_back();
      for (Mesh& mesh : levels) {
        ids.push_back(static_cast<MeshId>(meshes_.size()));
        meshes_.push_back(std::move(mesh));
      }
    }
  }
}

const Model* ModelLibrary::find(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  return found == names_.end() ? nullptr : &models_[found - names_.begin()];
}

const Model& ModelLibrary::operator[](std::string_view name) const {
  const Model* model = find(name);
  INGLEWOLD_ASSERT(model != nullptr);
  return *model;
}

}  // namespace inglewold
