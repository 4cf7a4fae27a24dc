#include "audio/tunes.hpp"

#include <algorithm>
#include <string_view>

namespace inglewold {
namespace {

constexpr int kBarsInAPhrase = 4;
constexpr int kDegrees = 7;

/// Chords and melodies are degrees of the scale, with the keynote as 0.
using Progression = std::array<int, kBarsInAPhrase>;

struct TuneMode {
  int keynote;
  std::array<int, kDegrees> scale;
  float beats_a_minute;
  Progression verse;
  Progression bridge;
};

/// By season: Ionian, Mixolydian, Dorian and Aeolian, each with the chords that mark it.
constexpr std::array<TuneMode, 4> kTuneModes{{
    {67, {0, 2, 4, 5, 7, 9, 11}, 100, {0, 3, 4, 0}, {5, 3, 1, 4}},
    {69, {0, 2, 4, 5, 7, 9, 10}, 108, {0, 3, 6, 0}, {3, 0, 6, 4}},
    {64, {0, 2, 3, 5, 7, 9, 10}, 88, {0, 3, 6, 0}, {2, 6, 3, 4}},
    {62, {0, 2, 3, 5, 7, 8, 10}, 72, {0, 5, 6, 0}, {2, 6, 5, 4}},
}};

/// The length of each note of a bar, in half beats.
constexpr std::array<std::string_view, 5> kBarsOfThree{"222", "42", "312", "2112", "411"};
constexpr std::array<std::string_view, 5> kBarsOfFour{"2222", "3122", "224", "21122", "4211"};

struct MelodyNote {
  int half_beat = 0;
  int half_beats = 0;
  int degree = 0;
};
using Melody = SmallVector<MelodyNote, 24>;

/// The note of a chord that is nearest to a degree.
int nearest_in_chord(int degree, int chord) {
  for (const int by : {0, 1, -1}) {
    const int above = (degree + by - chord + 4 * kDegrees) % kDegrees;
    if (above == 0 || above == 2 || above == 4) {
      return degree + by;
    }
  }
  return degree;
}

/// Each bar begins on its chord and goes on by steps, up an arch and down again to one long note.
Melody compose_phrase(Random& dice, const Progression& chords, int beats, int lowest) {
  constexpr std::array kArch{2, 4, 3};
  const auto& bars = beats == 3 ? kBarsOfThree : kBarsOfFour;
  const std::string_view motif = bars[dice.below(kBarsOfFour.size())];
  const int last = chords.back() + (chords.back() < lowest ? kDegrees : 0);
  std::array<int, kBarsInAPhrase> firsts{0, 0, 0, last};
  for (int bar = 0; bar + 1 < kBarsInAPhrase; ++bar) {
    firsts[bar] = nearest_in_chord(lowest + kArch[bar] + dice.between(-2, 1), chords[bar]);
  }
  Melody melody;
  for (int bar = 0; bar + 1 < kBarsInAPhrase; ++bar) {
    int half_beat = 2 * beats * bar;
    int degree = firsts[bar];
    for (const char length : bar == 1 ? bars[dice.below(kBarsOfFour.size())] : motif) {
      melody.push_back({half_beat, length - '0', degree});
      half_beat += length - '0';
      const int to_go = firsts[bar + 1] - degree;
      const int any_way = 2 * dice.below(2) - 1;
      degree += std::abs(to_go) > 1 ? to_go / std::abs(to_go) : any_way;
    }
  }
  melody.push_back({2 * beats * (kBarsInAPhrase - 1), 2 * beats - 1, last});
  return melody;
}

int pitch_in(const Tune& tune, int degree) {
  constexpr int kOctavesBelow = 4;
  const int raised = degree + kOctavesBelow * kDegrees;
  return tune.keynote + 12 * (raised / kDegrees - kOctavesBelow) + tune.scale[raised % kDegrees];
}

void add_melody(Tune& tune, Random& dice, float at_s, const Melody& melody, Sound instrument) {
  const float half_beat_s = tune.beat_s / 2;
  for (const MelodyNote& note : melody) {
    tune.notes.push_back({at_s + half_beat_s * static_cast<float>(note.half_beat),
                          half_beat_s * static_cast<float>(note.half_beats),
                          pitch_in(tune, note.degree), instrument, dice.uniform(0.82F, 1.0F),
                          true});
  }
}

/// The root, and then its fifth and its tenth.
void add_broken_chords(Tune& tune, Random& dice, float at_s, const Progression& chords, int beats) {
  constexpr std::array kBroken{0, 4, 9};
  for (const int chord : chords) {
    const int root = chord - (chord > 2 ? 2 : 1) * kDegrees;
    for (int note = 0; note < std::ssize(kBroken); ++note) {
      tune.notes.push_back({at_s + tune.beat_s * static_cast<float>(note),
                            tune.beat_s * static_cast<float>(beats - note),
                            pitch_in(tune, root + kBroken[note]), Sound::kPluck,
                            dice.uniform(0.85F, 1.0F) * (note == 0 ? 0.7F : 0.42F)});
    }
    at_s += tune.beat_s * static_cast<float>(beats);
  }
}

/// From the instrument's nearest C. It is early by `ahead_s`, and skips the rest of its lead-in.
Emission emission_of(const TuneNote& note, float ahead_s) {
  constexpr float kStringRingsOnS = 0.5F;
  const bool is_flute = note.instrument == Sound::kFlute;
  const int lowest = is_flute ? kLowestFlute : kLowestPluck;
  const int octave =
      std::clamp((note.pitch - lowest + 6) / 12, 0, variations_of(note.instrument) - 1);
  const float pitch = hz_of_note(note.pitch) / hz_of_note(lowest + 12 * octave);
  const float side = note.is_melody ? 0.1F : -0.15F;
  return {.side = side,
          .gain = note.gain,
          .pitch = pitch,
          .variation = octave,
          .skips_s = std::clamp(kLeadInS - ahead_s * pitch, 0.0F, kLeadInS),
          .lasts_s = ahead_s + (is_flute ? 0.9F * note.length_s : note.length_s + kStringRingsOnS)};
}

}  // namespace

Tune compose_tune(Random& dice, TimeOfYear season, bool is_evening) {
  constexpr float kEveningsPace = 0.8F;
  const TuneMode& mode = kTuneModes[static_cast<int>(season)];
  const int beats = is_evening ? 3 : 4;
  Tune tune{.keynote = mode.keynote + dice.between(-1, 2), .scale = mode.scale};
  tune.beat_s =
      60 / (mode.beats_a_minute * dice.uniform(0.94F, 1.06F) * (is_evening ? kEveningsPace : 1));
  const Melody verse = compose_phrase(dice, mode.verse, beats, 0);
  const Melody bridge = compose_phrase(dice, mode.bridge, beats, 3);
  for (int phrase = 0; phrase < 4; ++phrase) {
    const bool is_bridge = phrase == 2;
    const float at_s = tune.beat_s * static_cast<float>(phrase * kBarsInAPhrase * beats);
    const bool has_flute = is_evening ? phrase > 0 : is_bridge;
    add_melody(tune, dice, at_s, is_bridge ? bridge : verse,
               has_flute ? Sound::kFlute : Sound::kPluck);
    add_broken_chords(tune, dice, at_s, is_bridge ? mode.bridge : mode.verse, beats);
  }
  std::ranges::sort(tune.notes, {},
                    [](const TuneNote& note) { return std::pair(note.at_s, note.pitch); });
  return tune;
}

void Minstrel::pass(const Earshot& earshot, float seconds, Mixer& mixer) {
  // The highest that a note is bent must still fit its lead-in into this.
  constexpr float kLooksAheadS = kLeadInS / 1.5F;
  played_s_ += seconds;
  for (; next_note_ < tune_.notes.size(); ++next_note_) {
    const TuneNote& note = tune_.notes[next_note_];
    if (note.at_s > played_s_ + kLooksAheadS) {
      return;
    }
    mixer.play(note.instrument, emission_of(note, note.at_s - played_s_));
  }
  const bool is_evening = share_of_hours(earshot.hour, 18.5F, 23, 0.01F) > 0;
  const bool is_waking_time = share_of_hours(earshot.hour, 6, 23, 0.01F) > 0;
  // A rest passes faster by the fire.
  rest_s_ -= earshot.has_music && is_waking_time ? seconds * (is_evening ? 3.0F : 1.0F) : 0;
  if (rest_s_ <= 0) {
    tune_ = compose_tune(dice_, earshot.season, is_evening);
    next_note_ = 0;
    played_s_ = -kLeadInS;
    rest_s_ = dice_.uniform(70.0F, 140.0F);
  }
}

}  // namespace inglewold
