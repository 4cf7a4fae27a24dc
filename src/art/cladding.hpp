#pragma once

#include "art/work.hpp"

// Surfaces that are covered with single stones, boards or shingles.
namespace inglewold::kit {

/// A surface. Seen from outside, `right` and `down` each run from 0 to 1.
using Sheet = std::function<glm::vec3(float right, float down)>;

/// The sheet's own directions at one place, in metres for the whole of `right` and of `down`.
struct SheetFrame {
  glm::vec3 right;
  glm::vec3 down;
  glm::vec3 normal;
};

SheetFrame frame_on(const Sheet& sheet, glm::vec2 at);
/// How many pieces come nearest to filling one of a frame's directions. At least one.
int pieces_along(const glm::vec3& span, float piece_m);

/// Between four corners, anticlockwise from the top left.
Sheet flat_sheet(const std::array<glm::vec3, 4>& corners);

/// Round the upright through the origin, between rings given as (radius, height). `bulge` is how
/// far it swells midway.
Sheet round_sheet(glm::vec2 top, glm::vec2 bottom, float bulge = 0);

/// The sheet itself, in so many columns and rows.
void add_sheet(Work& work, const Sheet& sheet, glm::ivec2 cells, const Paint& paint);

/// How a covering is laid.
struct Cladding {
  glm::vec2 piece_m;         ///< Width and height of one piece.
  glm::vec2 coarse_piece_m;  ///< Zero where the coarse level shows the bare sheet.
  glm::vec2 joint_m;         ///< The gap left round a piece. Negative makes them overlap.
  float lap_m = 0;           ///< How far the lower edge stands proud.
  float roundness = 0;       ///< How much the shading curves at the edges.
  float raggedness_m = 0;
  float variety = 0;  ///< How much the pieces differ in shade.
  float top_shade = 1;
  bool of_stone = false;
  bool rounded = false;  ///< At its lower corners, where that can be seen.
};

/// How far a covering stands off the sheet that backs it.
inline constexpr float kProudOfTheBackingM = 0.025F;
/// A size for a piece that makes it reach from one edge of the sheet to the other.
inline constexpr float kWholeLength = 100;
inline constexpr Cladding kShingles{
    {0.48F, 0.46F}, {1.1F, 0.75F}, {0.012F, -0.04F}, 0.07F, 0.1F, 0.035F, 0.09F, 0.8F};
inline constexpr Cladding kMasonry{{0.7F, 0.4F}, {0, 0}, {0.022F, 0.022F}, 0, 0.4F, 0.025F, 0.13F,
                                   1.06F,        true};
inline constexpr Cladding kUprightBoards{
    {0.3F, kWholeLength}, {0.7F, kWholeLength}, {0.014F, 0}, 0, 0.1F, 0.008F, 0.11F, 0.86F};
inline constexpr Cladding kLappedBoards{
    {kWholeLength, 0.27F}, {kWholeLength, 0.42F}, {0, 0}, 0.04F, 0.2F, 0.012F, 0.08F, 0.78F};

/// Covers a sheet. `cells` is how finely the backing follows it, which is all that shows from afar.
void add_cladding(Work& work, const Sheet& sheet, glm::ivec2 cells, const Cladding& cladding,
                  const Colour& colour);

}  // namespace inglewold::kit
