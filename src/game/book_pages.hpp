#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/view.hpp"

namespace inglewold {

// What the lists, charts and overlays ask of the simulation's thread, and its answers. None of it
// is state, and what is not asked for is not worked out.

enum class FolkOrder : std::uint8_t { kName, kAge, kJob };
enum class FolkFilter : std::uint8_t { kAll, kIdle, kHomeless, kChildren };

struct FolkSearch {
  std::string words;  ///< Each must be part of a name or of a job.
  FolkFilter filter = FolkFilter::kAll;
  FolkOrder order = FolkOrder::kName;
  bool is_reversed = false;
  bool is_everywhere = true;  ///< Or only in the village in view.
  bool operator==(const FolkSearch&) const = default;
};

enum class OverlayKind : std::uint8_t { kNone, kTraffic, kTravelTime, kWarmth };

inline constexpr int kFolkRowsInAPage = 96;

struct BookQuery {
  bool wants_folk = false;
  FolkSearch search;
  int first_row = 0;
  bool holds_the_rows = false;  ///< Nobody joins or leaves them until the search changes.
  bool wants_workplaces = false;
  bool wants_region = false;
  std::optional<GoodId> charted;
  OverlayKind overlay = OverlayKind::kNone;
  bool operator==(const BookQuery&) const = default;
};

struct FolkRow {
  Figure figure;  ///< With no id if they have died since the rows were held.
  Post post;
  VillageId village = 0;
};

struct FolkPage {
  int searched = 0;
  int found = 0;
  int first_row = 0;
  std::vector<FolkRow> rows;
};

struct WorkplaceReport {
  BuildingId id;
  BuildingKindId kind;
  int at_work = 0;
  int allowed = 0;
  int priority = 0;
  Reason halt;
  bool is_in_trouble = false;
};

struct ChartPoint {
  Tick tick = 0;
  int people = 0;
  int children = 0;
  int beds = 0;
  int contentment = 0;
  int stock = 0;
};

/// The books are closed before dawn, so a day's figures run from then.
struct ChartDay {
  Tick began = 0;
  int made = 0;
  int used = 0;
};

/// Of one village and one good, oldest first. Both lists end with the present.
struct ChartPage {
  GoodId good;
  std::vector<ChartPoint> points;
  std::vector<ChartDay> days;
};

struct Hearth {
  TileRect tiles;
  int hours_of_fuel = 0;
  bool operator==(const Hearth&) const = default;
};

enum class Warmth : std::uint8_t { kWarm, kHasFuel, kNoFuel };

/// A value for each tile round a village: crossings, minutes of walking, or a Warmth.
struct OverlayField {
  static constexpr std::uint16_t kNothing = UINT16_MAX;
  static constexpr std::uint16_t kCutOff = UINT16_MAX - 1;

  OverlayKind kind = OverlayKind::kNone;
  int revision = 0;  ///< It goes up with each change.
  TileRect area;
  std::vector<std::uint16_t> values;  ///< Row by row.
  Tile origin;                        ///< Of the walks.
  std::vector<Hearth> hearths;
  int chill = 0;
  bool operator==(const OverlayField&) const = default;

  [[nodiscard]] std::size_t index_of(Tile tile) const {
    return static_cast<std::size_t>(tile.y - area.low.y) * area.width() + tile.x - area.low.x;
  }
  [[nodiscard]] std::uint16_t at(Tile tile) const {
    return area.contains(tile) ? values[index_of(tile)] : kNothing;
  }
};

struct BookPages {
  BookQuery query;  ///< What they answer.
  FolkPage folk;
  std::vector<WorkplaceReport> workplaces;
  ChartPage chart;
  Region region;
  OverlayField field;
};

}  // namespace inglewold
