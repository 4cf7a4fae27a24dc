#pragma once

#include <functional>
#include <optional>
#include <string>

#include "art/beasts.hpp"
#include "art/mesh.hpp"

namespace inglewold {

/// One variant of a model. All variants have their fittings in the same places.
struct MadeModel {
  std::vector<Mesh> levels;
  std::optional<glm::vec3> chimney;
  std::optional<glm::vec3> hub;
  std::optional<glm::vec3> entrance;
  std::optional<std::vector<glm::vec3>> lamps;  ///< Where its vertices alone do not tell.
};

struct ModelRecipe {
  std::string name;
  int variants = 1;
  std::function<MadeModel(int variant)> make;
  std::vector<float> least_apparent_radius;
  bool deciduous = false;
  std::optional<Beast> beast;
  int lavish_levels = 0;  ///< So many are as dear as cards, and are left out where cards are.
  bool occluded = true;   ///< Its levels are baked, unless they are foliage.
  float leaf_shade = 0.5F;
};

using ModelRecipes = std::vector<ModelRecipe>;
using Maker = decltype(ModelRecipe::make);

/// Variants of the same number get the same stream in every model, so that parts match.
inline Random stream_of(int variant) {
  return Random::stream(variant, "models");
}

inline Maker seeded(std::vector<Mesh> (*make)(Random)) {
  return [make](int variant) { return MadeModel{make(stream_of(variant))}; };
}

/// The parts of the character kit, and the crowd's villager.
void list_folk(ModelRecipes& recipes);
void list_trees(ModelRecipes& recipes);
/// What grows or lies on the ground.
void list_floor(ModelRecipes& recipes);
/// Every kind of building, with its stages and its parts.
void list_buildings(ModelRecipes& recipes);

/// A name with a dot is a part or a stage of the model before the dot, which the scene looks for.
std::vector<ModelRecipe> model_recipes();

}  // namespace inglewold
