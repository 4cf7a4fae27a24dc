#include "art/yard_props.hpp"

#include "art/garden_plants.hpp"
#include "art/joinery.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr unsigned kVatStaves = 0x8a6844;
constexpr float kPropFoot = -0.4F;

constexpr float kLowestLumpyHeapM = 0.4F;

/// They cover it, and the last have rolled off. A low heap is of dust, with only a few chips.
void add_heap_lumps(Work& work, unsigned colour, float height) {
  const bool lumpy = height > kLowestLumpyHeapM;
  const int lumps = lumpy ? 32 : 14;
  for (int lump = 0; lump < lumps; ++lump) {
    const float out = 1.1F * std::sqrt(index_share(lump, lumps));
    const glm::vec3 at = heading_vector(kGoldenAngle * static_cast<float>(lump)) * out +
                         kUp * (height * std::max(0.02F, 1.05F - 1.05F * out));
    const glm::vec3 radii =
        (glm::vec3(1, 0.75F, 1) + jitter(work.random, 0.3F)) * (lumpy ? 0.17F : 0.06F);
    add_chunk(work, at, radii, lumpy ? 1 : 0, colour);
  }
}

void add_staved_vat(Work& work, unsigned contents) {
  constexpr int kStaves = 14;
  for (int stave = 0; stave < kStaves; ++stave) {
    const glm::vec3 out = heading_vector(kTurn * index_share(stave, kStaves));
    add_hewn(work,
             {out * 0.4F + kUp * kPropFoot,
              out * 0.48F + kUp * work.random.uniform(0.6F, 0.65F),
              out,
              {0.2F, 0.05F}},
             work.shade_of(kVatStaves, 0.16F));
  }
  for (const float height : {0.1F, 0.44F}) {
    add_turned(work, {},
               {{0.48F + 0.08F * height, height, palette::kIron},
                {0.485F + 0.08F * height, height + 0.06F}},
               10);
  }
  add_turned(work, {}, {{0.46F, 0.53F, contents}, {0, 0.53F}}, 10);
  add_pole(work, {-0.1F, 0.3F, 0}, {0.42F, 1.15F, -0.2F}, 0.025F, palette::kCutWood);
}

void add_prop_board(Work& work, const glm::vec3& from, const glm::vec3& to, const glm::vec3& face,
                    float width) {
  add_hewn(work, {from, to, face, {width, 0.04F}}, work.shade_of(palette::kPlank, 0.13F));
}

void add_cart_bed(Work& work, const Part& load) {
  constexpr glm::vec3 kHalf{0.4F, 0, 0.55F};
  add_box(work.mesh, -kHalf, kHalf + kUp * 0.05F, timber_paint(work));
  for (const float side : kBothSides) {
    const float x = kHalf.x * side;
    add_pole(work, {0.8F * x, -0.03F, -kHalf.z}, {0.7F * x, -0.03F, 1.3F}, 0.035F, palette::kPlank);
    for (const float height : {0.13F, 0.28F}) {
      add_prop_board(work, {x, height, -kHalf.z}, {x, height, kHalf.z}, {1, 0, 0}, 0.12F);
      add_prop_board(work, {-x, height, kHalf.z * side}, {x, height, kHalf.z * side}, {0, 0, 1},
                     0.12F);
    }
    place(work, {{0, 0.05F, 0.26F * side}, side, 1.15F}, load);
  }
}

}  // namespace

Part heap_of(unsigned colour, float height) {
  return [=](Work& work) {
    if (work.lavish) {
      add_turned(work, {},
                 {{1.15F, kPropFoot, colour},
                  {0.95F, 0.02F},
                  {0.62F, 0.42F * height},
                  {0.3F, 0.85F * height},
                  {0, height}},
                 8);
      add_heap_lumps(work, colour, height);
      return;
    }
    add_turned(work, {},
               {{1.1F, kPropFoot, colour}, {0.9F, 0.04F}, {0.4F, 0.75F * height}, {0, height}},
               work.count(8, 5, 4));
    for (int lump = 0; lump < (work.fine() && height > kLowestLumpyHeapM ? 10 : 0); ++lump) {
      const glm::vec3 at = spiral_direction(lump, 20) * glm::vec3(0.72F, 0.8F * height, 0.72F);
      add_chunk(work, at, glm::vec3(0.24F), 0, colour);
    }
  };
}

Part vat_of(unsigned contents) {
  return [=](Work& work) {
    if (work.lavish) {
      add_staved_vat(work, contents);
      return;
    }
    if (!work.fine()) {
      add_turned(work, {}, {{0.42F, kPropFoot, kVatStaves}, {0.5F, 0.6F}, {0, 0.6F, contents}}, 5);
      return;
    }
    add_turned(work, {},
               {{0.42F, kPropFoot, kVatStaves},
                {0.485F, 0.36F},
                {0.49F, 0.44F, palette::kIron},
                {0.5F, 0.62F, kVatStaves},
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
  if (work.lavish) {
    add_barked_log(work.mesh, kUp * -0.1F, kUp * 0.45F, 0.33F, 12, work.random);
  }
  if (work.fine()) {
    add_beam(work.mesh, {0, 0.38F, 0}, {0.05F, 0.6F, 0}, {0.17F, 0.04F}, {rgb(palette::kSteel)});
    add_pole(work, {0.04F, 0.55F, -0.06F}, {0.12F, 0.82F, 0.55F}, 0.03F, palette::kCutWood);
  }
}

void add_table(Work& work) {
  constexpr float kThickness = 0.08F;
  const int boards = work.lavish ? 3 : 1;
  for (const float z : evenly(-0.24F, 0.24F, boards)) {
    add_block(work, {0, kTableTop - kThickness, z},
              {1.5F, kThickness, 0.68F / static_cast<float>(boards)},
              work.shade_of(palette::kPlank), 0);
  }
  for (const float end : kBothSides) {
    if (!work.lavish) {
      add_block(work, {0.55F * end, kPropFoot, 0},
                {0.12F, kTableTop - kThickness - kPropFoot, 0.6F}, timber_paint(work), 0.25F);
      continue;
    }
    for (const float fore : kBothSides) {
      add_timber(work, {0.55F * end, kPropFoot, 0.42F * fore},
                 {0.55F * end, kTableTop - kThickness, -0.22F * fore}, 0.08F);
    }
  }
}

void add_trough(Work& work) {
  constexpr float kTop = 0.4F;
  for (const float side : evenly(-1, 1, work.lavish ? 2 : 0)) {
    add_prop_board(work, {-0.68F, kTop, 0.23F * side}, {0.68F, kTop, 0.23F * side}, {0, 0, 1},
                   0.16F);
    add_prop_board(work, {0.58F * side, kTop, -0.3F}, {0.58F * side, kTop, 0.3F}, {1, 0, 0}, 0.14F);
    add_post(work, {0.42F * side, kTop + 0.1F, 0.27F}, 0.04F);
  }
  add_block(work, kUp * kPropFoot, {1.05F, kTop - kPropFoot, 0.42F}, work.shade_of(palette::kPlank),
            -0.15F);
  add_block(work, kUp * kTop, {1.05F, 0.015F, 0.34F}, {rgb(palette::kWater)}, 0);
}

void add_flower_bed(Work& work) {
  constexpr std::array<unsigned, 3> kBlooms{0xe8788a, 0xf2cf5b, 0xa98ad6};
  if (work.lavish) {
    for (const unsigned bloom : kBlooms) {
      add_flowering_clump(work, kUp * 0.16F + jitter(work.random, 0.3F) * glm::vec3(1, 0, 1), 0.26F,
                          bloom);
    }
    return;
  }
  add_chunk(work, kUp * 0.1F, {0.45F, 0.36F, 0.36F}, work.count(1, 0, 0), 0x5c8a48);
  const unsigned bloom = kBlooms[work.random.below(kBlooms.size())];
  for (int i = 0; i < work.count(4, 0, 0); ++i) {
    add_ellipsoid(work.mesh, kUp * 0.14F + spiral_direction(i, 9) * glm::vec3(0.4F, 0.36F, 0.34F),
                  glm::vec3(0.1F), 0, work.shade_of(bloom));
  }
}

void add_wheel(Work& work, float radius, float rim_radius, unsigned colour) {
  const int unless_lavish = radius > 0.5F ? 6 : 4;
  const int spokes = work.lavish ? 8 : unless_lavish;
  std::vector<TubeRing> rim;
  for (const float angle : evenly(0, kTurn, (work.fine() ? 2 * spokes : spokes) + 1)) {
    rim.push_back(
        {glm::vec3(std::cos(angle), std::sin(angle), 0) * radius, rim_radius, {rgb(colour)}});
  }
  add_tube(work.mesh, rim, work.lavish ? 4 : 3);
  for (int spoke = 0; work.fine() && spoke < spokes; spoke += 2) {
    add_pole(work, rim[spoke].centre, rim[spoke + spokes].centre, rim_radius / 2, palette::kPlank);
  }
  if (work.lavish) {
    add_ellipsoid(work.mesh, {}, glm::vec3(1.8F * rim_radius), 1, timber_paint(work));
  }
}

void add_curl(Work& work, std::initializer_list<glm::vec2> way, float radius, unsigned colour) {
  std::vector<TubeRing> rings;
  for (const glm::vec2 point : way) {
    rings.push_back({{point, 0}, radius, {rgb(colour)}});
  }
  add_tube(work.mesh, rings, 4);
}

Part handcart_of(const Part& load) {
  return [=](Work& work) {
    constexpr float kWheelM = 0.36F;
    place(work, {kUp * (kWheelM + 0.08F), 0, 1, 0.27F},
          [&](Work& bed) { add_cart_bed(bed, load); });
    for (const float side : kBothSides) {
      place(work, {{0.5F * side, kWheelM, 0}, kQuarterTurn},
            [](Work& wheel) { add_wheel(wheel, kWheelM, 0.045F, palette::kTimber); });
    }
  };
}

void add_crate(Work& work) {
  constexpr float kHalf = 0.27F;
  add_box(work.mesh, {-kHalf, kPropFoot, -kHalf}, {kHalf, 0.46F, kHalf}, {rgb(palette::kBark)});
  for (const float heading : evenly(0, 3 * kQuarterTurn, 4)) {
    const glm::vec3 out = heading_vector(heading);
    const glm::vec3 half = glm::cross(kUp, out) * (kHalf + 0.02F);
    for (const float height : evenly(0.08F, 0.42F, 3)) {
      const glm::vec3 middle = out * kHalf + kUp * height;
      add_prop_board(work, middle - half, middle + half, out, 0.14F);
    }
  }
}

void add_grindstone(Work& work) {
  constexpr glm::vec3 kAxle{0, 0.58F, 0};
  place(work, {kAxle, 0, 1, kQuarterTurn}, [](Work& stone) {
    add_turned(stone, {},
               {{0, -0.06F, palette::kDressedStone}, {0.33F, -0.06F}, {0.33F, 0.06F}, {0, 0.06F}},
               8);
  });
  for (const float side : kBothSides) {
    for (const float splay : kBothSides) {
      add_timber(work, {0.5F * splay, kPropFoot, 0.2F * side}, {0, kAxle.y, 0.13F * side}, 0.07F);
    }
  }
  add_pole(work, {0, kAxle.y, -0.2F}, {0, kAxle.y, 0.3F}, 0.025F, palette::kIron);
  add_pole(work, {0, kAxle.y, 0.29F}, {0.16F, kAxle.y - 0.12F, 0.36F}, 0.025F, palette::kIron);
}

void add_spare_wheel(Work& work) {
  place(work, {kUp * 0.44F, 0, 1, -0.25F},
        [](Work& wheel) { add_wheel(wheel, 0.45F, 0.05F, palette::kIron); });
}

void add_shovel(Work& work) {
  add_pole(work, {0, 0.2F, -0.04F}, {0, 1.35F, -0.3F}, 0.025F, palette::kCutWood);
  add_hewn(work, {{0, -0.1F, 0.03F}, {0, 0.3F, -0.06F}, {0, 0, 1}, {0.22F, 0.025F}},
           {rgb(palette::kSteel) * 0.8F});
}

}  // namespace inglewold::kit
