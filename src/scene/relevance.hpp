#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/things.hpp"

namespace inglewold {

inline constexpr int kMostDetailedFigures = 40;

/// A person or a creature.
struct MoverId {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
  bool is_a_creature = false;

  auto operator<=>(const MoverId&) const = default;
};

inline MoverId mover_id(PersonId id) {
  return {id.index, id.generation, false};
}

inline MoverId mover_id(CreatureId id) {
  return {id.index, id.generation, true};
}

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
  void add_if(bool holds, Because reason) {
    if (holds) {
      add(reason);
    }
  }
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
  MoverId id;
  Whereabouts whereabouts;
  float distance_m = 0;
  Reasons pins;
  bool was_detailed = false;
};

struct Decision {
  MoverId id;
  int candidate = 0;  ///< Its position among them.
  bool is_detailed = false;
  float score = 0;
  float distance_m = 0;
  Reasons reasons;
};

struct Casting {
  std::vector<Decision> decisions;  ///< One for each candidate. The detailed come first, by rank.
  int pins = 0;

  [[nodiscard]] std::span<const Decision> detailed() const {
    return {decisions.begin(), std::ranges::partition_point(decisions, &Decision::is_detailed)};
  }
  /// The last choice has then been kept.
  [[nodiscard]] bool has_too_many_pins() const { return pins > kMostDetailedFigures; }
};

/// Whoever has detail counts as nearer, so that the answer does not flicker.
bool is_within_reach(const Candidate& candidate, float reach_m);

/// A pure function of its inputs, whatever their order; `casting` only lends its memory. Beyond
/// `reach_m`, only a pin gets detail.
void choose_detailed(std::span<const Candidate> candidates, const Whereabouts& camera,
                     float reach_m, Casting& casting);

}  // namespace inglewold
