#pragma once

#include "frame/adaptation.hpp"
#include "frame/frame.hpp"
#include "frame/sky_light.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// The second block of common.glsl: the lens, the light and the air, and how this frame follows
/// from the last.
class OpticsConstants {
 public:
  /// The next frame has no history. The frames of a still add up, as nothing in them moves.
  void start_again(bool is_a_still);
  /// Goes on to a new frame, and returns its projection, which TAA shifts by part of a pixel.
  glm::mat4 advance(const Frame& frame, const LookFeatures& features, Tile picture_size);
  void send(const Frame& frame, const LookFeatures& features, const SkyLight& sky,
            const Adaptation& adaptation);

 private:
  Buffer block_;
  int frames_before_ = -1;
  bool is_a_still_ = false;
  glm::mat4 clip_from_world_{1};
  glm::mat4 last_clip_from_eye_{1};
  glm::vec2 jitter_{0};
  float seconds_ = 0;
  bool time_moves_ = false;
};

}  // namespace inglewold
