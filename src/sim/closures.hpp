#pragma once

#include <utility>

#include "core/grid.hpp"
#include "sim/calendar.hpp"

namespace inglewold {

/// Where open tiles have lately been blocked, so that only the routes through them are checked.
///
/// It keeps the latest closure of each chunk, and takes an earlier one to have covered the whole
/// chunk. So it may ask for a check that finds nothing, but never misses one, and steers no result.
class Closures {
 public:
  Closures() = default;
  /// Anything may have closed before `now`.
  Closures(Tile map_size, Tick now)
      : latest_at_(TileRect{{}, map_size}.chunks().high, now - 1),
        details_(latest_at_.size(), {.earlier_at = now - 1}) {}

  void add(const TileRect& area, Tick now) {
    for (const Tile chunk : area.chunks()) {
      details_[chunk] = {area, std::exchange(latest_at_[chunk], now)};
    }
  }

  /// Whether a tile of an area may have been blocked at or after a tick.
  [[nodiscard]] bool touch(const TileRect& area, Tick since) const {
    return any_tile_in(area.chunks(), [&](Tile chunk) {
      return latest_at_[chunk] >= since &&
             (details_[chunk].earlier_at >= since || !details_[chunk].latest.clipped(area).empty());
    });
  }

 private:
  struct Details {
    TileRect latest;
    Tick earlier_at = 0;
  };

  Grid<Tick> latest_at_;  ///< By chunk. Apart from the rest, as nearly every look ends here.
  Grid<Details> details_;
};

}  // namespace inglewold
