#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/book_pages.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

/// The good for want of which most of a village's chains are held up.
struct Bottleneck {
  GoodId good;
  std::optional<WorkplaceReport> maker;  ///< One in trouble, if any is.
};

struct Shortages {
  std::vector<bool> is_short;  ///< By good.
  std::optional<Bottleneck> bottleneck;
};

/// A good is short if a building waits for it, or it is used and will soon run out. Each shortage
/// is followed up its chain to the first good whose makers have all that they need.
Shortages find_shortages(const Content& content, const VillageReport& report,
                         std::span<const WorkplaceReport> workplaces, Tick tick);

std::string words_for(const Bottleneck& bottleneck, const Content& content);

}  // namespace inglewold
