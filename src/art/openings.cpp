#include "art/openings.hpp"

#include "art/casements.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr float kHalfPane = 0.29F;
constexpr float kDoorTop = 1.98F;

}  // namespace

Paint pane_paint() {
  return {.colour = rgb(0x36485a), .glow = 1};
}

void add_patch(Work& work, const Wall& wall, glm::vec2 middle, glm::vec2 half_size, float proud,
               const Paint& paint) {
  const glm::vec2 low = middle - half_size;
  const glm::vec2 high = middle + half_size;
  add_polygon(work.mesh,
              {wall.point(low.x, low.y, proud), wall.point(high.x, low.y, proud),
               wall.point(high.x, high.y, proud), wall.point(low.x, high.y, proud)},
              paint);
}

void mark_threshold(Work& work, const Wall& wall, float right) {
  constexpr float kBeforeTheBoardsM = 0.25F;
  work.entrance = wall.point(right, 0, kBeforeTheBoardsM) * glm::vec3(1, 0, 1);
}

void add_door(Work& work, const Wall& wall, float right, const Colour& colour) {
  mark_threshold(work, wall, right);
  if (!work.walled()) {
    return;
  }
  const Colour painted = work.finished() ? colour : rgb(palette::kPlank);
  if (!work.fine()) {
    add_patch(work, wall, {right, kDoorTop / 2}, {0.47F, kDoorTop / 2 - 0.05F}, 0.14F, {painted});
    return;
  }
  for (const float board : evenly(-0.38F, 0.38F, 5)) {
    const float top = kDoorTop - 1.1F * board * board;
    add_beam(work.mesh, wall.point(right + board, 0.15F, 0.17F),
             wall.point(right + board, top, 0.05F), {0.18F, 0.1F},
             {painted * work.random.uniform(0.88F, 1.1F)});
  }
  add_ellipsoid(work.mesh, wall.point(right + 0.28F, 1.0F, 0.2F), glm::vec3(0.055F), 0,
                {rgb(0xe0b44e)});
  add_stone(work.mesh, wall.point(right, -0.1F, 0.42F), {0.62F, 0.24F, 0.34F}, work.random);
}

void add_framed_door(Work& work, const Wall& wall, float right, const Colour& colour) {
  constexpr float kPost = 0.55F;
  Wall face = wall;
  face.distance += 0.06F;
  if (work.close()) {
    add_plank_door(work, face, right, colour);
    return;
  }
  add_door(work, face, right, colour);
  if (work.walled() && work.fine()) {
    add_patch(work, face, {right, kDoorTop / 2}, {kPost, kDoorTop / 2}, 0.03F,
              {rgb(palette::kSoot)});
    for (const float side : kBothSides) {
      add_timber(work, face.point(right + kPost * side, -0.2F, 0.06F),
                 face.point(right + kPost * side, kDoorTop, 0.04F));
    }
    add_timber(work, face.point(right - 0.72F, kDoorTop + 0.04F, 0.05F),
               face.point(right + 0.72F, kDoorTop + 0.04F, 0.05F), 0.2F);
  }
}

void add_fire_arch(Work& work, const Wall& wall, glm::vec2 sill, float radius, unsigned bricks) {
  const Paint embers{.colour = rgb(0xc8561e), .glow = 1};
  const Paint gloom{.colour = rgb(0x2e1c18), .glow = 0.6F};
  const auto on_arch = [&](float angle, float reach, float proud) {
    return wall.point(sill.x + reach * std::cos(angle), sill.y + 1.25F * reach * std::sin(angle),
                      proud);
  };
  const std::uint32_t heart = work.mesh.add_vertex(on_arch(0, 0, 0), wall.outward, embers);
  for (const float angle : evenly(0, kPi, work.lavish ? 7 : 4)) {
    const std::uint32_t last = work.mesh.add_vertex(on_arch(angle, radius, 0), wall.outward, gloom);
    if (last > heart + 1) {
      work.mesh.add_triangle(heart, last - 1, last);
    }
  }
  for (const float angle : evenly(0.18F, kPi - 0.18F, work.lavish ? 7 : 0)) {
    add_hewn(work,
             {on_arch(angle, 0.9F * radius, -0.14F),
              on_arch(angle, radius + 0.16F, -0.14F),
              wall.outward,
              {0.56F * radius, 0.45F}},
             work.shade_of(bricks, 0.14F));
  }
}

void add_shuttered_window(Work& work, const Wall& wall, float right, const Colour& colour,
                          float height) {
  constexpr float kProud = 0.11F;
  constexpr float kBar = 0.022F;
  if (!work.walled()) {
    return;
  }
  const glm::vec2 middle(right, height);
  if (work.close()) {
    Wall face = wall;
    face.distance += 0.06F;
    add_plain_casement(work, face, middle, colour);
    return;
  }
  if (!work.finished()) {
    add_patch(work, wall, middle, glm::vec2(kHalfPane), kProud, {rgb(palette::kSoot)});
    return;
  }
  add_patch(work, wall, middle, glm::vec2(kHalfPane - 0.03F), kProud + 0.03F, pane_paint());
  if (!work.fine()) {
    if (!work.distant()) {
      add_patch(work, wall, middle, {2 * kHalfPane, kHalfPane}, kProud - 0.02F, {colour});
    }
    return;
  }
  const Paint wood = timber_paint(work);
  add_patch(work, wall, middle, glm::vec2(kHalfPane + 0.04F), kProud + 0.015F, wood);
  add_patch(work, wall, middle, {kHalfPane, kBar}, kProud + 0.045F, wood);
  add_patch(work, wall, middle, {kBar, kHalfPane}, kProud + 0.045F, wood);
  for (const float side : kBothSides) {
    add_patch(work, wall, middle + glm::vec2(side * (kHalfPane + 0.16F), 0), {0.12F, kHalfPane},
              kProud, {colour * work.random.uniform(0.9F, 1.1F)});
    const float edge = height + side * (kHalfPane + 0.06F);
    add_timber(work, wall.point(right - 0.42F, edge, kProud),
               wall.point(right + 0.42F, edge, kProud), 0.12F);
  }
}

}  // namespace inglewold::kit
