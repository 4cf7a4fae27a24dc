#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace inglewold {

/// Major, minor and patch, so a later version is the greater.
using Version = std::array<int, 3>;

/// Such as "0.1.0".
const char* game_version();

/// One to three whole numbers between dots. Those that are left out are 0.
std::optional<Version> parse_version(std::string_view text);

}  // namespace inglewold
