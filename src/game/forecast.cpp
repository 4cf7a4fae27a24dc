#include "game/forecast.hpp"

#include <cmath>

#include "game/words.hpp"

namespace inglewold {
namespace {

/// A young village's first hours count as a whole day, or one load would look like a flood.
float net_flow_a_day(const VillageReport& report, Tick tick, GoodId good) {
  const Flow& flow = report.village.flows[good.index];
  const Tick since = std::max(0, books_opened_at(tick, report.id) - kTicksPerDay);
  const float days = static_cast<float>(std::max(kTicksPerDay, tick - since)) / kTicksPerDay;
  return static_cast<float>(flow.made[0] + flow.made[1] - flow.used[0] - flow.used[1]) / days;
}

Forecast forecast_from(float stock, float change_a_day) {
  constexpr float kLeastShareADay = 0.02F;
  if (std::abs(change_a_day) <= kLeastShareADay * stock) {
    return {change_a_day};
  }
  if (change_a_day > 0) {
    return {change_a_day, Trend::kRising};
  }
  return {change_a_day, Trend::kFalling,
          static_cast<int>(std::ceil(stock / -change_a_day * kHoursPerDay))};
}

}  // namespace

Tick books_opened_at(Tick tick, VillageId village) {
  // As in sim/tick.cpp, where villages take their turns through this hour.
  constexpr Tick kBooksClose = 4 * kTicksPerHour;
  const Tick first = kBooksClose - kStartOfGame + village % kTicksPerHour + 1;
  return first + floor_divide(tick - first, kTicksPerDay) * kTicksPerDay;
}

Forecast forecast_of(const VillageReport& report, Tick tick, GoodId good) {
  return forecast_from(static_cast<float>(report.stock[good.index]),
                       net_flow_a_day(report, tick, good));
}

Forecast forecast_of_food(const VillageReport& report, const Content& content, Tick tick) {
  const float eaten_a_day = static_cast<float>(std::max(1, report.people)) * kTicksPerDay;
  float change = 0;
  for (const GoodId good : content.goods.ids()) {
    change += net_flow_a_day(report, tick, good) *
              static_cast<float>(content.goods[good].nourishment()) / eaten_a_day;
  }
  return forecast_from(static_cast<float>(report.hours_of_food) / kHoursPerDay, change);
}

Sentence words_for_time_left(const std::string& label, int hours) {
  if (hours == 0) {
    return sentence("The stock of {} has run out.", noun(label));
  }
  if (hours < kHoursPerDay) {
    return sentence_count("The stock of {1} lasts {0} more hour.",
                          "The stock of {1} lasts {0} more hours.", hours, noun(label));
  }
  return sentence_count("The stock of {1} lasts {0} more day.",
                        "The stock of {1} lasts {0} more days.",
                        (hours + kHoursPerDay / 2) / kHoursPerDay, noun(label));
}

}  // namespace inglewold
