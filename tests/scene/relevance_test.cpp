#include "scene/relevance.hpp"

#include <set>

#include "core/random.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

std::vector<Candidate> candidates_in_a_row(std::uint32_t count) {
  std::vector<Candidate> row;
  row.reserve(count);
  for (std::uint32_t number = 0; number < count; ++number) {
    row.push_back({.id = {number, 1}, .distance_m = 10 + 0.1F * static_cast<float>(number)});
  }
  return row;
}

/// Tells the candidates how it went, as the next frame would.
std::set<std::uint32_t> choose_and_remember(std::vector<Candidate>& candidates, Casting& casting) {
  choose_detailed(candidates, {}, 100, casting);
  std::set<std::uint32_t> chosen;
  for (const Decision& decision : casting.decisions) {
    if (decision.is_detailed) {
      chosen.insert(decision.id.index);
    }
  }
  for (Candidate& candidate : candidates) {
    candidate.was_detailed = chosen.contains(candidate.id.index);
  }
  return chosen;
}

Reasons reasons_for(const Casting& casting, std::uint32_t number) {
  return std::ranges::find(casting.decisions, MoverId{number, 1}, &Decision::id)->reasons;
}

TEST(Relevance, RejectsOtherWorldsAndPlacesThenHonoursEachPinThenRanksByDistance) {
  std::vector<Candidate> row = candidates_in_a_row(100);
  row[0].whereabouts.world = 2;
  row[0].pins.add(Because::kSelected);
  row[1].whereabouts.inside = {4, 1};
  row[2].distance_m = 101;
  for (int pin = 0; pin < 6; ++pin) {
    row[90 + pin].pins.add(static_cast<Because>(pin));
    row[90 + pin].distance_m = 400;
  }
  Casting casting;
  const std::set<std::uint32_t> chosen = choose_and_remember(row, casting);
  for (std::uint32_t number = 0; number < 100; ++number) {
    EXPECT_EQ(chosen.contains(number),
              (number >= 3 && number < 37) || (number >= 90 && number < 96))
        << number;
  }
  EXPECT_TRUE(reasons_for(casting, 0).has(Because::kOtherWorld));
  EXPECT_TRUE(reasons_for(casting, 1).has(Because::kOtherPlace));
  EXPECT_TRUE(reasons_for(casting, 2).has(Because::kOutOfReach));
  EXPECT_TRUE(reasons_for(casting, 37).has(Because::kOutranked));
}

TEST(Relevance, NeitherJostlingNorTheOrderOfTheCandidatesChangesTheChoice) {
  expect_property(10, [] {
    Random random{any_seed()};
    std::vector<Candidate> row = candidates_in_a_row(80);
    Casting casting;
    const std::set<std::uint32_t> first = choose_and_remember(row, casting);
    for (int frame = 0; frame < 20; ++frame) {
      for (Candidate& one : row) {
        one.distance_m = 10 + 0.1F * static_cast<float>(one.id.index) + random.uniform(-0.8F, 0.8F);
      }
      std::ranges::rotate(row, row.begin() + random.below(80));
      EXPECT_EQ(choose_and_remember(row, casting), first);
    }
  });
}

TEST(Relevance, WithTooManyPinsItSaysSoAndKeepsItsLastChoice) {
  std::vector<Candidate> row = candidates_in_a_row(100);
  Casting casting;
  const std::set<std::uint32_t> last = choose_and_remember(row, casting);
  for (Candidate& one : std::span(row).last(41)) {
    one.pins.add(Because::kInAnEvent);
  }
  EXPECT_EQ(choose_and_remember(row, casting), last);
  EXPECT_TRUE(casting.has_too_many_pins());
  EXPECT_TRUE(reasons_for(casting, 99).has(Because::kTooManyPins));
  row.back().pins = {};
  EXPECT_EQ(*choose_and_remember(row, casting).begin(), 59);
  EXPECT_FALSE(casting.has_too_many_pins());
}

}  // namespace
}  // namespace inglewold
