#include "scene/waterfalls.hpp"

#include "scene/landforms.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

void add_spray(const Jet& jet, Frame& frame) {
  const glm::vec3 out = glm::normalize((jet.landing - jet.lip) * glm::vec3(1, 0, 1));
  const glm::vec3 aside = glm::cross(kUp, out) * jet.half_width_m;
  const Colour white = glm::min(Colour(1), frame.light.fill * 1.05F + frame.light.sun * 0.75F);
  const auto source = [&](Random& dice) { return jet.landing + aside * dice.uniform(-0.8F, 0.8F); };
  for_each_particle(12, frame.seconds / 3.2F, [&](float age, Random& dice) {
    const glm::vec3 mist = source(dice) + (kUp * 1.5F + out * 1.8F) * age + kUp * 0.6F;
    add_billboard(frame.sprites, frame.camera, mist, glm::vec2(1.1F + 1.3F * age),
                  SpriteShape::kPuff, covering(white, 1.9F * age * (1 - age) * (1 - age)));
  });
  for_each_particle(54, frame.seconds * 0.9F, [&](float age, Random& dice) {
    const float leap_m = dice.uniform(0.0F, 3.2F);
    const glm::vec3 boil = jet.landing + aside * dice.uniform(-0.95F, 0.95F) +
                           kUp * (0.2F + leap_m * age * (1 - age)) +
                           out * (0.1F + (2 - 0.45F * leap_m) * age);
    add_billboard(frame.sprites, frame.camera, boil,
                  glm::vec2(dice.uniform(0.4F, 0.7F) * (0.6F + 0.7F * age)), SpriteShape::kSpray,
                  covering(white, glm::smoothstep(0.0F, 0.15F, age) * (1 - age * age)));
  });
  for_each_particle(70, frame.seconds * 1.1F, [&](float age, Random& dice) {
    const glm::vec3 from = source(dice);
    const glm::vec3 thrown = out + jitter(dice, 0.9F) * glm::vec3(1, 0, 1);
    const float leap_m = dice.uniform(2.0F, 5.5F);
    add_streak(frame.sprites, frame.camera, from + thrown * age + kUp * (leap_m * age * (1 - age)),
               (thrown + kUp * (leap_m * (1 - 2 * age))) * 0.05F, 0.025F, covering(white, 0.9F));
  });
}

}  // namespace

void describe_waterfalls(const Landscape& landscape, Frame& frame) {
  constexpr float kThrownM = 2.9F;
  constexpr float kSprayWithinM = 120;
  for (const Fall& fall : landscape.falls()) {
    const glm::vec3 lip = point_of(fall.lip);
    const glm::vec3 way = point_of(fall.foot) - lip;
    const float run_m = glm::length(place_of(way));
    if (run_m == 0 || !frame.camera.frustum.touches_ball(lip, 4 * kThrownM)) {
      continue;
    }
    const float stretch = std::max(1.0F, kThrownM / run_m);
    frame.jets.push_back({lip, static_cast<float>(fall.half_width_cm) / 100,
                          lip + way * glm::vec3(stretch, 1, stretch), stones_on_the_lip_of(fall)});
    if (glm::distance(lip, frame.camera.pose.eye) < kSprayWithinM) {
      add_spray(frame.jets.back(), frame);
    }
  }
}

}  // namespace inglewold
