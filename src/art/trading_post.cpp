#include "art/trading_post.hpp"

#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

/// It slopes towards +Z, and ends in a valance.
void add_striped_awning(Work& work, unsigned stripe) {
  constexpr float kHalfWidth = 0.95F;
  const int stripes = work.count(7, 5, 1);
  for (int number = 0; number < stripes; ++number) {
    const float left = kHalfWidth * (2 * index_share(number, stripes) - 1);
    const float right = kHalfWidth * (2 * index_share(number + 1, stripes) - 1);
    const Paint cloth{rgb(number % 2 == 0 ? stripe : palette::kLinen)};
    add_panel(
        work,
        {{{left, 2.15F, -0.6F}, {left, 1.72F, 0.7F}, {right, 1.72F, 0.7F}, {right, 2.15F, -0.6F}}},
        cloth);
    add_panel(work,
              {{{left, 1.72F, 0.7F},
                {left + 0.04F, 1.55F, 0.73F},
                {right - 0.04F, 1.55F, 0.73F},
                {right, 1.72F, 0.7F}}},
              cloth);
  }
  for (const float side : kBothSides) {
    add_post(work, {0.9F * side, 1.74F, 0.62F}, 0.045F);
    add_post(work, {0.9F * side, 2.16F, -0.56F}, 0.045F);
  }
}

void add_wares(Work& work) {
  add_table(work);
  place(work, {{-0.45F, kTableTop, 0}}, add_cheese);
  place(work, {{0.05F, kTableTop, 0}}, add_jug);
  place(work, {{0.48F, kTableTop, 0}, 0.3F}, add_folded_clothes);
}

void add_scales_emblem(Work& work) {
  add_curl(work, {{0, -0.17F}, {0, 0.16F}}, 0.016F, palette::kIron);
  add_curl(work, {{-0.13F, -0.04F}, {-0.13F, 0.1F}, {0.13F, 0.12F}, {0.13F, -0.02F}}, 0.014F,
           palette::kIron);
  for (const float side : kBothSides) {
    add_curl(work, {{0.19F * side, -0.03F}, {0.13F * side, -0.07F}, {0.07F * side, -0.03F}}, 0.02F,
             palette::kThatch);
  }
}

}  // namespace

void add_trading_post(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kTiled, 0xb0604c, 0xeadfc4, 0x3f7f8f},
                                           {Roofing::kShingled, 0x64788c, 0xe6d2a8, 0xb5483c},
                                           {Roofing::kThatched, 0xc0a060, 0xdfd8c0, 0x4f7045}});
  const House store{.centre = {0, 0, -0.75F},
                    .gable_to_front = true,
                    .half_length = 1.6F,
                    .half_depth = 1.7F,
                    .wall_top = 2.6F,
                    .ridge = 4.5F,
                    .overhang = 0.3F};
  add_workshop(work, store, livery);
  for (const Wall& wall : {store.east(), store.west(), store.back()}) {
    add_shuttered_window(work, wall, 0, rgb(livery.trim));
  }
  const Part awning = [&](Work& stall) { add_striped_awning(stall, livery.trim); };
  add_yard(work, {{awning, {{1.85F, 0, 1.85F}}, Lod::kDistant},
                  {add_wares, {{1.85F, 0, 2.05F}}, Lod::kCoarse},
                  {signpost_of(add_scales_emblem, palette::kLinen), {{-1.15F, 0, 2.45F}, 0.2F}},
                  {add_keg, {{-2.2F, 0, 1.3F}, 0, 1.4F}, Lod::kCoarse},
                  {add_flour_sack, {{-1.7F, 0, 1.35F}, 0.7F, 1.3F}},
                  {add_trough, {{-2.35F, 0, -0.6F}, kQuarterTurn}},
                  {add_crate, {{2.35F, 0, 0.3F}, 0.3F}, Lod::kClose}});
}

}  // namespace inglewold::kit
