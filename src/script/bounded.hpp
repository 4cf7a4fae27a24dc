#pragma once

#include <string_view>
#include <tuple>

/// In place of INGLEWOLD_FIELDS, for a verb that takes nothing.
#define INGLEWOLD_NO_FIELDS                        \
  static constexpr std::string_view kFieldNames{}; \
  static std::tuple<> fields() {                   \
    return {};                                     \
  }

namespace inglewold {

/// A number in an argument, with the limits that are checked and that its schema states.
template <class Number, int kLow, int kHigh>
struct Bounded {
  static constexpr int kHighest = kHigh;

  Number value = 0;
};

}  // namespace inglewold
