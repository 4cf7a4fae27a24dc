#include "art/yard_props.hpp"

#include "art/joinery.hpp"

namespace inglewold::kit {
namespace {

constexpr float kPropFoot = -0.4F;

}  // namespace

Part heap_of(unsigned colour, float height) {
  return [=](Work& work) {
    add_turned(work, {},
               {{1.1F, kPropFoot, colour}, {0.9F, 0.04F}, {0.4F, 0.75F * height}, {0, height}},
               work.count(8, 5, 4));
    for (int lump = 0; lump < (work.fine() && height > 0.4F ? 10 : 0); ++lump) {
      const glm::vec3 at = spiral_direction(lump, 20) * glm::vec3(0.72F, 0.8F * height, 0.72F);
      add_chunk(work, at, glm::vec3(0.24F), 0, colour);
    }
  };
}

Part vat_of(unsigned contents, unsigned staves) {
  return [=](Work& work) {
    if (!work.fine()) {
      add_turned(work, {}, {{0.42F, kPropFoot, staves}, {0.5F, 0.6F}, {0, 0.6F, contents}}, 5);
      return;
    }
    add_turned(work, {},
               {{0.42F, kPropFoot, staves},
                {0.485F, 0.36F},
                {0.49F, 0.44F, palette::kIron},
                {0.5F, 0.62F, staves},
                {0.43F, 0.57F, palette::kCutWood},
                {0, 0.57F, contents}},
               8);
  };
}

void add_trunk_stack(Work& work) {
  constexpr float kRadius = 0.25F;
  constexpr float kHalfLength = 1.3F;
  if (work.distant()) {
    add_trunk(work, {0, 0.3F, -kHalfLength}, {0, 0.3F, kHalfLength}, 0.8F);
    return;
  }
  for (int row = 0; row < 3; ++row) {
    const float reach = kRadius * static_cast<float>(2 - row);
    const float height = kRadius * (0.7F + 1.65F * static_cast<float>(row));
    for (const float x : evenly(-reach, reach, 3 - row)) {
      const float shift = work.random.uniform(-0.14F, 0.14F);
      add_trunk(work, {x, height, shift - kHalfLength}, {x, height, shift + kHalfLength}, kRadius);
    }
  }
}

void add_chopping_block(Work& work) {
  add_turned(work, {},
             {{0.42F, kPropFoot, palette::kBark},
              {0.3F, 0.12F},
              {0.29F, 0.42F},
              {0, 0.43F, palette::kCutWood}},
             work.count(7, 4, 3));
  if (work.fine()) {
    add_beam(work.mesh, {0, 0.38F, 0}, {0.05F, 0.6F, 0}, {0.17F, 0.04F}, {rgb(palette::kSteel)});
    add_pole(work, {0.04F, 0.55F, -0.06F}, {0.12F, 0.82F, 0.55F}, 0.03F, palette::kCutWood);
  }
}

void add_table(Work& work) {
  constexpr float kThickness = 0.08F;
  add_block(work, kUp * (kTableTop - kThickness), {1.5F, kThickness, 0.7F},
            work.shade_of(palette::kPlank), 0);
  for (const float end : kBothSides) {
    add_block(work, {0.55F * end, kPropFoot, 0}, {0.12F, kTableTop - kThickness - kPropFoot, 0.6F},
              timber_paint(work), 0.25F);
  }
}

void add_trough(Work& work) {
  constexpr float kTop = 0.4F;
  add_block(work, kUp * kPropFoot, {1.05F, kTop - kPropFoot, 0.42F}, work.shade_of(palette::kPlank),
            -0.15F);
  add_block(work, kUp * kTop, {1.05F, 0.015F, 0.34F}, {rgb(palette::kWater)}, 0);
}

void add_flower_bed(Work& work) {
  constexpr std::array<unsigned, 3> kBlooms{0xe8788a, 0xf2cf5b, 0xa98ad6};
  add_chunk(work, kUp * 0.1F, {0.45F, 0.36F, 0.36F}, work.count(1, 0, 0), 0x5c8a48);
  const unsigned bloom = kBlooms[work.random.below(kBlooms.size())];
  for (int i = 0; i < work.count(4, 0, 0); ++i) {
    add_ellipsoid(work.mesh, kUp * 0.14F + spiral_direction(i, 9) * glm::vec3(0.4F, 0.36F, 0.34F),
                  glm::vec3(0.1F), 0, work.shade_of(bloom));
  }
}

}  // namespace inglewold::kit
