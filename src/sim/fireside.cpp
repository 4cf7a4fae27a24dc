#include "sim/fireside.hpp"

namespace inglewold {
namespace {

constexpr int kLogCm = 190;
constexpr int kSeatAlongLogCm = 45;
constexpr int kCornerCm = 160;

Tile turned_clockwise(Tile offset, int quarters) {
  for (; quarters > 0; --quarters) {
    offset = {-offset.y, offset.x};
  }
  return offset;
}

// Both work out a place on the north side, and turn it to its own.

FirePlace inner_place(int place) {
  constexpr std::array<FirePlace, 3> kNorthSide{{{{-1, -1}, {-kCornerCm, -kCornerCm}, false},
                                                 {{0, -1}, {-kSeatAlongLogCm, -kLogCm}, true},
                                                 {{0, -1}, {kSeatAlongLogCm, -kLogCm}, true}}};
  const FirePlace& north = kNorthSide[place % 3];
  return {turned_clockwise(north.tile, place / 3), turned_clockwise(north.offset_cm, place / 3),
          north.seated};
}

FirePlace outer_place(int beyond_inner) {
  int pair = beyond_inner / 2;
  int radius = 2;
  for (; pair >= 8 * radius; ++radius) {
    pair -= 8 * radius;
  }
  const int side = pair / (2 * radius);
  const Tile north{pair % (2 * radius) - radius, -radius};
  const int apart_cm = beyond_inner % 2 == 0 ? -kSeatAlongLogCm : kSeatAlongLogCm;
  return {.tile = turned_clockwise(north, side),
          .offset_cm = turned_clockwise(north * kTileCm + Tile{apart_cm, 0}, side),
          .ring = radius - 1};
}

}  // namespace

FirePlace fire_place(int place) {
  return place < kInnerFirePlaces ? inner_place(place) : outer_place(place - kInnerFirePlaces);
}

std::array<int, 2> neighbours_of_place(int place) {
  if (place >= kInnerFirePlaces) {
    const int other = place % 2 == 0 ? place + 1 : place - 1;
    return {other, other};
  }
  const int before = (place + kInnerFirePlaces - 1) % kInnerFirePlaces;
  const int after = (place + 1) % kInnerFirePlaces;
  // The one who shares the log comes first.
  return place % 3 == 2 ? std::array{before, after} : std::array{after, before};
}

}  // namespace inglewold
