#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace inglewold {

// For the files that write reports, and no others: the JSON library is slow to compile.

using Json = nlohmann::ordered_json;

inline void print_line(const std::string& line) {
  fmt::print("{}\n", line);
}

/// Text from a file may not be UTF-8.
inline void print_json(const Json& json) {
  print_line(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

inline std::string hash_text(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

}  // namespace inglewold
