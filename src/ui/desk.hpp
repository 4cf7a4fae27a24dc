#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "ui/book_desk.hpp"
#include "ui/planning_desk.hpp"
#include "ui/region_desk.hpp"

namespace inglewold {

/// The lists that open under the top bar, one at a time.
enum class LedgerKind : std::uint8_t {
  kNone,
  kGoods,
  kWork,
  kFolk,
  kCharts,
  kChains,
  kTroubles,
  kChronicle,
  kRegion
};

enum class PersonPage : std::uint8_t { kNow, kKin, kSkills, kStory, kDress };

enum class TimelineZoom : std::uint8_t { kAll, kYear, kDay };

/// What the player has open.
struct Desk {
  LedgerKind ledger = LedgerKind::kNone;
  std::optional<std::string> shelf;  ///< A group of buildings.
  BlueprintDesk blueprints;
  Renaming renaming;
  PersonPage page = PersonPage::kNow;
  TimelineZoom zoom = TimelineZoom::kAll;
  std::vector<std::filesystem::path> appearances;  ///< As of when the Dress page was opened.
  bool has_read_the_fate = false;
  BookDesk book;
  RegionDesk region;

  /// What the lists last showed. A list is not refreshed while the pointer is in it, or at speed
  /// its rows would change between aiming and clicking.
  struct Held {
    std::vector<Trouble> troubles;
    std::vector<Mention> workers;
    Subject explained;
    Explanation why;
  } held;
};

}  // namespace inglewold
