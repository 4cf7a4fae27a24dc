#pragma once

#include <filesystem>

#include "art/ground_textures.hpp"
#include "core/mod.hpp"

namespace inglewold {

/// By layer; empty for one that is painted.
using GroundPhotographs = std::array<std::filesystem::path, kGroundLayers>;

/// The PNG and JPEG files in the mods' textures/ground, each named after its layer. Any other name
/// there is an InputError.
GroundPhotographs ground_photographs_of(const Mods& mods);

/// The middle square of a picture, at the size of a ground texture and made to tile. Its lightness
/// stands for its height. Throws an InputError.
Grid<glm::vec4> read_ground_photograph(const std::filesystem::path& file);

/// Puts them in the place of the painted ground_textures, for the scenes that are made from now on.
void use_ground_photographs(const GroundPhotographs& files);

}  // namespace inglewold
