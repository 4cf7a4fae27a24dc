#include "ui/emblem.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace inglewold {
namespace {

// The emblem runs from -1 to 1, with y up. Each shape is how far a point lies outside it.

constexpr unsigned kEmblemNight = 0x27405e;
constexpr unsigned kEmblemDusk = 0xd99a68;
constexpr unsigned kEmblemFirelight = 0xffb257;
constexpr unsigned kEmblemFlameHeart = 0xfff1b8;

float outside_stroke(glm::vec2 point, glm::vec2 from, glm::vec2 to, float radius) {
  const glm::vec2 along = to - from;
  const float share =
      glm::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F, 1.0F);
  return glm::distance(point, from + share * along) - radius;
}

/// Three tiers of boughs.
float outside_pine(glm::vec2 point, glm::vec2 foot, float height) {
  const glm::vec2 own = (point - foot) / height;
  float outside = 1;
  for (const glm::vec2 tier : {glm::vec2(1, 0.66F), glm::vec2(0.82F, 0.36F), glm::vec2(0.6F, 0)}) {
    const float flank = 0.9F * std::abs(own.x) - 0.42F * (tier.x - own.y);
    outside = std::min(outside, std::max(flank, tier.y - own.y));
  }
  return outside * height;
}

/// A drop that wavers towards its tip.
float outside_flame(glm::vec2 point, glm::vec2 belly, float radius, float height, float waver) {
  glm::vec2 own = point - belly;
  if (own.y <= 0) {
    return glm::length(own) - radius;
  }
  const float up = std::min(1.0F, own.y / height);
  own.x -= waver * up * std::sin(5 * up);
  const float half_width = radius * (1 - up * up) * (1 - 0.55F * up * up);
  return std::max(0.9F * (std::abs(own.x) - half_width), own.y - height);
}

class EmblemPixel {
 public:
  EmblemPixel(glm::vec2 point, float width) : point_(point), width_(width) {
    paint_the_woods();
    paint_the_fire();
    const float radius = glm::length(point_);
    lay(0.85F - radius, rgb(palette::kThatch) * 1.1F);
    lay(0.885F - radius, rgb(palette::kTimber) * (1 + 0.18F * point_.y));
  }

  [[nodiscard]] glm::vec4 colour() const { return {colour_, cover(glm::length(point_) - 0.99F)}; }

 private:
  [[nodiscard]] float cover(float outside) const {
    return glm::clamp(0.5F - outside / width_, 0.0F, 1.0F);
  }
  void lay(float outside, Colour colour) { colour_ = glm::mix(colour_, colour, cover(outside)); }

  void paint_the_woods() {
    colour_ =
        glm::mix(rgb(kEmblemDusk), rgb(kEmblemNight), glm::smoothstep(-0.45F, 0.6F, point_.y));
    for (const glm::vec2 star : {glm::vec2(-0.3F, 0.66F), glm::vec2(0.36F, 0.62F)}) {
      lay(glm::distance(point_, star) - 0.018F, rgb(kEmblemFlameHeart));
    }
    const glm::vec2 mirrored(std::abs(point_.x), point_.y);
    lay(outside_pine(mirrored, {0.36F, -0.36F}, 0.72F), rgb(palette::kDeepLeaf) * 0.9F);
    lay(outside_pine(mirrored, {0.6F, -0.42F}, 0.98F), rgb(palette::kPine) * 0.8F);
    lay(point_.y + 0.3F + 0.22F * point_.x * point_.x, rgb(palette::kDeepLeaf) * 0.8F);
    const float glow = 1 - glm::smoothstep(0.1F, 0.72F, glm::distance(point_, {0, -0.22F}));
    colour_ = glm::mix(colour_, rgb(kEmblemFirelight), 0.42F * glow);
  }

  void paint_the_fire() {
    const Colour ember = rgb(palette::kEmber) * Colour(1, 0.8F, 0.8F);
    lay(outside_flame(point_, {-0.15F, -0.24F}, 0.15F, 0.42F, 0.08F), ember);
    lay(outside_flame(point_, {0.16F, -0.22F}, 0.14F, 0.48F, -0.08F), ember);
    lay(outside_flame(point_, {0, -0.2F}, 0.27F, 0.8F, 0.09F), ember);
    lay(outside_flame(point_, {0, -0.25F}, 0.195F, 0.56F, 0.05F), rgb(kEmblemFirelight));
    lay(outside_flame(point_, {0, -0.3F}, 0.11F, 0.32F, -0.02F), rgb(kEmblemFlameHeart));
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 near_end(0.36F * side, -0.6F);
      const float log = outside_stroke(point_, {-0.32F * side, -0.42F}, near_end, 0.07F);
      lay(log - 0.018F, rgb(palette::kSoot));
      lay(log, rgb(palette::kBark));
      lay(glm::distance(point_, near_end) - 0.055F, rgb(palette::kCutWood));
    }
  }

  glm::vec2 point_;
  float width_;
  Colour colour_{0};
};

}  // namespace

Image paint_emblem(int side) {
  const float width = 2 / static_cast<float>(side);
  Image image({side, side});
  for (const Tile pixel : image.bounds()) {
    const glm::vec2 point = (glm::vec2(pixel.x, pixel.y) + 0.5F) * width - 1.0F;
    image[pixel] = to_bytes(EmblemPixel({point.x, -point.y}, width).colour());
  }
  return image;
}

}  // namespace inglewold
