// Where the valley meets the region: guests, orders, promises, migrants and raids.

#include <set>

#include "sim/affairs.hpp"
#include "sim/migrants.hpp"
#include "sim/neighbour.hpp"
#include "sim/raids.hpp"
#include "sim/region_founding.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// No bandit troubles its roads, and nothing is asked unless a test asks it.
std::shared_ptr<const Content> peaceful_content() {
  Content content = *quiet_content();
  content.region.caravans.usual_danger = 0;
  content.region.caravans.robbed_percent = 0;
  edit_kinds(content.situations,
             [](const std::string&, Situation& situation) { situation.from_people = 1000; });
  return std::make_shared<const Content>(std::move(content));
}

class Dealing : public testing::Test, public Field {
 protected:
  Dealing() : Field(10, flat_land(), peaceful_content()) {
    found_region(world, {5, 20, 2000, 50000}, 1);
    store = finished("stockpile", kMiddle + Tile{3, -1});
    give(store, {good("bread"), 100});
    give(store, {good("wood"), 30});
    give(finished("campfire", kMiddle - Tile{3, 0}), {good("wood"), 6});
    neighbour =
        world.region.roads[world.region.settlements[kTheValley].roads[0]].beyond(kTheValley);
  }
  void TearDown() override { expect_sound(); }

  void build_a_post() { finished("trading_post", kMiddle + Tile{0, 6}); }
  [[nodiscard]] const Dealings& dealings() const { return world.region.dealings; }
  [[nodiscard]] const Affair& affair() const { return dealings().affairs.back(); }

  void answer(std::string_view situation, int choice) {
    raise_situation(world, named(world.content->situations, situation), neighbour);
    ASSERT_EQ(order(AnswerSituation{affair().number, choice}), Reason{});
  }

  template <class Condition>
  bool within_days(int days, Condition holds) {
    while (days-- > 0 && !run_until(holds)) {
    }
    return holds();
  }

  template <class Predicate>
  [[nodiscard]] int count_guests(Predicate holds) const {
    int count = 0;
    world.people.for_each([&](PersonId, const Person& one) {
      count += one.guest.role != GuestRole::kNone && holds(one) ? 1 : 0;
    });
    return count;
  }
  [[nodiscard]] int guests() const {
    return count_guests([](const Person&) { return true; });
  }

  [[nodiscard]] bool was_told_of(Event event) const {
    return std::ranges::any_of(village().chronicle,
                               [&](const auto& news) { return news.event == event; });
  }

  void raid() {
    add_raiders(world, neighbour, 5);
    ASSERT_EQ(guests(), 5);
    ASSERT_TRUE(run_until([&] { return guests() == 0; }));
  }

  BuildingId store;
  SettlementId neighbour = 0;
};

TEST_F(Dealing, ACaravanWalksInTradesStaysForTheFireAndLeaves) {
  build_a_post();
  order(SetStandingOrder{good("wood"), 0, 20});
  order(SetStandingOrder{good("cheese"), 6, StandingOrder::kKeepAll});
  ASSERT_TRUE(within_days(3, [&] { return guests() == 2; }));
  EXPECT_EQ(world.creatures.size(), 2);
  EXPECT_EQ(holdings().people.size(), 10U);
  EXPECT_EQ(stock("cheese"), 0);
  ASSERT_TRUE(run_until([&] { return stock("cheese") == 6; }));
  EXPECT_EQ(stock("wood"), 20);
  EXPECT_GT(count_guests([&](const Person& one) {
              return steps_between(one.tile, world.door_of(the("trading_post"))) <= 1;
            }),
            0);
  EXPECT_TRUE(within_days(2, [&] {
    return count_guests([&](const Person& one) { return one.task.building == the("campfire"); }) ==
           2;
  }));
  EXPECT_TRUE(run_until([&] { return guests() == 0 && world.creatures.size() == 0; }));
}

TEST_F(Dealing, ACaravanBuysOneLoadAndItsDriversTakeNoOrders) {
  build_a_post();
  give(store, {good("stone"), 150});
  order(SetStandingOrder{good("stone"), 0, 0});
  ASSERT_TRUE(within_days(3, [&] {
    return count_guests([](const Person& one) { return one.guest.has_traded; }) == 2;
  }));
  EXPECT_EQ(stock("stone"), 150 - world.content->region.caravans.load);
  const PersonId driver = world.people.id_at(10);
  EXPECT_EQ(order(SendPerson{driver, kMiddle}).code, ReasonCode::kOnlyAGuest);
  EXPECT_EQ(order(RenamePerson{driver, "Bob"}).code, ReasonCode::kOnlyAGuest);
}

TEST(DeadVillages, RaidersFindSomewhereToStandThoughTheCentreIsBuiltOn) {
  Field field(1);
  found_region(field.world, {5, 20, 2000, 50000}, 1);
  field.order(SendPerson{field.settler(), kMiddle + Tile{9, 9}});
  field.run(kTicksPerHour / 4);
  field.finished("cottage", field.village().centre - Tile{1, 1});
  for (int day = 0; day < 9; ++day) {
    field.run_until([&] { return field.holdings().people.empty(); });
  }
  ASSERT_TRUE(field.holdings().people.empty());
  add_raiders(field.world, 1, 2);
  EXPECT_TRUE(field.run_until([&] { return field.world.people.size() == 0; }));
  field.expect_sound();
}

TEST_F(Dealing, NoCaravanCallsOrIsSentWithoutATradingPost) {
  const SendCaravan caravan{neighbour, good("wood"), 5};
  EXPECT_EQ(order(caravan).code, ReasonCode::kNoTradingPost);
  EXPECT_FALSE(within_days(2, [&] { return guests() > 0; }));
  build_a_post();
  EXPECT_EQ(order(SendCaravan{kTheValley, good("wood"), 5}).code, ReasonCode::kNotANeighbour);
  EXPECT_EQ(order(SendCaravan{neighbour, good("ore"), 5}).code, ReasonCode::kTooLittleInStock);
  for (int hired = 0; hired < world.content->region.valley.most_hired; ++hired) {
    EXPECT_EQ(order(caravan), Reason{});
  }
  EXPECT_EQ(order(caravan).code, ReasonCode::kAllCaravansOut);
}

TEST_F(Dealing, AHiredCaravanBringsBackWhatOnlyTradeCanGive) {
  build_a_post();
  ASSERT_EQ(order(SendCaravan{neighbour, good("wood"), 10, good("cider"), 4}), Reason{});
  EXPECT_EQ(stock("wood"), 20);
  EXPECT_TRUE(within_days(3, [&] { return stock("cider") == 4; }));
  EXPECT_GT(dealings().coin, 0);
}

TEST_F(Dealing, AKeptPromiseRaisesStandingAndBringsSettlersWhoKeepTheirNamesAndLooks) {
  build_a_post();
  std::set<std::uint64_t> known;
  world.region.notables.for_each([&](NotableId, const Notable& one) {
    known.insert(hash_of(one.who.name) ^ one.who.heritage);
  });
  answer("failed_harvest", 1);
  EXPECT_EQ(season_at(affair().due), Season::kWinter);
  ASSERT_EQ(order(SendCaravan{neighbour, good("bread"), 40}), Reason{});
  feed();
  ASSERT_TRUE(within_days(2, [&] { return affair().is_over(); }));
  EXPECT_EQ(affair().stage, AffairStage::kKept);
  EXPECT_EQ(dealings().standing[neighbour], 30);
  ASSERT_TRUE(within_days(2, [&] { return holdings().people.size() == 12; }));
  EXPECT_EQ(count_people([&](const Person& one) {
              return known.contains(hash_of(one.name) ^ one.life.heritage);
            }),
            2);
}

TEST_F(Dealing, APromiseThatIsHalfKeptIsBrokenAtItsDeadline) {
  build_a_post();
  feed();
  answer("cold_hearths", 1);
  order(SendCaravan{neighbour, good("wood"), 10});
  run(affair().due - world.tick);
  EXPECT_EQ(affair().stage, AffairStage::kPromised);
  EXPECT_EQ(affair().delivered, 10);
  run(2 * kTicksPerHour);
  EXPECT_EQ(affair().stage, AffairStage::kBroken);
  EXPECT_LT(dealings().standing[neighbour], 0);
  EXPECT_TRUE(was_told_of(Event::kPromiseBroken));
}

TEST_F(Dealing, SomeoneWhoLeavesIsOnTheNeighboursRollAsThemselves) {
  const Person leaver = world.people[likeliest_to_leave(world)];
  answer("apprentice", 1);
  ASSERT_TRUE(run_until([&] { return affair().is_over() && world.people.size() == 9; }));
  const Region& region = world.region;
  EXPECT_TRUE(std::ranges::any_of(region.settlements[neighbour].roll, [&](NotableId id) {
    const Identity& who = region.notables[id].who;
    return who.name == leaver.name && who.heritage == leaver.life.heritage;
  }));
  EXPECT_EQ(Field(found_neighbour(world, neighbour)).count_people([&](const Person& one) {
    return one.name == leaver.name;
  }),
            1);
  EXPECT_EQ(dealings().hired, 0);  // Their gift is on the road, and is not one of the player's.
}

TEST_F(Dealing, SilenceTakesTheLastChoice) {
  raise_situation(world, named(world.content->situations, "refugees"), neighbour);
  ASSERT_TRUE(within_days(2, [&] { return affair().is_over(); }));
  EXPECT_EQ(affair().course, 2);
  EXPECT_EQ(order(AnswerSituation{affair().number, 1}).code, ReasonCode::kAlreadyAnswered);
}

TEST_F(Dealing, EveryChoiceOfEverySituationCanBeMade) {
  EXPECT_EQ(world.content->situations.size(), 12U);
  world.region.dealings.coin += 9999;
  world.region.minted += 9999;
  for (const SituationId id : world.content->situations.ids()) {
    const auto choices = static_cast<int>(world.content->situations[id].courses.size());
    for (int choice = 1; choice <= choices; ++choice) {
      answer(world.content->situations.name(id), choice);
      run(kTicksPerHour);
      EXPECT_TRUE(affair().is_over() || affair().stage == AffairStage::kPromised);
    }
  }
}

TEST_F(Dealing, RaidersPlunderAnOpenCamp) {
  raid();
  EXPECT_TRUE(was_told_of(Event::kRaided));
}

TEST_F(Dealing, RaidersAreTurnedBackAtAGuardedPalisade) {
  const TileRect ring = TileRect::around(kMiddle, 9);
  for (const Tile tile : ring) {
    if (steps_between(tile, kMiddle) == 9) {
      finished(tile == kMiddle + Tile{9, 0} ? "gate" : "palisade", tile);
    }
  }
  finished("watch_post", kMiddle + Tile{-5, 4});
  finished("watch_post", kMiddle + Tile{-5, -5});
  raid();
  EXPECT_TRUE(was_told_of(Event::kRaidRepelled));
  EXPECT_FALSE(was_told_of(Event::kRaided));
}

TEST(StewardsDealings, ItBuildsATradingPostOnlyInARegion) {
  for (const bool has_a_region : {false, true}) {
    World world = new_town(1);
    if (has_a_region) {
      found_region(world, {5, 20, 2000, 50000}, 1);
    }
    Simulation game(std::move(world), true, 1);
    game.run(kTicksPerDay);
    EXPECT_EQ(static_cast<bool>(Field(game.world()).the("trading_post")), has_a_region);
  }
}

TEST(StewardsDealings, ItTradesAnswersAndKeepsTheBooksRight) {
  Simulation game(new_region(1), true, 1);
  game.run(8 * kTicksPerDay);
  const World& world = game.world();
  EXPECT_NE(world.region.dealings.coin, world.content->region.valley.coin);
  EXPECT_TRUE(std::ranges::any_of(game.commands(), [](const RecordedCommand& given) {
    return std::holds_alternative<AnswerSituation>(given.command);
  }));
  EXPECT_THAT(audit(world), testing::IsEmpty());
}

}  // namespace
}  // namespace inglewold
