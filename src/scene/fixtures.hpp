#pragma once

#include <vector>

#include "scene/fires.hpp"
#include "scene/ridge_woods.hpp"

namespace inglewold {

/// The fixtures of each chunk, made when it is first looked at and again when it has changed.
class Fixtures {
 public:
  explicit Fixtures(const WorldView& view);

  /// From now on it keeps only the chunks round the camera, and has room for all of them.
  void make_room(const Quality& quality);

  /// Adds all that are in sight, and the trees that are falling.
  void describe(const Setting& setting, const WorldView& view, double moment,
                const Quality& quality, const Fires& fires, Sight& sight, Frame& frame);

  /// Tall trees that would hide this point on the ground are left out. Their shadows stay.
  void keep_in_sight(std::optional<glm::vec3> point) { kept_in_sight_ = point; }

  /// Every chunk is furnished again, as its setting has changed.
  void forget();

  /// The next frame does not fade from the last.
  void cut() { ++frame_number_; }

  /// Adds the coarse shapes of those within a light's frustum, in some chunks.
  void describe_casters(const Setting& setting, const WorldView& view, const TileRect& chunks,
                        const Frustum& frustum, const Quality& quality, float seen_from_m,
                        const SeasonLook& season, Batches& casters);

 private:
  struct Chunk {
    Tile at;
    std::uint32_t changes = 0;
    Furnishings furnishings;
  };

  /// What tells a fixture from the others of its chunk, and how far its fade has got.
  struct Fading {
    const Model* model;
    int variant;
    glm::vec3 position;
    CrossFade fade;
  };

  struct Felled {
    Stump stump;
    Fixture tree;  ///< As it last stood.
  };

  [[nodiscard]] bool is_in_the_way(const Fixture& fixture, const CameraPose& pose) const;
  void remember_the_felled(const ChunkView& chunk, Tick tick, std::span<const Fixture> before);
  void add_falling_trees(const Setting& setting, const ChunkView& chunk, double moment,
                         Sight& sight, Frame& frame) const;
  void refurnish(const Setting& setting, const WorldView& view, Tile chunk,
                 Furnishings& furnishings);
  std::vector<Fixture>& in_chunk(const Setting& setting, const WorldView& view, Tile chunk);

  TileRect furnished_;  ///< The map's chunks, and a belt of scenery round them.
  Grid<Chunk> chunks_;  ///< If it is smaller, it wraps round.
  RidgeWoods ridges_;
  std::vector<Felled> felled_;
  std::vector<Fading> fadings_;  ///< Kept for its memory.
  std::uint32_t frame_number_ = 1;
  std::optional<glm::vec3> kept_in_sight_;
  glm::vec3 last_eye_{0};
  double last_moment_ = 0;
};

}  // namespace inglewold
