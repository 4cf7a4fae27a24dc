#include "art/clay.hpp"
#include "art/folk_parts.hpp"

namespace inglewold {
namespace {

constexpr unsigned kBootLeather = 0x6e4630;

glm::vec3 on_left_leg(float height) {
  const glm::vec3 knee = joint_of(Bone::kLeftShin);
  const glm::vec3 end = joint_of(height > knee.y ? Bone::kLeftThigh : Bone::kLeftFoot);
  return glm::mix(knee, end, (height - knee.y) / (end.y - knee.y));
}

Binding binding_on_the_left_leg(const glm::vec3& position) {
  const float knee = joint_of(Bone::kLeftShin).y;
  constexpr float kCalfM = 0.16F;
  return position.y > kCalfM ? bound_to(Bone::kLeftShin, Bone::kLeftThigh,
                                        glm::smoothstep(knee - 0.06F, knee + 0.06F, position.y))
                             : bound_to(Bone::kLeftFoot, Bone::kLeftShin,
                                        glm::smoothstep(0.07F, kCalfM, position.y));
}

/// A mitt with three fingers curled in towards a thumb, so that it can hold a handle.
Clay paw_clay(const Paint& paint) {
  const glm::vec3 palm = joint_of(Bone::kLeftHand);
  std::vector<Lump> lumps{{palm + kUp * 0.008F, 0.054F, palm, 0.056F, paint, false, {0.85F, 1, 1}},
                          {palm + glm::vec3(-0.01F, 0.01F, 0.03F), 0.026F,
                           palm + glm::vec3(-0.028F, -0.005F, 0.066F), 0.02F, paint}};
  for (const float across_m : {-0.034F, 0.0F, 0.034F}) {
    lumps.push_back({palm + glm::vec3(0.016F, -0.03F, 0.9F * across_m), 0.024F,
                     palm + glm::vec3(-0.008F, -0.06F, across_m), 0.02F, paint});
  }
  return {std::move(lumps), 0.01F, 0.011F};
}

Clay foot_clay(Legwear legwear, const Paint& fur) {
  const glm::vec3 heel(0.1F, 0.052F, -0.012F);
  const glm::vec3 ball(0.116F, 0.048F, 0.095F);
  constexpr glm::vec3 kFlat{1, 0.8F, 1};
  if (legwear == Legwear::kBooted) {
    const Paint leather{rgb(kBootLeather)};
    return {{{heel, 0.062F, ball + glm::vec3(0, 0.006F, 0.02F), 0.066F, leather, false, kFlat},
             {heel, 0.052F, heel + kUp * 0.04F, 0.052F, leather},
             {heel - kUp * 0.038F,
              0.068F,
              ball + glm::vec3(0, -0.034F, 0.022F),
              0.074F,
              leather.shaded(0.55F),
              false,
              {1, 0.25F, 1}}},
            0.015F,
            0.015F};
  }
  std::vector<Lump> lumps{{heel, 0.056F, ball, 0.06F, fur, false, kFlat},
                          {heel, 0.048F, heel + kUp * 0.04F, 0.046F, fur}};
  for (const float toe : {-1.0F, 0.0F, 1.0F}) {
    const glm::vec3 root = ball + glm::vec3(0.028F * toe, -0.01F, 0.01F);
    lumps.push_back({root, 0.032F,
                     root + glm::vec3(0.004F + 0.016F * toe, -0.01F, 0.055F - 0.014F * toe * toe),
                     0.027F, fur});
  }
  return {std::move(lumps), 0.012F, 0.013F};
}

/// They show when somebody sits with their legs out.
void add_left_pads(Mesh& mesh) {
  const Paint pad{rgb(0xdca094)};
  add_ellipsoid(mesh, {0.113F, 0.004F, 0.075F}, {0.038F, 0.008F, 0.042F}, 1, pad);
  for (const float toe : {-1.0F, 0.0F, 1.0F}) {
    add_ellipsoid(mesh, {0.12F + 0.04F * toe, 0.003F, 0.152F - 0.014F * toe * toe},
                  {0.017F, 0.007F, 0.02F}, 0, pad);
  }
}

/// A ring of pointed locks that hang from round a limb.
void add_shag(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius,
              const Paint& paint) {
  constexpr int kSides = 14;
  const CrossSection section = across(to - from);
  add_smooth_sheet(mesh, {4, kSides, true}, [&](int row, int column) {
    const std::array<glm::vec2, 4> along_and_out{
        {{0, 0.72F},
         {0.4F, 1},
         column % 2 == 0 ? glm::vec2(1, 1.2F) : glm::vec2(0.6F, 0.98F),
         {0.6F, 0.5F}}};
    const glm::vec2 place = along_and_out.at(row);
    return SheetPoint{
        glm::mix(from, to, place.x) + spoke(section, -column, kSides) * radius * place.y,
        row < 2 ? kCoatFur : paint};
  });
}

void add_left_arm(Mesh& mesh, Legwear legwear, const Paint& paw, Cut cut) {
  const auto ring = [](float reach, float radius, const Paint& paint) {
    return TubeRing{along_left_arm(reach), radius, paint};
  };
  if (cut == kFarCut) {
    add_cord(mesh, {ring(0.9F, 0.045F, kCoatFur), ring(2.05F, 0.064F, paw), ring(2.4F, 0, paw)}, 3);
  } else if (cut != kSpeckCut) {
    const Rings arm{ring(0.4F, 0.044F, kCoatFur), ring(1, 0.046F, kCoatFur),
                    ring(1.45F, 0.047F, kCoatFur), ring(1.9F, 0.037F, paw)};
    add_cord(mesh, rings_for_cut(arm, cut), cut == kNearCut ? 10 : 5);
  }
  if (legwear == Legwear::kShaggy && cut == kNearCut) {
    add_shag(mesh, along_left_arm(1.42F), along_left_arm(1.88F), 0.054F, kCoatMarkings);
  }
  bind_new_vertices(mesh, binding_on_the_left_arm);
}

Paint breeches_paint(Legwear legwear) {
  constexpr std::array kColours{0x94805eU, 0x5c5866U, 0x6f7350U};
  return {rgb(kColours.at(static_cast<std::size_t>(legwear)))};
}

void add_left_leg(Mesh& mesh, Legwear legwear, const Paint& paw, Cut cut) {
  const auto ring = [](float height, float radius, const Paint& paint) {
    return TubeRing{on_left_leg(height), radius, paint};
  };
  const Paint cloth = breeches_paint(legwear);
  const Paint shin = legwear == Legwear::kBooted ? Paint{rgb(kBootLeather)} : paw;
  const int sides = cut == kNearCut ? 10 : kLimbSides[cut];
  if (cut >= kFarCut) {
    add_cord(mesh,
             rings_for_cut({ring(0.42F, 0.07F, cloth), ring(0.25F, 0.078F, cloth),
                            ring(cut == kFarCut ? 0.05F : 0, 0.055F, shin)},
                           cut),
             sides);
  } else if (cut == kMiddlingCut) {
    add_cord(mesh,
             {ring(0.43F, 0.056F, cloth), ring(0.26F, 0.074F, cloth), ring(0.19F, 0.066F, cloth),
              ring(0.18F, 0.056F, shin), ring(0.07F, 0.048F, shin)},
             5);
  } else {
    add_cord(mesh,
             {ring(0.46F, 0.025F, cloth), ring(0.42F, 0.056F, cloth), ring(0.34F, 0.068F, cloth),
              ring(0.29F, 0.072F, cloth), ring(0.25F, 0.074F, cloth), ring(0.215F, 0.072F, cloth),
              ring(0.19F, 0.056F, cloth.shaded(0.8F))},
             sides);
    const Paint calf = legwear == Legwear::kBooted ? shin : kCoatFur;
    add_cord(mesh, {ring(0.2F, 0.052F, calf), ring(0.14F, 0.053F, shin), ring(0.07F, 0.049F, shin)},
             sides);
    if (legwear == Legwear::kShaggy) {
      add_shag(mesh, on_left_leg(0.21F), on_left_leg(0.07F), 0.068F, kCoatMarkings);
    } else {
      const bool booted = legwear == Legwear::kBooted;
      const Paint cuff = (booted ? shin : cloth).shaded(1.3F);
      add_cord(
          mesh,
          {ring(0.21F, 0.055F, cuff), ring(0.202F, booted ? 0.08F : 0.072F, cuff),
           ring(booted ? 0.15F : 0.172F, 0.07F, cuff), ring(booted ? 0.145F : 0.165F, 0.05F, cuff)},
          sides);
    }
  }
  bind_new_vertices(mesh, binding_on_the_left_leg);
}

/// Every outfit covers the trunk between them.
void add_neck_and_seat(Mesh& mesh, Legwear legwear, Cut cut) {
  const Paint cloth = breeches_paint(legwear);
  const Rings seat{
      {kUp * 0.5F, 0.165F, cloth}, {kUp * 0.39F, 0.166F, cloth}, {kUp * 0.31F, 0, cloth}};
  add_cord(mesh, rings_for_cut(seat, cut), cut == kNearCut ? 14 : 6);
  add_cord(mesh, {{kUp * 0.98F, 0.08F, kCoatFur}, {kUp * 0.88F, 0.075F, kCoatFur}},
           kLimbSides[cut]);
  bind_new_vertices(mesh, binding_on_the_trunk);
}

}  // namespace

Cuts make_folk_body(Legwear legwear, Kin kin) {
  const Paint& paw = features_of(kin).paws;
  Cuts left;
  paw_clay(paw).add_to(std::span(left).first(2), std::array{140, 22});
  for (Mesh& mesh : left) {
    bind_new_vertices_to(mesh, Bone::kLeftHand);
  }
  foot_clay(legwear, paw).add_to(std::span(left).first(3), std::array{160, 28, 8});
  if (legwear != Legwear::kBooted) {
    add_left_pads(left[kNearCut]);
  }
  Cuts cuts;
  for (const Cut cut : kEveryCut) {
    bind_new_vertices(left[cut], binding_on_the_left_leg);
    add_left_leg(left[cut], legwear, paw, cut);
    add_left_arm(left[cut], legwear, paw, cut);
    add_left_and_right(cuts[cut], left[cut]);
    if (cut <= kMiddlingCut) {
      add_neck_and_seat(cuts[cut], legwear, cut);
    }
  }
  return cuts;
}

}  // namespace inglewold
