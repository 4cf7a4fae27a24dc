#include "ui/trends.hpp"

#include <cmath>

#include "core/text.hpp"
#include "ui/icons.hpp"

namespace inglewold {

void draw_trend(const Pen& pen, Trend trend) {
  if (trend != Trend::kSteady) {
    draw_sign(pen, trend == Trend::kRising ? "rising" : "falling");
  }
}

std::string words_for_trend(const Forecast& forecast, const Good& good) {
  const int amount = std::max(1, static_cast<int>(std::lround(std::abs(forecast.change_a_day))));
  if (forecast.hours_left) {
    return say("Falling by about {} a day.", amount) + " " +
           std::string(words_for_time_left(good.label, *forecast.hours_left).view());
  }
  return forecast.trend == Trend::kRising ? say("Rising by about {} a day.", amount)
                                          : say("The stock is steady.");
}

}  // namespace inglewold
