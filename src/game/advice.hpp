#pragma once

#include <optional>
#include <vector>

#include "core/sentence.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

/// Advice of one topic is shown together. Of two that are as urgent, the earlier comes first.
enum class Topic : std::uint8_t { kWarmth, kBeds, kFood, kSafety, kSupplies };

struct Advice {
  Sentence words;
  std::optional<BuildingKindId> remedy;  ///< What to build, if building would help.
  bool is_urgent = false;
  Topic topic = Topic::kSupplies;
  Tile place;       ///< Where to look.
  Subject subject;  ///< What to look into, if anything.
};

/// What a village must see to if it is to live through a winter, and what it will soon run out of.
/// They come topic by topic, the urgent first. It goes by what the content's goods and buildings
/// do, and knows none of them by name.
std::vector<Advice> advise(const WorldView& view, const VillageReport& report);
/// The same in place of earlier advice, whose memory it uses again.
void advise(const WorldView& view, const VillageReport& report, std::vector<Advice>& advice);

const char* words_for(Topic topic);

}  // namespace inglewold
