#include "audio/grains.hpp"
#include "audio/makers.hpp"

namespace inglewold::synth {
namespace {

/// What a foot does to a surface.
struct StepRecipe {
  Ringing weight;
  Burst scuff;
  Scatter grit;
  Scatter bubbles;
  float board_hz = 0;
  float squeak_hz = 0;
};

/// In the order of Sound, from grass to snow.
constexpr std::array<StepRecipe, kStepSurfaces> kStepRecipes{{
    {{85, 0.018F, 0.8F}, {3200, 0.6F, 0.014F, 0.028F, 0.4F}, {16, 0.08F, 2500, 7000, 0.35F}},
    {{90, 0.016F, 0.5F}, {2600, 0.6F, 0.008F, 0.03F, 0.35F}, {70, 0.13F, 1400, 7500, 1.1F}},
    {{72, 0.024F, 1}, {520, 0.7F, 0.01F, 0.025F, 0.5F}, {8, 0.07F, 1500, 3500, 0.1F}},
    {{150, 0.011F, 0.9F}, {1500, 0.9F, 0, 0.009F, 1}, {9, 0.06F, 3000, 7000, 0.4F}},
    {{100, 0.018F, 1}, {850, 0.6F, 0.003F, 0.02F, 0.55F}, {18, 0.07F, 1800, 5000, 0.28F}},
    {{110, 0.014F, 0.55F}, {1900, 0.7F, 0.004F, 0.025F, 0.35F}, {110, 0.12F, 1500, 6000, 1}},
    {{78, 0.022F, 1},
     {600, 1.6F, 0.016F, 0.028F, 0.5F},
     {6, 0.1F, 1200, 2600, 0.3F},
     {7, 0.1F, 260, 700, 0.6F}},
    {{95, 0.02F, 0.35F},
     {1900, 0.5F, 0.012F, 0.032F, 0.7F},
     {20, 0.16F, 2500, 7000, 0.4F},
     {26, 0.06F, 650, 2800, 0.8F}},
    {{105, 0.028F, 0.9F}, {1300, 0.8F, 0, 0.005F, 0.6F}, {}, {}, 205},
    {{80, 0.02F, 0.7F},
     {1100, 0.8F, 0.02F, 0.025F, 0.3F},
     {90, 0.11F, 700, 2800, 0.6F},
     {},
     0,
     640},
}};

Track step_impact(Random& dice, const StepRecipe& recipe, float pitch) {
  Track track = Track::once(0.3F);
  add_ringing(track, 0, {recipe.weight.hz * pitch, recipe.weight.decay_s, recipe.weight.gain});
  Burst scuff = recipe.scuff;
  scuff.hz *= pitch;
  add_burst(track, dice, 0, scuff);
  add_ticks(track, dice, 0, recipe.grit);
  add_bubbles(track, dice, 0.01F, recipe.bubbles);
  if (recipe.board_hz > 0) {
    for (const float mode : {1.0F, 1.9F, 3.1F, 4.6F}) {
      add_ringing(track, 0, {recipe.board_hz * pitch * mode, 0.035F / mode, 1 / std::sqrt(mode)});
    }
  }
  if (recipe.squeak_hz > 0) {
    add_creak(track, dice, 0.005F, {0.08F, 170, 110, recipe.squeak_hz * pitch, 0.16F});
  }
  return track.soften(7);
}

}  // namespace

Track footstep(Random& dice, Sound surface) {
  constexpr float kToeHigher = 1.2F;
  const StepRecipe& recipe =
      kStepRecipes[static_cast<int>(surface) - static_cast<int>(Sound::kStepGrass)];
  const float pitch = pitch_between(dice, 0.88F, 1.14F);
  const Track heel = step_impact(dice, recipe, pitch);
  const Track toe = step_impact(dice, recipe, kToeHigher * pitch);
  const float toe_gain = dice.uniform(0.42F, 0.56F) * heel.rms() / toe.rms();
  return Track::once(0.4F).mix(heel, 1).mix(toe, toe_gain, dice.uniform(0.11F, 0.13F));
}

}  // namespace inglewold::synth
