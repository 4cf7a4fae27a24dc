#pragma once

#include "frame/frame.hpp"
#include "sim/footprint.hpp"

namespace inglewold {

/// How to set a model down.
struct Placing {
  glm::vec3 position{0};
  float heading = 0;  ///< As heading_vector has it.
  float scale = 1;
  float stature = 1;  ///< A further scale, upwards.
  float pitch = 0;    ///< Forwards, about its foot.
  float roll = 0;     ///< To its left, about its foot.
  Colour dye{1};
  glm::vec4 limb_angles{0};
  Colour ground{0};  ///< Its foot takes this colour, unless it is black. A mover's second dye.
  Give give = Give::kNone;
  float flash = 0;  ///< From 0 to 1, for a mover that has been hit.
};

Instance instance_of(const Placing& placing);

inline float heading_of(Facing facing) {
  return static_cast<float>(facing) * kTurn / 4;
}

/// `offset` as something has it that is turned to `heading`.
glm::vec3 turned(const glm::vec3& offset, float heading);

/// Multiplies the dye that an instance has.
void tint(Instance& instance, const Colour& factors);

/// One model, set down.
struct Prop {
  const Model* model = nullptr;
  int variant = 0;
  Instance instance{};
  glm::vec3 centre{0};
  float radius_m = 0;

  /// How far a point is from its centre, as a share of its reach that way. That is less than its
  /// radius to the sides, if it is drawn up.
  [[nodiscard]] float reaches_to(const glm::vec3& point) const;
};

/// Any number will do for the variant.
Prop make_prop(const Model& model, std::uint32_t variant, const Placing& placing);

/// Tips it over about its foot, towards a heading.
Prop toppled(Prop prop, float heading, float angle);

/// Sorts props into batches by what a camera can see of them.
class Sight {
 public:
  Sight(const Camera& camera, float detail, bool with_cards, Batches& batches);

  [[nodiscard]] bool sees(const glm::vec3& centre, float radius_m) const {
    return camera_.frustum.touches_ball(centre, radius_m);
  }
  [[nodiscard]] const glm::vec3& eye() const { return camera_.pose.eye; }

  /// Returns the level of detail that it got, or -1 if it is not drawn.
  int add(const Prop& prop);

  [[nodiscard]] float magnification() const { return magnification_; }
  /// For all of a villager's parts alike, or their seams would open.
  [[nodiscard]] int level_of_a_puppet(const Prop& whole) const;

  /// The mesh that it calls for from here, in sight or not, or -1 if it is too small.
  [[nodiscard]] MeshId mesh_for(const Prop& prop) const {
    return prop.model->mesh_for(prop.variant, apparent_radius_of(prop), with_cards_);
  }

 private:
  [[nodiscard]] float apparent_radius_of(const Prop& prop) const {
    return magnification_ * prop.radius_m / glm::distance(prop.centre, eye());
  }

  const Camera& camera_;
  float magnification_;
  bool with_cards_;
  Batches& batches_;
};

}  // namespace inglewold
