#include "art/mesh.hpp"
#include "art/motifs.hpp"

namespace inglewold {
namespace {

/// A side shoot of a bough like a bottle brush, with a few shoots of its own and pale new growth.
void paint_needled_shoot(Brush& brush, Random& random, glm::vec2 from, float angle, float length) {
  static const LeafShape kNeedles(0.3F, 0.6F, 8, 0.55F);
  constexpr float kShootLength = 0.115F;
  constexpr float kShootSpacing = 0.06F;
  const float lightness = random.uniform(0.86F, 1.0F);
  const int steps = std::max(1, static_cast<int>(length / kShootSpacing));
  const auto shoot = [&](float distance, float turn, float gain) {
    const glm::vec2 stalk = from + motif_way(angle) * distance;
    brush.leaf(stalk, stalk + motif_way(angle + turn) * kShootLength, kNeedles,
               leaf_tone(lightness + gain));
  };
  for (int step = 0; step < steps; ++step) {
    const float along = index_share(step, steps);
    shoot(along * length, 0, 0.15F * along);
    shoot(along * length, (step % 2 == 0 ? 1.0F : -1.0F) * random.uniform(0.4F, 0.65F),
          0.22F * along);
  }
  shoot(length * 0.92F, 0, 0.3F);
}

/// A flat, blunt shoot like a comb, with smaller ones in pairs along it.
void paint_combed_shoot(Brush& brush, Random& random, glm::vec2 from, float angle, float length) {
  static const LeafShape kComb(0.42F, 0.62F, 9, 0.35F);
  constexpr float kCombLength = 0.1F;
  const float lightness = random.uniform(0.86F, 0.98F);
  const int steps = std::max(1, static_cast<int>(length / 0.062F));
  for (int step = 0; step <= steps; ++step) {
    const float along = index_share(step, steps);
    const glm::vec2 stalk = from + motif_way(angle) * length * along;
    for (const float turn : {-0.75F, 0.75F, 0.0F}) {
      const float reach = kCombLength * (1 - 0.25F * std::abs(turn) * along);
      brush.leaf(stalk, stalk + motif_way(angle + turn) * reach, kComb,
                 Colour(lightness + 0.22F * along * along));
    }
  }
}

/// Long needles that spring from the end of a shoot.
void paint_needle_brush(Brush& brush, Random& random, glm::vec2 centre, float angle,
                        float lightness) {
  constexpr int kNeedleCount = 17;
  for (int i = 0; i < kNeedleCount; ++i) {
    const float spread = 2 * index_share(i, kNeedleCount - 1) - 1;
    const glm::vec2 foot = centre - motif_way(angle) * 0.04F * std::abs(spread);
    const glm::vec2 way = motif_way(angle + 1.6F * spread + random.uniform(-0.08F, 0.08F));
    const glm::vec2 tip = foot + way * random.uniform(0.15F, 0.235F);
    brush.stroke(foot, tip, {0.015F, 0.005F},
                 leaf_tone(lightness + random.uniform(-0.08F, 0.08F) - 0.08F * std::abs(spread)));
  }
}

}  // namespace

void paint_spruce_bough(Brush& brush, Random& random) {
  constexpr int kPairs = 7;
  for (int pair = 0; pair < kPairs; ++pair) {
    const float along = index_share(pair, kPairs);
    const float fullness = std::min(0.5F + 2.2F * along, 1.42F * (1.02F - along));
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 from(0.5F, 0.04F + 0.8F * along + random.uniform(-0.015F, 0.015F));
      const float length = 0.5F * fullness * random.uniform(0.72F, 1.0F);
      paint_needled_shoot(brush, random, from, side * (0.9F - 0.25F * along), length);
    }
  }
  paint_needled_shoot(brush, random, {0.5F, 0.03F}, 0, 0.9F);
}

void paint_fir_bough(Brush& brush, Random& random) {
  constexpr int kPairs = 6;
  for (int pair = 0; pair < kPairs; ++pair) {
    const float along = index_share(pair, kPairs);
    const float fullness = std::min(0.45F + 1.8F * along, 1.9F * (1.0F - along));
    for (const float side : {-1.0F, 1.0F}) {
      const float length = 0.43F * std::min(1.0F, fullness) * random.uniform(0.85F, 1.0F);
      paint_combed_shoot(brush, random, {0.5F, 0.06F + 0.78F * along}, side * 1.0F, length);
    }
  }
  paint_combed_shoot(brush, random, {0.5F, 0.03F}, 0, 0.85F);
}

void paint_pine_tuft(Brush& brush, Random& random) {
  constexpr int kBrushes = 7;
  for (int i = 0; i < kBrushes; ++i) {
    const float inwards = index_share(i, kBrushes);
    const glm::vec2 offset =
        motif_way(kGoldenAngle * static_cast<float>(i)) * 0.25F * std::sqrt(1 - inwards);
    const float lightness = 1.03F + 0.3F * offset.y + random.uniform(-0.08F, 0.08F);
    paint_needle_brush(brush, random, 0.5F + offset * glm::vec2(1, 0.85F),
                       std::atan2(offset.x, offset.y + 0.35F), lightness);
  }
}

}  // namespace inglewold
