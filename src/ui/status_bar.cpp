#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/bars.hpp"
#include "ui/icons.hpp"
#include "ui/trends.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kIconEms = 1.45F;
constexpr float kMiddleEms = kButtonEms / 2;
constexpr std::size_t kKeyStocks = 4;

// This bar is laid out at every frame, so a long sentence is either kept or, for a tooltip, put
// together only while it is pointed at.

/// An icon, a figure and its trend in a fixed width, so that its neighbours stay put as it changes.
Pen show_reading(const Plate& plate, const std::string& figure, float width, bool is_low,
                 Trend trend) {
  constexpr float kFigureAt = kIconEms + 0.2F;
  constexpr float kTrendEms = 0.7F;
  const ImFont* font = font_of(Face::kFigures);
  const float room = width - kFigureAt - (trend == Trend::kSteady ? 0 : kTrendEms);
  const float written = font->CalcTextSizeA(font->FontSize, FLT_MAX, 0, figure.c_str()).x / ems(1);
  plate.write(figure, {kFigureAt, kMiddleEms}, room,
              {.colour = is_low ? ink::kWarning : ink::kText, .face = Face::kFigures});
  draw_trend({plate.at({kFigureAt + std::min(room, written) + 0.4F, kMiddleEms}), ems(kTrendEms)},
             trend);
  return {plate.at({kIconEms / 2, kMiddleEms}), ems(kIconEms)};
}

/// Returns whether it is pointed at.
bool show_vital(std::string_view sign, const std::string& figure, float width, bool is_low,
                Trend trend = Trend::kSteady) {
  draw_sign(show_reading(Plate({width, kButtonEms}), figure, width, is_low, trend), sign);
  ImGui::SameLine(0, ems(0.2F));
  return ImGui::IsItemHovered();
}

const char* words_for_food(Trend trend) {
  const std::array words{tr("How long the food in stock would feed everyone. It is steady."),
                         tr("How long the food in stock would feed everyone. It is rising."),
                         tr("How long the food in stock would feed everyone. It is falling.")};
  return words.at(static_cast<std::size_t>(trend));
}

void show_vitals(const Game& game) {
  const VillageReport& report = game.village();
  const float food_days = share_of(report.hours_of_food * kTicksPerHour, kTicksPerDay);
  if (show_vital("folk", say("{} / {}", report.people, report.beds), 5.7F, report.homeless > 0)) {
    tooltip(say("Folk: {}, of whom children: {}.\nBeds: {}. Folk with no bed: {}.", report.people,
                report.children, report.beds, report.homeless));
  }
  const Trend trend = forecast_of_food(report, game.content(), game.view().tick).trend;
  if (show_vital("food", say("{:.1f} days", food_days), 6.7F, food_days < 1, trend)) {
    tooltip(words_for_food(trend));
  }
  if (show_vital("content", std::to_string(report.village.contentment), 3.3F,
                 report.village.contentment < game.content().life.newcomers_need_contentment)) {
    tooltip(
        tr("Contentment, of 100, as of this morning. It comes from needs met, a home, varied "
           "food, friends, drink and clothes."));
  }
}

/// Fuels, and then building materials.
std::vector<GoodId> key_stocks(const Content& content) {
  std::vector<GoodId> goods;
  const auto add = [&](GoodId good) {
    if (goods.size() < kKeyStocks && std::ranges::count(goods, good) == 0) {
      goods.push_back(good);
    }
  };
  for (const BuildingKindId id : content.buildings.ids()) {
    if (content.buildings[id].burns.holds > 0) {
      add(content.buildings[id].burns.good);
    }
  }
  for (const BuildingKindId id : content.buildings.ids()) {
    for (const Goods& cost : content.buildings[id].cost) {
      add(cost.good);
    }
  }
  std::ranges::sort(goods);
  return goods;
}

void show_key_stock(Game& game, GoodId id, KeptWords& name) {
  constexpr float kWidth = 4.3F;
  const Good& good = game.content().goods[id];
  const char* label = translated(good.label);
  if (clickable_row(name.about({}, [label] { return say("Stock of {}", label); }),
                    {kWidth, kButtonEms})) {
    game.visit(id);
  }
  const Forecast forecast = forecast_of(game.village(), game.view().tick, id);
  const std::string stock = std::to_string(game.village().stock[id.index]);
  draw_icon(show_reading(Plate(), stock, kWidth, false, forecast.trend), game.content(), id);
  if (ImGui::IsItemHovered()) {
    tooltip(say("{} in stock. Click for more.", label) + "\n" + words_for_trend(forecast, good));
  }
}

void show_key_stocks(Game& game, BookDesk& book) {
  if (book.key_stocks.empty()) {
    book.key_stocks = key_stocks(game.content());
    book.stock_names.resize(book.key_stocks.size());
  }
  for (std::size_t i = 0; i < book.key_stocks.size(); ++i) {
    show_key_stock(game, book.key_stocks[i], book.stock_names[i]);
    ImGui::SameLine(0, ems(0.2F));
  }
  ImGui::NewLine();
}

void show_ledger_buttons(const Game& game, Desk& desk) {
  const VillageReport& report = game.village();
  const WorldView& view = game.view();
  const float usual_ems = view.has_a_region ? 3.35F : 4.2F;
  const auto show = [&](LedgerKind ledger, const char* label, float width, const char* purpose) {
    if (button(label, {width, kButtonEms}, desk.ledger == ledger)) {
      desk.ledger = desk.ledger == ledger ? LedgerKind::kNone : ledger;
      desk.shelf.reset();
    }
    // It would lie over the ledger that it has opened.
    if (desk.ledger != ledger) {
      tooltip(purpose);
    }
    ImGui::SameLine(0, ems(0.2F));
  };
  show(LedgerKind::kGoods, tr("Goods"), usual_ems, tr("Stocks, and how much to keep of each."));
  show(LedgerKind::kWork, tr("Work"), usual_ems, tr("Every job, with its workers and priority."));
  show(LedgerKind::kFolk, tr("Folk"), usual_ems, tr("Everyone, with what they are doing."));
  show(LedgerKind::kCharts, tr("Charts"), usual_ems,
       tr("Population, production and use, over time."));
  show(LedgerKind::kChains, tr("Chains"), usual_ems,
       tr("What is made from what, and where the bottleneck is."));
  show(LedgerKind::kTroubles, tr("Troubles"), 6.4F, tr("Buildings that have stopped, and advice."));
  const auto troubles =
      std::ssize(report.troubles) + std::ranges::count(desk.book.advice, true, &Advice::is_urgent);
  if (troubles > 0) {
    Plate().write(std::to_string(troubles), {5.1F, kMiddleEms}, 1.1F,
                  {.colour = ink::kWarning, .align = 0.5F});
  }
  show(LedgerKind::kChronicle, tr("Chronicle"), 4.9F, tr("What has happened lately."));
  if (view.has_a_region) {
    const bool was_open = desk.ledger == LedgerKind::kRegion;
    show(LedgerKind::kRegion, tr("Region"), 4.8F,
         tr("The map, with your neighbours, trade and promises."));
    if (view.open_affairs > 0) {
      Plate().write(std::to_string(view.open_affairs), {3.8F, kMiddleEms}, 0.9F,
                    {.colour = ink::kWarning, .align = 0.5F});
      desk.region.page = was_open ? desk.region.page : RegionPage::kAffairs;
    }
  }
}

void show_milestone(const VillageReport& report, const Content& content, BookDesk& book) {
  constexpr float kWidth = 12.2F;
  constexpr float kNameWidth = 4.8F;
  const Plate plate({kWidth, 2 * kButtonEms + 0.25F});
  plate.write(translated(content.milestones[report.village.milestone].label), {0, kMiddleEms},
              kNameWidth - 0.3F, {.face = Face::kTitle});
  plate.write(book.deterrent.about({static_cast<int>(report.deterrent)},
                                   [&] { return words_for(report.deterrent, content); }),
              {0, 2.6F}, kWidth,
              {.colour = report.deterrent == Deterrent::kNone ? ink::kGood : ink::kFaint});
  const MilestoneId next{static_cast<std::uint8_t>(report.village.milestone.index + 1)};
  if (!content.milestones.contains(next)) {
    plate.gauge(1, {0, 1.75F}, kWidth, ink::kGold);
    tooltip(tr("Every building is unlocked."));
    return;
  }
  const Milestone& goal = content.milestones[next];
  const std::string& progress = book.milestone.about({report.people, next.index}, [&] {
    return say("{} of {} folk for a {}", report.people, goal.people, noun(goal.label));
  });
  plate.write(progress, {kNameWidth, 0.9F}, kWidth - kNameWidth, {.align = 1});
  plate.gauge(share_of(report.people, goal.people), {0, 1.75F}, kWidth, ink::kLeaf);
  if (ImGui::IsItemHovered()) {
    tooltip(say("With {} folk this will be a {}, which unlocks: {}.", goal.people, noun(goal.label),
                words_for_unlocks(next, content)));
  }
}

}  // namespace

void show_status(Game& game, Desk& desk) {
  begin_panel("status", {0, 0});
  ImGui::BeginGroup();
  show_vitals(game);
  show_key_stocks(game, desk.book);
  show_ledger_buttons(game, desk);
  ImGui::EndGroup();
  ImGui::SameLine(0, ems(0.7F));
  show_milestone(game.village(), game.content(), desk.book);
  end_panel();
}

}  // namespace inglewold
