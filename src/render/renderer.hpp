#pragma once

#include <optional>

#include "render/ground_pass.hpp"
#include "render/model_pass.hpp"
#include "render/pass_timer.hpp"
#include "render/sprite_pass.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Draws frames with OpenGL 3.3. The context that is current when it is made must stay so.
class Renderer {
 public:
  Renderer(const ModelLibrary& library, Quality quality);

  /// Leaves the destination bound, for the interface to be drawn over.
  DrawCounts draw(const Frame& frame, const Surface& destination);

  /// Of its textures and targets, as of the last frame.
  [[nodiscard]] std::int64_t texture_bytes() const { return texture_bytes_; }
  PassTimer& timer() { return timer_; }

 private:
  void fit_targets(Tile destination_size);
  void send_constants(const Frame& frame);
  void draw_shadow_map(const ShadowPlan& plan, DrawCounts& counts);
  void draw_opaque(const Frame& frame, DrawCounts& counts);
  void draw_translucent(const Frame& frame, DrawCounts& counts);
  void present(const Surface& destination);

  Quality quality_;
  ModelPass models_;
  GroundPass ground_;
  SpritePass sprites_;
  Program sky_;
  VertexArray no_attributes_;
  Texture clouds_;
  Texture shadow_map_;
  Framebuffer shadow_framebuffer_;
  Buffer constants_;
  Tile fitted_to_;
  Target picture_{{1, 1}};          ///< At the quality's scale.
  std::optional<Target> resolved_;  ///< The same, with its samples merged.
  std::int64_t texture_bytes_ = 0;
  PassTimer timer_;
};

}  // namespace inglewold
