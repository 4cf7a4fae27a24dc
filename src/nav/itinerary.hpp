#pragma once

#include <array>
#include <vector>

#include "nav/router.hpp"

namespace inglewold {

/// A way as the portals that it passes, chunk by chunk. Ways across larger cells are unfolded into
/// those as they are added.
class Itinerary {
 public:
  /// A portal of a block, on its rim or else on its seam.
  struct Stop {
    int index = 0;
    bool on_seam = false;
  };

  void begin(const Router& router);

  /// From wherever it has got to in a chunk, on to one of the chunk's portals.
  void go_to_portal(Tile chunk, int slot);

  /// From one portal of a cell to another.
  void cross_cell(int level, Tile place, int from_slot, int to_slot);
  void cross_block(int level, Tile place, Stop from, Stop to);

  /// Goes on from the last tile of a route, which must be where the itinerary starts.
  void write_tiles(std::vector<Tile>& route) const;

 private:
  struct Leg {
    const FlowField* field;
    Tile origin;
  };

  const Router* router_ = nullptr;
  std::vector<Leg> legs_;
};

}  // namespace inglewold
