#include "ui/region_ledger.hpp"

#include "core/text.hpp"
#include "game/region_words.hpp"
#include "ui/region_map.hpp"

namespace inglewold {
namespace {

void show_region_tabs(const Game& game, RegionDesk& desk) {
  constexpr float kGapEms = 0.2F;
  const auto tab = [&](RegionPage page, const std::string& label, const char* purpose) {
    if (button(label, {(kRegionPageEms - 4 * kGapEms) / 5, kButtonEms}, desk.page == page)) {
      desk.page = page;
    }
    tooltip(purpose);
    ImGui::SameLine(0, ems(kGapEms));
  };
  tab(RegionPage::kMarket, tr("Market"), tr("The chosen place's prices, and their history."));
  tab(RegionPage::kFolk, tr("People"), tr("The chosen place's named people."));
  tab(RegionPage::kOrders, tr("Orders"),
      tr("What to buy from and sell to every caravan that calls."));
  tab(RegionPage::kSend, tr("Send"), tr("Hire a caravan of your own."));
  tab(RegionPage::kAffairs,
      game.view().open_affairs > 0 ? say("{} ({})", tr("Letters"), game.view().open_affairs)
                                   : tr("Letters"),
      tr("What your neighbours ask, what you have promised, and their answers."));
  ImGui::NewLine();
}

void show_region_page(Game& game, RegionDesk& desk, const Region& region) {
  switch (desk.page) {
    case RegionPage::kMarket:
      show_market_page(game, desk, region);
      break;
    case RegionPage::kFolk:
      show_roll_page(game, desk, region);
      break;
    case RegionPage::kOrders:
      show_orders_page(game, region);
      break;
    case RegionPage::kSend:
      show_send_page(game, desk, region);
      break;
    case RegionPage::kAffairs:
      show_affairs_page(game, desk, region);
      break;
  }
}

std::string words_for_a_host(const Game& game, const Figure& figure) {
  const std::string name = full_name(figure.name, game.view());
  if (figure.renown.leads) {
    return say("{}, who leads here", name);
  }
  return figure.calling ? say("{}, {}", name, noun(game.content().trades[*figure.calling].label))
                        : name;
}

}  // namespace

void show_region(Game& game, Desk& desk) {
  const BookPages& pages = game.snapshot().pages;
  desk.book.query.wants_region = true;
  if (!pages.query.wants_region || !pages.region.exists()) {
    ImGui::Dummy({ems(kRegionLedgerEms), ems(kRegionMapEms.y)});
    return;
  }
  RegionDesk& own = desk.region;
  if (!own.map) {
    own.map = std::make_shared<RegionMap>();
  }
  own.place = std::min(own.place, static_cast<SettlementId>(pages.region.settlements.size()) - 1);
  if (const std::optional<SettlementId> clicked =
          own.map->show({pages.region, game.view(), game.town().name, game.snapshot().moment(),
                         own.place, game.settings().reduces_motion},
                        kRegionMapEms)) {
    own.place = *clicked;
    own.page = own.page == RegionPage::kOrders || own.page == RegionPage::kAffairs
                   ? RegionPage::kMarket
                   : own.page;
  }
  ImGui::SameLine(0, ems(0.5F));
  ImGui::BeginGroup();
  show_region_tabs(game, own);
  ImGui::PushID(static_cast<int>(own.page));
  show_region_page(game, own, pages.region);
  ImGui::PopID();
  ImGui::EndGroup();
}

void show_stay(Game& game, const Stay& stay) {
  constexpr float kWidthEms = 16;
  constexpr float kTallestEms = 17;
  begin_panel("stay", {0, 0});
  Plate({kWidthEms, kButtonEms})
      .write(stay.place, {0, kButtonEms / 2}, kWidthEms, {.face = Face::kTitle});
  wrapped_text(stay.about, kWidthEms, ink::kFaint);
  if (button(tr("Go home"), {kWidthEms, kButtonEms})) {
    game.travel_to(kTheValley);
  }
  tooltip(tr("Your valley is as you left it. No time passes there while you are away."));
  begin_scroll("hosts", kWidthEms, kTallestEms);
  for (const Figure& figure : game.village().folk) {
    if (link(words_for_a_host(game, figure), kWidthEms - kScrollbarEms)) {
      game.visit(figure.id);
    }
    tooltip(tr("Click to go there."));
  }
  end_scroll();
  end_panel();
}

}  // namespace inglewold
