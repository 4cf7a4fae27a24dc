#include "art/probe_grid.hpp"

#include <glm/exponential.hpp>
#include <glm/trigonometric.hpp>

#include "art/mesh.hpp"

namespace inglewold {
namespace {

struct RingOfSuns {
  int first_source;
  int count;
  float elevation;
};

constexpr RingOfSuns kLowRingOfSuns{1, kLowProbeSuns, glm::radians(12.0F)};
constexpr RingOfSuns kHighRingOfSuns{1 + kLowProbeSuns, kHighProbeSuns, glm::radians(56.0F)};

/// Where a byte stands for -1 to 1.
constexpr float kProbeByteOfZero = 127;

std::uint8_t signed_probe_byte(float value) {
  return static_cast<std::uint8_t>(
      std::lround(kProbeByteOfZero * (1 + std::clamp(value, -1.0F, 1.0F))));
}

float from_signed_probe_byte(std::uint8_t byte) {
  return (static_cast<float>(byte) - kProbeByteOfZero) * (1 / kProbeByteOfZero);
}

glm::vec4 unpack_probe_bounce(glm::u8vec4 bytes) {
  const Colour root = Colour(bytes) * (1.0F / UINT8_MAX);
  return {root * root, glm::dot(root, root) * (1.0F / 3) * from_signed_probe_byte(bytes.w)};
}

}  // namespace

glm::vec3 way_to_probe_sun(int source) {
  const RingOfSuns& ring = source < kHighRingOfSuns.first_source ? kLowRingOfSuns : kHighRingOfSuns;
  return heading_vector(kTurn * index_share(source - ring.first_source, ring.count)) *
             std::cos(ring.elevation) +
         kUp * std::sin(ring.elevation);
}

glm::u8vec4 pack_probe_sky(const glm::vec4& sky) {
  const glm::u8vec4 shares = to_bytes(sky);
  return {signed_probe_byte(sky.x), shares.y, signed_probe_byte(sky.z), shares.w};
}

/// Square roots keep the steps fine in deep shade.
glm::u8vec4 pack_probe_bounce(const glm::vec4& bounce) {
  const float mean = (bounce.r + bounce.g + bounce.b) / 3;
  return {glm::u8vec3(to_bytes({glm::sqrt(Colour(bounce)), 0})),
          signed_probe_byte(mean > 0 ? bounce.w / mean : 0)};
}

ProbeReader::ProbeReader(const glm::vec3& to_sun) {
  // Between the rings it goes by the sine, as the light on level ground does.
  const float low = std::sin(kLowRingOfSuns.elevation);
  const float highness =
      std::clamp((to_sun.y - low) / (std::sin(kHighRingOfSuns.elevation) - low), 0.0F, 1.0F);
  const float turns = 1 + std::atan2(to_sun.x, to_sun.z) / kTurn;
  const auto share_of = [turns](const RingOfSuns& ring, int step, float weight) {
    const float place = turns * static_cast<float>(ring.count);
    return Share{ring.first_source + (static_cast<int>(place) + step) % ring.count,
                 weight * (step == 0 ? 1 - glm::fract(place) : glm::fract(place))};
  };
  shares_ = {share_of(kLowRingOfSuns, 0, 1 - highness), share_of(kLowRingOfSuns, 1, 1 - highness),
             share_of(kHighRingOfSuns, 0, highness), share_of(kHighRingOfSuns, 1, highness)};
}

ProbeValues ProbeReader::read(const BakedProbes& baked, int index) const {
  const glm::u8vec4 sky = baked.sky[index];
  ProbeValues values{{from_signed_probe_byte(sky.x), static_cast<float>(sky.y) / UINT8_MAX,
                      from_signed_probe_byte(sky.z), static_cast<float>(sky.w) / UINT8_MAX},
                     unpack_probe_bounce(baked.bounces[0][index])};
  for (const auto& [source, weight] : shares_) {
    values.sun_bounce += weight * unpack_probe_bounce(baked.bounces[source][index]);
  }
  return values;
}

}  // namespace inglewold
