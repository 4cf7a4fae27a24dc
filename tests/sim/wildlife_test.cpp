#include "sim/wildlife.hpp"

#include "sim/walking.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// A winter afternoon, with a heated hut in the middle.
struct WinterField : Field {
  explicit WinterField(int settlers) : Field(settlers) {
    feed();
    give(finished("hut", {30, 27}), {good("firewood"), 8});
    begin_on(kFirstDayOfWinter, 15);
  }

  CreatureId loose_wolf() { return add_creature(world, creature_kind("wolf"), 0, {3, 60}); }
};

TEST(Grazers, WanderWhenLeftAloneAndFleeFromAWalker) {
  for (const char* kind : {"deer", "hare"}) {
    Field field(1);
    const CreatureId id = add_creature(field.world, creature_kind(kind), 0, {8, 8});
    const Creature& creature = field.world.creatures[id];
    ASSERT_TRUE(field.run_until([&] { return creature.tile != Tile{8, 8} && !creature.walking; }));
    EXPECT_EQ(creature.gait, Gait::kGrazing);
    field.order(SendPerson{field.settler(), creature.tile});
    ASSERT_TRUE(field.run_until([&] { return creature.gait == Gait::kFleeing; }));
    ASSERT_TRUE(field.run_until([&] { return !creature.walking; }));
    EXPECT_GT(steps_between(creature.tile, tile_at(field.person(), field.world.tick)), 3);
    field.expect_sound();
  }
}

TEST(Wolves, ComeInWinterAndLeaveInSpring) {
  Field field(1, flat_land(), game_content());
  const auto wolves = [&] {
    return std::ranges::count_if(field.holdings().creatures, [&](CreatureId id) {
      return field.world.creatures[id].kind == creature_kind("wolf");
    });
  };
  field.begin_on(kFirstDayOfWinter - 1, 3);
  field.run_to(23);
  EXPECT_EQ(wolves(), 0);
  field.run_to(6);
  EXPECT_GT(wolves(), 0);
  field.run(kDaysPerSeason * kTicksPerDay);
  EXPECT_EQ(wolves(), 0);
}

TEST(Wolves, BiteSomeoneOutAloneWhoFleesAndHealsButLeaveAPairInPeace) {
  for (const int walkers : {1, 2}) {
    WinterField field(walkers);
    field.run_to(16);
    for (const PersonId id : field.holdings().people) {
      field.order(SendPerson{id, {14, 48}});
    }
    ASSERT_TRUE(field.run_until([&] { return field.person().is_doing(Action::kWait); }));
    field.loose_wolf();
    field.run(40 * kTicksPerMinute);
    EXPECT_EQ(wounds_of(field.world, field.person()) > 0, walkers == 1);
    if (walkers == 1) {
      EXPECT_NE(field.person().task.action, Action::kWait);
      EXPECT_EQ(field.person().life.story.back().event, Event::kBitten);
      remove_creature(field.world, field.world.creatures.id_at(0));
      field.run(3 * kTicksPerDay);
      EXPECT_EQ(wounds_of(field.world, field.person()), 0);
    }
    field.expect_sound();
  }
}

TEST(Wolves, KillWithEnoughBites) {
  WinterField field(1);
  field.person().welfare.healed_at = field.world.tick + field.world.content->life.fatal_wounds;
  field.run_to(16);
  field.order(SendPerson{field.settler(), {6, 58}});
  field.loose_wolf();
  field.run(2 * kTicksPerHour);
  EXPECT_EQ(field.village().deaths[kDiedOfWounds], 1);
  field.expect_sound();
}

TEST(Wolves, TakeSheepUnlessGuardsKillThem) {
  for (const bool guarded : {false, true}) {
    WinterField field(2);
    const BuildingId pasture = field.finished("pasture", {24, 34});
    field.order(SetWorkers{field.finished("watch_post", {31, 38}), guarded ? 2 : 0});
    const CreatureId wolf = field.loose_wolf();
    field.run_to(19);
    EXPECT_EQ(field.world.creatures.contains(wolf), !guarded);
    EXPECT_EQ(field.world.links(pasture).livestock.size(), guarded ? 4U : 3U);
    field.expect_sound();
  }
}

TEST(Wolves, WithNoWayInButAGateBackOffForABoundedTimeAndThenTryAgain) {
  WinterField field(1);
  const BuildingId pasture = field.finished("pasture", {34, 33});
  for_each_on_rim(TileRect::around(kMiddle, 14), [&](Tile tile) {
    field.finished(tile == Tile{32, 46} ? "gate" : "palisade", tile);
  });
  const Creature& wolf = field.world.creatures[field.loose_wolf()];
  field.run_to(1);
  const std::int64_t routes = field.clockwork.counts.routes_planned;
  field.run_to(5);
  EXPECT_THAT(field.clockwork.counts.routes_planned - routes,
              testing::AllOf(testing::Gt(0), testing::Le(12)));
  EXPECT_EQ(field.world.links(pasture).livestock.size(), 4U);
  for (const Shunned& shunned : wolf.shunned) {
    EXPECT_TRUE(shunned.quarry);
    EXPECT_LE(shunned.until, field.world.tick + field.world.kind_of(wolf).fierce.shuns_for);
  }

  const BuildingId gate = field.the("gate");
  condemn(field.world, gate);
  remove_building(field.world, gate);
  EXPECT_TRUE(field.run_until([&] { return wolf.gait == Gait::kBiting; }));
}

TEST(Wolves, GoRoundAGateThatShutsNothingIn) {
  WinterField field(1);
  field.order(LayRoad{{3, 60}, {26, 37}});
  field.finished("gate", {15, 48});
  field.finished("pasture", {24, 32});
  const Creature& wolf = field.world.creatures[field.loose_wolf()];
  EXPECT_TRUE(field.run_until([&] { return wolf.gait == Gait::kBiting; }));
  EXPECT_FALSE(wolf.shunned[0].quarry);
}

TEST(Wolves, NeverArriveInsideAPalisade) {
  Field field(1, flat_land(), game_content());
  const TileRect ring = TileRect::around(kMiddle, 27);
  for_each_on_rim(ring, [&](Tile tile) {
    field.finished(tile == ring.low + Tile{9, 0} ? "gate" : "palisade", tile);
  });
  field.begin_on(kFirstDayOfWinter);
  int arrivals = 0;
  for (int day = 0; day < 40; ++day) {
    renew_wildlife(field.world, 0, true);
    for (const CreatureId id : std::vector(field.holdings().creatures)) {
      const Creature& creature = field.world.creatures[id];
      if (creature.kind == creature_kind("wolf")) {
        EXPECT_FALSE(ring.contains(creature.tile));
        ++arrivals;
        remove_creature(field.world, id);
      }
    }
  }
  EXPECT_GT(arrivals, 10);
}

TEST(Grazers, KeepOutOfTheWater) {
  Land land = flat_land();
  for (const Tile tile : TileRect{{0, 0}, {64, 8}}) {
    land.tiles.edit(tile).water_cm = 30;
  }
  Field field(1, land);
  const Creature& hare =
      field.world.creatures[add_creature(field.world, creature_kind("hare"), 0, {32, 8})];
  EXPECT_FALSE(field.run_until([&] { return hare.tile.y < 8; }));
}

}  // namespace
}  // namespace inglewold
