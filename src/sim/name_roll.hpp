#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/person.hpp"

namespace inglewold {

inline constexpr std::size_t kLongestOwnNameBytes = 64;
inline constexpr std::size_t kMostOwnNames = 4096;

/// What the player calls someone.
struct OwnName {
  PersonName born_as;
  /// UTF-8. Not a string, whose bytes would hash as signed on some processors only.
  std::vector<std::uint8_t> bytes;
  INGLEWOLD_FIELDS(born_as, bytes)
};

/// Everything keeps the name that someone was born with, and their own is looked up to be shown. So
/// a new name is at once in every story that tells of them, and outlasts them.
struct NameRoll {
  std::uint16_t next_serial = 0;
  std::vector<OwnName> own;  ///< In the order of their serials.
  INGLEWOLD_FIELDS(next_serial, own)

  /// Empty if they have none.
  [[nodiscard]] std::string own_name_of(PersonName born_as) const;
  /// An empty name takes their own away.
  void rename(PersonName born_as, std::string_view name);
  [[nodiscard]] bool is_sound() const;
};

/// Whether it is one line of UTF-8, and short enough.
bool is_fit_for_a_name(std::string_view name);

}  // namespace inglewold
