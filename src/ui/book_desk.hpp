#pragma once

#include "game/advice.hpp"
#include "game/book_pages.hpp"
#include "game/chain_layout.hpp"
#include "ui/kept_words.hpp"

namespace inglewold {

enum class ChartSpan : std::uint8_t { kDays, kYear, kAll };

/// What the bars, lists, charts and alerts remember from frame to frame.
struct BookDesk {
  /// Each frame, the panels that are open say here what they want of the next snapshots.
  BookQuery query;
  OverlayKind overlay = OverlayKind::kNone;

  bool charts_goods = false;
  GoodId charted;
  ChartSpan span = ChartSpan::kYear;
  ChainLayout chains;  ///< Empty until it is first shown.

  /// Advice is worked out again only when what it goes by has changed.
  std::vector<Advice> advice;
  std::uint64_t advised_on = 0;
  double advised_at_s = 0;
  bool holds_the_advice = false;

  std::vector<GoodId> key_stocks;
  std::vector<KeptWords> stock_names;
  KeptWords deterrent;
  KeptWords milestone;
  KeptWords date;
  std::array<KeptWords, 2> remedies;
  KeptWords stopped;
  KeptWords more_alerts;

  /// Before the panels have their say.
  void want_nothing() {
    query.wants_folk = false;
    query.wants_workplaces = false;
    query.wants_region = false;
    query.charted.reset();
    query.overlay = OverlayKind::kNone;
  }
};

}  // namespace inglewold
