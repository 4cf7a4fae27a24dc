#pragma once

#include "ui/desk.hpp"

namespace inglewold {

// The contents of the ledgers that read a snapshot's pages. Each has this width.

inline constexpr float kFolkListEms = 34;
inline constexpr float kJobsTableEms = 34;
inline constexpr float kChartsEms = 34;
inline constexpr float kChainsEms = 34;

void show_folk(Game& game, BookDesk& book);
void show_jobs(Game& game, Desk& desk);
void show_charts(const Game& game, BookDesk& book);
void show_chains(Game& game, BookDesk& book);

/// A good's stock over the last year, for its own panel.
void show_stock_chart(const Game& game, BookDesk& book, GoodId good, float width);

}  // namespace inglewold
