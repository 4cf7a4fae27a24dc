#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/grid.hpp"
#include "frame/frame.hpp"

namespace inglewold {

/// Squares of ground that each list the point lights which reach them, so that a pixel pays only
/// for those. It is laid over all the lights, however far apart they are.
struct LightGrid {
  static constexpr int kCells = 32;
  using Bits = std::array<std::uint32_t, kMostPointLights / 32>;

  void sort(std::span<const PointLight> lights);

  glm::vec2 corner{0};
  float cell_m = 1;
  Grid<Bits> cells{{kCells, kCells}};
};

}  // namespace inglewold
