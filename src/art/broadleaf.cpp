#include "art/broadleaf.hpp"

#include "art/cards.hpp"
#include "art/tree_crown.hpp"
#include "art/tree_wood.hpp"

namespace inglewold {
namespace {

constexpr WoodDetail kNearestWood{
    .trunk = {40, 26}, .boughs = {8, 12}, .twigs = {3, 3}, .textured = true};
constexpr WoodDetail kNearWood{.trunk = {10, 7}, .boughs = {4, 3}, .textured = true};
constexpr WoodDetail kPlainWood{.trunk = {10, 6}, .boughs = {4, 2}, .most_boughs = 8};
constexpr WoodDetail kSparseWood{.trunk = {5, 3}, .boughs = {3, 1}, .most_boughs = 4};
constexpr WoodDetail kFarWood{.trunk = {3, 2}};

Mesh wood_of(const TreeForm& form, const WoodDetail& detail) {
  Mesh mesh;
  add_tree_wood(mesh, form, detail);
  return mesh;
}

Paint bare_twig_paint(const Species& species, const glm::vec3& point) {
  return {.colour = species.twig * 1.1F, .openness = 0.9F, .sway = tree_sway_at(point)};
}

void add_twig_cards(Mesh& mesh, const TreeForm& form, Random& random) {
  constexpr int kCardsPerTwig = 3;
  const float radius = form.species.spray_radius * 1.25F;
  for (const WoodLine& twig : form.twigs) {
    for (int i = 0; i < kCardsPerTwig; ++i) {
      const glm::vec3 foot = knot_along(twig, 1 - 0.7F * index_share(i, kCardsPerTwig)).centre;
      const glm::vec3 outward = glm::normalize(foot - form.middle);
      const glm::vec3 growth =
          glm::normalize(outward + jitter(random, 0.7F) + kUp * (0.5F - form.species.droop));
      const glm::vec3 face = glm::cross(growth, jitter(random, 1));
      add_card(
          mesh, Motif::kTwigs, Card::facing(foot + growth * radius * 0.9F, face, growth, radius, 0),
          [&](const glm::vec3& point) {
            return SurfacePoint{point, outward + kUp * 0.5F, bare_twig_paint(form.species, point)};
          });
    }
  }
}

/// A sliver that is seen from both sides. Its tip faces the sky, and so catches frost.
void add_twig_sliver(Mesh& mesh, const TreeForm& form, const glm::vec3& from, const glm::vec3& to,
                     float width, Random& random) {
  const glm::vec3 side =
      glm::normalize(glm::cross(to - from, jitter(random, 1) + kUp)) * (width / 2);
  const glm::vec3 outward = (to - form.middle) * glm::vec3(1, 0, 1);
  const Paint base = bare_twig_paint(form.species, from).shaded(0.8F);
  const std::uint32_t first = mesh.add_vertex(from - side, outward, base);
  mesh.add_vertex(from + side, outward, base);
  mesh.add_vertex(to, kUp, bare_twig_paint(form.species, to).shaded(1.2F));
  mesh.add_triangle(first, first + 1, first + 2);
  mesh.add_triangle(first, first + 2, first + 1);
}

/// Each bough as one sliver, and a fan of twigs from it out to where the leaves were.
Mesh bare_of_slivers(const TreeForm& form, const WoodDetail& wood, int twigs_per_bough, float width,
                     Random& random) {
  const float stoutness = form.species.trunk_radius == 0 ? 0.5F : 1;
  Mesh mesh = wood_of(form, wood);
  for (const WoodLine& bough : form.boughs) {
    // A coarse trunk stops short of the highest forks.
    const glm::vec3 fork =
        knot_along(form.trunk,
                   glm::clamp(0.6F * bough.front().centre.y / form.middle.y, 0.0F, 0.6F))
            .centre;
    const glm::vec3 end = bough.back().centre;
    const glm::vec3 outward = glm::normalize(end - fork);
    if (wood.boughs.sides == 0) {
      add_twig_sliver(mesh, form, fork, end + outward * form.species.lobe_radii,
                      stoutness * (0.16F + width), random);
    }
    for (int i = 0; i < twigs_per_bough; ++i) {
      const glm::vec3 from = knot_along(bough, random.uniform(0.55F, 1.0F)).centre;
      const glm::vec3 way = spiral_direction(i, twigs_per_bough) + outward * 0.7F + kUp * 0.3F;
      add_twig_sliver(mesh, form, from, end + glm::normalize(way) * form.species.lobe_radii,
                      stoutness * width, random);
    }
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_broadleaf(const Species& species, Random random) {
  const TreeForm form = grow_tree_form(species, random);
  std::vector<Mesh> levels{wood_of(form, kNearestWood), wood_of(form, kNearWood),
                           wood_of(form, kPlainWood),   wood_of(form, kSparseWood),
                           wood_of(form, kFarWood),     {}};
  add_crown_of_sprays(levels[0], form, 14, random);
  add_crown_of_masses(levels[1], form, 24, 1.9F, random);
  add_solid_lobes(levels[2], form, 1, 0.97F, random);
  add_leaf_dabs(levels[2], form, 76, 0.31F, random);
  add_solid_lobes(levels[3], form, 0, 1.25F, random);
  add_leaf_dabs(levels[3], form, 19, 0.56F, random);
  add_solid_crown(levels[4], form, 6 * species.lobes, 0.8F, random);
  add_solid_crown(levels[5], form, species.lobes + 2, 1.15F, random);
  return levels;
}

std::vector<Mesh> make_bare_broadleaf(const Species& species, Random random) {
  const TreeForm form = grow_tree_form(species, random);
  Mesh finest = wood_of(form, kNearestWood);
  add_twig_cards(finest, form, random);
  return {std::move(finest),
          bare_of_slivers(form, {.trunk = {6, 10}, .boughs = {3, 4}}, 12, 0.09F, random),
          bare_of_slivers(form, {.trunk = {5, 4}}, 8, 0.13F, random),
          bare_of_slivers(form, kFarWood, 3, 0.3F, random),
          bare_of_slivers(form, kFarWood, 1, 0.6F, random)};
}

std::vector<Mesh> make_berries(const Species& species, Random random) {
  constexpr int kBunchesPerLobe = 6;
  constexpr int kBerriesPerBunch = 3;
  const TreeForm form = grow_tree_form(species, random);
  std::vector<Mesh> levels(3);
  for (const CrownLobe& lobe : form.lobes) {
    for (int i = 0; i < kBunchesPerLobe; ++i) {
      const glm::vec3 way =
          glm::normalize(spiral_direction(i, kBunchesPerLobe + 3) + jitter(random, 0.3F));
      const glm::vec3 place = lobe.centre + way * lobe.radii * 1.15F;
      const Paint paint{.colour = rgb(palette::kBerry) * random.uniform(0.9F, 1.25F),
                        .sway = tree_sway_at(place)};
      for (int berry = 0; berry < kBerriesPerBunch; ++berry) {
        add_ellipsoid(levels[0], place + spiral_direction(berry, kBerriesPerBunch) * 0.05F,
                      glm::vec3(0.042F), 1, paint);
      }
      add_ellipsoid(levels[1], place, glm::vec3(0.085F), 0, paint);
      if (i % 4 == 1) {
        add_ellipsoid(levels[2], place, glm::vec3(0.15F), 0, paint);
      }
    }
  }
  return levels;
}

}  // namespace inglewold
