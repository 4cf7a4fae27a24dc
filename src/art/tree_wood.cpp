#include "art/tree_wood.hpp"

#include <algorithm>
#include <utility>

#include "art/mottle.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

/// Runs from 0 up to 1 and back, to tile a motif that does not wrap.
float there_and_back(float place) {
  return 1 - std::abs(1 - 2 * glm::fract(place / 2));
}

/// The same up a trunk. It turns only at a ring, or the bark between two would be smeared.
struct BarkRun {
  float share = 0;
  float height_m = -1;
  float shares_per_m = 0.62F;

  void climb_to(float next_height_m) {
    const float climb_m = next_height_m - std::exchange(height_m, next_height_m);
    const float next = share + shares_per_m * climb_m;
    if (next < 0 || next > 1) {
      shares_per_m = std::copysign(shares_per_m, 0.5F - share);
    }
    share = glm::clamp(share + shares_per_m * climb_m, 0.0F, 1.0F);
  }
};

class WoodCarver {
 public:
  WoodCarver(Mesh& mesh, const TreeForm& form, bool textured)
      : mesh_(mesh), form_(form), textured_(textured) {}

  /// The rings crowd towards the ground, where the shape changes fastest.
  void add_trunk(WoodGrid grid, float reach) {
    constexpr float kBuriedM = 0.7F;
    BarkRun run;
    for (int ring = 0; ring <= grid.rings; ++ring) {
      // Only a fine trunk can spare a ring for the ground itself.
      const float share = grid.rings > 2 ? index_share(std::max(0, ring - 1), grid.rings - 1)
                                         : index_share(ring, grid.rings);
      WoodKnot knot = knot_along(form_.trunk, reach * share * (0.12F + 0.88F * share));
      knot.centre.y -= ring == 0 ? kBuriedM : 0;
      run.climb_to(knot.centre.y);
      for (int side = 0; side < grid.sides; ++side) {
        add_trunk_vertex(knot, index_share(side, grid.sides), grid.sides, run.share);
      }
      if (ring > 0) {
        join_last_rings(grid.sides);
      }
    }
  }

  void add_branch(const WoodLine& line, WoodGrid grid) {
    constexpr float kTipRadiusM = 0.012F;
    const float width_on_motif = std::min(1.0F, 4 * line.front().radius);
    CrossSection section = across(line.back().centre - line.front().centre);
    for (int ring = 0; ring <= grid.rings && grid.sides > 0; ++ring) {
      const float along = index_share(ring, grid.rings);
      WoodKnot knot = knot_along(line, along);
      // It ends in a point, and not as if it had been sawn off.
      knot.radius = ring == grid.rings ? std::min(knot.radius, kTipRadiusM) : knot.radius;
      const glm::vec3 way = knot_along(line, std::min(1.0F, along + 0.1F)).centre -
                            knot_along(line, std::max(0.0F, along - 0.1F)).centre;
      section.right = glm::normalize(glm::cross(section.up, way));
      section.up = glm::normalize(glm::cross(way, section.right));
      for (int side = 0; side < grid.sides; ++side) {
        const float round = index_share(side, grid.sides);
        const glm::vec3 out =
            section.right * std::cos(kTurn * round) + section.up * std::sin(kTurn * round);
        const glm::vec3 point = knot.centre + out * knot.radius;
        const glm::vec2 on_motif(there_and_back(2 * round) * width_on_motif,
                                 there_and_back(3 * along));
        mesh_.add_vertex(point, out, bark_at(point, out, knot.radius, on_motif));
      }
      if (ring > 0) {
        join_last_rings(grid.sides);
      }
    }
  }

 private:
  /// From 0 in the hollows to 1 along the five roots, which wind on up the trunk as ridges.
  [[nodiscard]] float flute_at(const WoodKnot& knot, float heading) const {
    const float angle = heading + 0.1F * knot.centre.y / form_.species.trunk_radius;
    const float uneven = angle + 0.22F * std::sin(2 * angle + form_.middle.x * 20);
    const float ridge = 0.5F + 0.5F * std::cos(5 * uneven);
    return ridge * ridge * (0.78F + 0.22F * std::sin(3 * angle + form_.middle.z * 20));
  }

  [[nodiscard]] glm::vec3 trunk_surface(const WoodKnot& knot, float angle, bool fluted) const {
    const float height = knot.centre.y / form_.species.trunk_radius;
    const float flare = form_.species.root_flare * std::exp(-std::max(height, -0.3F) * 0.8F);
    const float buttress = fluted ? flute_at(knot, angle) : 0.25F;
    const float swell = 0.9F + 0.26F * buttress + flare * (0.08F + 1.35F * buttress);
    return knot.centre + heading_vector(angle) * knot.radius * swell;
  }

  void add_trunk_vertex(const WoodKnot& knot, float round, int sides, float up_the_motif) {
    constexpr float kStep = 0.05F;

    const bool fluted = sides >= 10;
    const float angle = kTurn * round;
    const glm::vec3 point = trunk_surface(knot, angle, fluted);
    const glm::vec3 normal = glm::normalize(glm::cross(
        trunk_surface(knot, angle + kStep, fluted) - trunk_surface(knot, angle - kStep, fluted),
        trunk_surface({knot.centre + kUp * kStep, knot.radius}, angle, fluted) - point));
    Paint paint = bark_at(point, normal, knot.radius,
                          {there_and_back((sides % 4 == 0 ? 4.0F : 2.0F) * round), up_the_motif});
    if (fluted) {
      const float hollow =
          (1 - flute_at(knot, angle)) * (1 - 0.6F * glm::smoothstep(0.0F, 2.5F, point.y));
      paint.openness *= 1 - 0.3F * hollow;
      paint.colour *= 1.08F - 0.3F * hollow;
    }
    mesh_.add_vertex(point, normal, paint);
  }

  /// Moss climbs the shady side from the ground, and lies along the tops of boughs.
  [[nodiscard]] float moss_at(const glm::vec3& point, const glm::vec3& normal) const {
    const float damp =
        0.72F * std::exp(-std::max(0.0F, point.y) * 0.6F) + 0.4F * normal.y - 0.14F * normal.z;
    const float patch = mottle_.at(glm::vec2(point.x + 0.6F * point.y, point.z - point.y) * 2.6F);
    return (textured_ ? 0.8F : 0.5F) * glm::smoothstep(0.35F, 0.62F, damp + 0.34F * patch);
  }

  [[nodiscard]] Paint bark_at(const glm::vec3& point, const glm::vec3& normal, float radius,
                              glm::vec2 on_motif) const {
    const Species& species = form_.species;
    const float old = glm::smoothstep(0.025F, 0.08F, radius);
    const Colour bark = glm::mix(species.bark, species.upper_bark.value_or(species.bark),
                                 glm::smoothstep(0.22F, 0.62F, point.y / species.crown_height));
    Colour colour = glm::mix(species.twig, bark, old);
    if (!textured_) {
      colour *= 0.95F + 0.2F * mottle_.at(on_motif * glm::vec2(37, 3));
    }
    const float under_leaves = glm::smoothstep(0.3F, 0.9F, point.y / species.crown_height);
    return {.colour = glm::mix(colour, rgb(0x6c8a44), moss_at(point, normal) * old),
            .openness = 1 - 0.28F * under_leaves,
            .sway = tree_sway_at(point) * under_leaves,
            .on_leaf_atlas = textured_ ? on_atlas(species.bark_motif, on_motif) : glm::vec2(0)};
  }

  void join_last_rings(int sides) {
    join_rings(mesh_, static_cast<std::uint32_t>(mesh_.vertices.size()) - 2 * sides, sides, 2);
  }

  Mesh& mesh_;
  const TreeForm& form_;
  bool textured_;
  Mottle mottle_;
};

}  // namespace

Mesh wood_of(const TreeForm& form, const WoodDetail& detail) {
  Mesh mesh;
  WoodCarver carver(mesh, form, detail.textured);
  if (form.species.trunk_radius > 0 && detail.trunk.sides > 0) {
    carver.add_trunk(detail.trunk, detail.trunk_share);
  }
  for (const WoodLine& bough :
       std::span(form.boughs).first(std::min(detail.most_boughs, form.boughs.size()))) {
    carver.add_branch(bough, detail.boughs);
  }
  for (const WoodLine& twig : form.twigs) {
    carver.add_branch(twig, detail.twigs);
  }
  return mesh;
}

}  // namespace inglewold
