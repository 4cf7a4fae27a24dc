#include "art/brush.hpp"

#include "art/mesh.hpp"

namespace inglewold {
namespace {

/// Colour spreads this many texels past an outline, so that filtering gives it no fringe.
constexpr float kBleedTexels = 2;

}  // namespace

LeafShape::LeafShape(float width, float widest_at, int lobes, float lobe_depth) : width_(width) {
  const float skew = std::log(0.5F) / std::log(widest_at);
  int step = 0;
  for (float& half_width : half_widths_) {
    const float along = index_share(step, kSteps);
    const float plain = std::pow(std::abs(std::sin(kPi * std::pow(along, skew))), 0.8F);
    const float notch = 1 - std::abs(std::cos(kPi * along * static_cast<float>(lobes)));
    half_width = width / 2 * plain * (1 - lobe_depth * notch);
    ++step;
  }
}

Brush::Brush(Image& image, const TileRect& area)
    : image_(image), area_(area), size_(area.high.x - area.low.x, area.high.y - area.low.y) {}

TileRect Brush::texels_near(glm::vec2 from, glm::vec2 to, float reach) const {
  const glm::ivec2 low((glm::min(from, to) - reach) * size_ - kBleedTexels);
  const glm::ivec2 high((glm::max(from, to) + reach) * size_ + kBleedTexels + 1.0F);
  return TileRect{area_.low + Tile{low.x, low.y}, area_.low + Tile{high.x, high.y}}.clipped(area_);
}

void Brush::cover(Tile texel, float depth_inside, const Colour& tone) {
  const float texels_inside = depth_inside * size_.y;
  if (texels_inside < -kBleedTexels) {
    return;
  }
  glm::u8vec4& painted = image_[texel];
  if (texels_inside >= 0.5F) {
    painted = to_bytes({tone / 2.0F, 1});
    return;
  }
  const glm::vec4 under = from_bytes(painted);
  const float opacity = std::max(0.0F, texels_inside + 0.5F);
  const float alpha = glm::mix(under.a, 1.0F, opacity);
  painted =
      to_bytes({glm::mix(Colour(under), tone / 2.0F, alpha > 0 ? opacity / alpha : 1), alpha});
}

void Brush::leaf(glm::vec2 stalk, glm::vec2 tip, const LeafShape& shape, const Colour& tone) {
  const float length = glm::distance(stalk, tip);
  const glm::vec2 way = (tip - stalk) / length;
  for (const Tile texel : texels_near(stalk, tip, length * shape.width() * 0.45F)) {
    const glm::vec2 offset = share_at(texel) - stalk;
    const float along = glm::dot(offset, way) / length;
    if (along > 0 && along < 1) {
      const float aside = offset.x * way.y - offset.y * way.x;
      const float light = 0.88F + 0.18F * along + (aside > 0 ? 0.06F : 0);
      cover(texel, shape.half_width_at(along) * length - std::abs(aside), tone * light);
    }
  }
}

void Brush::stroke(glm::vec2 from, glm::vec2 to, glm::vec2 widths, const Colour& tone) {
  const glm::vec2 axis = to - from;
  const glm::vec2 per_length = axis / (glm::dot(axis, axis) + 1e-9F);
  for (const Tile texel : texels_near(from, to, std::max(widths.x, widths.y) / 2)) {
    const glm::vec2 offset = share_at(texel) - from;
    const float along = glm::clamp(glm::dot(offset, per_length), 0.0F, 1.0F);
    cover(texel, glm::mix(widths.x, widths.y, along) / 2 - glm::distance(offset, axis * along),
          tone);
  }
}

}  // namespace inglewold
