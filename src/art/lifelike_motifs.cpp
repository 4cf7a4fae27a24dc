#include "art/lifelike_motifs.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "art/mesh.hpp"
#include "art/motifs.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

constexpr glm::vec2 kCardMiddle{0.5F, 0.5F};
constexpr glm::vec2 kCardFoot{0.5F, 0.06F};
constexpr Colour kTwigTone{0.72F, 0.46F, 0.55F};

/// How a species sets its leaves on a branchlet. Lengths are shares of the card.
struct ShootHabit {
  int shoots = 0;
  float shoot_length = 0;
  int leaves_each = 0;
  float leaf_length = 0;
  float leaf_width = 0.6F;  ///< A share of its length.
  int lobes = 0;
  float spread = 1;       ///< The angle between a leaf and its shoot.
  float sweep = 0;        ///< From 0 for shoots that point outwards to 1 for those that all hang.
  float disarray = 0.7F;  ///< From 0 for leaves that lie in one plane.

  /// The same kind of branch, on a card that is larger by a factor.
  [[nodiscard]] ShootHabit from_afar(float factor) const {
    ShootHabit far = *this;
    far.shoots = static_cast<int>(static_cast<float>(shoots) * factor * factor * 1.4F);
    far.shoot_length /= factor;
    far.leaf_length /= factor;
    far.lobes = 0;
    return far;
  }
};

std::optional<ShootHabit> shoot_habit_of(Motif motif) {
  constexpr float kMassOverSpray = 1.55F;
  constexpr ShootHabit kOak{11, 0.1F, 8, 0.092F, 0.6F, 4};
  constexpr ShootHabit kAsh{10, 0.2F, 11, 0.082F, 0.36F, 0, 1, 0.1F, 0.3F};
  constexpr ShootHabit kBeech{14, 0.17F, 9, 0.072F, 0.64F, 0, 0.8F, 0.25F, 0.45F};
  constexpr ShootHabit kBirch{13, 0.22F, 8, 0.056F, 0.8F, 0, 1.3F, 0.6F, 0.5F};
  constexpr ShootHabit kAspen{15, 0.15F, 8, 0.062F, 0.95F, 0, 1.2F, 0.2F};
  constexpr ShootHabit kBush{13, 0.15F, 9, 0.09F, 0.58F};
  constexpr ShootHabit kPine{15, 0.09F, 34, 0.085F, 0.075F, 0, 0.7F, 0.35F, 0.6F};
  switch (motif) {
    case Motif::kOakSpray:
      return kOak;
    case Motif::kOakMass:
      return kOak.from_afar(kMassOverSpray);
    case Motif::kAshSpray:
      return kAsh;
    case Motif::kAshMass:
      return kAsh.from_afar(kMassOverSpray);
    case Motif::kBeechSpray:
      return kBeech;
    case Motif::kBeechMass:
      return kBeech.from_afar(kMassOverSpray);
    case Motif::kBirchSpray:
      return kBirch;
    case Motif::kBirchMass:
      return kBirch.from_afar(1.2F);
    case Motif::kAspenSpray:
      return kAspen;
    case Motif::kAspenMass:
      return kAspen.from_afar(kMassOverSpray);
    case Motif::kBushSpray:
      return kBush;
    case Motif::kPineTuft:
      return kPine;
    default:
      return std::nullopt;
  }
}

/// Most leaves lie in the shade of others, and a few catch the light.
float chance_lightness(Random& random, float contrast) {
  const float luck = random.uniform(0.0F, 1.0F);
  return contrast * (luck * luck - 1.0F / 3);
}

bool is_on_the_card(glm::vec2 place) {
  return glm::distance(place, kCardMiddle) < 0.47F;
}

/// Leaves that turn away from the card are narrower or shorter on it.
void paint_leafy_shoot(Brush& brush, Random& random, glm::vec2 from, float angle,
                       const ShootHabit& habit) {
  const float lightness = 1 + chance_lightness(random, 0.4F);
  const float curl = random.uniform(-0.6F, 0.6F) * (1 - 0.7F * habit.sweep);
  const float step =
      habit.shoot_length * random.uniform(0.6F, 1.3F) / static_cast<float>(habit.leaves_each);
  for (int leaf = 1; leaf <= habit.leaves_each; ++leaf) {
    const float along = index_share(leaf, habit.leaves_each);
    const glm::vec2 stalk = from + motif_way(angle + curl * along) * step;
    const float turn = (leaf % 2 == 0 ? habit.spread : -habit.spread) * (1.2F - 0.7F * along) +
                       random.uniform(-0.8F, 0.8F) * habit.disarray;
    const float length = habit.leaf_length * (1.1F - random.uniform(0.0F, 0.6F) * habit.disarray);
    const glm::vec2 tip = stalk + motif_way(angle + curl * along + turn) * length;
    if (!is_on_the_card(stalk) || !is_on_the_card(tip)) {
      return;
    }
    brush.stroke(std::exchange(from, stalk), stalk, glm::vec2(0.003F), kTwigTone);
    const float width = habit.leaf_width * (1.1F - random.uniform(0.0F, 0.9F) * habit.disarray);
    brush.leaf(stalk, tip, LeafShape(width, habit.lobes > 0 ? 0.6F : 0.42F, habit.lobes, 0.3F),
               leaf_tone(lightness + chance_lightness(random, 0.55F)));
  }
}

/// Shoots stand unevenly, and each is joined to the nearest of those nearer to the foot.
void paint_branchlet(Brush& brush, Random& random, const ShootHabit& habit) {
  std::vector<glm::vec2> joints{kCardFoot};
  const float reach = 0.46F - 0.5F * habit.leaf_length - 0.4F * habit.shoot_length;
  for (int shoot = 0; shoot < habit.shoots; ++shoot) {
    const float angle = kGoldenAngle * static_cast<float>(shoot) + random.uniform(-0.7F, 0.7F);
    const float ragged = 0.88F + 0.12F * std::sin(5 * angle);
    joints.push_back(kCardMiddle - glm::vec2(0, 0.5F * habit.sweep * habit.shoot_length) +
                     motif_way(angle) * reach * ragged *
                         std::sqrt(index_share(shoot + 1, habit.shoots)));
  }
  std::ranges::sort(joints, {}, [](glm::vec2 joint) { return glm::distance(joint, kCardFoot); });
  for (auto joint = joints.begin() + 1; joint != joints.end(); ++joint) {
    const glm::vec2 parent =
        *std::ranges::min_element(joints.begin(), joint, {}, [&](glm::vec2 at) {
          return glm::distance(at, *joint) + 0.5F * glm::distance(at, kCardFoot);
        });
    const float width = 0.008F - 0.005F * glm::distance(parent, kCardFoot);
    brush.stroke(parent, *joint, {width, 0.8F * width}, kTwigTone);
    const glm::vec2 way = *joint - parent;
    paint_leafy_shoot(brush, random, *joint, std::atan2(way.x, way.y) * (1 - habit.sweep), habit);
  }
}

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

/// Narrow ridges that braid, and break into blocks.
void paint_rugged_bark(Brush& brush) {
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float crumb = mottle.at(at * glm::vec2(70, 90));
    const glm::vec2 bent = at + 0.015F * glm::vec2(mottle.at(at * glm::vec2(12, 30) + 5.0F), crumb);
    const float ridge = std::abs(mottle.at(bent * glm::vec2(13, 5)) +
                                 0.5F * mottle.at(bent * glm::vec2(29, 14) + 20.0F));
    const float block = std::abs(mottle.at(bent * glm::vec2(9, 26) + 40.0F));
    return Colour(0.66F + 0.3F * glm::smoothstep(0.0F, 0.4F, ridge) +
                  0.16F * glm::smoothstep(0.0F, 0.2F, block) + 0.12F * crumb);
  });
}

}  // namespace

bool paint_lifelike_motif(Motif motif, Brush& brush, Random& random) {
  if (const std::optional<ShootHabit> habit = shoot_habit_of(motif)) {
    paint_branchlet(brush, random, *habit);
  } else if (motif == Motif::kFrond) {
    paint_twice_cut_frond(brush, random);
  } else if (motif == Motif::kGrass) {
    paint_hay_meadow(brush, random);
  } else if (motif == Motif::kWoodGrass) {
    paint_sedge_tussock(brush, random);
  } else if (motif == Motif::kFallenLeaves) {
    paint_last_years_leaves(brush, random);
  } else if (motif == Motif::kFurrowedBark) {
    paint_rugged_bark(brush);
  } else {
    return false;
  }
  return true;
}

}  // namespace inglewold
