#include "art/clouds.hpp"

#include "art/mesh.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

// All lengths here are degrees of the sky.

struct CloudLayer {
  int clouds;
  glm::vec2 bases;  ///< The lowest and the highest.
  glm::vec2 half_widths;
  float tallness;  ///< Against the half width.
  float distance;
};

/// Farthest first.
constexpr std::array<CloudLayer, 4> kCloudLayers{{{22, {3, 5.5F}, {8, 14}, 0.55F, 0.85F},
                                                  {11, {5, 8}, {8, 13}, 0.8F, 0.3F},
                                                  {14, {12, 19}, {3.5F, 7}, 0.5F, 0.12F},
                                                  {9, {21, 33}, {5, 11}, 0.55F, 0}}};

struct Billow {
  glm::vec3 centre;  ///< Z is towards the eye.
  float radius;
  glm::vec3 lean;  ///< The way that the larger forms face here.
};

class CloudPainter {
 public:
  explicit CloudPainter(int width)
      : texels_per_degree_(static_cast<float>(width) / 360),
        image_({width, width / 8}, to_bytes({0.5F, 0.75F, 0.5F, 0})),
        nearness_(image_.size(), -INFINITY) {}

  void add_layer(const CloudLayer& layer) {
    distance_ = layer.distance;
    for (int cloud = 0; cloud < layer.clouds; ++cloud) {
      const float turn = static_cast<float>(cloud) + dice_.uniform(0.15F, 0.85F);
      base_ = dice_.uniform(layer.bases.x, layer.bases.y);
      const float half_width = dice_.uniform(layer.half_widths.x, layer.half_widths.y);
      add_cloud(turn * 360 / static_cast<float>(layer.clouds), half_width,
                half_width * layer.tallness * dice_.uniform(0.6F, 1.15F));
    }
  }

  Image take() { return std::move(image_); }

 private:
  /// Stacks of billows along a flat base, tallest somewhere near the middle.
  void add_cloud(float middle, float half_width, float height) {
    constexpr int kStacks = 9;
    constexpr float kBetweenClouds = 50;
    depth_ += kBetweenClouds;
    const float peak = dice_.uniform(-0.35F, 0.35F);
    for (int stack = 0; stack < kStacks; ++stack) {
      const float along = 2 * static_cast<float>(stack) / (kStacks - 1) - 1;
      const float top = height * (0.24F + std::exp(-5 * (along - peak) * (along - peak))) *
                        dice_.uniform(0.7F, 1.0F);
      const float radius = half_width * dice_.uniform(0.2F, 0.3F) * (1 - 0.35F * along * along);
      for (int storey = 0; storey == 0 || static_cast<float>(storey) * radius < top - 0.5F * radius;
           ++storey) {
        const float rise =
            radius * static_cast<float>(storey) + std::min(0.2F * radius, top - radius);
        const glm::vec3 centre(middle + along * half_width * 0.8F, base_ + rise,
                               depth_ - 0.3F * rise);
        add_billows(
            {centre + jitter(dice_, 0.3F * radius) + glm::vec3((peak - along) * 0.45F * rise, 0, 0),
             radius * (1 - 0.3F * rise / std::max(top, radius)),
             {0.7F * (along - peak), 1.3F * rise / height - 0.1F, 0.7F}},
            2);
      }
    }
  }

  /// Smaller ones bud from the top and the front of each.
  void add_billows(const Billow& billow, int generations) {
    constexpr int kBuds = 7;
    paint(billow);
    for (int bud = 0; generations > 0 && bud < kBuds; ++bud) {
      const glm::vec3 out = glm::normalize(jitter(dice_, 1) + glm::vec3(0, 0.5F, 0.1F));
      add_billows({billow.centre + out * (0.9F * billow.radius),
                   billow.radius * dice_.uniform(0.36F, 0.58F), billow.lean + 0.5F * out},
                  generations - 1);
    }
  }

  void paint(const Billow& billow) {
    const auto texel_of = [&](glm::vec2 place) {
      const glm::vec2 texel = glm::floor(place * texels_per_degree_);
      return Tile{static_cast<int>(texel.x), static_cast<int>(texel.y)};
    };
    const glm::vec2 middle(billow.centre);
    TileRect area =
        TileRect::spanning(texel_of(middle - billow.radius), texel_of(middle + billow.radius));
    area.low.y = std::max({0, area.low.y, texel_of({0, base_ - 0.5F}).y});
    area.high.y = std::min(area.high.y, image_.size().y - 1);
    for (const Tile texel : area.empty() ? TileRect{} : area) {
      const glm::vec2 place = glm::vec2(texel.x, texel.y) / texels_per_degree_;
      const glm::vec2 off = (place - middle) / billow.radius;
      if (const float front = 1 - glm::dot(off, off); front > 0) {
        paint_texel({(texel.x + image_.size().x) % image_.size().x, texel.y}, place, billow,
                    {off, std::sqrt(front)});
      }
    }
  }

  void paint_texel(Tile texel, glm::vec2 place, const Billow& billow, const glm::vec3& outward) {
    constexpr float kSoftEdge = 0.16F;
    const float nearness = billow.centre.z + outward.z * billow.radius;
    glm::u8vec4& painted = image_[texel];
    if (nearness <= nearness_[texel] && painted.a == UINT8_MAX) {
      return;
    }
    const float over_base = place.y - base_ + 0.22F * mottle_.at(place * glm::vec2(0.35F, 2.2F));
    const float cover =
        glm::smoothstep(0.0F, kSoftEdge, (1 - glm::length(glm::vec2(outward))) * billow.radius) *
        glm::smoothstep(-0.25F, 0.35F, over_base);
    const float underside = 1 - glm::smoothstep(0.2F, 1.7F, over_base);
    const glm::vec3 normal =
        glm::normalize(billow.lean + 0.6F * outward - kUp * (1.1F * underside));
    const glm::vec4 before = from_bytes(painted);
    // Where two billows meet they blend, as wet paint would.
    const float in_front =
        glm::smoothstep(-0.1F, 0.3F, nearness - std::max(nearness_[texel], nearness - 1));
    const float share = std::max(cover * in_front, 1 - before.a / std::max(cover, 0.01F));
    painted =
        to_bytes({glm::mix(glm::vec3(before), {0.5F + 0.5F * glm::vec2(normal), distance_}, share),
                  std::max(before.a, cover)});
    nearness_[texel] = cover > 0.5F ? std::max(nearness_[texel], nearness) : nearness_[texel];
  }

  float texels_per_degree_;
  Image image_;
  Grid<float> nearness_;
  Mottle mottle_;
  Random dice_ = Random::stream(0, "clouds");

  // Of the cloud in hand.
  float base_ = 0;
  float depth_ = 0;
  float distance_ = 0;
};

}  // namespace

Image paint_cloud_panorama(int width) {
  CloudPainter painter(width);
  for (const CloudLayer& layer : kCloudLayers) {
    painter.add_layer(layer);
  }
  return painter.take();
}

}  // namespace inglewold
