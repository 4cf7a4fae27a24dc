#pragma once

#include "art/mesh.hpp"
#include "core/tile.hpp"

namespace inglewold {

/// An impostor is a square that faces the camera, and shows pictures that were taken of a tree from
/// a few heights. They lie side by side on an atlas, the level view first.
inline constexpr int kImpostorViews = 3;
inline constexpr float kImpostorViewStep = 0.6F;  ///< In radians upwards.
inline constexpr int kImpostorTexels = 128;

struct Impostor {
  int subject;  ///< The mesh that is pictured.
  glm::vec3 middle;
  float radius_m;
  Tile first_cell;  ///< On the atlas.
};

/// In cells, with room for so many impostors.
Tile impostor_atlas_cells(int count);

/// The `index`th on the atlas.
Impostor fit_impostor(const Mesh& mesh, int subject, int index);

/// Each corner has its place across and up from the middle as X and Y, and the middle's height as
/// Z.
Mesh make_impostor_square(const Impostor& impostor, int count);

}  // namespace inglewold
