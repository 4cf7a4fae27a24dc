#include "scene/relevance.hpp"

#include <algorithm>

namespace inglewold {
namespace {

/// Somebody must be this much nearer to take another's detail, so that two do not swap back and
/// forth.
constexpr float kIncumbentsEdge = 1.2F;
constexpr float kScoreOfAPin = 1000;

float seeming_distance_m(const Candidate& candidate) {
  return candidate.distance_m / (candidate.was_detailed ? kIncumbentsEdge : 1);
}

/// A score of 0 rules them out.
Decision weigh_candidate(const Candidate& candidate, const Whereabouts& camera, float reach_m) {
  Decision decision{.id = candidate.id, .distance_m = candidate.distance_m};
  if (candidate.whereabouts.world != camera.world) {
    decision.reasons.add(Because::kOtherWorld);
    return decision;
  }
  if (candidate.whereabouts.inside != camera.inside) {
    decision.reasons.add(Because::kOtherPlace);
    return decision;
  }
  decision.reasons = candidate.pins;
  const float seems_m = seeming_distance_m(candidate);
  const bool is_near = is_within_reach(candidate, reach_m);
  decision.reasons.add(is_near ? Because::kNear : Because::kOutOfReach);
  if (candidate.was_detailed) {
    decision.reasons.add(Because::kWasDetailed);
  }
  decision.score =
      (candidate.pins.has_a_pin() ? kScoreOfAPin : 0) + (is_near ? 100 / (1 + seems_m) : 0);
  return decision;
}

}  // namespace

bool is_within_reach(const Candidate& candidate, float reach_m) {
  return seeming_distance_m(candidate) <= reach_m;
}

void choose_detailed(std::span<const Candidate> candidates, const Whereabouts& camera,
                     float reach_m, Casting& casting) {
  std::vector<Decision>& decisions = casting.decisions;
  decisions.clear();
  for (const Candidate& candidate : candidates) {
    decisions.push_back(weigh_candidate(candidate, camera, reach_m));
    decisions.back().candidate = static_cast<int>(decisions.size()) - 1;
  }
  casting.pins =
      static_cast<int>(std::ranges::count_if(decisions, &Reasons::has_a_pin, &Decision::reasons));
  const bool keeps_the_last = casting.has_too_many_pins();
  const auto is_eligible = [&](const Decision& decision) {
    return keeps_the_last ? decision.reasons.has(Because::kWasDetailed) : decision.score > 0;
  };
  const auto last =
      decisions.begin() + std::min<std::ptrdiff_t>(std::ssize(decisions), kMostDetailedFigures);
  std::ranges::partial_sort(decisions, last, {}, [&](const Decision& decision) {
    return std::tuple(!is_eligible(decision), -decision.score, decision.id);
  });
  for (int rank = 0; Decision & decision : decisions) {
    decision.is_detailed = rank++ < kMostDetailedFigures && is_eligible(decision);
    if (!decision.is_detailed && decision.score > 0) {
      decision.reasons.add(keeps_the_last ? Because::kTooManyPins : Because::kOutranked);
    }
  }
}

}  // namespace inglewold
