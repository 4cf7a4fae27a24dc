#include "art/wild_trades.hpp"

#include "art/casements.hpp"
#include "art/goods.hpp"
#include "art/home_yard.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

/// A clinker-built rowing boat, 3 m along Z.
void add_boat(Work& work) {
  constexpr float kGunwale = 0.52F;
  const auto hull = [](float along, float round) {
    const float stem = std::abs(2 * along - 1);
    const float angle = kPi * round;
    return glm::vec3(0.58F * (1.02F - std::pow(stem, 2.6F)) * std::cos(angle),
                     kGunwale + 0.2F * stem * stem - 0.62F * std::sin(angle), 3 * (0.5F - along));
  };
  const glm::ivec2 cells(work.lavish ? 14 : work.count(8, 4, 2), work.count(6, 3, 2));
  const Colour paint = rgb(work.one_of<unsigned>({0xb5533f, 0x3f7f8f, 0xd0a040}));
  add_sheet(work, hull, cells, {paint});
  for (const float along : evenly(0.2F, 0.8F, work.lavish ? 6 : 0)) {
    std::vector<TubeRing> rib;
    for (const float round : evenly(0.02F, 0.98F, 7)) {
      rib.push_back(
          {glm::max(hull(along, round) * glm::vec3(0.93F, 1, 1), glm::vec3(-1, 0.15F, -2)),
           0.03F,
           {rgb(palette::kBark)}});
    }
    add_tube(work.mesh, rib, 3);
  }
  add_sheet(
      work,
      [&](float along, float round) {
        return glm::max(hull(1 - along, round), glm::vec3(-1, 0.14F, -2));
      },
      cells, Paint{rgb(palette::kPlank)}.occluded(0.85F));
  if (!work.fine()) {
    return;
  }
  for (const float side : {0.0F, 1.0F}) {
    std::vector<TubeRing> gunwale;
    for (const float along : evenly(0, 1, cells.x + 1)) {
      gunwale.push_back({hull(along, side), 0.055F, {rgb(palette::kLinen)}});
    }
    add_tube(work.mesh, gunwale, 4);
    const float thwart = 0.35F + 0.3F * side;
    add_beam(work.mesh, hull(thwart, 0.05F), hull(thwart, 0.95F), {0.26F, 0.05F},
             {rgb(palette::kCutWood)});
  }
  add_pole(work, {0.2F, 0.2F, -0.9F}, {-0.3F, 0.75F, 1.1F}, 0.04F, palette::kCutWood);
}

/// Pegged out from a rack like one side of a tent, so that it shows from above.
void add_net(Work& work) {
  constexpr float kHalf = 0.95F;
  constexpr float kTop = 1.8F;
  const int knots = work.lavish ? 13 : work.count(7, 4, 0);
  const auto knot = [](float along, float down) {
    return glm::vec3(kHalf * along * (0.9F + 0.1F * down), kTop * (1 - down) * (1 - 0.35F * down),
                     0.95F * down);
  };
  const Paint twine{rgb(palette::kLinen) * 0.92F};
  const float half_strand = 0.14F / static_cast<float>(std::max(1, knots));
  add_rack(work, kHalf, kTop);
  for (const float share : evenly(0, 1, knots)) {
    const float along = 2 * share - 1;
    const glm::vec3 wide(half_strand, 0, 0);
    const glm::vec3 tall(0, half_strand, -half_strand);
    add_panel(work,
              {knot(-1, share) + tall, knot(-1, share) - tall, knot(1, share) - tall,
               knot(1, share) + tall},
              twine);
    for (const float down : {0.0F, 0.5F}) {
      const glm::vec3 from = knot(along, down);
      const glm::vec3 to = knot(along, down + 0.5F);
      add_panel(work, {from - wide, to - wide, to + wide, from + wide}, twine);
    }
    if (work.fine()) {
      add_ellipsoid(work.mesh, knot(along, 1) + kUp * 0.06F, glm::vec3(work.lavish ? 0.06F : 0.1F),
                    0, {rgb(0xe08a3c)});
    }
  }
}

void add_fish_rack(Work& work) {
  constexpr float kRailHeight = 1.45F;
  add_rack(work, 0.62F, kRailHeight);
  for (const float x : evenly(-0.38F, 0.38F, 4)) {
    place(work, {{x, kRailHeight, 0}, work.random.uniform(-0.4F, 0.4F), 1.6F}, add_fish);
  }
}

/// A sign for a gable, 1 m along X.
void add_carved_fish(Work& work) {
  const Paint gilt{rgb(0xe0b44e)};
  add_ellipsoid(work.mesh, {-0.08F, 0, 0}, {0.42F, 0.17F, 0.07F}, 2, gilt);
  add_panel(work, {{{0.25F, 0, 0}, {0.56F, -0.19F, 0}, {0.47F, 0, 0}, {0.56F, 0.19F, 0}}}, gilt);
  add_panel(work, {{{-0.22F, 0.1F, 0}, {0.1F, 0.1F, 0}, {0.1F, 0.2F, 0}, {-0.06F, 0.28F, 0}}},
            gilt.shaded(0.8F));
  add_ellipsoid(work.mesh, {-0.35F, 0.04F, 0.05F}, glm::vec3(0.035F), 0, {rgb(palette::kSoot)});
}

void add_antlers(Work& work) {
  add_turned(work, {}, {{0, -0.34F, palette::kLinen}, {0.14F, -0.02F}, {0, 0.08F}}, 5);
  for (const float side : kBothSides) {
    const glm::vec3 bend(0.45F * side, 0.28F, 0.08F);
    const glm::vec3 tip(0.55F * side, 0.85F, 0.12F);
    const Paint bone{rgb(palette::kLinen)};
    add_tube(
        work.mesh,
        std::array<TubeRing, 3>{{{{}, 0.06F, bone}, {bend, 0.055F, bone}, {tip, 0.015F, bone}}}, 4);
    for (const glm::vec3& root : {bend * 0.55F, glm::mix(bend, tip, 0.15F)}) {
      const glm::vec3 tine = root + glm::vec3(-0.13F * side, 0.34F, 0.1F);
      add_tube(work.mesh, std::array<TubeRing, 2>{{{root, 0.045F, bone}, {tine, 0.01F, bone}}}, 3);
    }
  }
}

/// Laced into a frame of poles.
void add_stretched_hide(Work& work) {
  constexpr float kHalf = 0.55F;
  const glm::vec3 middle = kUp * 1.0F;
  const auto corner = [&](int index) {
    const glm::vec3 way = heading_vector(kQuarterTurn * (static_cast<float>(index) + 0.5F));
    return middle + glm::vec3(way.z * kHalf * 1.4F, way.x, 0);
  };
  for (int side = 0; side < 4; ++side) {
    const glm::vec3 from = corner(side);
    const glm::vec3 to = corner(side + 1);
    const glm::vec3 before = corner(side + 3);
    add_pole(work, glm::mix(from, to, -0.15F), glm::mix(from, to, 1.15F), 0.04F);
    const auto waist = [&](const glm::vec3& other) {
      return glm::mix(middle, (from + other) / 2.0F, 0.68F);
    };
    add_panel(work, {middle, waist(before), from, waist(to)},
              {rgb(work.one_of<unsigned>({0xc99c68, 0x9a9088, 0xa8683c}))});
  }
  for (const float side : kBothSides) {
    add_pole(work, {kHalf * side, 1.6F, 0}, {kHalf * side, 0.2F, -1.3F}, 0.04F);
    add_pole(work, {kHalf * side, -0.5F, 0}, {kHalf * side, 0.3F, 0}, 0.04F);
  }
}

void add_archery_butt(Work& work) {
  place(work, {{0, 0.75F, 0}, 0, 1, 1.05F}, [](Work& face) {
    add_turned(face, {},
               {{0, -0.08F, palette::kThatch},
                {0.52F, -0.08F},
                {0.5F, 0.08F},
                {0.36F, 0.09F, palette::kLinen},
                {0.24F, 0.09F, 0xb5483c},
                {0.12F, 0.09F, palette::kLinen},
                {0, 0.09F, 0xb5483c}},
               face.count(10, 5, 3));
  });
  for (int arrow = 0; arrow < (work.lavish ? 3 : 0); ++arrow) {
    const glm::vec3 hit = kUp * 0.78F + jitter(work.random, 0.18F) * glm::vec3(1, 1, 0);
    const glm::vec3 nock = hit + glm::vec3(0, 0.25F, 0.55F) + jitter(work.random, 0.06F);
    add_pole(work, hit, nock, 0.012F, palette::kTimber);
    add_pole(work, glm::mix(hit, nock, 0.8F), nock, 0.03F, palette::kLinen);
  }
  for (const glm::vec3 foot :
       {glm::vec3(-0.5F, -0.4F, 0.4F), glm::vec3(0.5F, -0.4F, 0.4F), glm::vec3(0, -0.4F, -0.7F)}) {
    add_pole(work, foot, {0, 1.1F, -0.32F}, 0.045F);
  }
}

}  // namespace

void add_fishery(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kTiled, 0x558a98, 0xc9d3cc, 0x3f6f8f},
                                           {Roofing::kThatched, 0xb8a678, 0x6f9cae, 0xe8dcc0},
                                           {Roofing::kShingled, 0x64788c, 0xb0604c, 0xd8d4c0}});
  const House hut{.centre = {0, 0, -0.35F},
                  .gable_to_front = true,
                  .half_length = 1.35F,
                  .half_depth = 1.2F,
                  .floor = 0.3F,
                  .wall_top = 2.3F,
                  .ridge = 3.9F,
                  .walling = Walling::kBoards,
                  .overhang = 0.28F,
                  .sag = 0.18F};
  add_workshop(work, hut, livery);
  add_shuttered_window(work, hut.east(), 0, rgb(livery.trim));
  add_shuttered_window(work, hut.back(), 0, rgb(livery.trim));
  add_yard(work, {{add_boat, {{2.25F, 0, 0.15F}, 0.1F}, Lod::kDistant},
                  {add_net, {{-1.9F, 0, -0.7F}, -kQuarterTurn}, Lod::kCoarse},
                  {add_fish_rack, {{-2.1F, 0, 1.45F}, 0.2F}},
                  {add_fish_basket, {{1.15F, 0, 1.55F}, 0.6F, 1.3F}},
                  {add_carved_fish, {hut.front().point(0, 2.72F, 0.1F)}, Lod::kClose},
                  {work.one_of<Part>({add_rain_barrel, add_crate, add_keg}),
                   {{-1.05F, 0, 1.45F}, 0.3F, 0.9F},
                   Lod::kClose}});
}

void add_hunting_lodge(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kShingled, 0x8a5544, 0x7d5c40, 0x4f7045},
                                           {Roofing::kTiled, 0x566a52, 0x94704a, 0x9c4a3c},
                                           {Roofing::kThatched, 0x9c8458, 0x6e523c, 0xb5803a}});
  const House lodge{.centre = {0, 0, -0.25F},
                    .gable_to_front = true,
                    .half_length = 1.4F,
                    .half_depth = 1.3F,
                    .floor = 0.25F,
                    .wall_top = 2.1F,
                    .ridge = 4.6F,
                    .walling = Walling::kLogs,
                    .sag = 0.2F};
  add_workshop(work, lodge, livery);
  add_shuttered_window(work, lodge.back(), 0, rgb(livery.trim));
  add_chimney(work, {0.55F, 5.05F, -1}, 3.1F, 0.24F);
  if (work.finished()) {
    add_attic_window(work, lodge.front(), {0, 2.6F}, rgb(livery.trim));
  }
  add_yard(work, {{add_antlers, {lodge.front().point(0, 3.85F, 0.55F), 0, 1.3F}, Lod::kCoarse},
                  {add_stretched_hide, {{-2.3F, 0, 1.15F}, 0.1F, 1, -0.45F}, Lod::kCoarse},
                  {add_archery_butt, {{2.3F, 0, 1.1F}, -0.25F}, Lod::kCoarse},
                  {add_woodpile, {{2.1F, 0, -0.9F}, kQuarterTurn}, Lod::kClose}});
}

}  // namespace inglewold::kit
