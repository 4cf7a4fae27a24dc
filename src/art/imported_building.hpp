#pragma once

#include "art/model_recipes.hpp"
#include "art/models.hpp"

namespace inglewold::imported {

/// Reads the files. Each gives a building, and its stages ".begun" and ".half_built". Throws an
/// InputError for one that is broken, or far too large to be a building.
ModelRecipes recipes_for(std::span<const ModelFile> files);

}  // namespace inglewold::imported
