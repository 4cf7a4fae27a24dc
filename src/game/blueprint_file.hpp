#pragma once

#include <filesystem>
#include <string>

#include "game/blueprint.hpp"

namespace inglewold {

// docs/formats.md gives the format. Every failure here is an InputError.

inline constexpr int kBlueprintVersion = 1;
inline constexpr std::size_t kLongestBlueprintNameBytes = 64;

/// By its extension, or else by the line that gives its version.
bool is_a_blueprint_file(const std::filesystem::path& path);

Blueprint read_blueprint(const std::filesystem::path& path, const Content& content);
std::string text_of_blueprint(const Blueprint& blueprint, const Content& content);

/// Into a folder, and never over another file. Returns where it went.
std::filesystem::path save_blueprint(const Blueprint& blueprint, const Content& content,
                                     const std::filesystem::path& folder, std::string_view name);

/// In the order of their names. A folder that is not there has none.
std::vector<std::filesystem::path> blueprint_files_in(const std::filesystem::path& folder);

}  // namespace inglewold
