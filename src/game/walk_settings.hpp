#pragma once

#include <filesystem>
#include <string>

namespace inglewold {

/// Writes one setting of the table `walk` into a settings file, and leaves the rest of that as it
/// is. If the file cannot be written, or would not then be sound, it throws an InputError and
/// changes nothing.
void keep_walk_setting(const std::filesystem::path& path, const std::string& key,
                       const std::string& value);

}  // namespace inglewold
