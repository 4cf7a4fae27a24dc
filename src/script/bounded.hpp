#pragma once

namespace inglewold {

/// A number in an argument, with the limits that are checked and that its schema states.
template <class Number, int kLow, int kHigh>
struct Bounded {
  static constexpr int kLowest = kLow;
  static constexpr int kHighest = kHigh;

  Number value = 0;
};

}  // namespace inglewold
