#pragma once

#include <cstddef>
#include <string_view>

namespace inglewold {

// The rough shape of TOML that may not parse. Lines count from 1, and views are of the given text.

/// A heading, a key with its value, or a line with neither.
struct TomlStatement {
  std::string_view text;  ///< Without its last line's end.
  std::size_t line = 1;
  bool is_closed = true;  ///< Otherwise a bracket or a long string is open, and its end a guess.
};

/// The one that holds a line, or an earlier one that is never closed.
TomlStatement toml_statement_at(std::string_view text, std::size_t line);

/// A heading and all that comes before the next.
std::string_view toml_section_from(std::string_view text, const TomlStatement& heading);

/// Empty, if the text has no such line.
std::string_view toml_line(std::string_view text, std::size_t line);

std::string_view trimmed_toml(std::string_view text);

bool begins_like_a_key(std::string_view line);

}  // namespace inglewold
