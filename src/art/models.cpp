#include "art/models.hpp"

#include <algorithm>

#include "art/lamps.hpp"
#include "art/model_recipes.hpp"
#include "core/assert.hpp"

namespace inglewold {
namespace {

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

int Model::level_for(float apparent_radius, bool with_cards) const {
  const auto level = std::find_if(
      least_apparent_radius.begin() + (with_cards ? 0 : first_level_without_cards),
      least_apparent_radius.end(), [&](float least) { return apparent_radius >= least; });
  return level == least_apparent_radius.end()
             ? -1
             : static_cast<int>(level - least_apparent_radius.begin());
}

ModelLibrary::ModelLibrary() {
  for (const ModelRecipe& recipe : model_recipes()) {
    names_.emplace_back(recipe.name);
    Model& model = models_.emplace_back(Model{.least_apparent_radius = recipe.least_apparent_radius,
                                              .deciduous = recipe.deciduous,
                                              .beast = recipe.beast});
    for (int variant = 0; variant < recipe.variants; ++variant) {
      auto [levels, chimney, hub] = recipe.make(variant);
      model.chimney = chimney;
      model.hub = hub;
      INGLEWOLD_ASSERT(levels.size() == recipe.least_apparent_radius.size());
      grow_bounds(model, levels.front());
      model.first_level_without_cards =
          static_cast<int>(std::ranges::count_if(levels, &Mesh::has_cards));
      if (variant == 0) {
        model.lamps = find_lamps(levels.front());
      }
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
