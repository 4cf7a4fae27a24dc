#include "art/solid_crown.hpp"

#include <algorithm>
#include <limits>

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
  const float rise = droop < 0 ? 0.9F : -0.8F;
  const glm::vec3 growth = jitter(random, 0.9F - 0.5F * std::abs(droop)) + kUp * rise +
                           lobe.downhill * 4.0F * form.species.layering;
  // Needles stand up from their clump, and leaves lie along theirs.
  const glm::vec3 face =
      glm::normalize(way / glm::sqrt(lobe.radii)) * glm::vec3(1, droop < 0 ? 0.25F : 1, 1);
  const Card card = Card::facing(base, face + jitter(random, 0.45F), growth, length, 0);
  const glm::vec3 lift =
      way * length *
      random.uniform(0.15F, 0.5F + 0.4F * form.species.looseness + 0.3F * form.species.layering);
  const float half_width = 0.55F - 0.17F * std::abs(droop);
  const float lightness = random.uniform(-0.11F, 0.11F);
  const SurfacePoint root = foliage_at(form, lobe, base, lightness / 2 - 0.09F);
  const SurfacePoint tip =
      foliage_at(form, lobe, base, lightness + 0.08F - 0.4F * std::min(0.0F, droop));
  const std::uint32_t first =
      mesh.add_vertex(base - card.aside * half_width, root.normal, root.paint);
  mesh.add_vertex(base + card.aside * half_width, root.normal, root.paint);
  mesh.add_vertex(base + card.along * 0.85F + lift, tip.normal + kUp * 0.2F, tip.paint);
  mesh.add_triangle(first, first + 1, first + 2);
}

CrownLobe merged_lobe(const CrownLobe& one, const CrownLobe& other) {
  const glm::vec3 low = glm::min(one.centre - one.radii, other.centre - other.radii);
  const glm::vec3 high = glm::max(one.centre + one.radii, other.centre + other.radii);
  return {.centre = (low + high) / 2.0F,
          .radii = (high - low) * 0.485F,
          .downhill = (one.downhill + other.downhill) / 2.0F,
          .lightness = one.lightness};
}

/// The two that would merge into the smallest lobe.
std::pair<std::size_t, std::size_t> closest_lobes(const std::vector<CrownLobe>& lobes) {
  std::pair<std::size_t, std::size_t> best;
  float least = std::numeric_limits<float>::max();
  for (std::size_t one = 0; one < lobes.size(); ++one) {
    for (std::size_t other = one + 1; other < lobes.size(); ++other) {
      const float size = glm::length(merged_lobe(lobes[one], lobes[other]).radii);
      if (size < least) {
        least = size;
        best = {one, other};
      }
    }
  }
  return best;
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

void add_solid_lobes(Mesh& mesh, const TreeForm& form, int detail, float scale, Random random) {
  for (const CrownLobe& lobe : form.lobes) {
    const std::size_t first_index = mesh.indices.size();
    const CrossSection turned = across(jitter(random, 1));
    add_shaped_ball(mesh, detail, [&](const glm::vec3& corner) {
      const glm::vec3 way = turned.right * corner.x + turned.up * corner.y +
                            glm::cross(turned.right, turned.up) * corner.z;
      const float swell = random.uniform(-0.1F, 0.1F);
      const float reach = scale + swell * (1 + form.species.looseness);
      const glm::vec3 flat_bottomed(way.x, std::max(way.y, 0.85F * way.y), way.z);
      return foliage_at(form, lobe, lobe.at(flat_bottomed * reach), swell - 0.2F);
    });
    drop_buried_faces(mesh, first_index, form, lobe, 0.85F);
  }
}

TreeForm with_solid_lobes(TreeForm form, std::size_t most) {
  std::vector<CrownLobe>& lobes = form.lobes;
  for (CrownLobe& lobe : lobes) {
    lobe.radii.y += 0.1F * std::max(0.0F, lobe.radii.x - lobe.radii.y);
    lobe.radii += (0.15F + 0.2F * form.species.looseness) * form.species.spray_radius;
  }
  while (lobes.size() > most) {
    const auto [kept, lost] = closest_lobes(lobes);
    lobes[kept] = merged_lobe(lobes[kept], lobes[lost]);
    lobes.erase(lobes.begin() + static_cast<std::ptrdiff_t>(lost));
  }
  return form;
}

void add_far_lobes(Mesh& mesh, const TreeForm& form, int sides, float scale, Random random) {
  for (const CrownLobe& lobe : form.lobes) {
    const std::size_t first_index = mesh.indices.size();
    const auto add = [&](const glm::vec3& place) {
      const SurfacePoint look =
          foliage_at(form, lobe, lobe.at(place * scale), random.uniform(-0.2F, -0.06F));
      return add_surface_point(mesh, look);
    };
    const std::uint32_t foot = add(-kUp * 1.15F);
    const std::uint32_t top = add(kUp * 1.02F);
    const float turn = random.uniform(0.0F, kTurn);
    for (int side = 0; side < sides; ++side) {
      // A girdle that zigzags is rounder from the side than a level one.
      const std::uint32_t here =
          add(heading_vector(turn + kTurn * index_share(side, sides)) * 1.22F +
              kUp * (side % 2 == 0 ? 0.5F : -0.35F));
      const std::uint32_t next = top + 1 + (side + 1) % sides;
      mesh.add_triangle(top, here, next);
      mesh.add_triangle(foot, next, here);
    }
    drop_buried_faces(mesh, first_index, form, lobe, 0.7F);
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
