#pragma once

#include <optional>

#include "core/sentence.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

// Where stocks are heading. It all follows from a village's flows, which are state, so it is right
// at once after a load or a rewind.

/// When a village's flows last began a new day. On the first day that is before the game began.
Tick books_opened_at(Tick tick, VillageId village);

enum class Trend : std::uint8_t { kSteady, kRising, kFalling };

struct Forecast {
  float change_a_day = 0;  ///< Over yesterday and today.
  Trend trend = Trend::kSteady;
  std::optional<int> hours_left;  ///< While it is falling.
};

Forecast forecast_of(const VillageReport& report, Tick tick, GoodId good);
/// Of all food together, in days of it for everyone.
Forecast forecast_of_food(const VillageReport& report, const Content& content, Tick tick);

/// Such as "The stock of firewood lasts 2 more days." The label is the content's, in English.
Sentence words_for_time_left(const std::string& label, int hours);

}  // namespace inglewold
