#pragma once

#include "art/model_recipes.hpp"
#include "art/work.hpp"

// Recipes for what is made with the carpentry kit.
namespace inglewold {

struct KitOrder {
  std::vector<float> least_apparent_radius;  ///< One for each of the kit's levels that it has.
  float grounded_m = 0;                      ///< How far up it darkens near the ground.
  int variants = 1;
  kit::Progress progress = kit::Progress::kFinished;
  kit::Lod finest = kit::Lod::kFine;
  bool lavish = false;  ///< Its finest level is left out at low quality.
};

struct NamedPart {
  const char* name;
  kit::Part part;
};

ModelRecipe from_kit(std::string name, const kit::Part& part, const KitOrder& order);

void list_parts(ModelRecipes& recipes, const KitOrder& order,
                std::initializer_list<NamedPart> parts);

}  // namespace inglewold
