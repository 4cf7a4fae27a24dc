#include "art/earth_trades.hpp"

#include "art/casements.hpp"
#include "art/crags.hpp"
#include "art/goods.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

unsigned fresh_stone_of(const Work& work) {
  return work.one_of<unsigned>({0xbfb8a4, 0xc4aa84, 0xa8aeac});
}

/// A line of iron wedges, driven into a block where it is to be split.
void add_wedges(Work& work, const glm::vec3& middle, float width) {
  for (const float x : evenly(-0.3F * width, 0.3F * width, work.random.below(2) == 0 ? 3 : 0)) {
    add_block(work, middle + glm::vec3(x, -0.08F, 0.05F), {0.04F, 0.24F, 0.03F},
              {rgb(palette::kIron)}, -1);
  }
}

/// Rows of sawn blocks that step up towards the back and the west.
void add_quarry_benches(Work& work) {
  constexpr float kStep = 0.62F;
  constexpr float kDepth = 0.85F;
  const int columns = work.count(5, 3, 1);
  const float width = 4.6F / static_cast<float>(columns);
  for (int row = 0; row < 3; ++row) {
    for (const float x : evenly(width / 2 - 2.3F, 2.3F - width / 2, columns)) {
      const int steps = 3 - row - (x > 0.6F ? 1 : 0) + (x < -1.4F && row > 0 ? 1 : 0);
      const int layers = work.fine() ? steps : std::min(steps, 1);
      for (int layer = 0; layer < layers; ++layer) {
        const float top = kStep * static_cast<float>(steps - layer);
        const float base = layer + 1 == layers ? kBuried : top - kStep;
        const glm::vec3 foot(x, base, kDepth * static_cast<float>(row) - 1.85F);
        const glm::vec3 size(width, top - base, kDepth);
        add_block(work, foot + jitter(work.random, 0.04F), size,
                  work.shade_of(fresh_stone_of(work), 0.11F), 0.04F);
        if (work.lavish && layer == 0) {
          add_wedges(work, foot + kUp * size.y, width);
        }
      }
    }
  }
}

/// Its jib reaches towards -X.
void add_crane(Work& work) {
  constexpr glm::vec3 kMasthead{0, 3.7F, 0};
  constexpr glm::vec3 kJibTip{-2.3F, 3.9F, 0};
  constexpr glm::vec3 kLoad{kJibTip.x, 1.7F, 0};
  add_timber(work, kUp * kBuried, kMasthead, 0.26F);
  add_timber(work, kUp * 0.9F, kJibTip, 0.2F);
  if (work.distant()) {
    return;
  }
  for (const float side : kBothSides) {
    add_timber(work, {0.45F, -0.4F, 0.9F * side}, kUp * 2.1F, 0.14F);
  }
  add_pole(work, kMasthead, kJibTip, 0.035F, palette::kRope);
  add_pole(work, kJibTip, kLoad + kUp * 0.5F, 0.035F, palette::kRope);
  add_box(work.mesh, kLoad - glm::vec3(0.4F, 0, 0.3F), kLoad + glm::vec3(0.4F, 0.5F, 0.3F),
          {rgb(fresh_stone_of(work))});
  if (work.lavish) {
    place(work, {{0.3F, 0.9F, 0.5F}},
          [](Work& winch) { add_wheel(winch, 0.55F, 0.05F, palette::kTimber); });
    place(work, {kJibTip}, [](Work& pulley) { add_wheel(pulley, 0.16F, 0.04F, palette::kIron); });
    add_pole(work, {0.3F, 1, 0}, kMasthead, 0.025F, palette::kRope);
  }
  if (work.fine()) {
    add_box(work.mesh, kLoad - glm::vec3(0.04F, 0.02F, 0.32F),
            kLoad + glm::vec3(0.04F, 0.52F, 0.32F), {rgb(palette::kBark)});
    add_trunk(work, {0.3F, 0.9F, -0.45F}, {0.3F, 0.9F, 0.45F}, 0.18F);
  }
}

void add_adit(Work& work) {
  constexpr float kLintel = 2.05F;
  const Wall mouth{{0, 0, 1}, 0.8F, 0};
  add_block(work, {0, kBuried, -0.6F}, {1.7F, kLintel - kBuried, 1.2F}, {rgb(0x2a2628)}, 0);
  for (const float side : evenly(-1, 1, work.lavish ? 2 : 0)) {
    add_timber(work, mouth.point(0.82F * side, 1.45F, 0.1F),
               mouth.point(0.35F * side, kLintel, 0.1F), 0.15F);
    add_cladding(work, Wall{{side, 0, 0}, 0.6F, 0.88F, {0, 0, -0.6F}}.band(-0.3F, kLintel), {1, 1},
                 kLappedBoards, rgb(palette::kBark));
  }
  for (const float depth : evenly(-0.7F, 0.1F, work.count(2, 2, 0))) {
    for (const float side : kBothSides) {
      add_timber(work, mouth.point(0.95F * side, kBuried, depth),
                 mouth.point(0.8F * side, kLintel, depth), 0.28F);
    }
    add_timber(work, mouth.point(-1.15F, kLintel, depth), mouth.point(1.15F, kLintel, depth), 0.3F);
  }
  if (work.finished()) {
    const auto corner = [&](float right, float proud) {
      return mouth.point(right, kLintel + 0.28F - 0.22F * proud, proud);
    };
    add_cladding(work,
                 flat_sheet({corner(-1.2F, -1.1F), corner(-1.2F, 0.4F), corner(1.2F, 0.4F),
                             corner(1.2F, -1.1F)}),
                 {1, 1}, work.lavish ? kShingles : kUprightBoards, rgb(palette::kPlank));
    add_wall_lantern(work, mouth, {-1.05F, 1.85F});
  }
}

/// A winding wheel on two trestles, which gives the mine its outline.
void add_headframe(Work& work) {
  constexpr float kRadius = 0.6F;
  constexpr glm::vec3 kAxle{0, 1.7F, 0};
  for (const float side : kBothSides) {
    for (const float splay : kBothSides) {
      add_timber(work, {0.85F * splay, -0.9F, 0.45F * side}, kAxle + glm::vec3(0, 0, 0.15F * side),
                 0.15F);
    }
  }
  place(work, {kAxle}, [](Work& wheel) {
    add_wheel(wheel, kRadius, 0.07F, wheel.one_of<unsigned>({0xb5483c, 0x4f7f86, 0xc8983c}));
  });
  add_pole(work, kAxle + glm::vec3(kRadius, 0, 0), {kRadius, -0.6F, 0}, 0.03F, palette::kRope);
}

void add_rails(Work& work) {
  constexpr float kLength = 2.2F;
  for (const float z : evenly(0.1F, kLength - 0.1F, work.count(5, 0, 0))) {
    add_block(work, {0, -0.4F, z}, {1.1F, 0.47F, 0.2F}, timber_paint(work));
  }
  for (const float side : kBothSides) {
    add_pole(work, {0.33F * side, 0.1F, 0}, {0.33F * side, 0.1F, kLength}, 0.05F, palette::kSteel);
  }
}

void add_ore_cart(Work& work) {
  add_block(work, kUp * 0.28F, {0.62F, 0.48F, 0.8F}, {rgb(palette::kIron) * 1.2F}, -0.28F);
  if (work.lavish) {
    add_block(work, kUp * 0.68F, {0.84F, 0.07F, 1.06F}, {rgb(palette::kRust) * 0.7F}, 0);
  }
  place(work, {kUp * 0.62F, 0, 1.5F}, add_ore);
  for (const float z : evenly(-0.26F, 0.26F, work.count(2, 0, 0))) {
    add_log(work.mesh, {-0.4F, 0.28F, z}, {0.4F, 0.28F, z}, 0.17F, {rgb(palette::kSoot)}, 7);
  }
}

}  // namespace

void add_quarry(Work& work) {
  work.entrance = {0, 0, 1.6F};
  constexpr std::array<Crag, 5> kCrags{{{{-1.4F, 0.7F, -2.3F}, {1.5F, 2.4F, 0.7F}},
                                        {{1, 0.3F, -2.35F}, {1.3F, 2, 0.62F}},
                                        {{-2.4F, 0.5F, -0.9F}, {0.6F, 2, 1.2F}},
                                        {{2.45F, 0.1F, -1.7F}, {0.55F, 1.1F, 1}},
                                        {{-2.45F, 0, 0.6F}, {0.52F, 0.9F, 0.7F}}}};
  add_crags(work, kCrags, 1);
  if (work.walled()) {
    add_quarry_benches(work);
  }
  add_yard(work, {{add_crane, {{2.15F, 0, 0.2F}, 0.7F}, Lod::kDistant},
                  {heap_of(fresh_stone_of(work), 0.7F), {{-1.9F, 0, 2}, 0, 0.8F}, Lod::kCoarse},
                  {add_cut_stone, {{1.4F, -0.1F, 2.3F}, 0.2F, 2.1F}, Lod::kCoarse},
                  {add_shovel, {{-1.2F, 0, 2.2F}, 1.4F}, Lod::kClose},
                  {work.one_of<Part>({add_toolbox, add_crate, add_bucket}),
                   {{0.9F, 0, 0.9F}, 0.4F, 1.2F},
                   Lod::kClose},
                  {add_cut_stone, {{2.4F, -0.1F, 2.25F}, 1.4F, 1.8F}},
                  {[](Work& yard) { add_ladder(yard, {0, -0.2F, 0.7F}, {0, 1.7F, 0}); },
                   {{-1.8F, 0, 0.2F}}}});
}

void add_mine(Work& work) {
  work.entrance = {0, 0, 1.1F};
  const auto knoll = work.one_of<unsigned>({0x9a8c7c, 0x8a8888, 0xa48a70});
  constexpr unsigned kVein = 0xa86c46;
  const std::array<Crag, 5> crags{{{{0, 0.8F, -1.4F}, {2, 3.1F, 1.55F}, knoll, kVein},
                                   {{-1.9F, 0.3F, -0.6F}, {1.05F, 2.1F, 1.5F}, knoll, kVein},
                                   {{1.9F, 0.3F, -0.8F}, {1.05F, 1.6F, 1.5F}, knoll, kVein},
                                   {{1.55F, 0, 0.55F}, {0.6F, 1, 0.55F}, knoll},
                                   {{-2.2F, 0, 0.8F}, {0.65F, 0.8F, 0.55F}}}};
  add_crags(work, crags, 3);
  if (work.walled()) {
    place(work, {{0, 0, 0.75F}}, add_adit);
  }
  add_yard(work, {{add_headframe, {{0, 3.3F, -1.3F}}, Lod::kCoarse},
                  {add_rails, {{0, 0, 0.75F}}, Lod::kCoarse},
                  {add_ore_cart, {{0, 0, 2.45F}}, Lod::kCoarse},
                  {heap_of(0x96603f, 0.9F), {{1.95F, 0, 2}, 0, 0.85F}, Lod::kCoarse},
                  {add_planks, {{-1.9F, 0, 2.1F}, 0.4F, 1.5F}},
                  {work.one_of<Part>({add_bucket, add_toolbox, add_ore}),
                   {{-1.2F, 0, 1.4F}, 0.4F, 1.2F}}});
}

void add_ore_rock(Work& work) {
  constexpr unsigned kHost = 0x7d7672;
  const float heading = work.random.uniform(0.0F, kTurn);
  add_crag(work, {kUp * 0.25F, {0.8F, 1.05F, 0.7F}, kHost, palette::kRust});
  for (const float turn : evenly(0, 2.4F, work.count(3, 2, 0))) {
    const glm::vec3 foot = heading_vector(heading + 1.6F * turn) * 0.7F;
    add_crag(work, {foot, glm::vec3(0.45F, 0.7F, 0.42F) * (1 - 0.14F * turn), kHost});
  }
}

}  // namespace inglewold::kit
