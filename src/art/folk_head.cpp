#include "art/folk_head.hpp"

#include "art/folk_parts.hpp"

namespace inglewold {
namespace {

Lump fur_marking(const glm::vec3& from, float from_radius, const glm::vec3& to, float to_radius,
                 const Paint& paint = kCoatMarkings) {
  return {from, from_radius, to, to_radius, paint, true};
}

/// A flat leaf of clay with a hollow pressed into its front.
void add_ear(std::vector<Lump>& lumps, const Features& features, float side) {
  const glm::vec3 root = on_skull(features.ear_root, side);
  const glm::vec3 tip = on_skull(features.ear_tip, side);
  const glm::vec2 radii = features.ear_radii;
  lumps.push_back({root, radii.x, tip, radii.y, kCoatFur, false, {1, 1, kEarFlatness}});
  const glm::vec3 beyond = tip + glm::normalize(tip - root) * (0.05F + radii.y / 2);
  lumps.push_back(fur_marking(beyond, 0.13F, beyond, 0.13F, features.ear_tips));
  const auto on_front = [&](float along) {
    return glm::mix(root, tip, along) + glm::vec3(0, 0, 0.62F * glm::mix(radii.x, radii.y, along));
  };
  const bool pointed = radii.y < radii.x;
  lumps.push_back({.from = on_front(0.36F),
                   .from_radius = 0.52F * glm::mix(radii.x, radii.y, 0.36F),
                   .to = on_front(pointed ? 0.72F : 1),
                   .to_radius = 0.6F * radii.y,
                   .paint = features.inner_ear,
                   .squash = {1, 1, 0.8F},
                   .hollow = true});
}

/// Two tufts that sweep out and back, or a round jowl on a kin that has no ruff.
void add_cheek(std::vector<Lump>& lumps, const Features& features, float side) {
  if (features.ruff < kSkullRadius) {
    const glm::vec3 jowl = on_skull({features.ruff - 0.11F, -0.075F, 0.045F}, side);
    lumps.push_back({jowl, 0.125F, jowl, 0.125F, kCoatFur});
    return;
  }
  lumps.push_back({on_skull({0.1F, -0.07F, 0.04F}, side), 0.13F,
                   on_skull({features.ruff, -0.07F, -0.01F}, side), 0.018F, kCoatFur});
  lumps.push_back({on_skull({0.1F, -0.11F, 0.03F}, side), 0.08F,
                   on_skull({0.86F * features.ruff, -0.16F, 0}, side), 0.016F, kCoatFur});
}

void add_face_markings(std::vector<Lump>& lumps, Kin kin, float side) {
  const Features& features = features_of(kin);
  const glm::vec3 tip = muzzle_tip(features);
  const float radius = features.muzzle_tip_radius;
  if (kin == Kin::kBear) {
    lumps.push_back(fur_marking(tip - kUp * 0.01F, 0.08F, on_skull({0, -0.11F, 0.17F}), 0.112F));
    return;
  }
  lumps.push_back(fur_marking(on_skull({0.06F, -0.16F, 0.14F}, side), 0.125F,
                              tip - kUp * 0.7F * radius, 1.15F * radius));
  lumps.push_back(fur_marking(on_skull({0.11F, -0.15F, 0.14F}, side), 0.12F,
                              on_skull({features.ruff, -0.13F, 0.02F}, side), 0.075F));
  if (features.gnaws) {
    const glm::vec3 blush = on_skull({0.17F, -0.045F, 0.165F}, side);
    lumps.push_back(
        fur_marking(blush, 0.026F, blush, 0.026F, {.colour = rgb(0xf4bcae), .glow = 0.6F}));
  }
  if (kin == Kin::kRabbit) {
    lumps.push_back(fur_marking(tip, 0.04F, on_skull({0, 0.13F, 0.18F}), 0.006F));
  }
}

void add_badger_stripes(std::vector<Lump>& lumps, const Features& features) {
  const Paint stripe{.colour = rgb(0x625c64), .dye = 0.4F};
  lumps.push_back(fur_marking(muzzle_tip(features), 0.2F, on_skull({0, 0.06F, 0.07F}), 0.215F));
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 eye = on_skull({0.108F, 0.045F, 0.185F}, side);
    lumps.push_back(
        fur_marking(on_skull({0.055F, -0.02F, 0.27F}, side), 0.014F, eye, 0.058F, stripe));
    lumps.push_back(fur_marking(eye, 0.058F, on_skull({0.13F, 0.16F, 0.05F}, side), 0.06F, stripe));
  }
}

Clay skull_clay(Kin kin, float cell_m) {
  const Features& features = features_of(kin);
  std::vector<Lump> lumps{
      {kSkullCentre, kSkullRadius, kSkullCentre, kSkullRadius, kCoatFur, false, kSkullSquash},
      {on_skull({0, -0.055F, 0.12F}),
       0.1F,
       muzzle_tip(features),
       features.muzzle_tip_radius,
       kCoatFur,
       false,
       {1, 0.8F, 1}}};
  for (const auto add_pair : {add_cheek, add_ear}) {
    add_pair(lumps, features, -1);
    add_pair(lumps, features, 1);
  }
  add_face_markings(lumps, kin, -1);
  add_face_markings(lumps, kin, 1);
  if (kin == Kin::kBadger) {
    add_badger_stripes(lumps, features);
  }
  return {std::move(lumps), 0.045F, cell_m};
}

/// Bends normals towards those of a ball that is lit from above, so that the bands of the light
/// cross a face in one clean curve and leave the cheeks bright.
void soften_face_normals(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const glm::vec3 out = vertex.position - kSkullCentre;
    const float share = 0.7F * glm::smoothstep(0.1F, 0.0F, out.y);
    const glm::vec3 own = glm::vec3(vertex.normal_and_sway) / float{INT8_MAX};
    const glm::vec3 ball = glm::normalize(out + kUp * 0.1F);
    vertex.normal_and_sway =
        glm::vec4(glm::normalize(glm::mix(own, ball, share)) * float{INT8_MAX}, 0);
  }
}

}  // namespace

Binding binding_on_the_skull(const glm::vec3& position) {
  const float clear_m = glm::length((position - kSkullCentre) / kSkullSquash) - kSkullRadius;
  const float share = glm::smoothstep(0.012F, 0.08F, clear_m) *
                      glm::smoothstep(0.03F, 0.08F, position.y - kSkullCentre.y);
  return bound_to(Bone::kHead, position.x > 0 ? Bone::kLeftEar : Bone::kRightEar, share);
}

Cuts make_folk_head(Kin kin, Cut finest) {
  constexpr CountByCut kTriangles{2200, 560, 150, 54};
  const Clay skull = skull_clay(kin, finest == kNearCut ? 0.012F : 0.02F);
  Cuts cuts;
  if (finest == kNearCut) {
    skull.add_keeping_markings(cuts, kTriangles);
  } else {
    skull.add_to(std::span(cuts).subspan(finest), std::span(kTriangles).subspan(finest));
  }
  for (const Cut cut : std::span(kEveryCut).subspan(finest)) {
    bind_new_vertices(cuts[cut], binding_on_the_skull);
    if (cut != kSpeckCut) {
      add_folk_face(cuts[cut], skull, kin, cut);
    }
    soften_face_normals(cuts[cut]);
  }
  return cuts;
}

}  // namespace inglewold
