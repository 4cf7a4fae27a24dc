#pragma once

#include <optional>

#include "render/finish_pass.hpp"
#include "render/frame_constants.hpp"
#include "render/ground_pass.hpp"
#include "render/imported_pass.hpp"
#include "render/jet_pass.hpp"
#include "render/model_pass.hpp"
#include "render/pass_timer.hpp"
#include "render/probe_textures.hpp"
#include "render/sky_pass.hpp"
#include "render/sprite_pass.hpp"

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

  /// Leaves the destination bound, for the interface to be drawn over.
  DrawCounts draw(const Frame& frame, const Surface& destination);

  /// Of its textures and targets, as of the last frame.
  [[nodiscard]] std::int64_t texture_bytes() const { return texture_bytes_; }
  PassTimer& timer() { return timer_; }

 private:
  /// What passes hand to one another.
  enum class Layer : std::uint8_t {
    kNone,
    kShadowMap,
    kPicture,
    kMergedPicture,
    kGlow,
    kDestination
  };
  struct Step;

  void fit_targets(Tile destination_size);
  void select_for_reading(Layer layer) const;
  [[nodiscard]] Surface surface_of(Layer layer) const;

  [[nodiscard]] bool has_work_for(Pass pass, const Frame& frame) const;
  void draw_shadows(const Frame& frame);
  void draw_opaque(const Frame& frame);
  void draw_translucent(const Frame& frame);
  void merge_samples(const Frame& frame);
  void draw_glow(const Frame& frame);
  void finish(const Frame& frame);

  const ModelLibrary& library_;
  Quality quality_;
  FrameConstants constants_;
  ModelPass models_;
  std::optional<ImportedPass> imported_;  ///< If any model came from a file.
  GroundPass ground_;
  JetPass jets_;
  SkyPass sky_;
  SpritePass sprites_;
  FinishPass finish_;
  std::optional<ProbeTextures> probes_;

  Texture shadow_map_;
  Framebuffer shadow_framebuffer_;
  Target picture_{{1, 1}};        ///< At the quality's scale.
  std::optional<Target> merged_;  ///< The same, if it has samples to merge.
  Target glow_{{1, 1}};
  Target spare_glow_{{1, 1}};
  Surface destination_;

  DrawCounts counts_;
  std::int64_t texture_bytes_ = 0;
  PassTimer timer_;
};

}  // namespace inglewold
