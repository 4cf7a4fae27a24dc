#pragma once

#include "art/embree.hpp"
#include "art/imported_shape.hpp"

namespace inglewold::imported {

/// Looks at a shape, so that a coarser surface can take its colours. The shape must outlive it.
class ColourProbe {
 public:
  explicit ColourProbe(const Shape& shape);

  /// Gives a flat face the mean colour and glow of what is seen within `reach_m` of it, from its
  /// front. False if that is mostly holes, or nothing.
  bool paint(Face& face, float reach_m) const;

 private:
  /// Colour and glow, or nothing for a miss or a hole.
  [[nodiscard]] std::optional<glm::vec4> look(const glm::vec3& from, const glm::vec3& way,
                                              float length_m) const;

  const Shape& shape_;
  EmbreeDevice device_;
  EmbreeScene scene_;
};

}  // namespace inglewold::imported
