#include "art/village_works.hpp"

#include "art/goods.hpp"
#include "art/roofs.hpp"

namespace inglewold {

float bridge_deck_m(float along) {
  constexpr float kRise = 0.75F;
  return kRise * std::max(0.0F, 1 - along * along);
}

namespace kit {
namespace {

constexpr float kBridgeHalfLength = 7;
constexpr float kBridgeHalfWidth = 0.88F;
constexpr float kLookoutFloor = 3.1F;
constexpr float kLookoutHalf = 0.72F;

void add_pointed_stake(Work& work, const glm::vec3& foot, float height, float radius) {
  const Paint bark = work.shade_of(palette::kBark, 0.13F).shaded(1.15F);
  const Paint cut = work.shade_of(palette::kCutWood);
  const glm::vec3 shoulder = foot + kUp * (height - 2.2F * radius) + jitter(work.random, 0.04F);
  const int sides = work.count(6, 4, 3);
  add_tube(
      work.mesh,
      std::array<TubeRing, 2>{{{foot + kUp * kBuried, radius, bark}, {shoulder, radius, bark}}},
      sides);
  add_tube(work.mesh,
           std::array<TubeRing, 2>{{{shoulder - kUp * 0.02F, radius, cut},
                                    {shoulder + kUp * 2.2F * radius, 0.01F, cut}}},
           sides);
}

/// It is hinged at the origin and reaches along +Z.
void add_gate_leaf(Work& work) {
  constexpr float kWidth = 0.72F;
  const int boards = work.count(3, 1, 1);
  const float board = kWidth / static_cast<float>(boards);
  for (const float z : evenly(board / 2, kWidth - board / 2, boards)) {
    add_block(work, {0, 0.1F, z}, {0.07F, 1.8F + 0.3F * z, board - 0.015F},
              work.shade_of(palette::kPlank), 0);
  }
  for (const float height : evenly(0.5F, 1.5F, work.count(2, 0, 0))) {
    add_timber(work, {0, height, 0}, {0, height, kWidth}, 0.13F);
  }
}

void add_lookout(Work& work) {
  const House parapet{.half_length = kLookoutHalf, .half_depth = kLookoutHalf};
  const glm::vec3 half(kLookoutHalf + 0.1F, 0.06F, kLookoutHalf + 0.1F);
  add_box(work.mesh, kUp * kLookoutFloor - half, kUp * kLookoutFloor + half,
          {rgb(palette::kPlank)});
  for (const Wall& wall : parapet.walls()) {
    const Sheet face = wall.band(kLookoutFloor, kLookoutFloor + 0.75F);
    add_cladding(work, face, {1, 1}, kUprightBoards, rgb(palette::kPlank));
    if (!work.distant()) {
      add_sheet(work, [&](float right, float down) { return face(1 - right, down); }, {1, 1},
                {rgb(palette::kBark)});
    }
  }
}

void add_pennant(Work& work) {
  add_pole(work, {}, kUp, 0.03F);
  const Paint cloth{rgb(0xd9a441)};
  const std::uint32_t hoist = work.mesh.add_vertex(kUp, kUp, cloth);
  work.mesh.add_vertex(kUp * 0.58F, kUp, cloth);
  work.mesh.add_vertex({0.85F, 0.74F, 0}, kUp, {.colour = cloth.colour, .sway = 0.7F});
  work.mesh.add_triangle(hoist, hoist + 1, hoist + 2);
  work.mesh.add_triangle(hoist, hoist + 2, hoist + 1);
}

glm::vec3 on_deck(float across_it, float along, float lift = 0) {
  return {across_it * kBridgeHalfWidth, bridge_deck_m(along) + lift, along * kBridgeHalfLength};
}

void add_bridge_deck(Work& work) {
  constexpr int kBoards = 40;
  constexpr float kThickness = 0.08F;
  if (!work.fine()) {
    const Sheet deck = [](float right, float down) { return on_deck(2 * right - 1, 2 * down - 1); };
    add_cladding(work, deck, {1, 6}, {.coarse_piece_m = {kWholeLength, 0.6F}, .variety = 0.14F},
                 rgb(palette::kPlank));
    return;
  }
  const float half_board = 1.0F / kBoards;
  for (const float along : evenly(half_board - 1, 1 - half_board, kBoards)) {
    const float shift = work.random.uniform(-0.05F, 0.05F);
    add_beam(work.mesh, on_deck(shift, along - 0.92F * half_board, -kThickness / 2),
             on_deck(shift, along + 0.92F * half_board, -kThickness / 2),
             {2 * kBridgeHalfWidth, kThickness}, work.shade_of(palette::kPlank, 0.12F));
  }
}

/// The piles go on up to carry the rail.
void add_bridge_side(Work& work, float side) {
  constexpr float kRail = 0.8F;
  constexpr float kPileFoot = -3;
  const std::vector<float> bays = evenly(-0.97F, 0.97F, work.count(8, 6, 3));
  for (std::size_t bay = 0; bay < bays.size(); ++bay) {
    const glm::vec3 top = on_deck(side, bays[bay], kRail + 0.16F);
    if (work.fine()) {
      add_log(work.mesh, {top.x, kPileFoot, top.z}, top, 0.11F, work.shade_of(palette::kBark), 6);
    } else {
      add_pole(work, {top.x, kPileFoot, top.z}, top, 0.13F);
    }
    const auto add_span = [&](float lift, float width) {
      add_timber(work, on_deck(side, bays[bay - 1], lift), on_deck(side, bays[bay], lift), width);
    };
    if (bay == 0) {
      continue;
    }
    add_span(kRail, 0.12F);
    if (!work.distant()) {
      add_span(-0.18F, 0.22F);
    }
    if (work.fine()) {
      add_pole(work, on_deck(side, bays[bay - 1], kRail), on_deck(side, bays[bay]), 0.04F,
               palette::kPlank);
      add_pole(work, on_deck(side, bays[bay - 1]), on_deck(side, bays[bay], kRail), 0.04F,
               palette::kPlank);
    }
  }
}

}  // namespace

void add_well(Work& work) {
  work.entrance = {0, 0, 1};
  constexpr float kRadius = 0.72F;
  constexpr float kWindlass = 1.4F;
  const float rim = work.walled() ? 0.7F : 0.25F;
  const int sides = work.count(10, 7, 5);
  Cladding stones = kMasonry;
  stones.piece_m = {0.42F, 0.28F};
  add_cladding(work, round_sheet({kRadius, rim}, {kRadius + 0.04F, kBuried}), {sides, 1}, stones,
               rgb(palette::kRock) * 1.15F);
  add_turned(work, kUp * rim,
             {{kRadius + 0.08F, -0.04F, palette::kDressedStone},
              {kRadius, 0.08F},
              {0.52F, 0.08F},
              {0, -0.2F, 0x35707c}},
             sides);
  if (!work.walled()) {
    return;
  }
  for (const float side : kBothSides) {
    add_timber(work, {0.64F * side, rim, 0}, {0.64F * side, 2.35F, 0}, 0.14F);
  }
  if (!work.finished()) {
    return;
  }
  add_roof(work, {.half_length = 0.62F,
                  .half_depth = 0.42F,
                  .wall_top = 1.9F,
                  .ridge = 2.5F,
                  .roof_colour = rgb(0x5f8f9a),
                  .overhang = 0.2F,
                  .sag = 0.03F});
  if (!work.distant()) {
    add_trunk(work, {-0.8F, kWindlass, 0}, {0.8F, kWindlass, 0}, 0.08F);
    add_pole(work, {0.8F, kWindlass, 0}, {0.86F, kWindlass - 0.25F, 0.15F}, 0.03F, palette::kIron);
    add_pole(work, {0, kWindlass, 0.08F}, {0.1F, rim + 0.5F, 0.5F}, 0.02F, palette::kRope);
  }
  add_yard(work, {{add_bucket, {{0.1F, rim + 0.08F, 0.56F}, 0, 0.9F}}});
}

void add_watch_post(Work& work) {
  work.entrance = {0, 0, 1};
  constexpr float kEaves = 4.85F;
  const House tower{.half_length = 1, .half_depth = 1};
  const auto leg = [](const Wall& wall, float side, float height) {
    const float half = glm::mix(0.82F, 0.6F, height / kEaves);
    return wall.point(side * half, height, half - 1);
  };
  for (const Wall& wall : tower.walls()) {
    add_timber(work, leg(wall, 1, kBuried), leg(wall, 1, work.walled() ? kEaves : kLookoutFloor),
               0.18F);
    for (const float side : evenly(-1, 1, work.count(2, 2, 0))) {
      add_pole(work, leg(wall, side, 0.5F), leg(wall, -side, kLookoutFloor - 0.2F), 0.06F);
    }
  }
  if (work.walled()) {
    add_lookout(work);
  }
  if (work.finished()) {
    add_cone_roof(work, {1.15F, kEaves - 0.1F, 6.1F, -0.07F, kShingles, rgb(0xb5483c)});
  }
  add_yard(work,
           {{add_pennant, {kUp * 6.0F}, Lod::kCoarse},
            {[](Work& yard) { add_ladder(yard, {0, -0.3F, 1}, {0, kLookoutFloor + 0.3F, 0.84F}); },
             {},
             Lod::kCoarse}});
}

void add_palisade(Work& work) {
  work.entrance = {0, 0, 0};
  add_pointed_stake(work, {}, 2.55F, 0.23F);
}

void add_palisade_arm(Work& work) {
  for (const float x : evenly(0.33F, 0.865F, 3)) {
    add_pointed_stake(work, {x, 0, 0}, work.random.uniform(2.0F, 2.3F), 0.15F);
  }
  if (work.fine()) {
    add_beam(work.mesh, {0, 1.25F, 0}, {1, 1.25F, 0}, {0.36F, 0.12F}, timber_paint(work));
  }
}

void add_gate(Work& work) {
  work.entrance = {0, 0, 0};
  constexpr float kPost = 0.86F;
  for (const float side : kBothSides) {
    add_pointed_stake(work, {kPost * side, 0, 0}, 3.4F, 0.19F);
    if (!work.distant()) {
      place(work, {{0.68F * side, 0, 0.14F}, 0.2F * side}, add_gate_leaf);
      add_timber(work, {kPost * side, 2, 0}, {0.35F * side, 2.5F, 0}, 0.12F);
    }
  }
  add_timber(work, {-1.1F, 2.55F, 0}, {1.1F, 2.55F, 0}, 0.26F);
  if (!work.distant()) {
    add_roof(work, {.half_length = 0.5F,
                    .half_depth = 0.3F,
                    .wall_top = 2.55F,
                    .ridge = 3.05F,
                    .roof_colour = rgb(0xb5483c),
                    .overhang = 0.18F,
                    .sag = 0.02F});
  }
}

void add_bridge(Work& work) {
  work.entrance = {0, 0, kBridgeHalfLength};
  add_bridge_deck(work);
  for (const float side : kBothSides) {
    add_bridge_side(work, side);
  }
}

}  // namespace kit
}  // namespace inglewold
