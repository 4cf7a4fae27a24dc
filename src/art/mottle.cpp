#include "art/mottle.hpp"

#include "core/random.hpp"

namespace inglewold {

Mottle::Mottle() : values_({kPeriod, kPeriod}) {
  Random random = Random::stream(0, "mottle");
  for (float& value : values_.cells()) {
    value = random.uniform(-1.0F, 1.0F);
  }
}

Image paint_clouds() {
  constexpr int kSize = 1024;
  const Mottle mottle;
  Grid<float> thickness({kSize, kSize});
  for (const Tile texel : thickness.bounds()) {
    const glm::vec2 point = glm::vec2(texel.x, texel.y) * (float{Mottle::kPeriod} / kSize);
    // The creases of the finer octaves are the gaps between billows.
    thickness[texel] = 0.62F + 0.36F * mottle.at(point) + 0.16F * mottle.at(point * 2.0F + 9.3F) -
                       0.13F * std::abs(mottle.at(point * 4.0F + 3.7F)) -
                       0.07F * std::abs(mottle.at(point * 8.0F));
  }
  Image clouds(thickness.size());
  for (const Tile texel : clouds.bounds()) {
    const float towards_light = thickness[{(texel.x + 3) % kSize, (texel.y + 2) % kSize}];
    clouds[texel] =
        to_bytes({thickness[texel], 0.6F + 3 * (thickness[texel] - towards_light), 0, 1});
  }
  return clouds;
}

}  // namespace inglewold
