#include "art/broadleaf.hpp"

#include <algorithm>

#include "art/cards.hpp"
#include "art/solid_crown.hpp"
#include "art/tree_crown.hpp"
#include "art/tree_wood.hpp"

namespace inglewold {
namespace {

constexpr WoodDetail kNearWood{
    .trunk = {10, 7}, .boughs = {4, 3}, .most_boughs = 14, .textured = true};
constexpr WoodDetail kPlainWood{.trunk = {10, 6}, .boughs = {4, 2}, .most_boughs = 13};
constexpr WoodDetail kSparseWood{
    .trunk = {5, 3}, .boughs = {3, 1}, .most_boughs = 8, .trunk_share = 0.8F};
constexpr WoodDetail kFarWood{.trunk = {3, 2}, .trunk_share = 0.7F};
constexpr WoodDetail kFarthestWood{.trunk = {3, 1}, .trunk_share = 0.6F};

/// Where there are many boughs, leaves hide most of each.
WoodDetail nearest_wood(const Species& species) {
  const bool many = species.lobes > 14;
  return {.trunk = {40, 26},
          .boughs = many ? WoodGrid{6, 8} : WoodGrid{8, 12},
          .twigs = {3, many ? 2 : 3},
          .textured = true};
}

Paint bare_twig_paint(const Species& species, const glm::vec3& point) {
  return {.colour = species.twig * 1.1F, .openness = 0.9F, .sway = tree_sway_at(point)};
}

/// Twigs hold little snow, so only those at the very top face the sky enough to be frosted.
glm::vec3 frosted_normal(const glm::vec3& outward) {
  return glm::normalize(glm::vec3(outward.x + 0.001F, 0, outward.z)) +
         kUp * (0.2F + 0.32F * outward.y);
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
      add_card(mesh, Motif::kTwigs,
               Card::facing(foot + growth * radius * 0.9F, face, growth, radius, 0),
               [&](const glm::vec3& point) {
                 return SurfacePoint{point, frosted_normal(outward),
                                     bare_twig_paint(form.species, point)};
               });
    }
  }
}

/// Each twig as a fan of long strokes. They stay lines at the size of an impostor's texel, where
/// the fine twigs on a card break up into blots.
void add_twig_strokes(Mesh& mesh, const TreeForm& form, Random& random) {
  constexpr int kStrokesPerTwig = 4;
  constexpr float kHalfWidthM = 0.05F;
  const float reach_m = 1.7F * form.species.spray_radius;
  mesh.has_cards = true;
  for (const WoodLine& twig : form.twigs) {
    for (int stroke = 0; stroke < kStrokesPerTwig; ++stroke) {
      const glm::vec3 from = knot_along(twig, 0.6F * index_share(stroke, kStrokesPerTwig)).centre;
      const glm::vec3 outward = glm::normalize(twig.back().centre - form.middle);
      const glm::vec3 growth = outward + jitter(random, 0.8F) + kUp * (0.5F - form.species.droop);
      const glm::vec3 to = twig.back().centre + glm::normalize(growth) * reach_m;
      const glm::vec3 side = glm::normalize(glm::cross(to - from, jitter(random, 1))) * kHalfWidthM;
      Paint paint = bare_twig_paint(form.species, from);
      paint.on_leaf_atlas = on_atlas(form.species.bark_motif, glm::vec2(0.5F));
      const std::uint32_t first = mesh.add_vertex(from - side, frosted_normal(outward), paint);
      mesh.add_vertex(from + side, frosted_normal(outward), paint);
      mesh.add_vertex(to, frosted_normal(outward), paint.shaded(1.15F));
      mesh.add_triangle(first, first + 1, first + 2);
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
  constexpr std::size_t kMostFans = 14;
  const float stoutness = form.species.trunk_radius == 0 ? 0.5F : 1;
  Mesh mesh = wood_of(form, wood);
  const std::size_t fans =
      std::min(form.boughs.size(), wood.boughs.sides == 0 ? kMostFans : SIZE_MAX);
  for (std::size_t fan = 0; fan < fans; ++fan) {
    const WoodLine& bough = form.boughs[(fan + 1) * form.boughs.size() / fans - 1];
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
      const glm::vec3 way = spiral_direction(i, twigs_per_bough) + outward * 0.5F + kUp * 0.3F;
      add_twig_sliver(
          mesh, form, from,
          end + glm::normalize(way) * (form.species.lobe_radii + form.species.spray_radius * 0.7F),
          stoutness * width, random);
    }
  }
  return mesh;
}

/// Among the outer leaves of the tuft that lies most nearly that way from the middle of the bush.
glm::vec3 bunch_place(const TreeForm& form, const glm::vec3& way) {
  const glm::vec3 aim =
      form.middle + way * (form.species.crown_radii + form.species.lobe_radii) * 1.3F;
  const auto distance = [&](const WoodLine& twig) {
    return glm::distance(twig.back().centre, aim);
  };
  const glm::vec3 tuft = std::ranges::min_element(form.twigs, {}, distance)->back().centre;
  return tuft + glm::normalize(aim - tuft) * form.species.spray_radius;
}

void add_berry(Mesh& mesh, const glm::vec3& centre, float radius, int detail,
               const Colour& colour) {
  add_ellipsoid(mesh, centre, glm::vec3(radius), detail,
                {.colour = colour, .sway = tree_sway_at(centre)});
}

}  // namespace

std::vector<Mesh> make_broadleaf(const Species& species, Random random) {
  constexpr int kMostMasses = 336;
  const TreeForm form = grow_tree_form(species, random);
  std::vector<Mesh> levels{
      wood_of(form, nearest_wood(species)), wood_of(form, kNearWood), wood_of(form, kPlainWood),
      wood_of(form, kSparseWood),           wood_of(form, kFarWood),  wood_of(form, kFarthestWood)};
  add_crown_of_sprays(levels[0], form, random);
  add_crown_of_masses(levels[1], form, std::min(24, kMostMasses / species.lobes), 1.7F, random);
  const TreeForm solid = with_solid_lobes(form);
  add_solid_lobes(levels[2], solid, 1, 0.94F, random);
  add_leaf_dabs(levels[2], solid,
                {.per_lobe = 76, .size = 0.31F + 0.08F * species.looseness, .most_triangles = 1510},
                random);
  add_solid_lobes(levels[3], solid, 0, 1.25F, random);
  add_leaf_dabs(levels[3], solid,
                {.per_lobe = 19, .size = 0.56F + 0.15F * species.looseness, .most_triangles = 417},
                random);
  const bool is_bush = species.trunk_radius == 0;
  const TreeForm distant = with_solid_lobes(form, is_bush ? 3 : 8);
  add_far_lobes(levels[4], distant, 5, is_bush ? 0.9F : 1.1F, random);
  add_leaf_dabs(levels[4], distant, {.per_lobe = 6, .size = 0.5F, .most_triangles = 116}, random);
  add_far_lobes(levels[5], with_solid_lobes(form, is_bush ? 2 : 3), 5, is_bush ? 0.85F : 1, random);
  return levels;
}

std::vector<Mesh> make_bare_broadleaf(const Species& species, Random random) {
  const TreeForm form = grow_tree_form(species, random);
  Mesh finest = wood_of(form, nearest_wood(species));
  add_twig_cards(finest, form, random);
  Mesh middling = wood_of(form, {.trunk = {10, 7}, .boughs = {3, 4}, .textured = true});
  add_twig_strokes(middling, form, random);
  // However many boughs it has, a bare tree costs about the same.
  constexpr int kMostTwigs = 216;
  return {std::move(finest),
          std::move(middling),
          bare_of_slivers(form, {.trunk = {6, 10}, .boughs = {3, species.lobes > 14 ? 2 : 4}},
                          std::min(12, kMostTwigs / species.lobes), 0.09F, random),
          bare_of_slivers(form, {.trunk = {5, 4}, .trunk_share = 0.8F}, 8, 0.13F, random),
          bare_of_slivers(form, kFarWood, 3, 0.3F, random),
          bare_of_slivers(form, kFarWood, 1, 0.6F, random)};
}

std::vector<Mesh> make_berries(const Species& species, Random random, int quarters) {
  constexpr int kBunches = 32;
  constexpr int kBerriesPerBunch = 3;
  const TreeForm form = grow_tree_form(species, random);
  std::vector<Mesh> levels(3);
  for (int i = 0; i < kBunches * quarters / 4; ++i) {
    // The stride spreads each quarter over the whole bush.
    const glm::vec3 way =
        spiral_direction(i * 9 % kBunches, kBunches * 8 / 5) + jitter(random, 0.12F);
    const glm::vec3 place = bunch_place(form, way);
    const CrossSection turned = across(way + jitter(random, 0.5F));
    const Colour colour = rgb(palette::kBerry) * random.uniform(0.9F, 1.25F);
    for (int berry = 0; berry < kBerriesPerBunch; ++berry) {
      add_berry(levels[0], place + spoke(turned, berry, kBerriesPerBunch) * 0.034F, 0.03F, 1,
                colour);
    }
    add_berry(levels[1], place, 0.085F, 0, colour);
    if (i % 3 == 1) {
      add_berry(levels[2], place, 0.14F, 0, colour);
    }
  }
  return levels;
}

}  // namespace inglewold
