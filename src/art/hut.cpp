#include "art/hut.hpp"

#include "art/casements.hpp"
#include "art/home_yard.hpp"
#include "art/roofs.hpp"
#include "art/thatch.hpp"
#include "art/timbered_walls.hpp"
#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

House hut_plan(Random& random) {
  House hut{.half_length = 2.15F,
            .half_depth = 1.45F,
            .wall_top = 2.62F,
            .ridge = 4.6F,
            .roofing = Roofing::kThatched,
            .overhang = 0.5F,
            .eyebrow = 0.3F};
  hut.roof_colour = glm::mix(rgb(0xd0ae64), rgb(0xb49a66), random.uniform(0.0F, 0.8F));
  hut.wall_colour = glm::mix(rgb(0xfaeed2), rgb(0xf5dab0), random.uniform(0.0F, 1.0F));
  hut.sag = random.uniform(0.08F, 0.18F);
  return hut;
}

}  // namespace

void add_hut(Work& work) {
  constexpr std::array<unsigned, 4> kPaints{0x4f7f86, 0x9c4a3c, 0x5d7a45, 0xb5803a};
  constexpr glm::vec3 kChimneyTop{1.05F, 5.55F, -0.4F};
  constexpr std::array<float, 2> kDoorPosts{-0.56F, 0.56F};
  const Colour trim = rgb(kPaints[work.random.below(kPaints.size())]);
  const House hut = hut_plan(work.random);
  const float settling = work.random.uniform(0.0F, kTurn);
  if (work.finished()) {
    add_footing(work, hut);
    add_timbered_walls(work, {hut}, kDoorPosts);
    add_thatch(work, {hut});
  } else {
    add_house(work, hut);
  }
  add_plank_door(work, hut.front(), 0, trim);
  for (const float side : kBothSides) {
    add_casement(work, hut.front(), 1.36F * side, trim);
  }
  for (const Wall& wall : {hut.back(), hut.east(), hut.west()}) {
    add_casement(work, wall, 0, trim);
  }
  add_chimney(work, kChimneyTop, 3.5F, 0.26F);
  add_yard(work, {{add_woodpile, {hut.west().point(1, 0, 0.48F), 0, 0.8F}},
                  {add_rain_barrel, {hut.east().point(-1.1F, 0, 0.48F)}}});
  if (work.close()) {
    settle(work.mesh, settling);
  }
}

}  // namespace inglewold::kit
