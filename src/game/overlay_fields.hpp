#pragma once

#include "game/book_pages.hpp"

namespace inglewold {

/// The tiles that a village's overlays cover.
TileRect overlay_area_of(const World& world, VillageId village);

/// Counts the walks of one village's folk. A walk counts for less as it recedes, so that a steady
/// flow reads as crossings in a day.
class TrafficCount {
 public:
  /// Once a game minute. Of another village it starts afresh, from everyone's last walk.
  void note(const World& world, VillageId village);
  void forget() { counted_to_.reset(); }
  void chart(OverlayField& field) const;

 private:
  void add(const Route& route);

  VillageId village_ = 0;
  TileRect area_;
  Grid<float> crossings_;
  std::optional<Tick> counted_to_;
};

// Each of these fills in a field that has its area.

/// By the router's own costs, on ways that stay within the area.
void chart_travel_time(const World& world, Tile origin, OverlayField& field);
void chart_warmth(const World& world, VillageId village, OverlayField& field);

}  // namespace inglewold
