#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/inspection.hpp"

namespace inglewold {

struct Advice {
  std::string words;
  std::optional<BuildingKindId> remedy;  ///< What to build, if building would help.
  bool is_urgent = false;
};

/// What a village must see to if it is to live through a winter, the urgent first. It goes by what
/// the content's goods and buildings do, and knows none of them by name.
std::vector<Advice> advise(const WorldView& view, const VillageReport& report);

/// Whether clearing a tree, a bush or a rock gives it.
[[nodiscard]] bool comes_from_the_land(const Content& content, GoodId good);

}  // namespace inglewold
