#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "art/image.hpp"

namespace inglewold::imported {

enum class Wrap : std::uint8_t { kRepeat, kClamp, kMirror };

/// An image, and how it is looked up.
struct Decal {
  std::shared_ptr<const Image> image;  ///< Null is plain white.
  Wrap across = Wrap::kRepeat;
  Wrap down = Wrap::kRepeat;
  bool blocky = false;  ///< From near, its texels are not blended.

  bool operator==(const Decal&) const = default;
  /// The nearest texel, from 0 to 1.
  [[nodiscard]] glm::vec4 at(glm::vec2 place) const;
};

/// What of a material does not fit in a vertex.
struct Coat {
  Decal colours;  ///< Multiplies the vertex's colour.
  Decal glows;    ///< Its brightest channel multiplies the vertex's glow.
  /// Laid where `colours` is: the tilt of the normal in red and green, roughness and openness.
  Decal surfaces;
  float cut_below = 0;  ///< Where `colours` is less opaque than this, there is a hole.
  bool two_sided = false;

  bool operator==(const Coat&) const = default;
};

/// The coats of one mesh.
struct Coating {
  struct Run {
    Coat coat;
    std::size_t indices = 0;
  };

  std::vector<Run> runs;             ///< In the order of the mesh's indices.
  std::vector<glm::vec4> on_decals;  ///< For each vertex: where on `colours`, then on `glows`.
};

}  // namespace inglewold::imported
