#include "audio/soundscape.hpp"

#include <glm/geometric.hpp>

#include "core/easing.hpp"

namespace inglewold {
namespace {

constexpr std::array kBothSides{-1.0F, 1.0F};

float crickets_in(const Earshot& earshot) {
  constexpr std::array kBySeason{0.6F, 1.0F, 0.7F, 0.0F};
  return kBySeason[static_cast<int>(earshot.season)] *
         share_of_hours(earshot.hour, 20, 4.6F, 1.6F) * earshot.wildlife *
         glm::mix(0.7F, 1.3F, earshot.open) * earshot.ears.closeness *
         (1 - glm::smoothstep(0.0F, 0.4F, earshot.rain));
}

}  // namespace

std::optional<RunningWater> GlidingSource::follow(const std::optional<RunningWater>& goal,
                                                  const Ears& ears, float reach_m, float seconds) {
  constexpr float kGlidesInS = 0.35F;
  constexpr float kOutOfHearing = 1.2F;
  constexpr float kFastestRadiansASecond = 2.5F;
  const bool is_new = !distance_m_;
  const float share = is_new ? 1 : share_eased(seconds, kGlidesInS);
  float goal_m = kOutOfHearing * reach_m;
  if (goal) {
    const glm::vec3 way = goal->point - ears.point;
    const float turn = std::remainder(std::atan2(way.z, way.x) - heading_, synth::kCycle);
    const float most = is_new ? synth::kCycle : kFastestRadiansASecond * seconds;
    heading_ += std::clamp(share * turn, -most, most);
    rise_ = glm::mix(rise_, std::atan2(way.y, std::hypot(way.x, way.z)), share);
    flow_ = glm::mix(flow_, goal->flow, share);
    goal_m = glm::length(way);
  }
  const float distance_m = glm::mix(distance_m_.value_or(goal_m), goal_m, share);
  if (!goal && distance_m > reach_m) {
    distance_m_.reset();
    return std::nullopt;
  }
  distance_m_ = distance_m;
  const glm::vec3 way(std::cos(heading_) * std::cos(rise_), std::sin(rise_),
                      std::sin(heading_) * std::cos(rise_));
  return RunningWater{ears.point + way * distance_m, flow_};
}

Soundscape::Soundscape(Speakers& speakers, const SoundLevels& levels, std::uint64_t seed)
    : mixer_(speakers, levels, kSeedOfTheSounds),
      birds_(seed),
      minstrel_(seed),
      dice_(Random::stream(seed, "steps")) {}

void Soundscape::hold_on_both_sides(Sound sound, float gain) {
  for (int side = 0; side < 2; ++side) {
    mixer_.hold(sound, side, {.side = kBothSides[side], .gain = gain, .variation = side});
  }
}

void Soundscape::hold_wind(const Earshot& earshot, float seconds) {
  // At a high speed of the clock gusts come too fast to follow, and this evens them out.
  constexpr float kGustsSettleInS = 0.3F;
  constexpr float kWindAloft = 0.9F;
  if (earshot.wind <= 0) {
    return;
  }
  const float wind = earshot.wind + kWindAloft * (1 - earshot.ears.closeness);
  for (int side = 0; side < 2; ++side) {
    float& gust = gusts_[side];
    gust = glm::mix(gust, earshot.gusts[side], share_eased(seconds, kGustsSettleInS));
    mixer_.hold(Sound::kRoar, side,
                {.side = kBothSides[side],
                 .gain = std::sqrt(wind) * (1 + 0.9F * gust),
                 .pitch = (0.8F + 0.16F * wind) * (1 + 0.45F * gust),
                 .variation = side});
    mixer_.hold(
        Sound::kRustle, side,
        {.side = kBothSides[side],
         .gain = earshot.ears.closeness * earshot.leaves * std::pow(wind, 0.8F) * (1 + 1.5F * gust),
         .variation = side});
  }
}

void Soundscape::hold_brook(const Earshot& earshot, float seconds) {
  constexpr std::array kGains{1.0F, 0.6F};
  for (int source = 0; source < 2; ++source) {
    if (const std::optional<RunningWater> water = brook_[source].follow(
            earshot.brook[source], earshot.ears, mixer_.levels()[Sound::kBrook].reach_m, seconds)) {
      mixer_.hold(Sound::kBrook, source,
                  {.point = water->point,
                   .gain = kGains[source] * std::sqrt(water->flow),
                   .pitch = std::pow(std::max(0.1F, water->flow), 0.08F),
                   .variation = source});
    }
  }
}

void Soundscape::surround(const Earshot& earshot, float seconds) {
  // A fast clock would switch them on and off.
  constexpr float kCricketsSettleInS = 1.5F;
  mixer_.listen(earshot.ears);
  hold_wind(earshot, seconds);
  hold_brook(earshot, seconds);
  hold_on_both_sides(Sound::kRain, earshot.rain * glm::mix(0.25F, 1.0F, earshot.ears.closeness));
  crickets_ = glm::mix(crickets_, crickets_in(earshot), share_eased(seconds, kCricketsSettleInS));
  hold_on_both_sides(Sound::kCrickets, crickets_);
  if (const std::optional<Birdcall> call = birds_.pass(earshot, seconds)) {
    mixer_.play(call->bird, {.point = earshot.ears.point + call->from_the_ears,
                             .gain = call->gain,
                             .pitch = call->pitch,
                             .variation = call->variation});
  }
  minstrel_.pass(earshot, seconds, mixer_);
}

void Soundscape::hold_fall(std::uint32_t number, const glm::vec3& foot, const glm::vec3& to_one_end,
                           float gain) {
  for (int end = 0; end < 2; ++end) {
    mixer_.hold(Sound::kFalls, 2 * number + end,
                {.point = foot + to_one_end * kBothSides[end], .gain = gain, .variation = end});
  }
}

void Soundscape::step(Sound surface, float force) {
  constexpr float kFeetApart = 0.06F;
  foot_ = -foot_;
  const float gain = force * dice_.uniform(0.88F, 1.1F);
  mixer_.play(surface,
              {.side = kFeetApart * foot_, .gain = gain, .pitch = dice_.uniform(0.96F, 1.04F)});
}

}  // namespace inglewold
