#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace inglewold {

struct LuaToken {
  enum class Kind : std::uint8_t { kName, kKeyword, kNumber, kText, kSign };

  Kind kind = Kind::kSign;
  std::string_view text;
  int line = 0;
};

/// Those of source that compiles, without its comments. They are views of it.
std::vector<LuaToken> lua_tokens_of(std::string_view source);

}  // namespace inglewold
