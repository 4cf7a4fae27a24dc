#include "art/crafts.hpp"

#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr std::array<unsigned, 3> kDyes{0xc9483f, 0xe3b445, 0x4f83b8};

/// Lengths of cloth slung over two racks, so that they show from above.
void add_drying_cloths(Work& work) {
  constexpr float kHeight = 2.1F;
  constexpr float kApart = 0.5F;
  constexpr float kHalfWidth = 0.3F;
  constexpr std::array<glm::vec2, 5> kDrape{{{0.7F, -kApart - 0.14F},
                                             {kHeight + 0.06F, -kApart - 0.03F},
                                             {kHeight - 0.25F, 0},
                                             {kHeight + 0.06F, kApart + 0.03F},
                                             {0.85F, kApart + 0.14F}}};
  for (const float z : evenly(-kApart, kApart, work.count(2, 2, 0))) {
    place(work, {{0, 0, z}}, [](Work& rack) { add_rack(rack, 1.15F, kHeight); });
  }
  float x = -0.72F;
  for (const unsigned dye : kDyes) {
    const glm::vec3 half(kHalfWidth, 0, 0);
    for (std::size_t fold = 1; fold < kDrape.size(); ++fold) {
      const glm::vec3 from(x, kDrape[fold - 1]);
      const glm::vec3 to(x, kDrape[fold]);
      if (work.distant()) {
        add_polygon(work.mesh, {from - half, to - half, to + half, from + half}, {rgb(dye)});
      } else {
        add_panel(work, {from - half, to - half, to + half, from + half}, {rgb(dye)});
      }
    }
    x += 0.72F;
  }
}

void add_spinning_wheel(Work& work) {
  constexpr float kRadius = 0.36F;
  const glm::vec3 axle(-0.1F, 0.8F, 0);
  std::vector<TubeRing> rim;
  for (const float angle : evenly(0, kTurn, 9)) {
    rim.push_back({axle + glm::vec3(std::cos(angle), std::sin(angle), 0) * kRadius,
                   0.04F,
                   {rgb(palette::kCutWood)}});
  }
  add_tube(work.mesh, rim, 3);
  for (std::size_t spoke = 0; spoke < 4; ++spoke) {
    add_pole(work, rim[spoke].centre, rim[spoke + 4].centre, 0.018F, palette::kCutWood);
  }
  add_block(work, kUp * -0.3F, {0.8F, 0.62F, 0.22F}, timber_paint(work));
  add_pole(work, {axle.x, 0.3F, -0.05F}, axle, 0.04F);
  add_turned(work, {0.36F, 0.3F, 0}, {{0.02F, 0, palette::kLinen}, {0.11F, 0.45F}, {0, 0.7F}}, 5);
}

void add_forge(Work& work) {
  constexpr float kHearth = 0.75F;
  const House hearth{.half_length = 0.65F, .half_depth = 0.55F, .floor = kHearth};
  add_footing(work, hearth);
  const Paint coals{.colour = rgb(palette::kEmber) * 0.4F, .glow = 1};
  add_ellipsoid(work.mesh, kUp * kHearth, {0.5F, 0.16F, 0.42F}, work.count(1, 0, 0), coals);
  for (int coal = 0; coal < work.count(5, 0, 0); ++coal) {
    add_chunk(work, kUp * kHearth + spiral_direction(coal, 10) * glm::vec3(0.42F, 0.12F, 0.34F),
              glm::vec3(0.1F), 0, palette::kSoot);
  }
}

void add_anvil(Work& work) {
  const Paint iron{rgb(palette::kIron) * 1.15F};
  add_turned(work, {},
             {{0.36F, -0.4F, palette::kBark}, {0.3F, 0.36F}, {0, 0.36F, palette::kCutWood}},
             work.count(7, 4, 3));
  add_block(work, kUp * 0.36F, {0.4F, 0.18F, 0.3F}, iron, 0.5F);
  add_block(work, kUp * 0.52F, {0.36F, 0.17F, 0.18F}, iron.shaded(1.2F), -0.4F);
  add_tube(
      work.mesh,
      std::array<TubeRing, 2>{{{{0.2F, 0.6F, 0}, 0.09F, iron}, {{0.55F, 0.67F, 0}, 0.01F, iron}}},
      4);
}

}  // namespace

void add_weaver(Work& work) {
  const House shop{.centre = {-0.9F, 0, -0.35F},
                   .half_length = 1.75F,
                   .half_depth = 1.3F,
                   .ridge = 3.95F,
                   .roof_colour = rgb(0x826c90),
                   .overhang = 0.3F};
  const Colour trim = rgb(0xd9a441);
  add_house(work, shop);
  add_door(work, shop.front(), -shop.centre.x, trim);
  add_shuttered_window(work, shop.front(), -0.8F, trim);
  add_shuttered_window(work, shop.west(), 0, trim);
  add_yard(work, {{add_drying_cloths, {{2.15F, 0, -0.6F}, kQuarterTurn}, Lod::kDistant},
                  {vat_of(kDyes[0]), {{1.45F, 0, 1.4F}, 0, 0.85F}, Lod::kCoarse},
                  {vat_of(kDyes[2]), {{2.45F, 0, 1.3F}, 0, 0.95F}, Lod::kCoarse},
                  {add_spinning_wheel, {{-1.5F, 0, 1.6F}}},
                  {add_fleece, {{-2.45F, 0, 1.55F}, 0.5F, 1.4F}}});
}

void add_smithy(Work& work) {
  const House shop{.centre = {-0.95F, 0, -0.9F},
                   .gable_to_front = true,
                   .half_length = 1.7F,
                   .half_depth = 1.7F,
                   .floor = 0.3F,
                   .ridge = 4,
                   .walling = Walling::kStone,
                   .wall_colour = rgb(0x9a958c),
                   .roof_colour = rgb(0x626877)};
  const Colour trim = rgb(0x9c4a3c);
  add_house(work, shop);
  add_framed_door(work, shop.front(), -shop.centre.x, trim);
  add_shuttered_window(work, shop.front(), -0.75F, trim);
  add_shuttered_window(work, shop.west(), 0, trim);
  place(work, {{1.9F, 0, -1.55F}, kQuarterTurn},
        [&](Work& shed) { add_lean_to(shed, {{1.25F, 1.05F}, 2.3F, 1.8F, shop.roof_colour}); });
  add_chimney(work, {1.85F, 4.9F, 0}, kBuried, 0.48F);
  add_yard(work, {{add_forge, {{1.85F, 0, 1}}, Lod::kCoarse},
                  {add_anvil, {{1.6F, 0, 2.35F}, 0.2F, 1.2F}, Lod::kCoarse},
                  {add_trough, {{-1.9F, 0, 1.6F}}, Lod::kCoarse},
                  {heap_of(0x3b393f, 0.8F), {{2, 0, -1.6F}, 0, 0.8F}},
                  {add_toolbox, {{-1.5F, 0, 2.45F}, 0.3F, 1.4F}}});
}

}  // namespace inglewold::kit
