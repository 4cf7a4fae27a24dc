#include "scene/walker_hands.hpp"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "art/folk.hpp"
#include "art/rhythms.hpp"
#include "art/your_hands.hpp"
#include "scene/heaps.hpp"
#include "scene/puppets.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

using Hold = OwnHands::Hold;

constexpr glm::vec3 kRightLowered{0.3F, -0.62F, -0.3F};
constexpr glm::vec3 kLeftLowered{-0.3F, -0.62F, -0.3F};
constexpr Hold kHandsLowered{kRightLowered, kLeftLowered};
constexpr Hold kToolReady{{0.36F, -0.3F, -0.58F}, kLeftLowered, {-0.05F, 0.75F, -0.66F}};
constexpr Hold kToolRaised{{0.42F, -0.13F, -0.52F}, kLeftLowered, {0.3F, 0.95F, -0.1F}};
constexpr Hold kToolStruck{{0.14F, -0.27F, -0.62F}, kLeftLowered, {-0.25F, 0.32F, -0.92F}};
constexpr Hold kTorchUp{{0.36F, -0.28F, -0.56F}, kLeftLowered, {0, 0.92F, -0.38F}};
constexpr Hold kTorchThrust{{0.1F, -0.2F, -0.7F}, kLeftLowered, {-0.3F, 0.5F, -0.82F}};
constexpr Hold kCarrying{{0.3F, -0.3F, -0.6F}, {-0.3F, -0.3F, -0.6F}};
constexpr Hold kReachingOut{{0.17F, -0.25F, -0.72F}, {-0.17F, -0.25F, -0.72F}};
constexpr Hold kWarmingHands{{0.17F, -0.27F, -0.56F}, {-0.17F, -0.27F, -0.56F}};

/// Slowly up, quickly down, and a moment's rest in the wood.
Hold swinging_hold(const Hold& ready, float seconds) {
  constexpr float kLands = rhythm::kOwnSwing.lands_s / rhythm::kOwnSwing.period_s;
  const float share = glm::fract(seconds / rhythm::kOwnSwing.period_s);
  return kToolStruck.towards(ready, glm::smoothstep(0.0F, 0.3F, share))
      .towards(kToolRaised, glm::smoothstep(0.1F, 0.65F, share))
      .towards(kToolStruck, glm::smoothstep(0.7F, kLands, share));
}

Hold picking_hold(float seconds) {
  const float out = std::sin(6 * seconds);
  return {glm::mix(kWarmingHands.right, kReachingOut.right + kUp * 0.08F, 0.5F + 0.5F * out),
          glm::mix(kWarmingHands.left, kReachingOut.left + kUp * 0.08F, 0.5F - 0.5F * out)};
}

Hold hold_of_the_avatar(const WorldView& view, float seconds, bool has_a_tool) {
  const Avatar& avatar = view.avatar;
  const bool has_torch = avatar.has_torch(view.tick);
  switch (avatar.deed) {
    case Deed::kHarvest:
    case Deed::kBuild:
      return has_a_tool ? swinging_hold(kToolReady, seconds) : picking_hold(seconds);
    case Deed::kStrike:
      return has_torch ? kTorchThrust
                       : kToolRaised.towards(kToolStruck, glm::smoothstep(0.08F, 0.25F, seconds));
    case Deed::kLightTorch:
      return kTorchThrust;
    case Deed::kTake:
    case Deed::kGive:
    case Deed::kDrop:
      return kReachingOut;
    case Deed::kPet:
      return {{0.08F + 0.12F * std::sin(4 * seconds), -0.2F, -0.7F}, kLeftLowered};
    case Deed::kSit:
      return has_torch ? kTorchUp : kWarmingHands;
    default:
      break;
  }
  if (avatar.load.amount > 0) {
    return kCarrying;
  }
  if (has_torch) {
    return kTorchUp;
  }
  return has_a_tool ? kToolReady : kHandsLowered;
}

/// With +Z along a way, and +Y as near to another as can be.
glm::mat4 frame_along(const glm::vec3& origin, const glm::vec3& way, const glm::vec3& top) {
  const glm::vec3 z = glm::normalize(way);
  const glm::vec3 x = glm::normalize(glm::cross(top, z));
  return {glm::vec4(x, 0), glm::vec4(glm::cross(z, x), 0), glm::vec4(z, 0), glm::vec4(origin, 1)};
}

/// All that is in hand is shrunk towards the eye, where it looks the same but is not cut by a
/// wall, and is widened or narrowed to keep its place at any field of view.
glm::mat4 frame_of_the_eye(const Camera& camera, float shrunk) {
  constexpr float kPosedForTangent = 0.5625F;
  const float spread = std::tan(glm::radians(camera.pose.fov_degrees / 2)) / kPosedForTangent;
  return {
      glm::vec4(camera.right * (shrunk * spread), 0), glm::vec4(camera.up * (shrunk * spread), 0),
      glm::vec4(glm::cross(camera.right, camera.up) * shrunk, 0), glm::vec4(camera.pose.eye, 1)};
}

void add_in_view(const Model& model, const glm::mat4& placement, const Colour& dye, Frame& frame) {
  Instance instance = instance_of({.dye = dye});
  instance.placement = {glm::row(placement, 0), glm::row(placement, 1), glm::row(placement, 2)};
  frame.models[model.variants.front().front()].push_back(instance);
}

void add_load_in_view(const Setting& setting, const WorldView& view, const glm::mat4& arms,
                      Sight& sight) {
  const Goods& load = view.avatar.load;
  const Model& piece = setting.models[load.good];
  // It is judged to be in sight by a point a metre over its bearer's feet.
  const glm::vec3 feet = glm::vec3(arms[3]) - kUp;
  add_armful(piece, pieces_for(piece, view.content->goods[load.good], load.amount),
             {.position = feet}, glm::translate(glm::mat4(1), -feet) * arms, sight);
}

}  // namespace

HandTool tool_of_the_avatar(const Setting& setting, const WorldView& view) {
  if (view.avatar.deed == Deed::kBuild) {
    return setting.stock.mallet;
  }
  if (view.avatar_harvests) {
    const ResourceKind& kind = view.content->resources[*view.avatar_harvests];
    if (kind.harvest.regrows == 0) {
      return kind.is_tree() ? setting.stock.axe : setting.stock.pick;
    }
  }
  return view.avatar.deed == Deed::kStrike && !view.avatar.has_torch(view.tick) ? setting.stock.axe
                                                                                : HandTool{};
}

/// Building is many stints, and its swings must run on from one to the next.
float seconds_of_the_deed(const Avatar& avatar, double moment) {
  return avatar.deed == Deed::kBuild
             ? seconds_of_the_day(moment)
             : static_cast<float>((moment - avatar.began_at) / kTicksPerSecond);
}

void add_torch_flame(const glm::vec3& head, float scale, Frame& frame) {
  constexpr Colour kTorchlight{1, 0.52F, 0.2F};
  constexpr float kTorchReachM = 11;
  for_each_particle(12, frame.seconds * 2.2F, [&](float age, Random& dice) {
    const glm::vec3 centre = head + (jitter(dice, 0.025F) + kUp * (0.04F + 0.17F * age)) * scale;
    const float life = flame_strength(age);
    add_billboard(frame.sprites, frame.camera, centre,
                  glm::vec2(0.05F, 0.085F) * (scale * (1 - 0.6F * age)), SpriteShape::kFlame,
                  glm::vec4(glm::mix(rgb(0xffd468), rgb(0xe8501a), age), 0.7F) * (0.85F * life));
  });
  const float flicker = 1 + 0.08F * std::sin(13 * frame.seconds);
  frame.lights.push_back({head + kUp * 0.5F, kTorchReachM,
                          kTorchlight * (flicker * glm::mix(0.1F, 1.5F, frame.light.dark))});
}

Hold Hold::towards(const Hold& other, float share) const {
  return {glm::mix(right, other.right, share), glm::mix(left, other.left, share),
          glm::mix(shaft, other.shaft, share)};
}

OwnHands::OwnHands(const ModelLibrary& library, const Colour& sleeves)
    : arm_(library["own_arm"]),
      axe_(library["own_axe"]),
      torch_(library["torch"]),
      sleeves_(sleeves),
      hold_(kHandsLowered) {}

void OwnHands::describe(const Setting& setting, const WorldView& view, double moment,
                        float footsteps, bool readies_axe, Sight& sight, Frame& frame) {
  constexpr float kShrunk = 0.45F;
  constexpr float kEasingTicks = 0.55F;
  constexpr glm::vec3 kShoulder{0.42F, -0.55F, 0.05F};
  constexpr glm::vec3 kBackOfTheBlade{0.55F, 0.6F, 0.6F};
  constexpr float kDroopInAHand = kTurn / 12;
  const Avatar& avatar = view.avatar;
  const bool is_working = avatar.deed == Deed::kHarvest || avatar.deed == Deed::kBuild;
  const bool shows_torch = avatar.has_torch(view.tick) && !is_working && avatar.load.amount == 0;
  const Model* tool = tool_of_the_avatar(setting, view).model;
  if (readies_axe && avatar.deed == Deed::kNone && avatar.load.amount == 0 && !shows_torch) {
    tool = setting.stock.axe.model;
  }

  const double ticks = moment - std::exchange(moment_, moment);
  hold_ =
      hold_.towards(hold_of_the_avatar(view, seconds_of_the_deed(avatar, moment), tool != nullptr),
                    ticks < 0 ? 1 : share_settled(ticks, kEasingTicks));

  const glm::vec3 sway(0.012F * std::sin(kPi * footsteps), 0.007F * std::cos(kTurn * footsteps), 0);
  const glm::mat4 eye = glm::translate(frame_of_the_eye(frame.camera, kShrunk), sway);
  for (const auto& [paw, side] : {std::pair(hold_.right, 1.0F), {hold_.left, -1.0F}}) {
    if (paw.y > kRightLowered.y + 0.02F) {
      add_in_view(arm_, eye * frame_along(paw, paw - kShoulder * glm::vec3(side, 1, 1), kUp),
                  sleeves_, frame);
    }
  }
  const glm::mat4 grip = eye * frame_along(hold_.right, hold_.shaft, kBackOfTheBlade);
  if (shows_torch) {
    add_in_view(torch_, grip, Colour(1), frame);
    add_torch_flame(grip * glm::vec4(0, 0, kTorchHeadM, 1), kShrunk, frame);
  } else if (tool == setting.stock.axe.model) {
    add_in_view(axe_, grip, Colour(1), frame);
  } else if (tool != nullptr) {
    // A tool is made in the hand of a villager at rest.
    const glm::mat4 upright =
        glm::rotate(glm::scale(grip, glm::vec3(0.8F)), -kDroopInAHand, {1, 0, 0});
    add_in_view(*tool, glm::translate(upright, -kRightHand), Colour(1), frame);
  }
  if (avatar.load.amount > 0) {
    const glm::vec3 under = (hold_.left + hold_.right) / 2.0F + glm::vec3(0, -0.09F, 0.03F);
    add_load_in_view(setting, view,
                     glm::scale(eye * frame_along(under, {0, 0, -1}, kUp), glm::vec3(0.75F)),
                     sight);
  }
}

}  // namespace inglewold
