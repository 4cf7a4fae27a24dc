#include "art/mottle.hpp"

#include "core/random.hpp"

namespace inglewold {

Mottle::Mottle() : values_({kPeriod, kPeriod}) {
  Random random = Random::stream(0, "mottle");
  for (float& value : values_.cells()) {
    value = random.uniform(-1.0F, 1.0F);
  }
}

Image paint_noise() {
  constexpr int kSize = 512;
  const Mottle mottle;
  Image noise({kSize, kSize});
  for (const Tile texel : noise.bounds()) {
    const glm::vec2 point = glm::vec2(texel.x, texel.y) * (float{Mottle::kPeriod} / kSize);
    const auto octaves = [&](glm::vec2 shift) {
      return 0.5F + 0.34F * mottle.at(point + shift) +
             0.16F * mottle.at(point * 2.0F + 9.3F + shift);
    };
    const auto slope_along = [&](glm::vec2 step) {
      return 0.5F + 2 * (octaves(step) - octaves(-step));
    };
    noise[texel] = to_bytes({octaves({0, 0}), slope_along({0.15F, 0}), octaves({23.5F, 23.5F}),
                             slope_along({0, 0.15F})});
  }
  return noise;
}

}  // namespace inglewold
