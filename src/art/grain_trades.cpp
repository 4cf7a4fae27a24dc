#include "art/grain_trades.hpp"

#include "art/casements.hpp"
#include "art/garden_plants.hpp"
#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

void add_bread_oven(Work& work) {
  constexpr float kHearth = 0.65F;
  constexpr float kRadius = 0.9F;
  const int sides = work.count(10, 6, 4);
  add_cladding(work, round_sheet({kRadius, kHearth}, {kRadius, -0.5F}), {sides, 1}, kMasonry,
               rgb(palette::kRock) * 1.1F);
  const Sheet dome = [](float right, float down) {
    const float angle = kQuarterTurn * down;
    return heading_vector(kTurn * right) * ((kRadius + 0.04F) * std::sin(angle)) +
           kUp * (kHearth - 0.04F + 1.05F * std::cos(angle));
  };
  const Colour clay = rgb(work.one_of<unsigned>({0xc98f62, 0xe0cca4, 0xb87454}));
  if (work.lavish) {
    Cladding bricks = kShingles;
    bricks.piece_m = {0.42F, 0.22F};
    bricks.joint_m = {0.016F, 0.016F};
    bricks.lap_m = 0;
    bricks.raggedness_m = 0.008F;
    add_cladding(work, dome, {8, 5}, bricks, clay);
  } else {
    add_sheet(work, dome, {sides, work.count(4, 3, 1)}, {clay});
  }
  if (work.lavish) {
    add_block(work, {0, kHearth - 0.12F, kRadius}, {1, 0.12F, 0.5F}, {rgb(palette::kDressedStone)});
  }
  if (!work.distant()) {
    add_fire_arch(work, {{0, 0, 1}, 0.4F, kRadius + 0.08F}, {0, kHearth}, 0.32F, 0xa85f48);
  }
}

void add_pretzel(Work& work) {
  add_curl(work,
           {{-0.13F, -0.15F},
            {0.04F, 0.06F},
            {0.11F, 0.14F},
            {0.19F, 0.09F},
            {0.2F, -0.02F},
            {0.12F, -0.12F},
            {0, -0.15F},
            {-0.12F, -0.12F},
            {-0.2F, -0.02F},
            {-0.19F, 0.09F},
            {-0.11F, 0.14F},
            {-0.04F, 0.06F},
            {0.13F, -0.15F}},
           0.032F, 0xf0c070);
}

void add_foaming_mug(Work& work) {
  add_box(work.mesh, {-0.14F, -0.17F, -0.02F}, {0.07F, 0.09F, 0.02F}, {rgb(0xe0a83c)});
  add_curl(work, {{0.06F, 0.04F}, {0.17F, 0.03F}, {0.17F, -0.09F}, {0.06F, -0.11F}}, 0.022F,
           0xe0a83c);
  add_ellipsoid(work.mesh, {-0.035F, 0.11F, 0}, {0.14F, 0.08F, 0.05F}, 1, {rgb(0xfff8e8)});
}

/// Bines on a pole, heavy with pale cones.
void add_hop_pole(Work& work) {
  constexpr float kHeight = 2.7F;
  add_pole(work, kUp * kBuried, kUp * kHeight, 0.035F);
  float heading = 0;
  for (const float height : evenly(0.25F, kHeight - 0.2F, 9)) {
    heading += kGoldenAngle;
    add_flowering_clump(work, kUp * height + heading_vector(heading) * 0.08F,
                        0.25F - 0.03F * height, 0xd0e090);
  }
}

void add_loaf_table(Work& work) {
  add_table(work);
  for (const float x : evenly(-0.5F, 0.5F, work.count(4, 2, 0))) {
    place(work, {{x, kTableTop, 0}, 0.3F, 1.4F}, add_loaf);
  }
}

/// Striped cloth from a wall, sloping down towards +Z.
void add_awning(Work& work, unsigned colour) {
  constexpr int kStripes = 6;
  constexpr float kStripe = 0.29F;
  const glm::vec3 wide(kStripe, 0, 0);
  for (int stripe = 0; stripe < kStripes; ++stripe) {
    const float x = kStripe * (static_cast<float>(stripe) - kStripes / 2.0F);
    const glm::vec3 top(x, 2.25F, 0);
    const glm::vec3 lip(x, 1.9F, 1.15F);
    const Paint cloth{rgb(stripe % 2 == 0 ? palette::kLinen : colour)};
    add_panel(work, {top, lip, lip + wide, top + wide}, cloth);
    if (work.lavish) {
      const glm::vec3 hem = lip - kUp * 0.17F;
      add_panel(work, {lip, hem + wide * 0.22F, hem + wide * 0.78F, lip + wide}, cloth);
    }
  }
  for (const float side : kBothSides) {
    add_post(work, {0.84F * side, 1.92F, 1.1F}, 0.04F);
  }
}

/// A drying kiln with a white cowl.
void add_oast(Work& work) {
  const auto bricks = work.one_of<unsigned>({0xb5775a, 0xb0a690, 0xa5684e});
  constexpr float kRadius = 1.05F;
  constexpr float kPeak = 5.7F;
  const float top = work.walled() ? 3 : 0.6F;
  const int sides = work.count(10, 7, 5);
  add_cladding(work, round_sheet({kRadius, top}, {kRadius, kBuried}), {sides, 1}, kMasonry,
               rgb(bricks));
  if (!work.finished()) {
    add_turned(work, {}, {{kRadius, top, palette::kPlank}, {0, top}}, sides);
    return;
  }
  add_cone_roof(work, {kRadius + 0.2F, top - 0.08F, kPeak, -0.04F, Roofing::kTiled,
                       rgb(work.one_of<unsigned>({0x6f5a52, 0xa05c44, 0x606a7c}))});
  if (work.lavish) {
    add_attic_window(work, {heading_vector(0.3F), 0.4F, kRadius + 0.05F}, {0, 2.2F},
                     rgb(palette::kLinen));
  }
  place(work, {kUp * (kPeak - 0.55F), 0.6F, 1, 0.16F}, [](Work& cowl) {
    add_turned(cowl, {}, {{0.38F, 0, palette::kLinen}, {0.24F, 0.75F}, {0, 0.9F}},
               cowl.count(7, 4, 3));
    if (!cowl.distant()) {
      add_panel(cowl,
                {{{0, 0.35F, -0.2F}, {0, 0.3F, -0.95F}, {0, 0.6F, -0.95F}, {0, 0.45F, -0.2F}}},
                {rgb(palette::kLinen)});
    }
  });
}

/// A domed kettle over a fire, with a pipe to the hall behind it.
void add_copper(Work& work) {
  constexpr float kHearth = 0.55F;
  constexpr unsigned kCopper = 0xcf7a42;
  const int sides = work.lavish ? 10 : work.count(6, 4, 4);
  add_cladding(work, round_sheet({0.7F, kHearth}, {0.74F, -0.4F}), {sides, 1}, kMasonry,
               rgb(palette::kRock) * 1.1F);
  if (!work.fine()) {
    add_turned(work, kUp * kHearth, {{0.72F, 0, kCopper}, {0, 1}}, sides + 1);
    return;
  }
  add_turned(work, kUp * kHearth,
             {{0.76F, -0.02F, kCopper},
              {0.6F, 0.05F},
              {0.64F, 0.42F},
              {0.44F, 0.76F, 0xe08c50},
              {0.1F, 0.95F},
              {0.07F, 1.3F}},
             sides);
  if (work.lavish) {
    add_turned(work, kUp * kHearth, {{0.66F, 0.36F, 0x8a5030}, {0.66F, 0.45F}, {0.6F, 0.47F}},
               sides);
    place(work, {kUp * (kHearth + 1.25F), 2.3F}, [](Work& pipe) {
      add_curl(pipe, {{0, 0}, {0.06F, 0.2F}, {0.25F, 0.28F}, {1.2F, 0.1F}}, 0.075F, kCopper);
    });
    add_fire_arch(work, {{0, 0, 1}, 0.3F, 0.83F}, {0, 0.04F}, 0.22F, palette::kRock);
  }
}

void add_lying_cask(Work& work) {
  place(work, {{0, 0.2F, -0.25F}, 0, 1, kQuarterTurn}, [](Work& cask) {
    add_keg(cask);
    if (cask.lavish) {
      add_turned(cask, {},
                 {{0.18F, 0.47F, palette::kIron},
                  {0.18F, 0.52F},
                  {0.155F, 0.52F, palette::kTimber},
                  {0.15F, 0.48F}},
                 8);
      add_pole(cask, {0, 0.45F, 0.08F}, {0, 0.58F, 0.08F}, 0.018F, palette::kTimber);
    }
    add_turned(cask, {}, {{0, 0.01F, palette::kCutWood}, {0.17F, 0}}, cask.count(8, 5, 3));
  });
}

}  // namespace

void add_bakery(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kTiled, 0xc4764c, 0xfaeccc, 0x4f7f86},
                                           {Roofing::kThatched, 0xd0ae64, 0xf5d0b4, 0xb5483c},
                                           {Roofing::kShingled, 0xa85a44, 0xf5dc9c, 0x5d7a45}});
  const House shop{.centre = {-0.7F, 0, -0.75F},
                   .half_length = 1.9F,
                   .half_depth = 1.75F,
                   .wall_top = 2.6F,
                   .ridge = 4.7F};
  add_workshop(work, shop, livery);
  add_shuttered_window(work, shop.front(), -1.05F, rgb(livery.trim));
  add_shuttered_window(work, shop.west(), 0, rgb(livery.trim));
  add_chimney(work, {1.7F, 5.5F, -0.6F}, kBuried, 0.38F);
  add_yard(
      work,
      {{add_bread_oven, {{2.1F, 0, 0.5F}}, Lod::kDistant},
       {[&](Work& yard) { add_awning(yard, livery.trim); }, {{-1.8F, 0, 1.1F}}, Lod::kCoarse},
       {add_loaf_table, {{-1.8F, 0, 2.35F}}},
       {add_flour_sack, {{1.1F, 0, 1.7F}, 0, 1.4F}},
       {work.one_of<Part>({add_firewood, add_bread, add_flour_sack}), {{1.35F, 0, 2.55F}, 1, 1.3F}},
       {signpost_of(add_pretzel, 0x6a3c2c), {{2.25F, 0, 2.8F}}, Lod::kClose}});
}

void add_brewery(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kShingled, 0xb89350, 0x86603f, 0x5d7a45},
                                           {Roofing::kTiled, 0xa05c44, 0x5e5048, 0xd9a441},
                                           {Roofing::kThatched, 0xc0a468, 0xa07850, 0x9c4a3c}});
  const House hall{.centre = {-0.78F, 0, -0.8F},
                   .half_length = 1.8F,
                   .half_depth = 1.6F,
                   .wall_top = 2.6F,
                   .ridge = 4.4F,
                   .walling = Walling::kBoards};
  constexpr glm::vec3 kOast{1.8F, 0, -0.9F};
  add_workshop(work, hall, livery);
  add_shuttered_window(work, hall.front(), -0.9F, rgb(livery.trim));
  place(work, {kOast}, add_oast);
  if (work.finished()) {
    work.chimney = kOast + kUp * 6.0F;
  }
  add_yard(work, {{add_copper, {{1.75F, 0, 1.35F}}, Lod::kCoarse},
                  {add_lying_cask, {{-2.35F, 0, 2.1F}, 0, 1.8F}, Lod::kCoarse},
                  {add_lying_cask, {{-1.55F, 0, 2.1F}, 0, 1.8F}, Lod::kCoarse},
                  {add_lying_cask, {{-1.95F, 0.62F, 2.05F}, 0, 1.7F}},
                  {add_hop_pole, {{-2.8F, 0, 1.35F}}, Lod::kClose},
                  {signpost_of(add_foaming_mug, 0x3c5a3c), {{2.3F, 0, 2.8F}}, Lod::kClose}});
}

}  // namespace inglewold::kit
