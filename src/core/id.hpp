#pragma once

#include <compare>
#include <cstdint>

#include "core/fields.hpp"

namespace inglewold {

/// Names an entity in a Pool<T>. The generation tells it from a later entity in the same slot.
template <class T>
struct Id {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;  ///< 0 in the id of nothing.
  INGLEWOLD_FIELDS(index, generation)

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Id&) const = default;
};

}  // namespace inglewold
