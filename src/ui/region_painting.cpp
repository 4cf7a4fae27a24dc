#include "ui/region_painting.hpp"

#include <glm/geometric.hpp>

#include "art/mottle.hpp"
#include "sim/region_relief.hpp"

namespace inglewold {
namespace {

constexpr Tile kPaintingSize{576, 432};
constexpr float kShoreline = static_cast<float>(RegionRelief::kShore);

Colour wash_for_a_height(float height) {
  constexpr auto kWashes =
      std::to_array<std::pair<float, unsigned>>({{kShoreline + 0.02F, 0xb4c47c},
                                                 {0.38F, 0xc4cc88},
                                                 {0.52F, 0xd8cf94},
                                                 {0.68F, 0xc4ab82},
                                                 {0.84F, 0xa59a8c},
                                                 {0.95F, 0xf4f0e6}});
  Colour colour = rgb(0xe6dcae);
  for (float below = kShoreline; const auto& [top, wash] : kWashes) {
    colour = glm::mix(colour, rgb(wash), glm::smoothstep(std::exchange(below, top), top, height));
  }
  return colour;
}

/// With ripples that follow the shore, as an engraver would draw them.
Colour colour_of_a_lake(float depth, float fall_a_pixel) {
  const float pixels_out = depth / (fall_a_pixel + 1e-5F);
  const float ripple = glm::smoothstep(0.6F, 1.0F, std::cos(depth * 330)) *
                       (1 - glm::smoothstep(0.0F, 0.07F, depth));
  const Colour water =
      glm::mix(rgb(0x9ccac4), rgb(0x5b9bab), glm::smoothstep(0.0F, 0.1F, depth)) + 0.06F * ripple;
  return glm::mix(rgb(0x4d6a66), water, glm::smoothstep(0.3F, 1.6F, pixels_out));
}

/// Lit from the north-west, with warm light and cool shade.
Colour colour_of_land(float height, glm::vec2 slope) {
  const float lit = std::tanh(7 * (slope.x + slope.y));
  return wash_for_a_height(height) *
         (1.0F + lit * (lit > 0 ? Colour(0.13F, 0.11F, 0.04F) : Colour(0.36F, 0.32F, 0.2F)));
}

/// A round crown or a spire, dark on its right, over a spot of shade.
void stamp_map_tree(Image& image, Tile foot, bool is_a_fir, float tone) {
  const Colour green = rgb(is_a_fir ? 0x4c7a5a : 0x6c9a52) * tone;
  for (const Tile step : TileRect{{-4, -9}, {6, 2}}) {
    const glm::vec2 at(step.x, step.y);
    const float within = is_a_fir ? std::min(0.42F * (at.y + 9) - std::abs(at.x), -at.y)
                                  : 3.2F - glm::length(at + glm::vec2(0, 3.8F));
    const float shaded =
        glm::clamp(1.5F - glm::length((at - glm::vec2(1.5F, 0)) / glm::vec2(2.6F, 1)), 0.0F, 1.0F);
    if (image.contains(foot + step)) {
      const Colour ground =
          Colour(glm::vec4(image[foot + step]) / float{UINT8_MAX}) * (1 - 0.22F * shaded);
      const Colour crown =
          green * (1 - 0.075F * at.x - 0.22F * (1 - glm::clamp(within, 0.0F, 1.0F)));
      image[foot + step] =
          to_bytes({glm::mix(ground, crown, glm::clamp(within + 0.5F, 0.0F, 1.0F)), 1});
    }
  }
}

void plant_map_woods(const Region& region, const Grid<float>& heights, const Mottle& mottle,
                     Image& image) {
  constexpr int kApartPixels = 6;
  const Noise woods(region.seed, "woods");
  for (const Tile place :
       TileRect{{}, {kPaintingSize.x / kApartPixels, kPaintingSize.y / kApartPixels}}) {
    Random dice = Random{region.seed}.at(place.x, place.y);
    const int east = dice.below(kApartPixels);
    const Tile foot = place * kApartPixels + Tile{east, dice.below(kApartPixels)};
    const float height = heights[foot];
    const auto thickness = static_cast<float>(woods.fractal(foot.x / 75.0, foot.y / 75.0, 2));
    if (height > kShoreline + 0.035F && height < 0.7F && thickness > dice.uniform(0.0F, 0.3F)) {
      stamp_map_tree(image, foot, height > dice.uniform(0.38F, 0.56F),
                     1 + 0.1F * mottle.at(glm::vec2(place.x, place.y) / 2.0F));
    }
  }
}

}  // namespace

Image paint_region(const Region& region) {
  const RegionRelief relief(region.seed);
  const Mottle mottle;
  const double cells = static_cast<double>(region.size.x) / kPaintingSize.x;
  Grid<float> heights(kPaintingSize);
  for (const Tile pixel : heights.bounds()) {
    heights[pixel] = static_cast<float>(
        relief.height_at((pixel.x + 0.5) * cells - 0.5, (pixel.y + 0.5) * cells - 0.5));
  }
  Image image(kPaintingSize);
  for (const Tile pixel : image.bounds()) {
    const auto rise = [&](Tile way) {
      return (heights.clamped(pixel + way) - heights.clamped(pixel - way)) / 2;
    };
    const glm::vec2 slope(rise({1, 0}), rise({0, 1}));
    const float height = heights[pixel];
    const Colour colour = height < kShoreline
                              ? colour_of_a_lake(kShoreline - height, glm::length(slope))
                              : colour_of_land(height, slope / static_cast<float>(cells));
    const glm::vec2 at(pixel.x, pixel.y);
    image[pixel] = to_bytes(
        {colour * (1 + 0.018F * mottle.patches(at, 2.1F) + 0.025F * mottle.patches(at, 23)), 1});
  }
  plant_map_woods(region, heights, mottle, image);
  for (const Tile pixel : image.bounds()) {
    const Tile to_far_edges = kPaintingSize - pixel;
    const auto inset =
        static_cast<float>(std::min({pixel.x, pixel.y, to_far_edges.x, to_far_edges.y}));
    const float aged =
        1 - glm::smoothstep(0.0F, 20.0F, inset + 5 * mottle.patches({pixel.x, pixel.y}, 9));
    image[pixel] =
        glm::mix(glm::vec4(image[pixel]), glm::vec4(0xd9, 0xc2, 0x92, 0xff), 0.75F * aged);
  }
  return image;
}

}  // namespace inglewold
