#pragma once

#include <vector>

#include "sim/content.hpp"

namespace inglewold {

/// Where each good stands in a diagram of what is made from what. Heights are in cards.
struct ChainLayout {
  /// A good's card, or a lane in which a line from that good passes through a column.
  struct Node {
    GoodId good;
    bool is_a_lane = false;
    int column = 0;
    float middle = 0;
  };
  /// From a node to one in the next column.
  struct Line {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  std::vector<Node> nodes;  ///< The cards come first, by good.
  std::vector<Line> lines;
  int columns = 0;
  float height = 0;
};

/// In layers, after Sugiyama: each good is to the right of its inputs, and about level with them.
/// The line that would close a loop is left out.
ChainLayout lay_out_chains(const Content& content);

}  // namespace inglewold
