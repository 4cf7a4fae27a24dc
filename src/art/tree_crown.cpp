#include "art/tree_crown.hpp"

#include "art/cards.hpp"

namespace inglewold {
namespace {

bool is_in_the_hollow(const TreeForm& form, const CrownLobe& lobe, const glm::vec3& point) {
  const glm::vec3 outward = glm::normalize((lobe.centre - form.middle) / form.species.crown_radii);
  return glm::dot(glm::normalize(lobe.in_ball(point)), outward) < 2 * form.species.hollowness - 1;
}

/// Cards face roughly outwards, but enough of them askew to fill the outline.
Card hang_card(const Species& species, const CrownLobe& lobe, const glm::vec3& centre,
               const glm::vec3& outward, float radius, Random& random) {
  constexpr float kFold = 0.18F;
  const glm::vec3 askew = outward + jitter(random, 0.8F) + kUp * 0.2F;
  const glm::vec3 face = glm::mix(askew * glm::vec3(1, 0.8F - 0.55F * std::abs(species.droop), 1),
                                  kUp + lobe.downhill, species.layering);
  const glm::vec3 growth = (outward + jitter(random, 0.6F)) * (1.25F - std::abs(species.droop)) -
                           kUp * (0.2F + species.droop) + lobe.downhill * 2.0F * species.layering;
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
    const glm::vec3 outward = glm::normalize(way + lobe.in_ball(centre));
    const Card card =
        hang_card(form.species, lobe, centre, outward, form.species.spray_radius, random);
    const float lightness = tuft_lightness + random.uniform(-0.05F, 0.05F);
    add_card(mesh, form.species.spray, card, [&](const glm::vec3& point) {
      const glm::vec3 in_tuft = (point - tuft) / (radii + form.species.spray_radius);
      SurfacePoint look = foliage_at(form, lobe, point, lightness + 0.16F * in_tuft.y);
      look.normal += in_tuft * 0.5F;
      return look;
    });
  }
}

}  // namespace

SurfacePoint foliage_at(const TreeForm& form, const CrownLobe& lobe, const glm::vec3& point,
                        float lightness) {
  const Species& species = form.species;
  const glm::vec3 in_crown = (point - form.middle) / (species.crown_radii + species.lobe_radii);
  const glm::vec3 in_lobe = glm::clamp(lobe.in_ball(point), -1.3F, 1.3F);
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

void add_crown_of_sprays(Mesh& mesh, const TreeForm& form, Random random) {
  for (const CrownLobe& lobe : form.lobes) {
    for (const glm::vec3& tuft : lobe.tufts) {
      if (!is_in_the_hollow(form, lobe, tuft)) {
        add_tuft_of_sprays(mesh, form, lobe, tuft, form.species.cards_per_tuft, random);
      }
    }
  }
}

void add_crown_of_masses(Mesh& mesh, const TreeForm& form, int cards_per_lobe, float scale,
                         Random random) {
  const float radius = form.species.spray_radius * scale * (1 - 0.22F * form.species.looseness);
  for (const CrownLobe& lobe : form.lobes) {
    for (int i = 0; i < cards_per_lobe; ++i) {
      const glm::vec3 way =
          spiral_direction(i, cards_per_lobe + cards_per_lobe / 8) + jitter(random, 0.2F);
      const glm::vec3 centre = lobe.at(way * (1.0F - radius * 0.35F / lobe.radii) *
                                       random.uniform(0.7F, 1.2F + 0.2F * form.species.looseness));
      if (is_in_the_hollow(form, lobe, centre)) {
        continue;
      }
      const Card card = hang_card(form.species, lobe, centre, way, radius, random);
      const float lightness = random.uniform(-0.06F, 0.08F);
      add_card(mesh, form.species.mass, card,
               [&](const glm::vec3& point) { return foliage_at(form, lobe, point, lightness); });
    }
  }
}

}  // namespace inglewold
