#include "audio/mixer.hpp"

#include <glm/geometric.hpp>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

#include "core/easing.hpp"
#include "perf/memory.hpp"

namespace inglewold {
namespace {

/// -84 dBFS.
constexpr float kInaudible = 6e-5F;

/// They seldom all fall together, so the highest counts in full and the rest by their power.
class PiledPeaks {
 public:
  void add(float peak) {
    const float lesser = std::min(highest_, peak);
    highest_ = std::max(highest_, peak);
    power_ += lesser * lesser;
  }
  [[nodiscard]] float total() const { return highest_ + std::sqrt(power_); }

 private:
  float highest_ = 0;
  float power_ = 0;
};

}  // namespace

Mixer::Mixer(Speakers& speakers, const SoundLevels& levels, std::uint64_t seed)
    : speakers_(speakers), levels_(levels), dice_(Random::stream(seed, "mixer")) {
  tbb::parallel_for(0, kSoundCount, [&](int index) {
    const auto sound = static_cast<Sound>(index);
    for (int variation = 0; variation < variations_of(sound); ++variation) {
      loaded_[index].push_back({.figures = make_waveform(sound, variation, seed)});
    }
  });
  for (std::vector<Loaded>& variations : loaded_) {
    for (Loaded& loaded : variations) {
      loaded.number = speakers.load(loaded.figures);
      const std::vector<std::int16_t> frames = std::exchange(loaded.figures.frames, {});
      loaded.seconds = static_cast<float>(frames.size()) / kSampleRate;
      sample_bytes_ += std::span(frames).size_bytes();
    }
  }
  // The spare half lets those that lose their place fade out.
  const int most_voices = std::reduce(levels.voices.begin(), levels.voices.end());
  voices_.resize(speakers.open_channels(most_voices + most_voices / 2));
}

const Mixer::Loaded& Mixer::loaded_for(const Voice& voice) const {
  return loaded_[static_cast<int>(voice.sound)][voice.variation];
}

float Mixer::distance_to(const Emission& emission) const {
  return emission.point ? glm::distance(*emission.point, ears_.point) : 0;
}

float Mixer::level_of(Sound sound, const Emission& emission) const {
  const SoundLevel& level = levels_[sound];
  return level.loudness * emission.gain *
         (emission.point ? ears_.closeness * level.gain_at(distance_to(emission)) : 1);
}

float Mixer::peak_to_come(const Voice& voice) const {
  const Waveform& waveform = loaded_for(voice).figures;
  const auto slice = static_cast<std::size_t>(voice.played_s / Waveform::kSliceS);
  if (waveform.loops) {
    return 1;
  }
  return slice < waveform.peaks_to_come.size() ? waveform.peaks_to_come[slice] : 0;
}

/// Whom a newcomer must displace: the weakest of its own sound or else of its bus, if that is full.
Voice* Mixer::rival_of(Sound sound) {
  const SoundLevel& level = levels_[sound];
  const auto weakest_if_full = [&](int room, auto is_among) -> Voice* {
    Voice* weakest = nullptr;
    for (Voice& voice : voices_) {
      if (voice.counts() && is_among(voice)) {
        weakest = weakest == nullptr || voice.claim < weakest->claim ? &voice : weakest;
        --room;
      }
    }
    return room <= 0 ? weakest : nullptr;
  };
  if (Voice* rival =
          weakest_if_full(level.voices, [&](Voice& one) { return one.sound == sound; })) {
    return rival;
  }
  return weakest_if_full(levels_.voices[static_cast<int>(level.bus)],
                         [&](Voice& one) { return levels_[one.sound].bus == level.bus; });
}

int Mixer::next_variation(Sound sound) {
  const int count = variations_of(sound);
  int& last = last_variations_[static_cast<int>(sound)];
  last = (last + 1 + dice_.below(count - 1)) % count;
  return last;
}

/// Null if it is not to be heard.
Voice* Mixer::admit(Sound sound, const Emission& emission) {
  // Without a margin, two of about one loudness would cut each other off by turns.
  constexpr float kMarginToCutOff = 1.4F;
  const float level = level_of(sound, emission);
  if (is_unplugged_ || level < kInaudible) {
    return nullptr;
  }
  const float claim = level * levels_[sound].importance;
  if (Voice* rival = rival_of(sound)) {
    const bool is_unheard = rival->stage == Voice::Stage::kNew;
    if (claim <= rival->claim * (is_unheard ? 1 : kMarginToCutOff)) {
      return nullptr;
    }
    rival->stage = Voice::Stage::kFading;
    rival->level = is_unheard ? 0 : rival->level;
  }
  // A free channel, or else the faintest that is fading. That may be the rival's.
  const auto place = std::ranges::min_element(voices_, {}, [](const Voice& voice) {
    return std::pair(voice.counts(), voice.stage == Voice::Stage::kFree ? -1 : voice.level);
  });
  if (place == voices_.end() || place->counts()) {
    return nullptr;
  }
  *place = {.stage = Voice::Stage::kNew,
            .sound = sound,
            .variation = emission.variation ? *emission.variation : next_variation(sound),
            .emission = emission,
            .played_s = emission.skips_s,
            .level = level,
            .claim = claim};
  return &*place;
}

void Mixer::play(Sound sound, const Emission& emission) {
  admit(sound, emission);
}

void Mixer::hold(Sound sound, std::uint32_t key, const Emission& emission) {
  const auto held = std::ranges::find_if(voices_, [&](const Voice& voice) {
    return voice.counts() && voice.sound == sound && voice.key == key;
  });
  if (held != voices_.end()) {
    held->emission = emission;
    held->is_held = true;
  } else if (Voice* voice = admit(sound, emission)) {
    voice->key = key;
    voice->is_held = true;
    voice->level = 0;
    voice->played_s = dice_.uniform(0.0F, 0.99F) * loaded_for(*voice).seconds;
  }
}

void Mixer::advance(Voice& voice, float seconds) {
  constexpr float kLoopsSettleInS = 0.15F;
  constexpr float kCutOffInS = 0.04F;
  const Loaded& loaded = loaded_for(voice);
  const bool loops = loaded.figures.loops;
  if (voice.stage != Voice::Stage::kNew && !loops) {
    voice.age_s += seconds;
    voice.played_s += seconds * voice.emission.pitch;
  }
  const float wanted = level_of(voice.sound, voice.emission);
  const bool is_let_go = loops && (!std::exchange(voice.is_held, false) || wanted < kInaudible);
  if (is_let_go || voice.age_s > voice.emission.lasts_s) {
    voice.stage = Voice::Stage::kFading;
  }
  if (voice.stage == Voice::Stage::kFading) {
    voice.level *= 1 - share_eased(seconds, loops ? kLoopsSettleInS : kCutOffInS);
  } else {
    voice.level = glm::mix(voice.level, wanted, loops ? share_eased(seconds, kLoopsSettleInS) : 1);
    voice.claim = wanted * peak_to_come(voice) * levels_[voice.sound].importance;
  }
}

float Mixer::gain_of(const Voice& voice, const Volumes& volumes) const {
  return voice.level / loaded_for(voice).figures.loudness *
         volumes.gain_of(levels_[voice.sound].bus);
}

bool Mixer::is_steady(const Voice& voice) const {
  return loaded_for(voice).figures.loops || levels_[voice.sound].bus == Bus::kMusic;
}

/// Turns things down before their peaks could pile up. Blows and voices give way to what is steady,
/// or wind and water would pump in time with an axe.
void Mixer::keep_headroom(const Volumes& volumes, float seconds) {
  constexpr float kCeiling = 0.48F;
  constexpr float kCeilingOfTheSteady = 0.4F;
  constexpr float kShareOfSteadyPeaksToExpect = 0.5F;
  constexpr float kPannedToTheMiddle = 0.6F;
  constexpr float kRecoversInS = 0.6F;
  PiledPeaks steady;
  PiledPeaks passing;
  for (const Voice& voice : voices_) {
    if (voice.stage != Voice::Stage::kFree) {
      const float pan = glm::mix(kPannedToTheMiddle, 1.0F, std::abs(tone_of(voice, 1).from.x));
      (is_steady(voice) ? steady : passing)
          .add(pan * gain_of(voice, volumes) * peak_to_come(voice));
    }
  }
  const auto duck = [&](float& ducking, float peak, float room) {
    ducking = std::min(glm::mix(ducking, 1.0F, share_eased(seconds, kRecoversInS)),
                       room / std::max(room, peak));
  };
  duck(steady_ducking_, steady.total(), kCeilingOfTheSteady);
  duck(passing_ducking_, passing.total(),
       kCeiling - kShareOfSteadyPeaksToExpect * steady_ducking_ * steady.total());
}

ChannelTone Mixer::tone_of(const Voice& voice, float gain) const {
  constexpr float kWidthOfAThingM = 1.5F;
  const Emission& emission = voice.emission;
  const SoundLevel& level = levels_[voice.sound];
  ChannelTone tone{.gain = gain, .pitch = emission.pitch, .reverb = level.reverb};
  if (!emission.point) {
    tone.from = glm::normalize(glm::vec3(emission.side, 0, std::abs(emission.side) - 1));
    return tone;
  }
  const glm::vec3 up(0, 1, 0);
  const float distance_m = std::max(0.01F, distance_to(emission));
  const glm::vec3 way = (*emission.point - ears_.point) / distance_m;
  tone.from = {glm::dot(way, ears_.right), way.y, glm::dot(way, glm::cross(ears_.right, up))};
  tone.width = std::min(1.0F, kWidthOfAThingM / distance_m);
  tone.treble = level.treble_at(distance_m);
  // From afar, more of a sound comes by way of the trees.
  tone.reverb = std::min(1.0F, level.reverb * (1 + 2 * distance_m / level.reach_m));
  return tone;
}

void Mixer::update(const Volumes& volumes, float seconds) {
  is_unplugged_ = is_unplugged_ || !speakers_.attend();
  if (is_unplugged_) {
    std::ranges::fill(voices_, Voice{});
    return;
  }
  for (Voice& voice : voices_) {
    if (voice.stage != Voice::Stage::kFree) {
      advance(voice, seconds);
    }
  }
  keep_headroom(volumes, seconds);
  const UncountedAllocations drivers_own;
  for (int channel = 0; channel < std::ssize(voices_); ++channel) {
    drive(channel, volumes);
  }
}

void Mixer::drive(int channel, const Volumes& volumes) {
  Voice& voice = voices_[channel];
  if (voice.stage == Voice::Stage::kFree) {
    return;
  }
  const Loaded& loaded = loaded_for(voice);
  const float gain =
      (is_steady(voice) ? steady_ducking_ : passing_ducking_) * gain_of(voice, volumes);
  if (voice.stage == Voice::Stage::kFading && voice.level < kInaudible) {
    speakers_.stop(channel);
    voice.stage = Voice::Stage::kFree;
  } else if (voice.played_s > loaded.seconds) {
    // The device may be a little behind, so it is left to finish.
    voice.stage = Voice::Stage::kFree;
  } else if (voice.stage == Voice::Stage::kNew) {
    speakers_.stop(channel);
    speakers_.set_tone(channel, tone_of(voice, gain));
    speakers_.start(channel, loaded.number, loaded.figures.loops, voice.played_s);
    voice.stage = Voice::Stage::kSounding;
  } else {
    speakers_.set_tone(channel, tone_of(voice, gain));
  }
}

}  // namespace inglewold
