#pragma once

#include "audio/earshot.hpp"
#include "core/small_vector.hpp"

namespace inglewold {

struct TuneNote {
  float at_s = 0;
  float length_s = 0;
  int pitch = 0;  ///< As a MIDI note.
  Sound instrument = Sound::kPluck;
  float gain = 1;
  bool is_melody = false;
};

struct Tune {
  static constexpr std::size_t kMostNotes = 256;

  int keynote = 0;
  std::array<int, 7> scale{};  ///< Semitones over the keynote.
  float beat_s = 0;
  SmallVector<TuneNote, kMostNotes> notes;  ///< In the order that they begin.
};

/// Sixteen bars in the form AABA, over broken chords. The season chooses the mode, and an evening's
/// is a slow waltz that the flute leads.
Tune compose_tune(Random& dice, TimeOfYear season, bool is_evening);

/// Plays a new tune now and then, and none at night.
class Minstrel {
 public:
  explicit Minstrel(std::uint64_t seed) : dice_(Random::stream(seed, "tunes")) {}

  void pass(const Earshot& earshot, float seconds, Mixer& mixer);

 private:
  Random dice_;
  Tune tune_;
  std::size_t next_note_ = 0;
  float played_s_ = 0;
  float rest_s_ = 3;
};

}  // namespace inglewold
