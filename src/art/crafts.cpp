#include "art/crafts.hpp"

#include "art/casements.hpp"
#include "art/goods.hpp"
#include "art/home_yard.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

using Dyes = std::array<unsigned, 3>;

Dyes weavers_dyes(const Work& work) {
  return work.one_of<Dyes>({{0xc9483f, 0xe3b445, 0x4f83b8},
                            {0x5a9460, 0xd8788c, 0xe3b445},
                            {0x4f83b8, 0xdd7f38, 0x8c62a8}});
}

constexpr float kClothRailM = 2.1F;
constexpr float kClothRailsApartM = 0.5F;
constexpr float kHalfClothM = 0.3F;
/// As (height, z): up to one rail, slack between the two, and down from the other.
constexpr std::array<glm::vec2, 5> kClothDrape{{{0.7F, -kClothRailsApartM - 0.14F},
                                                {kClothRailM + 0.06F, -kClothRailsApartM - 0.03F},
                                                {kClothRailM - 0.25F, 0},
                                                {kClothRailM + 0.06F, kClothRailsApartM + 0.03F},
                                                {0.85F, kClothRailsApartM + 0.14F}}};

/// Between two points on its middle line. It hangs in pleats, and has a pale stripe down each side.
void add_pleated_cloth(Work& work, const glm::vec3& from, const glm::vec3& to, unsigned dye) {
  constexpr int kPleats = 7;
  const auto at = [](const glm::vec3& middle, int crease) {
    const float slack = 0.05F * (kClothRailM + 0.06F - middle.y);
    return middle + glm::vec3(kHalfClothM * (2 * index_share(crease, kPleats) - 1), 0,
                              crease % 2 == 0 ? slack : -slack);
  };
  for (int pleat = 0; pleat < kPleats; ++pleat) {
    const bool stripe = pleat == 1 || pleat == kPleats - 2;
    add_panel(work, {at(from, pleat), at(to, pleat), at(to, pleat + 1), at(from, pleat + 1)},
              {glm::mix(rgb(dye), rgb(palette::kLinen), stripe ? 0.5F : 0)});
  }
}

void add_slung_cloth(Work& work, float x, unsigned dye) {
  const glm::vec3 half(kHalfClothM, 0, 0);
  for (std::size_t fold = 1; fold < kClothDrape.size(); ++fold) {
    const glm::vec3 from(x, kClothDrape[fold - 1]);
    const glm::vec3 to(x, kClothDrape[fold]);
    if (work.lavish) {
      add_pleated_cloth(work, from, to, dye);
    } else if (work.distant()) {
      add_polygon(work.mesh, {from - half, to - half, to + half, from + half}, {rgb(dye)});
    } else {
      add_panel(work, {from - half, to - half, to + half, from + half}, {rgb(dye)});
    }
  }
}

/// Lengths of cloth slung over two racks, so that they show from above.
void add_drying_cloths(Work& work) {
  for (const float z : evenly(-kClothRailsApartM, kClothRailsApartM, work.count(2, 2, 0))) {
    place(work, {{0, 0, z}}, [](Work& rack) { add_rack(rack, 1.15F, kClothRailM); });
  }
  float x = -0.72F;
  for (const unsigned dye : weavers_dyes(work)) {
    add_slung_cloth(work, x, dye);
    x += 0.72F;
  }
}

void add_spinning_wheel(Work& work) {
  constexpr float kRadius = 0.36F;
  const glm::vec3 axle(-0.1F, 0.8F, 0);
  place(work, {axle}, [](Work& wheel) { add_wheel(wheel, kRadius, 0.035F, palette::kCutWood); });
  add_block(work, kUp * -0.3F, {0.8F, 0.62F, 0.22F}, timber_paint(work));
  add_pole(work, {axle.x, 0.3F, -0.05F}, axle, 0.04F);
  add_turned(work, {0.36F, 0.3F, 0}, {{0.02F, 0, palette::kLinen}, {0.11F, 0.45F}, {0, 0.7F}}, 5);
}

/// It gathers the smoke into the stack behind it, and has tongs hanging from its mantel.
void add_forge_hood(Work& work) {
  constexpr float kMantel = 1.75F;
  constexpr float kTop = 2.8F;
  const Colour sooty = rgb(palette::kRock) * 0.9F;
  if (!work.lavish) {
    add_block(work, {0, kMantel, -0.42F}, {1.25F, kTop - kMantel, 1.05F}, {sooty}, 0.35F);
    return;
  }
  const House lower{.centre = {0, 0, -0.3F}, .half_length = 0.6F, .half_depth = 0.45F};
  const House upper{.centre = {0, 0, -0.7F}, .half_length = 0.4F, .half_depth = 0.16F};
  for (const int side : {0, 1, 3}) {
    const Sheet top = upper.wall(side).band(kMantel, kTop);
    const Sheet foot = lower.wall(side).band(kMantel, kTop);
    add_cladding(work, flat_sheet({top(0, 0), foot(0, 1), foot(1, 1), top(1, 0)}), {1, 1}, kMasonry,
                 sooty);
    add_timber(work, foot(-0.08F, 1), foot(1.08F, 1), 0.2F);
  }
  for (const float side : kBothSides) {
    add_timber(work, {0.56F * side, 0.7F, -0.45F}, {0.58F * side, kMantel, 0.05F}, 0.12F);
    place(work, {{0.3F * side, kMantel - 0.05F, 0.28F}}, [](Work& tongs) {
      for (const float arm : kBothSides) {
        add_curl(tongs, {{0.03F * arm, 0}, {0, -0.3F}, {-0.05F * arm, -0.38F}, {0, -0.46F}}, 0.014F,
                 palette::kSoot);
      }
    });
  }
}

void add_forge(Work& work) {
  constexpr float kHearth = 0.75F;
  const House hearth{.half_length = 0.65F, .half_depth = 0.55F, .floor = kHearth};
  add_footing(work, hearth);
  add_forge_hood(work);
  const Paint coals{.colour = rgb(palette::kEmber) * 0.75F, .glow = 1};
  add_ellipsoid(work.mesh, kUp * kHearth, {0.5F, 0.16F, 0.42F}, work.count(1, 0, 0), coals);
  const int coals_shown = work.lavish ? 22 : work.count(5, 0, 0);
  for (int coal = 0; coal < coals_shown; ++coal) {
    add_chunk(
        work,
        kUp * kHearth + spiral_direction(coal, 2 * coals_shown) * glm::vec3(0.42F, 0.12F, 0.34F),
        glm::vec3(0.1F), 0, palette::kSoot);
  }
}

/// Leather between two boards, with its nozzle towards -X.
void add_bellows(Work& work) {
  add_post(work, {0.1F, 0.7F, 0});
  add_ellipsoid(work.mesh, {0.05F, 0.82F, 0}, {0.36F, 0.14F, 0.23F}, 2, {rgb(0x8a5434)});
  for (const float side : kBothSides) {
    add_beam(work.mesh, {-0.3F, 0.82F + 0.05F * side, 0}, {0.42F, 0.82F + 0.19F * side, 0},
             {0.34F, 0.035F}, work.shade_of(palette::kPlank));
  }
  add_pole(work, {-0.3F, 0.82F, 0}, {-0.6F, 0.8F, 0}, 0.035F, palette::kIron);
}

void add_horseshoe(Work& work) {
  add_curl(work,
           {{-0.09F, 0.18F},
            {-0.15F, 0.04F},
            {-0.14F, -0.08F},
            {-0.06F, -0.16F},
            {0.06F, -0.16F},
            {0.14F, -0.08F},
            {0.15F, 0.04F},
            {0.09F, 0.18F}},
           0.036F, 0xd8dde0);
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
  const auto livery = work.one_of<Livery>({{Roofing::kTiled, 0x826c90, 0xfaf0d8, 0xd9a441},
                                           {Roofing::kShingled, 0x647898, 0xf5d8cc, 0x9c4a5c},
                                           {Roofing::kThatched, 0xc8aa68, 0xd8e0e8, 0x6c5a9c}});
  const House shop{.centre = {-0.9F, 0, -0.35F},
                   .half_length = 1.75F,
                   .half_depth = 1.3F,
                   .wall_top = 2.6F,
                   .ridge = 4.3F,
                   .overhang = 0.3F};
  const Dyes dyes = weavers_dyes(work);
  add_workshop(work, shop, livery);
  add_casement(work, shop.front(), -0.8F, rgb(livery.trim));
  add_casement(work, shop.west(), 0, rgb(livery.trim));
  add_yard(work, {{add_drying_cloths, {{2.15F, 0, -0.5F}, -0.95F, 0.88F}, Lod::kDistant},
                  {vat_of(dyes[0]), {{1.45F, 0, 1.4F}, 0, 0.85F}, Lod::kCoarse},
                  {vat_of(dyes[2]), {{2.45F, 0, 1.3F}, 0, 0.95F}, Lod::kCoarse},
                  {add_spinning_wheel, {{-1.4F, 0, 1.7F}}},
                  {add_fleece, {{-2.45F, 0, 1.6F}, 0.5F, 1.4F}}});
}

void add_smithy(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kShingled, 0x626877, 0xa8a298, 0x9c4a3c},
                                           {Roofing::kTiled, 0x8a5040, 0xb8a88c, 0x3f6a78},
                                           {Roofing::kTiled, 0x566660, 0xa87c64, 0xb5803a}});
  const House shop{.centre = {-0.95F, 0, -0.9F},
                   .gable_to_front = true,
                   .half_length = 1.7F,
                   .half_depth = 1.7F,
                   .floor = 0.3F,
                   .wall_top = 2.45F,
                   .ridge = 4.3F,
                   .walling = Walling::kStone};
  add_workshop(work, shop, livery);
  for (auto [face, right] : {std::pair(shop.front(), -0.8F), std::pair(shop.west(), 0.0F)}) {
    face.distance += work.close() ? 0.05F : 0;
    add_shuttered_window(work, face, right, rgb(livery.trim));
  }
  if (work.finished()) {
    add_attic_window(work, shop.front(), {0, 3}, rgb(livery.trim));
  }
  place(work, {{1.9F, 0, -1.55F}, kQuarterTurn}, [&](Work& shed) {
    add_lean_to(shed, {{1.25F, 1.05F}, 2.3F, 1.8F, rgb(livery.roof), livery.roofing});
  });
  add_chimney(work, {1.85F, 5.1F, 0}, kBuried, 0.44F);
  add_yard(work, {{add_forge, {{1.85F, 0, 1}}, Lod::kCoarse},
                  {add_anvil, {{1.5F, 0, 2.35F}, 0.2F, 1.2F}, Lod::kCoarse},
                  {add_trough, {{-1.9F, 0, 1.6F}}, Lod::kCoarse},
                  {heap_of(0x3b393f, 0.8F), {{2, 0, -1.6F}, 0, 0.8F}},
                  {add_toolbox, {{-1.3F, 0, 2.45F}, 0.3F, 1.2F}},
                  {add_bellows, {{2.8F, 0, 1.1F}}, Lod::kClose},
                  {work.one_of<Part>({add_grindstone, add_spare_wheel, add_rain_barrel}),
                   {{2.55F, 0, 2.4F}, -0.3F},
                   Lod::kClose},
                  {signpost_of(add_horseshoe, 0x3a3f4a), {{-2.85F, 0, 2.7F}}, Lod::kClose}});
}

}  // namespace inglewold::kit
