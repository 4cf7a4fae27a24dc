#pragma once

#include <array>
#include <optional>
#include <string>

namespace inglewold {

/// Reads a .cube file, and prints what it holds and what it makes of a colour: one JSON object, or
/// words.
void print_colour_table_check(const std::string& path,
                              const std::optional<std::array<float, 3>>& colour, bool json);

}  // namespace inglewold
