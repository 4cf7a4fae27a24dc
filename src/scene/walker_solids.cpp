#include "scene/walker_solids.hpp"

#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btConvexPointCloudShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <algorithm>
#include <cstdlib>

#include "perf/memory.hpp"
#include "scene/bullet_vectors.hpp"

namespace inglewold {
namespace {

void* allocate_for_bullet(std::size_t bytes) {
  count_allocation();
  return std::malloc(bytes);
}

void free_for_bullet(void* block) {
  std::free(block);
}

}  // namespace

Solid Solid::box(const glm::vec3& low, const glm::vec3& high, Underfoot surface) {
  Solid solid(surface);
  for (const float x : {low.x, high.x}) {
    for (const float y : {low.y, high.y}) {
      solid.add({x, y, low.z});
      solid.add({x, y, high.z});
    }
  }
  return solid;
}

Extent Capsule::swept_by(const glm::vec3& move) const {
  Extent extent;
  for (const glm::vec3& foot : {feet, feet + move}) {
    extent.include(foot - glm::vec3(radius_m, 0, radius_m));
    extent.include(foot + glm::vec3(radius_m, height_m, radius_m));
  }
  return extent;
}

// Both shapes are made on the stack about the capsule's middle, so nothing is allocated, and a
// place far out on a large map costs no precision.
std::optional<Contact> nearest_contact(const Capsule& capsule, std::span<const glm::vec3> hull) {
  constexpr float kNoDistanceM = 1e-4F;
  const glm::vec3 middle = capsule.feet + kUp * (capsule.height_m / 2);
  std::array<btVector3, Solid::kMostCorners> points;
  std::ranges::transform(hull, points.begin(),
                         [&](const glm::vec3& corner) { return to_bullet(corner - middle); });
  const btConvexPointCloudShape other(points.data(), static_cast<int>(hull.size()), {1, 1, 1},
                                      false);
  const btCapsuleShape body(capsule.radius_m, capsule.height_m - 2 * capsule.radius_m);
  btGjkEpaSolver2::sResults found{};
  // It measures from the capsule's axis.
  if (!btGjkEpaSolver2::Distance(&body, btTransform::getIdentity(), &other,
                                 btTransform::getIdentity(), -points[0], found) ||
      found.distance < kNoDistanceM) {
    return std::nullopt;
  }
  return Contact{found.distance - capsule.radius_m, from_bullet(found.normal),
                 middle + from_bullet(found.witnesses[1])};
}

// Conservative advancement: between convex shapes, moving on by the gap can never overshoot.
std::optional<Contact> sweep_against(Capsule capsule, const glm::vec3& move,
                                     std::span<const glm::vec3> hull, float before_share) {
  constexpr int kMostAdvances = 12;
  constexpr float kTouchingM = 2e-4F;
  const glm::vec3 start = capsule.feet;
  float share = 0;
  for (int advance = 1; share < before_share; ++advance) {
    capsule.feet = start + move * share;
    std::optional<Contact> contact = nearest_contact(capsule, hull);
    if (!contact) {
      return std::nullopt;  // Whoever is buried in something must be able to leave it.
    }
    const float closing_m = -glm::dot(contact->normal, move);
    if (closing_m <= 0 || contact->gap_m - closing_m * (1 - share) >= -kGrazeM) {
      return std::nullopt;
    }
    if (contact->gap_m < kTouchingM || advance == kMostAdvances) {
      contact->share = share;
      return contact;
    }
    // It stops a little short, as a place on a large map is rounded to more than a touch.
    share += (contact->gap_m - kTouchingM / 2) / closing_m;
  }
  return std::nullopt;
}

void count_bullets_allocations() {
  btAlignedAllocSetCustom(allocate_for_bullet, free_for_bullet);
}

}  // namespace inglewold
