#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace inglewold {

/// None unless all of the text is one number that fits. The locale has no say.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

}  // namespace inglewold
