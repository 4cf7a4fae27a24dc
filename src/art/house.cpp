#include "art/house.hpp"

#include <algorithm>

#include "art/building_site.hpp"
#include "art/roofs.hpp"
#include "art/timbered_walls.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr float kPlinthBottom = -1.4F;  ///< Deep enough for any slope that can be built on.
constexpr float kPlinthProud = 0.05F;
constexpr float kStonesBottom = -0.3F;
constexpr float kGableUnderRidge = 0.25F;
constexpr float kStudWidth = 0.13F;

void add_plinth(Work& work, const House& house) {
  const glm::vec3 size(2 * (house.front().half_width + kPlinthProud),
                       house.floor - 0.04F - kPlinthBottom,
                       2 * (house.front().distance + kPlinthProud));
  add_block(work, house.centre + kUp * kPlinthBottom, size, {rgb(palette::kRock) * 0.85F}, 0);
}

/// Between two places given as (right, height). Further off it is a stripe on the plaster.
void add_wall_timber(Work& work, const Wall& wall, glm::vec2 from, glm::vec2 to,
                     float width = kTimberWidth) {
  if (work.fine() || (!work.walled() && !work.distant())) {
    add_timber(work, wall.point(from.x, from.y), wall.point(to.x, to.y), width);
  } else if (!work.distant()) {
    const glm::vec3 start = wall.point(from.x, from.y, 0.05F);
    const glm::vec3 end = wall.point(to.x, to.y, 0.05F);
    const glm::vec3 half = glm::normalize(glm::cross(end - start, wall.outward)) * width * 0.6F;
    add_polygon(work.mesh, {start - half, start + half, end + half, end - half},
                timber_paint(work));
  }
}

void add_posts_and_plates(Work& work, const House& house) {
  const bool framed = house.walling == Walling::kPlaster;
  const bool bare = house.walling == Walling::kOpen || !work.walled();
  const float foot = house.walling == Walling::kOpen ? kBuried : house.floor;
  for (const Wall& wall : house.walls()) {
    const float half = wall.half_width;
    const float plate = house.wall_top - 0.08F;
    if (bare || !work.distant()) {
      add_timber(work, wall.point(half, foot), wall.point(half, house.wall_top),
                 1.3F * kTimberWidth);
    }
    add_wall_timber(work, wall, {-half - 0.2F, plate}, {half + 0.2F, plate});
    if (work.fine() && framed) {
      add_wall_timber(work, wall, {-half, house.floor + 0.06F}, {half, house.floor + 0.06F});
    }
  }
}

/// From 0 to 2: braces that rise towards the middle, that fall towards it, or that cross.
int bracing_of(const Work& work) {
  return work.finished() ? work.variant % 3 : 0;
}

/// In the panel between two posts.
void add_braces(Work& work, const House& house, const Wall& wall, float inner, float outer) {
  const int bracing = bracing_of(work);
  const float top = house.wall_top - 0.2F;
  if (bracing != 1) {
    add_wall_timber(work, wall, {inner, top}, {outer, house.floor}, kStudWidth);
  }
  if (bracing == 1 || (bracing == 2 && work.lavish)) {
    add_wall_timber(work, wall, {inner, house.floor}, {outer, top}, 0.9F * kStudWidth);
  }
}

/// One half of the studs and braces: door posts at the front, braces at the back, and a gable.
void add_studs(Work& work, const House& house, float side) {
  constexpr float kDoorPost = 0.56F;
  const float top = house.wall_top;
  const float stud = 0.326F * house.half_length * side;
  const float door_post = house.door + kDoorPost * side;
  add_wall_timber(work, house.wall(0), {door_post, 0.1F}, {door_post, top});
  add_wall_timber(work, house.wall(2), {stud, house.floor}, {stud, top});
  add_braces(work, house, house.wall(2), stud + 0.1F * side, (house.half_length - 0.15F) * side);
  const Wall gable = house.wall(side > 0 ? 1 : 3);
  const float post = std::max(0.8F, 0.414F * house.half_depth);
  if (work.walled()) {
    add_wall_timber(work, gable, {0, top}, {0, house.ridge - 0.3F});
  }
  for (const float lean : kBothSides) {
    const float reach = house.half_depth * lean;
    add_wall_timber(work, gable, {post * lean, house.floor}, {post * lean, top}, kStudWidth);
    if (work.walled()) {
      add_wall_timber(work, gable, {0, top}, {0.448F * reach, glm::mix(top, house.ridge, 0.432F)},
                      0.12F);
    }
    if (work.lavish) {
      add_braces(work, house, gable, post * lean, reach);
    }
  }
  if (work.lavish) {
    constexpr float kRail = 0.92F;
    add_wall_timber(work, house.wall(0), {door_post, kRail}, {house.half_length * side, kRail},
                    kStudWidth);
    add_wall_timber(work, gable, {-post, kRail}, {post, kRail}, kStudWidth);
  }
}

void add_plaster(Work& work, const House& house, const Wall& wall, bool gable) {
  if (work.lavish && !work.finished()) {
    add_wattle_and_daub(work, house, wall);
    return;
  }
  if (work.lavish) {
    add_worn_plaster(work, house, wall, gable);
    return;
  }
  Mesh& mesh = work.mesh;
  const float half = wall.half_width;
  const Paint paint{work.finished() ? house.wall_colour : rgb(kRawDaub)};
  const std::uint32_t first =
      mesh.add_vertex(wall.point(-half, house.floor - 0.1F), wall.outward, paint);
  mesh.add_vertex(wall.point(half, house.floor - 0.1F), wall.outward, paint);
  mesh.add_vertex(wall.point(half, house.wall_top), wall.outward, paint.occluded(0.8F));
  mesh.add_vertex(wall.point(-half, house.wall_top), wall.outward, paint.occluded(0.8F));
  mesh.add_quad(first, first + 1, first + 2, first + 3);
  if (gable && work.finished()) {
    const std::uint32_t peak = mesh.add_vertex(wall.point(0, house.ridge - kGableUnderRidge),
                                               wall.outward, paint.occluded(0.6F));
    mesh.add_triangle(first + 3, first + 2, peak);
  }
}

/// Logs cross at the corners, so those of the gables lie half a log higher.
void add_log_wall(Work& work, const House& house, const Wall& wall, bool gable) {
  constexpr float kRadius = 0.19F;
  constexpr float kInset = -0.13F;
  if (!work.fine()) {
    add_cladding(work, wall.band(house.floor - 0.1F, house.wall_top), {1, 1}, kLappedBoards,
                 house.wall_colour);
    return;
  }
  add_sheet(work, wall.band(house.floor - 0.1F, house.wall_top, kInset), {1, 1},
            {house.wall_colour * 0.6F});
  const int courses = static_cast<int>((house.wall_top - house.floor) / (1.6F * kRadius));
  const float lift = gable ? 0.8F * kRadius : 0;
  for (const float height : evenly(house.floor + 0.08F, house.wall_top - 0.24F, courses)) {
    const bool under_the_eaves = height + lift > house.wall_top - kRadius;
    const float reach = wall.half_width + (under_the_eaves ? 0 : work.random.uniform(0.12F, 0.26F));
    const glm::vec3 from = wall.point(-reach, height + lift, kInset);
    const glm::vec3 to = wall.point(reach, height + lift, kInset);
    const Colour bark = house.wall_colour * work.random.uniform(0.88F, 1.12F);
    if (work.lavish) {
      add_sawn_log(work, from, to, kRadius, bark);
    } else {
      add_log(work.mesh, from, to, kRadius, {bark}, 5);
    }
  }
}

void add_boarded_gable(Work& work, const House& house, const Wall& wall) {
  const float half = wall.half_width;
  const Colour colour =
      house.walling == Walling::kBoards ? house.wall_colour : rgb(palette::kPlank) * 0.9F;
  const auto at = [&](float right, float height) { return wall.point(right, height, -0.03F); };
  const float foot = house.wall_top - 0.1F;
  const glm::vec3 peak = at(0, house.ridge - 0.12F);
  const float shoulder = house.wall_top + (house.roofing == Roofing::kThatched ? 0.22F : 0.1F);
  add_cladding(work, flat_sheet({at(-half, shoulder), at(-half, foot), at(0, foot), peak}), {1, 1},
               kUprightBoards, colour);
  add_cladding(work, flat_sheet({peak, at(0, foot), at(half, foot), at(half, shoulder)}), {1, 1},
               kUprightBoards, colour);
}

void add_wall(Work& work, const House& house, const Wall& wall, bool gable) {
  const Sheet face = wall.band(house.floor - 0.1F, house.wall_top);
  switch (house.walling) {
    case Walling::kPlaster:
      add_plaster(work, house, wall, gable);
      return;
    case Walling::kLogs:
      add_log_wall(work, house, wall, gable);
      break;
    case Walling::kBoards:
      add_cladding(work, face, {1, 1}, kLappedBoards, house.wall_colour);
      break;
    case Walling::kStone:
      add_cladding(work, wall.band(kStonesBottom, house.wall_top, kPlinthProud + 0.01F), {1, 1},
                   kMasonry, house.wall_colour);
      break;
    case Walling::kOpen:
      break;
  }
  if (gable && work.finished()) {
    add_boarded_gable(work, house, wall);
  }
}

/// Logs and stone need no frame.
bool is_walled_solid(const House& house) {
  return house.walling == Walling::kLogs || house.walling == Walling::kStone;
}

/// The inside shows until the roof is on.
void add_lining(Work& work, const House& house, const Wall& wall) {
  constexpr float kThicknessM = 0.12F;
  const auto inside = [&](float side, float height) {
    return wall.point(wall.half_width * side, height, -kThicknessM);
  };
  const Paint paint = Paint{house.wall_colour}.occluded(0.7F);
  const float top = house.wall_top;
  add_polygon(work.mesh,
              {inside(1, house.floor - 0.1F), inside(-1, house.floor - 0.1F), inside(-1, top),
               inside(1, top)},
              paint);
  if (work.lavish && house.walling == Walling::kStone) {
    add_block(
        work, wall.point(0, top - 0.1F, -0.08F),
        glm::abs(wall.point(wall.half_width, 0, 0.17F) - wall.point(-wall.half_width, 0, -0.17F)) +
            kUp * 0.16F,
        {house.wall_colour}, 0);
  }
}

void add_first_courses(Work& work, House house) {
  constexpr float kLaidM = 0.7F;
  house.wall_top = house.floor + kLaidM;
  add_plinth(work, house);
  for (int side = 0; side < 4; ++side) {
    add_wall(work, house, house.wall(side), side % 2 == 1);
    if (!work.distant()) {
      add_lining(work, house, house.wall(side));
    }
  }
}

}  // namespace

void add_footing(Work& work, const House& house) {
  add_plinth(work, house);
  const bool hidden = house.walling == Walling::kStone && work.walled();
  if (work.fine() && !hidden) {
    for (const Wall& wall : house.walls()) {
      add_cladding(work, wall.band(kStonesBottom, house.floor - 0.04F, kPlinthProud + 0.01F),
                   {1, 1}, kMasonry, rgb(palette::kRock) * 1.08F);
    }
  }
}

void add_frame(Work& work, const House& house) {
  if (!is_walled_solid(house)) {
    add_posts_and_plates(work, house);
  }
  if (house.walling == Walling::kPlaster) {
    for (const float side : kBothSides) {
      add_studs(work, house, side);
    }
  }
}

void add_walls(Work& work, const House& house) {
  for (int side = 0; side < 4 && work.walled(); ++side) {
    const Wall wall = house.wall(side);
    if (house.attached && wall.outward.z < 0) {
      continue;
    }
    add_wall(work, house, wall, side % 2 == 1);
    const bool woven = work.lavish && house.walling == Walling::kPlaster;
    if (!work.finished() && house.walling != Walling::kOpen && !woven) {
      add_lining(work, house, wall);
    }
  }
}

void add_house(Work& work, const House& house) {
  if (work.lavish && !work.finished()) {
    add_building_site(work, house);
  }
  if (is_walled_solid(house) && !work.walled()) {
    add_first_courses(work, house);
    return;
  }
  if (house.walling != Walling::kOpen) {
    add_footing(work, house);
  }
  add_frame(work, house);
  add_walls(work, house);
  add_roof(work, house);
}

}  // namespace inglewold::kit
