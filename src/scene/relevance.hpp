#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/things.hpp"

namespace inglewold {

inline constexpr int kMostDetailedFigures = 40;

/// Why somebody is drawn in full detail, or is not. The first six are pins.
enum class Because : std::uint8_t {
  kSelected,
  kFollowed,
  kLeader,
  kOwnsAUniqueThing,
  kInAnEvent,
  kThreatensThePlayer,
  kOtherWorld,
  kOtherPlace,
  kNear,
  kWasDetailed,
  kOutOfReach,
  kOutranked,
  kTooManyPins
};
inline constexpr int kBecauseCount = 13;

struct Reasons {
  void add(Because reason) { bits |= 1U << static_cast<unsigned>(reason); }
  [[nodiscard]] bool has(Because reason) const {
    return (bits >> static_cast<unsigned>(reason) & 1U) != 0;
  }
  [[nodiscard]] bool has_a_pin() const {
    return bits % (1U << static_cast<unsigned>(Because::kOtherWorld)) != 0;
  }

  std::uint32_t bits = 0;
};

struct Whereabouts {
  std::uint64_t world = 0;
  BuildingId inside;  ///< None out of doors.
};

struct Candidate {
  PersonId id;
  Whereabouts whereabouts;
  float distance_m = 0;
  Reasons pins;
  bool was_detailed = false;
};

struct Decision {
  PersonId id;
  bool is_detailed = false;
  float score = 0;
  float distance_m = 0;
  Reasons reasons;
};

struct Casting {
  std::vector<Decision> decisions;  ///< One for each candidate. The detailed come first, by rank.
  int pins = 0;

  /// The last choice has then been kept.
  [[nodiscard]] bool has_too_many_pins() const { return pins > kMostDetailedFigures; }
};

/// A pure function of its inputs, whatever their order; `casting` only lends its memory. Beyond
/// `reach_m`, only a pin gets detail.
void choose_detailed(std::span<const Candidate> candidates, const Whereabouts& camera,
                     float reach_m, Casting& casting);

}  // namespace inglewold
