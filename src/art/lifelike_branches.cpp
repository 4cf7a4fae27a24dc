#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "art/lifelike_motifs.hpp"
#include "art/mesh.hpp"
#include "art/motifs.hpp"

namespace inglewold {
namespace {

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

bool is_on_the_card(glm::vec2 place) {
  return glm::distance(place, kCardMiddle) < 0.47F;
}

/// Leaves that turn away from the card are narrower or shorter on it.
void paint_leafy_shoot(Brush& brush, Random& random, glm::vec2 from, float angle,
                       const ShootHabit& habit) {
  const float lightness = 1.04F + chance_lightness(random, 0.4F);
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

/// A flat bough that tapers to its tip, with side shoots that have shoots of their own.
void paint_bough_of_needles(Brush& brush, Random& random, float sweep_angle) {
  constexpr int kPairs = 8;
  constexpr float kShootsApart = 0.04F;
  constexpr ShootHabit kNeedled{1, 0.075F, 20, 0.02F, 0.26F, 0, 0.9F, 0.5F, 0.3F};
  brush.stroke({0.5F, 0.02F}, {0.5F, 0.9F}, {0.012F, 0.004F}, kTwigTone);
  for (int pair = 0; pair <= kPairs; ++pair) {
    const float along = index_share(pair, kPairs);
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 from(0.5F, 0.06F + 0.76F * along + random.uniform(-0.02F, 0.02F));
      const float angle = side * sweep_angle * (1 - 0.4F * along);
      const float length =
          std::min(0.22F + along, 0.68F * (1.08F - along)) * random.uniform(0.7F, 1.0F);
      const int shoots = static_cast<int>(length / kShootsApart) + 1;
      for (int shoot = 0; shoot < shoots; ++shoot) {
        const glm::vec2 joint = from + motif_way(angle) * length * index_share(shoot, shoots);
        for (const float turn : {0.0F, shoot % 2 == 0 ? 0.7F : -0.7F}) {
          paint_leafy_shoot(brush, random, joint, angle + turn, kNeedled);
        }
      }
    }
  }
}

/// Thin and few, so that a winter crown is a haze with the sky behind it.
void paint_bare_twig(Brush& brush, Random& random, glm::vec2 from, float angle, int forks) {
  const auto order = static_cast<float>(forks);
  const glm::vec2 to = from + motif_way(angle) * random.uniform(0.1F, 0.24F);
  if (forks < 0 || !is_on_the_card(to)) {
    return;
  }
  brush.stroke(from, to, glm::vec2(0.005F, 0.004F) + 0.0012F * order,
               Colour(1.05F - 0.04F * order));
  paint_bare_twig(brush, random, to, angle + random.uniform(-0.25F, 0.25F), forks - 1);
  const float aside = forks % 2 == 0 ? 1 : -1;
  paint_bare_twig(brush, random, to, angle + aside * random.uniform(0.4F, 0.9F), forks - 2);
}

}  // namespace

bool paint_lifelike_branch(Motif motif, Brush& brush, Random& random) {
  if (motif == Motif::kTwigs) {
    constexpr int kForks = 6;
    paint_bare_twig(brush, random, kCardFoot, -0.2F, kForks);
    paint_bare_twig(brush, random, kCardFoot, 0.25F, kForks);
    return true;
  }
  if (motif == Motif::kSpruceBough || motif == Motif::kFirBough) {
    paint_bough_of_needles(brush, random, motif == Motif::kFirBough ? 1.1F : 0.85F);
    return true;
  }
  const std::optional<ShootHabit> habit = shoot_habit_of(motif);
  if (habit) {
    paint_branchlet(brush, random, *habit);
  }
  return habit.has_value();
}

}  // namespace inglewold
