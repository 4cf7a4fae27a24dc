#include <fmt/core.h>

#include "save/format.hpp"
#include "save/state_diff.hpp"
#include "save/thumbnail.hpp"
#include "support/careless.hpp"
#include "support/property.hpp"
#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;
using Saves = KeptGames;

World through_a_save(const World& world) {
  RevivedWorld revived = revive(
      decode_save(encode_save({}, world, *world.content), *world.content).world, world.content);
  EXPECT_THAT(revived.notes, testing::IsEmpty()) << "at tick " << world.tick;
  return std::move(revived.world);
}

TEST_F(Saves, LoadingAtAnyTickChangesNothingThatFollows) {
  expect_property(4, [] {
    Random random{any_seed()};
    const World first = any_world(random);
    Simulation unbroken(first, true, 1);
    Simulation reloaded(first, true, 1);
    for (int stretch = 0; stretch < 8; ++stretch) {
      for (int orders = random.below(20); orders > 0; --orders) {
        const Command order = any_command(unbroken.world(), random);
        RC_ASSERT(unbroken.submit(order) == reloaded.submit(order));
      }
      const Tick ticks = random.between(1, 4000);
      unbroken.run(ticks);
      reloaded.replace_world(through_a_save(reloaded.world()));
      reloaded.run(ticks);
      RC_ASSERT(checksum(reloaded.world()) == checksum(unbroken.world()));
    }
  });
}

TEST_F(Saves, ARegionLoadedMidJourneyGoesOnAsIfNothingHadHappened) {
  Random random{15};
  Simulation unbroken(new_region(1), true, 1);
  Simulation reloaded(new_region(1), true, 1);
  for (int stretch = 0; stretch < 12; ++stretch) {
    const Command order = any_dealing(unbroken.world(), random);
    ASSERT_EQ(unbroken.submit(order), reloaded.submit(order));
    reloaded.replace_world(through_a_save(reloaded.world()));
    const Tick ticks = random.between(1, 6000);
    unbroken.run(ticks);
    reloaded.run(ticks);
    ASSERT_EQ(checksum(reloaded.world()), checksum(unbroken.world()));
  }
  EXPECT_GT(reloaded.world().region.trades, 0);
}

TEST_F(Saves, RoutesThatWaitInTheQueueAreServedAsIfNothingHadHappened) {
  Field town(new_town(1));
  town.world.people.for_each(
      [&](PersonId id, const Person&) { town.order(SendPerson{id, town.person().tile}); });
  town.run(1);
  ASSERT_GT(town.world.route_queue.size(), 10);
  Field loaded(through_a_save(town.world));
  town.run(100);
  loaded.run(100);
  EXPECT_EQ(checksum(loaded.world), checksum(town.world));
}

TEST_F(Saves, TheHeaderTellsOfTheTownWithoutItsWorld) {
  Playthrough game = start(new_camp(1, 64));
  game.run(777);
  const std::string file = bytes_in(quick_save(game));
  const SaveHeader header =
      read_save_header(scratch.write("head", file.substr(0, file.size() - 100)));
  EXPECT_EQ(header.town.name, "Ü/../wick");
  EXPECT_EQ(header.town.identity, game.town().identity);
  EXPECT_EQ(header.moment.tick, 777);
  EXPECT_EQ(header.people, 8);
  EXPECT_EQ(header.thumbnail, paint_thumbnail(game.world(), *game_content()));
  EXPECT_NE(header.thumbnail, paint_thumbnail(new_camp(2, 64), *game_content()));
}

TEST_F(Saves, ACutFlippedEmptyForeignOrNewerFileIsRefusedAndTheGameIsUntouched) {
  Playthrough game = start(new_camp(1, 64));
  const std::string whole = bytes_in(quick_save(game));
  game.run(500);
  const auto refusal = [&](std::string_view bytes) {
    return refusal_of([&] { game.load(scratch.write("bad.save", bytes)); });
  };
  EXPECT_THAT(refusal(""), HasSubstr("bad.save: is empty"));
  EXPECT_THAT(refusal("hello, world, hello"), HasSubstr("bad.save: is not a save"));
  EXPECT_THAT(refusal(bytes_in(recording_of(game))), HasSubstr("is a recording, not a save"));
  EXPECT_THAT(refusal(std::string(whole).replace(8, 1, "\x7f")), HasSubstr("newer"));
  EXPECT_THAT(refusal(whole + "x"), HasSubstr("goes on after its end"));
  EXPECT_THAT(refusal(encode_save({{9, "Other"}}, game.world(), *game_content())),
              HasSubstr("another town, Other"));
  Random random{1};
  for (int i = 0; i < 120; ++i) {
    const int place = i < 40 ? i : random.below(static_cast<int>(whole.size()));
    std::string flipped = whole;
    flipped[place] = static_cast<char>(flipped[place] ^ (1 << random.below(8)));
    EXPECT_THAT(refusal(flipped), HasSubstr("bad.save: ")) << place;
    EXPECT_THAT(refusal(whole.substr(0, place + 1 == std::ssize(whole) ? 1 : place + 1)),
                HasSubstr("bad.save: is cut short"));
  }
  game.run(500);
  // This is also a new game after failed loads.
  Simulation fresh(new_camp(1, 64), true, 1);
  fresh.run(1000);
  EXPECT_EQ(checksum(game.world()), checksum(fresh.world()));
}

TEST_F(Saves, AutosavesTakeTurnsAndTheShelfListsOnlyItsOwnTown) {
  Playthrough other = start(new_camp(1, 64));
  quick_save(other);
  Playthrough game = start(new_camp(1, 64));
  for (const Tick ticks : {10, 10, 10, 0}) {
    game.run(ticks);
    // Two files written within a few milliseconds can have one time.
    for (const ShelvedSave& save : shelf_of(game).list()) {
      std::filesystem::last_write_time(save.path, save.written_at - std::chrono::seconds(1));
    }
    game.save(SaveKind::kAuto);
    game.finish_saving();
  }
  std::vector<Tick> ticks;
  for (const ShelvedSave& save : shelf_of(game).list()) {
    EXPECT_EQ(save.kind, SaveKind::kAuto);
    EXPECT_EQ(save.path.parent_path(), scratch / "saves");
    ticks.push_back(save.header.value_or(SaveHeader{}).moment.tick);
  }
  EXPECT_THAT(ticks, testing::ElementsAre(30, 20));
}

TEST_F(Saves, ADiffNamesEachFieldThatDiffers) {
  const State first = new_camp(1, 64);
  State second = first;
  second.land.tiles.edit({3, 4}).road = true;
  second.land.stream.pop_back();
  second.people[second.people.id_at(7)].load.amount = 5;
  std::vector<std::string> fields;
  compare_states(first, second, [&](const Difference& one) { fields.push_back(one.field); });
  EXPECT_THAT(fields, testing::ElementsAre("land.tiles[3,4].road", "land.stream.size",
                                           "people.slots[7].item.load.amount"));
}

TEST(Fixtures, ASaveAndARecordingOfEveryFormatStillOpenWhole) {
  for (int version = 1; version <= kFormatVersion; ++version) {
    const std::string stem = fmt::format("{}/format-{}", INGLEWOLD_FIXTURES, version);
    const DecodedSave stored = read_save(stem + ".save", *game_content());
    EXPECT_EQ(stored.version, version);
    EXPECT_THAT(stored.world.lost_kinds, testing::IsEmpty());
    Field loaded(load_save(stem + ".save", game_content()).revived.world);
    EXPECT_EQ(loaded.world.people.size(), stored.header.people);
    loaded.run(kTicksPerHour);
    loaded.expect_sound();

    const Watched watched = watch_file(stem + ".replay");
    EXPECT_EQ(watched.tick, stored.header.moment.tick);
    EXPECT_FALSE(watched.comparisons.divergence) << "changed rules need a higher kRulesVersion";
  }
}

}  // namespace
}  // namespace inglewold
