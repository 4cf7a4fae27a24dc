#pragma once

#include <cstdint>
#include <string_view>

namespace inglewold {

struct PatternSearch {
  std::string_view text;
  std::string_view pattern;
  std::size_t from = 0;
  bool can_anchor = true;
  bool wants_all = false;  ///< Or only the first match.
};

/// Lua's matcher backtracks and cannot be interrupted. This rehearses a search, and returns how
/// many steps it takes, or a little over `most` if it takes more.
std::int64_t steps_of_search(PatternSearch search, std::int64_t most);

}  // namespace inglewold
