#pragma once

#include <glm/vec3.hpp>

#include <memory>
#include <span>

#include "audio/sounds.hpp"

namespace inglewold {

/// How one channel sounds just now.
struct ChannelTone {
  float gain = 0;
  float pitch = 1;
  glm::vec3 from{0, 0, -1};  ///< A direction: to the right, up, and behind.
  float width = 0;           ///< From 0 for a point to 1 for half of all round.
  float treble = 1;          ///< The gain at 5 kHz.
  float reverb = 0;          ///< The share that is sent to it.
};

/// An OpenAL device, with channels that each play one waveform. It pans, filters, adds the reverb
/// and sums; every gain is its caller's.
class Speakers {
 public:
  /// Null if there is no sound device.
  static std::unique_ptr<Speakers> of_this_computer();
  /// They sound only when `render` is called. Throws an InputError if OpenAL cannot do that.
  static std::unique_ptr<Speakers> offline();

  struct Device;
  explicit Speakers(std::unique_ptr<Device> device);
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;
  ~Speakers();

  /// Returns its number, counting from 0.
  int load(const Waveform& waveform);
  /// Returns how many the device had room for.
  int open_channels(int wanted);

  /// Comes before a frame's changes. False for good once the device has been unplugged.
  [[nodiscard]] bool attend() const;
  void set_tone(int channel, const ChannelTone& tone);
  /// The channel must have been stopped.
  void start(int channel, int waveform, bool loops, float from_s);
  void stop(int channel);

  /// Left and right in turn. Only when offline.
  void render(std::span<float> samples);

 private:
  std::unique_ptr<Device> device_;
};

}  // namespace inglewold
