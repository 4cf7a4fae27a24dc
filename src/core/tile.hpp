#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>

#include "core/fields.hpp"

namespace inglewold {

inline constexpr int kTileCm = 200;
inline constexpr int kChunkTiles = 16;
inline constexpr int kChunkArea = kChunkTiles * kChunkTiles;
inline constexpr int kMinMapTiles = 64;
inline constexpr int kMaxMapTiles = 4096;

/// A place on a grid, or a step between two. x runs east and y south.
struct Tile {
  std::int32_t x = 0;
  std::int32_t y = 0;
  INGLEWOLD_FIELDS(x, y)

  auto operator<=>(const Tile&) const = default;
  constexpr Tile operator+(Tile step) const { return {x + step.x, y + step.y}; }
  constexpr Tile operator-(Tile step) const { return {x - step.x, y - step.y}; }
  constexpr Tile operator*(int factor) const { return {x * factor, y * factor}; }
};

inline constexpr std::array<Tile, 4> kSideSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Clockwise from the east: sides at even positions, and corners at odd ones.
inline constexpr std::array<Tile, 8> kNeighbourSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr int squared_distance(Tile a, Tile b) {
  const Tile apart = a - b;
  return apart.x * apart.x + apart.y * apart.y;
}

/// The fewest steps from one tile to another when diagonal steps are allowed.
inline int steps_between(Tile a, Tile b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Division that rounds down on both sides of zero.
constexpr int floor_divide(int value, int divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}

constexpr Tile chunk_of(Tile tile) {
  return {floor_divide(tile.x, kChunkTiles), floor_divide(tile.y, kChunkTiles)};
}

/// The tile `step` steps along the straight line from one tile to another.
inline Tile along_line(Tile from, Tile to, int step) {
  const int steps = std::max(1, steps_between(from, to));
  const Tile scaled = (to - from) * (2 * step) + Tile{steps, steps};
  return from + Tile{floor_divide(scaled.x, 2 * steps), floor_divide(scaled.y, 2 * steps)};
}

/// A rectangle of tiles, which a range-for walks row by row.
struct TileRect {
  Tile low;   ///< The first tile.
  Tile high;  ///< One past the last, in x and in y.
  INGLEWOLD_FIELDS(low, high)

  static constexpr TileRect around(Tile centre, int radius) {
    return TileRect{centre, centre + Tile{1, 1}}.grown(radius);
  }

  /// The smallest that holds both tiles.
  static constexpr TileRect spanning(Tile a, Tile b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)},
            {std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1}};
  }

  static constexpr TileRect of_chunk(Tile chunk) {
    return {chunk * kChunkTiles, (chunk + Tile{1, 1}) * kChunkTiles};
  }

  bool operator==(const TileRect&) const = default;
  [[nodiscard]] constexpr int width() const { return high.x - low.x; }
  [[nodiscard]] constexpr int height() const { return high.y - low.y; }
  [[nodiscard]] constexpr bool empty() const { return width() <= 0 || height() <= 0; }
  [[nodiscard]] constexpr Tile centre() const { return low + Tile{width() / 2, height() / 2}; }

  [[nodiscard]] constexpr bool contains(Tile tile) const {
    return tile.x >= low.x && tile.y >= low.y && tile.x < high.x && tile.y < high.y;
  }

  [[nodiscard]] constexpr TileRect grown(int margin) const {
    return {low - Tile{margin, margin}, high + Tile{margin, margin}};
  }

  [[nodiscard]] constexpr TileRect clipped(const TileRect& bounds) const {
    return {{std::max(low.x, bounds.low.x), std::max(low.y, bounds.low.y)},
            {std::min(high.x, bounds.high.x), std::min(high.y, bounds.high.y)}};
  }

  /// The smallest that holds this and a tile.
  [[nodiscard]] constexpr TileRect with(Tile tile) const {
    return {{std::min(low.x, tile.x), std::min(low.y, tile.y)},
            {std::max(high.x, tile.x + 1), std::max(high.y, tile.y + 1)}};
  }

  /// The tile inside that is nearest to the given one.
  [[nodiscard]] constexpr Tile clamp(Tile tile) const {
    return {std::clamp(tile.x, low.x, high.x - 1), std::clamp(tile.y, low.y, high.y - 1)};
  }

  /// The chunks that it touches.
  [[nodiscard]] constexpr TileRect chunks() const {
    return {chunk_of(low), chunk_of(high - Tile{1, 1}) + Tile{1, 1}};
  }

  struct Iterator {
    Tile tile;
    int first_x;
    int end_x;

    constexpr Tile operator*() const { return tile; }
    constexpr bool operator==(const Iterator& other) const { return tile == other.tile; }
    constexpr Iterator& operator++() {
      if (++tile.x == end_x) {
        tile = {first_x, tile.y + 1};
      }
      return *this;
    }
  };

  [[nodiscard]] constexpr Iterator begin() const { return {low, low.x, high.x}; }
  [[nodiscard]] constexpr Iterator end() const {
    return {{low.x, empty() ? low.y : high.y}, low.x, high.x};
  }
};

template <class Predicate>
bool any_tile_in(const TileRect& rect, Predicate holds) {
  auto tile = rect.begin();
  while (tile != rect.end() && !holds(*tile)) {
    ++tile;
  }
  return tile != rect.end();
}

/// Calls visit(tile) for the tiles along the inside of a rectangle's edge.
template <class Visit>
void for_each_on_rim(const TileRect& rect, Visit visit) {
  for (int y = rect.low.y; y < rect.high.y; ++y) {
    const bool whole_row = y == rect.low.y || y == rect.high.y - 1;
    const int stride = whole_row ? 1 : std::max(1, rect.width() - 1);
    for (int x = rect.low.x; x < rect.high.x; x += stride) {
      visit(Tile{x, y});
    }
  }
}

}  // namespace inglewold
