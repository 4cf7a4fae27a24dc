#include "render/fog_pass.hpp"

#include <utility>

namespace inglewold {

FogPass::FogPass(const Quality& quality)
    : search_({"depth.glsl", quality.features.shafts == Shafts::kVolumetric ? "fog_march.frag"
                                                                            : "fog_shafts.frag"},
              quality),
      veil_({"depth.glsl", "upsample.glsl", "fog.frag"}, quality) {}

std::int64_t FogPass::fit(Tile picture_size) {
  lit_ = Target(scaled_size(picture_size, 0.5F), Texels::kHalfFloats);
  lit_before_ = Target(lit_.surface().size, Texels::kHalfFloats);
  return 2 * lit_.bytes();
}

void FogPass::draw(const Surface& colour, DrawCounts& counts) {
  std::swap(lit_, lit_before_);
  select_texture(lit_before_.texture(), TextureUnit::kHistory);
  search_.cover(lit_.surface(), counts);
  select_texture(lit_.texture(), TextureUnit::kHalfSize);
  veil_.blend_over(colour, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, counts);
}

}  // namespace inglewold
