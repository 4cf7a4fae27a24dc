#include "art/folk.hpp"

#include "art/clay.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr glm::vec3 kHead{0, 1.1F, 0.02F};
constexpr float kHeadRadius = 0.235F;
constexpr float kClayCell = 0.02F;
constexpr unsigned kCream = 0xf3e8d3;
constexpr unsigned kInk = 0x2b2426;

/// What tells one kind of folk from another. Places on the head are from its middle, on its left.
struct Features {
  unsigned fur;
  unsigned paws;
  unsigned inner_ear;
  float muzzle_length;
  float muzzle_tip_radius;
  glm::vec3 ear_root;
  glm::vec3 ear_tip;
  glm::vec2 ear_radii;  ///< At the root and at the tip.
  float tail_length;
  float tail_radius;
  float girth;
  bool striped = false;
};

constexpr std::array<Features, kKinCount> kFeatures{{
    {0xd9763a,
     0x4a342c,
     0x4a342c,
     0.36F,
     0.04F,
     {0.14F, 0.17F, 0},
     {0.2F, 0.41F, -0.01F},
     {0.09F, 0.018F},
     0.55F,
     0.125F,
     1},
    {0xb9a48c,
     kCream,
     0xe0a6a0,
     0.21F,
     0.075F,
     {0.08F, 0.2F, -0.02F},
     {0.15F, 0.55F, -0.07F},
     {0.045F, 0.06F},
     0.06F,
     0.09F,
     1},
    {0x8f8c8e,
     0x3a3638,
     0x3a3638,
     0.32F,
     0.05F,
     {0.16F, 0.16F, -0.02F},
     {0.18F, 0.21F, -0.02F},
     {0.05F, 0.055F},
     0.18F,
     0.06F,
     1.12F,
     true},
    {0xa08f86,
     0xe0b0a4,
     0xe0a6a0,
     0.3F,
     0.035F,
     {0.17F, 0.17F, -0.03F},
     {0.23F, 0.26F, -0.03F},
     {0.07F, 0.11F},
     0.6F,
     0.028F,
     0.92F},
    {0x8a5f3f,
     0x6b4830,
     0xc9a176,
     0.24F,
     0.085F,
     {0.15F, 0.17F, -0.02F},
     {0.18F, 0.23F, -0.02F},
     {0.06F, 0.07F},
     0.04F,
     0.06F,
     1.18F},
}};

glm::vec3 mirrored(const glm::vec3& point, float side) {
  return {point.x * side, point.y, point.z};
}

glm::vec3 muzzle_tip(const Features& features) {
  return kHead + glm::vec3(0, -0.06F, features.muzzle_length - features.muzzle_tip_radius / 2);
}

Clay head_clay(const Features& features) {
  const Paint fur{rgb(features.fur)};
  const glm::vec3 muzzle_root = kHead + glm::vec3(0, -0.06F, 0.1F);
  std::vector<Lump> lumps{
      {kHead, kHeadRadius, kHead, kHeadRadius, fur},
      {muzzle_root, 0.125F, muzzle_tip(features), features.muzzle_tip_radius, fur}};
  if (features.striped) {
    lumps.push_back({muzzle_tip(features),
                     0.2F,
                     kHead + glm::vec3(0, 0.1F, 0.08F),
                     0.22F,
                     {rgb(kCream)},
                     true});
  }
  for (const float side : {-1.0F, 1.0F}) {
    const auto on_head = [&](const glm::vec3& place) { return kHead + mirrored(place, side); };
    const glm::vec3 forward(0, 0, 0.8F * std::max(features.ear_radii.x, features.ear_radii.y));
    lumps.push_back(
        {on_head({0.1F, -0.08F, 0.04F}), 0.13F, on_head({0.2F, -0.1F, 0.02F}), 0.06F, fur});
    lumps.push_back({on_head(features.ear_root), features.ear_radii.x, on_head(features.ear_tip),
                     features.ear_radii.y, fur});
    lumps.push_back({on_head(glm::mix(features.ear_root, features.ear_tip, 0.4F)) + forward,
                     0.5F * features.ear_radii.x,
                     on_head(features.ear_tip) + forward,
                     0.6F * features.ear_radii.y,
                     {rgb(features.inner_ear)},
                     true});
    if (features.striped) {
      lumps.push_back({on_head({0.07F, 0, 0.24F}),
                       0.045F,
                       on_head({0.17F, 0.16F, 0.02F}),
                       0.1F,
                       {rgb(features.paws)},
                       true});
    }
  }
  lumps.push_back({kHead + glm::vec3(0, -0.24F, 0.1F),
                   0.19F,
                   muzzle_tip(features) - kUp * 0.05F,
                   features.muzzle_tip_radius + 0.01F,
                   {rgb(kCream)},
                   true});
  return {std::move(lumps), 0.05F, kClayCell};
}

Clay tail_clay(const Features& features) {
  const Paint fur{rgb(features.striped ? features.paws : features.fur)};
  const glm::vec3 root(0, 0.44F, -0.17F * features.girth);
  const glm::vec3 middle = root + glm::vec3(0, -0.02F, -0.05F - 0.5F * features.tail_length);
  const glm::vec3 tip = middle + glm::vec3(0.1F, 0.55F, -0.35F) * features.tail_length;
  const float radius = features.tail_radius;
  return {{{root, std::min(radius, 0.05F), middle, radius, fur},
           {middle, radius, tip, std::min(radius, 0.035F), fur},
           {tip, 1.3F * radius, tip, 1.3F * radius, {rgb(kCream)}, true}},
          0.04F,
          kClayCell};
}

Paint limb_paint(unsigned colour, Limb limb, float dye = 0) {
  const bool leg = limb == Limb::kLeftLeg || limb == Limb::kRightLeg;
  return {.colour = rgb(colour),
          .dye = dye,
          .limb = limb,
          .pivot_height_m = leg ? kHipHeight : kShoulderHeight};
}

Clay leg_clay(const Features& features, float side) {
  const Limb limb = side > 0 ? Limb::kLeftLeg : Limb::kRightLeg;
  const glm::vec3 ankle(0.105F * side, 0.08F, -0.01F);
  return {{{{0.1F * side, kHipHeight, 0},
            0.09F,
            ankle + kUp * 0.06F,
            0.06F,
            limb_paint(0x6b5a4a, limb)},
           {ankle - kUp * 0.02F, 0.062F, ankle + glm::vec3(0.01F * side, -0.03F, 0.13F), 0.056F,
            limb_paint(features.paws, limb)}},
          0.04F,
          kClayCell};
}

Clay arm_clay(const Features& features, float side) {
  const Limb limb = side > 0 ? Limb::kLeftArm : Limb::kRightArm;
  const glm::vec3 hand = mirrored(kRightHand, -side);
  const glm::vec3 shoulder(0.18F * side * features.girth, kShoulderHeight, 0);
  return {
      {{shoulder, 0.072F, glm::mix(shoulder, hand, 0.66F), 0.066F, limb_paint(0xe6e6e6, limb, 1)},
       {hand + kUp * 0.02F, 0.055F, hand, 0.062F, limb_paint(features.paws, limb)}},
      0.03F,
      kClayCell};
}

/// A flared tunic with a belt, and a scarf round the neck.
void add_clothes(Mesh& mesh, const Features& features, int sides) {
  const Paint cloth{.dye = 1};
  const Paint belt{rgb(palette::kTimber)};
  const Paint scarf{rgb(0xf0dfb4)};
  std::vector<TubeRing> rings;
  const auto add_ring = [&](float height, float radius, const Paint& paint) {
    rings.push_back({kUp * height, radius * features.girth, paint});
  };
  add_ring(0.3F, 0.02F, cloth.shaded(0.5F));
  add_ring(0.32F, 0.245F, cloth.occluded(0.8F));
  add_ring(0.52F, 0.205F, cloth);
  if (sides > 5) {
    add_ring(0.525F, 0.215F, belt);
    add_ring(0.58F, 0.215F, belt);
    add_ring(0.585F, 0.205F, cloth);
    add_ring(0.72F, 0.2F, cloth);
  }
  add_ring(0.84F, 0.15F, cloth.occluded(0.8F));
  add_ring(0.85F, 0.185F, scarf);
  add_ring(0.93F, 0.15F, scarf.occluded(0.7F));
  add_tube(mesh, rings, sides);
}

void add_face(Mesh& mesh, const Features& features, int detail) {
  const glm::vec3 nose =
      muzzle_tip(features) + glm::vec3(0, 0.25F, 0.9F) * features.muzzle_tip_radius;
  add_ellipsoid(mesh, nose, {0.04F, 0.03F, 0.032F}, detail, {rgb(kInk)});
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 eye =
        kHead + glm::normalize(glm::vec3(0.46F * side, 0.22F, 0.86F)) * (kHeadRadius - 0.004F);
    add_ellipsoid(mesh, eye, {0.032F, 0.044F, 0.026F}, detail, {rgb(kInk)});
    if (detail > 0) {
      add_ellipsoid(mesh, eye + glm::vec3(0.01F, 0.016F, 0.022F), glm::vec3(0.012F), 0, {});
    }
  }
}

Mesh tool_handle(float length, Random& random) {
  Mesh mesh;
  const Paint wood =
      limb_paint(palette::kCutWood, Limb::kRightArm).shaded(random.uniform(0.8F, 0.9F));
  add_log(mesh, kRightHand - glm::vec3(0, -0.04F, 0.08F),
          kRightHand + glm::vec3(0, -0.5F, 0.87F) * length, 0.024F, wood, 5);
  return mesh;
}

}  // namespace

std::vector<Mesh> make_villager(Kin kin) {
  const Features& features = kFeatures[static_cast<int>(kin)];
  struct Part {
    Clay clay;
    std::array<int, 3> triangles;
  };
  const std::array<Part, 6> parts{{{head_clay(features), {900, 150, 44}},
                                   {tail_clay(features), {130, 36, 10}},
                                   {leg_clay(features, 1), {90, 24, 8}},
                                   {leg_clay(features, -1), {90, 24, 8}},
                                   {arm_clay(features, 1), {90, 24, 8}},
                                   {arm_clay(features, -1), {90, 24, 8}}}};
  constexpr std::array<int, 3> kTunicSides{12, 6, 4};
  std::vector<Mesh> levels(kTunicSides.size());
  for (std::size_t level = 0; level < levels.size(); ++level) {
    for (const Part& part : parts) {
      part.clay.add_to(levels[level], part.triangles[level]);
    }
    add_clothes(levels[level], features, kTunicSides[level]);
  }
  add_face(levels[0], features, 2);
  add_face(levels[1], features, 0);
  return levels;
}

std::vector<Mesh> make_blanket(Random random) {
  const Paint wool{.colour = Colour(0.9F), .dye = 1};
  std::vector<Lump> lumps{{{-0.02F, 0.18F, 0.2F}, 0.3F, {-0.42F, 0.14F, 0.2F}, 0.33F, wool}};
  for (const glm::vec3 corner : {glm::vec3(0, 0, -0.15F), glm::vec3(-0.75F, 0, -0.1F),
                                 glm::vec3(-0.7F, 0, 0.55F), glm::vec3(0, 0, 0.55F)}) {
    lumps.push_back({{-0.3F, 0.05F, 0.2F}, 0.25F, corner + jitter(random, 0.03F), 0.08F, wool});
  }
  lumps.push_back({{0.3F, 0.2F, -0.3F}, 0.22F, {0.3F, 0.2F, 0.7F}, 0.22F, {rgb(kCream)}, true});
  const Clay clay(std::move(lumps), 0.12F, 0.05F);
  std::vector<Mesh> levels(2);
  clay.add_to(levels[0], 240);
  clay.add_to(levels[1], 36);
  return levels;
}

std::vector<Mesh> make_axe(Random random) {
  Mesh mesh = tool_handle(0.62F, random);
  const glm::vec3 eye = kRightHand + glm::vec3(0, -0.28F, 0.48F);
  add_beam(mesh, eye + glm::vec3(0, 0.05F, 0.03F), eye - glm::vec3(0, 0.17F, 0.1F), {0.035F, 0.14F},
           limb_paint(0xaab2b8, Limb::kRightArm));
  return {mesh};
}

std::vector<Mesh> make_mallet(Random random) {
  Mesh mesh = tool_handle(0.4F, random);
  const glm::vec3 eye = kRightHand + glm::vec3(0, -0.19F, 0.33F);
  const glm::vec3 half(0, 0.1F, 0.06F);
  add_log(mesh, eye + half, eye - half, 0.07F, limb_paint(palette::kBark, Limb::kRightArm), 6);
  return {mesh};
}

}  // namespace inglewold
