#include <set>

#include "sim/company.hpp"
#include "sim/households.hpp"
#include "sim/story.hpp"
#include "sim/weather.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

using testing::Contains;

std::vector<Event> events_of(std::span<const Happening> lines) {
  std::vector<Event> events(lines.size());
  std::ranges::transform(lines, events.begin(), &Happening::event);
  return events;
}

template <class Change>
std::shared_ptr<const Content> quiet_content_but(Change change) {
  Content content = *quiet_content();
  change(content);
  return std::make_shared<const Content>(std::move(content));
}

TEST(Needs, WithNoFoodFolkSayWhyAndLastAboutTwoDays) {
  Field field(1);
  field.run(kTicksPerDay + 4 * kTicksPerHour);
  EXPECT_EQ(field.person().task.reason.code, ReasonCode::kNothingToEat);
  ASSERT_TRUE(field.run_until([&] { return field.world.people.size() == 0; }));
  EXPECT_NEAR(field.world.tick, 2 * kTicksPerDay, 4 * kTicksPerHour);
  EXPECT_EQ(field.village().deaths[need("food").index], 1);
}

TEST(Needs, FolkSleepAtHomeOrBesideTheFireAndWakeRested) {
  Field field(5);
  const BuildingId fire = field.finished("campfire", {31, 31});
  const BuildingId hut = field.finished("hut", {30, 24});
  field.feed();
  field.run_to(2);
  EXPECT_EQ(field.world.index.sleepers, 5);
  EXPECT_EQ(field.world.links(hut).visitors.size(), 4U);
  EXPECT_EQ(field.world.links(fire).visitors.size(), 1U);
  field.run_to(7);
  EXPECT_EQ(field.world.index.sleepers, 0);
  EXPECT_GT(need_percent(field.world, field.person(), need("rest")), 80);
}

TEST(Needs, RestRisesSteadilyDuringSleepAndIsKeptWhenWoken) {
  Field field(1);
  field.feed();
  const BuildingId hut = field.finished("hut", {30, 24});
  const auto rest = [&] { return need_left(field.world, field.person(), need("rest")); };
  ASSERT_TRUE(field.run_until([&] { return field.person().is_asleep(); }));
  const Tick at_first = rest();
  field.run(100);
  EXPECT_EQ(rest(), at_first + 300);
  field.order(DemolishBuilding{hut});
  EXPECT_EQ(rest(), at_first + 300);
}

/// How long one settler with a hut lasts, up to the end of winter.
Tick lasts_in_winter(bool clothed, int firewood) {
  Field field(1);
  field.feed();
  field.finished("hut", {30, 24});
  field.drop({30, 28}, {good("firewood"), firewood});
  field.begin_on(kFirstDayOfWinter);
  field.person().welfare.clothed_until = clothed ? kNever : 0;
  const Tick start = field.world.tick;
  while (field.world.people.size() > 0 && season_at(field.world.tick) == Season::kWinter) {
    field.run(kTicksPerHour);
  }
  EXPECT_EQ(field.village().deaths[need("warmth").index], 1 - field.world.people.size());
  return field.world.people.size() > 0 ? kNever : field.world.tick - start;
}

TEST(Winter, KillsThoseWithNoFireSoonerWithoutClothesAndSparesAHeatedHome) {
  EXPECT_LT(lasts_in_winter(false, 0), lasts_in_winter(true, 0));
  EXPECT_LT(lasts_in_winter(true, 0), kNever);
  EXPECT_EQ(lasts_in_winter(false, 20), kNever);
}

TEST(Winter, WornOutClothesAreReplacedFromStock) {
  Field field(1);
  field.feed();
  field.drop({30, 28}, {good("clothes"), 2});
  field.person().welfare.clothed_until = 0;
  field.run_to(23);
  EXPECT_GT(field.person().welfare.clothed_until, 20 * kTicksPerDay);
  EXPECT_EQ(field.stock("clothes"), 1);
}

TEST(Weather, SnowsOnlyInWinterRainsInTheOtherSeasonsAndTheWindVaries) {
  const Random dice = Random::stream(1, "weather");
  std::array<std::array<int, 2>, kSeasonCount> falls{};
  std::set<int> winds;
  for (Tick tick = 0; tick < 4 * kDaysPerYear * kTicksPerDay; tick += kTicksPerHour) {
    const Weather weather = weather_at(game_content()->climate, dice, tick);
    falls[static_cast<int>(season_at(tick))][0] += weather.rain;
    falls[static_cast<int>(season_at(tick))][1] += weather.snow;
    winds.insert(weather.wind);
  }
  for (int season = 0; season < kSeasonCount; ++season) {
    EXPECT_EQ(falls[season][0] > 0, season != 3);
    EXPECT_EQ(falls[season][1] > 0, season == 3);
  }
  EXPECT_GT(winds.size(), 30U);
}

TEST(Lives, FriendsAtTheFireMarryShareAHomeAndHaveAChildWhoDoesNotWork) {
  Field field(2, flat_land(),
              quiet_content_but([](Content& content) { content.life.birth_percent_a_day = 100; }));
  field.drop({36, 34}, {good("bread"), 100});
  field.finished("campfire", {31, 31});
  field.finished("hut", {30, 24});
  for (int day = 0; day < 11 && field.village().births == 0; ++day) {
    field.run(kTicksPerDay);
  }
  ASSERT_EQ(field.world.people.size(), 3);
  EXPECT_THAT(
      events_of(field.person(0).life.story),
      testing::ElementsAre(Event::kSettled, Event::kBefriended, Event::kMarried, Event::kHadChild));
  EXPECT_EQ(field.person(2).home, field.person(0).home);
  field.site("hut", {40, 24});
  field.run_to(11);
  EXPECT_EQ(field.person(2).task.reason.code, ReasonCode::kTooYoung);
  EXPECT_EQ(field.order(SetToWork{field.settler(2), {40, 24}}).code, ReasonCode::kTooYoung);

  field.person(1).life.dies_at = field.world.tick;
  field.run(2 * kTicksPerHour);
  EXPECT_EQ(field.village().deaths[kDiedOfAge], 1);
  EXPECT_EQ(field.person(0).life.story.back().event, Event::kWidowed);
  field.expect_sound();
}

TEST(Lives, AChildComesOfAgeAndSiblingsNeverMarry) {
  Field field(2);
  field.feed();
  marry(field.world, field.settler(0), field.settler(1));
  const LifeRules& rules = field.world.content->life;
  const PersonId young =
      add_child(field.world, field.settler(0), rules.adult_age * rules.year_of_age - 100);
  const PersonId one = add_child(field.world, field.settler(0), 20 * rules.year_of_age);
  const PersonId other = add_child(field.world, field.settler(0), 21 * rules.year_of_age);
  field.world.people[one].life.acquaintances[0] = {other, 5000};
  field.run(kTicksPerDay);
  EXPECT_THAT(events_of(field.world.people[young].life.story), Contains(Event::kCameOfAge));
  EXPECT_FALSE(field.world.people[one].life.partner);
}

TEST(Lives, AStoryStaysShortAndKeepsItsBeginningAndItsGreatEvents) {
  Field field(1);
  remember(field.world, field.person(), {.event = Event::kMarried});
  for (int line = 0; line < 50; ++line) {
    remember(field.world, field.person(), {.event = Event::kBefriended});
  }
  const std::vector<Event> events = events_of(field.person().life.story);
  EXPECT_EQ(events.size(), kStoryLines);
  EXPECT_EQ(events[0], Event::kSettled);
  EXPECT_EQ(events[1], Event::kMarried);
}

TEST(Newcomers, ComeOnlyToAContentVillageWithRoomAndFoodAndBringMilestones) {
  const auto content =
      quiet_content_but([](Content& rules) { rules.life.newcomers_need_contentment = 55; });
  Field field(13, flat_land(), content);
  field.world.villages[0].milestone = {};
  field.finished("campfire", {31, 31});
  EXPECT_EQ(deterrent_of(field.world, 0), Deterrent::kNoBed);
  for (int x = 22; x < 42; x += 5) {
    field.finished("hut", {x, 25});
  }
  field.world.villages[0].contentment = 54;
  EXPECT_EQ(deterrent_of(field.world, 0), Deterrent::kDiscontent);
  field.world.villages[0].contentment = 100;
  EXPECT_EQ(deterrent_of(field.world, 0), Deterrent::kLittleFood);
  welcome_newcomers(field.world, 0);
  EXPECT_EQ(field.world.people.size(), 13);
  EXPECT_EQ(field.order(PlaceBuilding{building_kind("sawpit"), {40, 40}}).code,
            ReasonCode::kLocked);

  field.feed();
  field.run_to(11);
  EXPECT_EQ(field.world.people.size(), 14);
  EXPECT_THAT(events_of(field.village().chronicle),
              testing::ElementsAre(Event::kArrived, Event::kMilestone));
  EXPECT_FALSE(field.order(PlaceBuilding{building_kind("sawpit"), {40, 40}}));
  EXPECT_EQ(field.order(PlaceBuilding{building_kind("cottage"), {20, 40}}).code,
            ReasonCode::kLocked);
}

TEST(Lives, APassingWordWithAStrangerCostsNobodyAFriend) {
  Field field(6);
  for (std::uint32_t i = 0; i < 4; ++i) {
    field.person().life.acquaintances[i] = {field.settler(i + 1), 500};
  }
  field.person(0).talk.with = field.settler(5);
  field.person(5).talk.with = field.settler(0);
  end_talk(field.world, field.settler(0));
  EXPECT_THAT(field.person().life.acquaintances,
              testing::Each(testing::Field(&Acquaintance::minutes_talked, 500)));
}

}  // namespace
}  // namespace inglewold
