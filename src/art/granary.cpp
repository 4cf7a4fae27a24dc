#include "art/casements.hpp"
#include "art/goods.hpp"
#include "art/grain_trades.hpp"
#include "art/home_yard.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/straw.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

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

/// A beam out of a gable, with a rope and a hook.
void add_hoist(Work& work) {
  constexpr glm::vec3 kTip{0, 0, 0.85F};
  add_timber(work, {}, kTip + glm::vec3(0, 0, 0.12F), 0.15F);
  add_pole(work, kTip, kTip - kUp * 0.35F, 0.018F, palette::kRope);
  place(work, {kTip - kUp * 0.35F}, [](Work& hook) {
    add_curl(hook, {{0, 0}, {0.07F, -0.1F}, {0, -0.18F}, {-0.07F, -0.11F}}, 0.018F, palette::kIron);
  });
}

/// Sheaves stood together to dry. Further off, one stands for them all.
void add_stook(Work& work) {
  if (!work.lavish) {
    add_sheaf(work);
    return;
  }
  place(work, {.scale = 0.5F}, [](Work& stook) {
    const StrawCoat butts{.sheet = round_sheet({0.16F, 0.7F}, {0.42F, -0.05F}, 0.04F),
                          .rights = evenly(0, 1, 25),
                          .lap_m = 0.02F,
                          .thickness_m = 0.08F,
                          .colour = rgb(palette::kWheat) * 0.9F,
                          .moss = 0,
                          .goes_round = true};
    add_straw_coat(stook, butts);
    add_turned(
        stook, {},
        {{0.2F, 0.6F, palette::kBark}, {0.17F, 0.7F}, {0.27F, 0.95F, palette::kThatch}, {0, 1}}, 6);
    constexpr int kEars = 36;
    for (int ear = 0; ear < kEars; ++ear) {
      const glm::vec3 way = spiral_direction(ear, 3 * kEars);
      const glm::vec3 root = kUp * 0.68F + way * glm::vec3(0.16F, 0, 0.16F);
      const glm::vec3 tip = root + way * 0.3F + kUp * stook.random.uniform(0.24F, 0.34F);
      const Paint grain = stook.shade_of(palette::kWheat);
      add_tube(stook.mesh,
               std::array<TubeRing, 3>{{{root, 0.01F, grain},
                                        {glm::mix(root, tip, 0.7F), 0.04F, grain},
                                        {tip, 0.004F, grain}}},
               3);
    }
  });
}

}  // namespace

void add_granary(Work& work) {
  constexpr float kDeck = 0.85F;
  const auto livery = work.one_of<Livery>({{Roofing::kThatched, 0xd8b666, 0xa8693f, 0xd9a441},
                                           {Roofing::kThatched, 0xb8a070, 0x74584a, 0xb5483c},
                                           {Roofing::kThatched, 0xccaa5c, 0xb89868, 0x4f7f86}});
  const House store{.centre = {0, kDeck, -0.5F},
                    .gable_to_front = true,
                    .half_length = 1.9F,
                    .half_depth = 1.75F,
                    .floor = 0.2F,
                    .wall_top = 2.2F,
                    .ridge = 4.5F,
                    .walling = Walling::kBoards,
                    .wall_colour = rgb(livery.walls),
                    .roofing = livery.roofing,
                    .roof_colour = rgb(livery.roof),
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
  add_framed_door(work, store.front(), 0, rgb(livery.trim));
  if (work.finished()) {
    add_attic_window(work, store.front(), {0, 2.85F}, rgb(livery.trim));
    add_wall_lantern(work, store.front(), {-1.0F, 2.0F});
  }
  work.entrance = {0, 0, 2.9F};  // At the foot of the steps.
  add_yard(
      work,
      {{[](Work& yard) { add_steps(yard, kDeck - 0.05F); }, {{0, 0, 1.85F}}, Lod::kCoarse},
       {add_stook, {{-1.6F, 0, 2.3F}, 0, 2.1F}, Lod::kCoarse},
       {add_stook, {{-2.45F, 0, 1.9F}, 1, 1.8F}},
       {add_flour_sack, {{1.4F, 0, 2.3F}, 0, 1.6F}, Lod::kCoarse},
       {add_flour_sack, {{2.15F, 0, 2.1F}, 1, 1.4F}},
       {add_hoist, {store.front().point(0, 3.6F)}, Lod::kClose},
       {work.one_of<Part>({handcart_of(add_stook), add_rain_barrel, handcart_of(add_flour_sack)}),
        {{2.6F, 0, 0}},
        Lod::kClose}});
}

}  // namespace inglewold::kit
