#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace inglewold {

/// At any depth, but for hidden files. The endings are in small letters.
std::vector<std::filesystem::path> mod_files_ending_in(const std::filesystem::path& folder,
                                                       const std::vector<std::string>& endings);

/// Says that a mod's folder lacks a script or a model, and which of its files was likely meant.
std::string words_for_a_missing_file(const std::filesystem::path& folder,
                                     const std::filesystem::path& path);

/// Notes what a mod's folder holds under a name or in a place that the game does not read, since
/// it would otherwise be ignored in silence. `base` is the game's own data.
void note_stray_files(const std::filesystem::path& folder, const std::filesystem::path& base);

}  // namespace inglewold
