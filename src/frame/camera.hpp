#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include <array>
#include <optional>

namespace inglewold {

/// Nothing is drawn beyond this.
inline constexpr float kHorizonM = 1500;

/// What a photographer sets. A game leaves it alone.
struct Lens {
  float focus_m = 0;  ///< With none, everything is sharp.
  float blur = 0;   ///< The radius of the far distance's blur, as a share of the picture's height.
  float stops = 0;  ///< Of exposure, over what is metered.
};

struct CameraPose {
  glm::vec3 eye{0, 1, 1};
  glm::vec3 target{0};
  float fov_degrees = 42;  ///< From the bottom of the picture to the top.
  Lens lens{};
  float nearest_m = 0.4F;    ///< Nothing nearer is drawn.
  bool clears_trees = true;  ///< Whether a tree is left out when the eye is in its crown.
};

/// The space that a projection sees.
class Frustum {
 public:
  Frustum() = default;
  explicit Frustum(const glm::mat4& clip_from_world);

  [[nodiscard]] bool touches_ball(const glm::vec3& centre, float radius) const;

 private:
  std::array<glm::vec4, 6> planes_{};
};

/// A pose and the shape of its picture. Places on the picture run from 0,0 at its top left to 1,1.
struct Camera {
  Camera() = default;
  Camera(const CameraPose& from, float aspect);

  [[nodiscard]] glm::vec3 direction_through(glm::vec2 on_picture) const;
  /// None for a point behind the camera.
  [[nodiscard]] std::optional<glm::vec2> project(const glm::vec3& point) const;

  CameraPose pose;
  glm::vec3 right{};
  glm::vec3 up{};
  glm::mat4 clip_from_world{1};
  glm::mat4 direction_from_clip{1};
  Frustum frustum;
};

}  // namespace inglewold
