#include "scene/town_tour.hpp"

#include "art/mesh.hpp"

namespace inglewold {

Orbit town_tour(const Land& land, float share) {
  constexpr glm::vec2 kPanM{12, 8};
  constexpr float kPitch = 0.55F;
  constexpr float kMeanDistanceM = 95;
  constexpr float kLeanM = 8;
  const float angle = share * kTurn;
  return {centre_of(land.camp()) + kPanM * glm::vec2(std::sin(angle), std::sin(2 * angle)), angle,
          kPitch, kMeanDistanceM + kLeanM * std::cos(3 * angle)};
}

}  // namespace inglewold
