#pragma once

#include <array>

#include "audio/track.hpp"

/// The small events of which sounds are built. A decay is the time in which one falls to 1/e.
namespace inglewold::synth {

/// Even in pitch, as the ear hears it.
float pitch_between(Random& dice, float low_hz, float high_hz);
/// From 0 to 1: most are faint, and a few stand out.
float mostly_faint(Random& dice);

/// One mode of something that is struck or plucked.
struct Ringing {
  float hz = 0;
  float decay_s = 0;
  float gain = 1;
};
void add_ringing(Track& track, float at_s, const Ringing& ringing);

/// A puff of noise in a band.
struct Burst {
  float hz = 0;
  float q = 1;
  float attack_s = 0;
  float decay_s = 0;
  float gain = 1;
};
void add_burst(Track& track, Random& dice, float at_s, const Burst& burst);

/// So many small events of pitches in a range, at random over a time.
struct Scatter {
  int count = 0;
  float over_s = 0;
  float low_hz = 0;
  float high_hz = 0;
  float gain = 1;
};
/// Ticks, as of grit, twigs, embers or raindrops. Unless the track loops they thin out and fade.
void add_ticks(Track& track, Random& dice, float at_s, const Scatter& scatter);
/// Each rises in pitch as it nears the surface, and a small one dies sooner.
void add_bubbles(Track& track, Random& dice, float at_s, const Scatter& scatter);

/// A note that slides through three pitches.
struct Whistle {
  float length_s = 0;
  std::array<float, 3> hz{};
  float gain = 1;
  float flutter_hz = 0;
  float flutter = 0;       ///< How far that bends the pitch, as a share of it.
  float overtone = 0.06F;  ///< Each harmonic is this share of the one below.
  float edge = 0.25F;      ///< The share of its length in which it swells, and fades.
};
void add_whistle(Track& track, float at_s, const Whistle& whistle);

/// Wood that sticks and slips, ever faster or slower.
struct Creak {
  float length_s = 0;
  float from_hz = 0;  ///< Slips a second.
  float to_hz = 0;
  float body_hz = 0;
  float gain = 1;
};
void add_creak(Track& track, Random& dice, float at_s, const Creak& creak);

}  // namespace inglewold::synth
