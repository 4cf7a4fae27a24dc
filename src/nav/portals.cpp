#include "nav/portals.hpp"

#include <algorithm>

namespace inglewold {
namespace {

/// One portal serves the tiles that are this near to it.
constexpr int kPortalReach = 2;
/// On a long run there is room to veer towards a portal, so they may lie further apart.
constexpr int kWidestPortalGap = 8;

}  // namespace

/// What it is like to cross a line at one of its tiles.
struct ChunkPortals::Crossing {
  static constexpr int kWalledOff = 2 * kMaxTileCost + 1;

  int cost = kBlocked;
  int sides = kWalledOff;  ///< The costs of the tiles before and after it.

  static Crossing at(const CostGrid& costs, Tile tile, Tile across) {
    Crossing crossing{costs.contains(tile) ? costs[tile] : kBlocked};
    if (is_open(costs, tile + across) && is_open(costs, tile - across)) {
      crossing.sides = costs[tile + across] + costs[tile - across];
    }
    return crossing;
  }

  bool operator==(const Crossing&) const = default;
  [[nodiscard]] bool improves_on(const Crossing& other) const {
    return cost == other.cost && sides < other.sides;
  }
};

/// The tiles between two chunks, from corner to corner.
struct ChunkPortals::Line {
  Tile first;
  Tile along;
  std::array<Crossing, kChunkTiles + 1> crossings;

  [[nodiscard]] Tile tile(int place) const { return first + along * place; }
  [[nodiscard]] Crossing at(int place) const {
    return place < 0 || place > kChunkTiles ? Crossing{} : crossings[place];
  }
};

ChunkPortals::ChunkPortals(const CostGrid& costs, const Division& chunks, Tile chunk) {
  for (const Tile outward : kSideSteps) {
    if (TileRect{{}, chunks.count()}.contains(chunk + outward)) {
      const Tile corner = chunk + Tile{std::max(outward.x, 0), std::max(outward.y, 0)};
      Line line{chunks.origin_of(corner), {std::abs(outward.y), std::abs(outward.x)}};
      for (int place = 0; place <= kChunkTiles; ++place) {
        line.crossings[place] = Crossing::at(costs, line.tile(place), outward);
      }
      choose_on(line);
    }
  }
  Portal* end = portals_.data() + count_;
  std::sort(portals_.data(), end);
  count_ = std::unique(portals_.data(), end) - portals_.data();
}

// Each run of like crossings has portals of its own, and so has every road, gap and side turning.
// Only a short run beside a better one can do without.
void ChunkPortals::choose_on(const Line& line) {
  for (const int corner : {0, kChunkTiles}) {
    if (line.at(corner).cost != kBlocked) {
      add(line.tile(corner));
    }
  }
  for (int first = 0, last = 0; first <= kChunkTiles; first = ++last) {
    const Crossing run = line.at(first);
    while (last < kChunkTiles && line.at(last + 1) == run) {
      ++last;
    }
    const bool has_a_better_neighbour =
        line.at(first - 1).improves_on(run) || line.at(last + 1).improves_on(run);
    if (run.cost != kBlocked && (last - first > kPortalReach || !has_a_better_neighbour)) {
      spread_over_run(line, first, last);
    }
  }
}

void ChunkPortals::spread_over_run(const Line& line, int first, int last) {
  const int length = last - first;
  const bool has_a_corner = first == 0 || last == kChunkTiles;
  if (length > (has_a_corner ? kPortalReach : 2 * kPortalReach)) {
    // The ends are where the ways round an obstacle pass.
    const int gaps = (length + kWidestPortalGap - 1) / kWidestPortalGap;
    for (int gap = 0; gap <= gaps; ++gap) {
      add(line.tile(first + (length * gap + gaps / 2) / gaps));
    }
  } else if (!has_a_corner) {
    add(line.tile((first + last + 1) / 2));
  }
}

}  // namespace inglewold
