#pragma once

#include <filesystem>
#include <string>

namespace inglewold {

/// Writes one setting, such as "walk.head_bob", into a settings file, and leaves the rest of that
/// as it is. If the file cannot be written, or would not then be sound, it throws an InputError and
/// changes nothing.
void keep_setting_in(const std::filesystem::path& path, const std::string& name,
                     const std::string& value);

}  // namespace inglewold
