#pragma once

#include <filesystem>

namespace inglewold {

/// Notes what a mod's folder holds under a name or in a place that the game does not read, since
/// it would otherwise be ignored in silence. `base` is the game's own data.
void note_stray_files(const std::filesystem::path& folder, const std::filesystem::path& base);

}  // namespace inglewold
