#include "ui/ledgers.hpp"

#include <map>
#include <ranges>

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kLedgerEms = 22.4F;
constexpr float kListEms = kLedgerEms - kScrollbarEms;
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
  if (made != used) {
    draw_sign({plate.at({kTrendAt + 0.5F, kMidRowEms}), ems(0.8F)},
              flow.is_falling() ? "falling" : "rising");
  }
  if (made + used > 0) {
    plate.write(say("+{} / –{}", made, used), {kFlowAt, kMidRowEms}, kTargetAt - kFlowAt - 0.4F,
                kColumnHead);
  }
  tooltip(translated(good.description));
  ImGui::SameLine(0, ems(0.2F));
  show_target(game, id);
}

void show_goods(Game& game) {
  constexpr float kTallestEms = 24.6F;
  const Plate heads({kListEms, 1});
  heads.write(tr("Stock"), {kStockAt, 0.5F}, kTrendAt - kStockAt - 0.2F, kColumnHead);
  heads.write(tr("Made / used"), {kFlowAt, 0.5F}, kTargetAt - kFlowAt - 0.4F, kColumnHead);
  heads.write(tr("Target"), {kTargetAt, 0.5F}, kListEms - kTargetAt,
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

void show_chore(Game& game, Chore chore) {
  constexpr float kNameEms = 8;
  constexpr float kCountEms = 6;
  const VillageReport& report = game.village();
  const ChoreRules& rules = game.content().work.of(chore);
  const Plate plate({kNameEms + kCountEms + 0.6F, kRowEms});
  plate.write(translated(rules.label), {0, kMidRowEms}, kNameEms);
  plate.write(say("{} at it", report.at_chore[static_cast<int>(chore)]), {kNameEms, kMidRowEms},
              kCountEms, kColumnHead);
  tooltip(translated(rules.description));
  ImGui::SameLine();
  if (const auto priority = priority_picker(translated(rules.label),
                                            report.village.priorities[static_cast<int>(chore)])) {
    game.submit(SetChorePriority{report.id, chore, *priority});
  }
}

void show_work(Game& game, Desk& desk) {
  wrapped_text(tr("Any adult may be given these chores; a higher priority goes first. A workplace "
                  "has its own priority, in its panel."),
               kLedgerEms, ink::kFaint);
  for (const Chore chore : kChores) {
    show_chore(game, chore);
  }
  ImGui::Separator();
  begin_scroll("idle", kLedgerEms, kTallestListEms / 2);
  if (!pointer_is_here()) {
    desk.held.idle = game.village().idle;
  }
  if (desk.held.idle.empty()) {
    text(game.view().period == Period::kWork ? tr("Nobody is idle.")
                                             : tr("It is outside working hours."),
         ink::kFaint);
  }
  show_names(game, say("Idle ({}):", desk.held.idle.size()).c_str(), desk.held.idle, kListEms);
  end_scroll();
}

void show_folk_row(Game& game, const Figure& figure) {
  constexpr float kNameEms = 7.6F;
  constexpr float kAgeEms = 1.3F;
  constexpr float kDoingAt = kNameEms + kAgeEms + 0.4F;
  const std::string name = full_name(figure.name, game.view());
  if (clickable_row(name, {kListEms, 1}, game.planner().selection() == Subject{figure.id})) {
    game.visit(figure.id);
  }
  const Plate plate;
  plate.write(name, {0, 0.5F}, kNameEms, {.colour = ink::kLink});
  plate.write(std::to_string(figure.age), {kNameEms, 0.5F}, kAgeEms, kColumnHead);
  plate.write(words_for(figure.activity, game.content()), {kDoingAt, 0.5F}, kListEms - kDoingAt);
}

void show_folk(Game& game) {
  const std::vector<Figure>& folk = game.village().folk;
  begin_scroll("folk", kLedgerEms, kTallestListEms);
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(folk.size()), ImGui::GetTextLineHeightWithSpacing());
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      show_folk_row(game, folk[row]);
    }
  }
  end_scroll();
}

/// Each click goes on to the next of them.
void show_alike_troubles(Game& game, const std::vector<Trouble>& alike) {
  const Trouble& first = alike.front();
  const char* label = translated(game.content().buildings[first.building.kind].label);
  const std::string place = first.is_site ? say("{} site", label) : label;
  const std::string halt = words_for(first.halt, game.content());
  const std::string words = alike.size() == 1 ? say("{} · {}", place, halt)
                                              : say("{} ×{} · {}", place, alike.size(), halt);
  if (building_link(game, first.building.kind, words, kListEms)) {
    const auto seen = std::ranges::find_if(alike, [&](const Trouble& one) {
      return game.planner().selection() == Subject{one.building.id};
    });
    game.visit((alike.end() - seen > 1 ? *(seen + 1) : first).building.id);
  }
}

void show_troubles(Game& game, Desk& desk) {
  begin_scroll("troubles", kLedgerEms, kTallestListEms);
  if (!pointer_is_here()) {
    desk.held.troubles = game.village().troubles;
    desk.held.advice = advise(game.view(), game.village());
  }
  std::map<std::tuple<BuildingKindId, bool, ReasonCode, int>, std::vector<Trouble>> groups;
  for (const Trouble& one : desk.held.troubles) {
    groups[{one.building.kind, one.is_site, one.halt.code, one.halt.subject}].push_back(one);
  }
  if (groups.empty()) {
    text(tr("No building is in trouble."), ink::kGood);
  }
  for (const auto& [likeness, alike] : groups) {
    show_alike_troubles(game, alike);
  }
  for (const Advice& advice : desk.held.advice) {
    ImGui::Separator();
    show_advice(game, advice, kListEms);
  }
  end_scroll();
}

void show_chronicle(const Game& game) {
  const Chronicle& lines = game.village().village.chronicle;
  begin_scroll("chronicle", kLedgerEms, kTallestListEms);
  if (lines.empty()) {
    text(tr("Nothing has happened yet."), ink::kFaint);
  }
  for (const Happening& line : std::views::reverse(lines)) {
    show_happening(line, game.view(), kListEms);
  }
  end_scroll();
}

void show_pressing_advice(Game& game, Desk& desk) {
  constexpr float kWidth = 16;
  constexpr std::size_t kMostShown = 2;
  std::vector<Advice> fresh = advise(game.view(), game.village());
  if (fresh.empty()) {
    return;
  }
  begin_panel(kAdvicePanel, {0, 0}, {0, kBelowTheBarsEms});
  if (!pointer_is_here()) {
    desk.held.advice = std::move(fresh);
  }
  const std::span<const Advice> all = desk.held.advice;
  for (const Advice& advice : all.first(std::min(all.size(), kMostShown))) {
    if (&advice != all.data()) {
      ImGui::Separator();
    }
    show_advice(game, advice, kWidth);
  }
  if (all.size() > kMostShown &&
      link(say("More advice ({})", all.size() - kMostShown), kWidth, ink::kFaint)) {
    desk.ledger = LedgerKind::kTroubles;
  }
  end_panel();
}

}  // namespace

void show_ledger(Game& game, Desk& desk) {
  if (desk.ledger == LedgerKind::kNone) {
    show_pressing_advice(game, desk);
    return;
  }
  bool closed = false;
  begin_panel(kLedgerPanel, {0, 0}, {0, kBelowTheBarsEms});
  switch (desk.ledger) {
    case LedgerKind::kGoods:
      closed = heading(tr("Goods"), kLedgerEms);
      show_goods(game);
      break;
    case LedgerKind::kWork:
      closed = heading(tr("Work"), kLedgerEms);
      show_work(game, desk);
      break;
    case LedgerKind::kFolk:
      closed = heading(tr("Folk"), kLedgerEms);
      show_folk(game);
      break;
    case LedgerKind::kTroubles:
      closed = heading(tr("Troubles"), kLedgerEms);
      show_troubles(game, desk);
      break;
    case LedgerKind::kChronicle:
      closed = heading(tr("Chronicle"), kLedgerEms);
      show_chronicle(game);
      break;
    case LedgerKind::kNone:
      break;
  }
  end_panel();
  if (closed) {
    desk.ledger = LedgerKind::kNone;
  }
}

}  // namespace inglewold
