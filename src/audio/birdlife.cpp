#include "audio/birdlife.hpp"

#include <glm/common.hpp>

namespace inglewold {
namespace {

constexpr float kLeastBirdGapS = 0.8F;
constexpr float kMeanBirdGapS = 4;
constexpr float kMeanDawnGapS = 1.1F;
constexpr float kMeanOwlGapS = 13;

/// Each is how often one begins, in a second, once the least gap is over.
float songbirds_eagerness(const Earshot& earshot) {
  const float dawn = share_of_hours(earshot.hour, 4.2F, 8, 1);
  const float gap_s = glm::mix(kMeanBirdGapS, kMeanDawnGapS, dawn);
  const float season = earshot.season == TimeOfYear::kWinter ? 0.35F : 1;
  return season * share_of_hours(earshot.hour, 4, 22.2F, 0.6F) / (gap_s - kLeastBirdGapS);
}

float owls_eagerness(const Earshot& earshot) {
  return share_of_hours(earshot.hour, 21.4F, 4.4F, 0.6F) / (kMeanOwlGapS - kLeastBirdGapS);
}

}  // namespace

Sound Birdlife::choose_songbird(float pines) {
  const auto weight_of = [&](Sound bird) {
    const float weight = bird == Sound::kWoodpecker ? glm::mix(0.5F, 3.0F, pines) : 1;
    return bird == last_ ? 0 : weight;
  };
  Sound chosen = last_;
  float total = 0;
  for (const Sound bird : kSongbirds) {
    total += weight_of(bird);
    chosen = dice_.uniform(0.0F, total) < weight_of(bird) ? bird : chosen;
  }
  return last_ = chosen;
}

glm::vec3 Birdlife::choose_perch() {
  const float distance_m = dice_.uniform(10.0F, 40.0F);
  const float height_m = dice_.uniform(6.0F, std::min(16.0F, 0.85F * distance_m));
  const float heading = dice_.uniform(0.0F, synth::kCycle);
  const float out_m = std::sqrt(distance_m * distance_m - height_m * height_m);
  return {out_m * std::cos(heading), height_m, out_m * std::sin(heading)};
}

std::optional<Birdcall> Birdlife::pass(const Earshot& earshot, float seconds) {
  constexpr int kSongsPercent = 75;
  constexpr float kSongbirdsAmongPines = 0.55F;
  const float hushed_s = std::min(hush_s_, seconds);
  hush_s_ -= hushed_s;
  const float owls = owls_eagerness(earshot);
  const float all = owls + songbirds_eagerness(earshot);
  wait_ -= (seconds - hushed_s) * all * earshot.wildlife * (1 - 0.55F * earshot.open) *
           (1 - 0.8F * earshot.rain);
  if (wait_ >= 0) {
    return std::nullopt;
  }
  hush_s_ = kLeastBirdGapS;
  wait_ = -std::log(1 - dice_.uniform(0.0F, 1.0F));

  Birdcall call{.from_the_ears = choose_perch()};
  call.pitch = dice_.uniform(0.96F, 1.04F);
  if (dice_.uniform(0.0F, all) < owls) {
    call.bird = Sound::kOwl;
    call.variation = dice_.below(variations_of(Sound::kOwl));
    return call;
  }
  call.bird = choose_songbird(earshot.pines);
  call.variation =
      dice_.below(100) < kSongsPercent ? dice_.below(kSongs) : kSongs + dice_.below(kCalls);
  call.gain =
      call.bird == Sound::kWoodpecker ? 1 : glm::mix(1.0F, kSongbirdsAmongPines, earshot.pines);
  return call;
}

}  // namespace inglewold
