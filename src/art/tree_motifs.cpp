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

/// Thin twigs of small pointed leaves that all run the same way, to be hung downwards.
void paint_tresses(Brush& brush, Random& random, int tresses, float leaf_length) {
  constexpr Colour kTwig{0.62F, 0.5F, 0.55F};
  const LeafShape shape(0.66F, 0.3F);
  for (int tress = 0; tress < tresses; ++tress) {
    const float aside = 2 * index_share(tress, tresses - 1) - 1;
    const float length = random.uniform(0.5F, 0.86F) * (1 - 0.4F * aside * aside);
    const float start = 0.04F + 0.16F * aside * aside + random.uniform(0.0F, 0.06F);
    const float lightness = random.uniform(0.86F, 1.14F);
    const float wander = random.uniform(0.0F, kTurn);
    const auto twig_at = [&](float along) {
      return glm::vec2(
          0.5F + aside * (0.15F + 0.24F * std::sqrt(along)) + 0.018F * std::sin(7 * along + wander),
          start + along * length);
    };
    const int leaves = static_cast<int>(length / leaf_length * 2.1F);
    for (int i = 0; i < leaves; ++i) {
      const glm::vec2 stalk = twig_at(index_share(i, leaves));
      const float angle = (i % 2 == 0 ? 1.0F : -1.0F) * random.uniform(0.25F, 1.3F);
      brush.stroke(stalk, twig_at(index_share(i + 1, leaves)), glm::vec2(0.005F), kTwig);
      brush.leaf(stalk, stalk + motif_way(angle) * leaf_length * random.uniform(0.7F, 1.1F), shape,
                 leaf_tone(lightness + random.uniform(-0.13F, 0.13F)));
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

/// A stalk with leaflets in pairs and one at its end.
void paint_pinnate_leaf(Brush& brush, glm::vec2 stalk, float angle, float length, int pairs,
                        float lightness) {
  static const LeafShape kLeaflet(0.42F, 0.45F);
  const float leaflet = length * 0.9F / static_cast<float>(pairs);
  const glm::vec2 end = stalk + motif_way(angle) * (length - leaflet);
  brush.stroke(stalk, end, glm::vec2(0.008F), leaf_tone(lightness - 0.1F));
  for (int pair = 1; pair <= pairs; ++pair) {
    const float along = index_share(pair, pairs);
    const glm::vec2 joint = glm::mix(stalk, end, 0.18F + 0.78F * along);
    for (const float side : {-1.0F, 1.0F}) {
      brush.leaf(joint, joint + motif_way(angle + side * (1.2F - 0.3F * along)) * leaflet, kLeaflet,
                 leaf_tone(lightness + 0.08F * along));
    }
  }
  brush.leaf(end, end + motif_way(angle) * leaflet, kLeaflet, leaf_tone(lightness + 0.1F));
}

/// A twig with leaves on alternate sides, all in one plane.
void paint_flat_shoot(Brush& brush, Random& random, glm::vec2 from, glm::vec2 to,
                      float leaf_length) {
  static const LeafShape kOval(0.64F, 0.46F);
  const float angle = std::atan2(to.x - from.x, to.y - from.y);
  const float lightness = random.uniform(0.88F, 1.04F);
  const int leaves = std::max(2, static_cast<int>(2.4F * glm::distance(from, to) / leaf_length));
  for (int i = 1; i <= leaves; ++i) {
    const float along = index_share(i, leaves);
    const glm::vec2 stalk = glm::mix(from, to, along);
    const float turn = (i % 2 == 0 ? 1.0F : -1.0F) * (i == leaves ? 0.1F : 0.85F);
    brush.leaf(stalk, stalk + motif_way(angle + turn) * leaf_length, kOval,
               leaf_tone(lightness + 0.1F * along + random.uniform(-0.06F, 0.06F)));
  }
}

/// Shoots that fan out from the foot of the card, the outer ones first.
void paint_flat_fan(Brush& brush, Random& random, int shoots, float leaf_length) {
  for (int i = shoots - 1; i >= 0; --i) {
    const float aside = index_share((i + 1) / 2, shoots / 2) * (i % 2 == 0 ? 1.0F : -1.0F);
    const float reach = (0.49F - leaf_length) * random.uniform(0.78F, 1.0F);
    paint_flat_shoot(brush, random, {0.5F, 0.42F - 0.27F * std::abs(aside)},
                     kMotifMiddle + motif_way(1.95F * aside) * reach, leaf_length);
  }
}

/// Round leaves on long stalks. Some have turned their pale undersides to the wind.
void paint_coins(Brush& brush, Random& random, int leaves, float leaf_length) {
  const LeafShape round(0.98F, 0.45F);
  for (int i = 0; i < leaves; ++i) {
    const float inwards = index_share(i, leaves);
    const float reach =
        (0.48F - 0.6F * leaf_length) * std::sqrt(1 - inwards) * random.uniform(0.75F, 1.0F);
    const glm::vec2 middle = kMotifMiddle + motif_way(kGoldenAngle * static_cast<float>(i)) * reach;
    const glm::vec2 half = motif_way(random.uniform(-1.3F, 1.3F)) * (leaf_length / 2);
    const Colour tone =
        random.below(6) == 0 ? Colour(1.18F, 1.14F, 1.3F) : leaf_tone(random.uniform(0.86F, 1.08F));
    brush.leaf(middle - half, middle + half, round, tone);
  }
}

}  // namespace

void paint_oak_spray(Brush& brush, Random& random) {
  paint_rosettes(brush, random, LeafShape(0.56F, 0.6F, 4, 0.36F),
                 {.rosettes = 13, .leaves_each = 4, .leaf_length = 0.14F, .fan = 3.3F});
}

void paint_oak_mass(Brush& brush, Random& random) {
  paint_rosettes(brush, random, LeafShape(0.62F, 0.56F),
                 {.rosettes = 42, .leaves_each = 4, .leaf_length = 0.08F, .fan = 2.9F});
}

void paint_birch_spray(Brush& brush, Random& random) {
  paint_tresses(brush, random, 7, 0.066F);
}

void paint_birch_mass(Brush& brush, Random& random) {
  paint_tresses(brush, random, 11, 0.056F);
}

void paint_bush_spray(Brush& brush, Random& random) {
  paint_rosettes(brush, random, LeafShape(0.62F, 0.45F),
                 {.rosettes = 15, .leaves_each = 3, .leaf_length = 0.14F, .fan = 2.2F});
}

void paint_twigs(Brush& brush, Random& random) {
  for (const float angle : {-0.35F, 0.02F, 0.38F}) {
    paint_forking_twig(brush, random, {0.5F, 0.04F}, angle, 4);
  }
}

void paint_ash_spray(Brush& brush, Random& random) {
  for (const float angle : {-0.62F, 0.66F, 0.02F}) {
    const float length = 0.86F - 0.3F * std::abs(angle);
    paint_pinnate_leaf(brush, {0.5F + 0.06F * angle, 0.09F}, angle, length, 4,
                       random.uniform(0.86F, 1.04F));
  }
}

void paint_ash_mass(Brush& brush, Random& random) {
  constexpr int kLeaves = 25;
  for (int i = 0; i < kLeaves; ++i) {
    const float inwards = index_share(i, kLeaves);
    const float angle = kGoldenAngle * static_cast<float>(i);
    const glm::vec2 stalk = kMotifMiddle + motif_way(angle) * 0.19F * (1 - inwards);
    const float turn = random.uniform(-0.4F, 0.4F);
    paint_pinnate_leaf(brush, stalk, angle + turn, 0.29F, 3,
                       random.uniform(0.84F, 1.0F) + 0.1F * inwards);
  }
}

void paint_beech_spray(Brush& brush, Random& random) {
  paint_flat_fan(brush, random, 5, 0.13F);
}

void paint_beech_mass(Brush& brush, Random& random) {
  paint_flat_fan(brush, random, 9, 0.088F);
}

void paint_aspen_spray(Brush& brush, Random& random) {
  paint_coins(brush, random, 44, 0.095F);
}

void paint_aspen_mass(Brush& brush, Random& random) {
  paint_coins(brush, random, 110, 0.064F);
}

}  // namespace inglewold
