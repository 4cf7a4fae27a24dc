#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>

#include "art/mesh.hpp"

namespace inglewold {

/// The first eight are the ground's layers, in the order of GroundLayer.
enum class Underfoot : std::uint8_t {
  kGrass,
  kLitter,
  kMoss,
  kRock,
  kDirt,
  kGravel,
  kMud,
  kNeedles,
  kWood,
  kWater
};

struct Extent {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  void include(const glm::vec3& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] bool touches(const Extent& other) const {
    return glm::all(glm::lessThanEqual(low, other.high)) &&
           glm::all(glm::lessThanEqual(other.low, high));
  }
};

/// The convex hull of a few corners.
class Solid {
 public:
  static constexpr std::size_t kMostCorners = 26;

  explicit Solid(Underfoot surface = Underfoot::kWood) : surface_(surface) {}
  static Solid box(const glm::vec3& low, const glm::vec3& high, Underfoot surface);

  void add(const glm::vec3& corner) {
    corners_.at(count_++) = corner;
    extent_.include(corner);
  }
  [[nodiscard]] std::span<const glm::vec3> corners() const { return {corners_.data(), count_}; }
  [[nodiscard]] const Extent& extent() const { return extent_; }
  [[nodiscard]] Underfoot surface() const { return surface_; }

 private:
  std::array<glm::vec3, kMostCorners> corners_{};
  std::size_t count_ = 0;
  Extent extent_;
  Underfoot surface_;
};

/// It stands upright.
struct Capsule {
  glm::vec3 feet{0};
  float radius_m = 0;
  float height_m = 0;

  [[nodiscard]] Extent swept_by(const glm::vec3& move) const;
};

/// Where a capsule is nearest to a hull.
struct Contact {
  float gap_m = 0;                 ///< Negative where they overlap.
  glm::vec3 normal{0, 1, 0};       ///< Out of the hull.
  glm::vec3 point{0};              ///< On the hull.
  float share = 0;                 ///< Of a move, that was made before it.
  std::optional<Underfoot> thing;  ///< None for the ground.
};

/// A move may go this far into something without being stopped, so that rounding cannot make a
/// wall sticky.
inline constexpr float kGrazeM = 0.001F;

/// None if the capsule's very axis is inside the hull.
std::optional<Contact> nearest_contact(const Capsule& capsule, std::span<const glm::vec3> hull);

/// The first contact of a move, if there is one before `before_share` of it.
std::optional<Contact> sweep_against(Capsule capsule, const glm::vec3& move,
                                     std::span<const glm::vec3> hull, float before_share);

/// Has Bullet's allocations counted with ours, from now on.
void count_bullets_allocations();

}  // namespace inglewold
