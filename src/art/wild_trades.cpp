#include "art/wild_trades.hpp"

#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr float kDryingHeight = 1.45F;

void add_round_hut(Work& work) {
  constexpr float kRadius = 1.35F;
  constexpr float kTop = 2.3F;
  constexpr float kSill = 0.4F;
  const int sides = work.count(12, 8, 6);
  add_cladding(work, round_sheet({kRadius + 0.06F, kSill}, {kRadius + 0.12F, kBuried}), {sides, 1},
               kMasonry, rgb(palette::kRock));
  if (!work.finished()) {
    add_turned(work, {}, {{kRadius + 0.06F, kSill, palette::kPath}, {0, kSill}}, sides);
  }
  for (const float angle : evenly(0.45F, kTurn - 0.45F, work.count(7, 4, 0))) {
    const glm::vec3 foot = heading_vector(angle) * kRadius;
    add_timber(work, foot + kUp * 0.2F, foot + kUp * kTop);
  }
  if (work.walled()) {
    add_turned(work, {},
               {{kRadius, kSill, 0xdcc79c},
                {kRadius, kTop},
                {kRadius - 0.15F, kTop},
                {kRadius - 0.15F, kSill}},
               sides);
  }
  const Colour trim = rgb(0x9c4a5c);
  add_door(work, {{0, 0, 1}, 0.5F, kRadius - 0.02F}, 0, trim);
  for (const float side : kBothSides) {
    add_shuttered_window(work, {heading_vector(1.8F * side), 0.5F, kRadius - 0.08F}, 0, trim);
  }
  add_cone_roof(work, {1.75F, 2.05F, 4, 0.16F, kStraw, rgb(0xa89a58)});
  if (work.finished() && !work.distant()) {
    add_turned(work, kUp * 3.8F,
               {{0.36F, 0, palette::kThatch}, {0.1F, 0.4F}, {0.2F, 0.68F}, {0, 0.62F}},
               work.count(7, 4, 0));
  }
}

void add_herb_rack(Work& work) {
  constexpr std::array<unsigned, 4> kHerbs{0x6f9448, 0x9a7fc4, 0xd9b44a, 0xc2524d};
  add_rack(work, 0.9F, kDryingHeight);
  std::size_t bunch = 0;
  for (const float x : evenly(-0.65F, 0.65F, work.count(5, 3, 0))) {
    add_turned(work, {x, kDryingHeight, 0},
               {{0, -0.62F, kHerbs[bunch++ % kHerbs.size()]}, {0.16F, -0.48F}, {0.02F, 0}},
               work.count(5, 3, 3));
  }
}

void add_skep(Work& work) {
  add_turned(work, {},
             {{0.3F, -0.4F, palette::kBark},
              {0.26F, 0.3F},
              {0.36F, 0.31F, palette::kWheat},
              {0.35F, 0.52F},
              {0.29F, 0.7F, palette::kThatch},
              {0.16F, 0.86F, palette::kWheat},
              {0, 0.9F}},
             work.count(8, 4, 3));
  add_ellipsoid(work.mesh, {0, 0.4F, 0.32F}, glm::vec3(0.07F), 0, {rgb(palette::kSoot)});
}

void add_berry_table(Work& work) {
  add_table(work);
  float x = -0.48F;
  for (const unsigned fruit : {palette::kBerry, 0x55508fU, 0xd9a441U}) {
    add_turned(work, {x, kTableTop, 0},
               {{0.15F, 0, palette::kWicker}, {0.23F, 0.14F}, {0, 0.26F, fruit}},
               work.count(7, 4, 3));
    x += 0.48F;
  }
}

/// A clinker-built rowing boat, 3 m along Z.
void add_boat(Work& work) {
  constexpr float kGunwale = 0.52F;
  const auto hull = [](float along, float round) {
    const float stem = std::abs(2 * along - 1);
    const float angle = kPi * round;
    return glm::vec3(0.58F * (1.02F - std::pow(stem, 2.6F)) * std::cos(angle),
                     kGunwale + 0.2F * stem * stem - 0.62F * std::sin(angle), 3 * (0.5F - along));
  };
  const glm::ivec2 cells(work.count(8, 4, 2), work.count(6, 3, 2));
  add_sheet(work, hull, cells, {rgb(0xb5533f)});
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
  constexpr int kKnots = 7;
  const auto knot = [](float along, float down) {
    return glm::vec3(kHalf * along * (0.9F + 0.1F * down), kTop * (1 - down) * (1 - 0.35F * down),
                     0.95F * down);
  };
  const Paint twine{rgb(palette::kLinen) * 0.92F};
  const float half_strand = work.fine() ? 0.018F : 0.05F;
  add_rack(work, kHalf, kTop);
  for (const float share : evenly(0, 1, work.count(kKnots, 4, 0))) {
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
      add_ellipsoid(work.mesh, knot(along, 1) + kUp * 0.06F, glm::vec3(0.1F), 0, {rgb(0xe08a3c)});
    }
  }
}

void add_fish_rack(Work& work) {
  add_rack(work, 0.62F, kDryingHeight);
  for (const float x : evenly(-0.38F, 0.38F, 4)) {
    place(work, {{x, kDryingHeight, 0}, work.random.uniform(-0.4F, 0.4F), 1.6F}, add_fish);
  }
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
    add_panel(work, {middle, waist(before), from, waist(to)}, {rgb(0xd6a56c)});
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
  for (const glm::vec3 foot :
       {glm::vec3(-0.5F, -0.4F, 0.4F), glm::vec3(0.5F, -0.4F, 0.4F), glm::vec3(0, -0.4F, -0.7F)}) {
    add_pole(work, foot, {0, 1.1F, -0.32F}, 0.045F);
  }
}

}  // namespace

void add_forager_hut(Work& work) {
  place(work, {{0, 0, -0.25F}}, add_round_hut);
  add_yard(work, {{add_herb_rack, {{-2.25F, 0, 0.6F}, 0.95F}, Lod::kCoarse},
                  {add_berry_table, {{2.05F, 0, 1.25F}, -0.35F}, Lod::kCoarse},
                  {add_skep, {{2.45F, 0, -0.3F}, 0.5F}, Lod::kCoarse},
                  {add_skep, {{2.2F, 0, -1.25F}, 0.9F, 0.9F}},
                  {add_flower_bed, {{-2.25F, 0, -1.25F}, 0, 1.3F}}});
}

void add_fishery(Work& work) {
  const House hut{.centre = {0, 0, -0.35F},
                  .gable_to_front = true,
                  .half_length = 1.35F,
                  .half_depth = 1.2F,
                  .floor = 0.3F,
                  .wall_top = 2.2F,
                  .ridge = 3.7F,
                  .walling = Walling::kBoards,
                  .wall_colour = rgb(0xc9d3cc),
                  .roof_colour = rgb(0x558a98),
                  .overhang = 0.28F,
                  .sag = 0.18F};
  const Colour trim = rgb(0x3f6f8f);
  add_house(work, hut);
  add_framed_door(work, hut.front(), 0, trim);
  add_shuttered_window(work, hut.east(), 0, trim);
  add_shuttered_window(work, hut.back(), 0, trim);
  add_yard(work, {{add_boat, {{2.25F, 0, 0.15F}, 0.1F}, Lod::kDistant},
                  {add_net, {{-1.9F, 0, -0.7F}, -kQuarterTurn}, Lod::kCoarse},
                  {add_fish_rack, {{-2, 0, 1.45F}, 0.2F}},
                  {add_fish_basket, {{1.15F, 0, 1.55F}, 0.6F, 1.3F}}});
}

void add_hunting_lodge(Work& work) {
  const House lodge{.centre = {0, 0, -0.25F},
                    .gable_to_front = true,
                    .half_length = 1.4F,
                    .half_depth = 1.3F,
                    .floor = 0.25F,
                    .wall_top = 1.95F,
                    .ridge = 4.5F,
                    .walling = Walling::kLogs,
                    .wall_colour = rgb(0x7d5c40),
                    .roof_colour = rgb(0x8a5544),
                    .overhang = 0.35F,
                    .sag = 0.2F};
  const Colour trim = rgb(0x4f7045);
  add_house(work, lodge);
  add_framed_door(work, lodge.front(), 0, trim);
  add_shuttered_window(work, lodge.back(), 0, trim);
  add_yard(work, {{add_antlers, {lodge.front().point(0, 3.85F, 0.48F), 0, 1.3F}, Lod::kCoarse},
                  {add_stretched_hide, {{-2.3F, 0, 1.15F}, 0.1F, 1, -0.45F}, Lod::kCoarse},
                  {add_archery_butt, {{2.3F, 0, 1.1F}, -0.25F}, Lod::kCoarse},
                  {add_firewood, {{2.3F, 0, -0.9F}, 1.3F, 1.7F}}});
}

}  // namespace inglewold::kit
