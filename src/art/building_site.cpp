#include "art/building_site.hpp"

#include "art/weathering.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

void add_site_board(Work& work, const glm::vec3& from, const glm::vec3& to) {
  add_hewn(work, {from, to, kUp, {0.25F, 0.05F}}, work.shade_of(palette::kCutWood).shaded(0.92F));
}

void add_site_floor(Work& work, const House& house) {
  const Wall front = house.front();
  const float half = front.half_width - 0.1F;
  const float back = 0.1F - 2 * front.distance;
  for (const float right : evenly(-0.75F * half, 0.75F * half, 4)) {
    add_timber(work, front.point(right, house.floor, -0.1F), front.point(right, house.floor, back),
               0.1F);
  }
  for (const float proud : evenly(back + 0.15F, back + 1.25F, 5)) {
    add_site_board(work, front.point(-half, house.floor + 0.08F, proud),
                   front.point(half * work.random.uniform(0.5F, 1.0F), house.floor + 0.08F, proud));
  }
}

/// Along the front, to the left of the door.
void add_scaffold(Work& work, const House& house) {
  constexpr float kOutM = 0.7F;
  constexpr float kStageM = 1.75F;
  const Wall front = house.front();
  const std::array<float, 2> standards{-front.half_width, front.half_width};
  for (const float right : standards) {
    add_pole(work, front.point(right, kBuried, kOutM),
             front.point(right, house.wall_top + 0.6F, kOutM - 0.05F) + jitter(work.random, 0.06F),
             0.05F);
    add_pole(work, front.point(right, kStageM + 0.4F),
             front.point(right, kStageM + 0.4F, kOutM + 0.1F), 0.04F);
    add_turned(work, front.point(right, kStageM + 0.33F, kOutM - 0.03F),
               {{0.08F, 0, palette::kRope}, {0.08F, 0.14F}}, 4);
  }
  for (const float proud : {0.3F, 0.56F}) {
    add_site_board(work, front.point(standards[0] - 0.2F, kStageM + 0.47F, proud),
                   front.point(standards[1] + 0.2F, kStageM + 0.47F, proud));
  }
  add_ladder(work, front.point(standards[0] + 1.0F, -0.2F, kOutM + 0.1F),
             front.point(standards[0] + 0.35F, kStageM + 0.9F, kOutM));
}

void add_ready_timber(Work& work, const House& house) {
  const Wall front = house.front();
  for (const glm::vec2 at :
       {glm::vec2(0.08F, 0.38F), glm::vec2(0.08F, 0.58F), glm::vec2(0.24F, 0.47F)}) {
    const float end = -front.half_width + work.random.uniform(0.0F, 0.25F);
    add_hewn(
        work,
        {front.point(end, at.x, at.y), front.point(end + 1.5F, at.x, at.y), kUp, glm::vec2(0.17F)},
        work.shade_of(palette::kCutWood));
  }
}

}  // namespace

void add_building_site(Work& work, const House& house) {
  add_site_floor(work, house);
  if (work.walled()) {
    add_scaffold(work, house);
  } else {
    add_ready_timber(work, house);
  }
}

void add_wattle_and_daub(Work& work, const House& house, const Wall& wall) {
  constexpr unsigned kFreshHazel = 0xb99a68;
  constexpr float kDaubedM = 1.55F;
  const std::vector<float> staves =
      evenly(-wall.half_width, wall.half_width, 2 + static_cast<int>(wall.half_width / 0.28F));
  const auto daub_top = [&](float right) {
    return wall.point(right, kDaubedM + 0.4F * blotch(wall.point(right, 0), 1.2F), 0.02F);
  };
  const auto foot = [&](float right) { return wall.point(right, house.floor - 0.1F, 0.02F); };
  for (std::size_t stave = 1; stave < staves.size(); ++stave) {
    const float left = staves[stave - 1];
    const float right = staves[stave];
    add_panel(work, {daub_top(left), foot(left), foot(right), daub_top(right)},
              work.shade_of(kRawDaub, 0.03F));
    add_pole(work, wall.point(right, 1, -0.04F), wall.point(right, house.wall_top - 0.1F, -0.04F),
             0.022F);
  }
  float weave = 0.03F;
  for (const float height : evenly(kDaubedM - 0.3F, house.wall_top - 0.3F, 9)) {
    weave = -weave;
    const Paint paint = work.shade_of(kFreshHazel, 0.15F);
    std::vector<TubeRing> rod;
    for (const float right : staves) {
      const float proud = (rod.size() % 2 == 0 ? weave : -weave) - 0.05F;
      rod.push_back(
          {wall.point(right, height + work.random.uniform(-0.02F, 0.02F), proud), 0.04F, paint});
    }
    add_tube(work.mesh, rod, 3);
  }
}

}  // namespace inglewold::kit
