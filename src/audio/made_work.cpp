// Tools, timber and the mill.

#include "audio/grains.hpp"
#include "audio/makers.hpp"

namespace inglewold::synth {
namespace {

/// The higher modes of wood die sooner.
void add_knock(Track& track, Random& dice, float at_s, const Ringing& lowest) {
  for (const float mode : {1.0F, 1.6F, 2.7F, 4.2F}) {
    add_ringing(track, at_s,
                {lowest.hz * mode * dice.uniform(0.96F, 1.04F), lowest.decay_s / mode,
                 lowest.gain / std::sqrt(mode)});
  }
  add_burst(track, dice, at_s, {5 * lowest.hz, 0.7F, 0, 0.003F, 0.7F * lowest.gain});
}

/// One way of a saw: each tooth is a tick, and the blade sings under them.
void add_saw_stroke(Track& track, Random& dice, float at_s, float hz, float gain) {
  constexpr float kStrokeS = 0.33F;
  for (float time_s = 0; time_s < kStrokeS;) {
    const float speed = std::sin(kCycle / 2 * time_s / kStrokeS);
    const float bite = gain * speed * dice.uniform(0.6F, 1.0F);
    add_burst(track, dice, at_s + time_s, {hz * (0.8F + 0.3F * speed), 1.3F, 0, 0.003F, bite});
    add_ringing(track, at_s + time_s, {0.2F * hz, 0.005F, 0.4F * bite});
    time_s += 1 / (70 + 190 * speed);
  }
}

}  // namespace

Track axe(Random& dice, int /*variation*/) {
  Track track = Track::once(0.4F);
  add_knock(track, dice, 0, {pitch_between(dice, 330, 440), 0.03F, 1});
  add_ringing(track, 0, {pitch_between(dice, 120, 150), 0.03F, 0.7F});
  add_burst(track, dice, 0, {2400, 0.8F, 0, 0.012F, 0.8F});
  add_ticks(track, dice, 0.01F, {12, 0.16F, 1500, 5000, 0.45F});
  return track.soften(9);
}

Track pick(Random& dice, int /*variation*/) {
  Track track = Track::once(0.5F);
  const float steel_hz = pitch_between(dice, 2100, 2600);
  add_ringing(track, 0, {steel_hz, 0.045F, 0.5F});
  add_ringing(track, 0, {1.83F * steel_hz, 0.025F, 0.35F});
  add_ringing(track, 0, {190, 0.014F, 0.7F});
  add_burst(track, dice, 0, {1700, 0.6F, 0, 0.009F, 1});
  add_ticks(track, dice, 0.03F, {22, 0.32F, 1300, 5500, 0.4F});
  return track.soften(9);
}

Track hoe(Random& dice, int /*variation*/) {
  Track track = Track::once(0.45F);
  add_ringing(track, 0, {pitch_between(dice, 95, 125), 0.022F, 1});
  add_burst(track, dice, 0, {pitch_between(dice, 1100, 1600), 0.8F, 0.003F, 0.035F, 0.6F});
  add_ticks(track, dice, 0.01F, {40, 0.3F, 900, 4500, 0.5F});
  return track;
}

Track swish(Random& dice, int /*variation*/) {
  Track track = Track::once(0.4F);
  add_burst(track, dice, 0, {pitch_between(dice, 900, 1300), 1.5F, 0.07F, 0.03F, 0.6F});
  add_burst(track, dice, 0.03F, {pitch_between(dice, 3000, 4200), 0.9F, 0.07F, 0.04F, 1});
  return track;
}

/// A push that cuts, and a lighter pull.
Track saw(Random& dice, int /*variation*/) {
  Track track = Track::once(0.76F);
  const float hz = pitch_between(dice, 2100, 2500);
  add_saw_stroke(track, dice, 0, hz, 1);
  add_saw_stroke(track, dice, 0.37F, 1.25F * hz, 0.5F);
  return track;
}

Track hammer(Random& dice, int /*variation*/) {
  Track track = Track::once(0.3F);
  add_knock(track, dice, 0, {pitch_between(dice, 540, 660), 0.028F, 1});
  add_ringing(track, 0, {pitch_between(dice, 190, 230), 0.025F, 0.6F});
  return track.soften(9);
}

Track anvil(Random& dice, int /*variation*/) {
  Track track = Track::once(1);
  for (const float mode : {1.0F, 2.32F, 2.76F, 4.25F, 5.4F}) {
    add_ringing(track, 0, {1130 * mode, 0.2F / std::sqrt(mode), dice.uniform(0.5F, 1.0F) / mode});
  }
  add_burst(track, dice, 0, {3500, 0.6F, 0, 0.003F, 1});
  return track.fade_out(0.3F);
}

Track thud(Random& dice, int /*variation*/) {
  Track track = Track::once(0.4F);
  add_ringing(track, 0, {pitch_between(dice, 80, 105), 0.03F, 1});
  add_knock(track, dice, 0, {pitch_between(dice, 200, 280), 0.02F, 0.5F});
  const float bounce_s = dice.uniform(0.07F, 0.12F);
  add_knock(track, dice, bounce_s, {pitch_between(dice, 260, 340), 0.018F, 0.25F});
  return track;
}

/// The last fibres tear as it leans, and its crown rushes ever faster through the air.
Track tree_creak(Random& dice, int /*variation*/) {
  Track track = Track::once(2.7F);
  add_creak(track, dice, 0, {0.9F, 9, 32, pitch_between(dice, 280, 380), 0.7F});
  add_creak(track, dice, 0.8F, {1.2F, 24, 95, pitch_between(dice, 380, 480), 0.55F});
  for (const float at_s : {0.0F, 1.1F, 1.6F, 1.85F}) {
    add_ticks(track, dice, at_s, {9, 0.2F, 700, 3500, 1.5F});
  }
  add_burst(track, dice, 1.1F, {2400, 0.5F, 1.3F, 0.07F, 0.4F});
  return track.soften(8);
}

Track tree_crash(Random& dice, int /*variation*/) {
  constexpr float kBounceS = 0.52F;
  Track track = Track::once(2.2F);
  add_ringing(track, 0, {pitch_between(dice, 48, 58), 0.14F, 1});
  add_burst(track, dice, 0, {140, 0.7F, 0.004F, 0.16F, 1.1F});
  add_burst(track, dice, 0, {2200, 0.5F, 0.01F, 0.3F, 0.4F});
  add_ticks(track, dice, 0, {130, 1.5F, 600, 5000, 1.2F});
  add_burst(track, dice, kBounceS, {120, 0.8F, 0.004F, 0.08F, 0.45F});
  return track.soften(7).fade_out(0.5F);
}

/// The stones rumble, and the cogs clack.
Track mill(Random& dice, int /*variation*/) {
  constexpr int kCogs = 36;
  Track track = Track::looped(10.47F);
  track.mix_at_level(track.noise(dice).filter(Filter::band_pass(110, 1.5F)).swell(dice, 5, 0.4F),
                     0.09F);
  for (int cog = 0; cog < kCogs; ++cog) {
    add_knock(track, dice, track.seconds() * static_cast<float>(cog) / kCogs,
              {cog % 2 == 0 ? 260.0F : 310.0F, 0.02F, dice.uniform(0.25F, 0.4F)});
  }
  return track.soften(7);
}

/// One sweeps by, and the shaft groans.
Track sail(Random& dice, int /*variation*/) {
  Track track = Track::once(1.7F);
  add_burst(track, dice, 0, {pitch_between(dice, 420, 540), 1, 0.3F, 0.25F, 0.2F});
  add_creak(track, dice, 0.8F, {0.7F, 30, 65, pitch_between(dice, 420, 620), 0.14F});
  return track;
}

Track mugs(Random& dice, int /*variation*/) {
  Track track = Track::once(0.3F);
  add_knock(track, dice, 0, {pitch_between(dice, 850, 1000), 0.025F, 1});
  add_knock(track, dice, 0.004F, {pitch_between(dice, 1050, 1250), 0.02F, 0.8F});
  add_bubbles(track, dice, 0.03F, {4, 0.15F, 700, 1400, 0.4F});
  return track;
}

}  // namespace inglewold::synth
