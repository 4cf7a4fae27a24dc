#include "core/text.hpp"
#include "game/advice.hpp"
#include "game/bookkeeper.hpp"
#include "game/bottleneck.hpp"
#include "game/chain_layout.hpp"
#include "game/forecast.hpp"
#include "game/words.hpp"
#include "perf/memory.hpp"
#include "sim/story.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// A game with its books, as the simulation's thread keeps them.
struct BookedGame {
  explicit BookedGame(World world, const Keeping& keeping = {})
      : playthrough(std::move(world), {}, {.threads = 1}, keeping) {
    ask({});
  }

  void run(Tick ticks) {
    for (Tick done = 0; done < ticks; done += kTicksPerMinute) {
      playthrough.run(kTicksPerMinute);
      books.note();
    }
  }

  const BookPages& ask(const BookQuery& query, const Subject& subject = {}) {
    timeline.follow(playthrough);
    books.answer(query, {kMiddle, subject}, timeline, 0, true, pages);
    return pages;
  }

  void go_to(Tick tick) {
    playthrough.seek(0, tick);
    playthrough.run(playthrough.ticks_to_go());
  }

  Playthrough playthrough;
  Bookkeeper books{playthrough};
  Timeline timeline;
  BookPages pages;
};

TEST(Annals, TheDaysOfAChartAddUpToTheLedger) {
  BookedGame game(new_camp(1, 64));
  game.run(3 * kTicksPerDay + 5 * kTicksPerHour);
  const ChartPage& chart = game.ask({.charted = good("berries")}).chart;
  std::int64_t made = 0;
  std::int64_t used = 0;
  for (const ChartDay& day : chart.days) {
    made += day.made;
    used += day.used;
  }
  const World& world = game.playthrough.world();
  EXPECT_GT(made, 0);
  EXPECT_EQ(made, world.ledger.produced[good("berries").index]);
  EXPECT_EQ(used, world.ledger.used[good("berries").index]);
  EXPECT_EQ(chart.points.size(), 3U * kHoursPerDay + 6);
  EXPECT_EQ(chart.points.back().people, world.people.size());
}

TEST(Annals, TheyTurnTheDayOnTheTickThatTheSimulationDoes) {
  Field field(1);
  field.world.villages[0].flows[0].made[0] = 1000;
  ASSERT_TRUE(field.run_until([&] { return field.village().flows[0].made[1] > 0; }));
  EXPECT_EQ(books_opened_at(field.world.tick, 0), field.world.tick);
}

TEST(Annals, ThePastHidesWhatLiesAheadAndTakingOverForgetsIt) {
  BookedGame game(Field(1).world, {.rewind_bytes = 1U << 24U});
  const auto points = [&] { return game.ask({.charted = GoodId{}}).chart.points.size(); };
  game.run(10 * kTicksPerHour);
  EXPECT_EQ(points(), 11U);
  game.go_to(4 * kTicksPerHour);
  EXPECT_EQ(points(), 5U);
  game.go_to(9 * kTicksPerHour);
  EXPECT_EQ(points(), 10U);
  game.go_to(2 * kTicksPerHour);
  game.playthrough.take_over();
  EXPECT_EQ(points(), 3U);
  game.playthrough.run(6 * kTicksPerHour);
  EXPECT_EQ(points(), 4U) << "the old future's hours are not this branch's";
}

TEST(Annals, ALongGameKeepsItsStartAndItsLatestHoursInFixedRoom) {
  Field field(1);
  Annals annals(field.world);
  for (; field.world.tick < 3000 * kTicksPerHour; field.world.tick += kTicksPerHour) {
    annals.note(field.world, 0);
  }
  ChartPage chart;
  annals.chart(field.world, 0, {}, chart);
  EXPECT_LT(chart.points.size(), 800U);
  EXPECT_EQ(chart.points.front().tick, 0);
  EXPECT_EQ(chart.points[chart.points.size() - 25].tick, field.world.tick - kTicksPerDay);
}

TEST(FolkRoll, ItSearchesSortsAndPagesAndFollowsWhoComesAndGoes) {
  Field field(1);
  for (int added = 0; added < 300; ++added) {
    add_person(field.world, 0, kMiddle, added * kTicksPerDay / 2, {});
  }
  const Content& content = *field.world.content;
  FolkRoll roll;
  const auto look = [&](const FolkSearch& search, int first_row = 0) {
    FolkPage page;
    roll.call(field.world);
    roll.search(content, search, 0);
    roll.read(field.world, first_row, page);
    return page;
  };
  const auto name_of = [&](const FolkRow& row) { return full_name(row.figure.name, field.world); };
  const FolkPage last = look({}, 5000);
  EXPECT_EQ(last.first_row + std::ssize(last.rows), 301);
  EXPECT_TRUE(std::ranges::is_sorted(last.rows, {}, name_of));
  EXPECT_TRUE(std::ranges::is_sorted(look({.order = FolkOrder::kAge, .is_reversed = true}).rows,
                                     std::greater{},
                                     [](const FolkRow& row) { return row.figure.age; }));
  EXPECT_EQ(look({.filter = FolkFilter::kChildren}).found,
            field.count_people([&](const Person& one) { return !is_adult(field.world, one); }));

  const std::string name = full_name(field.person().name, field.world);
  const int namesakes = look({" " + ascii_lower_case(name)}).found;
  EXPECT_GE(namesakes, 1);
  EXPECT_LT(namesakes, 20);
  die(field.world, field.settler(), kDiedOfAge);
  EXPECT_EQ(look({name}).found, namesakes - 1);
  EXPECT_EQ(look({"\xff%s{"}).found, 0);
}

TEST(Overlays, TravelTimeGoesByRoadsFromTheSelectedDoor) {
  Field field(1);
  const BuildingId hut = field.finished("hut", {10, 10});
  const Tile door = field.world.door_of(hut);
  BookedGame game(std::move(field.world));
  const auto minutes = [&] {
    return game.ask({.overlay = OverlayKind::kTravelTime}, hut).field.at(door + Tile{0, 30});
  };
  EXPECT_EQ(minutes(), 30);
  game.playthrough.submit(LayRoad{door, door + Tile{0, 30}});
  EXPECT_EQ(minutes(), 20);
}

TEST(Overlays, TrafficCountsAWalkOnceAndWarmthTellsFuelFromNone) {
  Field field(1);
  field.feed();
  field.finished("hut", {10, 10});
  field.give(field.finished("hut", {20, 10}), {good("firewood"), 2});
  field.give(field.finished("campfire", {40, 10}), {good("wood"), 2});
  field.order(SendPerson{field.settler(), {32, 60}});
  BookedGame game(std::move(field.world));
  game.run(40 * kTicksPerMinute);
  EXPECT_EQ(game.ask({.overlay = OverlayKind::kTraffic}).field.at({32, 60}), 1);
  EXPECT_EQ(game.pages.field.at({5, 60}), OverlayField::kNothing);
  const OverlayField& warmth = game.ask({.overlay = OverlayKind::kWarmth}).field;
  EXPECT_EQ(Warmth(warmth.at({10, 10})), Warmth::kNoFuel);
  EXPECT_EQ(Warmth(warmth.at({20, 10})), Warmth::kHasFuel);
  EXPECT_EQ(Warmth(warmth.at({40, 10})), Warmth::kWarm);
}

TEST(Bottleneck, AShortageIsFollowedUpItsChain) {
  Field field(1);
  field.finished("bakery", {10, 10});
  field.finished("mill", {20, 10});
  field.drop({40, 40}, {good("water"), 50});
  field.drop({40, 40}, {good("firewood"), 50});
  std::ranges::fill(field.world.villages[0].flows, Flow{});  // Building them emptied some stocks.
  const auto verdict = [&] {
    BookedGame game(World(field.world.content, field.world));
    const Shortages shortages =
        find_shortages(*field.world.content, inspect(field.world, {}).village,
                       game.ask({.wants_workplaces = true}).workplaces, 0);
    return shortages.bottleneck ? words_for(*shortages.bottleneck, *field.world.content) : "";
  };
  EXPECT_EQ(verdict(), "The bottleneck is grain: no building here makes it.");
  field.drop({40, 40}, {good("grain"), 50});
  EXPECT_THAT(verdict(), testing::HasSubstr("flour: the mill cannot keep up"));
  field.drop({40, 40}, {good("flour"), 50});
  EXPECT_EQ(verdict(), "");
}

TEST(ChainLayout, LinesJoinNeighbouringColumnsAndNoCardsOverlapEvenWithALoop) {
  Content content = *game_content();
  edit_kinds(content.buildings, [](const std::string& name, BuildingKind& kind) {
    if (name == "field") {
      kind.employs.recipes[0].inputs = {{good("bread"), 1}, {good("grain"), 1}};
    }
  });
  const ChainLayout layout = lay_out_chains(content);
  EXPECT_GT(layout.lines.size(), 10U);
  for (const auto [from, to] : layout.lines) {
    EXPECT_EQ(layout.nodes[from].column + 1, layout.nodes[to].column);
  }
  const auto cards = std::span(layout.nodes).first(content.goods.size());
  for (const ChainLayout::Node& card : cards) {
    EXPECT_EQ(std::ranges::count_if(cards,
                                    [&](const ChainLayout::Node& other) {
                                      return other.column == card.column &&
                                             std::abs(other.middle - card.middle) < 0.99F;
                                    }),
              1);
  }
}

TEST(Advice, BitesAreToldForADayWithTheirRemedy) {
  Field field(1);
  make_known(field.world, field.person(), {.event = Event::kBitten});
  const auto advice = [&] {
    WorldView view;
    update_view(field.world, view);
    std::vector<Advice> all = advise(view, inspect(field.world, {}).village);
    std::erase_if(all, [](const Advice& one) { return one.topic != Topic::kSafety; });
    return all;
  };
  ASSERT_EQ(advice().size(), 1U);
  EXPECT_EQ(advice()[0].remedy, building_kind("watch_post"));
  field.run(kTicksPerDay);
  EXPECT_TRUE(advice().empty());
}

TEST(Advice, IsWordedAgainWithoutAllocating) {
  const Field field(1);
  WorldView view;
  update_view(field.world, view);
  const VillageReport report = inspect(field.world, {}).village;
  std::vector<Advice> advice = advise(view, report);
  ASSERT_GT(advice.size(), 2U);
  const std::uint64_t allocations = allocation_count();
  advise(view, report, advice);
  EXPECT_EQ(allocation_count(), allocations);
}

TEST(Advice, AFallingFuelIsToldDaysAheadAndLeadsToWhereItIsMade) {
  Field field(1);
  field.finished("hut", {10, 10});
  const BuildingId shed = field.finished("woodshed", {50, 50});
  field.drop({40, 40}, {good("firewood"), 20});
  const auto advice = [&](int used_today) {
    field.world.villages[0].flows[good("firewood").index].used[0] = used_today;
    WorldView view;
    update_view(field.world, view);
    std::vector<Advice> all = advise(view, inspect(field.world, {}).village);
    std::erase_if(
        all, [](const Advice& one) { return !one.words.view().starts_with("The stock of f"); });
    return all;
  };
  EXPECT_TRUE(advice(2).empty());
  const std::vector<Advice> early = advice(10);
  ASSERT_EQ(early.size(), 1U);
  EXPECT_EQ(early[0].words.view(), "The stock of firewood lasts 2 more days.");
  EXPECT_FALSE(early[0].is_urgent);
  EXPECT_TRUE(field.world.footprint(field.world.buildings[shed]).tiles.contains(early[0].place));
  EXPECT_TRUE(advice(60).at(0).is_urgent);
}

}  // namespace
}  // namespace inglewold
