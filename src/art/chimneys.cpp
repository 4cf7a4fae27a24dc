#include "art/roofs.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr float kPotHeight = 0.36F;
/// A stack of less than this half width does not show from afar.
constexpr float kSlenderStackM = 0.25F;

/// A slab over the stack, and a pot of fired clay on it.
void add_chimney_pot(Work& work, const glm::vec3& top, float half_width) {
  const glm::vec3 slab = top - kUp * kPotHeight;
  const glm::vec3 half(half_width + 0.12F, 0.01F, 0);
  add_hewn(work, {slab - half, slab + half, kUp, {2 * half.x, 0.13F}},
           {rgb(palette::kRock) * 1.15F});
  add_turned(work, slab,
             {{0.2F, 0, 0xb8683f},
              {0.15F, 0.32F},
              {0.19F, 0.35F, 0x9a5838},
              {0.18F, 0.43F},
              {0.13F, 0.43F, 0x6a4434},
              {0, 0.25F, palette::kSoot}},
             work.closest() ? 12 : 6);
}

}  // namespace

void add_chimney(Work& work, const glm::vec3& top, float foot, float half_width) {
  constexpr float kCapHeight = 0.16F;
  if (!work.finished()) {
    return;
  }
  work.chimney = top;
  if (work.distant() && half_width < kSlenderStackM) {
    return;
  }
  const House stack{
      .centre = {top.x, 0, top.z}, .half_length = half_width, .half_depth = half_width};
  for (const Wall& wall : stack.walls()) {
    add_cladding(work, wall.band(foot, top.y - (work.close() ? kPotHeight : kCapHeight)), {1, 1},
                 kMasonry, rgb(palette::kRock) * 1.1F);
  }
  const float cap = 2 * half_width + 0.18F;
  if (work.close()) {
    add_chimney_pot(work, top, half_width);
    return;
  }
  if (!work.distant()) {
    add_block(work, top - kUp * kCapHeight, {cap, kCapHeight, cap}, {rgb(palette::kDressedStone)});
  }
  const float flue = work.distant() ? top.y - kCapHeight : top.y + 0.02F;
  const auto corner = [&](int side) {
    const float inset = work.distant() ? 0 : -0.08F;
    return stack.wall(side).point(half_width + inset, flue, inset);
  };
  add_polygon(work.mesh, {corner(0), corner(1), corner(2), corner(3)}, {rgb(palette::kSoot)});
}

}  // namespace inglewold::kit
