#include "art/workshop.hpp"

#include "art/casements.hpp"
#include "art/garden_plants.hpp"
#include "art/openings.hpp"

namespace inglewold::kit {
namespace {

/// They grow where nobody treads, at the corners of the walls.
void add_wall_flowers(Work& work, const House& house) {
  const auto bloom = work.one_of<unsigned>({0xf5cf55, 0xfbf0d8, 0xb088d8});
  for (const Wall& wall : {house.front(), house.back()}) {
    add_flowering_clump(work, wall.point(0.1F - wall.half_width, 0.16F, 0.2F), 0.26F, bloom);
  }
}

}  // namespace

void add_workshop(Work& work, House house, const Livery& livery) {
  house.roofing = livery.roofing;
  house.roof_colour = rgb(livery.roof);
  house.wall_colour = rgb(livery.walls);
  house.door = -house.centre.x;
  add_house(work, house);
  Wall front = house.front();
  front.distance += house.walling == Walling::kStone ? 0.05F : 0;
  if (house.walling == Walling::kPlaster) {
    add_plank_door(work, front, house.door, rgb(livery.trim));
  } else {
    add_framed_door(work, front, house.door, rgb(livery.trim));
  }
  if (!work.finished()) {
    return;
  }
  add_wall_lantern(work, front, {house.door - 0.82F, 2.2F});
  if (work.lavish) {
    add_wall_flowers(work, house);
  }
}

Part signpost_of(const Part& emblem, unsigned ground) {
  return [=](Work& work) {
    constexpr float kArmM = 2.35F;
    constexpr float kRadiusM = 0.33F;
    constexpr glm::vec3 kBoard{0.48F, kArmM - kRadiusM - 0.16F, 0};
    add_timber(work, kUp * kBuried, kUp * (kArmM + 0.18F), 0.12F);
    add_timber(work, {-0.12F, kArmM, 0}, {kBoard.x + kRadiusM, kArmM, 0}, 0.08F);
    for (const float side : kBothSides) {
      const float x = kBoard.x + 0.16F * side;
      add_pole(work, {x, kArmM, 0}, {x, kBoard.y + 0.25F, 0}, 0.014F, palette::kSoot);
      const float heading = side > 0 ? 0 : kPi;
      place(work, {kBoard, heading, 1, kQuarterTurn}, [&](Work& face) {
        add_turned(face, {},
                   {{kRadiusM, 0, 0xd8ac4c}, {kRadiusM - 0.04F, 0.03F}, {0, 0.03F, ground}}, 8);
      });
      place(work, {kBoard + glm::vec3(0, 0, 0.05F * side), heading}, emblem);
    }
  };
}

}  // namespace inglewold::kit
