// The pages of the region's ledger on which the player gives orders.

#include <ranges>

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/region_words.hpp"
#include "sim/affairs.hpp"
#include "ui/icons.hpp"
#include "ui/region_ledger.hpp"

namespace inglewold {
namespace {

constexpr float kDealingsEms = kRegionPageEms - kScrollbarEms;
constexpr float kAmountEms = 2.6F;

/// In steps that grow with it.
int stepped_amount(int amount, int way) {
  const int from = way < 0 ? amount - 1 : amount;
  const int step = from < 20 ? 5 : 10 * (1 + from / 100);
  return way == 0 ? amount
                  : std::max(0, (amount / step + (way < 0 && amount % step > 0 ? 0 : way)) * step);
}

void show_purse(const Region& region) {
  text(say("You have {} coin.", region.dealings.coin));
}

void show_standing_order(Game& game, const StandingOrder& order, GoodId good) {
  const char* label = translated(game.content().goods[good].label);
  const int stock = game.village().stock[good.index];
  const Plate plate({9.2F, kRowEms});
  draw_icon({plate.at({kRowEms / 2, kRowEms / 2}), ems(1.1F)}, game.content(), good);
  plate.write(label, {1.6F, kRowEms / 2}, 5);
  plate.write(std::to_string(stock), {6.6F, kRowEms / 2}, 2.2F,
              {.colour = ink::kFaint, .align = 1});
  ImGui::SameLine(0, 0);
  const int buying =
      stepper(say("Buy {}", label), order.buy_up_to > 0 ? std::to_string(order.buy_up_to) : "–",
              kAmountEms);
  tooltip(tr("Buys from each caravan until your stock reaches this."));
  ImGui::SameLine(0, ems(0.4F));
  const bool sells = order.sell_above < StandingOrder::kKeepAll;
  const int selling =
      stepper(say("Sell {}", label), sells ? std::to_string(order.sell_above) : "–", kAmountEms);
  tooltip(tr("Sells each caravan what you have above this. Go below 0 to sell none."));
  if (buying != 0) {
    const int up_to = std::min(stepped_amount(order.buy_up_to, buying), StandingOrder::kKeepAll);
    game.submit(SetStandingOrder{good, up_to, std::max(up_to, order.sell_above)});
  } else if (selling != 0) {
    const int moved = selling < 0 && order.sell_above == 0
                          ? StandingOrder::kKeepAll
                          : stepped_amount(order.sell_above, selling);
    const int above =
        std::min(sells ? moved : stepped_amount(stock, selling), StandingOrder::kKeepAll);
    game.submit(SetStandingOrder{good, std::min(above, order.buy_up_to), above});
  }
}

/// A grid of icons, and how many of the one that is chosen.
void choose_goods(const Game& game, const char* label, GoodId& chosen, int& amount,
                  const Settlement& market) {
  constexpr int kInARow = 10;
  constexpr Ems kKey{(kRegionPageEms - (kInARow - 1) * 0.15F) / kInARow, kButtonEms};
  const Content& content = game.content();
  for (int shown = 0; const GoodId good : content.goods.ids()) {
    if (shown++ % kInARow > 0) {
      ImGui::SameLine(0, ems(0.15F));
    }
    if (blank_button(say("{}: {}", label, translated(content.goods[good].label)), kKey,
                     good == chosen)) {
      chosen = good;
    }
    draw_icon({Plate().at({kKey.x / 2, kKey.y / 2}), ems(1.1F)}, content, good);
    if (ImGui::IsItemHovered()) {
      tooltip(say("{}: you have {}, and there it costs {}.", translated(content.goods[good].label),
                  game.village().stock[good.index], market.markets[good.index].price));
    }
  }
  Plate({kRegionPageEms - kAmountEms - 2 * kRowEms, kRowEms})
      .write(say("{}: {}", label, translated(content.goods[chosen].label)), {0, kRowEms / 2}, 14);
  ImGui::SameLine(0, 0);
  amount = std::min(stepped_amount(amount, stepper(label, std::to_string(amount), kAmountEms)),
                    content.region.caravans.load);
  tooltip(say("A caravan takes up to {} of a good.", content.region.caravans.load));
}

void show_own_caravans(const Game& game, const Region& region) {
  begin_scroll("own caravans", kRegionPageEms, 6);
  for (const Consignment& consignment : region.dealings.consignments) {
    wrapped_text(say("A caravan leaves for {} on the hour.",
                     name_of_place(game.content(), region, consignment.to)),
                 kDealingsEms, ink::kFaint);
  }
  region.caravans.for_each([&](CaravanId /*id*/, const Caravan& caravan) {
    if (caravan.is_hired) {
      wrapped_text(words_for(caravan, region, game.view(), game.view().tick), kDealingsEms,
                   ink::kFaint);
    }
  });
  end_scroll();
}

void show_courses(Game& game, const Affair& affair) {
  const Content& content = game.content();
  for (int choice = 1; const Course& course : content.situations[affair.situation].courses) {
    if (button(translated(course.label), {kDealingsEms, kButtonEms})) {
      game.submit(AnswerSituation{affair.number, choice});
    }
    tooltip(say("Answer by {}. Silence takes the last choice.", date_and_time(affair.due)));
    wrapped_text(words_for_terms(course, content, game.view().tick), kDealingsEms, ink::kFaint);
    ++choice;
  }
}

void show_promise(Game& game, const Affair& affair) {
  const Content& content = game.content();
  const Goods promise = course_of(content, affair).promise;
  wrapped_text(
      say("You promised {} by {}. On the road: {}. Delivered: {}.", words_for(promise, content),
          date_and_time(affair.due), affair.sent - affair.delivered, affair.delivered),
      kDealingsEms, ink::kLink);
  const int in_stock = game.village().stock[promise.good.index];
  if (const int owed = std::min(promise.amount - affair.sent, content.region.caravans.load);
      owed > 0) {
    const Goods load = promise.with_amount(in_stock > 0 ? std::min(owed, in_stock) : owed);
    if (button(say("Send {}", words_for(load, content)), {kDealingsEms, kButtonEms})) {
      game.submit(SendCaravan{.to = affair.place, .cargo = load.good, .cargo_amount = load.amount});
    }
    tooltip(
        say("You have {}. Hiring a caravan costs {} coin.", in_stock, content.region.valley.hire));
  }
}

void show_affair(Game& game, RegionDesk& desk, const Region& region, const Affair& affair) {
  const Content& content = game.content();
  const Situation& situation = content.situations[affair.situation];
  ImGui::Separator();
  if (link(say("{}: {}", name_of_place(content, region, affair.place), translated(situation.label)),
           kDealingsEms)) {
    desk.place = affair.place;
  }
  tooltip(tr("Click to mark it on the map."));
  if (affair.is_over()) {
    const Consequence& consequence = consequence_of(content, affair);
    wrapped_text(told_of(affair, consequence.description, region, game.view()), kDealingsEms);
    wrapped_text(say("{}: {}", date_of(affair.due), words_for(consequence, content)), kDealingsEms,
                 consequence.standing < 0 ? ink::kWarning : ink::kGood);
    return;
  }
  wrapped_text(told_of(affair, situation.description, region, game.view()), kDealingsEms);
  if (affair.stage == AffairStage::kOpen) {
    show_courses(game, affair);
  } else if (affair.stage == AffairStage::kPromised) {
    show_promise(game, affair);
  } else {
    text(tr("Your answer leaves on the hour."), ink::kFaint);
  }
}

}  // namespace

void show_orders_page(Game& game, const Region& region) {
  show_purse(region);
  const Plate heads({kDealingsEms, 1});
  heads.write(tr("Stock"), {5, 0.5F}, 3.8F, {.colour = ink::kFaint, .align = 1});
  heads.write(tr("Buy up to"), {9.2F, 0.5F}, 5.2F, {.colour = ink::kFaint, .align = 0.5F});
  heads.write(tr("Sell above"), {14.8F, 0.5F}, 5.2F, {.colour = ink::kFaint, .align = 0.5F});
  begin_scroll("orders", kRegionPageEms, 19);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
  for (const GoodId good : game.content().goods.ids()) {
    if (game.content().goods[good].price > 0) {
      show_standing_order(game, region.dealings.orders[good.index], good);
    }
  }
  ImGui::PopStyleVar();
  end_scroll();
}

void show_send_page(Game& game, RegionDesk& desk, const Region& region) {
  const std::optional<int> road = region.road_from_the_valley(desk.place);
  show_purse(region);
  if (!road) {
    wrapped_text(tr("Choose a neighbour on the map."), kRegionPageEms, ink::kFaint);
    return;
  }
  SendCaravan& draft = desk.draft;
  draft.to = desk.place;
  choose_goods(game, tr("Carry"), draft.cargo, draft.cargo_amount, region.settlements[draft.to]);
  choose_goods(game, tr("Bring back"), draft.purchase, draft.purchase_amount,
               region.settlements[draft.to]);
  if (button(say("Send to {}", name_of_place(game.content(), region, draft.to)),
             {kRegionPageEms, kButtonEms}) &&
      draft.cargo_amount + draft.purchase_amount > 0) {
    game.submit(draft);
  }
  tooltip(tr("What it carries goes to any promise that you have made there. The rest is sold."));
  wrapped_text(
      say("It costs {} coin, and takes about {} hours each way. The chance of bandits is {} %.",
          game.content().region.valley.hire, region.roads[*road].takes / kTicksPerHour + 1,
          (region.roads[*road].danger + 5) / 10),
      kRegionPageEms, ink::kFaint);
  show_own_caravans(game, region);
}

void show_affairs_page(Game& game, RegionDesk& desk, const Region& region) {
  show_purse(region);
  begin_scroll("affairs", kRegionPageEms, 20.5F);
  if (region.dealings.affairs.empty()) {
    wrapped_text(tr("Nobody has asked anything of you yet."), kDealingsEms, ink::kFaint);
  }
  for (const bool is_over : {false, true}) {
    for (const Affair& affair : std::views::reverse(region.dealings.affairs)) {
      if (affair.is_over() == is_over) {
        show_affair(game, desk, region, affair);
      }
    }
  }
  end_scroll();
}

}  // namespace inglewold
