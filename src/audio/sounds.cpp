#include "audio/sounds.hpp"

#include <algorithm>

#include "audio/makers.hpp"

namespace inglewold {
namespace {

struct SoundRecipe {
  const char* name;
  int variations;
  synth::Track (*make)(Random&, int);
};

template <Sound kSurface>
constexpr SoundRecipe step_recipe(const char* name) {
  constexpr int kStepVariations = 6;
  return {name, kStepVariations,
          [](Random& dice, int /*variation*/) { return synth::footstep(dice, kSurface); }};
}

constexpr std::array<SoundRecipe, kSoundCount> kSoundRecipes{{
    {"roar", 2, synth::roar},
    {"rustle", 2, synth::rustle},
    {"rain", 2, synth::rain},
    {"crickets", 2, synth::crickets},
    {"brook", 2, synth::brook},
    {"falls", 2, synth::falls},
    {"warbler", kSongs + kCalls, synth::warbler},
    {"chickadee", kSongs + kCalls, synth::chickadee},
    {"finch", kSongs + kCalls, synth::finch},
    {"thrush", kSongs + kCalls, synth::thrush},
    {"woodpecker", kSongs + kCalls, synth::woodpecker},
    {"owl", 3, synth::owl},
    step_recipe<Sound::kStepGrass>("steps-grass"),
    step_recipe<Sound::kStepLeaves>("steps-leaves"),
    step_recipe<Sound::kStepMoss>("steps-moss"),
    step_recipe<Sound::kStepRock>("steps-rock"),
    step_recipe<Sound::kStepDirt>("steps-dirt"),
    step_recipe<Sound::kStepGravel>("steps-gravel"),
    step_recipe<Sound::kStepMud>("steps-mud"),
    step_recipe<Sound::kStepWater>("steps-water"),
    step_recipe<Sound::kStepWood>("steps-wood"),
    step_recipe<Sound::kStepSnow>("steps-snow"),
    {"axe", 5, synth::axe},
    {"pick", 4, synth::pick},
    {"hoe", 4, synth::hoe},
    {"swish", 4, synth::swish},
    {"saw", 4, synth::saw},
    {"hammer", 5, synth::hammer},
    {"anvil", 3, synth::anvil},
    {"thud", 4, synth::thud},
    {"tree-creak", 2, synth::tree_creak},
    {"tree-crash", 2, synth::tree_crash},
    {"mill", 1, synth::mill},
    {"sail", 4, synth::sail},
    {"fire", 1, synth::fire},
    {"mugs", 3, synth::mugs},
    {"chatter", 12, synth::chatter},
    {"laugh", 3, synth::laugh},
    {"bleat", 4, synth::bleat},
    {"howl", 3, synth::howl},
    {"snarl", 3, synth::snarl},
    {"pluck", 3, synth::pluck},
    {"flute", 2, synth::flute},
    {"click", 4, synth::click},
    {"chime", 1, synth::chime},
}};

void measure_slices(std::span<const float> values, float scale, Waveform& waveform) {
  const auto slice_frames = static_cast<std::size_t>(synth::frames_in(Waveform::kSliceS));
  waveform.peaks_to_come.resize((values.size() + slice_frames - 1) / slice_frames);
  float peak = 0;
  for (std::size_t slice = waveform.peaks_to_come.size(); slice-- > 0;) {
    const std::span<const float> rest = values.subspan(slice * slice_frames);
    peak = std::max(peak, synth::peak_of(rest.first(std::min(rest.size(), slice_frames))));
    waveform.peaks_to_come[slice] = scale * peak;
  }
  // The slices overlap, or the level of a blow would depend on where in one it fell.
  for (std::size_t from = 0; from + slice_frames <= values.size(); from += slice_frames / 4) {
    waveform.loudness =
        std::max(waveform.loudness, scale * synth::rms_of(values.subspan(from, slice_frames)));
  }
}

}  // namespace

const char* name_of(Sound sound) {
  return kSoundRecipes[static_cast<int>(sound)].name;
}

int variations_of(Sound sound) {
  return kSoundRecipes[static_cast<int>(sound)].variations;
}

Waveform make_waveform(Sound sound, int variation, std::uint64_t seed) {
  constexpr float kFullScale = 32'767;
  constexpr float kLastFadeS = 0.03F;
  Random dice = Random::stream(seed, name_of(sound)).at(variation, 0);
  synth::Track track = kSoundRecipes[static_cast<int>(sound)].make(dice, variation);
  Waveform waveform{.loops = track.loops()};
  const float scale = 1 / track.peak();
  if (waveform.loops) {
    waveform.loudness = scale * track.rms();
  } else {
    measure_slices(track.fade_out(kLastFadeS).values(), scale, waveform);
  }
  waveform.frames.resize(track.values().size());
  std::ranges::transform(track.values(), waveform.frames.begin(), [&](float value) {
    return static_cast<std::int16_t>(value * scale * kFullScale);
  });
  return waveform;
}

}  // namespace inglewold
