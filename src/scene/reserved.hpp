#pragma once

#include <vector>

namespace inglewold {

/// More of the folk, the animals or the buildings than a town of 5,400 has.
inline constexpr std::size_t kUsualMostSlots = 8192;
/// More movers than one picture usually holds.
inline constexpr std::size_t kUsualMostInSight = 2048;

/// An empty list that need not allocate as it fills. Room that is never used is never resident.
template <class Item>
std::vector<Item> reserved(std::size_t count) {
  std::vector<Item> items;
  items.reserve(count);
  return items;
}

}  // namespace inglewold
