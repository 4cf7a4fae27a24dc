#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "terrain/heightmap.hpp"
#include "terrain/land.hpp"
#include "terrain/relief.hpp"

namespace inglewold {

/// The real heights of a heightmap's lowest and highest samples.
struct HeightRange {
  double low_m = 0;
  double high_m = 0;
};

struct ImportOptions {
  std::filesystem::path path;
  std::optional<double> cell_size_m;  ///< These two override what the file says.
  std::optional<HeightRange> height_range;
};

struct ImportScale {
  double real_m_per_game_m = 0;  ///< Across the ground.
  double height_factor = 0;      ///< 1 keeps slopes as they are; below 1 they are gentler.
};

struct ImportedLand {
  Land land;
  ImportScale scale;
  std::vector<std::string> notes;  ///< What was assumed and chosen, in words for the player.
};

/// Every sample in real metres, with the holes filled. What it assumes is added to `notes`.
Elevation elevation_of(const Heightmap& map, const ImportOptions& options,
                       std::vector<std::string>& notes);

/// Fits all of a real place onto a map whose longer side has `tiles` tiles, and settles it.
ImportedLand import_land(const ImportOptions& options, int tiles, std::uint64_t seed);

}  // namespace inglewold
