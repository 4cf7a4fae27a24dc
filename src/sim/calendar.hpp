#pragma once

#include <array>
#include <cstdint>
#include <limits>

namespace inglewold {

/// Counts from the start of the game.
using Tick = std::int32_t;

inline constexpr Tick kNever = std::numeric_limits<Tick>::max();
inline constexpr Tick kTicksPerSecond = 10;  ///< At normal speed.
inline constexpr Tick kTicksPerMinute = 10;
inline constexpr Tick kTicksPerHour = 60 * kTicksPerMinute;
inline constexpr int kHoursPerDay = 24;
inline constexpr Tick kTicksPerDay = kHoursPerDay * kTicksPerHour;
inline constexpr Tick kStartOfGame = 6 * kTicksPerHour;  ///< As a time of day.
/// Leaves room in a Tick for the longest duration that content may state.
inline constexpr Tick kLastTick = 100'000 * kTicksPerDay;

/// Ticks since midnight.
constexpr Tick time_of_day(Tick tick) {
  return (tick + kStartOfGame) % kTicksPerDay;
}

/// The first day is 1, and a day begins at midnight.
constexpr int day_number(Tick tick) {
  return (tick + kStartOfGame) / kTicksPerDay + 1;
}

/// From a tick to the next time that the clock shows a time of day; 0 if it does now.
constexpr Tick ticks_until(Tick tick, Tick time) {
  return (time - time_of_day(tick) + kTicksPerDay) % kTicksPerDay;
}

enum class Season : std::uint8_t { kSpring, kSummer, kAutumn, kWinter };

inline constexpr int kSeasonCount = 4;
inline constexpr int kDaysPerSeason = 3;
inline constexpr int kDaysPerYear = kSeasonCount * kDaysPerSeason;
inline constexpr Tick kTicksPerSeason = kDaysPerSeason * kTicksPerDay;

constexpr Season season_at(Tick tick) {
  return static_cast<Season>((day_number(tick) - 1) / kDaysPerSeason % kSeasonCount);
}

/// The first year is 1, and a year begins with spring.
constexpr int year_number(Tick tick) {
  return (day_number(tick) - 1) / kDaysPerYear + 1;
}

template <class T>
struct BySeason {
  std::array<T, kSeasonCount> values{};

  const T& operator[](Season season) const { return values[static_cast<int>(season)]; }
  [[nodiscard]] const T& at_tick(Tick tick) const { return (*this)[season_at(tick)]; }
};

}  // namespace inglewold
