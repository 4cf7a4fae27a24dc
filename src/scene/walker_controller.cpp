#include "scene/walker_controller.hpp"

#include "scene/footing.hpp"

namespace inglewold {
namespace {

constexpr float kWalkerStepS = 1.0F / WalkerController::kStepsPerSecond;
/// Whoever jumps into deep water floats this much lower than they could wade.
constexpr float kFloatsLowerM = 0.2F;

}  // namespace

WalkerController::WalkerController(const Setting& setting, const ModelLibrary& library,
                                   const WalkerTuning& tuning)
    : tuning_(tuning),
      setting_(setting),
      surroundings_(setting, library),
      body_{.capsule = {{}, tuning.radius_m, tuning.height_m}},
      until_footstep_m_(tuning.footstep_every_m) {}

bool WalkerController::stand_at(glm::vec2 place, float floor_m) {
  constexpr float kFromAboveM = 0.5F;
  const Landscape& landscape = setting_.landscape;
  WalkerBody tried{.capsule = body_.capsule};
  tried.capsule.feet = {place.x, std::max(floor_m, landscape.height_at(place)) + kFromAboveM,
                        place.y};
  const glm::vec2 margin(tuning_.radius_m);
  if (glm::clamp(place, margin, landscape.size_m() - margin) != place ||
      !surroundings_.has_room_for(tried.capsule) ||
      !WalkerMotion(surroundings_, tuning_, tried).settle(2 * kFromAboveM)) {
    return false;
  }
  const GroundSample ground = landscape.sample(place);
  if (ground.depth_m > 0 &&
      ground.height_m + ground.depth_m - tried.capsule.feet.y > tuning_.deepest_m) {
    return false;
  }
  body_ = tried;
  return true;
}

/// The nearest place with room to stand, on a spiral. With none, it is only lifted out of the soil.
void WalkerController::get_clear() {
  constexpr int kTries = 1500;
  constexpr float kSpacingM = 0.22F;
  glm::vec3& feet = body_.capsule.feet;
  const glm::vec3 from = feet;
  bool stands = false;
  for (int tried = 0; tried < kTries && !stands; ++tried) {
    const auto turns = static_cast<float>(tried);
    const glm::vec2 place =
        place_of(from + heading_vector(turns * kGoldenAngle) * (kSpacingM * std::sqrt(turns)));
    stands = stand_at(place, from.y) || stand_at(place, std::numeric_limits<float>::lowest());
  }
  feet.y = std::max(feet.y, stands ? feet.y : setting_.landscape.height_at(place_of(feet)) + 1);
  eye_lag_m_ = 0;
  after_.eye = feet + kUp * (body_.capsule.height_m - tuning_.eyes_below_top_m);
  before_ = after_;
}

void WalkerController::put_down(const WorldView& view, glm::vec2 place) {
  constexpr int kTries = 20'000;
  const Landscape& landscape = setting_.landscape;
  const glm::vec2 margin(2 * tuning_.radius_m);
  glm::vec3 feet{};
  // From the middle of a lake, the shore may be farther than any solids are kept.
  for (int tried = 0; tried < kTries; ++tried) {
    const auto turns = static_cast<float>(tried);
    const glm::vec2 out = place_of(heading_vector(turns * kGoldenAngle)) * std::sqrt(turns);
    feet = floor_at(setting_, view, glm::clamp(place + out, margin, landscape.size_m() - margin));
    const GroundSample ground = landscape.sample(place_of(feet));
    if (ground.height_m + ground.depth_m - feet.y < tuning_.deepest_m) {
      break;
    }
  }
  body_ = {.capsule = {feet, tuning_.radius_m, tuning_.height_m}};
  since_jump_pressed_s_.reset();
  since_floor_s_ = 0;
  surroundings_.follow(view, place_of(feet));
  get_clear();
  last_shallows_ = place_of(body_.capsule.feet);
}

void WalkerController::advance(const WorldView& view, const WalkerInput& input, double seconds) {
  // Or ten frames of a tenth of a second might fall a step short.
  constexpr double kRounding = 1e-4;
  footsteps_.clear();
  if (input.jumps) {
    since_jump_pressed_s_ = 0;
  }
  for (steps_due_ += seconds * kStepsPerSecond; steps_due_ >= 1 - kRounding; --steps_due_) {
    if (surroundings_.follow(view, place_of(body_.capsule.feet)) &&
        !surroundings_.has_room_for(body_.capsule)) {
      get_clear();
    }
    step(input);
  }
}

void WalkerController::step(const WalkerInput& input) {
  constexpr float kEyeEasesInS = 0.07F;
  const glm::vec3& feet = body_.capsule.feet;
  const glm::vec3 from = feet;
  change_height(input.crouches);
  steer(input);
  jump_if_asked();

  const bool was_on_floor = body_.floor.has_value();
  const float fell_at_m_per_s = -body_.velocity.y;
  WalkerMotion motion(surroundings_, tuning_, body_);
  float lifted_m = 0;
  if (was_on_floor) {
    lifted_m = motion.walk(kWalkerStepS);
  } else {
    motion.fly(kWalkerStepS);
  }
  keep_in_bounds();
  const float moved_m = was_on_floor ? glm::distance(from + kUp * lifted_m, feet) : 0;
  note_footsteps(input, glm::length(body_.velocity) > 0 ? moved_m : 0, fell_at_m_per_s);

  since_floor_s_ = body_.floor ? 0 : since_floor_s_ + kWalkerStepS;
  has_jumped_ = has_jumped_ && !body_.floor;
  ++tally_.steps;
  tally_.steps_on_floor += body_.floor ? 1 : 0;
  eye_lag_m_ = (eye_lag_m_ - lifted_m) * std::exp(-kWalkerStepS / kEyeEasesInS);
  before_ = after_;
  after_ = {feet + kUp * (body_.capsule.height_m - tuning_.eyes_below_top_m + eye_lag_m_),
            tally_.walked_m};
}

/// Nobody crouches with their head under water.
void WalkerController::change_height(bool crouches) {
  Capsule wanted = body_.capsule;
  const bool is_shallow = water_over_feet_m() < 0.6F * tuning_.crouched_height_m;
  wanted.height_m = crouches && is_shallow ? tuning_.crouched_height_m : tuning_.height_m;
  const float rise_m = wanted.height_m - body_.capsule.height_m;
  if (rise_m < 0 || (rise_m > 0 && surroundings_.has_room_for(wanted))) {
    body_.capsule = wanted;
    eye_lag_m_ -= rise_m;
  }
}

float WalkerController::water_over_feet_m() const {
  const GroundSample ground = setting_.landscape.sample(place_of(body_.capsule.feet));
  return ground.depth_m > 0
             ? std::max(0.0F, ground.height_m + ground.depth_m - body_.capsule.feet.y)
             : 0;
}

/// It takes away what would lead deeper, and then pushes back.
glm::vec2 WalkerController::held_back_by_deep_water(glm::vec2 velocity) const {
  constexpr float kSoftM = 0.1F;
  constexpr float kPushPerM = 8;
  constexpr float kLeastSlope = 0.02F;
  const glm::vec2 place = place_of(body_.capsule.feet);
  const float over_m = water_over_feet_m() - tuning_.deepest_m;
  if (over_m < -kSoftM) {
    return velocity;
  }
  glm::vec2 deeper = -slope_at(setting_.landscape, place, 0.5F);
  if (glm::length(deeper) < kLeastSlope || over_m > kFloatsLowerM - kSoftM / 2) {
    deeper = place - last_shallows_;
  }
  deeper /= std::max(1e-4F, glm::length(deeper));
  const float firmness = glm::smoothstep(-kSoftM, kSoftM / 2, over_m);
  return velocity - deeper * (firmness * std::max(0.0F, glm::dot(velocity, deeper)) +
                              kPushPerM * std::max(0.0F, over_m));
}

void WalkerController::steer(const WalkerInput& input) {
  const glm::vec2 place = place_of(body_.capsule.feet);
  const float depth = std::min(1.0F, water_over_feet_m() / tuning_.deepest_m);
  const float upright_m_per_s = input.sprints ? tuning_.sprint_m_per_s : tuning_.walk_m_per_s;
  glm::vec2 wanted = input.way / std::max(1.0F, glm::length(input.way)) *
                     (is_crouched() ? tuning_.crouch_m_per_s : upright_m_per_s) *
                     glm::mix(1.0F, tuning_.slowest_wading_share, depth);
  if (depth > 0) {
    wanted += setting_.landscape.sample(place).current *
              (tuning_.current_share * std::min(1.0F, 2 * depth));
    wanted = held_back_by_deep_water(wanted);
  }
  last_shallows_ = body_.floor && depth < 0.8F ? place : last_shallows_;

  const float most =
      tuning_.acceleration_m_per_s2 * kWalkerStepS * (body_.floor ? 1 : tuning_.air_control);
  const glm::vec2 change = wanted - place_of(body_.velocity);
  const float needed = glm::length(change);
  const glm::vec2 now =
      needed > most ? place_of(body_.velocity) + change * (most / needed) : wanted;
  body_.velocity = {now.x, body_.velocity.y, now.y};
}

void WalkerController::jump_if_asked() {
  if (!since_jump_pressed_s_) {
    return;
  }
  // Or deep water could be crossed in hops.
  const bool has_purchase = water_over_feet_m() < 0.9F * tuning_.deepest_m;
  if (!has_jumped_ && has_purchase && since_floor_s_ <= tuning_.grace_s + kWalkerStepS / 2) {
    body_.velocity.y = tuning_.jump_m_per_s;
    body_.floor.reset();
    has_jumped_ = true;
    since_jump_pressed_s_.reset();
    return;
  }
  *since_jump_pressed_s_ += kWalkerStepS;
  if (*since_jump_pressed_s_ > tuning_.buffer_s + kWalkerStepS / 2) {
    since_jump_pressed_s_.reset();
  }
}

/// On the map, and with the head above water.
void WalkerController::keep_in_bounds() {
  glm::vec3& feet = body_.capsule.feet;
  const glm::vec2 margin(tuning_.radius_m);
  const glm::vec2 inside = glm::clamp(place_of(feet), margin, setting_.landscape.size_m() - margin);
  body_.velocity *= glm::vec3(inside.x == feet.x, 1, inside.y == feet.z);
  feet = {inside.x, feet.y, inside.y};
  const float sunk_m = water_over_feet_m() - tuning_.deepest_m - kFloatsLowerM;
  if (sunk_m > -kGrazeM && body_.velocity.y <= 0) {
    feet.y += sunk_m;
    body_.velocity.y = 0;
    body_.floor = Contact{.point = feet};
  }
}

void WalkerController::note_footsteps(const WalkerInput& input, float moved_m,
                                      float fell_at_m_per_s) {
  using enum Footstep::Gait;
  tally_.walked_m += moved_m;
  until_footstep_m_ -= moved_m;
  const bool lands = since_floor_s_ >= tuning_.lands_after_s - kWalkerStepS;
  if (!body_.floor || (until_footstep_m_ > 0 && !lands)) {
    return;
  }
  until_footstep_m_ += until_footstep_m_ > 0 ? 0 : tuning_.footstep_every_m;
  const glm::vec3& feet = body_.capsule.feet;
  Footstep footstep{feet, Underfoot::kWater, input.sprints ? kSprint : kWalk,
                    lands ? fell_at_m_per_s : glm::length(body_.velocity)};
  if (water_over_feet_m() < tuning_.splashes_from_m) {
    footstep.surface = body_.floor->thing.value_or(surroundings_.ground_at(place_of(feet)));
  }
  if (lands || is_crouched()) {
    footstep.gait = lands ? kLanding : kCrouch;
  }
  footsteps_.push_back(footstep);
}

float WalkerController::footsteps_walked() const {
  const double walked_m = glm::mix(before_.walked_m, after_.walked_m, std::max(0.0, steps_due_));
  // A float would lose the fraction on a long walk.
  return static_cast<float>(std::fmod(walked_m / tuning_.footstep_every_m, 1024));
}

/// The head is lowest as each foot falls.
glm::vec3 WalkerController::eye(bool bobs) const {
  const float bob_m = tuning_.head_bob_m * (1 - std::cos(kTurn * footsteps_walked())) / 2;
  return glm::mix(before_.eye, after_.eye, static_cast<float>(std::max(0.0, steps_due_))) +
         kUp * (bobs ? bob_m : 0);
}

}  // namespace inglewold
