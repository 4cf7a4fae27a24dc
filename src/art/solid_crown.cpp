#include "art/solid_crown.hpp"

#include <algorithm>

#include "art/cards.hpp"
#include "art/tree_crown.hpp"

namespace inglewold {
namespace {

/// 0 at the centre of the lobe and 1 on its surface.
float depth_in_lobe(const CrownLobe& lobe, const glm::vec3& point) {
  return glm::length(lobe.in_ball(point));
}

bool is_inside_another_lobe(const TreeForm& form, const CrownLobe& own, const glm::vec3& point,
                            float depth) {
  return std::ranges::any_of(form.lobes, [&](const CrownLobe& other) {
    return &other != &own && depth_in_lobe(other, point) < depth;
  });
}

/// Drops the faces from `first_index` on that nobody can see.
void drop_buried_faces(Mesh& mesh, std::size_t first_index, const TreeForm& form,
                       const CrownLobe& own, float depth) {
  const std::vector<std::uint32_t> faces(
      mesh.indices.begin() + static_cast<std::ptrdiff_t>(first_index), mesh.indices.end());
  mesh.indices.resize(first_index);
  for (std::size_t i = 0; i < faces.size(); i += 3) {
    const bool buried =
        std::ranges::all_of(std::span(faces).subspan(i, 3), [&](std::uint32_t corner) {
          return is_inside_another_lobe(form, own, mesh.vertices[corner].position, depth);
        });
    if (!buried) {
      mesh.add_triangle(faces[i], faces[i + 1], faces[i + 2]);
    }
  }
}

/// A spray in one triangle, laid like a shingle: its base melts into the lobe and its tip lifts.
void add_leaf_dab(Mesh& mesh, const TreeForm& form, const CrownLobe& lobe, const glm::vec3& base,
                  const glm::vec3& way, float size, Random& random) {
  const float droop = form.species.droop;
  const float length = size * std::max(lobe.radii.x, lobe.radii.y) * random.uniform(0.8F, 1.2F);
  const glm::vec3 downhill = jitter(random, 0.9F - 0.5F * std::abs(droop)) -
                             kUp * (0.8F + 2.5F * std::min(0.0F, droop)) + lobe.downhill * 4.0F;
  const Card card =
      Card::facing(base, glm::normalize(way / glm::sqrt(lobe.radii)) + jitter(random, 0.45F),
                   downhill, length, 0);
  const glm::vec3 lift = way * length * random.uniform(0.15F, 0.5F);
  const float half_width = 0.55F - 0.17F * std::abs(droop);
  const float lightness = random.uniform(-0.11F, 0.11F);
  const SurfacePoint root = foliage_at(form, lobe, base, lightness / 2 - 0.09F);
  const SurfacePoint tip = foliage_at(form, lobe, base, lightness + 0.08F);
  const std::uint32_t first =
      mesh.add_vertex(base - card.aside * half_width, root.normal, root.paint);
  mesh.add_vertex(base + card.aside * half_width, root.normal, root.paint);
  mesh.add_vertex(base + card.along * 0.85F + lift, tip.normal + kUp * 0.2F, tip.paint);
  mesh.add_triangle(first, first + 1, first + 2);
}

struct DabPlace {
  const CrownLobe* lobe;
  glm::vec3 base;
  glm::vec3 way;
};

std::vector<DabPlace> place_dabs(const TreeForm& form, int per_lobe, float size, Random random) {
  std::vector<DabPlace> places;
  for (const CrownLobe& lobe : form.lobes) {
    const glm::vec3 outward = (lobe.centre - form.middle) / form.species.crown_radii;
    for (int i = 0; i < per_lobe; ++i) {
      // The fewer there are, the more they keep to the outside of the crown.
      const glm::vec3 way = glm::normalize(
          spiral_direction(i, per_lobe + per_lobe / 8) + jitter(random, 0.12F) +
          (outward + kUp * 0.3F) * (0.3F + 3.0F / static_cast<float>(per_lobe)) * 0.7F);
      const glm::vec3 base = lobe.at(way * random.uniform(0.96F, 1.14F) * (1 - 0.3F * size));
      if (!is_inside_another_lobe(form, lobe, base, 0.85F)) {
        places.push_back({&lobe, base, way});
      }
    }
  }
  return places;
}

}  // namespace

std::pair<glm::vec3, const CrownLobe&> crown_skin_at(const TreeForm& form, const glm::vec3& way) {
  const glm::vec3 aim = form.middle + way * (form.species.crown_radii + form.species.lobe_radii);
  const CrownLobe& nearest = *std::ranges::min_element(
      form.lobes, {}, [&](const CrownLobe& lobe) { return depth_in_lobe(lobe, aim); });
  const glm::vec3 point = nearest.centre + (aim - nearest.centre) / depth_in_lobe(nearest, aim);
  return {glm::mix(point, aim, way.y > 0 ? 0.25F : 0), nearest};
}

void add_solid_lobes(Mesh& mesh, const TreeForm& form, int detail, float scale, Random random) {
  for (const CrownLobe& lobe : form.lobes) {
    const std::size_t first_index = mesh.indices.size();
    const CrossSection turned = across(jitter(random, 1));
    add_shaped_ball(mesh, detail, [&](const glm::vec3& corner) {
      const glm::vec3 way = turned.right * corner.x + turned.up * corner.y +
                            glm::cross(turned.right, turned.up) * corner.z;
      const float swell = random.uniform(-0.1F, 0.1F);
      const glm::vec3 flat_bottomed(way.x, std::max(way.y, 0.85F * way.y), way.z);
      return foliage_at(form, lobe, lobe.at(flat_bottomed * (scale + swell)), swell - 0.2F);
    });
    drop_buried_faces(mesh, first_index, form, lobe, 0.85F);
  }
}

void add_crown_skin(Mesh& mesh, const TreeForm& form, int sides, int rings, Random random) {
  const auto add = [&](float heading, float from_the_top) {
    const glm::vec3 way =
        heading_vector(heading) * std::sin(kPi * from_the_top) + kUp * std::cos(kPi * from_the_top);
    const auto [point, lobe] = crown_skin_at(form, way);
    const SurfacePoint look = foliage_at(form, lobe, point, random.uniform(-0.4F, -0.14F));
    return mesh.add_vertex(look.position, look.normal, look.paint);
  };
  const std::uint32_t foot = add(0, 1);
  const std::uint32_t top = add(0, 0);
  for (int ring = rings; ring > 0; --ring) {
    for (int side = 0; side < sides; ++side) {
      add(kTurn * index_share(2 * side + ring, 2 * sides), 0.9F * index_share(ring, rings + 1));
    }
  }
  const std::uint32_t lowest = top + 1;
  const std::uint32_t highest = lowest + (rings - 1) * sides;
  join_rings(mesh, lowest, sides, rings);
  for (int side = 0; side < sides; ++side) {
    const int next = (side + 1) % sides;
    mesh.add_triangle(foot, lowest + next, lowest + side);
    mesh.add_triangle(top, highest + side, highest + next);
  }
}

void add_skin_dabs(Mesh& mesh, const TreeForm& form, int dabs, float size, Random random) {
  for (int i = 0; i < dabs; ++i) {
    const glm::vec3 way = glm::normalize(spiral_direction(i, dabs * 5 / 4) + jitter(random, 0.12F));
    const auto [point, lobe] = crown_skin_at(form, way);
    add_leaf_dab(mesh, form, lobe, glm::mix(form.middle, point, 0.94F), way, size, random);
  }
}

void add_leaf_dabs(Mesh& mesh, const TreeForm& form, const Dabs& dabs, Random random) {
  const int room = dabs.most_triangles - mesh.triangle_count();
  int per_lobe = dabs.per_lobe;
  std::vector<DabPlace> places = place_dabs(form, per_lobe, dabs.size, random);
  while (per_lobe > 0 && std::ssize(places) > room) {
    per_lobe = std::min(per_lobe - 1, 1 + per_lobe * room / static_cast<int>(places.size()));
    places = place_dabs(form, per_lobe, dabs.size, random);
  }
  Random strokes = random.at(0, 0);
  for (const DabPlace& place : places) {
    add_leaf_dab(mesh, form, *place.lobe, place.base, place.way, dabs.size, strokes);
  }
}

}  // namespace inglewold
