#include "art/grain_trades.hpp"

#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr float kSailLength = 3.05F;

void add_staddle_stone(Work& work, const glm::vec3& foot, float top) {
  if (!work.fine()) {
    add_pole(work, foot + kUp * kBuried, foot + kUp * top, 0.28F, palette::kDressedStone);
    return;
  }
  add_turned(work, foot,
             {{0.34F, kBuried, palette::kRock},
              {0.14F, top - 0.24F},
              {0.42F, top - 0.22F, palette::kDressedStone},
              {0.2F, top}},
             6);
}

void add_steps(Work& work, float rise) {
  const int steps = work.count(4, 2, 1);
  for (int step = 1; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    const float tread = 1 / static_cast<float>(steps);
    add_block(work, {0, kBuried, 1 - share + tread / 2}, {1.2F, rise * share - kBuried, tread},
              work.shade_of(palette::kDressedStone), 0.02F);
  }
}

void add_millstone(Work& work) {
  add_turned(work, {},
             {{0.6F, -0.3F, palette::kRock},
              {0.6F, 0.2F},
              {0.14F, 0.26F, palette::kDressedStone},
              {0, 0.1F, palette::kSoot}},
             work.count(10, 6, 4));
}

// Rings of the mill's tower, as (radius, height).
constexpr glm::vec2 kMillFoot{2.05F, kBuried};
constexpr glm::vec2 kMillWaist{1.8F, 2.25F};
constexpr glm::vec2 kMillNeck{1.3F, 5.3F};

/// A floor on the stonework so far, and the frame of the storey above.
void add_mill_frame(Work& work, glm::vec2 floor, glm::vec2 top, int sides) {
  add_turned(work, {}, {{floor.x, floor.y, palette::kPlank}, {0, floor.y}}, sides);
  const int posts = work.count(6, 4, 0);
  const auto at = [posts](int post, glm::vec2 ring) {
    const float angle = kTurn * (static_cast<float>(post) + 0.5F) / static_cast<float>(posts);
    return heading_vector(angle) * (ring.x - 0.15F) + kUp * ring.y;
  };
  for (int post = 0; post < posts; ++post) {
    add_timber(work, at(post, floor), at(post, top));
    add_timber(work, at(post, top), at(post + 1, top));
  }
}

void add_mill_tower(Work& work) {
  const int sides = work.count(14, 10, 6);
  const glm::vec2 stone_top = work.walled() ? kMillWaist : glm::mix(kMillFoot, kMillWaist, 0.5F);
  add_cladding(work, round_sheet(stone_top, kMillFoot), {sides, 1}, kMasonry, rgb(0xaaa392));
  if (!work.finished()) {
    add_mill_frame(work, stone_top, work.walled() ? kMillNeck : kMillWaist, sides);
    return;
  }
  add_sheet(work, round_sheet(kMillNeck, kMillWaist), {sides, 1}, {rgb(palette::kLinen)});
  for (const float share : evenly(0, 0.88F, work.count(2, 2, 0))) {
    const glm::vec2 band = glm::mix(kMillWaist, kMillNeck, share);
    add_turned(work, kUp * band.y,
               {{band.x + 0.12F, -0.1F, 0x76563e}, {band.x + 0.12F, 0.08F}, {band.x - 0.1F, 0.14F}},
               sides);
  }
  add_cone_roof(work, {1.62F, kMillNeck.y - 0.1F, 7.1F, 0.3F, kShingles, rgb(0x96573f)});
}

/// It points up from the hub, with its cloth to one side of the stock.
void add_sail(Work& work, float angle) {
  constexpr float kRoot = 0.65F;
  constexpr float kWidth = 0.85F;
  const glm::vec3 out(std::sin(angle), std::cos(angle), 0);
  const glm::vec3 aside(out.y, -out.x, -0.12F);
  const auto at = [&](float along, float across_it, float proud = 0) {
    return out * along + aside * across_it + glm::vec3(0, 0, proud);
  };
  add_panel(work,
            {at(kRoot, 0), at(kRoot, kWidth * 0.8F), at(kSailLength - 0.1F, kWidth),
             at(kSailLength - 0.1F, 0)},
            {rgb(palette::kLinen)});
  add_timber(work, {}, at(kSailLength, 0), 0.13F);
  for (const float along : evenly(kRoot, kSailLength - 0.1F, work.count(6, 2, 0))) {
    add_pole(work, at(along, -0.16F, 0.03F), at(along, kWidth, 0.03F), 0.03F, palette::kPlank);
  }
  if (work.fine()) {
    add_pole(work, at(kRoot, kWidth, 0.03F), at(kSailLength - 0.1F, kWidth, 0.03F), 0.03F,
             palette::kPlank);
  }
}

void add_bread_oven(Work& work) {
  constexpr float kHearth = 0.65F;
  constexpr float kRadius = 0.95F;
  const int sides = work.count(10, 6, 4);
  add_cladding(work, round_sheet({kRadius, kHearth}, {kRadius, -0.5F}), {sides, 1}, kMasonry,
               rgb(palette::kRock));
  add_sheet(work, round_sheet({0.01F, 1.85F}, {kRadius + 0.04F, kHearth - 0.05F}, 0.28F),
            {sides, work.count(5, 3, 1)}, {rgb(0xdcae7e)});
  if (!work.distant()) {
    const Wall mouth{{0, 0, 1}, 0.4F, kRadius + 0.12F};
    add_block(work, {0, kHearth - 0.1F, kRadius - 0.2F}, {0.85F, 0.75F, 0.62F}, {rgb(0xa85f48)},
              0.15F);
    add_patch(work, mouth, {0, kHearth + 0.24F}, {0.24F, 0.22F}, 0,
              {.colour = rgb(0x4a2c20), .glow = 1});
  }
}

void add_loaf_table(Work& work) {
  add_table(work);
  for (const float x : evenly(-0.5F, 0.5F, work.count(4, 2, 0))) {
    place(work, {{x, kTableTop, 0}, 0.3F, 1.4F}, add_loaf);
  }
}

/// Striped cloth from a wall, sloping down towards +Z.
void add_awning(Work& work) {
  constexpr int kStripes = 6;
  constexpr float kStripe = 0.29F;
  for (int stripe = 0; stripe < kStripes; ++stripe) {
    const float x = kStripe * (static_cast<float>(stripe) - kStripes / 2.0F);
    add_panel(
        work,
        {{{x, 2.1F, 0}, {x, 1.7F, 1.15F}, {x + kStripe, 1.7F, 1.15F}, {x + kStripe, 2.1F, 0}}},
        {rgb(stripe % 2 == 0 ? palette::kLinen : 0xd9a441)});
  }
  for (const float side : kBothSides) {
    add_post(work, {0.84F * side, 1.72F, 1.1F}, 0.04F);
  }
}

/// A drying kiln with a white cowl.
void add_oast(Work& work) {
  constexpr float kRadius = 1.05F;
  constexpr float kPeak = 5.7F;
  const float top = work.walled() ? 3 : 0.6F;
  const int sides = work.count(10, 7, 5);
  add_cladding(work, round_sheet({kRadius, top}, {kRadius, kBuried}), {sides, 1}, kMasonry,
               rgb(0xb5775a));
  if (!work.finished()) {
    add_turned(work, {}, {{kRadius, top, palette::kPlank}, {0, top}}, sides);
    return;
  }
  add_cone_roof(work, {kRadius + 0.2F, top - 0.08F, kPeak, -0.04F, kShingles, rgb(0x6f5a52)});
  place(work, {kUp * (kPeak - 0.55F), 0.6F, 1, 0.16F}, [](Work& cowl) {
    add_turned(cowl, {}, {{0.38F, 0, palette::kLinen}, {0.24F, 0.75F}, {0, 0.9F}},
               cowl.count(7, 4, 3));
    if (!cowl.distant()) {
      add_panel(cowl,
                {{{0, 0.35F, -0.2F}, {0, 0.3F, -0.95F}, {0, 0.6F, -0.95F}, {0, 0.45F, -0.2F}}},
                {rgb(palette::kLinen)});
    }
  });
}

void add_lying_cask(Work& work) {
  place(work, {{0, 0.2F, -0.25F}, 0, 1, kQuarterTurn}, [](Work& cask) {
    add_keg(cask);
    add_turned(cask, {}, {{0, 0.01F, palette::kCutWood}, {0.17F, 0}}, cask.count(8, 5, 3));
  });
}

}  // namespace

void add_granary(Work& work) {
  constexpr float kDeck = 0.85F;
  const House store{.centre = {0, kDeck, -0.5F},
                    .gable_to_front = true,
                    .half_length = 1.9F,
                    .half_depth = 1.75F,
                    .floor = 0.2F,
                    .wall_top = 2.2F,
                    .ridge = 4.5F,
                    .walling = Walling::kBoards,
                    .wall_colour = rgb(0xa8693f),
                    .roofing = Roofing::kThatched,
                    .roof_colour = rgb(0xe0bd68),
                    .overhang = 0.4F};
  for (const float x : evenly(-1.55F, 1.55F, work.count(3, 2, 2))) {
    for (const float z : evenly(-1.7F, 1.7F, work.count(3, 3, 2))) {
      add_staddle_stone(work, {x, 0, store.centre.z + z}, kDeck);
    }
  }
  const glm::vec3 half_deck(store.half_depth + 0.1F, 0, store.half_length + 0.1F);
  add_box(work.mesh, store.centre - half_deck, store.centre + half_deck + kUp * 0.16F,
          timber_paint(work));
  add_frame(work, store);
  add_walls(work, store);
  add_roof(work, store);
  add_framed_door(work, store.front(), 0, rgb(0xd9a441));
  work.entrance = {0, 0, 2.9F};  // At the foot of the steps.
  add_yard(work,
           {{[](Work& yard) { add_steps(yard, kDeck - 0.05F); }, {{0, 0, 1.85F}}, Lod::kCoarse},
            {add_sheaf, {{-1.6F, 0, 2.3F}, 0, 2.1F}, Lod::kCoarse},
            {add_sheaf, {{-2.45F, 0, 1.9F}, 1, 1.8F}},
            {add_flour_sack, {{1.4F, 0, 2.3F}, 0, 1.6F}, Lod::kCoarse},
            {add_flour_sack, {{2.15F, 0, 2.1F}, 1, 1.4F}}});
}

void add_mill(Work& work) {
  constexpr glm::vec3 kTower{0, 0, -0.4F};
  constexpr glm::vec3 kHub{0, 5.65F, 1.8F};
  const Colour trim = rgb(0x4f7f86);
  place(work, {kTower}, add_mill_tower);
  add_framed_door(work, {{0, 0, 1}, 0.5F, 1.86F, kTower}, 0, trim);
  if (work.finished()) {
    for (const float heading : evenly(0, 3 * kQuarterTurn, work.count(4, 4, 1))) {
      add_shuttered_window(work, {heading_vector(heading), 0.5F, 1.5F, kTower}, 0, trim, 3.7F);
    }
    add_timber(work, {0, kHub.y, 0.5F}, kHub, 0.3F);
    work.hub = kHub;
  }
  add_yard(work, {{add_millstone, {{-2.15F, 0, 2}}, Lod::kCoarse},
                  {add_flour_sack, {{1.4F, 0, 1.9F}, 0, 1.6F}, Lod::kCoarse},
                  {add_flour_sack, {{2.1F, 0, 1.5F}, 1, 1.5F}},
                  {add_flour_sack, {{2.1F, 0, 2.3F}, 2, 1.3F}}});
}

void add_mill_sails(Work& work) {
  for (const float angle : evenly(0, 3 * kQuarterTurn, 4)) {
    add_sail(work, angle + kQuarterTurn / 2);
  }
  add_ellipsoid(work.mesh, {}, glm::vec3(0.26F), work.count(1, 0, 0), {rgb(palette::kIron)});
}

void add_bakery(Work& work) {
  const House shop{.centre = {-0.7F, 0, -0.75F},
                   .half_length = 1.9F,
                   .half_depth = 1.75F,
                   .ridge = 4.3F,
                   .wall_colour = rgb(0xf0d9b0),
                   .roof_colour = rgb(0xc4764c)};
  const Colour trim = rgb(0x4f7f86);
  add_house(work, shop);
  add_door(work, shop.front(), -shop.centre.x, trim);
  add_shuttered_window(work, shop.front(), -1.05F, trim);
  add_shuttered_window(work, shop.west(), 0, trim);
  add_chimney(work, {1.6F, 5.1F, -0.75F}, kBuried, 0.38F);
  add_yard(work, {{add_bread_oven, {{2, 0, 0.5F}}, Lod::kDistant},
                  {add_awning, {{-1.7F, 0, 1.1F}}, Lod::kCoarse},
                  {add_loaf_table, {{-1.7F, 0, 2.35F}}},
                  {add_flour_sack, {{1.2F, 0, 2.1F}, 0, 1.4F}},
                  {add_firewood, {{2.4F, 0, 2.1F}, 1, 1.6F}}});
}

void add_brewery(Work& work) {
  const House hall{.centre = {-0.85F, 0, -0.8F},
                   .half_length = 1.8F,
                   .half_depth = 1.6F,
                   .ridge = 4.1F,
                   .walling = Walling::kBoards,
                   .wall_colour = rgb(0x86603f),
                   .roof_colour = rgb(0xb89350)};
  const Colour trim = rgb(0x5d7a45);
  constexpr glm::vec3 kOast{1.8F, 0, -0.9F};
  add_house(work, hall);
  add_framed_door(work, hall.front(), -hall.centre.x, trim);
  add_shuttered_window(work, hall.front(), -0.8F, trim);
  place(work, {kOast}, add_oast);
  if (work.finished()) {
    work.chimney = kOast + kUp * 6.0F;
  }
  add_yard(work, {{vat_of(0xe8c878, 0xc4713f), {{1.95F, 0, 1.6F}, 0, 1.6F}, Lod::kCoarse},
                  {add_lying_cask, {{-2.35F, 0, 1.9F}, 0, 2.1F}, Lod::kCoarse},
                  {add_lying_cask, {{-1.42F, 0, 1.9F}, 0, 2.1F}, Lod::kCoarse},
                  {add_lying_cask, {{-1.88F, 0.72F, 1.85F}, 0, 2}}});
}

}  // namespace inglewold::kit
