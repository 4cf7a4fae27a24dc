// Wind, water and fire.

#include "audio/grains.hpp"
#include "audio/makers.hpp"

namespace inglewold::synth {
namespace {

Track noise_in_band(const Track& like, Random& dice, float hz, float q) {
  return like.noise(dice).filter(Filter::band_pass(hz, q));
}

Track noise_between(const Track& like, Random& dice, float low_hz, float high_hz) {
  return like.noise(dice).filter(Filter::high_pass(low_hz)).filter(Filter::low_pass(high_hz));
}

Scatter all_round(const Track& loop, float a_second, float low_hz, float high_hz) {
  return {static_cast<int>(a_second * loop.seconds()), loop.seconds(), low_hz, high_hz};
}

Track bubbling(const Track& like, Random& dice, float a_second, float low_hz, float high_hz) {
  Track bubbles = like.blank();
  add_bubbles(bubbles, dice, 0, all_round(like, a_second, low_hz, high_hz));
  return bubbles;
}

Track ticking(const Track& like, Random& dice, float a_second, float low_hz, float high_hz) {
  Track ticks = like.blank();
  add_ticks(ticks, dice, 0, all_round(like, a_second, low_hz, high_hz));
  return ticks;
}

}  // namespace

/// The narrow band is what lets the ear follow its pitch.
Track roar(Random& dice, int variation) {
  Track track = Track::looped(variation == 0 ? 11.3F : 13.7F);
  track.mix_at_level(noise_between(track, dice, 60, 330).swell(dice, 0.6F, 0.25F), 1);
  track.mix_at_level(noise_in_band(track, dice, 520, 4).swell(dice, 0.8F, 0.6F), 0.6F);
  track.mix_at_level(noise_between(track, dice, 500, 1500).swell(dice, 1.1F, 0.4F), 0.3F);
  return track;
}

Track rustle(Random& dice, int variation) {
  Track track = Track::looped(variation == 0 ? 7.1F : 8.9F);
  track.mix_at_level(noise_between(track, dice, 1700, 5500).swell(dice, 17, 0.45F), 1);
  track.mix_at_level(ticking(track, dice, 420, 2200, 7500), 0.7F);
  return track.swell(dice, 1.6F, 0.35F).soften(5);
}

Track rain(Random& dice, int variation) {
  Track track = Track::looped(variation == 0 ? 5.9F : 6.7F);
  track.mix_at_level(noise_between(track, dice, 900, 7000).swell(dice, 0.9F, 0.12F), 0.8F);
  track.mix_at_level(noise_between(track, dice, 150, 700), 0.3F);
  track.mix_at_level(ticking(track, dice, 260, 900, 7000), 0.8F);
  track.mix_at_level(bubbling(track, dice, 16, 1600, 4200), 0.22F);
  return track.soften(7);
}

Track brook(Random& dice, int variation) {
  Track track = Track::looped(variation == 0 ? 9.7F : 12.1F);
  track.mix_at_level(noise_in_band(track, dice, 950, 0.9F).swell(dice, 7, 0.4F), 0.5F);
  track.mix_at_level(noise_between(track, dice, 2800, 6500).swell(dice, 11, 0.6F), 0.3F);
  track.mix_at_level(bubbling(track, dice, 14, 330, 800), 0.55F);
  track.mix_at_level(bubbling(track, dice, 70, 700, 2000).swell(dice, 3, 0.6F), 0.8F);
  track.mix_at_level(bubbling(track, dice, 130, 1800, 4600).swell(dice, 5, 0.7F), 0.42F);
  return track.soften(6);
}

Track falls(Random& dice, int variation) {
  Track track = Track::looped(variation == 0 ? 8.3F : 7.7F);
  track.mix_at_level(noise_between(track, dice, 55, 320).swell(dice, 4, 0.3F), 0.55F);
  track.mix_at_level(noise_between(track, dice, 350, 2400).swell(dice, 9, 0.2F), 0.8F);
  track.mix_at_level(noise_between(track, dice, 2200, 8500).swell(dice, 14, 0.2F), 0.85F);
  track.mix_at_level(bubbling(track, dice, 700, 900, 5500), 0.6F);
  return track.soften(5);
}

/// Embers spit in clusters, and now and then a log cracks.
Track fire(Random& dice, int /*variation*/) {
  constexpr int kClusters = 34;
  constexpr int kCracks = 7;
  Track track = Track::looped(10.3F);
  Track crackle = ticking(track, dice, 22, 1500, 7000);
  for (int cluster = 0; cluster < kClusters; ++cluster) {
    const float at_s = dice.uniform(0.0F, track.seconds());
    add_ticks(crackle, dice, at_s, {dice.between(3, 9), 0.16F, 1200, 6000, 1.6F});
  }
  for (int crack = 0; crack < kCracks; ++crack) {
    const float at_s = dice.uniform(0.0F, track.seconds());
    add_burst(crackle, dice, at_s, {2600, 0.6F, 0, 0.003F, 1.5F});
    add_ringing(crackle, at_s, {pitch_between(dice, 500, 1100), 0.008F, 0.9F});
  }
  track.mix_at_level(noise_between(track, dice, 50, 240).swell(dice, 6, 0.6F), 0.8F);
  track.mix_at_level(noise_in_band(track, dice, 700, 0.7F).swell(dice, 9, 0.7F), 0.2F);
  track.mix_at_level(noise_between(track, dice, 3000, 8000).swell(dice, 1.3F, 0.8F), 0.1F);
  track.mix_at_level(crackle, 0.9F);
  return track.soften(10);
}

}  // namespace inglewold::synth
