#pragma once

#include "sim/world.hpp"

namespace inglewold {

// Lists never give memory back, so each allocates only on a day when it is longer than ever before.
// These take that room in advance. They change no result, and no list is limited by them.

/// For the ups and downs of a world of its present size.
void reserve_room(World& world);

/// For all who may come to refer to a building of a kind.
void reserve_links(BuildingLinks& links, const BuildingKind& kind, const Content& content);

/// A count with room for a quarter more, and for a small world to double.
constexpr int with_room_to_grow(int count) {
  return count + count / 4 + 256;
}

}  // namespace inglewold
