#pragma once

#include "ui/desk.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

inline constexpr Ems kRegionMapEms{32, 24};
inline constexpr float kRegionPageEms = 21;
inline constexpr float kRegionLedgerEms = kRegionMapEms.x + 0.5F + kRegionPageEms;

/// The map, and a page beside it.
void show_region(Game& game, Desk& desk);

// The pages.
void show_market_page(Game& game, RegionDesk& desk, const Region& region);
void show_roll_page(const Game& game, const RegionDesk& desk, const Region& region);
void show_orders_page(Game& game, const Region& region);
void show_send_page(Game& game, RegionDesk& desk, const Region& region);
void show_affairs_page(Game& game, RegionDesk& desk, const Region& region);

/// In a neighbour's streets, in place of the panels for planning.
void show_stay(Game& game, const Stay& stay);

}  // namespace inglewold
