#pragma once

#include <string>

#include "core/input_error.hpp"
#include "core/parse_number.hpp"
#include "core/text.hpp"

namespace inglewold {

/// The value of a flag. Anything else, or one out of range, is an InputError.
template <class Number>
Number whole_number(const std::string& flag, const std::string& text, Number low, Number high) {
  const std::optional<Number> value = parse_number<Number>(text);
  if (!value || *value < low || *value > high) {
    throw InputError(flag, say("\"{}\" is not a whole number from {} to {}", text, low, high));
  }
  return *value;
}

}  // namespace inglewold
