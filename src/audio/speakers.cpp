#include "audio/speakers.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <AL/efx.h>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

struct Speakers::Device {
  ALCdevice* output = nullptr;
  ALCcontext* context = nullptr;
  std::vector<ALuint> buffers;
  std::vector<ALuint> sources;
  ALuint filter = 0;
  ALuint reverb = 0;
  ALuint reverb_slot = 0;
};

namespace {

/// It takes over the output. Null if that is null, or will not work.
std::unique_ptr<Speakers> speakers_on(ALCdevice* output, const ALCint* attributes) {
  if (output == nullptr) {
    return nullptr;
  }
  ALCcontext* context = alcCreateContext(output, attributes);
  if (context == nullptr) {
    alcCloseDevice(output);
    return nullptr;
  }
  return std::make_unique<Speakers>(
      std::make_unique<Speakers::Device>(Speakers::Device{output, context}));
}

/// Trunks scatter a sound thinly and late, and leaves soak up its treble.
void set_to_a_wood(ALuint effect) {
  alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  alEffectf(effect, AL_REVERB_GAIN, 0.5F);
  alEffectf(effect, AL_REVERB_GAINHF, 0.55F);
  alEffectf(effect, AL_REVERB_DECAY_TIME, 1.2F);
  alEffectf(effect, AL_REVERB_DECAY_HFRATIO, 0.6F);
  alEffectf(effect, AL_REVERB_DIFFUSION, 0.8F);
  alEffectf(effect, AL_REVERB_REFLECTIONS_GAIN, 0.15F);
  alEffectf(effect, AL_REVERB_REFLECTIONS_DELAY, 0.035F);
  alEffectf(effect, AL_REVERB_LATE_REVERB_GAIN, 1);
  alEffectf(effect, AL_REVERB_LATE_REVERB_DELAY, 0.04F);
}

}  // namespace

std::unique_ptr<Speakers> Speakers::of_this_computer() {
  return speakers_on(alcOpenDevice(nullptr), nullptr);
}

std::unique_ptr<Speakers> Speakers::offline() {
  constexpr std::array<ALCint, 11> kAttributes{ALC_FREQUENCY,
                                               kSampleRate,
                                               ALC_FORMAT_CHANNELS_SOFT,
                                               ALC_STEREO_SOFT,
                                               ALC_FORMAT_TYPE_SOFT,
                                               ALC_FLOAT_SOFT,
                                               ALC_HRTF_SOFT,
                                               ALC_FALSE,
                                               ALC_OUTPUT_LIMITER_SOFT,
                                               ALC_FALSE,
                                               0};
  std::unique_ptr<Speakers> speakers =
      speakers_on(alcLoopbackOpenDeviceSOFT(nullptr), kAttributes.data());
  if (!speakers) {
    throw InputError("OpenAL",
                     say("it cannot mix into memory; that needs OpenAL Soft 1.19 or later"));
  }
  return speakers;
}

Speakers::Speakers(std::unique_ptr<Device> device) : device_(std::move(device)) {
  alcMakeContextCurrent(device_->context);
  alDistanceModel(AL_NONE);
  alGenFilters(1, &device_->filter);
  alFilteri(device_->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alGenEffects(1, &device_->reverb);
  set_to_a_wood(device_->reverb);
  alGenAuxiliaryEffectSlots(1, &device_->reverb_slot);
  alAuxiliaryEffectSloti(device_->reverb_slot, AL_EFFECTSLOT_EFFECT,
                         static_cast<ALint>(device_->reverb));
}

Speakers::~Speakers() {
  alcMakeContextCurrent(device_->context);
  alDeleteSources(static_cast<ALsizei>(device_->sources.size()), device_->sources.data());
  alDeleteBuffers(static_cast<ALsizei>(device_->buffers.size()), device_->buffers.data());
  alDeleteAuxiliaryEffectSlots(1, &device_->reverb_slot);
  alDeleteEffects(1, &device_->reverb);
  alDeleteFilters(1, &device_->filter);
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(device_->context);
  alcCloseDevice(device_->output);
}

int Speakers::load(const Waveform& waveform) {
  alcMakeContextCurrent(device_->context);
  ALuint& buffer = device_->buffers.emplace_back();
  alGenBuffers(1, &buffer);
  alBufferData(buffer, AL_FORMAT_MONO16, waveform.frames.data(),
               static_cast<ALsizei>(std::span(waveform.frames).size_bytes()), kSampleRate);
  return static_cast<int>(device_->buffers.size()) - 1;
}

int Speakers::open_channels(int wanted) {
  // The default is linear, which whines on a bird's high notes.
  constexpr ALint kCubicResampler = 2;
  alcMakeContextCurrent(device_->context);
  while (std::ssize(device_->sources) < wanted) {
    ALuint source = 0;
    alGenSources(1, &source);
    if (source == 0) {
      break;
    }
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, kCubicResampler);
    device_->sources.push_back(source);
  }
  return static_cast<int>(device_->sources.size());
}

bool Speakers::attend() const {
  ALCint is_connected = ALC_TRUE;
  alcGetIntegerv(device_->output, ALC_CONNECTED, 1, &is_connected);
  return is_connected != ALC_FALSE && (alcGetCurrentContext() == device_->context ||
                                       alcMakeContextCurrent(device_->context) != ALC_FALSE);
}

void Speakers::set_tone(int channel, const ChannelTone& tone) {
  const ALuint source = device_->sources[channel];
  const auto filter = static_cast<ALint>(device_->filter);
  alSourcef(source, AL_GAIN, tone.gain);
  alSourcef(source, AL_PITCH, tone.pitch);
  alSource3f(source, AL_POSITION, tone.from.x, tone.from.y, tone.from.z);
  alSourcef(source, AL_SOURCE_RADIUS, tone.width);
  // A source copies a filter's settings, so one filter does for all.
  alFilterf(device_->filter, AL_LOWPASS_GAINHF, tone.treble);
  alFilterf(device_->filter, AL_LOWPASS_GAIN, 1);
  alSourcei(source, AL_DIRECT_FILTER, filter);
  alFilterf(device_->filter, AL_LOWPASS_GAIN, tone.reverb);
  alSource3i(source, AL_AUXILIARY_SEND_FILTER,
             tone.reverb > 0 ? static_cast<ALint>(device_->reverb_slot) : AL_EFFECTSLOT_NULL, 0,
             filter);
}

void Speakers::start(int channel, int waveform, bool loops, float from_s) {
  const ALuint source = device_->sources[channel];
  alSourcei(source, AL_BUFFER, static_cast<ALint>(device_->buffers[waveform]));
  alSourcei(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
  alSourcei(source, AL_SAMPLE_OFFSET, synth::frames_in(from_s));
  alSourcePlay(source);
}

void Speakers::stop(int channel) {
  alSourceStop(device_->sources[channel]);
}

void Speakers::render(std::span<float> samples) {
  alcRenderSamplesSOFT(device_->output, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace inglewold
