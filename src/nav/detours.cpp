#include "nav/detours.hpp"

#include <optional>

#include "nav/field_batch.hpp"

namespace inglewold {
namespace {

/// The rim on one side of a line has 31 tiles, and the last is repeated to fill the vectors.
constexpr int kRimTiles = 32;
/// What portals eight tiles apart cost on open ground, at worst. Straightening wins that back.
constexpr int kPercentOverInTheOpen = 21;
constexpr int kPercentOverOtherwise = 10;
/// However dear a way is, the rest of a route may be cheap: so also at most this many of the line's
/// cheapest tiles.
constexpr int kMostTilesOver = 4;

/// Out along the top, down the far side, and back along the bottom; as steps across and along.
constexpr Tile place_on_rim(int index) {
  constexpr int kReach = ChunkLine::kReach;
  const int along = std::clamp(index + 1 - kReach, 0, kChunkTiles);
  return {std::clamp(std::min(index + 1, kRimTiles - 1 - index), 1, kReach), along};
}

Tile tile_on_rim(const ChunkLine& line, int side, int index) {
  const Tile place = place_on_rim(index);
  return line.tile(place.y) + line.across() * (side == 0 ? -place.x : place.x);
}

using RimDistances = std::array<Distance, kRimTiles>;
/// From each tile of the rim on one side to each on the other.
using CrossingTable = std::array<RimDistances, kRimTiles>;

const CrossingTable& crossings_of_open_ground() {
  static const CrossingTable kTable = [] {
    const ChunkLine line{{}, {0, 1}};
    CrossingTable table{};
    for (const auto [to, from] : TileRect{{}, {kRimTiles, kRimTiles}}) {
      table[from][to] = static_cast<Distance>(
          open_ground_cost(tile_on_rim(line, 0, from), tile_on_rim(line, 1, to)));
    }
    return table;
  }();
  return kTable;
}

template <class L>
class DetourSurvey {
 public:
  DetourSurvey(const StepWindow& window, const CostGrid& costs, const ChunkLine& line) {
    measure(window, line);
    for (RimDistances& row : best_) {
      row.fill(kTooFar);
    }
    by_portals_ = best_;
    int cheapest = kMaxTileCost;
    for (int place = 0; place < ChunkLine::kTiles; ++place) {
      if (is_open(costs, line.tile(place))) {
        lower(best_, place);
        cheapest = std::min<int>(cheapest, costs[line.tile(place)]);
      }
    }
    for (int from = 0; from < kRimTiles; ++from) {
      allow(from, costs.clamped(tile_on_rim(line, 0, from)),
            kMostTilesOver * 2 * kHalfSide * cheapest);
    }
  }

  void add_portal(int place) { lower(by_portals_, place); }

  /// Where the way that is furthest over its allowance would rather cross, if any is.
  [[nodiscard]] std::optional<int> most_wanted_place() const {
    std::array<int, kRimTiles> worst{};
    for (int from = 0; from < kRimTiles; ++from) {
      for (int to = 0; to < kRimTiles; ++to) {
        worst[from] = std::max(worst[from], by_portals_[from][to] - allowed_[from][to]);
      }
    }
    const auto from = static_cast<int>(std::ranges::max_element(worst) - worst.begin());
    if (worst[from] == 0) {
      return std::nullopt;
    }
    int to = 0;
    while (by_portals_[from][to] - allowed_[from][to] != worst[from]) {
      ++to;
    }
    return middle_of_best_places(from, to);
  }

 private:
  void measure(const StepWindow& window, const ChunkLine& line) {
    for (int first = 0; first < ChunkLine::kTiles; first += L::kCount) {
      const int count = std::min<int>(L::kCount, ChunkLine::kTiles - first);
      std::array<Tile, L::kCount> sources;
      for (int lane = 0; lane < count; ++lane) {
        sources[lane] = line.tile(first + lane);
      }
      const FieldBatch<L> batch(window, std::span(sources).first(count));
      for (const auto [index, side] : TileRect{{}, {kRimTiles, 2}}) {
        const Distance* distances = batch[window.cell_of(tile_on_rim(line, side, index))];
        for (int lane = 0; lane < count; ++lane) {
          to_rim_[side][first + lane][index] = distances[lane];
        }
      }
    }
  }

  void allow(int from, int ground_cost, int most_over) {
    const RimDistances& open = crossings_of_open_ground()[from];
    for (int to = 0; to < kRimTiles; ++to) {
      const int best = best_[from][to];
      const int over = best == ground_cost * open[to]
                           ? best * kPercentOverInTheOpen / 100
                           : std::min(best * kPercentOverOtherwise / 100, most_over);
      allowed_[from][to] = static_cast<Distance>(std::min<int>(kTooFar, best + over));
    }
  }

  void lower(CrossingTable& table, int place) const {
    for (int from = 0; from < kRimTiles; ++from) {
      const auto so_far = L::all(to_rim_[0][place][from]);
      for (int to = 0; to < kRimTiles; to += L::kCount) {
        const auto offered = add_distances<L>(L::load(&to_rim_[1][place][to]), so_far);
        L::store(&table[from][to], L::least(L::load(&table[from][to]), offered));
      }
    }
  }

  [[nodiscard]] int middle_of_best_places(int from, int to) const {
    std::array<int, ChunkLine::kTiles> places{};
    int count = 0;
    for (int place = 0; place < ChunkLine::kTiles; ++place) {
      if (to_rim_[0][place][from] + to_rim_[1][place][to] == best_[from][to]) {
        places[count++] = place;
      }
    }
    return places[count / 2];
  }

  std::array<std::array<RimDistances, ChunkLine::kTiles>, 2> to_rim_;  ///< By side, and by place.
  CrossingTable best_;
  CrossingTable allowed_;
  CrossingTable by_portals_;
};

}  // namespace

void add_portals_against_detours(Instructions instructions, const CostGrid& costs,
                                 const ChunkLine& line, LinePortals& portals) {
  const Tile corner = line.first - line.across() * ChunkLine::kReach;
  StepWindow window;
  window.cover(instructions, costs, {corner, corner + Tile{ChunkLine::kTiles, ChunkLine::kTiles}});
  with_lanes<Distance>(instructions, [&]<class L>(L) {
    DetourSurvey<L> survey(window, costs, line);
    for (int place = 0; place < ChunkLine::kTiles; ++place) {
      if (portals[place]) {
        survey.add_portal(place);
      }
    }
    while (const std::optional<int> place = survey.most_wanted_place()) {
      portals.set(*place);
      survey.add_portal(*place);
    }
  });
}

}  // namespace inglewold
