#include "art/timbered_walls.hpp"

#include "art/weathering.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

/// The height at which a wall is well inside the straw.
float top_under_thatch(const ThatchForm& form, const Wall& wall, float right) {
  const glm::vec3 foot = wall.point(right, 0);
  return form.height_at({foot.x, foot.z}) - 0.36F;
}

/// Limewash wears thin in patches, and is splashed near the ground.
Paint worn_plaster(const House& house, const glm::vec3& point) {
  constexpr unsigned kDaub = 0xc4a67a;
  const float worn = glm::smoothstep(0.0F, 0.8F, blotch(point, 0.7F) + 0.4F * blotch(point, 0.2F));
  const float splashed = glm::smoothstep(house.floor + 0.7F, house.floor - 0.1F, point.y);
  return {glm::mix(house.wall_colour, rgb(kDaub), 0.4F * worn + 0.35F * splashed)};
}

glm::ivec2 plaster_cells(const Work& work, const Wall& wall, bool gable) {
  if (!work.close()) {
    return {gable ? work.count(4, 3, 2) : work.count(2, 1, 1), work.count(3, 1, 1)};
  }
  const float cell_m = work.closest() ? 0.15F : 0.5F;
  return glm::vec2(2 * wall.half_width, gable ? 3.6F : 2.4F) / cell_m;
}

void add_uneven_plaster(Work& work, const ThatchForm& form, const Wall& wall, bool gable) {
  const glm::ivec2 cells = plaster_cells(work, wall, gable);
  const float uneven = work.close() ? 1 : 0;
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const float right : evenly(-wall.half_width, wall.half_width, cells.x + 1)) {
    const float top = top_under_thatch(form, wall, right) - (work.fine() ? 0 : 0.12F);
    for (const float height : evenly(top, form.house.floor - 0.1F, cells.y + 1)) {
      const glm::vec3 point = wall.point(right, height);
      const glm::vec3 trowelled(blotch(point, 0.33F), blotch(point, 0.41F), blotch(point, 0.37F));
      work.mesh.add_vertex(
          point + wall.outward * (0.014F * uneven * trowelled.x),
          wall.outward + trowelled * (0.13F * uneven),
          work.close() ? worn_plaster(form.house, point) : Paint{form.house.wall_colour * 0.97F});
    }
  }
  join_columns(work.mesh, first, cells.y + 1, cells.x + 1);
}

/// Lays timbers on one wall, between places given as (right, height).
class Framer {
 public:
  Framer(Work& work, const Wall& wall) : work_(work), wall_(wall) {}

  /// Posts and plates stand a little proud of what is let into them.
  void principal(glm::vec2 from, glm::vec2 to, float width = 0.16F) {
    lay(from, to, {width, 0.12F}, work_.random.uniform(-0.03F, 0.03F));
  }

  void brace(glm::vec2 from, glm::vec2 to, float bow_m = 0) {
    if (work_.fine()) {
      lay(from, to, {0.115F, 0.085F}, bow_m);
    }
  }

 private:
  void lay(glm::vec2 from, glm::vec2 to, glm::vec2 section, float bow_m) {
    const Paint paint = timber_paint(work_);
    if (work_.close()) {
      const glm::vec3 askew = jitter(work_.random, 0.015F);
      add_hewn(work_,
               {wall_.point(from.x, from.y) + askew, wall_.point(to.x, to.y) - askew, wall_.outward,
                section, bow_m},
               paint);
      return;
    }
    const glm::vec3 start = wall_.point(from.x, from.y, section.y / 2);
    const glm::vec3 end = wall_.point(to.x, to.y, section.y / 2);
    const glm::vec3 half =
        glm::normalize(glm::cross(end - start, wall_.outward)) * section.x * 0.55F;
    add_polygon(work_.mesh, {start - half, start + half, end + half, end - half}, paint);
  }

  Work& work_;
  Wall wall_;
};

constexpr float kRailHeightM = 0.92F;
constexpr float kPlateUnderWallTopM = 0.28F;

void frame_gable(Work& work, const ThatchForm& form, const Wall& wall) {
  const House& house = form.house;
  const float plate = house.wall_top - kPlateUnderWallTopM;
  const float collar = plate + 1.15F;
  const float post = 0.44F * wall.half_width;
  Framer framer(work, wall);
  framer.brace({-0.7F * wall.half_width, collar}, {0.7F * wall.half_width, collar});
  framer.brace({-post, kRailHeightM}, {post, kRailHeightM});
  for (const float side : kBothSides) {
    framer.principal({post * side, house.floor}, {post * side, plate}, 0.15F);
    framer.principal({0.6F * post * side, plate},
                     {0.6F * post * side, top_under_thatch(form, wall, 0.6F * post * side)}, 0.14F);
    framer.brace({(post + 0.08F) * side, house.floor}, {wall.half_width * side, plate - 0.3F},
                 -0.1F * side);
    framer.brace({0.85F * wall.half_width * side, plate}, {0.65F * post * side, collar - 0.15F},
                 0.07F * side);
  }
}

/// Every bay has a rail, unless it is as narrow as a door's.
void frame_long_wall(Work& work, const ThatchForm& form, const Wall& wall,
                     std::span<const float> posts) {
  constexpr float kDoorBayM = 1.25F;
  const float plate = form.house.wall_top - kPlateUnderWallTopM;
  Framer framer(work, wall);
  float left = -wall.half_width;
  for (std::size_t bay = 0; bay <= posts.size(); ++bay) {
    const float right = bay < posts.size() ? posts[bay] : wall.half_width;
    if (bay < posts.size()) {
      framer.principal({right, form.house.floor}, {right, top_under_thatch(form, wall, right)},
                       0.16F);
    }
    const bool door = wall.outward.z > 0 &&
                      std::abs(wall.point((left + right) / 2, 0).x - form.door_x) < kDoorBayM / 4;
    if (!door && right - left > kDoorBayM) {
      framer.brace({left, kRailHeightM}, {right, kRailHeightM});
      framer.brace({(left + right) / 2, form.house.floor}, {(left + right) / 2, kRailHeightM});
    } else if (!door) {
      const bool outer_is_right = left + right > 0;
      framer.brace({outer_is_right ? left : right, form.house.floor},
                   {outer_is_right ? right : left, plate - 0.2F}, outer_is_right ? -0.08F : 0.08F);
    }
    left = right;
  }
}

void add_corner_post(Work& work, const ThatchForm& form, const Wall& wall) {
  const glm::vec3 foot = wall.point(wall.half_width - 0.02F, form.house.floor - 0.08F, -0.02F);
  const glm::vec3 top(foot.x, top_under_thatch(form, wall, wall.half_width), foot.z);
  if (work.close()) {
    add_hewn(work, {foot, top, wall.outward, glm::vec2(0.21F), 0.025F}, timber_paint(work));
  } else {
    add_timber(work, foot, top, 0.22F);
  }
}

}  // namespace

void add_worn_plaster(Work& work, const House& house, const Wall& wall, bool gable) {
  constexpr glm::ivec2 kCells{10, 7};
  const float rise = gable ? house.ridge - 0.2F - house.wall_top : 0;
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const float right : evenly(-1, 1, kCells.x + 1)) {
    const float top = house.wall_top + 0.1F + rise * (1 - std::abs(right));
    for (const float height : evenly(top, house.floor - 0.1F, kCells.y + 1)) {
      const glm::vec3 point = wall.point(right * wall.half_width, height);
      work.mesh.add_vertex(point, wall.outward + jitter(work.random, 0.08F),
                           worn_plaster(house, point));
    }
  }
  join_columns(work.mesh, first, kCells.y + 1, kCells.x + 1);
}

void add_timbered_walls(Work& work, const ThatchForm& form, std::span<const float> front_posts) {
  const House& house = form.house;
  const std::array<float, 2> back_posts{-0.8F, 0.8F};
  for (int side = 0; side < 4; ++side) {
    const Wall wall = house.wall(side);
    const bool gable = side % 2 == 1;
    add_uneven_plaster(work, form, wall, gable);
    if (work.distant()) {
      continue;
    }
    const float reach = wall.half_width + (work.close() ? 0.2F : 0);
    const float plate = house.wall_top - kPlateUnderWallTopM;
    Framer framer(work, wall);
    framer.principal({-reach, plate}, {reach, plate}, 0.18F);
    framer.principal({-wall.half_width, house.floor + 0.04F},
                     {wall.half_width, house.floor + 0.04F});
    add_corner_post(work, form, wall);
    if (gable) {
      frame_gable(work, form, wall);
    } else {
      frame_long_wall(work, form, wall, side == 0 ? front_posts : back_posts);
    }
  }
}

}  // namespace inglewold::kit
