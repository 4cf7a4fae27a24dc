#include "art/goods.hpp"
#include "art/grain_trades.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr float kSailLength = 3.05F;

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

/// Boards over a frame, whose corner posts show from close by.
void add_mill_smock(Work& work, const Livery& livery, int sides) {
  const Sheet smock = round_sheet(kMillNeck, kMillWaist);
  if (!work.lavish) {
    add_sheet(work, smock, {sides, 1}, {rgb(livery.walls)});
    for (const float right : evenly(1.0F / 16, 15.0F / 16, work.count(8, 0, 0))) {
      add_pole(work, smock(right, 1), smock(right, 0.05F), 0.07F, palette::kBark);
    }
    return;
  }
  add_cladding(work, smock, {16, 1}, kLappedBoards, rgb(livery.walls));
  for (const float right : evenly(1.0F / 16, 15.0F / 16, 8)) {
    const auto proud = [&](float down) {
      return smock(right, down) + heading_vector(kTurn * right) * 0.04F;
    };
    add_timber(work, proud(1), proud(0.05F), 0.12F);
  }
}

void add_mill_tower(Work& work, const Livery& livery) {
  const int sides = work.count(14, 10, 6);
  const glm::vec2 stone_top = work.walled() ? kMillWaist : glm::mix(kMillFoot, kMillWaist, 0.5F);
  add_cladding(work, round_sheet(stone_top, kMillFoot), {sides, 1}, kMasonry, rgb(0xaaa392));
  if (!work.finished()) {
    add_mill_frame(work, stone_top, work.walled() ? kMillNeck : kMillWaist, sides);
    return;
  }
  add_mill_smock(work, livery, sides);
  for (const float share : evenly(0, 0.88F, work.count(2, 2, 0))) {
    const glm::vec2 band = glm::mix(kMillWaist, kMillNeck, share);
    add_turned(work, kUp * band.y,
               {{band.x + 0.12F, -0.1F, 0x76563e}, {band.x + 0.12F, 0.08F}, {band.x - 0.1F, 0.14F}},
               sides);
  }
  add_cone_roof(work, {1.62F, kMillNeck.y - 0.1F, 7.1F, 0.3F, livery.roofing, rgb(livery.roof)});
  if (work.lavish) {
    add_turned(
        work, kUp * 7.0F,
        {{0.25F, -0.05F, palette::kIron}, {0.05F, 0.2F}, {0.12F, 0.33F, 0xd8ac4c}, {0, 0.5F}}, 6);
  }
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
  const std::vector<float> seams = evenly(kRoot, kSailLength - 0.1F, work.lavish ? 6 : 2);
  // From close by the cloth is partly reefed, and the lattice shows beside it.
  const auto hem = [&](float along) {
    return at(along, kWidth * glm::mix(work.lavish ? 0.45F : 0.75F, 1.0F,
                                       std::sqrt((along - kRoot) / kSailLength)));
  };
  for (std::size_t seam = 1; seam < seams.size(); ++seam) {
    add_panel(work,
              {at(seams[seam - 1], 0), hem(seams[seam - 1]), hem(seams[seam]), at(seams[seam], 0)},
              work.shade_of(palette::kLinen, 0.05F));
  }
  add_timber(work, {}, at(kSailLength, 0), 0.13F);
  for (const float along :
       evenly(kRoot, kSailLength - 0.1F, work.lavish ? 11 : work.count(6, 2, 0))) {
    add_pole(work, at(along, -0.16F, 0.03F), at(along, kWidth, 0.03F), work.lavish ? 0.02F : 0.03F,
             palette::kPlank);
  }
  if (work.fine()) {
    add_pole(work, at(kRoot, kWidth, 0.03F), at(kSailLength - 0.1F, kWidth, 0.03F), 0.03F,
             palette::kPlank);
  }
}

}  // namespace

void add_mill(Work& work) {
  constexpr glm::vec3 kTower{0, 0, -0.4F};
  constexpr glm::vec3 kHub{0, 5.65F, 1.8F};
  const auto livery = work.one_of<Livery>({{Roofing::kTiled, 0x96573f, palette::kLinen, 0x4f7f86},
                                           {Roofing::kThatched, 0xc8aa68, 0xa8805a, 0xb5483c},
                                           {Roofing::kShingled, 0x5f7590, 0xe8cf9c, 0x5d7a45}});
  const Colour trim = rgb(livery.trim);
  place(work, {kTower}, [&](Work& tower) { add_mill_tower(tower, livery); });
  add_framed_door(work, {{0, 0, 1}, 0.5F, 1.93F, kTower}, 0, trim);
  if (work.finished()) {
    for (const float heading : evenly(0, 3 * kQuarterTurn, work.count(4, 4, 1))) {
      add_shuttered_window(work, {heading_vector(heading), 0.5F, 1.56F, kTower}, 0, trim, 3.7F);
    }
    add_timber(work, {0, kHub.y, 0.5F}, kHub, 0.3F);
    work.hub = kHub;
  }
  add_yard(work, {{add_millstone, {{-2.15F, 0, 2}}, Lod::kCoarse},
                  {add_flour_sack, {{1.4F, 0, 1.9F}, 0, 1.6F}, Lod::kCoarse},
                  {add_flour_sack, {{2.1F, 0, 1.5F}, 1, 1.5F}},
                  {add_flour_sack, {{2.1F, 0, 2.3F}, 2, 1.3F}},
                  {work.one_of<Part>({add_crate, handcart_of(add_flour_sack), add_spare_wheel}),
                   {{-2.45F, 0, 0.2F}, -0.1F},
                   Lod::kClose}});
}

void add_mill_sails(Work& work) {
  for (const float angle : evenly(0, 3 * kQuarterTurn, 4)) {
    add_sail(work, angle + kQuarterTurn / 2);
  }
  add_ellipsoid(work.mesh, {}, glm::vec3(0.26F), work.count(1, 0, 0), {rgb(palette::kIron)});
}

}  // namespace inglewold::kit
