#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "audio/soundscape.hpp"
#include "core/folders.hpp"

namespace inglewold {

using Heard = std::vector<float>;

inline const SoundLevels& shipped_levels() {
  static const SoundLevels kLevels = load_sound_levels(data_folder() / "sounds.toml");
  return kLevels;
}

inline float decibels(float gain) {
  return 20 * std::log10(gain + 1e-9F);
}

inline float rms_db(std::span<const float> samples) {
  return decibels(synth::rms_of(samples));
}

inline Heard channel_of(const Heard& stereo, std::size_t side) {
  Heard one(stereo.size() / 2);
  for (std::size_t frame = 0; frame < one.size(); ++frame) {
    one[frame] = stereo[2 * frame + side];
  }
  return one;
}

inline Heard as_floats(const Waveform& waveform) {
  Heard values(waveform.frames.size());
  std::ranges::transform(waveform.frames, values.begin(),
                         [](std::int16_t frame) { return static_cast<float>(frame) / 32'768; });
  return values;
}

inline std::span<const float> between(const Heard& mono, float from_s, float to_s) {
  return std::span(mono).subspan(synth::frames_in(from_s), synth::frames_in(to_s - from_s));
}

/// The root mean square of its frequencies, which is the pitch of a pure tone.
inline float brightness_hz(std::span<const float> mono) {
  Heard slopes(mono.size() - 1);
  std::ranges::transform(mono.subspan(1), mono, slopes.begin(), std::minus{});
  return std::asin(synth::rms_of(slopes) / synth::rms_of(mono) / 2) * 2 * kSampleRate /
         synth::kCycle;
}

/// The share of its power that gets through a filter.
inline float share_through(Heard mono, synth::Filter filter) {
  const float all = synth::rms_of(mono);
  std::ranges::transform(mono, mono.begin(), std::ref(filter));
  return std::pow(synth::rms_of(mono) / all, 2.0F);
}

/// The game's mix on speakers that render into memory. Making the sounds takes a while, so one
/// does for all tests.
class SoundBooth {
 public:
  static constexpr float kFrameS = 1.0F / 30;

  /// In silence.
  static SoundBooth& shared() {
    static SoundBooth booth;
    booth.earshot = {};
    booth.volumes = {};
    booth.record(5);
    return booth;
  }

  template <class EachFrame>
  Heard record(float seconds, EachFrame each_frame) {
    constexpr std::size_t kSamples = 2 * kSampleRate / 30;
    Heard heard(kSamples * static_cast<std::size_t>(std::lround(seconds / kFrameS)));
    for (std::size_t frame = 0; frame * kSamples < heard.size(); ++frame) {
      soundscape.surround(earshot, kFrameS);
      each_frame(static_cast<int>(frame));
      mixer().update(volumes, kFrameS);
      speakers->render(std::span(heard).subspan(frame * kSamples, kSamples));
    }
    return heard;
  }
  Heard record(float seconds) {
    return record(seconds, [](int /*frame*/) {});
  }
  /// After the loops have had time to settle.
  Heard record_steady(float seconds) {
    record(2);
    return record(seconds);
  }

  Mixer& mixer() { return soundscape.mixer(); }
  std::vector<Voice> voices_of(Sound sound) {
    std::vector<Voice> found;
    std::ranges::copy_if(mixer().voices(), std::back_inserter(found), [&](const Voice& voice) {
      return voice.counts() && voice.sound == sound;
    });
    return found;
  }

  std::unique_ptr<Speakers> speakers = Speakers::offline();
  Soundscape soundscape{*speakers, shipped_levels(), kSeedOfTheSounds};
  Earshot earshot;
  Volumes volumes;
};

}  // namespace inglewold
