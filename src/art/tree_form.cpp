#include "art/tree_form.hpp"

#include <algorithm>

namespace inglewold {
namespace {

constexpr glm::vec3 kLevelAxes{1, 0, 1};

std::vector<glm::vec3> place_tufts(const Species& species, const CrownLobe& lobe, Random& random) {
  const int count = species.tufts_per_lobe;
  std::vector<glm::vec3> tufts;
  for (int i = 0; i < count; ++i) {
    // The lowest directions are left out, so that boughs show from below.
    const glm::vec3 way = spiral_direction(i, count + count / 3) + jitter(random, 0.3F);
    tufts.push_back(lobe.at(way * random.uniform(0.55F, 0.85F + 0.45F * species.looseness)));
  }
  return tufts;
}

void place_lobes(TreeForm& form, Random& random) {
  const Species& species = form.species;
  // In a tall crown of shallow lobes, one that strayed far up or down would leave a gap.
  const glm::vec3 freedom(1, std::min(1.0F, 2 * species.lobe_radii.y / species.crown_radii.y), 1);
  const auto directions = static_cast<int>(static_cast<float>(species.lobes) / species.fullness);
  for (int i = 0; i < species.lobes; ++i) {
    glm::vec3 way = spiral_direction(i, directions) + jitter(random, 0.15F) * freedom;
    way *= kUp + kLevelAxes * (1 - species.taper * way.y);
    // A vase has no spire.
    way.y = std::min(way.y, 1.1F + std::min(0.0F, species.taper));
    const glm::vec3 reach = 1.0F + random.uniform(-0.2F, 0.12F) * freedom;
    CrownLobe lobe{.centre = form.middle + way * species.crown_radii * reach,
                   .radii = species.lobe_radii * random.uniform(0.82F, 1.2F),
                   .downhill = way * kLevelAxes * species.lobe_slope,
                   .lightness = random.uniform(-0.1F, 0.1F)};
    lobe.tufts = place_tufts(species, lobe, random);
    form.lobes.push_back(std::move(lobe));
  }
}

void extend_wood(WoodLine& line, const glm::vec3& centre, float radius) {
  const WoodKnot last = line.back();
  line.push_back({centre, radius, last.from_root_m + glm::distance(last.centre, centre)});
}

/// It keeps its girth as far as the fork, and then gives it up to the boughs.
WoodLine grow_trunk(const TreeForm& form, Random& random) {
  constexpr int kKnots = 16;
  constexpr float kBushStump = 0.05F;
  const Species& species = form.species;
  if (species.trunk_radius == 0) {
    return {{-kUp * 0.1F, kBushStump}, {{}, kBushStump}};
  }
  const glm::vec3 top = form.lobes.front().centre;
  const float bend = random.uniform(0.0F, kTurn);
  WoodLine trunk{{{}, species.trunk_radius * 1.08F}};
  for (int i = 1; i <= kKnots; ++i) {
    const float along = index_share(i, kKnots);
    const float height = top.y * along;
    const glm::vec3 wander = heading_vector(bend + 2.5F * along) * std::sin(kTurn * 1.5F * along);
    const float given_up = glm::smoothstep(0.7F * species.fork_height, top.y * 0.9F, height);
    extend_wood(trunk,
                top * kLevelAxes * along * along + kUp * height +
                    wander * 0.3F * species.crookedness * std::min(1.0F, 4 * along),
                species.trunk_radius * (1 - 0.3F * along) * (1 - 0.86F * given_up));
  }
  return trunk;
}

/// Short of new wood and short from the root, and a branch would rather climb than sink.
WoodKnot best_fork(const TreeForm& form, const glm::vec3& end) {
  WoodKnot best = form.trunk.back();
  float least = std::numeric_limits<float>::max();
  const auto search = [&](const WoodLine& line) {
    for (const WoodKnot& knot : line) {
      const float cost = glm::distance(knot.centre, end) +
                         form.species.steepness * knot.from_root_m +
                         std::max(0.0F, knot.centre.y + 0.5F - end.y);
      if (knot.centre.y >= form.species.fork_height && cost < least) {
        least = cost;
        best = knot;
      }
    }
  };
  search(form.trunk);
  std::ranges::for_each(form.boughs, search);
  return best;
}

/// No two trees of a kind are as tall or as broad as each other.
Species with_own_stature(Species species, Random random) {
  const float tall = random.uniform(0.92F, 1.08F);
  species.crown_height *= tall;
  species.fork_height *= tall;
  species.crown_radii *= kUp * tall + kLevelAxes * random.uniform(0.92F, 1.08F);
  return species;
}

}  // namespace

WoodLine grow_branch(const Species& species, const WoodKnot& fork, const glm::vec3& end, int knots,
                     Random& random) {
  const float length = glm::distance(fork.centre, end);
  const float radius = std::min(fork.radius * 0.7F, 0.07F * length);
  const glm::vec3 span = end - fork.centre;
  const glm::vec3 belly =
      span * kLevelAxes * std::abs(span.y) / length - kUp * glm::length(span * kLevelAxes);
  const glm::vec3 bow = jitter(random, std::min(0.1F, 0.16F * species.crookedness)) * length +
                        belly * species.upsweep * 1.5F;
  const glm::vec3 twist = jitter(random, 0.075F * species.crookedness) * length;
  WoodLine line{{fork.centre, radius, fork.from_root_m}};
  for (int i = 1; i <= knots; ++i) {
    const float along = index_share(i, knots);
    const glm::vec3 kink = jitter(random, 0.018F * species.crookedness * length);
    extend_wood(line,
                glm::mix(fork.centre, end, along) + bow * std::sin(kPi * along) +
                    twist * std::sin(kTurn * along) + kink,
                radius * (1 - 0.76F * along));
  }
  return line;
}

WoodKnot knot_along(const WoodLine& line, float along) {
  const float place = along * static_cast<float>(line.size() - 1);
  const std::size_t before = std::min(static_cast<std::size_t>(place), line.size() - 2);
  const float share = place - static_cast<float>(before);
  const WoodKnot& from = line[before];
  const WoodKnot& to = line[before + 1];
  return {glm::mix(from.centre, to.centre, share), glm::mix(from.radius, to.radius, share),
          glm::mix(from.from_root_m, to.from_root_m, share)};
}

TreeForm grow_tree_form(const Species& species, Random& random) {
  constexpr int kBoughKnots = 8;
  constexpr int kTwigKnots = 3;
  TreeForm form{.species = with_own_stature(species, random.at(0, 0))};
  form.middle = (jitter(random, 0.07F) * kLevelAxes * std::min(1.0F, species.crookedness) + kUp) *
                form.species.crown_height;
  place_lobes(form, random);
  form.trunk = grow_trunk(form, random);
  // From the lowest up, so that the long, low boughs are there to carry the others.
  const std::vector<CrownLobe> rising(form.lobes.rbegin(), form.lobes.rend());
  for (const CrownLobe& lobe : rising) {
    const WoodKnot fork = best_fork(form, lobe.centre);
    form.boughs.push_back(
        grow_branch(species, fork, lobe.centre + kUp * 0.1F, kBoughKnots, random));
    for (const glm::vec3& tuft : lobe.tufts) {
      const WoodKnot shoot = knot_along(form.boughs.back(), random.uniform(0.55F, 0.95F));
      form.twigs.push_back(grow_branch(species, shoot, tuft, kTwigKnots, random));
    }
  }
  return form;
}

}  // namespace inglewold
