#pragma once

#include <memory>

#include "art/landscape.hpp"
#include "scene/placing.hpp"

namespace inglewold {

/// A model that is let fall. It collides as the cylinder about its longest axis.
struct Tumbler {
  const Model* model = nullptr;
  int variant = 0;
  Placing placing;
  glm::vec3 velocity{0};  ///< In metres a second.
  glm::vec3 spin{0};      ///< In radians a second.
  float mass_kg = 1;
  float after_s = 0;  ///< It is unseen until then.
};

/// Rigid bodies that fall on the ground and on one another, under Bullet. They are only for show.
class Tumble {
 public:
  /// There is ground for them this far round a place.
  static constexpr int kReachM = 32;

  Tumble(const Landscape& landscape, glm::vec2 middle);
  Tumble(const Tumble&) = delete;
  Tumble& operator=(const Tumble&) = delete;
  ~Tumble();

  void add(const Tumbler& tumbler, const ModelLibrary& library);
  /// In fixed steps, so that the same bodies always fall in the same way.
  void advance_to(float seconds);
  /// Each with a contact shadow, which gathers as it nears the ground.
  void describe(const Landscape& landscape, Sight& sight, Frame& frame) const;

 private:
  struct Physics;

  std::unique_ptr<Physics> physics_;
};

}  // namespace inglewold
