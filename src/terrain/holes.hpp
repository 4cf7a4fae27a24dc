#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/grid.hpp"

// Samples with no data. What is done about them is added to `notes`, in words for the player.
namespace inglewold {

/// Reprojecting pads a file with zeros, and some tools mark holes with their largest number,
/// neither saying so. Such a value stands far apart from every real height, which the sea at a
/// coast does not.
void drop_stray_extremes(Grid<float>& samples, std::vector<std::string>& notes);

/// Cuts away any margin that holds no data, and fills the holes in the rest.
/// Throws an InputError about the file if it has nothing but holes.
Grid<float> with_holes_mended(Grid<float> samples, const std::filesystem::path& path,
                              std::vector<std::string>& notes);

}  // namespace inglewold
