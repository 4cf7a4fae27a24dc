#include "art/folk_head.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr glm::vec3 kHead{0, 1.11F, 0.02F};
constexpr float kHeadRadius = 0.232F;
constexpr unsigned kEyeInk = 0x261e20;

glm::vec3 muzzle_tip(const Features& features) {
  return kHead + glm::vec3(0, -0.05F, features.muzzle_length - features.muzzle_tip_radius / 2);
}

Lump fur_marking(const glm::vec3& from, float from_radius, const glm::vec3& to, float to_radius,
                 unsigned colour) {
  return {from, from_radius, to, to_radius, {rgb(colour)}, true};
}

/// A flat leaf of clay with a hollow pressed into its front.
void add_ear(std::vector<Lump>& lumps, const Features& features, float side) {
  constexpr glm::vec3 kFlat{1, 1, 0.55F};
  const glm::vec3 root = kHead + mirrored(features.ear_root, side);
  const glm::vec3 tip = kHead + mirrored(features.ear_tip, side);
  const glm::vec2 radii = features.ear_radii;
  lumps.push_back({root, radii.x, tip, radii.y, {rgb(features.fur)}, false, kFlat});
  const glm::vec3 beyond = tip + (tip - root) * 0.2F;
  lumps.push_back(fur_marking(beyond, 0.15F, beyond, 0.15F, features.ear_tips));
  const auto on_front = [&](float along) {
    return glm::mix(root, tip, along) + glm::vec3(0, 0, 0.62F * glm::mix(radii.x, radii.y, along));
  };
  const bool pointed = radii.y < radii.x;
  lumps.push_back({.from = on_front(0.36F),
                   .from_radius = 0.52F * glm::mix(radii.x, radii.y, 0.36F),
                   .to = on_front(pointed ? 0.72F : 1),
                   .to_radius = 0.58F * radii.y,
                   .paint = {rgb(features.inner_ear)},
                   .squash = {1, 1, 0.8F},
                   .hollow = true});
}

/// Two tufts that sweep out and back.
void add_cheek(std::vector<Lump>& lumps, const Features& features, float side) {
  const auto on_head = [&](const glm::vec3& place) { return kHead + mirrored(place, side); };
  const Paint fur{rgb(features.fur)};
  lumps.push_back({on_head({0.1F, -0.07F, 0.04F}), 0.135F,
                   on_head({features.ruff, -0.075F, -0.01F}), 0.018F, fur});
  lumps.push_back({on_head({0.1F, -0.11F, 0.03F}), 0.085F,
                   on_head({0.84F * features.ruff, -0.165F, 0}), 0.016F, fur});
}

void add_pale_jaw(std::vector<Lump>& lumps, const Features& features, float side) {
  const auto on_head = [&](const glm::vec3& place) { return kHead + mirrored(place, side); };
  const float tip = features.muzzle_tip_radius;
  lumps.push_back(fur_marking(on_head({0.07F, -0.17F, 0.14F}), 0.13F,
                              muzzle_tip(features) - kUp * 0.8F * tip, 1.15F * tip, kCreamFur));
  lumps.push_back(fur_marking(on_head({0.11F, -0.15F, 0.14F}), 0.125F,
                              on_head({features.ruff, -0.13F, 0.02F}), 0.075F, kCreamFur));
}

void add_badger_stripes(std::vector<Lump>& lumps, const Features& features) {
  lumps.push_back(
      fur_marking(muzzle_tip(features), 0.2F, kHead + glm::vec3(0, 0.08F, 0.08F), 0.2F, kCreamFur));
  for (const float side : {-1.0F, 1.0F}) {
    lumps.push_back(fur_marking(kHead + mirrored({0.075F, 0, 0.25F}, side), 0.04F,
                                kHead + mirrored({0.16F, 0.15F, 0.06F}, side), 0.085F, 0x57525a));
  }
}

void add_eye(Mesh& mesh, const Clay& head, float side, int detail) {
  const glm::vec3 out = glm::normalize(glm::vec3(0.47F * side, 0.2F, 0.86F));
  const glm::vec3 eye = head.surface_from(kHead, out) - out * 0.006F;
  const CrossSection plane = across(out);
  const auto add_disc = [&](const glm::vec3& offset, const glm::vec3& radii, int fineness,
                            unsigned colour) {
    add_shaped_ball(mesh, fineness, [&](const glm::vec3& direction) {
      const glm::vec3 at = offset + direction * radii;
      return SurfacePoint{
          eye + plane.right * at.x + plane.up * at.y + out * at.z, out + kUp * 0.5F, {rgb(colour)}};
    });
  };
  add_disc({}, {0.036F, 0.048F, 0.02F}, detail, kEyeInk);
  if (detail > 0) {
    add_disc({-0.011F, 0.018F, 0.017F}, {0.013F, 0.014F, 0.008F}, detail - 1, 0xffffff);
  }
  if (detail > 1) {
    add_disc({0.005F * side, -0.002F, -0.001F}, {0.04F, 0.05F, 0.013F}, detail, kCreamFur);
    add_disc({0.011F, -0.02F, 0.016F}, {0.007F, 0.007F, 0.005F}, 0, 0xd9a066);
  }
}

/// A thin dark line that lies on the fur, through the places that these ways lead to.
void add_face_line(Mesh& mesh, const Clay& head, const glm::vec3& from,
                   std::initializer_list<glm::vec3> ways, float side, const Colour& colour) {
  std::vector<TubeRing> line;
  for (const glm::vec3& way : ways) {
    line.push_back(
        {head.surface_from(from, glm::normalize(mirrored(way, side))), 0.0055F, {colour}});
  }
  add_tube(mesh, line, 4);
}

}  // namespace

Clay head_clay(const Features& features) {
  constexpr float kBlendM = 0.045F;
  constexpr float kCellM = 0.016F;
  const Paint fur{rgb(features.fur)};
  const glm::vec3 muzzle_root = kHead + glm::vec3(0, -0.075F, 0.12F);
  std::vector<Lump> lumps{
      {kHead, kHeadRadius, kHead, kHeadRadius, fur, false, {1, 0.92F, 0.94F}},
      {muzzle_root, 0.108F, muzzle_tip(features), features.muzzle_tip_radius, fur}};
  for (const auto add_pair : {add_cheek, add_ear, add_pale_jaw}) {
    add_pair(lumps, features, -1);
    add_pair(lumps, features, 1);
  }
  if (features.striped) {
    add_badger_stripes(lumps, features);
  }
  return {std::move(lumps), kBlendM, kCellM};
}

void add_face(Mesh& mesh, const Clay& head, const Features& features, int detail) {
  const glm::vec3 nose =
      muzzle_tip(features) + glm::vec3(0, 0.35F, 0.85F) * features.muzzle_tip_radius;
  add_ellipsoid(mesh, nose, {0.036F, 0.027F, 0.029F}, detail, {rgb(kEyeInk)});
  for (const float side : {-1.0F, 1.0F}) {
    add_eye(mesh, head, side, detail);
    if (detail < 2) {
      continue;
    }
    const glm::vec3 within_muzzle = muzzle_tip(features) - glm::vec3(0, 0.02F, 0.09F);
    add_face_line(mesh, head, within_muzzle,
                  {{0, -0.1F, 1},
                   {0.2F, -0.24F, 1},
                   {0.45F, -0.36F, 0.85F},
                   {0.7F, -0.33F, 0.65F},
                   {0.85F, -0.14F, 0.5F}},
                  side, rgb(0x5a3c34));
    add_face_line(mesh, head, kHead,
                  {{0.3F, 0.52F, 0.8F}, {0.42F, 0.55F, 0.73F}, {0.55F, 0.5F, 0.68F}}, side,
                  rgb(features.fur) * 0.55F);
  }
}

}  // namespace inglewold
