#pragma once

#include <string>

#include "game/forecast.hpp"
#include "ui/pen.hpp"

namespace inglewold {

/// An arrow up or down; nothing for a steady stock.
void draw_trend(const Pen& pen, Trend trend);

/// How fast a stock is changing, and how long it will last.
std::string words_for_trend(const Forecast& forecast, const Good& good);

}  // namespace inglewold
