#include "art/casements.hpp"

#include "art/garden_plants.hpp"
#include "art/openings.hpp"
#include "art/stonework.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr glm::vec2 kHalfCasement{0.34F, 0.33F};
constexpr unsigned kWroughtIron = 0x38363a;
constexpr unsigned kGlazingBar = 0x33282a;  ///< Pale ones would vanish against a lit pane.

/// Places on a wall as (right, height, proud), from the middle of one opening.
struct Opening {
  Wall wall;
  glm::vec2 middle;

  [[nodiscard]] glm::vec3 at(const glm::vec3& place) const {
    return wall.point(middle.x + place.x, middle.y + place.y, place.z);
  }

  void add_board(Work& work, const glm::vec3& from, const glm::vec3& to, glm::vec2 section,
                 const Paint& paint, float bow_m = 0) const {
    add_hewn(work, {at(from), at(to), wall.outward, section, bow_m}, paint);
  }

  /// Too thin to need sides.
  void add_strip(Work& work, glm::vec2 place, glm::vec2 half, float proud,
                 const Paint& paint) const {
    add_patch(work, wall, middle + place, half, proud, paint);
  }
};

/// The glass shows the sky at its top, and a dark room below.
void add_glazing(Work& work, const Opening& opening, glm::vec2 half, int rows) {
  constexpr float kProud = 0.045F;
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const float side : kBothSides) {
    Paint sky = pane_paint();
    sky.colour = rgb(side < 0 ? 0xb4d0dc : 0x7a9cb4);
    work.mesh.add_vertex(opening.at({half.x * side, half.y, kProud}), opening.wall.outward, sky);
    work.mesh.add_vertex(opening.at({half.x * side, -half.y, kProud}), opening.wall.outward,
                         pane_paint().shaded(1.2F));
  }
  join_columns(work.mesh, first, 2, 2);
  const Paint bar{rgb(kGlazingBar)};
  for (const float x : evenly(-half.x / 2, half.x / 2, 3)) {
    opening.add_strip(work, {x, 0}, {x == 0 ? 0.028F : 0.014F, half.y}, kProud + 0.024F, bar);
  }
  for (int row = 1; row < rows; ++row) {
    const float y = half.y * (2 * static_cast<float>(row) / static_cast<float>(rows) - 1);
    opening.add_strip(work, {0, y}, {half.x, 0.014F}, kProud + 0.018F, bar);
  }
}

void add_window_frame(Work& work, const Opening& opening, glm::vec2 half, const Paint& paint) {
  for (const float side : kBothSides) {
    const float x = (half.x + 0.025F) * side;
    const float y = (half.y + 0.035F) * side;
    opening.add_board(work, {x, -half.y, 0.05F}, {x, half.y, 0.05F}, {0.075F, 0.13F}, paint);
    opening.add_board(work, {-half.x - 0.12F, y, 0.06F}, {half.x + 0.12F, y, 0.06F},
                      {0.085F, side < 0 ? 0.24F : 0.17F}, paint.shaded(1.1F));
  }
}

/// Glass and shutters come last.
void add_empty_window(Work& work, const Opening& opening) {
  opening.add_strip(work, {}, kHalfCasement, 0.045F, {rgb(palette::kSoot)});
  add_window_frame(work, opening, kHalfCasement, work.shade_of(palette::kPlank));
}

/// It stands a little open from the wall, and hangs a little from its hinges.
void add_shutter(Work& work, const Opening& opening, glm::vec2 half, float side,
                 const Colour& colour) {
  constexpr float kWidthM = 0.27F;
  const float droop = work.random.uniform(0.0F, 0.04F);
  const auto place = [&](float share, float y, float proud = 0) {
    return glm::vec3((half.x + 0.07F + kWidthM * share) * side, y - droop * share,
                     0.11F + 0.05F * share + proud);
  };
  const int boards = work.lavish ? 3 : 1;
  const float width = kWidthM / static_cast<float>(boards);
  for (const float share : evenly(1.0F / 6, 5.0F / 6, boards)) {
    opening.add_board(work, place(share, -half.y), place(share, half.y + 0.02F), {width, 0.035F},
                      {colour * work.random.uniform(0.92F, 1.12F)});
  }
  for (const float y : evenly(-0.6F * half.y, 0.6F * half.y, work.lavish ? 2 : 0)) {
    opening.add_board(work, place(0, y, 0.025F), place(1, y, 0.025F), {0.055F, 0.025F},
                      {colour * 0.8F});
  }
}

void add_flower_box(Work& work, const Opening& opening, glm::vec2 half) {
  const float y = -half.y - 0.19F;
  opening.add_board(work, {-half.x - 0.08F, y, 0.2F}, {half.x + 0.08F, y, 0.2F}, {0.17F, 0.22F},
                    work.shade_of(palette::kPlank).shaded(0.85F));
  const unsigned bloom = work.random.below(2) == 0 ? 0xe0483c : 0xee7f9c;
  for (const float x : evenly(0.06F - half.x, half.x - 0.06F, work.closest() ? 4 : 2)) {
    const float droop = work.random.uniform(0.0F, 0.07F);
    add_flowering_clump(work, opening.at({x, y + 0.12F - droop, 0.27F}),
                        work.closest() ? 0.15F : 0.19F,
                        work.random.below(4) == 0 ? 0xfbf0d8 : bloom);
  }
}

void add_door_irons(Work& work, const Opening& door) {
  constexpr float kProud = 0.145F;
  const Paint iron{rgb(kWroughtIron)};
  for (const float height : {0.68F, 1.56F}) {
    door.add_strip(work, {-0.16F, height}, {0.3F, 0.024F}, kProud, iron);
    add_ellipsoid(work.mesh, door.at({0.15F, height, kProud - 0.02F}), glm::vec3(0.055F), 0, iron);
  }
  std::vector<TubeRing> ring;
  for (const float angle : evenly(0, kTurn, work.closest() ? 10 : 7)) {
    ring.push_back({door.at({0.3F + 0.055F * std::sin(angle), 1.08F + 0.055F * std::cos(angle),
                             kProud + 0.01F}),
                    0.014F,
                    {rgb(0xd8ac4c)}});
  }
  add_tube(work.mesh, ring, 4);
}

/// A workshop stands too near the edge of its plot for more than one.
void add_door_steps(Work& work, const Opening& door) {
  if (work.lavish && !work.closest()) {
    for (const float side : kBothSides) {
      add_block(work, door.at({0.33F * side, -0.3F, 0.32F}),
                {0.66F, work.random.uniform(0.48F, 0.52F), 0.5F},
                work.shade_of(palette::kDressedStone).shaded(0.88F));
    }
    return;
  }
  add_cobble(work.mesh, door.at({0, 0.08F, 0.3F}), {0.72F, 0.22F, 0.36F}, work.random);
  add_cobble(work.mesh, door.at({0.05F, -0.02F, 0.68F}), {0.6F, 0.16F, 0.34F}, work.random);
}

}  // namespace

void add_plain_casement(Work& work, const Wall& wall, glm::vec2 middle, const Colour& trim) {
  const Opening opening{wall, middle};
  if (!work.finished()) {
    add_empty_window(work, opening);
    return;
  }
  add_glazing(work, opening, kHalfCasement, 3);
  add_window_frame(work, opening, kHalfCasement, timber_paint(work));
  for (const float side : kBothSides) {
    add_shutter(work, opening, kHalfCasement, side, trim);
  }
}

void add_casement(Work& work, const Wall& wall, float right, const Colour& trim) {
  const glm::vec2 middle(right, kWindowHeight + 0.06F);
  if (!work.close() || !work.finished()) {
    add_shuttered_window(work, wall, right, trim);
    return;
  }
  add_plain_casement(work, wall, middle, trim);
  add_flower_box(work, {wall, middle}, kHalfCasement);
}

void add_attic_window(Work& work, const Wall& wall, glm::vec2 middle, const Colour& trim) {
  constexpr glm::vec2 kHalf{0.3F, 0.21F};
  const Opening opening{wall, middle};
  if (work.close()) {
    add_glazing(work, opening, kHalf, 2);
    add_window_frame(work, opening, kHalf, {trim});
  } else if (work.fine()) {
    opening.add_strip(work, {}, kHalf + 0.07F, 0.03F, {trim});
    opening.add_strip(work, {}, kHalf, 0.05F, pane_paint());
  }
}

void add_plank_door(Work& work, const Wall& wall, float right, const Colour& colour) {
  constexpr float kSillM = 0.26F;
  constexpr float kHeadM = 2.02F;
  constexpr float kPostM = 0.55F;
  if (!work.close() || !work.walled()) {
    add_door(work, wall, right, colour);
    return;
  }
  mark_threshold(work, wall, right);
  const Opening door{wall, {right, 0}};
  door.add_strip(work, {0, (kSillM + kHeadM) / 2}, {kPostM, (kHeadM - kSillM) / 2}, 0.09F,
                 {rgb(palette::kSoot)});
  const Colour painted = work.finished() ? colour : rgb(palette::kPlank);
  for (const float x : evenly(-0.38F, 0.38F, 5)) {
    door.add_board(work, {x, kSillM, 0.11F}, {x, kHeadM, 0.11F}, {0.192F, 0.05F},
                   {painted * work.random.uniform(0.9F, 1.12F)});
  }
  for (const float side : kBothSides) {
    door.add_board(work, {kPostM * side, 0, 0.1F}, {kPostM * side, kHeadM, 0.1F}, {0.18F, 0.22F},
                   timber_paint(work), 0.015F * side);
    door.add_board(work, {kPostM * side, kHeadM - 0.42F, 0.12F}, {0.12F * side, kHeadM, 0.12F},
                   {0.15F, 0.14F}, timber_paint(work), -0.06F * side);
  }
  door.add_board(work, {-0.76F, kHeadM + 0.03F, 0.12F}, {0.76F, kHeadM + 0.03F, 0.12F},
                 {0.2F, 0.26F}, timber_paint(work), 0.05F);
  add_door_irons(work, door);
  add_door_steps(work, door);
}

void add_wall_lantern(Work& work, const Wall& wall, glm::vec2 place) {
  constexpr float kOutM = 0.42F;
  constexpr float kGlassM = 0.22F;
  if (!work.fine()) {
    return;
  }
  const Opening mount{wall, place};
  const glm::vec3 foot = mount.at({0, -0.42F, kOutM});
  const Paint glass{.colour = rgb(0xf2d08a), .glow = 1};
  add_tube(work.mesh,
           std::array<TubeRing, 2>{{{foot, 0.08F, glass}, {foot + kUp * kGlassM, 0.115F, glass}}},
           4);
  add_turned(work, foot + kUp * kGlassM, {{0.15F, 0, kWroughtIron}, {0, 0.15F}},
             work.close() ? 8 : 4);
  add_pole(work, mount.at({}), mount.at({0, 0, kOutM + 0.06F}), 0.018F, kWroughtIron);
  if (!work.close()) {
    return;
  }
  add_pole(work, mount.at({0, -0.25F, 0.03F}), mount.at({0, 0, 0.3F}), 0.014F, kWroughtIron);
  add_pole(work, foot + kUp * kGlassM, mount.at({0, 0, kOutM}), 0.01F, kWroughtIron);
  add_turned(work, foot, {{0, -0.06F, kWroughtIron}, {0.1F, 0}, {0, 0.01F}}, 8);
  for (const float heading : evenly(0, 0.75F * kTurn, 4)) {
    const glm::vec3 out = heading_vector(heading);
    add_pole(work, foot + out * 0.082F, foot + out * 0.118F + kUp * kGlassM, 0.012F, kWroughtIron);
  }
}

}  // namespace inglewold::kit
