#include "art/tree_crown.hpp"

#include <algorithm>

#include "art/cards.hpp"

namespace inglewold {
namespace {

/// 0 at the centre of the lobe and 1 on its surface.
float depth_in_lobe(const CrownLobe& lobe, const glm::vec3& point) {
  return glm::length((point - lobe.centre) / lobe.radii);
}

bool is_inside_another_lobe(const TreeForm& form, const CrownLobe& own, const glm::vec3& point,
                            float depth) {
  return std::ranges::any_of(form.lobes, [&](const CrownLobe& other) {
    return &other != &own && depth_in_lobe(other, point) < depth;
  });
}

SurfacePoint foliage_at(const TreeForm& form, const CrownLobe& lobe, const glm::vec3& point,
                        float lightness) {
  const Species& species = form.species;
  const glm::vec3 in_crown = (point - form.middle) / (species.crown_radii + species.lobe_radii);
  const glm::vec3 in_lobe = (point - lobe.centre) / lobe.radii;
  const float outermost = glm::smoothstep(0.35F, 1.0F, glm::length(in_crown));
  const float light =
      0.2F + 0.2F * outermost + 0.2F * in_crown.y + 0.32F * in_lobe.y + lobe.lightness + lightness;
  return {
      point,
      in_crown + in_lobe * 0.8F + kUp * 0.3F,
      {.colour = glm::mix(species.shaded_leaf, species.sunlit_leaf, glm::clamp(light, 0.0F, 1.0F)),
       .openness = 0.52F + 0.4F * outermost + 0.14F * in_lobe.y,
       .sway = tree_sway_at(point),
       .dye = 1}};
}

/// Cards face roughly outwards, but enough of them askew to fill the outline.
Card hang_card(const Species& species, const glm::vec3& centre, const glm::vec3& outward,
               float radius, Random& random) {
  constexpr float kFold = 0.18F;
  const glm::vec3 face =
      (outward + jitter(random, 0.8F) + kUp * 0.2F) * glm::vec3(1, 0.8F - 0.55F * species.droop, 1);
  const glm::vec3 growth =
      (outward + jitter(random, 0.6F)) * (1.25F - species.droop) - kUp * (0.2F + species.droop);
  return Card::facing(centre, face, growth, radius * random.uniform(0.85F, 1.15F), kFold);
}

void add_tuft_of_sprays(Mesh& mesh, const TreeForm& form, const CrownLobe& lobe,
                        const glm::vec3& tuft, int cards, Random& random) {
  constexpr float kTuftShareOfLobe = 0.3F;
  const glm::vec3 radii = lobe.radii * kTuftShareOfLobe;
  const float tuft_lightness = random.uniform(-0.07F, 0.07F);
  for (int i = 0; i < cards; ++i) {
    const glm::vec3 way = spiral_direction(i, cards) + jitter(random, 0.3F);
    const glm::vec3 centre = tuft + way * radii;
    const glm::vec3 outward = glm::normalize(way + (centre - lobe.centre) / lobe.radii);
    const Card card = hang_card(form.species, centre, outward, form.species.spray_radius, random);
    const float lightness = tuft_lightness + random.uniform(-0.05F, 0.05F);
    add_card(mesh, form.species.spray, card, [&](const glm::vec3& point) {
      const glm::vec3 in_tuft = (point - tuft) / (radii + form.species.spray_radius);
      SurfacePoint look = foliage_at(form, lobe, point, lightness + 0.16F * in_tuft.y);
      look.normal += in_tuft * 0.5F;
      return look;
    });
  }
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
  const float length = size * std::max(lobe.radii.x, lobe.radii.y) * random.uniform(0.8F, 1.2F);
  const glm::vec3 downhill = jitter(random, 0.9F - 0.5F * form.species.droop) - kUp * 0.8F;
  const Card card = Card::facing(base, way + jitter(random, 0.45F), downhill, length, 0);
  const glm::vec3 lift = way * length * random.uniform(0.15F, 0.5F);
  const float half_width = 0.55F - 0.17F * form.species.droop;
  const float lightness = random.uniform(-0.11F, 0.11F);
  const SurfacePoint root = foliage_at(form, lobe, base, lightness / 2 - 0.09F);
  const SurfacePoint tip = foliage_at(form, lobe, base, lightness + 0.08F);
  const std::uint32_t first =
      mesh.add_vertex(base - card.aside * half_width, root.normal, root.paint);
  mesh.add_vertex(base + card.aside * half_width, root.normal, root.paint);
  mesh.add_vertex(base + card.along * 0.85F + lift, tip.normal + kUp * 0.2F, tip.paint);
  mesh.add_triangle(first, first + 1, first + 2);
}

/// A point on a skin that is stretched over all the lobes, and the lobe that holds it up there.
std::pair<glm::vec3, const CrownLobe&> crown_skin_at(const TreeForm& form, const glm::vec3& way) {
  const glm::vec3 aim = form.middle + way * (form.species.crown_radii + form.species.lobe_radii);
  const CrownLobe& nearest = *std::ranges::min_element(
      form.lobes, {}, [&](const CrownLobe& lobe) { return depth_in_lobe(lobe, aim); });
  const glm::vec3 point = nearest.centre + (aim - nearest.centre) / depth_in_lobe(nearest, aim);
  return {glm::mix(point, aim, way.y > 0 ? 0.25F : 0), nearest};
}

}  // namespace

void add_crown_of_sprays(Mesh& mesh, const TreeForm& form, int cards_per_tuft, Random random) {
  for (const CrownLobe& lobe : form.lobes) {
    for (const glm::vec3& tuft : lobe.tufts) {
      add_tuft_of_sprays(mesh, form, lobe, tuft, cards_per_tuft, random);
    }
  }
}

void add_crown_of_masses(Mesh& mesh, const TreeForm& form, int cards_per_lobe, float scale,
                         Random random) {
  const float radius = form.species.spray_radius * scale;
  for (const CrownLobe& lobe : form.lobes) {
    for (int i = 0; i < cards_per_lobe; ++i) {
      const glm::vec3 way =
          spiral_direction(i, cards_per_lobe + cards_per_lobe / 8) + jitter(random, 0.2F);
      const glm::vec3 centre =
          lobe.centre + way * (lobe.radii - radius * 0.35F) * random.uniform(0.75F, 1.35F);
      const Card card = hang_card(form.species, centre, way, radius, random);
      const float lightness = random.uniform(-0.06F, 0.08F);
      add_card(mesh, form.species.mass, card,
               [&](const glm::vec3& point) { return foliage_at(form, lobe, point, lightness); });
    }
  }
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
      return foliage_at(form, lobe, lobe.centre + flat_bottomed * lobe.radii * (scale + swell),
                        swell - 0.2F);
    });
    drop_buried_faces(mesh, first_index, form, lobe, 0.85F);
  }
}

void add_solid_crown(Mesh& mesh, const TreeForm& form, int dabs, float dab_size, Random random) {
  constexpr float kSwell = 1.06F;
  add_shaped_ball(mesh, 1, [&](const glm::vec3& way) {
    const auto [point, lobe] = crown_skin_at(form, way);
    return foliage_at(form, lobe, glm::mix(form.middle, point, kSwell),
                      random.uniform(-0.42F, -0.16F));
  });
  for (int i = 0; i < dabs; ++i) {
    const glm::vec3 way = glm::normalize(spiral_direction(i, dabs * 5 / 4) + jitter(random, 0.12F));
    const auto [point, lobe] = crown_skin_at(form, way);
    add_leaf_dab(mesh, form, lobe, glm::mix(form.middle, point, 0.94F), way, dab_size, random);
  }
}

void add_leaf_dabs(Mesh& mesh, const TreeForm& form, int per_lobe, float size, Random random) {
  for (const CrownLobe& lobe : form.lobes) {
    const glm::vec3 outward = (lobe.centre - form.middle) / form.species.crown_radii;
    for (int i = 0; i < per_lobe; ++i) {
      // The fewer there are, the more they keep to the outside of the crown.
      const glm::vec3 way = spiral_direction(i, per_lobe + per_lobe / 8) + jitter(random, 0.12F) +
                            (outward + kUp * 0.3F) * (0.3F + 3.0F / static_cast<float>(per_lobe));
      const glm::vec3 base = lobe.centre + glm::normalize(way) * lobe.radii *
                                               random.uniform(0.96F, 1.14F) * (1 - 0.3F * size);
      if (!is_inside_another_lobe(form, lobe, base, 0.85F)) {
        add_leaf_dab(mesh, form, lobe, base, glm::normalize(way), size, random);
      }
    }
  }
}

}  // namespace inglewold
