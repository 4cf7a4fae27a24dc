#include "art/farmland.hpp"
#include "art/home_yard.hpp"
#include "art/joinery.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

/// The front edge of five tiles by five, from their middle.
constexpr float kFarmGateZ = 5;

/// Straws that stick out of a bundle, as far as `reach`. They show only from close by.
void add_stray_straws(Work& work, const glm::vec3& centre, const glm::vec3& reach, int count) {
  for (int wisp = 0; work.lavish && wisp < count; ++wisp) {
    const glm::vec3 way = spiral_direction(wisp, count + count / 2) + jitter(work.random, 0.25F);
    const glm::vec3 half = across(way).right * 0.09F * reach.z + kUp * 0.01F;
    const Paint straw = work.shade_of(palette::kWheat, 0.15F);
    add_two_sided_triangle(work.mesh, {{{centre - half, kUp, straw},
                                        {centre + half, kUp, straw},
                                        {centre + way * reach, kUp, straw}}});
  }
}

}  // namespace

void add_scarecrow(Work& work) {
  work.entrance = {0, 0, kFarmGateZ};
  constexpr float kShoulders = 1.4F;
  const auto coat = work.one_of<unsigned>({0x5f7fa8, 0x9c5a44, 0x6a8450});
  const int sides = work.count(7, 4, 3);
  add_post(work, kUp * kShoulders, 0.045F);
  add_turned(work, {},
             {{0.08F, 0.5F, palette::kWheat},
              {0.22F, 0.75F},
              {0.29F, 0.72F, coat},
              {0.19F, kShoulders},
              {0.05F, 1.52F, 0xb5483c}},
             sides);
  for (const float side : kBothSides) {
    place(work, {kUp * (kShoulders - 0.05F), kQuarterTurn * side, 1, kQuarterTurn + 0.08F * side},
          [coat](Work& arm) {
            add_turned(arm, {}, {{0.09F, 0, coat}, {0.12F, 0.58F}, {0, 0.85F, palette::kWheat}},
                       arm.count(5, 3, 3));
            add_stray_straws(arm, kUp * 0.62F, {0.16F, 0.3F, 0.16F}, 14);
          });
  }
  add_ellipsoid(work.mesh, kUp * 1.67F, glm::vec3(0.2F), work.lavish ? 2 : work.count(1, 0, 0),
                {rgb(0xe0c898)});
  place(work, {kUp * 1.78F, 0.7F, 1, -0.2F}, [sides](Work& hat) {
    add_turned(hat, {},
               {{0, 0, palette::kThatch},
                {0.4F, 0},
                {0.18F, 0.07F},
                {0.16F, 0.13F, 0xb5483c},
                {0, 0.38F, palette::kThatch}},
               sides);
  });
  add_stray_straws(work, kUp * 1.72F, {0.34F, 0.05F, 0.3F}, 24);
  if (work.lavish) {
    add_panel(
        work,
        {{{0.02F, 0.85F, 0.28F}, {0.17F, 0.87F, 0.24F}, {0.15F, 1.04F, 0.21F}, {0, 1.02F, 0.255F}}},
        {rgb(0xd9a441)});
  }
  for (const float x : evenly(-0.07F, 0.07F, work.count(2, 0, 0))) {
    add_ellipsoid(work.mesh, {x, 1.69F, 0.175F}, glm::vec3(0.035F), 0, {rgb(palette::kSoot)});
  }
}

void add_manger(Work& work) {
  work.entrance = {0, 0, kFarmGateZ};
  constexpr float kHalf = 0.7F;
  constexpr float kBack = -0.35F;
  const auto hay = work.one_of<unsigned>({0xd4bb68, 0xb8b860, 0xc8a860});
  for (const float side : kBothSides) {
    const float lip = kBack + 0.42F * side;
    add_pole(work, {-kHalf - 0.1F, 1, lip}, {kHalf + 0.1F, 1, lip}, 0.045F, palette::kPlank);
    for (const float x : evenly(-kHalf, kHalf, work.count(6, 2, 2))) {
      const bool leg = std::abs(x) > kHalf - 0.01F;
      const glm::vec3 top(x, 1.05F, lip);
      add_pole(work, glm::mix(top, glm::vec3(x, 0.42F, kBack), leg ? 2.1F : 1), top,
               leg ? 0.055F : 0.03F, leg ? palette::kBark : palette::kPlank);
    }
  }
  add_shaped_ball(work.mesh, work.count(2, 1, 0), [&](const glm::vec3& way) {
    const glm::vec3 tousled = glm::clamp(way * 1.2F + jitter(work.random, 0.12F), -1.0F, 1.0F);
    const glm::vec3 radii(kHalf, 0.36F, 0.28F + 0.12F * way.y);
    return SurfacePoint{glm::vec3(0, 0.88F, kBack) + tousled * radii, way, work.shade_of(hay)};
  });
  for (const float x : evenly(-0.5F, 0.5F, 4)) {
    add_stray_straws(work, {x, 0.98F, kBack}, {0.5F, 0.45F, 0.7F}, 60);
  }
  place(work, {{work.one_of({0.1F, -0.3F, 0.4F}), 0, 0.62F}, 0.1F}, add_trough);
}

void add_pasture_fence(Work& work) {
  constexpr float kWeave = 0.055F;
  if (work.lavish) {
    // A garden's hurdle, made half as large again.
    constexpr float kScale = 1.45F;
    place(work, {.scale = kScale}, [](Work& hurdle) {
      add_wattle_fence(hurdle, {-0.96F / kScale, 0, 0}, {0.96F / kScale, 0, 0});
    });
    return;
  }
  const std::vector<float> stakes = evenly(-1, 1, work.count(4, 2, 2));
  for (const float x : stakes) {
    add_post(work, {x, 0.85F + work.random.uniform(0.0F, 0.12F), 0}, 0.045F);
  }
  float side = 1;
  for (const float height : evenly(0.22F, 0.7F, work.count(4, 2, 1))) {
    const Paint withy = work.shade_of(palette::kWicker, 0.14F).shaded(0.92F);
    std::vector<TubeRing> rod;
    float weave = side;
    for (const float x : stakes) {
      rod.push_back({{x, height + work.random.uniform(-0.02F, 0.02F), kWeave * weave},
                     work.fine() ? 0.055F : 0.09F,
                     withy});
      weave = -weave;
    }
    add_tube(work.mesh, rod, 3);
    side = -side;
  }
}

}  // namespace inglewold::kit
