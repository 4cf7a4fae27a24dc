#pragma once

#include <vector>

#include "scene/fires.hpp"
#include "scene/furnishing.hpp"

namespace inglewold {

/// The fixtures of each chunk, made when it is first looked at and again when it has changed.
class Fixtures {
 public:
  explicit Fixtures(const WorldView& view);

  /// Adds all that are in sight within a distance.
  void describe(const Setting& setting, const WorldView& view, float distance_m, const Fires& fires,
                const SeasonLook& season, Sight& sight);

  /// Adds the coarse shapes of those within a light's frustum, in some chunks.
  void describe_casters(const Setting& setting, const WorldView& view, const TileRect& chunks,
                        const Frustum& frustum, const Quality& quality, float seen_from_m,
                        const SeasonLook& season, Batches& casters);

 private:
  struct Chunk {
    std::uint32_t changes = 0;
    Furnishings furnishings;
  };

  const std::vector<Fixture>& in_chunk(const Setting& setting, const WorldView& view, Tile chunk);

  TileRect furnished_;  ///< The map's chunks, and a belt of scenery round them.
  Grid<Chunk> chunks_;
};

}  // namespace inglewold
