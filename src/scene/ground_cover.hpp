#pragma once

#include <vector>

#include "scene/sower.hpp"

namespace inglewold {

/// What grows and lies on the ground near the camera. None of it is solid, or known to the
/// simulation.
class GroundCover {
 public:
  /// Takes at once all the memory that it would come to need.
  void make_room(const Quality& quality);
  void describe(const Setting& setting, const WorldView& view, const Quality& quality,
                const SeasonLook& season, Sight& sight);

 private:
  struct Chunk {
    Tile at;
    std::uint32_t changes = 0;
    /// Each tries one plant on every tile. Later ones are seen only from nearer, and sown then.
    std::vector<std::vector<Sown>> rounds;
    int rounds_sown = 0;
  };

  struct Clump {
    const Sown* sown;
    float out;
  };

  void add_flowers(int most, const SeasonLook& season, Sight& sight);
  Chunk& chunk_at(const WorldView& view, Tile at);
  void sow(const Setting& setting, const WorldView& view, int rounds, Chunk& chunk);

  /// A window that wraps round as the camera moves; it is wider than any cover distance.
  static constexpr int kWindowChunks = 12;
  Grid<Chunk> chunks_{{kWindowChunks, kWindowChunks}};
  std::vector<Clump> flowers_;  ///< Those in view.
  std::vector<Stain> stains_;
  std::vector<Stain> stains_of_a_tile_;
};

}  // namespace inglewold
