#include "art/thatch_form.hpp"

#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

constexpr float kHipLengthM = 1.05F;
constexpr float kHipShareOfTheRise = 0.44F;

glm::vec2 half_plan_of(const House& house) {
  return glm::vec2(house.half_length, house.half_depth) + house.overhang;
}

/// One quarter of a rounded rectangle, from the middle of its long side to that of its short one.
glm::vec2 on_quarter_of_eaves(glm::vec2 half, float share) {
  constexpr float kRadiusM = 0.42F;
  constexpr float kBendBegins = kThatchCorner - 0.06F;
  constexpr float kBendEnds = kThatchCorner + 0.06F;
  const glm::vec2 inner = half - kRadiusM;
  if (share < kBendBegins) {
    return {inner.x * share / kBendBegins, half.y};
  }
  if (share > kBendEnds) {
    return {half.x, inner.y * (1 - share) / (1 - kBendEnds)};
  }
  const float angle = kQuarterTurn * (share - kBendBegins) / (kBendEnds - kBendBegins);
  return inner + glm::vec2(std::sin(angle), std::cos(angle)) * kRadiusM;
}

float rounded_maximum(float a, float b, float blend) {
  const float overlap = std::max(0.0F, blend - std::abs(a - b));
  return std::max(a, b) + overlap * overlap / (4 * blend);
}

}  // namespace

float ThatchForm::height_at(glm::vec2 place) const {
  constexpr float kBelly = 0.3F;
  constexpr float kBrowHalfWidthM = 1.35F;
  constexpr float kLumpsM = 0.04F;
  const glm::vec2 half = half_plan_of(house);
  const glm::vec2 local = place - glm::vec2(house.centre.x, house.centre.z);
  const glm::vec2 out = glm::abs(local) / half;
  const float slope = rounded_maximum(out.y, -out.y, 0.16F);
  const float hip = (std::abs(local.x) - half.x + kHipLengthM) / kHipLengthM * kHipShareOfTheRise;
  const float fall = rounded_maximum(glm::mix(slope, slope * slope, kBelly), hip, 0.2F);
  const float brow = glm::smoothstep(kBrowHalfWidthM, 0.0F, std::abs(place.x - door_x)) *
                     glm::smoothstep(0.3F, 1.1F, local.y / half.y);
  return glm::mix(house.ridge, house.wall_top, fall) + house.eyebrow * brow -
         house.sag * (1 - out.x * out.x) * (1.6F - 1.3F * out.y) +
         kLumpsM * blotch({place.x, place.y, 0}, 1.1F);
}

glm::vec3 ThatchForm::point(float right, float down) const {
  constexpr std::array<glm::vec2, 4> kQuarters{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  const float quarters = 4 * glm::fract(right);
  const int quarter = static_cast<int>(quarters) % 4;
  const float share = quarter % 2 == 0 ? glm::fract(quarters) : 1 - glm::fract(quarters);
  const glm::vec2 half = half_plan_of(house);
  const glm::vec2 eaves = on_quarter_of_eaves(half, share) * kQuarters[quarter];
  const glm::vec2 ridge(eaves.x * (1 - kHipLengthM / half.x), 0);
  const glm::vec2 place = glm::vec2(house.centre.x, house.centre.z) + glm::mix(ridge, eaves, down);
  return {place.x, height_at(place), place.y};
}

}  // namespace inglewold::kit
