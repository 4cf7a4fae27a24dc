#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <type_traits>

#include "core/fields.hpp"

namespace inglewold {

/// Appends a line "path = value" for every number in some state, so that two dumps can be diffed.
/// What caches its hash is too large to read, and shows as that hash.
template <class T>
void dump(const T& value, const std::string& path, std::string& out) {
  if constexpr (requires { value.cached_hash(); }) {
    out += fmt::format("{} = hash {:016x}\n", path, value.cached_hash());
  } else if constexpr (HasFields<T>) {
    for_each_field(value, [&](std::string_view name, const auto& field) {
      dump(field, fmt::format("{}.{}", path, name), out);
    });
  } else if constexpr (std::is_enum_v<T>) {
    out += fmt::format("{} = {}\n", path, static_cast<std::int64_t>(value));
  } else if constexpr (std::is_integral_v<T>) {
    out += fmt::format("{} = {}\n", path, value);
  } else {
    for (std::size_t i = 0; i < value.size(); ++i) {
      dump(value[i], fmt::format("{}[{}]", path, i), out);
    }
  }
}

}  // namespace inglewold
