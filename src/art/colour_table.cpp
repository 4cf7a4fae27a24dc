#include "art/colour_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/assert.hpp"

namespace inglewold {
namespace {

/// Where an input lies on one axis of a stage.
struct TableSpan {
  int entry;    ///< The one before it, which is never the last.
  float share;  ///< Of the way to the next.
};

TableSpan table_span(const ColourTable::Stage& stage, const Colour& colour, int axis) {
  const float along = (colour[axis] - stage.low[axis]) / (stage.high[axis] - stage.low[axis]);
  // Unlike std::clamp, fmax makes a NaN 0.
  const float place = std::min(std::fmax(along, 0.0F), 1.0F) * static_cast<float>(stage.size - 1);
  const int entry = std::min(static_cast<int>(place), stage.size - 2);
  return {entry, place - static_cast<float>(entry)};
}

Colour through_curves(const ColourTable::Stage& curves, Colour colour) {
  for (const int axis : {0, 1, 2}) {
    const auto [entry, share] = table_span(curves, colour, axis);
    colour[axis] = glm::mix(curves.entries[entry][axis], curves.entries[entry + 1][axis], share);
  }
  return colour;
}

/// The tetrahedron around a colour is the path from its cell's first corner to the last that takes
/// the axes in the order of their shares. So a grey meets only the entries of greys.
Colour through_cube(const ColourTable::Stage& cube, const Colour& colour) {
  struct Edge {
    float share;
    int stride;
  };
  std::array<Edge, 3> edges{};
  int corner = 0;
  for (int stride = 1; const int axis : {0, 1, 2}) {
    const auto [entry, share] = table_span(cube, colour, axis);
    edges[axis] = {share, stride};
    corner += entry * stride;
    stride *= cube.size;
  }
  std::ranges::sort(edges, std::greater{}, &Edge::share);
  Colour sum(0);
  float unspent = 1;
  for (const Edge& edge : edges) {
    sum += (unspent - edge.share) * cube.entries[corner];
    unspent = edge.share;
    corner += edge.stride;
  }
  return sum + unspent * cube.entries[corner];
}

}  // namespace

Colour ColourTable::at(const Colour& colour) const {
  const Colour shaped = curves.size > 0 ? through_curves(curves, colour) : colour;
  return cube.size > 0 ? through_cube(cube, shaped) : shaped;
}

std::vector<glm::vec3> ColourTable::sampled(int side) const {
  INGLEWOLD_ASSERT(side >= 2);
  std::vector<glm::vec3> texels(static_cast<std::size_t>(side) * side * side);
  for (int index = 0; glm::vec3 & texel : texels) {
    const Colour steps(index % side, index / side % side, index / side / side);
    texel = at(steps / static_cast<float>(side - 1));
    ++index;
  }
  return texels;
}

}  // namespace inglewold
