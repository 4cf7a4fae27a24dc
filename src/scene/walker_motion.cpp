#include "scene/walker_motion.hpp"

namespace inglewold {
namespace {

constexpr int kMostSlides = 4;
constexpr float kNoMoveM = 1e-5F;

glm::vec3 level_part(const glm::vec3& vector) {
  return {vector.x, 0, vector.z};
}

glm::vec3 unit_or_nothing(const glm::vec3& vector) {
  const float length = glm::length(vector);
  return length > kNoMoveM ? vector / length : glm::vec3(0);
}

glm::vec3 slid_along(const glm::vec3& move, const glm::vec3& normal) {
  return move - normal * std::min(0.0F, glm::dot(move, normal));
}

/// The same heading and the same length, on a plane.
glm::vec3 laid_on(const glm::vec3& move, const glm::vec3& normal) {
  const glm::vec3 level = level_part(move);
  return unit_or_nothing(level - kUp * (glm::dot(level, normal) / normal.y)) * glm::length(move);
}

}  // namespace

WalkerMotion::WalkerMotion(const Surroundings& surroundings, const WalkerTuning& tuning,
                           WalkerBody& body)
    : surroundings_(surroundings),
      tuning_(tuning),
      body_(body),
      feet_(body.capsule.feet),
      least_rise_(std::cos(tuning.steepest_floor) - 0.002F) {}

/// On the edge of a kerb a round foot meets a steep normal, so a bead is dropped just beyond.
bool WalkerMotion::bears_weight(const Contact& contact) const {
  constexpr float kBarelyUnder = 0.1F;
  constexpr float kBeadM = 0.01F;
  constexpr float kBeyondM = 0.03F;
  constexpr float kDroppedFromM = 0.08F;
  if (is_gentle(contact.normal) || !contact.thing || contact.normal.y < kBarelyUnder) {
    return is_gentle(contact.normal);
  }
  const glm::vec3 over =
      contact.point - unit_or_nothing(level_part(contact.normal)) * kBeyondM + kUp * kDroppedFromM;
  const std::optional<Contact> top =
      surroundings_.sweep_solids({over, kBeadM, 3 * kBeadM}, -kUp * (1.5F * kDroppedFromM));
  return top && top->share > 0 && is_gentle(top->normal);
}

/// As far as it can go. It ends a hair clear of what stops it.
std::optional<Contact> WalkerMotion::advance(const glm::vec3& move) {
  const std::optional<Contact> contact = surroundings_.sweep(body_.capsule, move);
  feet_ +=
      contact ? move * contact->share + contact->normal * std::max(0.0F, -contact->gap_m) : move;
  return contact;
}

/// Slides down whatever is too steep, and returns the floor that it comes to.
std::optional<Contact> WalkerMotion::descend(float distance_m) {
  glm::vec3 move = -kUp * distance_m;
  for (int slide = 0; slide < kMostSlides; ++slide) {
    const std::optional<Contact> contact = advance(move);
    if (!contact || bears_weight(*contact)) {
      return contact;
    }
    move = slid_along(move * (1 - contact->share), contact->normal);
  }
  return std::nullopt;
}

bool WalkerMotion::settle(float within_m) {
  constexpr float kLiftM = 0.02F;
  const glm::vec3 start = feet_;
  feet_.y += kLiftM;
  body_.floor = descend(within_m + kLiftM + 2 * kGrazeM);
  feet_ = body_.floor ? feet_ : start;
  return body_.floor.has_value();
}

/// Up, across and down again, if that ends on something no higher than a step.
bool WalkerMotion::step_up(const glm::vec3& move, float floor_m) {
  constexpr float kOverM = 0.02F;
  // From a standstill the first move is too short to get a foot over the edge.
  constexpr float kLeastAcrossM = 0.02F;
  const glm::vec3 start = feet_;
  const float lift_m = std::max(0.0F, floor_m + tuning_.step_m + kOverM - feet_.y);
  advance(kUp * lift_m);
  if (!advance(unit_or_nothing(level_part(move)) * std::max(kLeastAcrossM, glm::length(move)))) {
    const std::optional<Contact> top = advance(-kUp * (feet_.y - start.y + tuning_.snap_m));
    if (top && top->point.y <= floor_m + tuning_.step_m + kGrazeM && bears_weight(*top)) {
      body_.floor = top;
      return true;
    }
  }
  feet_ = start;
  return false;
}

void WalkerMotion::stop_against(const glm::vec3& normal) {
  body_.velocity = slid_along(body_.velocity, unit_or_nothing(level_part(normal)));
}

float WalkerMotion::walk(float seconds) {
  const Contact floor = body_.floor.value_or(Contact{.point = feet_});
  const float began_m = feet_.y;
  const glm::vec3 wanted = level_part(body_.velocity) * seconds;
  glm::vec3 plane = is_gentle(floor.normal) ? floor.normal : kUp;
  glm::vec3 move = laid_on(wanted, plane);
  for (int slide = 0; slide < kMostSlides && glm::dot(move, wanted) > 0; ++slide) {
    const std::optional<Contact> contact = advance(move);
    if (!contact) {
      break;
    }
    move *= 1 - contact->share;
    if (is_gentle(contact->normal)) {
      plane = contact->normal;
      move = laid_on(move, plane);
    } else if (const float before_m = feet_.y; step_up(move, floor.point.y)) {
      return feet_.y - before_m;
    } else {
      // Along the line where the wall meets the floor, so that no wall can be climbed.
      const glm::vec3 crease = unit_or_nothing(glm::cross(plane, contact->normal));
      move = crease * glm::dot(move, crease);
      stop_against(contact->normal);
    }
  }
  const glm::vec3 reached = feet_;
  const float lowest_m = floor.point.y + (feet_.y - began_m) - tuning_.snap_m - 2 * kGrazeM;
  if (settle(tuning_.snap_m) && body_.floor.value_or(floor).point.y < lowest_m) {
    feet_ = reached;
    body_.floor.reset();
  }
  return 0;
}

void WalkerMotion::fly(float seconds) {
  constexpr float kFastestFallMPerS = 40;
  constexpr float kWedgedAboveMPerS = 3;
  glm::vec3 move = level_part(body_.velocity) * seconds;
  for (int slide = 0; slide < kMostSlides && glm::length(move) > kNoMoveM; ++slide) {
    const std::optional<Contact> contact = advance(move);
    if (!contact) {
      break;
    }
    const bool is_a_wall = !is_gentle(contact->normal);
    move *= 1 - contact->share;
    move = is_a_wall ? slid_along(level_part(move), unit_or_nothing(level_part(contact->normal)))
                     : slid_along(move, contact->normal);
    stop_against(is_a_wall ? contact->normal : kUp);
  }

  // The mean of the speeds before and after is exact under steady gravity.
  float& rising = body_.velocity.y;
  const float after = std::max(-kFastestFallMPerS, rising - tuning_.gravity_m_per_s2 * seconds);
  const float rise_m = (std::exchange(rising, after) + after) / 2 * seconds;
  const float before_m = feet_.y;
  if (rise_m > 0) {
    const std::optional<Contact> ceiling = advance(kUp * rise_m);
    if (ceiling && ceiling->normal.y < -0.5F) {
      rising = 0;
    } else if (ceiling) {
      advance(slid_along(kUp * (rise_m * (1 - ceiling->share)), ceiling->normal));
    }
    return;
  }
  body_.floor = descend(-rise_m);
  // Between two steep faces there is no floor, but one must be able to jump out.
  if (!body_.floor && rising < -kWedgedAboveMPerS && before_m - feet_.y < -rise_m / 20) {
    body_.floor = Contact{.point = feet_};
  }
  rising = body_.floor ? 0 : rising;
}

}  // namespace inglewold
