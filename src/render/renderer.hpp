#pragma once

#include <cstdint>
#include <optional>

#include "art/models.hpp"
#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/finish_pass.hpp"
#include "render/frame_constants.hpp"
#include "render/ground_pass.hpp"
#include "render/imported_pass.hpp"
#include "render/jet_pass.hpp"
#include "render/model_pass.hpp"
#include "render/optics_constants.hpp"
#include "render/pass_timer.hpp"
#include "render/picture_buffers.hpp"
#include "render/probe_textures.hpp"
#include "render/screen_passes.hpp"
#include "render/shadow_maps.hpp"
#include "render/sky_pass.hpp"
#include "render/sprite_pass.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Draws frames with OpenGL 3.3. The context that is current when it is made must stay so, and may
/// be shared with other renderers.
class Renderer {
 public:
  /// The library must outlive it.
  Renderer(const ModelLibrary& library, Quality quality);

  /// What it was given, less what the driver lacks. It includes the budget of point lights.
  [[nodiscard]] const Quality& quality() const { return quality_; }

  /// Draws once with every shader, since a driver compiles each at its first use. Call it before
  /// the first frame, which it would otherwise spoil.
  void warm_up(const Surface& destination);

  /// Of real time, over which the exposure eases.
  void pass_time(float seconds);
  /// Leaves the destination bound, for the interface to be drawn over.
  DrawCounts draw(const Frame& frame, const Surface& destination);
  /// Draws it again and again until exposure, fog and TAA have settled, whatever came before.
  /// Counts the most that a game's frame would take: the picture, and the dearest shadow map.
  DrawCounts draw_still(const Frame& frame, const Surface& destination);

  /// Of its textures and targets, as of the last frame.
  [[nodiscard]] std::int64_t texture_bytes() const { return texture_bytes_; }
  PassTimer& timer() { return timer_; }

 private:
  void forget(bool for_a_still);
  void prepare(const Frame& frame, const Surface& destination);
  void fit_targets(Tile destination_size);
  void begin_frame(const Frame& frame);
  [[nodiscard]] int frames_to_settle() const;

  /// Returns the counts of the dearest.
  DrawCounts draw_shadows(const Frame& frame);
  DrawCounts draw_shadow_map(const ShadowCascade& cascade, int number);
  void draw_world(const Frame& frame);
  void draw_opaque(const Frame& frame);
  void work_on_the_screen(const Frame& frame);
  void draw_water(const Frame& frame);
  void draw_translucent(const Frame& frame);
  void filter_picture(const Frame& frame);
  void finish(const Surface& destination);

  const ModelLibrary& library_;
  Quality quality_;
  FrameConstants constants_;
  OpticsConstants optics_;
  ModelPass models_;
  std::optional<ImportedPass> imported_;  ///< If any model came from a file.
  GroundPass ground_;
  JetPass jets_;
  SkyPass sky_;
  SpritePass sprites_;
  ScreenPasses passes_;
  FinishPass finish_;

  ShadowMaps shadow_maps_;
  std::optional<ProbeTextures> probes_;
  PictureBuffers picture_;  ///< At the quality's scale.
  Tile destination_size_;

  DrawCounts counts_;
  std::int64_t texture_bytes_ = 0;
  PassTimer timer_;
};

}  // namespace inglewold
