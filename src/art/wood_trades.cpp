#include "art/wood_trades.hpp"

#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/woodwork.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr float kSawingHeight = 1.25F;

/// Split wood, 1.5 m wide, with its cut ends to the front and the back.
void add_cordwood(Work& work, int rows) {
  constexpr float kRadius = 0.16F;
  constexpr float kRowHeight = 1.7F * kRadius;
  const float height = kRowHeight * static_cast<float>(rows);
  if (!work.fine()) {
    add_block(work, kUp * kBuried, {1.5F, height - kBuried, 0.9F},
              {rgb(palette::kCutWood) * 0.85F});
    return;
  }
  add_block(work, kUp * kBuried, {1.3F, height - kBuried - kRadius, 0.7F}, {rgb(palette::kTimber)});
  for (int row = 0; row < rows; ++row) {
    const float reach = row % 2 == 0 ? 0.6F : 0.45F;
    for (const float x : evenly(-reach, reach, 5 - row % 2)) {
      const glm::vec3 middle(x, 0.12F + kRowHeight * static_cast<float>(row), 0);
      const glm::vec3 half(0, 0, work.random.uniform(0.42F, 0.52F));
      add_trunk(work, middle - half, middle + half, kRadius * work.random.uniform(0.9F, 1.15F));
    }
  }
}

Part cordwood_of(int rows) {
  return [rows](Work& work) { add_cordwood(work, rows); };
}

/// A short slope at the front of the woodshed, which keeps the rain off the cut ends.
void add_pentice(Work& work, const LeanTo& roof) {
  const glm::vec3 half(roof.half_size.x, 0, 0);
  const glm::vec3 ridge(0, roof.high + 0.06F, 0.22F);
  const glm::vec3 eaves(0, roof.high - 0.5F, 0.92F);
  add_cladding(work, flat_sheet({ridge - half, eaves - half, eaves + half, ridge + half}), {1, 1},
               kShingles, roof.colour);
  add_polygon(work.mesh, {ridge - half, ridge + half, eaves + half, eaves - half},
              {rgb(palette::kTimber)});
  add_timber(work, ridge - half, ridge + half, 0.14F);
  for (const float side : kBothSides) {
    add_timber(work, ridge + half * side, eaves + half * side, 0.15F);
  }
}

void add_trestle(Work& work) {
  add_timber(work, {0, kSawingHeight - 0.08F, -0.6F}, {0, kSawingHeight - 0.08F, 0.6F}, 0.2F);
  for (const float side : kBothSides) {
    add_timber(work, {0, kBuried, 0.85F * side}, {0, kSawingHeight - 0.1F, 0.36F * side});
  }
}

/// It stands in the cut, with a handle at each end.
void add_pit_saw(Work& work) {
  constexpr float kTop = 2.9F;
  const Paint steel{rgb(palette::kSteel) * 1.15F};
  const glm::vec3 toe(0.07F, 0.5F, 0);
  const glm::vec3 heel(0.38F, kTop, 0);
  add_panel(work, {{{-0.07F, 0.5F, 0}, toe, heel, {0.02F, kTop, 0}}}, steel);
  add_pole(work, {0.2F, kTop, -0.35F}, {0.2F, kTop, 0.35F}, 0.05F, palette::kTimber);
  for (const float share : evenly(0.03F, 0.94F, work.lavish ? 18 : 0)) {
    const glm::vec3 root = glm::mix(toe, heel, share);
    const glm::vec3 tip = root + glm::vec3(0.09F, -0.03F, 0);
    add_panel(work, {root, tip, tip + kUp * 0.01F, glm::mix(toe, heel, share + 0.05F)}, steel);
  }
}

/// A trunk along X, with boards half sawn from it.
void add_sawn_trunk(Work& work) {
  constexpr float kRadius = 0.4F;
  constexpr float kHalf = 1.95F;
  const glm::vec3 middle = kUp * (kSawingHeight + kRadius - 0.04F);
  const glm::vec3 half(kHalf, 0, 0);
  if (!work.lavish) {
    add_trunk(work, middle - half, middle + half, kRadius);
    add_beam(work.mesh, middle + kUp * 0.3F - half * 0.98F, middle + kUp * 0.3F + half * 0.98F,
             {0.46F, 0.2F}, {rgb(palette::kCutWood)});
    return;
  }
  add_barked_log(work.mesh, middle + glm::vec3(0.28F, 0, 0), middle + half, kRadius, 12,
                 work.random);
  for (const float z : evenly(-0.28F, 0.28F, 5)) {
    const float depth = 2 * std::sqrt(kRadius * kRadius - z * z);
    add_hewn(work,
             {middle + glm::vec3(0.35F, 0, z),
              middle + glm::vec3(-kHalf, 0, 1.6F * z),
              {0, 0, 1},
              {0.94F * depth, 0.11F}},
             work.shade_of(std::abs(z) > 0.2F ? 0x8a6c4c : palette::kCutWood));
  }
}

/// A log on two crossed legs, along X.
void add_sawbuck(Work& work) {
  for (const float end : kBothSides) {
    for (const float splay : kBothSides) {
      add_timber(work, {0.35F * end, -0.3F, 0.42F * splay}, {0.35F * end, 0.82F, -0.2F * splay},
                 0.07F);
    }
  }
  add_trunk(work, {-0.6F, 0.74F, 0}, {0.62F, 0.74F, 0}, 0.14F);
}

void add_board_stack(Work& work) {
  constexpr float kLayer = 0.13F;
  if (!work.fine()) {
    add_block(work, kUp * -0.3F, {2.1F, 0.85F, 0.8F}, {rgb(palette::kCutWood)}, 0);
    return;
  }
  for (const float end : kBothSides) {
    add_block(work, {0.7F * end, -0.4F, 0}, {0.16F, 0.5F, 0.95F}, timber_paint(work));
  }
  for (const float height : evenly(0.1F, 0.1F + 3 * kLayer, 4)) {
    for (const float z : evenly(-0.28F, 0.28F, 3)) {
      const float shift = work.random.uniform(-0.13F, 0.13F);
      add_block(work, {shift, height, z}, {2, 0.75F * kLayer, 0.25F},
                work.shade_of(palette::kCutWood, 0.08F), 0);
    }
  }
}

void add_wood_cone(Work& work) {
  constexpr float kHeight = 1.45F;
  add_turned(work, {}, {{0.85F, -0.4F, palette::kBark}, {0, kHeight - 0.1F}}, work.count(7, 5, 4));
  const int logs = work.count(13, 5, 0);
  for (const float angle : evenly(0, kTurn * (1 - 1 / static_cast<float>(logs + 1)), logs)) {
    const glm::vec3 way = heading_vector(angle);
    add_trunk(work, way * 0.85F - kUp * 0.2F,
              way * 0.22F + kUp * kHeight * work.random.uniform(0.9F, 1.1F), 0.11F);
  }
}

/// Turves over the burning wood, with embers at the vents.
void add_clamp(Work& work) {
  const auto turf = work.one_of<unsigned>({0x80684e, 0x9a6a50, 0x7c7468});
  constexpr float kRadius = 1.6F;
  constexpr float kTop = 2;
  constexpr float kFlue = 0.3F;
  const int sides = work.count(14, 8, 6);
  add_turned(work, {}, {{kRadius + 0.15F, kBuried, palette::kSoot}, {kRadius, 0.08F}, {0, 0.1F}},
             sides);
  if (!work.walled()) {
    add_post(work, kUp * kTop, 0.1F);
    return;
  }
  const float built = work.finished() ? 0 : 0.5F;
  const Sheet whole = round_sheet({kFlue, kTop}, {kRadius - 0.05F, 0}, 0.36F);
  const Sheet dome = [&](float right, float down) {
    return whole(right, glm::mix(built, 1.0F, down));
  };
  Cladding turves = kMasonry;
  turves.lap_m = 0.05F;
  turves.raggedness_m = 0.04F;
  add_cladding(work, dome, {sides, work.count(5, 3, 2)}, turves, rgb(turf));
  if (!work.finished()) {
    add_turned(work, {}, {{1.25F, 0.95F, palette::kBark}, {0, 1.3F}}, work.count(8, 5, 3));
    if (work.lavish) {
      place(work, {kUp * 0.5F, 0, 1.1F}, add_wood_cone);
    }
    return;
  }
  if (work.lavish) {
    add_fire_arch(work, {heading_vector(0.3F), 0.5F, kRadius + 0.12F}, {0, 0.08F}, 0.36F,
                  palette::kRock);
  }
  add_turned(work, kUp * kTop,
             {{kFlue + 0.16F, -0.15F, 0x55504c}, {kFlue, 0.2F}, {0, 0.1F, 0x2a2422}},
             work.count(8, 5, 3));
  for (const float right : evenly(0, 0.875F, work.count(8, 4, 0))) {
    const glm::vec3 vent = whole(right, 0.7F);
    add_ellipsoid(work.mesh, vent, glm::vec3(0.17F), 0,
                  {.colour = rgb(palette::kEmber) * 0.4F, .glow = 1});
  }
}

}  // namespace

void add_logging_camp(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kShingled, 0x5f8062, 0x96724c, 0xb5483c},
                                           {Roofing::kThatched, 0xb09c60, 0x80603f, 0xd9a441},
                                           {Roofing::kShingled, 0x8c7a5e, 0xa88458, 0x4f7045}});
  const House cabin{.centre = {-0.85F, 0, -0.3F},
                    .half_length = 1.75F,
                    .half_depth = 1.3F,
                    .floor = 0.25F,
                    .wall_top = 2.36F,
                    .ridge = 3.85F,
                    .walling = Walling::kLogs};
  add_workshop(work, cabin, livery);
  add_shuttered_window(work, cabin.front(), -0.8F, rgb(livery.trim));
  add_chimney(work, {-1.8F, 4.7F, -0.6F}, 3.1F, 0.24F);
  add_yard(work, {{add_trunk_stack, {{2.1F, 0, -0.3F}}, Lod::kDistant},
                  {add_chopping_block, {{-1.9F, 0, 1.6F}, 1}, Lod::kCoarse},
                  {add_axes, {{1.1F, 0, 1.55F}, 0, 1.5F}, Lod::kClose},
                  {work.one_of<Part>({add_sawbuck, add_grindstone, add_sawbuck}),
                   {{2.2F, 0, 1.6F}, 0.15F},
                   Lod::kClose},
                  {heap_of(palette::kCutWood, 0.15F), {{-2.4F, 0, 1.6F}, 0, 0.5F}, Lod::kClose}});
}

void add_woodshed(Work& work) {
  work.entrance = {0, 0, 0.9F};
  const LeanTo roof{.half_size = {2.7F, 1.1F},
                    .high = 2.7F,
                    .low = 1.95F,
                    .colour = rgb(work.one_of<unsigned>({0x94806a, 0x6f8462, 0xa06a4c}))};
  // It falls to the back, which leaves the stacks in view.
  place(work, {{0, 0, -0.85F}, kPi}, [&](Work& shed) { add_lean_to(shed, roof); });
  const Wall back{{0, 0, -1}, 2.3F, 1.65F};
  if (work.walled()) {
    add_cladding(work, back.band(kBuried, roof.low), {1, 1}, kUprightBoards, rgb(palette::kPlank));
    add_sheet(work, Wall{{0, 0, 1}, 2.3F, -1.6F}.band(kBuried, roof.low), {1, 1},
              {rgb(palette::kPlank)});
  }
  if (work.finished() && !work.distant()) {
    add_pentice(work, roof);
  }
  add_yard(work, {{cordwood_of(work.one_of({5, 3, 6})), {{-1.5F, 0, -0.2F}}, Lod::kDistant},
                  {cordwood_of(work.one_of({4, 5, 5})), {{0, 0, -0.3F}}, Lod::kDistant},
                  {cordwood_of(work.one_of({5, 6, 2})), {{1.5F, 0, -0.2F}}, Lod::kDistant},
                  {add_chopping_block, {{-1.3F, 0, 1.25F}, 2, 1.15F}, Lod::kCoarse},
                  {add_firewood, {{-2.2F, 0, 1.3F}, 0.7F, 1.3F}, Lod::kCoarse},
                  {work.lavish ? add_sawbuck : heap_of(palette::kCutWood, 0.8F),
                   {{1.8F, 0, 1.2F}, 0, work.lavish ? 1 : 0.68F},
                   Lod::kCoarse},
                  {heap_of(palette::kCutWood, 0.2F), {{1.9F, 0, 1.3F}, 0, 0.7F}, Lod::kClose}});
}

void add_sawpit(Work& work) {
  work.entrance = {0, 0, 1.4F};
  const glm::vec3 pit(0.75F, 0, -0.55F);
  add_block(work, pit + kUp * kBuried, {3.5F, 0.14F - kBuried, 1.3F}, {rgb(palette::kPlank) * 0.8F},
            0);
  add_block(work, pit + kUp * 0.14F, {3.15F, 0.02F, 0.95F}, {rgb(0x43342a)}, 0);
  for (const float end : kBothSides) {
    if (work.walled() && !work.distant()) {
      place(work, {pit + glm::vec3(1.25F * end, 0, 0)}, add_trestle);
    }
  }
  place(work, {{-2.05F, 0, -0.45F}, -kQuarterTurn}, [](Work& shed) {
    add_lean_to(
        shed,
        {{1.4F, 0.85F}, 2.6F, 1.95F, rgb(shed.one_of<unsigned>({0xc28d55, 0x7d8c88, 0xa0604a}))});
  });
  add_yard(work, {{add_sawn_trunk, {pit}, Lod::kDistant},
                  {add_pit_saw, {pit}, Lod::kCoarse},
                  {add_board_stack, {{-2.05F, 0, -0.3F}, kQuarterTurn}, Lod::kCoarse},
                  {add_board_stack, {{1.8F, 0, 1.35F}, 0.06F}, Lod::kDistant},
                  {heap_of(0xe8d0a0, 0.35F), {{-0.1F, 0, 0.5F}, 0, 0.7F}, Lod::kCoarse},
                  {add_planks, {{-1.7F, 0, 1.5F}, work.one_of({0.2F, -0.3F, 0.0F}), 1.3F}},
                  {work.one_of<Part>({add_toolbox, add_grindstone, add_crate}),
                   {{-2.7F, 0, 1.35F}, 1.5F},
                   Lod::kClose}});
}

void add_kiln(Work& work) {
  work.entrance = {0, 0, 1.7F};
  const glm::vec3 clamp(-1.1F, 0, -0.15F);
  place(work, {clamp}, add_clamp);
  if (work.finished()) {
    work.chimney = clamp + kUp * 2.2F;
  }
  add_yard(work, {{add_wood_cone, {{1.95F, 0, -0.85F}}, Lod::kDistant},
                  {heap_of(0x3b393f, 0.8F), {{2.05F, 0, 1.1F}, 0, 0.75F}, Lod::kCoarse},
                  {add_shovel, {{1.75F, 0, 0.1F}, 0.2F}, Lod::kClose},
                  {work.one_of<Part>({add_bucket, add_crate, add_firewood}),
                   {{-2.6F, 0, 1.5F}, 0.4F, 1.2F},
                   Lod::kClose},
                  {add_charcoal, {{0.95F, 0, 1.45F}, 0, 1.3F}},
                  {[](Work& yard) { add_ladder(yard, {0, -0.2F, 2.05F}, {0, 2.1F, 0.85F}); },
                   {clamp, 0.9F},
                   Lod::kCoarse}});
}

}  // namespace inglewold::kit
