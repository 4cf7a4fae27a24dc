#pragma once

#include <array>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/calendar.hpp"

namespace inglewold {

enum class System : std::uint8_t {
  kSteward,
  kSpoilage,
  kHouseholds,
  kWildlife,
  kNewcomers,
  kEvening,
  kAssignment,
  kPeople,
  kCreatures,
  kRoutes,
  kRegion,
};

/// Stable names, in the order of System.
inline constexpr std::array<std::string_view, 11> kSystemNames{
    "steward",    "spoilage", "households", "wildlife", "newcomers", "evening",
    "assignment", "people",   "creatures",  "routes",   "region"};

inline std::string_view name_of(System system) {
  return kSystemNames[static_cast<int>(system)];
}

struct Stall {
  System system = System::kSteward;
  Tick since = 0;
  std::string cause;  ///< Of the first failure. It is for programmers, and is not translated.
};

/// Keeps one system's failure from stopping the others. It is no part of the state.
class Supervisor {
 public:
  /// Runs one step of a system. False if it threw: the step is skipped, and is tried again when it
  /// is next due.
  template <class Step>
  bool run(System system, Tick tick, Step step) {
    try {
      throw_if_faulty(system);
      step();
      return true;
    } catch (const std::exception& error) {
      note_stall({system, tick, error.what()});
      return false;
    }
  }

  /// Makes each step of a system throw, to try this out; none mends it.
  void inject_fault(std::optional<System> system) { faulty_ = system; }

  /// Each system that has thrown during this run, in the order that they first did.
  [[nodiscard]] const std::vector<Stall>& stalls() const { return stalls_; }

 private:
  void throw_if_faulty(System system) const;
  void note_stall(Stall stall);

  std::optional<System> faulty_;
  std::vector<Stall> stalls_;
};

}  // namespace inglewold
