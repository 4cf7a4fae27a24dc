#include "render/screen_passes.hpp"

namespace inglewold {

ScreenPasses::ScreenPasses(const Quality& quality) {
  const LookFeatures& features = quality.features;
  if (features.ambient_occlusion) {
    occlusion.emplace(quality);
  }
  if (features.contact_shadows) {
    contact_shadows = ScreenShader({"depth.glsl", "contact.frag"}, quality);
  }
  if (features.shafts != Shafts::kNone) {
    fog.emplace(quality);
  }
  if (features.dust) {
    dust.emplace(quality);
  }
  if (features.antialiasing == Antialiasing::kTaa) {
    taa.emplace("taa.frag", quality, FilterPass::Memory::kLastFrame);
  } else if (features.antialiasing == Antialiasing::kFxaa) {
    fxaa.emplace("fxaa.frag", quality);
  }
  if (features.edge_upscaler) {
    upscaler.emplace("upscale.frag", quality);
  }
  if (features.depth_of_field) {
    focus.emplace("focus.frag", quality);
  }
  if (features.bloom) {
    glow.emplace(quality);
  }
  if (features.is_metered()) {
    exposure.emplace(quality);
  }
}

std::int64_t ScreenPasses::fit(Tile picture_size, Tile destination_size) {
  const auto fitted = [](auto& pass, Tile size) { return pass ? pass->fit(size) : 0; };
  return fitted(occlusion, picture_size) + fitted(fog, picture_size) + fitted(fxaa, picture_size) +
         fitted(glow, picture_size) + fitted(taa, destination_size) +
         fitted(upscaler, destination_size) + fitted(focus, destination_size);
}

}  // namespace inglewold
