#include "art/folk.hpp"

#include "art/clay.hpp"
#include "art/folk_colours.hpp"
#include "art/folk_parts.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

Paint held_paint(unsigned colour) {
  return {.colour = rgb(colour), .limb = Limb::kRightArm, .pivot_height_m = kShoulderHeight};
}

void swing_with_bone(Vertex& vertex, Bone bone) {
  if (bone >= Bone::kSkirtFront) {
    return;
  }
  if (bone >= Bone::kLeftThigh) {
    join_to_limb(vertex, bone >= Bone::kRightThigh ? Limb::kRightLeg : Limb::kLeftLeg, kHipHeight);
  } else if (bone >= Bone::kLeftArm) {
    join_to_limb(vertex, bone >= Bone::kRightArm ? Limb::kRightArm : Limb::kLeftArm,
                 kShoulderHeight);
  }
}

/// Its tint and its trim are each fixed to a colour, or left to one of the instance's two dyes.
struct Dyeing {
  enum Dye : std::uint8_t { kFixed, kFirst, kSecond };

  Dye tint = kFixed;
  Dye trim = kFixed;
  Colour fixed{1};
};

void add_rigid_part(Mesh& figure, const Mesh& part, const Dyeing& dyeing) {
  // The tail is held to one side, so that it shows from the front too.
  FolkPose pose;
  pose[Bone::kTail] = pose[Bone::kTailTip] = glm::angleAxis(-0.4F, kUp);
  const auto baked = [&](Dyeing::Dye dye) {
    return dye == Dyeing::kFixed ? dyeing.fixed : Colour(1);
  };
  Mesh rigid = posed_mesh(part, palette_of(pose, {}), baked(dyeing.tint), baked(dyeing.trim));
  for (std::size_t index = 0; Vertex & vertex : rigid.vertices) {
    std::array<std::uint8_t, 3> shares{};
    shares[dyeing.tint] = part.vertices[index].dye_glow_limb_pivot.x;
    shares[dyeing.trim] = part.vertices[index].dye_glow_limb_pivot.y;
    vertex.dye_glow_limb_pivot = {shares[Dyeing::kFirst], shares[Dyeing::kSecond], 0, 0};
    swing_with_bone(vertex, static_cast<Bone>(part.bindings[index++].bone));
  }
  add_whole_mesh(figure, rigid);
}

Mesh tool_handle(float length, Random& random) {
  Mesh mesh;
  const Paint wood = held_paint(palette::kCutWood).shaded(random.uniform(0.8F, 0.9F));
  add_log(mesh, kRightHand - glm::vec3(0, -0.04F, 0.08F),
          kRightHand + glm::vec3(0, -0.5F, 0.87F) * length, 0.024F, wood, 5);
  return mesh;
}

}  // namespace

std::vector<Mesh> make_villager(Kin kin) {
  const Coat& coat = coats_of(kin).front();
  const Colour scarf = rgb(features_of(kin).scarf);
  const std::array furry{make_folk_head(kin, kMiddlingCut), make_folk_body(Legwear::kBarefoot, kin),
                         make_folk_tail(kin)};
  std::vector<Mesh> levels;
  for (const Cut cut : {kMiddlingCut, kFarCut, kSpeckCut}) {
    Mesh& figure = levels.emplace_back();
    for (const Cuts& part : furry) {
      add_rigid_part(figure, part[cut], {.tint = Dyeing::kSecond, .fixed = coat.markings});
    }
    add_rigid_part(figure, make_outfit(Outfit::kTunic, cut),
                   {.tint = Dyeing::kFirst, .fixed = rgb(palette::kLinen)});
    if (cut == kMiddlingCut) {
      add_rigid_part(figure, make_accessory(Accessory::kScarf, cut), {.fixed = scarf});
    }
  }
  return levels;
}

std::vector<Mesh> make_crowds_hat(int hat) {
  std::vector<Mesh> levels;
  for (const Cut cut : {kFarCut, kSpeckCut}) {
    Mesh& level = levels.emplace_back();
    add_rigid_part(level, make_hat(static_cast<Hat>(hat), Kin::kBear, cut),
                   {Dyeing::kFirst, Dyeing::kSecond});
    // Only what has a limb is lit and dyed as a mover is. A hat's instance swings none.
    for (Vertex& vertex : level.vertices) {
      join_to_limb(vertex, Limb::kLeftArm, kShoulderHeight);
    }
  }
  return levels;
}

std::vector<Mesh> make_blanket(Random random) {
  const Paint wool{.colour = Colour(0.9F), .dye = 1};
  std::vector<Lump> lumps{{{-0.04F, 0.19F, 0.17F}, 0.33F, {-0.4F, 0.15F, 0.17F}, 0.39F, wool}};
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
           held_paint(palette::kSteel));
  return {mesh};
}

std::vector<Mesh> make_mallet(Random random) {
  Mesh mesh = tool_handle(0.4F, random);
  const glm::vec3 eye = kRightHand + glm::vec3(0, -0.19F, 0.33F);
  const glm::vec3 half(0, 0.1F, 0.06F);
  add_log(mesh, eye + half, eye - half, 0.07F, held_paint(palette::kBark), 6);
  return {mesh};
}

}  // namespace inglewold
