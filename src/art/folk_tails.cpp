#include "art/clay.hpp"
#include "art/folk_parts.hpp"

namespace inglewold {
namespace {

/// From the root of the tail, which is just inside the clothes.
glm::vec3 along_tail(float up_m, float back_m) {
  return joint_of(Bone::kTail) + glm::vec3(0, up_m, -back_m);
}

Binding binding_on_the_tail(const glm::vec3& position) {
  const glm::vec3 joint = joint_of(Bone::kTailTip);
  const float past_m = glm::dot(position - joint, glm::normalize(glm::vec3(0, 0.6F, -1)));
  return bound_to(Bone::kTail, Bone::kTailTip, glm::smoothstep(-0.14F, 0.16F, past_m));
}

Clay brush_clay() {
  constexpr float kRadius = 0.14F;
  const glm::vec3 low = along_tail(0.01F, 0.23F);
  const glm::vec3 high = along_tail(0.17F, 0.37F);
  const glm::vec3 neck = along_tail(0.33F, 0.41F);
  const glm::vec3 tip = along_tail(0.49F, 0.5F);
  std::vector<Lump> lumps{{along_tail(0, 0), 0.045F, low, 0.78F * kRadius, kCoatFur},
                          {low, 0.78F * kRadius, high, kRadius, kCoatFur},
                          {high, kRadius, neck, 0.72F * kRadius, kCoatFur},
                          {neck, 0.72F * kRadius, tip, 0.016F, kCoatFur}};
  // The pale tip runs down into the fur in points.
  const CrossSection round = across(tip - high);
  constexpr int kPoints = 6;
  for (int point = 0; point < kPoints; ++point) {
    const glm::vec3 end =
        glm::mix(high, neck, 0.3F) + spoke(round, point, kPoints) * kRadius * 0.95F;
    lumps.push_back(
        {glm::mix(neck, tip, 0.6F), 0.9F * kRadius, end, 0.05F * kRadius, kCoatMarkings, true});
  }
  return {std::move(lumps), 0.03F, 0.018F};
}

Clay puff_clay() {
  const glm::vec3 centre = along_tail(0.01F, 0.125F);
  std::vector<Lump> lumps{{along_tail(0, 0.03F), 0.04F, centre, 0.075F, kCoatMarkings}};
  constexpr int kCurls = 12;
  for (int curl = 0; curl < kCurls; ++curl) {
    const glm::vec3 at = centre + spiral_direction(curl, kCurls) * 0.056F;
    lumps.push_back({at, 0.04F, at, 0.04F, kCoatMarkings});
  }
  return {std::move(lumps), 0.012F, 0.015F};
}

Clay tuft_clay() {
  const glm::vec3 middle = along_tail(-0.01F, 0.15F);
  std::vector<Lump> lumps{{along_tail(0, 0), 0.04F, middle, 0.062F, kCoatFur}};
  for (const float lock : {-1.0F, 0.0F, 1.0F}) {
    lumps.push_back(
        {middle, 0.052F,
         along_tail(-0.05F, 0.31F - 0.04F * lock * lock) + glm::vec3(0.055F * lock, 0, 0), 0.013F,
         kCoatFur});
  }
  lumps.push_back(
      {along_tail(-0.05F, 0.33F), 0.12F, along_tail(-0.05F, 0.33F), 0.12F, kCoatMarkings, true});
  return {std::move(lumps), 0.015F, 0.015F};
}

Clay stub_clay() {
  return {{{along_tail(0, 0.03F), 0.05F, along_tail(0, 0.1F), 0.06F, kCoatFur},
           {along_tail(0, 0.1F), 0.05F, along_tail(0.035F, 0.155F), 0.02F, kCoatFur}},
          0.02F,
          0.015F};
}

void add_cord_tail(Mesh& mesh, Cut cut) {
  const Paint& skin = features_of(Kin::kMouse).paws;
  const Rings rings{
      {along_tail(0, 0), 0.032F, kCoatFur},     {along_tail(-0.04F, 0.14F), 0.026F, skin},
      {along_tail(0, 0.29F), 0.022F, skin},     {along_tail(0.13F, 0.38F), 0.019F, skin},
      {along_tail(0.28F, 0.38F), 0.016F, skin}, {along_tail(0.38F, 0.43F), 0.012F, skin},
      {along_tail(0.38F, 0.52F), 0, skin}};
  const Rings fewer = rings_for_cut(rings, cut);
  add_cord(mesh, cut == kNearCut ? rings_for_cut(fewer, cut) : fewer, CountByCut{8, 4, 3, 3}[cut]);
}

}  // namespace

Cuts make_folk_tail(Kin kin) {
  Cuts cuts;
  constexpr CountByCut kSmall{300, 44, 12, 6};
  switch (kin) {
    case Kin::kFox:
      brush_clay().add_keeping_markings(cuts, CountByCut{540, 76, 20, 10});
      break;
    case Kin::kRabbit:
      puff_clay().add_to(cuts, kSmall);
      break;
    case Kin::kBadger:
      tuft_clay().add_to(cuts, kSmall);
      break;
    case Kin::kMouse:
      for (const Cut cut : kEveryCut) {
        add_cord_tail(cuts[cut], cut);
      }
      break;
    case Kin::kBear:
      stub_clay().add_to(cuts, kSmall);
      break;
  }
  for (Mesh& mesh : cuts) {
    bind_new_vertices(mesh, binding_on_the_tail);
  }
  return cuts;
}

}  // namespace inglewold
