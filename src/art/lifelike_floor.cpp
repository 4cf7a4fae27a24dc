#include <algorithm>
#include <utility>

#include "art/lifelike_motifs.hpp"
#include "art/mesh.hpp"
#include "art/motifs.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

/// One leaflet of a frond, which is itself cut into leaflets.
void paint_pinna(Brush& brush, Random& random, glm::vec2 stalk, glm::vec2 span, float half_width) {
  constexpr float kPinnulesApart = 0.034F;
  const float lightness = 1 + chance_lightness(random, 0.35F);
  const int pinnules = std::max(2, static_cast<int>(glm::length(span) / kPinnulesApart));
  const auto rib_at = [&](float along) { return stalk + span * glm::vec2(along, along * along); };
  for (int pinnule = 0; pinnule < pinnules; ++pinnule) {
    const float along = index_share(pinnule, pinnules);
    const glm::vec2 joint = rib_at(along);
    const Colour tone = leaf_tone(lightness + chance_lightness(random, 0.2F));
    brush.stroke(joint, rib_at(index_share(pinnule + 1, pinnules)), glm::vec2(0.006F), tone);
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 reach(std::copysign(0.01F, span.x), side * half_width * (1 - along * along));
      brush.stroke(joint, joint + reach, glm::vec2(0.022F, 0.009F) * (1 - 0.5F * along), tone);
    }
  }
}

void paint_twice_cut_frond(Brush& brush, Random& random) {
  constexpr int kPairs = 19;
  for (int pair = 0; pair < kPairs; ++pair) {
    const float along = index_share(pair, kPairs);
    const float fullness = std::min(0.55F + 2 * along, 1.3F * (1.03F - along));
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 stalk(0.5F, 0.15F + 0.82F * along * (1.35F - 0.35F * along) + 0.009F * side);
      const glm::vec2 span(side * 0.46F * random.uniform(0.82F, 1.0F),
                           random.uniform(0.02F, 0.06F));
      paint_pinna(brush, random, stalk, span * fullness, 0.016F * (1.1F - 0.8F * along));
    }
  }
  brush.stroke({0.5F, 0.02F}, {0.5F, 0.97F}, {0.018F, 0.007F}, {1.1F, 0.85F, 0.8F});
}

/// A blade rises, and bends over more and more. Returns its tip.
glm::vec2 paint_bowed_blade(Brush& brush, glm::vec2 from, float length, float lean, float bow,
                            float width, const Colour& tone) {
  constexpr int kSegments = 12;
  for (int segment = 0; segment < kSegments; ++segment) {
    const glm::vec2 along(index_share(segment, kSegments), index_share(segment + 1, kSegments));
    const glm::vec2 to = from + motif_way(lean + bow * along.y * along.y) * (length / kSegments);
    if (std::abs(to.x - 0.5F) > 0.47F) {
      break;
    }
    brush.stroke(std::exchange(from, to), to, width * (1.15F - along * along),
                 tone * (0.8F + 0.36F * along.x));
  }
  return from;
}

/// Thin blades that cross every way, under a few stalks that have gone to seed.
void paint_hay_meadow(Brush& brush, Random& random) {
  constexpr int kBlades = 84;
  constexpr int kOneSeedingIn = 14;
  constexpr int kSeeds = 12;
  constexpr Colour kStraw{1.4F, 1.1F, 1.15F};
  for (int blade = 0; blade < kBlades; ++blade) {
    const glm::vec2 root(random.uniform(0.16F, 0.84F), 0.02F);
    const float lean = random.uniform(-0.3F, 0.3F);
    if (blade % kOneSeedingIn != 0) {
      paint_bowed_blade(brush, root, random.uniform(0.25F, 0.85F), lean,
                        random.uniform(-2.3F, 2.3F), 0.0095F,
                        leaf_tone(1 + chance_lightness(random, 0.6F)));
      continue;
    }
    const glm::vec2 head = paint_bowed_blade(brush, root, random.uniform(0.7F, 0.93F), 0.5F * lean,
                                             2 * lean, 0.006F, kStraw);
    for (int seed = 0; seed < kSeeds; ++seed) {
      const float down = index_share(seed, kSeeds);
      brush.dot(
          head + glm::vec2(random.uniform(-0.016F, 0.016F) - 0.2F * lean * down, -0.13F * down),
          0.009F, kStraw);
    }
  }
}

void paint_sedge_tussock(Brush& brush, Random& random) {
  constexpr int kBlades = 34;
  for (int blade = 0; blade < kBlades; ++blade) {
    const float lean = random.uniform(-0.35F, 0.35F);
    paint_bowed_blade(brush, {0.5F + 0.2F * lean, 0.02F}, random.uniform(0.5F, 0.95F), lean,
                      4 * lean + random.uniform(-0.6F, 0.6F), 0.009F,
                      leaf_tone(1 + chance_lightness(random, 0.55F)));
  }
}

/// Whole and broken, bleached and rotten, and darker the deeper they lie.
void paint_last_years_leaves(Brush& brush, Random& random) {
  constexpr int kLeaves = 170;
  constexpr Colour kBleached{1.1F, 1.12F, 1.15F};
  for (int leaf = 0; leaf < kLeaves; ++leaf) {
    const glm::vec2 middle = kCardMiddle + motif_way(kGoldenAngle * static_cast<float>(leaf)) *
                                               (0.41F * std::sqrt(random.uniform(0.0F, 1.0F)));
    const glm::vec2 half = motif_way(random.uniform(0.0F, kTurn)) * random.uniform(0.02F, 0.055F);
    const Colour hue = glm::mix(Colour(1, 0.92F, 0.86F), kBleached, random.uniform(0.0F, 1.0F));
    brush.leaf(middle - half, middle + half, LeafShape(random.uniform(0.3F, 0.7F), 0.5F, 3, 0.3F),
               hue * (0.8F + 0.35F * index_share(leaf, kLeaves) + chance_lightness(random, 0.6F)));
  }
}

/// Ragged mats with bare stone between them, some lush and some starved.
void paint_mats_of_moss(Brush& brush, Random& random) {
  constexpr int kSprigs = 26000;
  constexpr Colour kStarved{1.16F, 0.98F, 0.9F};
  const Mottle mottle;
  for (int sprig = 0; sprig < kSprigs; ++sprig) {
    const float out = std::sqrt(index_share(sprig, kSprigs));
    const glm::vec2 place =
        kCardMiddle + motif_way(kGoldenAngle * static_cast<float>(sprig)) * out * 0.48F;
    const float vigour = 0.95F - 1.1F * out + 0.75F * mottle.patches(place, 0.16F) +
                         0.45F * mottle.patches(place, 0.055F);
    if (vigour > random.uniform(-0.2F, 0.2F)) {
      brush.dot(place, 0.009F,
                glm::mix(kStarved, Colour(0.95F), glm::smoothstep(0.0F, 0.9F, vigour)) *
                    leaf_tone(random.uniform(0.8F, 1.22F) + 0.09F * mottle.patches(place, 0.03F)));
    }
  }
}

}  // namespace

bool paint_lifelike_floor(Motif motif, Brush& brush, Random& random) {
  switch (motif) {
    case Motif::kFrond:
      paint_twice_cut_frond(brush, random);
      return true;
    case Motif::kGrass:
      paint_hay_meadow(brush, random);
      return true;
    case Motif::kWoodGrass:
      paint_sedge_tussock(brush, random);
      return true;
    case Motif::kFallenLeaves:
      paint_last_years_leaves(brush, random);
      return true;
    case Motif::kMoss:
      paint_mats_of_moss(brush, random);
      return true;
    default:
      return false;
  }
}

}  // namespace inglewold
