#pragma once

#include "art/convex_block.hpp"

// The stones that boulders and rocks are made of, and the ways to draw one.
namespace inglewold {

inline constexpr unsigned kCapMoss = 0x567436;

struct RockPiece {
  ConvexBlock block;
  glm::vec3 inside;
  float moss_reach = 0;  ///< The angle from its top that moss spreads to.
  float moss_depth = 1;  ///< Scales the thickness of the moss.
};

/// A tilted, flattish top over a ring of shoulders and a ring of steep sides.
ConvexBlock hew_block(const glm::vec3& centre, const glm::vec3& radii, int sides, Random& random);

/// Each face has a shade of its own.
Paint rock_paint(const glm::vec3& normal, const glm::vec3& point);

struct RockGrain {
  float edge_step_m = 0;  ///< Edges bend this often.
  int moss_quads = 0;     ///< Across the cap.
};

/// With cards: textured faces with worn edges, under a ragged cap.
void add_textured_rock(Mesh& mesh, const RockPiece& piece, RockGrain grain, Random& random);

/// Without cards: flat faces. `weathered` ones have worn edges, cracks and lichen.
void add_plain_rock(Mesh& mesh, const ConvexBlock& block, bool weathered);

/// Without cards: a cap with a lobed hem, draped over the piece.
void add_moss_cushion(Mesh& mesh, const RockPiece& piece, int sectors, Random random);

/// A mere dome, with its moss painted on.
Mesh make_distant_rock(const RockPiece& piece);

}  // namespace inglewold
