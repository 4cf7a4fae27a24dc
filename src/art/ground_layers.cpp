#include "art/ground_layers.hpp"

#include <glm/geometric.hpp>

namespace inglewold {
namespace {

glm::vec2 warp_at(const Mottle& mottle, glm::vec2 place) {
  const auto octave = [&](float size_m) {
    return glm::vec2(mottle.patches(place, size_m), mottle.patches(place + 77.0F, size_m));
  };
  return 1.1F * octave(6.1F) + 0.45F * octave(1.9F);
}

Colour turf_colour(const Mottle& mottle, glm::vec2 place, const GroundSample& ground) {
  const float dry = 0.6F * mottle.patches(place, 31) + 0.4F * mottle.patches(place, 8.5F);
  const float lush = 0.6F * mottle.patches(place, 19) + 0.4F * mottle.patches(place, 5.3F);
  Colour colour = glm::mix(rgb(palette::kMeadow) * 0.94F, rgb(0xaaa95c),
                           glm::smoothstep(-0.15F, 0.55F, dry - 0.4F * ground.damp) * 0.85F);
  colour = glm::mix(colour, rgb(0x5a874f), glm::smoothstep(-0.1F, 0.55F, lush) * 0.8F);
  return glm::mix(colour, rgb(0x587843), 0.8F * ground.woodland);
}

/// `drift` and `speckle` are noises of a large and a small size.
LayerWeights weights_of(const GroundSample& ground, float drift, float speckle) {
  using enum GroundLayer;
  const auto above = [](float threshold, float value) {
    return glm::smoothstep(threshold - 0.14F, threshold + 0.14F, value);
  };
  LayerWeights weights;
  const float canopy = above(0.8F, ground.woodland + 0.5F * drift + 0.3F * speckle) *
                       glm::smoothstep(0.2F, 0.5F, ground.woodland);
  weights.cover(kLitter, canopy);
  weights.cover(kNeedles, above(0.55F, ground.conifers + 0.3F * speckle) * canopy);
  const float rockiness = ground.slope + 0.55F * ground.stony - 0.14F * ground.woodland;
  const float mossiness = ground.damp * (0.25F + 0.45F * std::max(ground.woodland, rockiness));
  weights.cover(kGravel, above(0.75F, ground.stony - 0.5F * drift) * ground.stony);
  weights.cover(kDirt, above(0.6F, rockiness + 0.2F * drift) * 0.6F);
  weights.cover(kMoss, above(0.58F, mossiness - 0.3F * drift + 0.2F * speckle));
  weights.cover(kRock, above(0.62F, std::min(rockiness, 1.0F) + 0.1F * speckle -
                                        0.5F * ground.damp * std::max(0.0F, speckle - drift)));
  const float shore = above(-0.13F, ground.depth_m + 0.2F * drift + 0.08F * speckle) *
                      (1 - weights[kRock] * (0.7F + 0.3F * above(0.0F, -ground.depth_m)));
  const float scoured = above(0.3F, glm::length(ground.current) + 0.5F * drift);
  weights.cover(kMud, shore * (1 - scoured));
  weights.cover(kGravel, shore * scoured);
  return weights;
}

}  // namespace

Soil soil_at(const Landscape& landscape, glm::vec2 place) {
  const Mottle& mottle = landscape.mottle();
  const glm::vec2 warp = warp_at(mottle, place);
  const glm::vec2 warped = place + warp;
  const GroundSample ground = landscape.sample(warped);
  return {weights_of(ground, mottle.patches(warped, 11), mottle.patches(warped, 3.1F)),
          turf_colour(mottle, warped, ground), warp};
}

Colour colour_of_soil(const Soil& soil) {
  Colour colour = soil.turf * soil.weights[GroundLayer::kGrass];
  for (int layer = 1; layer < kGroundLayers; ++layer) {
    colour += ground_textures()[layer].mean * soil.weights[static_cast<GroundLayer>(layer)];
  }
  return colour;
}

Colour ground_colour_at(const Landscape& landscape, glm::vec2 place) {
  return colour_of_soil(soil_at(landscape, place)) * tint_of_relief(landscape.sample(place).relief);
}

Colour tint_of_relief(float relief) {
  return 1.0F + (relief - 1) * Colour(0.82F, 0.72F, 0.6F);
}

}  // namespace inglewold
