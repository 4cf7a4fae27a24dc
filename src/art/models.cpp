#include "art/models.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

#include "art/imported_building.hpp"
#include "art/lamps.hpp"
#include "art/model_recipes.hpp"
#include "art/model_tally.hpp"
#include "art/occlusion.hpp"
#include "core/assert.hpp"
#include "core/folders.hpp"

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

Colour colour_at_the_knee(const Mesh& mesh) {
  glm::vec4 sum(0.001F);
  for (const Vertex& vertex : mesh.vertices) {
    if (vertex.position.y > 0.3F && vertex.position.y < 2 && vertex.dye_glow_limb_pivot.x == 0) {
      sum += glm::vec4(Colour(vertex.colour_and_openness) / float{UINT8_MAX}, 1);
    }
  }
  return sum / sum.w;
}

std::vector<std::vector<MadeModel>> make_variants(const std::vector<ModelRecipe>& recipes) {
  std::vector<std::vector<MadeModel>> made(recipes.size());
  ModelTally::Count& count = ModelTally::of_this_thread()->made;
  for (const ModelRecipe& recipe : recipes) {
    count.all += recipe.variants;
  }
  tbb::parallel_for(std::size_t{0}, recipes.size(), [&](std::size_t i) {
    made[i].resize(recipes[i].variants);
    tbb::parallel_for(0, recipes[i].variants, [&](int variant) {
      made[i][variant] = recipes[i].make(variant);
      ++count.done;
    });
  });
  return made;
}

/// Plants are mostly what sways. They paint their own shade, since leaves let light through.
bool is_foliage(const Mesh& mesh) {
  const auto swaying = std::ranges::count_if(
      mesh.vertices, [](const Vertex& vertex) { return vertex.normal_and_sway.w > 0; });
  return mesh.has_cards || 5 * swaying > std::ssize(mesh.vertices);
}

std::vector<Mesh*> meshes_to_bake(const std::vector<ModelRecipe>& recipes,
                                  std::vector<std::vector<MadeModel>>& made) {
  std::vector<Mesh*> meshes;
  for (std::size_t i = 0; i < recipes.size(); ++i) {
    for (MadeModel& variant : made[i]) {
      if (!recipes[i].occluded || is_foliage(variant.levels.front())) {
        continue;
      }
      for (Mesh& mesh : variant.levels) {
        meshes.push_back(&mesh);
      }
    }
  }
  return meshes;
}

/// Moves the variants' levels to the end of `meshes`.
Model assemble_model(const ModelRecipe& recipe, std::vector<MadeModel>& variants,
                     std::vector<Mesh>& meshes) {
  const MadeModel& first = variants.front();
  const auto with_cards = static_cast<int>(std::ranges::count_if(first.levels, &Mesh::has_cards));
  Model model{.least_apparent_radius = recipe.least_apparent_radius,
              .chimney = first.chimney,
              .hub = first.hub,
              .entrance = first.entrance,
              .lamps = first.lamps ? *first.lamps : find_lamps(first.levels.front()),
              .first_level_without_cards = std::max(with_cards, recipe.lavish_levels),
              .deciduous = recipe.deciduous,
              .leaf_shade = recipe.leaf_shade,
              .foot_colour = colour_at_the_knee(first.levels.front()),
              .beast = recipe.beast};
  for (MadeModel& variant : variants) {
    INGLEWOLD_ASSERT(variant.levels.size() == recipe.least_apparent_radius.size());
    grow_bounds(model, variant.levels.front());
    std::vector<MeshId>& ids = model.variants.emplace_back();
    for (Mesh& mesh : variant.levels) {
      ids.push_back(static_cast<MeshId>(meshes.size()));
      meshes.push_back(std::move(mesh));
    }
  }
  return model;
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

MeshId Model::mesh_for(int variant, float apparent_radius, bool with_cards) const {
  /// About where a tree is as large on the screen as on the atlas.
  constexpr float kImpostorBelow = 0.062F;
  const int level = level_for(apparent_radius, with_cards);
  if (level < 0) {
    return -1;
  }
  return with_cards && !impostors.empty() && apparent_radius < kImpostorBelow
             ? impostors[variant]
             : variants[variant][level];
}

ModelLibrary::ModelLibrary() : ModelLibrary(BakeCache(cache_folder())) {}

ModelLibrary::ModelLibrary(std::span<const ModelFile> files)
    : ModelLibrary(BakeCache(cache_folder()), files) {}

ModelLibrary::ModelLibrary(const BakeCache& cache, std::span<const ModelFile> files) {
  // A bad file is refused before the slow work. Each lot has its own bake, so that a change to a
  // file does not bake the game's models again.
  const std::vector<ModelRecipe> from_files = imported::recipes_for(files);
  add(model_recipes(), cache);
  if (!from_files.empty()) {
    add(from_files, cache);
  }
  add_impostors();
}

void ModelLibrary::add(const std::vector<ModelRecipe>& recipes, const BakeCache& cache) {
  std::vector<std::vector<MadeModel>> made = make_variants(recipes);
  bake_occlusion(meshes_to_bake(recipes, made), cache);
  for (std::size_t i = 0; i < recipes.size(); ++i) {
    names_.emplace_back(recipes[i].name);
    models_.push_back(assemble_model(recipes[i], made[i], meshes_));
  }
}

/// Each is taken of the last level that has cards, which it takes over from.
void ModelLibrary::add_impostors() {
  for (Model& model : models_) {
    if (model.height_m < kTallTreeM || !meshes_[model.variants[0][0]].has_cards) {
      continue;
    }
    for (const std::vector<MeshId>& levels : model.variants) {
      const MeshId subject = levels[model.first_level_without_cards - 1];
      model.impostors.push_back(static_cast<MeshId>(meshes_.size() + impostors_.size()));
      impostors_.push_back(
          fit_impostor(meshes_[subject], subject, static_cast<int>(impostors_.size())));
    }
  }
  for (const Impostor& impostor : impostors_) {
    meshes_.push_back(make_impostor_square(impostor, static_cast<int>(impostors_.size())));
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
