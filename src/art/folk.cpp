#include "art/folk.hpp"

#include "art/clay.hpp"
#include "art/folk_clothes.hpp"
#include "art/folk_head.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr float kClayCell = 0.02F;

/// It curls up and to one side, so that it shows from the front too.
Clay tail_clay(const Features& features) {
  const Paint fur{rgb(features.striped ? features.paws : features.fur)};
  const float length = features.tail_length;
  const float radius = features.tail_radius;
  const glm::vec3 root(0, 0.42F, -0.17F * features.girth);
  const glm::vec3 low = root + glm::vec3(0, 0, -0.05F) + glm::vec3(0.14F, -0.02F, -0.36F) * length;
  const glm::vec3 high = low + glm::vec3(0.24F, 0.3F, -0.2F) * length;
  const glm::vec3 neck = high + glm::vec3(0.14F, 0.24F, 0) * length;
  const glm::vec3 tip = neck + glm::vec3(0.22F, 0.24F, 0.02F) * length;
  std::vector<Lump> lumps{{root, std::min(radius, 0.05F), low, 0.85F * radius, fur},
                          {low, 0.85F * radius, high, radius, fur},
                          {high, radius, neck, 0.72F * radius, fur},
                          {neck, 0.72F * radius, tip, std::min(radius, 0.02F), fur}};
  // The pale tip runs down into the fur in points.
  const CrossSection round = across(tip - high);
  constexpr int kPoints = 5;
  for (int point = 0; point < kPoints; ++point) {
    const glm::vec3 end = glm::mix(high, neck, 0.3F) + spoke(round, point, kPoints) * radius * 0.9F;
    lumps.push_back(
        {glm::mix(neck, tip, 0.6F), 0.95F * radius, end, 0.1F * radius, {rgb(kCreamFur)}, true});
  }
  return {std::move(lumps), 0.03F, kClayCell};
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
            limb_paint(0x94805e, limb)},
           {ankle - kUp * 0.02F, 0.062F, ankle + glm::vec3(0.025F * side, -0.025F, 0.14F), 0.064F,
            limb_paint(features.paws, limb)}},
          0.04F,
          kClayCell};
}

/// A full sleeve with a rolled cuff, and a paw with a thumb.
Clay arm_clay(const Features& features, float side) {
  const Limb limb = side > 0 ? Limb::kLeftArm : Limb::kRightArm;
  const glm::vec3 hand = mirrored(kRightHand, -side);
  const glm::vec3 shoulder(0.18F * side * features.girth, kShoulderHeight, 0);
  const glm::vec3 elbow = glm::mix(shoulder, hand, 0.45F) + glm::vec3(0.02F * side, 0, -0.025F);
  const glm::vec3 cuff = glm::mix(elbow, hand, 0.36F);
  const Paint paw = limb_paint(features.paws, limb);
  return {{{shoulder, 0.068F, elbow, 0.072F, limb_paint(0xffffff, limb, 1)},
           {cuff, 0.045F, hand, 0.046F, paw},
           {hand, 0.06F, hand, 0.06F, paw},
           {hand, 0.03F, hand + glm::vec3(-0.02F * side, 0, 0.06F), 0.024F, paw},
           {cuff, 0.076F, cuff, 0.076F, limb_paint(palette::kLinen, limb), false, {1, 0.5F, 1}}},
          0.02F,
          0.7F * kClayCell};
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
  constexpr std::size_t kLevels = 4;
  const Features& features = features_of(kin);
  struct Part {
    Clay clay;
    std::array<int, kLevels> triangles;
  };
  const std::array<Part, 6> parts{{{head_clay(features), {4200, 860, 150, 44}},
                                   {tail_clay(features), {1100, 130, 36, 10}},
                                   {leg_clay(features, 1), {300, 80, 24, 8}},
                                   {leg_clay(features, -1), {300, 80, 24, 8}},
                                   {arm_clay(features, 1), {500, 100, 24, 8}},
                                   {arm_clay(features, -1), {500, 100, 24, 8}}}};
  constexpr std::array<int, kLevels> kClothesSides{35, 11, 6, 4};
  std::vector<Mesh> levels(kLevels);
  for (std::size_t level = 0; level < kLevels; ++level) {
    add_clothes(levels[level], features, kClothesSides[level]);
    if (level + 1 < kLevels) {
      add_face(levels[level], parts.front().clay, features, 2 - static_cast<int>(level));
    }
  }
  for (const Part& part : parts) {
    part.clay.add_to(levels, part.triangles);
  }
  return levels;
}

std::vector<Mesh> make_blanket(Random random) {
  const Paint wool{.colour = Colour(0.9F), .dye = 1};
  std::vector<Lump> lumps{{{-0.02F, 0.18F, 0.2F}, 0.3F, {-0.42F, 0.14F, 0.2F}, 0.33F, wool}};
  for (const glm::vec3 corner : {glm::vec3(0, 0, -0.15F), glm::vec3(-0.75F, 0, -0.1F),
                                 glm::vec3(-0.7F, 0, 0.55F), glm::vec3(0, 0, 0.55F)}) {
    lumps.push_back({{-0.3F, 0.05F, 0.2F}, 0.25F, corner + jitter(random, 0.03F), 0.08F, wool});
  }
  lumps.push_back({{0.3F, 0.2F, -0.3F}, 0.22F, {0.3F, 0.2F, 0.7F}, 0.22F, {rgb(kCreamFur)}, true});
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
