#include "art/cottage.hpp"

#include "art/casements.hpp"
#include "art/garden_plants.hpp"
#include "art/home_yard.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/thatch.hpp"
#include "art/timbered_walls.hpp"
#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

constexpr glm::vec3 kCottageCentre{-0.2F, 0, -0.74F};
constexpr float kCottageDoorX = -1;
constexpr float kCottageDormerX = 0.85F;

struct CottageStyle {
  Roofing roofing;
  unsigned roof;
  unsigned walls;
  unsigned trim;
};

constexpr std::array<CottageStyle, kCottageVariants> kCottageStyles{{
    {Roofing::kThatched, 0xc8aa68, 0xfff0d0, 0x4a8590},
    {Roofing::kShingled, 0x6d7f96, 0xc9c0ae, 0xb5483c},
    {Roofing::kTiled, 0xa5624e, 0xcdbb98, 0x5d7a45},
}};

/// Every style has its openings and its chimney in the same places, as lights and smoke need.
House cottage_plan(const CottageStyle& style) {
  const bool thatched = style.roofing == Roofing::kThatched;
  return {.centre = kCottageCentre,
          .half_length = 3,
          .half_depth = 1.72F,
          .floor = 0.48F,
          .wall_top = thatched ? 2.85F : 2.55F,
          .ridge = thatched ? 5.45F : 4.9F,
          .walling = thatched ? Walling::kPlaster : Walling::kStone,
          .wall_colour = rgb(style.walls),
          .roofing = style.roofing,
          .roof_colour = rgb(style.roof),
          .overhang = thatched ? 0.52F : 0.35F,
          .sag = thatched ? 0.17F : 0.1F,
          .door = kCottageDoorX - kCottageCentre.x,
          .eyebrow = thatched ? 0.36F : 0};
}

/// A little house that is sunk into the front slope.
void add_dormer(Work& work, const House& house, float x) {
  if (!work.finished() || !work.fine()) {
    return;
  }
  const House dormer{.centre = {x, 0, house.centre.z + 0.85F},
                     .gable_to_front = true,
                     .attached = true,
                     .half_length = 0.6F,
                     .half_depth = 0.42F,
                     .floor = 3.1F,
                     .wall_top = 3.8F,
                     .ridge = 4.4F,
                     .roofing = house.roofing,
                     .roof_colour = house.roof_colour,
                     .overhang = 0.15F,
                     .sag = 0};
  add_walls(work, dormer);
  add_roof(work, dormer);
  if (work.lavish) {
    add_attic_window(work, dormer.front(), {0, 3.62F}, rgb(palette::kTimber) * 1.3F);
    return;
  }
  add_patch(work, dormer.front(), {0, 3.6F}, {0.27F, 0.27F}, 0.02F, timber_paint(work));
  for (const float side : kBothSides) {
    add_patch(work, dormer.front(), {0.11F * side, 3.6F}, {0.09F, 0.2F}, 0.04F, pane_paint());
  }
}

void add_cottage_shell(Work& work, const House& house, const Colour& trim) {
  constexpr std::array<float, 3> kFrontPosts{-1.36F, -0.24F, 2.2F};
  if (house.roofing != Roofing::kThatched || !work.finished()) {
    add_house(work, house);
    add_dormer(work, house, kCottageDormerX);
    return;
  }
  const ThatchForm form{house, kCottageDoorX};
  add_footing(work, house);
  add_timbered_walls(work, form, kFrontPosts);
  add_thatch(work, form);
  add_eyebrow_dormer(work, form, kCottageDormerX, trim);
}

void add_cottage_openings(Work& work, House house, const Colour& trim) {
  if (house.walling == Walling::kStone && work.close()) {
    constexpr float kStonesProudM = 0.1F;
    house.half_length += kStonesProudM;
    house.half_depth += kStonesProudM;
  }
  add_plank_door(work, house.front(), house.door, trim);
  for (const float right : {-2.18F, 1.41F}) {
    add_casement(work, house.front(), right, trim);
  }
  for (const Wall& wall : {house.east(), house.back(), house.west()}) {
    add_casement(work, wall, 0, trim);
  }
  if (work.finished()) {
    add_wall_lantern(work, house.front(), {house.door + 1.0F, 2.2F});
    add_attic_window(work, house.west(), {0, 3.05F}, trim);
  }
}

void add_cottage_flowers(Work& work, const House& house) {
  constexpr std::array<unsigned, 3> kSpires{0xe8709a, 0xfbeed8, 0xb088d8};
  add_climbing_rose(
      work, house.front(),
      {{2.75F, 0}, {2.9F, 0.8F}, {2.65F, 1.45F}, {2.7F, 2.0F}, {2.1F, house.wall_top - 0.5F}});
  add_climbing_rose(work, house.west(),
                    {{1.55F, 0}, {1.65F, 0.9F}, {1.45F, 1.6F}, {1.4F, 2.3F}, {0.95F, 2.6F}});
  std::size_t plant = 0;
  for (const float x : {-3.05F, 2.0F, 2.25F, 3.1F, 3.4F}) {
    add_hollyhock(work, {x, 0, work.random.uniform(1.3F, 1.48F)}, kSpires[plant % kSpires.size()]);
    ++plant;
  }
  for (const float x : {-3.6F, -2.75F, -2.05F, 0.1F}) {
    add_flowering_clump(work, {x, 0.2F, 2.45F}, 0.3F, plant % 2 == 0 ? 0xf5cf55 : 0xb088d8);
    ++plant;
  }
}

void add_cottage_yard(Work& work, const House& house) {
  constexpr float kFenceZ = 2.85F;
  constexpr float kFenceX = 3.85F;
  if (!work.finished() || work.distant()) {
    return;
  }
  add_garden_pales(work, {-0.15F, 0, kFenceZ}, {kFenceX, 0, kFenceZ - 0.05F});
  add_garden_pales(work, {kFenceX, 0, kFenceZ - 0.2F}, {kFenceX - 0.05F, 0, 0.9F});
  add_wattle_fence(work, {-kFenceX, 0, kFenceZ - 0.1F}, {-1.85F, 0, kFenceZ});
  add_stepping_stones(work, {kCottageDoorX, 0, 2.15F}, {kCottageDoorX, 0, 2.95F});
  add_yard(work, {{add_vegetable_bed, {{2.05F, 0, 2.05F}}},
                  {add_garden_bench, {house.front().point(-2.15F, 0, 0.55F)}},
                  {add_rain_barrel, {{0.22F, 0, 1.44F}}},
                  {add_woodpile, {house.west().point(1.3F, 0, 0.53F), 0, 0.92F}}});
  if (work.close()) {
    add_cottage_flowers(work, house);
  }
}

}  // namespace

void add_cottage(Work& work) {
  constexpr glm::vec3 kChimneyTop{-1.65F, 6.35F, -0.9F};
  const CottageStyle& style = kCottageStyles.at(work.variant);
  const House house = cottage_plan(style);
  add_cottage_shell(work, house, rgb(style.trim));
  add_cottage_openings(work, house, rgb(style.trim));
  add_chimney(work, kChimneyTop, 4.2F, 0.36F);
  add_cottage_yard(work, house);
  if (work.close()) {
    settle(work.mesh, static_cast<float>(work.variant));
  }
}

}  // namespace inglewold::kit
