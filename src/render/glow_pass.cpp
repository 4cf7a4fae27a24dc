#include "render/glow_pass.hpp"

#include <algorithm>

#include "render/picture_buffers.hpp"

namespace inglewold {

GlowPass::GlowPass(const Quality& quality)
    : gather_({"glow.frag"}, quality, "#define GATHER\n"),
      blur_({"glow.frag"}, quality),
      texels_(texels_of_the_picture(quality.features)) {}

std::int64_t GlowPass::fit(Tile picture_size) {
  /// The glow has this many rows at any size, so that it spreads as far.
  constexpr float kGlowRows = 160;
  const Tile size =
      scaled_size(picture_size, std::min(1.0F, kGlowRows / static_cast<float>(picture_size.y)));
  glow_ = Target(size, texels_);
  spare_ = Target(size, texels_);
  return 2 * glow_.bytes();
}

void GlowPass::draw(DrawCounts& counts) const {
  constexpr float kTexelsBetweenTaps = 1.5F;
  const glm::vec2 texel = 1.0F / glm::vec2(glow_.surface().size.x, glow_.surface().size.y);
  gather_.cover(glow_.surface(), counts, texel / 4.0F);
  const auto blur = [&](const Target& from, const Target& to, glm::vec2 way) {
    select_texture(from.texture(), TextureUnit::kGlow);
    blur_.cover(to.surface(), counts, way * texel * kTexelsBetweenTaps);
  };
  blur(glow_, spare_, {1, 0});
  blur(spare_, glow_, {0, 1});
  select_texture(glow_.texture(), TextureUnit::kGlow);
}

}  // namespace inglewold
