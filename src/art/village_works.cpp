#include "art/village_works.hpp"

#include "art/casements.hpp"
#include "art/garden_plants.hpp"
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
constexpr float kBridgeRail = 0.8F;
constexpr float kLookoutFloor = 3.1F;
constexpr float kLookoutHalf = 0.72F;

/// The coping, and the water within it.
void add_well_mouth(Work& work, float radius, int sides) {
  constexpr unsigned kDeepWater = 0x35707c;
  constexpr float kBore = 0.52F;
  if (!work.lavish) {
    add_turned(work, {},
               {{radius + 0.08F, -0.04F, palette::kDressedStone},
                {radius, 0.08F},
                {kBore, 0.08F},
                {0, -0.2F, kDeepWater}},
               sides);
    return;
  }
  add_turned(work, {},
             {{radius, 0, 0x6a675e}, {kBore, 0}, {kBore, -0.22F}, {0, -0.22F, kDeepWater}}, sides);
  for (int stone = 0; stone < sides; ++stone) {
    place(work, {.heading = kTurn * index_share(stone, sides)}, [&](Work& coping) {
      add_block(coping, {0, -0.07F, radius - 0.07F},
                {0.43F, coping.random.uniform(0.151F, 0.18F), 0.32F},
                coping.shade_of(palette::kDressedStone).shaded(0.92F));
    });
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
    if (work.lavish) {
      add_timber(work, face(-0.08F, 0), face(1.08F, 0), 0.11F);
    }
    if (!work.distant()) {
      add_sheet(work, [&](float right, float down) { return face(1 - right, down); }, {1, 1},
                {rgb(palette::kBark)});
    }
  }
}

/// It hangs from the origin.
void add_alarm_bell(Work& work) {
  add_turned(work, {},
             {{0, -0.4F, 0xc89c44},
              {0.22F, -0.48F},
              {0.15F, -0.36F},
              {0.11F, -0.17F},
              {0.02F, -0.1F},
              {0.02F, 0.1F}},
             6);
}

void add_pennant(Work& work) {
  add_pole(work, {}, kUp, 0.03F);
  const Paint cloth{rgb(work.one_of<unsigned>({0xd9a441, 0xc9483f, 0xf0e6cf}))};
  const std::uint32_t hoist = work.mesh.add_vertex(kUp, kUp, cloth);
  work.mesh.add_vertex(kUp * 0.58F, kUp, cloth);
  work.mesh.add_vertex({0.85F, 0.74F, 0}, kUp, {.colour = cloth.colour, .sway = 0.7F});
  add_two_sided(work.mesh, hoist, hoist + 1, hoist + 2);
}

glm::vec3 on_deck(float across_it, float along, float lift = 0) {
  return {across_it * kBridgeHalfWidth, bridge_deck_m(along) + lift, along * kBridgeHalfLength};
}

void add_bridge_deck(Work& work) {
  constexpr int kBoards = 40;
  constexpr float kThickness = 0.08F;
  const auto boards = work.one_of<unsigned>({palette::kPlank, 0xa09078, 0xa87850});
  if (!work.fine()) {
    const float laid = work.finished() ? 2 : 1;
    const Sheet deck = [laid](float right, float down) {
      return on_deck(2 * right - 1, laid * down - 1);
    };
    add_cladding(work, deck, {1, 6}, {.coarse_piece_m = {kWholeLength, 0.6F}, .variety = 0.14F},
                 rgb(boards));
    return;
  }
  const float half_board = 1.0F / kBoards;
  for (const float along : evenly(half_board - 1, 1 - half_board, kBoards)) {
    if (!work.finished() && along > 0) {
      return;
    }
    const float shift = work.random.uniform(-0.05F, 0.05F);
    add_beam(work.mesh, on_deck(shift, along - 0.92F * half_board, -kThickness / 2),
             on_deck(shift, along + 0.92F * half_board, -kThickness / 2),
             {2 * kBridgeHalfWidth, kThickness}, work.shade_of(boards, 0.12F));
  }
}

/// Between deck and rail, in one bay: a cross, a peak, or two bars.
void add_bridge_infill(Work& work, float side, float from, float to) {
  // Each pole, as its share of the bay and of the rail's height at one end and then the other.
  using Poles = std::array<glm::vec4, 2>;
  const auto poles = work.one_of<Poles>({{{{0, 1, 1, 0}, {0, 0, 1, 1}}},
                                         {{{0, 0, 0.5F, 1}, {0.5F, 1, 1, 0}}},
                                         {{{0, 0.3F, 1, 0.3F}, {0, 0.62F, 1, 0.62F}}}});
  const auto at = [&](float along, float up) {
    return on_deck(side, glm::mix(from, to, along), up * kBridgeRail);
  };
  for (const glm::vec4& pole : std::span(poles).first(work.count(2, 0, 0))) {
    add_pole(work, at(pole.x, pole.y), at(pole.z, pole.w), 0.04F, palette::kPlank);
  }
}

/// The piles go on up to carry the rail.
void add_bridge_side(Work& work, float side) {
  constexpr float kPileFoot = -3;
  const std::vector<float> bays = evenly(-0.97F, 0.97F, work.count(8, 6, 3));
  for (std::size_t bay = 0; bay < bays.size(); ++bay) {
    const glm::vec3 top = on_deck(side, bays[bay], kBridgeRail + 0.16F);
    if (work.lavish) {
      add_trunk(work, {top.x, kPileFoot, top.z}, top, 0.12F);
      add_turned(work, top - kUp * 0.3F, {{0.13F, 0, palette::kRope}, {0.14F, 0.1F}}, 5);
      add_timber(work, on_deck(1.3F * side, bays[bay], -0.2F), on_deck(0, bays[bay], -0.2F), 0.16F);
      add_pole(work, on_deck(1.25F * side, bays[bay], -0.2F), on_deck(-side, bays[bay], -1.6F),
               0.06F);
    } else if (work.fine()) {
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
    if (work.walled() && !work.distant()) {
      add_span(-0.18F, 0.22F);
    }
    if (work.finished()) {
      add_span(kBridgeRail, 0.12F);
      add_bridge_infill(work, side, bays[bay - 1], bays[bay]);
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
  place(work, {kUp * rim}, [&](Work& mouth) { add_well_mouth(mouth, kRadius, sides); });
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
                  .roofing = work.one_of({Roofing::kTiled, Roofing::kShingled, Roofing::kTiled}),
                  .roof_colour = rgb(work.one_of<unsigned>({0x5f8f9a, 0x94805e, 0xb0664a})),
                  .overhang = 0.2F,
                  .sag = 0.03F});
  if (!work.distant()) {
    add_trunk(work, {-0.8F, kWindlass, 0}, {0.8F, kWindlass, 0}, 0.08F);
    add_pole(work, {0.8F, kWindlass, 0}, {0.86F, kWindlass - 0.25F, 0.15F}, 0.03F, palette::kIron);
    add_pole(work, {0, kWindlass, 0.08F}, {0.1F, rim + 0.5F, 0.5F}, 0.02F, palette::kRope);
  }
  if (work.lavish) {
    add_pole(work, {-0.22F, kWindlass, 0}, {0.22F, kWindlass, 0}, 0.115F, palette::kRope);
    for (const float heading : {1.2F, 3.4F, 5.2F}) {
      add_flowering_clump(work, heading_vector(heading) * 0.88F + kUp * 0.12F, 0.2F,
                          work.one_of<unsigned>({0xfbf0d8, 0xf5cf55, 0xee7f9c}));
    }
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
    if (work.lavish) {
      add_block(work, leg(wall, 1, 0) + kUp * kBuried, {0.4F, 0.25F - kBuried, 0.4F},
                work.shade_of(palette::kRock), 0.15F);
      add_timber(work, wall.point(-0.95F, kLookoutFloor - 0.14F, -0.3F),
                 wall.point(0.95F, kLookoutFloor - 0.14F, -0.3F), 0.13F);
    }
  }
  if (work.walled()) {
    add_lookout(work);
  }
  if (work.finished()) {
    add_cone_roof(work, {1.15F, kEaves - 0.1F, 6.1F, -0.07F,
                         work.one_of({Roofing::kTiled, Roofing::kShingled, Roofing::kTiled}),
                         rgb(work.one_of<unsigned>({0xb5483c, 0x7d8468, 0x5f7590}))});
  }
  add_yard(work,
           {{add_alarm_bell, {kUp * (kEaves - 0.15F)}, Lod::kClose},
            {[](Work& yard) {
               add_wall_lantern(yard, {{0, 0, 1}, kLookoutHalf, kLookoutHalf - 0.1F},
                                {0.6F, kEaves - 0.25F});
             },
             {}},
            {add_pennant, {kUp * 6.0F}, Lod::kCoarse},
            {[](Work& yard) { add_ladder(yard, {0, -0.3F, 1}, {0, kLookoutFloor + 0.3F, 0.84F}); },
             {},
             Lod::kCoarse}});
}

void add_bridge(Work& work) {
  work.entrance = {0, 0, kBridgeHalfLength};
  if (work.walled()) {
    add_bridge_deck(work);
  }
  for (const float side : kBothSides) {
    add_bridge_side(work, side);
  }
}

}  // namespace kit
}  // namespace inglewold
