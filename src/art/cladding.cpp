#include "art/cladding.hpp"

#include <algorithm>

#include "art/shingles.hpp"
#include "art/stonework.hpp"

namespace inglewold::kit {
namespace {

void add_piece(Work& work, const Sheet& sheet, glm::vec2 low, glm::vec2 high,
               const Cladding& cladding, const Colour& colour) {
  constexpr std::array<glm::vec2, 4> kCorners{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

  const float variety = cladding.variety * (work.fine() ? 1 : 0.6F);
  const float warmth = work.random.uniform(-variety, variety) / 4;
  const Paint paint{colour * Colour(1 + warmth, 1, 1 - warmth) *
                    work.random.uniform(1 - variety, 1 + variety)};
  const float droop = work.random.uniform(-cladding.raggedness_m, cladding.raggedness_m);
  const float lap = cladding.lap_m * work.random.uniform(0.8F, 1.2F);
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const glm::vec2 corner : kCorners) {
    const glm::vec2 at = glm::mix(low, high, (corner + 1.0F) / 2.0F);
    const SheetFrame frame = frame_on(sheet, at);
    const glm::vec3 right = glm::normalize(frame.right) * corner.x;
    const glm::vec3 down = glm::normalize(frame.down) * corner.y;
    const bool lower = corner.y > 0;
    const glm::vec3 offset = frame.normal * (kProudOfTheBackingM + (lower ? lap : 0)) -
                             right * cladding.joint_m.x -
                             down * (cladding.joint_m.y + (lower ? droop : 0));
    work.mesh.add_vertex(
        sheet(at.x, at.y) + offset + jitter(work.random, cladding.raggedness_m / 2),
        frame.normal + (right + down) * cladding.roundness,
        paint.shaded(lower ? 1.04F : cladding.top_shade));
  }
  work.mesh.add_quad(first, first + 1, first + 2, first + 3);
}

/// Every other course is shifted by half a piece, to break the joints.
void add_courses(Work& work, const Sheet& sheet, glm::vec2 piece_m, int least_columns,
                 const Cladding& cladding, const Colour& colour) {
  const int rows = pieces_along(frame_on(sheet, glm::vec2(0.5F)).down, piece_m.y);
  for (int row = 0; row < rows; ++row) {
    const glm::vec2 down = glm::vec2(row, row + 1) / static_cast<float>(rows);
    const int columns =
        std::max(least_columns,
                 pieces_along(frame_on(sheet, {0.5F, (down.x + down.y) / 2}).right, piece_m.x));
    const bool shifted = row % 2 == 1 && piece_m.x < kWholeLength;
    for (int column = 0; column < columns + (shifted ? 1 : 0); ++column) {
      const glm::vec2 right = glm::clamp(
          (glm::vec2(column, column + 1) - (shifted ? 0.5F : 0)) / static_cast<float>(columns),
          0.0F, 1.0F);
      add_piece(work, sheet, {right.x, down.x}, {right.y, down.y}, cladding, colour);
    }
  }
}

}  // namespace

SheetFrame frame_on(const Sheet& sheet, glm::vec2 at) {
  constexpr float kStep = 0.01F;
  // The tip of a cone has no direction to the right.
  at.y = glm::clamp(at.y, 2 * kStep, 1 - kStep);
  const glm::vec3 right = (sheet(at.x + kStep, at.y) - sheet(at.x - kStep, at.y)) / (2 * kStep);
  const glm::vec3 down = (sheet(at.x, at.y + kStep) - sheet(at.x, at.y - kStep)) / (2 * kStep);
  return {right, down, glm::normalize(glm::cross(down, right))};
}

int pieces_along(const glm::vec3& span, float piece_m) {
  return std::max(1, static_cast<int>(std::round(glm::length(span) / piece_m)));
}

Sheet flat_sheet(const std::array<glm::vec3, 4>& corners) {
  return [corners](float right, float down) {
    return glm::mix(glm::mix(corners[0], corners[1], down), glm::mix(corners[3], corners[2], down),
                    right);
  };
}

Sheet round_sheet(glm::vec2 top, glm::vec2 bottom, float bulge) {
  return [=](float right, float down) {
    const glm::vec2 ring = glm::mix(top, bottom, down);
    return heading_vector(kTurn * right) * (ring.x + 4 * bulge * down * (1 - down)) + kUp * ring.y;
  };
}

void add_sheet(Work& work, const Sheet& sheet, glm::ivec2 cells, const Paint& paint) {
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const float down : evenly(0, 1, cells.y + 1)) {
    for (const float right : evenly(0, 1, cells.x + 1)) {
      work.mesh.add_vertex(sheet(right, down), frame_on(sheet, {right, down}).normal, paint);
    }
  }
  for (int row = 0; row < cells.y; ++row) {
    for (int column = 0; column < cells.x; ++column) {
      const std::uint32_t above = first + row * (cells.x + 1) + column;
      const std::uint32_t below = above + cells.x + 1;
      work.mesh.add_quad(above, below, below + 1, above + 1);
    }
  }
}

void add_cladding(Work& work, const Sheet& sheet, glm::ivec2 cells, const Cladding& cladding,
                  const Colour& colour) {
  if (cladding.of_stone && work.close()) {
    add_stonework(work, sheet, cells, colour);
    return;
  }
  const glm::vec2 piece_m = work.fine() ? cladding.piece_m : cladding.coarse_piece_m;
  if (work.distant() || piece_m.x == 0) {
    add_sheet(work, sheet, cells, {colour * 0.92F});
    return;
  }
  // Sunk, since flat pieces cut the corners of a sheet that curves.
  const float sunk = cells == glm::ivec2(1) ? 0 : 0.06F;
  const Sheet backing = [&](float right, float down) {
    return sheet(right, down) - frame_on(sheet, {right, down}).normal * sunk;
  };
  add_sheet(work, backing, cells, {colour * 0.62F});
  if (work.lavish) {
    add_shingling(work, sheet, cells.x, cladding, colour);
  } else {
    add_courses(work, sheet, piece_m, std::min(cells.x, 6), cladding, colour);
  }
}

}  // namespace inglewold::kit
