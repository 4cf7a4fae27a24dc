#pragma once

#include <cstdint>

#include "sim/calendar.hpp"

namespace inglewold {

enum class Speed : std::uint8_t { kNormal, kTriple, kTenfold, kFastest };

/// How the player wants time to pass.
struct Pace {
  Speed speed = Speed::kNormal;
  bool paused = false;
  bool hurry_nights = true;  ///< While everyone sleeps, the clock runs at its fastest.
  bool operator==(const Pace&) const = default;

  [[nodiscard]] double ticks_per_second(bool everyone_sleeps) const;
};

/// Turns real time into ticks that are due.
class TickClock {
 public:
  /// Time that the simulation could not keep up with is let go: the clock slows, and never races
  /// to catch up.
  void pass(double seconds, double ticks_per_second);

  /// However many, and none is let go.
  void owe(double ticks) { due_ += ticks; }

  /// Takes one tick, if one is due.
  bool take();

  /// Forgets whole ticks that are due, when the rate that they were owed at no longer holds.
  void forgive();

  /// How much of the next tick has passed; 1 or more when it is due.
  [[nodiscard]] double due() const { return due_; }

 private:
  double due_ = 0;
};

}  // namespace inglewold
