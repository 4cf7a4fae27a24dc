#pragma once

#include "art/beast_rig.hpp"
#include "art/clay.hpp"

namespace inglewold {

/// A soft patch of colour round a line, on both sides of the animal.
struct CoatPatch {
  glm::vec3 from;
  glm::vec3 to;
  float radius = 0;
  unsigned colour = 0;
};

/// A leg's radius at each joint.
struct LegGirths {
  float hip = 0;
  float knee = 0;
  float hock = 0;
};

/// An ear or a tail, from its joint on.
struct Appendage {
  glm::vec3 tip{0};
  float radius = 0;
  unsigned colour = 0;
  unsigned lining = 0xdcb3a0;  ///< The inside of an ear.
};

/// The flesh and coat that go on a rig. A lump that is off the middle is repeated on the right.
struct BeastForm {
  std::vector<Lump> body;  ///< With the neck. Shoulders and thighs are added to it.
  std::vector<Lump> head;
  std::vector<CoatPatch> patches;  ///< Later ones paint over earlier ones.
  LegGirths fore;
  LegGirths hind;
  unsigned leg_colour = 0;
  unsigned chin_colour = 0;
  unsigned iris_colour = 0;
  unsigned nose_colour = 0x2b2325;
  Appendage ear;
  Appendage tail;
  glm::vec3 eye{0};  ///< The way to it from the middle of the first lump of the head.
  float eye_radius = 0;
  float glare = 0;  ///< From 0 for a round eye to 1 for a narrow, slanting one.
  float nose_radius = 0;
  float jaw_radius = 0;
  float cell_m = 0;   ///< The finest detail of the body.
  float blend_m = 0;  ///< The width of its fillets.
  std::array<int, 3> body_triangles{};
  bool hoofed = false;
};

BeastForm form_of(Beast beast);

}  // namespace inglewold
