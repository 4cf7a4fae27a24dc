// The pages of the region's ledger that are about one place.

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/region_words.hpp"
#include "sim/markets.hpp"
#include "ui/icons.hpp"
#include "ui/plot.hpp"
#include "ui/region_ledger.hpp"

namespace inglewold {
namespace {

constexpr float kPlaceListEms = kRegionPageEms - kScrollbarEms;

void show_place_head(Game& game, SettlementId id, const Region& region) {
  constexpr float kVisitEms = 5;
  const Settlement& place = region.settlements[id];
  const std::string name =
      id == kTheValley ? game.town().name : name_of_place(game.content(), region, id);
  Plate({kRegionPageEms - kVisitEms, kButtonEms})
      .write(name, {0, kButtonEms / 2}, kRegionPageEms - kVisitEms, {.face = Face::kTitle});
  std::string about = say("You have {} coin.", region.dealings.coin);
  if (id != kTheValley) {
    ImGui::SameLine(0, 0);
    if (button(tr("Visit"), {kVisitEms, kButtonEms})) {
      game.travel_to(id);
    }
    tooltip(tr("See its streets and its people. Your valley waits for you."));
    about = say("{} of {}. {} ({:+}).",
                translated(game.content().livelihoods[place.livelihood].label), place.residents,
                words_for_standing(region.dealings.standing[id]), region.dealings.standing[id]);
  }
  Plate({kRegionPageEms, 1}).write(about, {0, 0.5F}, kRegionPageEms, {.colour = ink::kFaint});
  tooltip(
      tr("Your standing narrows the margin that its caravans take, and draws its people to settle "
         "with you."));
}

void show_price_row(const Content& content, RegionDesk& desk, const Settlement& place,
                    GoodId good) {
  constexpr float kMiddle = kRowEms / 2;
  if (clickable_row(translated(content.goods[good].label), {kPlaceListEms, kRowEms},
                    desk.good == good)) {
    desk.good = good;
  }
  const Plate plate;
  const int dearer = price_percent_of(content, place, good) - 100;
  const ImU32 notable = dearer > 0 ? ink::kWarning : ink::kGood;
  draw_icon({plate.at({kMiddle, kMiddle}), ems(1.1F)}, content, good);
  plate.write(translated(content.goods[good].label), {1.6F, kMiddle}, 7);
  plate.write(std::to_string(place.markets[good.index].price), {8.6F, kMiddle}, 3, {.align = 1});
  plate.write(
      fmt::format("{:+} %", dearer), {11.8F, kMiddle}, 3.8F,
      {.colour = std::abs(dearer) < kUnusualPriceFromPercent ? ink::kFaint : notable, .align = 1});
  if (desk.place != kTheValley) {
    plate.write(std::to_string(place.markets[good.index].stock), {15.8F, kMiddle}, 4,
                {.colour = ink::kFaint, .align = 1});
  }
  tooltip(tr(
      "Its price, how that stands against the usual one, and the stock. Click for its history."));
}

void show_price_history(const Market& market, Tick now) {
  std::array<ChartPoint, kDaysOfPrices> points{};
  std::size_t count = 0;
  for (std::size_t day = 0; day < kDaysOfPrices; ++day) {
    if (market.prices[day] > 0) {
      points[count++] = {.tick = now - static_cast<Tick>(kDaysOfPrices - 1 - day) * kTicksPerDay,
                         .stock = day + 1 < kDaysOfPrices ? market.prices[day] : market.price};
    }
  }
  const Plot plot({kRegionPageEms, 5.6F}, std::max(0, points[0].tick), now,
                  std::max(std::ranges::max(market.prices), market.price));
  plot.line(std::span(points).first(count), &ChartPoint::stock, {.colour = ink::kLink});
}

std::string words_for_kin(const Notable& one, const Region& region, Naming naming) {
  const Notable* partner = region.notables.find(one.partner);
  const Notable* parent = region.notables.find(one.parent);
  if (partner != nullptr) {
    return say("Married to {}.", full_name(partner->who.name, naming));
  }
  return parent != nullptr ? say("A child of {}.", full_name(parent->who.name, naming))
                           : say("Lives alone.");
}

void show_notable_row(const Game& game, const Region& region, const Notable& one) {
  const Content& content = game.content();
  const Plate plate({kPlaceListEms, 1});
  plate.write(full_name(one.who.name, game.view()), {0, 0.5F}, 10.4F);
  plate.write(std::to_string((game.view().tick - one.who.born_at) / content.life.year_of_age),
              {10.5F, 0.5F}, 1.6F, {.colour = ink::kFaint, .align = 1});
  plate.write(one.caravan ? tr("Caravan driver") : translated(content.trades[one.who.trade].label),
              {12.8F, 0.5F}, 7.2F, {.colour = ink::kFaint});
  if (ImGui::IsItemHovered()) {
    tooltip(words_for_kin(one, region, game.view()));
  }
}

}  // namespace

void show_market_page(Game& game, RegionDesk& desk, const Region& region) {
  const Content& content = game.content();
  const Settlement& place = region.settlements[desk.place];
  show_place_head(game, desk.place, region);
  begin_scroll("prices", kRegionPageEms, 9.4F);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
  for (const GoodId good : content.goods.ids()) {
    if (content.goods[good].price > 0) {
      show_price_row(content, desk, place, good);
    }
  }
  ImGui::PopStyleVar();
  end_scroll();
  show_price_history(place.markets[desk.good.index], game.view().tick);
  std::string why;
  for (const std::string& piece :
       words_for(explain_price(content, region, desk.place, desk.good), content, "")) {
    why += piece + " ";
  }
  wrapped_text(why, kRegionPageEms);
}

void show_roll_page(const Game& game, const RegionDesk& desk, const Region& region) {
  const Settlement& place = region.settlements[desk.place];
  if (desk.place == kTheValley) {
    wrapped_text(tr("Choose a neighbour on the map."), kRegionPageEms, ink::kFaint);
    return;
  }
  const Notable& owner = region.notables[place.owner];
  wrapped_text(say("{} leads {}.", full_name(region.notables[place.leader].who.name, game.view()),
                   name_of_place(game.content(), region, desk.place)),
               kRegionPageEms);
  if (owner.treasure > 0) {
    wrapped_text(say("{} owns a unique thing: {}.", full_name(owner.who.name, game.view()),
                     name_of_treasure(game.content(), owner)),
                 kRegionPageEms);
  }
  section(say("{} named people", place.roll.size()));
  begin_scroll("roll", kRegionPageEms, 15);
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(place.roll.size()));
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      show_notable_row(game, region, region.notables[place.roll[row]]);
    }
  }
  end_scroll();
}

}  // namespace inglewold
