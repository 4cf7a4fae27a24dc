#pragma once

#include <cstdint>
#include <optional>

#include "frame/quality.hpp"
#include "render/dust_pass.hpp"
#include "render/exposure_pass.hpp"
#include "render/filter_pass.hpp"
#include "render/fog_pass.hpp"
#include "render/glow_pass.hpp"
#include "render/occlusion_pass.hpp"

namespace inglewold {

/// The passes that a quality's features call for, and no others.
struct ScreenPasses {
  explicit ScreenPasses(const Quality& quality);

  /// Returns the bytes that they then hold.
  std::int64_t fit(Tile picture_size, Tile destination_size);

  std::optional<OcclusionPass> occlusion;
  std::optional<ScreenShader> contact_shadows;
  std::optional<FogPass> fog;
  std::optional<DustPass> dust;
  std::optional<FilterPass> taa;
  std::optional<FilterPass> fxaa;
  std::optional<FilterPass> upscaler;
  std::optional<FilterPass> focus;
  std::optional<GlowPass> glow;
  std::optional<ExposurePass> exposure;
};

}  // namespace inglewold
