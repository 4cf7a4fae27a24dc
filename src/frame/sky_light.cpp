#include "frame/sky_light.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "art/mesh.hpp"

namespace inglewold {
namespace {

/// Optical depths straight up, for red, green and blue.
constexpr Colour kRayleighDepth{0.046F, 0.108F, 0.265F};
constexpr float kMieDepth = 0.06F;
constexpr Colour kOzoneDepth{0.01F, 0.028F, 0.0013F};

/// How many atmospheres a ray crosses, over a round earth (Rozenberg's formula).
float air_mass(float sine_of_elevation) {
  const float sine = std::max(0.0F, sine_of_elevation);
  return 1 / (sine + 0.025F * std::exp(-11 * sine));
}

float henyey_greenstein(float cosine, float forward) {
  const float spread = 1 + forward * forward - 2 * forward * cosine;
  return (1 - forward * forward) / (spread * std::sqrt(spread));
}

/// The moments' own gradient, for the night and for cloud, which no scattering describes.
Colour gradient_towards(const glm::vec3& direction, const Frame& frame) {
  const float sunward = 0.5F + 0.5F * glm::dot(direction, frame.luminary.to_disc);
  const Colour horizon = glm::mix(frame.light.horizon, frame.light.sunward, sunward * sunward);
  return to_linear(glm::mix(horizon, frame.light.zenith, glm::smoothstep(0.0F, 0.6F, direction.y)));
}

float share_of_clear_day(const Frame& frame) {
  const float day = 1 - glm::smoothstep(0.3F, 0.6F, frame.light.dark);
  return frame.luminary.is_the_moon ? 0 : day * (1 - frame.overcast);
}

}  // namespace

glm::vec3 direction_on_the_sky(Tile texel, Tile size) {
  const glm::vec2 share = (glm::vec2(texel.x, texel.y) + 0.5F) / glm::vec2(size.x, size.y);
  return heading_vector(-kTurn * share.x) * std::sin(kPi * share.y) + kUp * std::cos(kPi * share.y);
}

/// Single scattering in an even slab has a closed form. Light that is scattered again comes from
/// all round, and has crossed less air than the sun's own.
Colour scattered_light(const glm::vec3& direction, const glm::vec3& to_sun) {
  constexpr float kMieForward = 0.7F;
  constexpr float kScatteredAgain = 0.45F;
  const Colour depth = kRayleighDepth + kMieDepth + kOzoneDepth;
  const float seen = air_mass(direction.y);
  const auto lit_through = [&](float sunlit) {
    const Colour along = glm::exp(-depth * sunlit);
    return std::abs(seen - sunlit) < 0.01F
               ? along * seen
               : (along - glm::exp(-depth * seen)) * seen / (depth * (seen - sunlit));
  };
  const float cosine = glm::dot(direction, to_sun);
  const Colour once = kRayleighDepth * (0.75F * (1 + cosine * cosine)) +
                      kMieDepth * henyey_greenstein(cosine, kMieForward);
  const float sunlit = std::min(air_mass(to_sun.y), 12.0F);
  return once * lit_through(sunlit) +
         (kRayleighDepth + kMieDepth) * kScatteredAgain * lit_through(std::sqrt(sunlit));
}

SkyHarmonics harmonics_of(const SkyMap& sky) {
  const Tile size = sky.size();
  SkyHarmonics sum{0};
  for (const Tile texel : TileRect{{}, {size.x, size.y / 2}}) {
    const glm::vec3 way = direction_on_the_sky(texel, size);
    const float share_of_the_sphere =
        std::hypot(way.x, way.z) * kPi / 2 / static_cast<float>(sky.cells().size());
    sum += glm::outerProduct(glm::vec4(2.0F * way, 1), sky[texel] * share_of_the_sphere);
  }
  return sum;
}

bool SkyLight::follow(const Frame& frame, SkyKind kind) {
  constexpr float kChangesEnough = 0.003F;
  const float strength = frame.optics.materials.sky;
  const float clear = share_of_clear_day(frame);
  const glm::mat4x3 now(frame.luminary.to_disc, frame.light.horizon, frame.light.zenith,
                        {clear, strength, 0});
  const glm::mat4x3 drift = now - made_for_;
  const bool has_changed = std::ranges::any_of(
      std::array{0, 1, 2, 3}, [&](int part) { return glm::length(drift[part]) > kChangesEnough; });
  if (has_changed) {
    made_for_ = now;
    for (const Tile texel : map_.bounds()) {
      const glm::vec3 way = direction_on_the_sky(texel, map_.size());
      const Colour by_day =
          kind == SkyKind::kScattering ? scattered_light(way, frame.luminary.to_disc) : Colour(0);
      map_[texel] = strength * glm::mix(gradient_towards(way, frame), by_day, clear);
    }
    of_the_map_ = harmonics_of(map_);
  }
  if (kind == SkyKind::kImage && image_ != frame.optics.sky_image) {
    image_ = frame.optics.sky_image;
    of_the_image_ = image_ ? harmonics_of(*image_) : SkyHarmonics{0};
  }
  image_share_ = image_ ? clear * strength : 0;
  harmonics_ = of_the_map_ + of_the_image_ * image_share_;
  return has_changed;
}

}  // namespace inglewold
