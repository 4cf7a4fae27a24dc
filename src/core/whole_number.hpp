#pragma once

#include <charconv>
#include <string>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

/// The value of a flag. Anything else, or one out of range, is an InputError.
template <class Number>
Number whole_number(const std::string& flag, const std::string& text, Number low, Number high) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < low || value > high) {
    throw InputError(flag, say("\"{}\" is not a whole number from {} to {}", text, low, high));
  }
  return value;
}

}  // namespace inglewold
