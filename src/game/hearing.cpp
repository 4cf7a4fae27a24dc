#include "game/hearing.hpp"

#include <random>

#include "art/rhythms.hpp"
#include "core/easing.hpp"
#include "core/folders.hpp"
#include "game/earshot_of.hpp"

namespace inglewold {
namespace {

constexpr std::uint32_t kKeyOfTheTorch = UINT32_MAX;

std::optional<Sound> sound_of_beginning(Deed deed) {
  switch (deed) {
    case Deed::kTake:
    case Deed::kGive:
    case Deed::kDrop:
    case Deed::kSit:
      return Sound::kThud;
    case Deed::kStrike:
    case Deed::kLightTorch:
      return Sound::kSwish;
    case Deed::kPet:
      return Sound::kBleat;
    default:
      return std::nullopt;
  }
}

}  // namespace

Sound step_sound_for(Underfoot surface, bool is_under_snow) {
  using enum Sound;
  constexpr std::array kByUnderfoot{kStepGrass,  kStepLeaves, kStepMoss,   kStepRock, kStepDirt,
                                    kStepGravel, kStepMud,    kStepLeaves, kStepWood, kStepWater};
  const bool takes_snow = surface != Underfoot::kWood && surface != Underfoot::kWater;
  return is_under_snow && takes_snow ? kStepSnow : kByUnderfoot.at(static_cast<int>(surface));
}

float force_of(const Footstep& step) {
  constexpr float kAJumpLandsAtMPerS = 4.2F;
  switch (step.gait) {
    case Footstep::Gait::kCrouch:
      return kCrouchedStep;
    case Footstep::Gait::kSprint:
      return kSprintingStep;
    case Footstep::Gait::kLanding:
      return kSprintingStep * glm::clamp(step.speed_m_per_s / kAJumpLandsAtMPerS, 0.7F, 1.3F);
    case Footstep::Gait::kWalk:
      break;
  }
  return 1;
}

Hearing::Hearing(std::unique_ptr<Speakers> speakers)
    : speakers_(std::move(speakers)),
      soundscape_(*speakers_, load_sound_levels(data_folder() / "sounds.toml"),
                  std::random_device{}()) {}

std::optional<Interval> Hearing::interval_until(const Snapshot& snapshot, float sails_angle,
                                                float seconds) {
  constexpr float kSpeedSettlesInS = 0.3F;
  constexpr float kFastestFollowed = 14;
  constexpr float kStrokesAtMostAsFast = 2;
  const double now = snapshot.moment();
  const bool has_jumped = std::exchange(jumps_, snapshot.jumps) != snapshot.jumps;
  Interval passed{has_jumped ? now : moment_.value_or(now), now,
                  std::exchange(tick_, snapshot.view.tick), 1,
                  std::exchange(sails_angle_, sails_angle)};
  // Between snapshots the moment may slip back a little, and nothing must sound twice for that.
  moment_ = std::max(passed.from, now);
  const auto game_s = static_cast<float>(std::max(0.0, now - passed.from) / kTicksPerSecond);
  if (seconds > 0) {
    speed_ = glm::mix(speed_, std::min(2 * kFastestFollowed, game_s / seconds),
                      share_eased(seconds, kSpeedSettlesInS));
  }
  if (game_s <= 0 || speed_ > kFastestFollowed ||
      game_s > kFastestFollowed * std::max(seconds, 0.1F)) {
    return std::nullopt;
  }
  // A little is taken off, so that none of the four speeds lies on a step.
  passed.every = static_cast<int>(std::ceil(std::max(1.0F, speed_ / kStrokesAtMostAsFast - 0.4F)));
  return passed;
}

void Hearing::hold_falls(const Landscape& landscape) {
  constexpr float kOrdinaryFallM2 = 10;
  for (std::uint32_t number = 0; const Fall& fall : landscape.falls()) {
    const glm::vec3 foot = point_of(fall.foot);
    const glm::vec3 drop = point_of(fall.lip) - foot;
    const float half_width_m = static_cast<float>(fall.half_width_cm) / 100;
    const float across = heading_along(place_of(drop)).value_or(0) + kTurn / 4;
    soundscape_.hold_fall(
        number++, foot, heading_vector(across) * half_width_m,
        std::sqrt(glm::clamp(2 * half_width_m * drop.y / kOrdinaryFallM2, 0.2F, 1.4F)));
  }
}

void Hearing::play_the_players_doings(const WorldView& view, const glm::vec3& point,
                                      float seconds) {
  constexpr float kTorch = 0.35F;
  constexpr int kPhrasesOfAnAnswer = 2;
  const Avatar& avatar = view.avatar;
  const Avatar before = std::exchange(avatar_, avatar);
  if (const std::optional<Sound> sound = sound_of_beginning(avatar.deed);
      sound && (avatar.deed != before.deed || avatar.began_at != before.began_at)) {
    mixer().play(*sound, {.point = point});
  }
  if (avatar.on_foot && avatar.has_torch(view.tick)) {
    mixer().hold(Sound::kFire, kKeyOfTheTorch, {.point = point, .gain = kTorch, .pitch = 1.3F});
  }
  if (avatar.talks_until > before.talks_until) {
    phrases_left_ = kPhrasesOfAnAnswer;
  }
  until_phrase_s_ -= seconds;
  const Figure* speaker = phrases_left_ > 0 ? view.find(avatar.listener(view.tick)) : nullptr;
  if (speaker != nullptr && until_phrase_s_ <= 0) {
    --phrases_left_;
    until_phrase_s_ = rhythm::kTalking.period_s;
    const glm::vec2 place = centre_of(speaker->tile);
    mixer().play(Sound::kChatter, {.point = glm::vec3(place.x, point.y, place.y),
                                   .pitch = pitch_of_voice(*speaker),
                                   .lasts_s = 0.85F * rhythm::kTalking.period_s});
  }
}

void Hearing::follow(const Snapshot& snapshot, const Scene& scene, const Viewpoint& viewpoint,
                     const Camera& camera, bool hears_its_target, float seconds) {
  constexpr float kSailsStandUnderSpeed = 0.3F;
  const WorldView& view = snapshot.view;
  const Landscape& landscape = scene.setting().landscape;
  const double moment = snapshot.moment();
  const Outdoors outdoors = outdoors_at(view, scene.look(), moment);
  const Ears ears = ears_of(camera, landscape, hears_its_target);
  Earshot earshot = earshot_of(ears, landscape, outdoors, moment, scene.hour_of_the_light(moment));
  earshot.brook =
      running_water_near(view.land, ears.point, mixer().levels()[Sound::kBrook].reach_m);
  soundscape_.surround(earshot, seconds);
  hold_falls(landscape);

  const bool is_walking = viewpoint.is_walking();
  const glm::vec3 hands = is_walking ? ears.point + glm::cross(kUp, ears.right) - kUp * 0.5F
                                     : landscape.point_at(place_of_avatar(view.avatar)) + kUp;
  const VillageSounds village(scene, view, ears, mixer());
  if (jumps_ != snapshot.jumps || !moment_) {
    avatar_ = view.avatar;
  }
  if (const std::optional<Interval> interval =
          interval_until(snapshot, scene.sails_angle(), seconds)) {
    village.play_what_happened(*interval);
    village.play_the_players_work(*interval, hands, is_walking);
  }
  village.hold_the_steady(speed_ > kSailsStandUnderSpeed ? earshot.wind : 0);
  play_the_players_doings(view, hands, seconds);
  if (is_walking) {
    for (const Footstep& step : viewpoint.on_foot().walker().footsteps()) {
      soundscape_.step(step_sound_for(step.surface, outdoors.season.snow > 0.5F), force_of(step));
    }
  }
  mixer().update(viewpoint.settings().volumes, seconds);
}

}  // namespace inglewold
