#include "sim/evening.hpp"

#include <map>
#include <set>

#include "sim/fireside.hpp"
#include "sim/households.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

std::shared_ptr<const Content> content_with_mood(Mood mood) {
  Content content = *quiet_content();
  content.evening.chances = {};
  content.evening.chances[static_cast<int>(mood)] = 1;
  return std::make_shared<const Content>(std::move(content));
}

/// Settlers who all have one mood, just before the evening.
struct Gathering : Field {
  explicit Gathering(int settlers, Mood mood = Mood::kFire)
      : Field(settlers, flat_land(), content_with_mood(mood)) {
    feed();
    begin_on(2, 18);
  }

  [[nodiscard]] int at(BuildingId place, int first_place, int end_place) const {
    return count_people([&](const Person& person) {
      return person.is_doing(Action::kSitByFire) && person.task.building == place &&
             person.task.which >= first_place && person.task.which < end_place;
    });
  }

  BuildingId fire = finished("campfire", {31, 31});
};

TEST(Evening, MoodsAreDrawnAtSevenInTheStatedSharesHoweverRestedFolkAre) {
  for (const int rest_percent : {0, 100}) {
    Field field(2000);
    field.begin_on(2, 19);
    for (const PersonId id : field.holdings().people) {
      set_need(field.world, field.world.people[id], need("rest"),
               rest_percent * kTicksPerDay / 100);
    }
    field.run(1);
    const auto& [fire, trees, stroll] = field.village().evening;
    EXPECT_NEAR(fire, 1500, 60);
    EXPECT_NEAR(trees, 100, 30);
    EXPECT_NEAR(stroll, 400, 55);
    EXPECT_EQ(field.count_people(
                  [](const Person& person) { return person.task.action == Action::kSleep; }),
              0);
  }
}

TEST(Evening, SomeoneUnderOrdersIsNotFreeAndGetsNoMood) {
  Gathering field(3);
  field.run(kTicksPerHour - 1);
  field.order(SendPerson{field.settler(), {5, 5}});
  field.run(2);
  EXPECT_EQ(field.village().evening[0], 2);
}

Tick leisure_gained_in_an_hour(Mood mood, Action expected) {
  Gathering field(1, mood);
  field.plant("oak", {36, 28});
  field.run_to(20);
  EXPECT_EQ(field.person().task.action, expected);
  set_need(field.world, field.person(), need("leisure"), 0);
  field.run(kTicksPerHour);
  return need_left(field.world, field.person(), need("leisure"));
}

TEST(Evening, AllThreeMoodsRestoreLeisureAndStrollingAtHalfTheRate) {
  const Tick by_fire = leisure_gained_in_an_hour(Mood::kFire, Action::kSitByFire);
  EXPECT_GT(by_fire, kTicksPerHour);
  EXPECT_EQ(leisure_gained_in_an_hour(Mood::kTrees, Action::kSitUnderTree), by_fire);
  EXPECT_EQ(leisure_gained_in_an_hour(Mood::kStroll, Action::kStroll), by_fire / 2);
}

TEST(Evening, EachAdultDrawsOneBeerIfThereIsAnyAndTheFireDrawsThemAllTheSame) {
  for (const int beer : {0, 2, 20}) {
    Gathering field(4);
    marry(field.world, field.settler(0), field.settler(1));
    add_child(field.world, field.settler(0), 0);
    field.drop({36, 30}, {good("beer"), beer});
    field.run_to(22);
    EXPECT_EQ(field.world.ledger.used[good("beer").index], std::min(beer, 4));
    EXPECT_EQ(field.at(field.fire, 0, kInnerFirePlaces), 5);
  }
}

TEST(Fireside, HasTwoSeatsOnEachSideFourCornersAndNoTwoPlacesAlike) {
  std::set<Tile> offsets;
  std::map<Tile, int> seats;
  for (int place = 0; place < kFirePlaces; ++place) {
    const FirePlace where = fire_place(place);
    offsets.insert(where.offset_cm);
    seats[where.tile] += where.seated ? 1 : 0;
    EXPECT_EQ(steps_between(where.tile, {}), 1 + where.ring);
    EXPECT_LT(steps_between(where.offset_cm, where.tile * kTileCm), kTileCm / 2);
    EXPECT_LT(steps_between(where.offset_cm, fire_place(neighbours_of_place(place)[0]).offset_cm),
              130);
  }
  EXPECT_EQ(offsets.size(), static_cast<std::size_t>(kFirePlaces));
  for (std::size_t way = 0; way < kNeighbourSteps.size(); ++way) {
    EXPECT_EQ(seats[kNeighbourSteps[way]], way % 2 == 0 ? 2 : 0);
  }
}

TEST(Fireside, ThoseWhoFindItFullGoToAnotherFireAndThenGatherFurtherOut) {
  Gathering field(30);
  const BuildingId second = field.finished("campfire", {45, 31});
  field.run_to(21);
  EXPECT_EQ(field.at(field.fire, 0, kInnerFirePlaces), 12);
  EXPECT_EQ(field.at(second, 0, kInnerFirePlaces), 12);
  EXPECT_EQ(field.at(field.fire, kInnerFirePlaces, kFirePlaces) +
                field.at(second, kInnerFirePlaces, kFirePlaces),
            6);
  EXPECT_TRUE(field.world.router.connected({30, 32}, kMiddle)) << "a fire can be walked across";
  field.expect_sound();
}

TEST(Fireside, TheCampsFirstFireStartsLitWithEightWood) {
  Field camp(new_camp(1, 64));
  const Building& fire = camp.world.buildings[camp.the("campfire")];
  EXPECT_EQ(fire.lit_until, 8 * camp.world.kind_of(fire).burns.each_lasts);
}

TEST(Conversation, NeighboursTakeTurnsSometimesShakeHandsAndNoTwoPairsKeepInStep) {
  Gathering field(20);
  std::set<std::pair<Tick, bool>> openings;
  int speeches = 0;
  for (field.run_to(19); time_of_day(field.world.tick) < 22 * kTicksPerHour; field.run(7)) {
    std::set<Tick> turns;
    int pairs = 0;
    field.world.people.for_each([&](PersonId, const Person& person) {
      const Talk& talk = person.talk;
      if (talk.with && talk.opens) {
        const Person& other = field.world.people[talk.with];
        const Tick now = field.world.tick;
        EXPECT_THAT(neighbours_of_place(person.task.which), testing::Contains(other.task.which));
        EXPECT_EQ(talk.is_speaking(now) != other.talk.is_speaking(now),
                  !talk.is_shaking_hands(now));
        EXPECT_TRUE(talk.is_shaking_hands(now) ||
                    talk.is_speaking(now) != talk.is_speaking(now + talk.turn));
        openings.emplace(talk.began, talk.handshake);
        turns.insert(talk.turn);
        ++pairs;
      }
    });
    ASSERT_EQ(std::ssize(turns), pairs);
    speeches = pairs;
  }
  EXPECT_GE(speeches, 8);
  const auto handshakes =
      std::ranges::count_if(openings, [](auto opening) { return opening.second; });
  EXPECT_GT(handshakes, 0);
  EXPECT_LT(handshakes, std::ssize(openings) / 2);
}

}  // namespace
}  // namespace inglewold
