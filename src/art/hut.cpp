#include "art/hut.hpp"

#include "art/openings.hpp"
#include "art/roofs.hpp"

namespace inglewold::kit {
namespace {

House hut_plan(Random& random) {
  House hut{.half_length = 2.15F,
            .half_depth = 1.45F,
            .ridge = 4.15F,
            .roofing = Roofing::kThatched,
            .overhang = 0.5F,
            .eyebrow = 0.3F,
            .bundle_m = 0.24F};
  hut.roof_colour = glm::mix(rgb(palette::kThatch), rgb(0xa88952), random.uniform(0.0F, 0.8F));
  hut.wall_colour = glm::mix(rgb(palette::kPlaster), rgb(0xe8cfa8), random.uniform(0.0F, 1.0F));
  hut.sag = random.uniform(0.1F, 0.24F);
  return hut;
}

void add_logs_against(Work& work, const Wall& wall) {
  for (int row = 0; row < 3; ++row) {
    for (int log = 0; log < 5 - row; ++log) {
      const float right = 0.25F * static_cast<float>(log) + 0.125F * static_cast<float>(row) - 0.9F;
      const float height = 0.1F + 0.21F * static_cast<float>(row);
      add_log(work.mesh, wall.point(right, height, 0.1F),
              wall.point(right, height, work.random.uniform(0.62F, 0.75F)), 0.125F,
              {rgb(palette::kBark)}, 6);
    }
  }
}

void add_water_butt(Work& work, const glm::vec3& foot) {
  const Paint staves{rgb(0x8a6844)};
  add_tube(work.mesh,
           std::array<TubeRing, 4>{{{foot - kUp * 0.3F, 0.25F, staves},
                                    {foot + kUp * 0.4F, 0.36F, staves},
                                    {foot + kUp * 0.82F, 0.3F, staves},
                                    {foot + kUp * 0.83F, 0, {rgb(palette::kWater)}}}},
           10);
}

}  // namespace

void add_hut(Work& work) {
  constexpr std::array<unsigned, 4> kPaints{0x4f7f86, 0x9c4a3c, 0x5d7a45, 0xb5803a};
  constexpr glm::vec3 kChimneyTop{1.45F, 4.85F, -0.45F};
  const Colour trim = rgb(kPaints[work.random.below(kPaints.size())]);
  const House hut = hut_plan(work.random);
  add_cobbled_footing(work, hut);
  add_frame(work, hut);
  add_walls(work, hut);
  add_door(work, hut.front(), 0, trim);
  for (const float side : kBothSides) {
    add_flowered_window(work, hut.front(), 1.35F * side, trim);
  }
  for (const Wall& wall : {hut.back(), hut.east(), hut.west()}) {
    add_flowered_window(work, wall, 0, trim);
  }
  add_roof(work, hut);
  add_cobbled_chimney(work, kChimneyTop);
  if (work.finished() && work.fine()) {
    add_logs_against(work, hut.west());
    add_water_butt(work, hut.east().point(-1.0F, 0, 0.48F));
  }
}

}  // namespace inglewold::kit
