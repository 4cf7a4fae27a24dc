#pragma once

#include <string>
#include <vector>

#include "save/translation.hpp"

namespace inglewold {

/// The contents of a world's block: the names of its content, and its state.
std::string encode_world(const State& state, const Content& content);

/// A state as it was stored, in today's ids, with all its values in range.
struct StoredWorld {
  ContentNames names;  ///< As they were.
  State state;
  std::vector<std::string> lost_kinds;
};

/// Throws Damage.
StoredWorld decode_world(std::string_view bytes, int version, const Content& content);

struct RevivedWorld {
  World world;
  /// What had to be changed, in words for the player. With none, it goes on exactly as it would
  /// have.
  std::vector<std::string> notes;
};

/// Validates a stored world as a whole, and mends it if it must. Throws Damage.
RevivedWorld revive(StoredWorld stored, const std::shared_ptr<const Content>& content);

}  // namespace inglewold
