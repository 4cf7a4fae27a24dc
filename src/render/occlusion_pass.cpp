#include "render/occlusion_pass.hpp"

namespace inglewold {

OcclusionPass::OcclusionPass(const Quality& quality)
    : search_({"depth.glsl", "occlusion_search.frag"}, quality),
      darken_({"depth.glsl", "upsample.glsl", "occlusion.frag"}, quality) {}

std::int64_t OcclusionPass::fit(Tile picture_size) {
  openness_ = Target(scaled_size(picture_size, 0.5F), Texels::kHalfFloats);
  return openness_.bytes();
}

void OcclusionPass::draw(const Surface& colour, DrawCounts& counts) const {
  search_.cover(openness_.surface(), counts);
  select_texture(openness_.texture(), TextureUnit::kHalfSize);
  darken_.blend_over(colour, GL_ZERO, GL_SRC_COLOR, counts);
}

}  // namespace inglewold
