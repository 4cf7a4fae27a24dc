#include "art/goods.hpp"

#include "art/joinery.hpp"

namespace inglewold::kit {
namespace {

constexpr unsigned kKegStaves = 0x9c7448;
constexpr unsigned kCrust = 0xcf8d42;

int round_sides(const Work& work) {
  return work.count(8, 5, 4);
}

/// A cord round a bundle that lies along X.
void add_binding(Work& work, const glm::vec3& centre, float radius) {
  const glm::vec3 half(0.025F, 0, 0);
  const Paint cord{rgb(palette::kRope)};
  if (work.fine()) {
    add_prism(work.mesh, centre - half, centre + half, radius, cord, 7);
  }
}

/// An open basket whose contents come up to just under the rim.
void add_creel(Work& work, float radius, float height, unsigned contents) {
  add_turned(
      work, {},
      {{0.72F * radius, 0, palette::kWicker}, {radius, height}, {0, height - 0.02F, contents}},
      work.count(7, 5, 4));
}

void add_standing_axe(Work& work) {
  add_pole(work, {}, {0, 0.5F, 0}, 0.025F, palette::kCutWood);
  add_block(work, {0, 0.38F, 0.02F}, {0.05F, 0.1F, 0.12F}, {rgb(palette::kIron)});
  add_panel(work, {{{0, 0.38F, 0.07F}, {0, 0.33F, 0.2F}, {0, 0.53F, 0.2F}, {0, 0.48F, 0.07F}}},
            {rgb(palette::kSteel) * 1.1F});
}

}  // namespace

void add_fish(Work& work) {
  constexpr unsigned kScales = 0xa9c3cc;
  add_shaped_ball(work.mesh, work.count(1, 0, 0), [](const glm::vec3& way) {
    const glm::vec3 radii(0.075F, 0.19F, 0.04F);
    return SurfacePoint{way * radii - kUp * 0.25F,
                        way / radii,
                        {glm::mix(rgb(kScales) * 1.15F, rgb(0x4f7386), (way.x + 1) / 2)}};
  });
  add_panel(work, {{{0, -0.12F, 0}, {0.08F, 0.02F, 0}, {0, -0.02F, 0}, {-0.08F, 0.02F, 0}}},
            {rgb(0x5f8496)});
}

void add_loaf(Work& work) {
  add_shaped_ball(work.mesh, work.count(1, 0, 0), [](const glm::vec3& way) {
    const glm::vec3 radii(0.11F, 0.085F, 0.2F);
    const float floury = glm::smoothstep(0.5F, 1.0F, way.y);
    return SurfacePoint{
        way * radii + kUp * 0.05F, way / radii, {glm::mix(rgb(kCrust), rgb(0xf0cf8e), floury)}};
  });
}

void add_firewood(Work& work) {
  constexpr float kRadius = 0.075F;
  const glm::vec3 centre = kUp * 0.17F;
  if (!work.fine()) {
    add_trunk(work, centre - glm::vec3(0.25F, 0, 0), centre + glm::vec3(0.25F, 0, 0), 0.17F);
    return;
  }
  for (const float angle : evenly(0, 0.8F * kTurn, 5)) {
    const glm::vec3 middle = centre + glm::vec3(0, std::cos(angle), std::sin(angle)) * 0.105F;
    const glm::vec3 half(work.random.uniform(0.22F, 0.28F), 0, 0);
    add_log(work.mesh, middle - half, middle + half, kRadius,
            work.shade_of(angle < kPi ? palette::kPlank : palette::kBark), 5);
  }
  add_binding(work, centre, 0.19F);
}

void add_planks(Work& work) {
  constexpr float kHeight = 0.21F;
  const int boards = work.count(3, 1, 1);
  const float thickness = kHeight / static_cast<float>(boards);
  for (const float base : evenly(0, kHeight - thickness, boards)) {
    const glm::vec3 shift = jitter(work.random, 1) * glm::vec3(0.06F, 0, 0.012F);
    add_block(work, kUp * base + shift, {1.1F, thickness - 0.012F, 0.19F},
              work.shade_of(palette::kCutWood), 0);
  }
}

void add_cut_stone(Work& work) {
  add_block(work, {}, {0.46F, 0.2F, 0.36F}, work.shade_of(palette::kDressedStone, 0.06F), 0.07F);
  if (work.fine()) {
    place(work, {{0.02F, 0.2F, 0}, 0.4F}, [](Work& top) {
      add_block(top, {}, {0.34F, 0.16F, 0.25F}, top.shade_of(palette::kDressedStone), 0.1F);
    });
  }
}

void add_fish_basket(Work& work) {
  add_creel(work, 0.24F, 0.2F, 0x6f93a3);
  for (const float across_it : evenly(-0.12F, 0.12F, work.count(3, 1, 1))) {
    place(work, {{across_it, 0.33F, -0.27F}, across_it, 1.1F, -1.3F}, add_fish);
  }
}

/// A haunch on the bone.
void add_game(Work& work) {
  place(work, {{0, 0.1F, -0.2F}, 0, 1, 1.1F}, [](Work& haunch) {
    add_turned(haunch, {},
               {{0, 0, 0xd9776a},
                {0.11F, 0.01F},
                {0.14F, 0.03F, palette::kLinen},
                {0.16F, 0.15F, 0x9c4a36},
                {0.04F, 0.38F},
                {0.03F, 0.48F, palette::kLinen},
                {0.06F, 0.52F},
                {0, 0.56F}},
               haunch.count(8, 4, 3));
  });
}

void add_sheaf(Work& work) {
  if (!work.fine()) {
    add_turned(work, {}, {{0.18F, 0, palette::kWheat}, {0.09F, 0.28F}, {0.2F, 0.52F}, {0, 0.6F}},
               4);
    return;
  }
  add_turned(work, {},
             {{0.18F, 0, palette::kThatch},
              {0.09F, 0.24F},
              {0.09F, 0.3F, palette::kBark},
              {0.18F, 0.48F, palette::kWheat},
              {0, 0.56F}},
             7);
  for (const float angle : evenly(0, kTurn * 6 / 7, 7)) {
    const glm::vec3 ear = heading_vector(angle) * 0.14F + kUp * work.random.uniform(0.5F, 0.56F);
    add_ellipsoid(work.mesh, ear, {0.07F, 0.1F, 0.07F}, 0, {rgb(palette::kWheat) * 1.08F});
  }
}

void add_flour_sack(Work& work) {
  add_turned(work, {},
             {{0.17F, 0, palette::kLinen},
              {0.23F, 0.14F},
              {0.19F, 0.34F},
              {0.06F, 0.44F},
              {0.06F, 0.47F, palette::kBark},
              {0.11F, 0.55F, palette::kLinen},
              {0, 0.52F}},
             work.count(8, 4, 3));
}

void add_bread(Work& work) {
  add_creel(work, 0.27F, 0.15F, palette::kLinen);
  for (const float side : kBothSides) {
    place(work, {{0.11F * side, 0.14F, 0}, 0.1F * side}, add_loaf);
  }
  if (work.fine()) {
    place(work, {kUp * 0.25F, 1.1F}, add_loaf);
  }
}

void add_keg(Work& work) {
  if (!work.fine()) {
    add_turned(work, {},
               {{0.17F, 0, kKegStaves}, {0.22F, 0.25F}, {0.17F, 0.5F}, {0, 0.5F, palette::kPlank}},
               round_sides(work));
    return;
  }
  add_turned(work, {},
             {{0, 0.02F, palette::kCutWood},
              {0.17F, 0},
              {0.2F, 0.09F, kKegStaves},
              {0.215F, 0.14F, palette::kIron},
              {0.215F, 0.36F, kKegStaves},
              {0.2F, 0.41F, palette::kIron},
              {0.17F, 0.5F, kKegStaves},
              {0, 0.48F, palette::kCutWood}},
             round_sides(work));
}

void add_bucket(Work& work) {
  add_turned(work, {},
             {{0.14F, 0, kKegStaves},
              {0.175F, 0.2F},
              {0.185F, 0.25F, palette::kIron},
              {0.195F, 0.32F, kKegStaves},
              {0.165F, 0.29F, palette::kCutWood},
              {0, 0.29F, palette::kWater}},
             work.count(8, 4, 3));
  if (work.fine()) {
    std::vector<TubeRing> handle;
    for (const float angle : evenly(0, kPi, 5)) {
      handle.push_back({{0.19F * std::cos(angle), 0.3F + 0.17F * std::sin(angle), 0},
                        0.016F,
                        {rgb(palette::kRope)}});
    }
    add_tube(work.mesh, handle, 3);
  }
}

void add_fleece(Work& work) {
  add_shaped_ball(work.mesh, work.count(2, 1, 0), [&](const glm::vec3& way) {
    const float curl = work.random.uniform(0.88F, 1.1F);
    return SurfacePoint{kUp * 0.17F + way * glm::vec3(0.27F, 0.18F, 0.2F) * curl,
                        way + jitter(work.random, 0.25F),
                        {rgb(palette::kLinen) * (0.4F + 0.58F * curl)}};
  });
  add_binding(work, kUp * 0.17F, 0.215F);
}

void add_folded_clothes(Work& work) {
  constexpr float kFold = 0.09F;
  float height = 0;
  for (const unsigned dye : {0x4f7fa8U, 0xd9a441U, 0xb5483cU}) {
    place(work, {kUp * height, work.random.uniform(-0.2F, 0.2F)}, [dye](Work& garment) {
      if (garment.fine()) {
        add_block(garment, kUp * kFold / 2.0F, {0.44F, kFold / 2, 0.34F}, {rgb(dye)}, 0.1F);
        add_block(garment, {}, {0.4F, kFold / 2, 0.31F}, {rgb(dye) * 0.85F}, -0.1F);
      } else {
        add_block(garment, {}, {0.44F, kFold, 0.34F}, {rgb(dye)});
      }
    });
    height += kFold;
  }
  if (work.fine()) {
    add_block(work, kUp * height, {0.16F, 0.02F, 0.12F}, {rgb(palette::kLinen)});
  }
}

void add_ore(Work& work) {
  const int detail = work.count(1, 0, 0);
  add_chunk(work, {-0.1F, 0.11F, 0.07F}, glm::vec3(0.15F), detail, palette::kRust);
  add_chunk(work, {0.13F, 0.1F, 0.05F}, glm::vec3(0.13F), detail, 0x6f625c);
  add_chunk(work, {0, 0.1F, -0.13F}, glm::vec3(0.13F), detail, 0x8a4c30);
  add_chunk(work, {0.01F, 0.25F, 0}, glm::vec3(0.11F), detail, palette::kRust);
}

void add_charcoal(Work& work) {
  constexpr unsigned kCoal = 0x37353b;
  add_creel(work, 0.24F, 0.28F, kCoal);
  const int lumps = work.count(8, 1, 1);
  for (int i = 0; i < lumps; ++i) {
    const glm::vec3 at = spiral_direction(i, 2 * lumps) * glm::vec3(0.15F, 0.1F, 0.15F);
    add_chunk(work, kUp * 0.27F + at, glm::vec3(work.fine() ? 0.1F : 0.15F), 0, kCoal);
  }
}

void add_toolbox(Work& work) {
  add_block(work, {}, {0.48F, 0.16F, 0.26F}, {rgb(palette::kPlank)}, -0.06F);
  add_pole(work, {-0.25F, 0.34F, 0}, {0.25F, 0.34F, 0}, 0.022F, palette::kCutWood);
  add_pole(work, {-0.05F, 0.1F, 0.08F}, {-0.12F, 0.38F, 0.1F}, 0.02F, palette::kCutWood);
  add_block(work, {-0.12F, 0.37F, 0.1F}, {0.18F, 0.07F, 0.07F}, {rgb(palette::kIron)});
  if (!work.fine()) {
    return;
  }
  for (const float end : kBothSides) {
    add_block(work, {0.24F * end, 0.16F, 0}, {0.04F, 0.22F, 0.2F}, {rgb(palette::kPlank)}, 0.6F);
    add_pole(work, {0.1F, 0.1F, 0.08F}, {0.1F + 0.06F * end, 0.36F, 0.12F}, 0.015F, palette::kIron);
  }
  add_panel(work,
            {{{-0.15F, 0.15F, -0.08F},
              {0.05F, 0.15F, -0.08F},
              {0.2F, 0.42F, -0.1F},
              {0.1F, 0.46F, -0.1F}}},
            {rgb(palette::kSteel)});
}

/// Two wheels, one on the other.
void add_cheese(Work& work) {
  add_turned(work, {},
             {{0.2F, 0, 0xd9a23c},
              {0.23F, 0.06F},
              {0.2F, 0.13F},
              {0.15F, 0.13F, 0xf0d488},
              {0.17F, 0.19F, 0xb5533f},
              {0.15F, 0.25F},
              {0, 0.25F, 0xf0d488}},
             round_sides(work));
}

/// A stoneware flagon, dipped in brown glaze and corked.
void add_jug(Work& work) {
  add_turned(work, {},
             {{0.11F, 0, 0xd9c8a0},
              {0.18F, 0.2F},
              {0.14F, 0.33F, 0x8a5630},
              {0.05F, 0.41F},
              {0.05F, 0.47F, palette::kCutWood},
              {0, 0.47F}},
             round_sides(work));
}

/// They stand in a tub, heads up.
void add_axes(Work& work) {
  add_turned(work, {}, {{0.14F, 0, kKegStaves}, {0.17F, 0.18F}, {0, 0.16F, palette::kTimber}},
             work.count(7, 4, 3));
  for (const float heading : evenly(0, kTurn * 2 / 3, work.count(3, 2, 1))) {
    place(work, {kUp * 0.04F, heading, 1, 0.2F}, add_standing_axe);
  }
}

}  // namespace inglewold::kit
