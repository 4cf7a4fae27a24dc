#include "art/cottage.hpp"

#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

struct CottageStyle {
  unsigned shingles;
  unsigned stone;
  unsigned trim;
  int dormers;
};

constexpr std::array<CottageStyle, kCottageVariants> kCottageStyles{{
    {0xa5624e, 0xd0c2a6, 0x4f7f86, 1},
    {0x6d7f96, 0xc9c0ae, 0xb5483c, 2},
    {0x8f6d55, 0xcdbb98, 0x5d7a45, 0},
}};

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
                     .roof_colour = house.roof_colour,
                     .overhang = 0.15F,
                     .sag = 0};
  add_walls(work, dormer);
  add_roof(work, dormer);
  add_patch(work, dormer.front(), {0, 3.6F}, {0.27F, 0.27F}, 0.02F, timber_paint(work));
  for (const float side : kBothSides) {
    add_patch(work, dormer.front(), {0.11F * side, 3.6F}, {0.09F, 0.2F}, 0.04F, pane_paint());
  }
}

void add_cottage_garden(Work& work) {
  if (work.finished() && !work.distant()) {
    add_picket_fence(work, {0.7F, 0, 2.8F}, {3.7F, 0, 2.8F});
    add_picket_fence(work, {3.7F, 0, 2.6F}, {3.7F, 0, 1.3F});
  }
  add_yard(work, {{add_flower_bed, {{1.3F, 0, 2.1F}}, Lod::kCoarse},
                  {add_flower_bed, {{2.8F, 0, 2.1F}, 1, 1.2F}, Lod::kCoarse}});
}

}  // namespace

void add_cottage(Work& work, int variant) {
  const CottageStyle& style = kCottageStyles.at(variant);
  const House hall{.centre = {0, 0, -0.75F},
                   .half_length = 3.1F,
                   .half_depth = 1.8F,
                   .floor = 0.3F,
                   .wall_top = 2.45F,
                   .ridge = 4.8F,
                   .walling = Walling::kStone,
                   .wall_colour = rgb(style.stone),
                   .roof_colour = rgb(style.shingles),
                   .sag = 0.1F};
  const House porch{.centre = {-1, 0, 1.0F},
                    .gable_to_front = true,
                    .attached = true,
                    .half_length = 1.1F,
                    .half_depth = 1.05F,
                    .floor = 0.3F,
                    .ridge = 3.65F,
                    .walling = Walling::kStone,
                    .wall_colour = hall.wall_colour,
                    .roof_colour = hall.roof_colour,
                    .overhang = 0.28F,
                    .sag = 0.04F};
  const Colour trim = rgb(style.trim);
  add_house(work, hall);
  add_house(work, porch);
  add_framed_door(work, porch.front(), 0, trim);
  add_shuttered_window(work, hall.front(), 1.55F, trim);
  for (const Wall& wall : {hall.east(), hall.back(), hall.west()}) {
    add_shuttered_window(work, wall, 0, trim);
  }
  add_chimney(work, {2.3F, 5.6F, -0.85F}, 4, 0.36F);
  const float spread = style.dormers > 1 ? 0.72F : 0;
  for (const float x : evenly(1.55F - spread, 1.55F + spread, style.dormers)) {
    add_dormer(work, hall, x);
  }
  add_cottage_garden(work);
}

}  // namespace inglewold::kit
