#include "art/mesh.hpp"
#include "art/motifs.hpp"

namespace inglewold {
namespace {

constexpr glm::vec2 kMotifMiddle{0.5F, 0.5F};

/// How rosettes of leaves fill a round card.
struct LeafScatter {
  int rosettes = 0;
  int leaves_each = 0;
  float leaf_length = 0;
  float fan = 0;  ///< The angle that a rosette's leaves spread over.
};

void paint_rosette(Brush& brush, Random& random, glm::vec2 centre, float angle,
                   const LeafShape& shape, const LeafScatter& scatter, float lightness) {
  for (int i = 0; i < scatter.leaves_each; ++i) {
    const float spread = scatter.fan * (index_share(i, scatter.leaves_each - 1) - 0.5F);
    const glm::vec2 way = motif_way(angle + spread + random.uniform(-0.2F, 0.2F));
    const float length = scatter.leaf_length * random.uniform(0.75F, 1.05F);
    brush.leaf(centre, centre + way * length, shape,
               leaf_tone(lightness + random.uniform(-0.08F, 0.08F)));
  }
}

/// From the rim inwards and from dark to light, so that the leaves overlap like shingles.
void paint_rosettes(Brush& brush, Random& random, const LeafShape& shape,
                    const LeafScatter& scatter) {
  const float reach = 0.49F - scatter.leaf_length;
  for (int i = 0; i < scatter.rosettes; ++i) {
    const float inwards = index_share(i, scatter.rosettes);
    const float angle = kGoldenAngle * static_cast<float>(i) + random.uniform(-0.25F, 0.25F);
    const float ragged = 0.92F + 0.08F * std::sin(3 * angle + 1) * std::cos(2 * angle);
    const glm::vec2 offset = motif_way(angle) * reach * ragged * std::pow(1 - inwards, 0.45F);
    const float lightness = 0.93F + 0.12F * inwards + random.uniform(-0.1F, 0.1F);
    const glm::vec2 outward = offset + glm::vec2(0, reach * 0.4F);
    paint_rosette(brush, random, kMotifMiddle + offset, std::atan2(outward.x, outward.y), shape,
                  scatter, lightness);
  }
}

/// Strings of small leaves that all run the same way, to be hung downwards.
void paint_tresses(Brush& brush, Random& random, int tresses, float leaf_length) {
  const LeafShape shape(0.72F, 0.36F);
  for (int tress = 0; tress < tresses; ++tress) {
    const float aside = 2 * index_share(tress, tresses - 1) - 1;
    const float length = random.uniform(0.55F, 0.84F) * (1 - 0.4F * aside * aside);
    const float start = 0.04F + 0.16F * aside * aside + random.uniform(0.0F, 0.06F);
    const float lightness = random.uniform(0.9F, 1.1F);
    const int leaves = static_cast<int>(length / leaf_length * 1.5F);
    for (int i = 0; i < leaves; ++i) {
      const float along = index_share(i, leaves);
      const glm::vec2 stalk(
          0.5F + aside * (0.17F + 0.2F * std::sqrt(along)) + random.uniform(-0.025F, 0.025F),
          start + along * length);
      const float angle = (i % 2 == 0 ? 1.0F : -1.0F) * random.uniform(0.2F, 1.2F);
      brush.leaf(stalk, stalk + motif_way(angle) * leaf_length, shape,
                 leaf_tone(lightness + random.uniform(-0.09F, 0.09F)));
    }
  }
}

void paint_forking_twig(Brush& brush, Random& random, glm::vec2 from, float angle, int forks) {
  const auto order = static_cast<float>(forks);
  const glm::vec2 to =
      from + motif_way(angle) * (0.12F + 0.03F * order) * random.uniform(0.7F, 1.1F);
  if (glm::distance(to, kMotifMiddle) > 0.48F) {
    return;
  }
  brush.stroke(from, to, glm::vec2(0.009F, 0.006F) + 0.003F * order, Colour(1.15F - 0.06F * order));
  if (forks > 0) {
    for (const float side : {-1.0F, 1.0F}) {
      paint_forking_twig(brush, random, to, angle + side * random.uniform(0.1F, 0.5F), forks - 1);
    }
  }
}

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

}  // namespace

void paint_oak_spray(Brush& brush, Random& random) {
  paint_rosettes(brush, random, LeafShape(0.56F, 0.6F, 4, 0.36F),
                 {.rosettes = 7, .leaves_each = 4, .leaf_length = 0.19F, .fan = 3.3F});
}

void paint_oak_mass(Brush& brush, Random& random) {
  paint_rosettes(brush, random, LeafShape(0.62F, 0.56F),
                 {.rosettes = 27, .leaves_each = 4, .leaf_length = 0.105F, .fan = 2.9F});
}

void paint_birch_spray(Brush& brush, Random& random) {
  paint_tresses(brush, random, 4, 0.1F);
}

void paint_birch_mass(Brush& brush, Random& random) {
  paint_tresses(brush, random, 7, 0.08F);
}

void paint_bush_spray(Brush& brush, Random& random) {
  paint_rosettes(brush, random, LeafShape(0.62F, 0.45F),
                 {.rosettes = 9, .leaves_each = 3, .leaf_length = 0.18F, .fan = 2.2F});
}

void paint_twigs(Brush& brush, Random& random) {
  for (const float angle : {-0.35F, 0.02F, 0.38F}) {
    paint_forking_twig(brush, random, {0.5F, 0.04F}, angle, 4);
  }
}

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

void paint_smooth_bark(Brush& brush, Random& random) {
  paint_stone(brush, random);
}

void paint_plated_bark(Brush& brush, Random& random) {
  paint_stone(brush, random);
}

void paint_ash_spray(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_ash_mass(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_beech_spray(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_beech_mass(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_aspen_spray(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_aspen_mass(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_fir_bough(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_pine_tuft(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

}  // namespace inglewold
