#include "menu_player.hpp"
#include "sim/affairs.hpp"
#include "sim/neighbour.hpp"

namespace inglewold {
namespace {

World region_with_a_letter() {
  Content content = *game_content();
  content.region.caravans.robbed_percent = 0;
  Field camp(new_region(1, std::make_shared<const Content>(std::move(content))));
  camp.give(camp.the("trading_post"), {good("wood"), 40});
  const Region& region = camp.world.region;
  raise_situation(camp.world, named(camp.world.content->situations, "cold_hearths"),
                  region.roads[region.settlements[kTheValley].roads[0]].beyond(kTheValley));
  return std::move(camp.world);
}

TEST(RegionLedger, APlayerPromisesSendsTheGoodsAndReadsTheAnswer) {
  MenuPlayer player(region_with_a_letter());
  player.press("Region");
  player.press("Promise twenty logs");
  player.press("Send 20");
  ASSERT_TRUE(player.soon_sees("On the road: 20"));
  player.game.pace() = {Speed::kFastest};
  EXPECT_TRUE(player.soon_sees("Smoke rises from every roof"));
}

TEST(RegionLedger, APlayerSetsAStandingOrderAndSetsOffOnAVisit) {
  MenuPlayer player(new_region(1));
  player.press("Region");
  player.press("Orders");
  player.press("Buy Wood +");
  EXPECT_TRUE(player.soon([&] {
    return player.game.snapshot().pages.region.dealings.orders[good("wood").index].buy_up_to > 0;
  }));
  player.press("Market");
  player.press("Visit");
  EXPECT_EQ(player.game.journey(), 1);
}

TEST(RegionLedger, AVisitorMeetsTheLeaderGivesNoOrdersAndGoesHome) {
  const World home = new_region(1);
  MenuPlayer player(found_neighbour(home, 1));
  player.game.be_a_guest(stay_at(home, 1));
  player.press("who leads here");
  player.game.submit(SetTarget{0, good("wood"), 1});
  EXPECT_TRUE(player.soon_sees("only a guest"));
  player.press("Go home");
  EXPECT_EQ(player.game.journey(), kTheValley);
}

TEST(RegionLedger, APanelThatAppearsDuringAClickDoesNotCancelIt) {
  const World home = new_region(1);
  MenuPlayer player(found_neighbour(home, 1));
  player.game.be_a_guest(stay_at(home, 1));
  ASSERT_TRUE(player.soon_sees("who leads here"));
  player.settle();
  const auto button = std::ranges::find(player.transcript, "Go home", &Caption::words);
  ASSERT_NE(button, player.transcript.end());
  const glm::ivec2 at(button->middle);
  const auto send_button = [&](std::uint32_t type) {
    player.send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    player.settle();
  };
  send_button(SDL_MOUSEBUTTONDOWN);
  player.game.planner().select(player.game.village().folk.at(0).id);
  ASSERT_TRUE(player.soon_sees("Skills"));
  send_button(SDL_MOUSEBUTTONUP);
  EXPECT_EQ(player.game.journey(), kTheValley);
}

}  // namespace
}  // namespace inglewold
