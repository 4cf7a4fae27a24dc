#pragma once

#include "art/work.hpp"

// Wood as it looks from close by.
namespace inglewold::kit {

struct Hewn {
  glm::vec3 from;
  glm::vec3 to;
  glm::vec3 face;     ///< Roughly the way that its broad side looks.
  glm::vec2 section;  ///< Its width, and its thickness along `face`.
  float bow_m = 0;    ///< How far its middle bends aside.
};

/// A beam or a board. A lavish level has worn edges and grain, and wanders a little.
void add_hewn(Work& work, const Hewn& piece, const Paint& paint);

/// A round timber that wanders a little, with a dark rim round its cut ends.
void add_sawn_log(Work& work, const glm::vec3& from, const glm::vec3& to, float radius,
                  const Colour& bark);

/// A log with furrowed bark and growth rings. The more sides, the finer its bark.
void add_barked_log(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius, int sides,
                    Random& random);

}  // namespace inglewold::kit
