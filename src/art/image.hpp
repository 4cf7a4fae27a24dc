#pragma once

#include <filesystem>

#include "art/colour.hpp"
#include "core/grid.hpp"

namespace inglewold {

/// RGBA pixels, top row first.
using Image = Grid<glm::u8vec4>;

/// Writes an opaque PNG in one step. Throws an InputError if the file cannot be written.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace inglewold
