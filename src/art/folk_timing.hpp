#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "art/mesh.hpp"

/// How the clips of folk are made. Nothing here keeps state, so all timing is a function of a
/// clock.
namespace inglewold::mime {

// Each rises from 0 to 1 as `time` goes from `from` to `to`.

inline float evenly_over(float time, float from, float to) {
  return std::clamp((time - from) / (to - from), 0.0F, 1.0F);
}

inline float eased(float time, float from, float to) {
  return glm::smoothstep(from, to, time);
}

/// Fastest at the end, as a blow or a fall is.
inline float gathering(float time, float from, float to) {
  const float share = evenly_over(time, from, to);
  return share * share;
}

/// Fastest at the start, as a recoil is.
inline float slackening(float time, float from, float to) {
  return 1 - gathering(time, to, from);
}

/// 1 between two moments and 0 outside them, with a ramp just inside each.
inline float during(float time, float from, float to, float ramp) {
  return eased(time, from, from + ramp) - eased(time, to - ramp, to);
}

inline float wave(float turns) {
  return std::sin(kTurn * glm::fract(turns));
}

/// A shudder that starts at 0 and has died away after `lasts`.
inline float ringing(float since, float lasts, float swings) {
  const float share = evenly_over(since, 0, lasts);
  return wave(share * swings) * (1 - share) * (1 - share);
}

/// One of a row of equal spans of time.
struct Spell {
  Spell(float seconds, float period_s)
      : number(static_cast<int>(std::floor(seconds / period_s))),
        since_s(seconds - static_cast<float>(number) * period_s) {}

  /// From 0 to 1, and the same throughout the spell.
  [[nodiscard]] float luck(int spells_ago = 0) const {
    std::uint32_t bits = static_cast<std::uint32_t>(number - spells_ago + 1) * 0x9e3779b1U;
    bits = (bits ^ (bits >> 15U)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13U)) * 0xc2b2ae35U;
    return static_cast<float>(bits >> 16U) / 65536;
  }

  int number;
  float since_s;
};

/// From -1 to 1. It takes `move_s` to reach a new value in each period, and then holds it.
inline float shifting(float seconds, float period_s, float move_s) {
  const Spell spell(seconds, period_s);
  return 2 * glm::mix(spell.luck(1), spell.luck(), eased(spell.since_s, 0, move_s)) - 1;
}

/// The time since something began that happens once in each period, at an uneven moment. It is
/// negative beforehand.
inline float since_occasion(float seconds, float period_s, float lasts_s) {
  const Spell spell(seconds, period_s);
  return spell.since_s - spell.luck() * (period_s - lasts_s);
}

/// 1 while it goes on.
inline float occasionally(float seconds, float period_s, float lasts_s, float ramp_s) {
  return during(since_occasion(seconds, period_s, lasts_s), 0, lasts_s, ramp_s);
}

/// Moves a struct that holds nothing but floats a share of the way to another.
template <class Floats>
void blend(Floats& value, const Floats& goal, float share) {
  if (share <= 0) {
    return;
  }
  using Numbers = std::array<float, sizeof(Floats) / sizeof(float)>;
  auto numbers = std::bit_cast<Numbers>(value);
  std::ranges::transform(numbers, std::bit_cast<Numbers>(goal), numbers.begin(),
                         [share](float from, float to) { return from + (to - from) * share; });
  value = std::bit_cast<Floats>(numbers);
}

}  // namespace inglewold::mime
