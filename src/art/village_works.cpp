#include "art/village_works.hpp"

#include "art/casements.hpp"
#include "art/garden_plants.hpp"
#include "art/goods.hpp"
#include "art/roofs.hpp"

namespace inglewold::kit {
namespace {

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

}  // namespace inglewold::kit
