#pragma once

#include <vector>

#include "scene/setting.hpp"

namespace inglewold {

/// Grass, flowers, ferns and reeds near the camera. None of it is solid, or known to the
/// simulation.
class GroundCover {
 public:
  void describe(const Setting& setting, const WorldView& view, float distance_m,
                const SeasonLook& season, Sight& sight);

 private:
  struct Chunk {
    Tile at;
    std::uint32_t changes = 0;
    std::vector<Prop> plants;
  };

  /// A window that wraps round as the camera moves; it is wider than any cover distance.
  static constexpr int kWindowChunks = 12;
  Grid<Chunk> chunks_{{kWindowChunks, kWindowChunks}};
};

}  // namespace inglewold
