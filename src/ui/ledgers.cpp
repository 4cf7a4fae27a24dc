#include "ui/ledgers.hpp"

#include <ranges>

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/alerts.hpp"
#include "ui/book_ledgers.hpp"
#include "ui/icons.hpp"
#include "ui/parts.hpp"
#include "ui/region_ledger.hpp"
#include "ui/trends.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kLedgerEms = 22.4F;
constexpr float kLedgerListEms = kLedgerEms - kScrollbarEms;
constexpr float kTallestListEms = 20;
constexpr float kMidRowEms = kRowEms / 2;
constexpr Plate::Style kColumnHead{.colour = ink::kFaint, .align = 1};

/// Where each column of the goods begins.
constexpr float kStockAt = 6;
constexpr float kTrendAt = 9;
constexpr float kFlowAt = 10;
constexpr float kTargetAt = 16;

void show_good_row(Game& game, GoodId id) {
  const Good& good = game.content().goods[id];
  const Flow& flow = game.village().village.flows[id.index];
  const int made = flow.made[0] + flow.made[1];
  const int used = flow.used[0] + flow.used[1];
  const int stock = game.village().stock[id.index];
  if (clickable_row(translated(good.label), {kTargetAt, kRowEms},
                    game.planner().selection() == Subject{id})) {
    game.visit(id);
  }
  const Plate plate;
  draw_icon({plate.at({kMidRowEms, kMidRowEms}), ems(1.15F)}, game.content(), id);
  plate.write(translated(good.label), {1.6F, kMidRowEms}, kStockAt - 1.6F);
  plate.write(std::to_string(stock), {kStockAt, kMidRowEms}, kTrendAt - kStockAt - 0.2F,
              {.colour = stock == 0 ? ink::kFaint : ink::kText, .align = 1});
  const Forecast forecast = forecast_of(game.village(), game.view().tick, id);
  draw_trend({plate.at({kTrendAt + 0.5F, kMidRowEms}), ems(0.8F)}, forecast.trend);
  if (made + used > 0) {
    plate.write(say("+{} / –{}", made, used), {kFlowAt, kMidRowEms}, kTargetAt - kFlowAt - 0.4F,
                kColumnHead);
  }
  if (ImGui::IsItemHovered()) {
    tooltip(say("{}\n{}", translated(good.description), words_for_trend(forecast, good)));
  }
  ImGui::SameLine(0, ems(0.2F));
  show_target(game, id);
  tooltip(tr("Work on a good stops when its stock reaches the target."));
}

void show_goods(Game& game) {
  constexpr float kTallestEms = 24.6F;
  const Plate heads({kLedgerListEms, 1});
  heads.write(tr("Stock"), {kStockAt, 0.5F}, kTrendAt - kStockAt - 0.2F, kColumnHead);
  heads.write(tr("Made / used"), {kFlowAt, 0.5F}, kTargetAt - kFlowAt - 0.4F, kColumnHead);
  heads.write(tr("Target"), {kTargetAt, 0.5F}, kLedgerListEms - kTargetAt,
              {.colour = ink::kFaint, .align = 0.5F});
  tooltip(
      tr("Made and used are for today and yesterday. Work on a good stops when its stock "
         "reaches the target."));
  begin_scroll("goods", kLedgerEms, kTallestEms);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
  for (const GoodId id : game.content().goods.ids()) {
    show_good_row(game, id);
  }
  ImGui::PopStyleVar();
  end_scroll();
}

void show_chronicle(const Game& game) {
  const Chronicle& lines = game.village().village.chronicle;
  begin_scroll("chronicle", kLedgerEms, kTallestListEms);
  if (lines.empty()) {
    text(tr("Nothing has happened yet."), ink::kFaint);
  }
  for (const Happening& line : std::views::reverse(lines)) {
    show_happening(line, game.view(), kLedgerListEms);
  }
  end_scroll();
}

}  // namespace

void show_ledger(Game& game, Desk& desk) {
  const LedgerKind ledger = desk.ledger;
  const auto entitle = [&](const char* title, float width) {
    desk.ledger = heading(title, width) ? LedgerKind::kNone : ledger;
    tooltip(tr("Close"));
  };
  begin_panel(kLedgerPanel, {0, 0}, {0, kBelowTheBarsEms});
  switch (ledger) {
    case LedgerKind::kGoods:
      entitle(tr("Goods"), kLedgerEms);
      show_goods(game);
      break;
    case LedgerKind::kWork:
      entitle(tr("Work"), kJobsTableEms);
      show_jobs(game, desk);
      break;
    case LedgerKind::kFolk:
      entitle(tr("Folk"), kFolkListEms);
      show_folk(game, desk.book);
      break;
    case LedgerKind::kCharts:
      entitle(tr("Charts"), kChartsEms);
      show_charts(game, desk.book);
      break;
    case LedgerKind::kChains:
      entitle(tr("Chains"), kChainsEms);
      show_chains(game, desk.book);
      break;
    case LedgerKind::kTroubles:
      entitle(tr("Troubles"), kLedgerEms);
      show_troubles(game, desk, kLedgerEms);
      break;
    case LedgerKind::kChronicle:
      entitle(tr("Chronicle"), kLedgerEms);
      show_chronicle(game);
      break;
    case LedgerKind::kRegion:
      entitle(tr("The region"), kRegionLedgerEms);
      show_region(game, desk);
      break;
    case LedgerKind::kNone:
      break;
  }
  end_panel();
}

}  // namespace inglewold
