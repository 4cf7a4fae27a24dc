#include "art/beasts.hpp"

#include "art/clay.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr unsigned kPaleFur = 0xf3e8d3;
constexpr unsigned kDarkFur = 0x3d3432;

/// A beast's lumps, and where its small parts go. Pairs are given for the left side.
struct Anatomy {
  std::vector<Lump> body;
  std::vector<Lump> head;
  std::vector<Lump> head_pairs;
  std::vector<Lump> fore_leg;
  std::vector<Lump> hind_leg;
  glm::vec3 eye{0};
  glm::vec3 nose{0};
  float cell_m = 0.02F;
  bool bounds = false;  ///< Its legs move in fore and hind pairs, and not in diagonal ones.
  bool antlered = false;
};

Lump marking(const glm::vec3& from, const glm::vec3& to, float radius, unsigned colour) {
  return {from, radius, to, radius, {rgb(colour)}, true};
}

/// From the hip by way of the knee to a foot that is straight below the hip.
std::vector<Lump> leg_lumps(const glm::vec3& hip, float knee_ahead, glm::vec2 radii,
                            const Paint& fur, unsigned foot_colour) {
  const glm::vec3 knee(hip.x, 0.48F * hip.y, hip.z + knee_ahead);
  const glm::vec3 foot(hip.x, radii.y, hip.z);
  const glm::vec3 toe = foot + glm::vec3(0, 0, 0.6F * radii.y);
  return {{hip, radii.x, knee, 1.15F * radii.y, fur},
          {knee, 1.15F * radii.y, foot, 0.9F * radii.y, fur},
          {foot, radii.y, toe, radii.y, {rgb(foot_colour)}}};
}

Anatomy deer_anatomy() {
  const Paint fur{rgb(0xb97c48)};
  const glm::vec3 skull(0, 1.2F, 0.42F);
  const glm::vec3 muzzle(0, 1.15F, 0.64F);
  return {.body = {{{0, 0.74F, 0.13F}, 0.21F, {0, 0.77F, -0.33F}, 0.2F, fur},
                   {{0, 0.88F, -0.5F}, 0.05F, {0, 0.96F, -0.6F}, 0.04F, fur},
                   marking({0, 0.47F, 0.15F}, {0, 0.5F, -0.3F}, 0.15F, kPaleFur),
                   marking({0, 0.74F, -0.6F}, {0, 0.88F, -0.65F}, 0.11F, kPaleFur)},
          .head = {{{0, 0.78F, 0.13F}, 0.175F, skull, 0.085F, fur},
                   {skull, 0.12F, muzzle, 0.052F, fur},
                   marking({0, 0.9F, 0.38F}, muzzle - kUp * 0.09F, 0.075F, kPaleFur)},
          .head_pairs = {{{0.09F, 1.27F, 0.38F}, 0.03F, {0.21F, 1.34F, 0.35F}, 0.05F, fur}},
          .fore_leg = leg_lumps({0.095F, 0.7F, 0.16F}, 0.01F, {0.075F, 0.036F}, fur, kDarkFur),
          .hind_leg = leg_lumps({0.09F, 0.74F, -0.32F}, -0.07F, {0.11F, 0.036F}, fur, kDarkFur),
          .eye = {0.088F, 1.23F, 0.49F},
          .nose = {0, 1.16F, 0.685F},
          .antlered = true};
}

Anatomy hare_anatomy() {
  const Paint fur{rgb(0xb3926a)};
  const glm::vec3 skull(0, 0.35F, 0.17F);
  const glm::vec3 scut(0, 0.22F, -0.29F);
  return {.body = {{{0, 0.21F, 0.04F}, 0.105F, {0, 0.2F, -0.12F}, 0.145F, fur},
                   {scut, 0.055F, scut, 0.055F, {rgb(kPaleFur)}},
                   marking({0, 0.16F, 0.15F}, {0, 0.03F, 0}, 0.06F, kPaleFur)},
          .head = {{{0, 0.23F, 0.04F}, 0.07F, skull, 0.06F, fur},
                   {skull, 0.085F, {0, 0.325F, 0.26F}, 0.045F, fur},
                   marking({0, 0.27F, 0.2F}, {0, 0.29F, 0.29F}, 0.04F, kPaleFur)},
          .head_pairs = {{{0.035F, 0.41F, 0.14F}, 0.022F, {0.07F, 0.57F, 0.07F}, 0.034F, fur},
                         marking({0.08F, 0.62F, 0.05F}, {0.08F, 0.62F, 0.05F}, 0.04F, kDarkFur)},
          .fore_leg = leg_lumps({0.05F, 0.18F, 0.07F}, 0, {0.04F, 0.025F}, fur, kPaleFur),
          .hind_leg = {{{0.09F, 0.16F, -0.11F}, 0.085F, {0.1F, 0.05F, -0.17F}, 0.04F, fur},
                       {{0.1F, 0.032F, -0.17F}, 0.032F, {0.11F, 0.03F, -0.02F}, 0.03F, fur}},
          .eye = {0.062F, 0.37F, 0.215F},
          .nose = {0, 0.335F, 0.3F},
          .cell_m = 0.012F,
          .bounds = true};
}

Anatomy sheep_anatomy() {
  constexpr int kCurls = 30;
  const Paint wool{rgb(0xf2ead6)};
  const Paint skin{rgb(0x574a46)};
  const glm::vec3 middle(0, 0.53F, -0.08F);
  const glm::vec3 skull(0, 0.72F, 0.42F);
  Anatomy sheep{
      .body = {{{0, 0.53F, 0.06F}, 0.25F, {0, 0.53F, -0.22F}, 0.25F, wool}},
      .head = {{{0, 0.55F, 0.1F}, 0.15F, {0, 0.69F, 0.32F}, 0.13F, wool},
               {skull, 0.105F, {0, 0.66F, 0.56F}, 0.065F, skin},
               {{0, 0.81F, 0.38F}, 0.08F, {0, 0.82F, 0.42F}, 0.065F, wool}},
      .head_pairs = {{{0.1F, 0.76F, 0.4F}, 0.03F, {0.2F, 0.72F, 0.41F}, 0.036F, skin}},
      .fore_leg = leg_lumps({0.12F, 0.44F, 0.12F}, 0, {0.06F, 0.04F}, skin, kDarkFur),
      .hind_leg = leg_lumps({0.12F, 0.44F, -0.25F}, -0.02F, {0.07F, 0.04F}, skin, kDarkFur),
      .eye = {0.078F, 0.74F, 0.485F},
      .nose = {0, 0.67F, 0.615F},
      .cell_m = 0.024F};
  for (int curl = 0; curl < kCurls; ++curl) {
    const glm::vec3 at = middle + spiral_direction(curl, kCurls) * glm::vec3(0.21F, 0.19F, 0.35F);
    sheep.body.push_back({at, 0.115F, at, 0.115F, wool.shaded(curl % 3 == 0 ? 0.94F : 1)});
  }
  return sheep;
}

Anatomy wolf_anatomy() {
  const Paint fur{rgb(0x858890)};
  const glm::vec3 skull(0, 0.76F, 0.43F);
  const glm::vec3 muzzle(0, 0.71F, 0.68F);
  const glm::vec3 brush(0, 0.48F, -0.68F);
  return {.body = {{{0, 0.55F, 0.12F}, 0.19F, {0, 0.57F, -0.32F}, 0.145F, fur},
                   {{0, 0.62F, -0.44F}, 0.045F, brush, 0.085F, fur},
                   {brush, 0.085F, {0, 0.34F, -0.84F}, 0.025F, {rgb(0x54565e)}},
                   marking({0, 0.78F, 0.1F}, {0, 0.75F, -0.42F}, 0.12F, 0x54565e),
                   marking({0, 0.38F, 0.26F}, {0, 0.36F, -0.15F}, 0.11F, 0xd9d6cc)},
          .head = {{{0, 0.6F, 0.12F}, 0.185F, {0, 0.7F, 0.31F}, 0.165F, fur},
                   {skull, 0.125F, skull, 0.125F, fur},
                   {{0, 0.73F, 0.5F}, 0.075F, muzzle, 0.042F, fur},
                   marking({0, 0.54F, 0.42F}, muzzle - kUp * 0.09F, 0.085F, 0xd9d6cc)},
          .head_pairs =
              {{{0.075F, 0.85F, 0.4F}, 0.05F, {0.1F, 0.99F, 0.4F}, 0.014F, {rgb(0x54565e)}},
               {{0.08F, 0.72F, 0.42F}, 0.07F, {0.17F, 0.68F, 0.35F}, 0.025F, {rgb(0xd9d6cc)}}},
          .fore_leg = leg_lumps({0.09F, 0.52F, 0.16F}, 0, {0.07F, 0.042F}, fur, 0xd9d6cc),
          .hind_leg = leg_lumps({0.07F, 0.54F, -0.3F}, -0.07F, {0.09F, 0.04F}, fur, 0xd9d6cc),
          .eye = {0.066F, 0.8F, 0.53F},
          .nose = {0, 0.72F, 0.715F}};
}

Anatomy anatomy_of(Beast beast) {
  constexpr std::array kAnatomies{deer_anatomy, hare_anatomy, sheep_anatomy, wolf_anatomy};
  return kAnatomies.at(static_cast<std::size_t>(beast))();
}

glm::vec3 on_side(const glm::vec3& left, float side) {
  return left * glm::vec3(side, 1, 1);
}

std::vector<Lump> on_side(std::vector<Lump> lumps, float side) {
  for (Lump& lump : lumps) {
    lump.from = on_side(lump.from, side);
    lump.to = on_side(lump.to, side);
  }
  return lumps;
}

/// Blends the lumps, and adds them to each level with so many triangles.
void add_beast_part(std::vector<Mesh>& levels, std::vector<Lump> lumps, float cell_m,
                    const std::array<int, 3>& triangles, const Paint& joint) {
  for (Lump& lump : lumps) {
    lump.paint.limb = joint.limb;
    lump.paint.pivot_height_m = joint.pivot_height_m;
  }
  const Clay clay(std::move(lumps), 2 * cell_m, cell_m);
  for (std::size_t level = 0; level < levels.size(); ++level) {
    clay.add_to(levels[level], triangles[level]);
  }
}

void add_deer_antlers(Mesh& mesh, Paint horn, int sides) {
  constexpr glm::vec3 kRoot{0.05F, 1.28F, 0.42F};
  constexpr glm::vec3 kFork{0.15F, 1.46F, 0.36F};
  horn.colour = rgb(0xe6d5b0);
  for (const float side : {-1.0F, 1.0F}) {
    const auto add_tine = [&](const glm::vec3& from, const glm::vec3& to, float tip_radius) {
      add_tube(mesh,
               std::array<TubeRing, 2>{
                   {{on_side(from, side), 0.022F, horn}, {on_side(to, side), tip_radius, horn}}},
               sides);
    };
    add_tine(kRoot, kFork, 0.02F);
    add_tine(kFork, {0.22F, 1.65F, 0.28F}, 0.005F);
    add_tine(kFork, {0.12F, 1.61F, 0.45F}, 0.005F);
    add_tine(glm::mix(kRoot, kFork, 0.4F), {0.12F, 1.44F, 0.53F}, 0.005F);
  }
}

void add_beast_face(Mesh& mesh, const Anatomy& anatomy, Paint paint) {
  const float radius = 1.25F * anatomy.cell_m;
  paint.colour = rgb(0x241f20);
  add_ellipsoid(mesh, anatomy.nose, glm::vec3(1.2F, 0.9F, 0.9F) * radius, 1, paint);
  Paint glint = paint;
  glint.colour = Colour(1);
  for (const float side : {-1.0F, 1.0F}) {
    add_ellipsoid(mesh, on_side(anatomy.eye, side), glm::vec3(radius), 1, paint);
    add_ellipsoid(mesh, on_side(anatomy.eye + 0.48F * radius, side), glm::vec3(0.4F * radius), 0,
                  glint);
  }
}

}  // namespace

BeastJoints joints_of(Beast beast) {
  constexpr std::array<BeastJoints, 4> kJoints{{{0.74F, 0.76F, 0.36F, -1.42F},
                                                {0.18F, 0.21F, 0.5F, -0.85F},
                                                {0.46F, 0.52F, 0.42F, -0.92F},
                                                {0.54F, 0.56F, 0.36F, -0.85F}}};
  return kJoints.at(static_cast<std::size_t>(beast));
}

glm::vec4 beast_limb_angles(Beast beast, float stride, float grazing) {
  const BeastJoints joints = joints_of(beast);
  return {joints.stride_angle * stride, -joints.stride_angle * stride,
          joints.grazing_angle * grazing, 0};
}

std::vector<Mesh> make_beast(Beast beast) {
  constexpr std::array<int, 3> kLegTriangles{60, 18, 8};
  const BeastJoints joints = joints_of(beast);
  const Paint neck{.limb = Limb::kLeftArm, .pivot_height_m = joints.neck_height_m};
  const auto hip = [&](bool leading) {
    return Paint{.limb = leading ? Limb::kLeftLeg : Limb::kRightLeg,
                 .pivot_height_m = joints.hip_height_m};
  };
  Anatomy anatomy = anatomy_of(beast);
  const float cell_m = anatomy.cell_m;
  std::vector<Mesh> levels(kLegTriangles.size());
  for (const float side : {-1.0F, 1.0F}) {
    const std::vector<Lump> pairs = on_side(anatomy.head_pairs, side);
    anatomy.head.insert(anatomy.head.end(), pairs.begin(), pairs.end());
    const bool fore_leads = anatomy.bounds || side > 0;
    add_beast_part(levels, on_side(anatomy.fore_leg, side), cell_m, kLegTriangles, hip(fore_leads));
    add_beast_part(levels, on_side(anatomy.hind_leg, side), cell_m, kLegTriangles,
                   hip(!fore_leads));
  }
  add_beast_part(levels, anatomy.body, cell_m, {beast == Beast::kSheep ? 560 : 320, 80, 24}, {});
  add_beast_part(levels, anatomy.head, cell_m, {380, 80, 24}, neck);
  add_beast_face(levels[0], anatomy, neck);
  if (anatomy.antlered) {
    add_deer_antlers(levels[0], neck, 4);
    add_deer_antlers(levels[1], neck, 3);
  }
  return levels;
}

}  // namespace inglewold
