#pragma once

#include <filesystem>
#include <string>

#include "art/colour.hpp"
#include "core/grid.hpp"

namespace inglewold {

/// RGBA pixels, top row first.
using Image = Grid<glm::u8vec4>;

/// The bytes of an opaque PNG.
std::string encode_png(const Image& image);

/// Writes one in one step. Throws an InputError if the file cannot be written.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace inglewold
