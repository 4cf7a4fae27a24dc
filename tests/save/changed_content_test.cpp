#include <fmt/format.h>

#include <regex>

#include "save/format.hpp"
#include "sim/affairs.hpp"
#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

/// A town that was saved at work, and a copy of the game's data to change before it is loaded.
class ChangedContent : public KeptGames {
 protected:
  ChangedContent() {
    std::filesystem::copy(data_folder(), scratch / "data",
                          std::filesystem::copy_options::recursive);
    town.run(kTicksPerDay + 4 * kTicksPerHour);
  }

  [[nodiscard]] std::filesystem::path file(const std::string& name) const {
    return scratch / "data" / (name + ".toml");
  }

  /// change(tables) gets the text of each table at the top of a file.
  template <class Change>
  void edit_tables(const std::string& name, Change change) {
    std::vector<std::string> tables(1);
    std::ifstream lines(file(name));
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with('[') && line.find('.') == std::string::npos) {
        tables.emplace_back();
      }
      tables.back() += line + "\n";
    }
    tables.erase(tables.begin());
    change(tables);
    write_file_atomically(file(name), fmt::to_string(fmt::join(tables, "")));
  }

  [[nodiscard]] std::shared_ptr<const Content> content() const {
    return std::make_shared<const Content>(load_content(scratch / "data"));
  }

  static RevivedWorld moved(const World& world, const std::shared_ptr<const Content>& to) {
    return revive(decode_save(encode_save({}, world, *world.content), *to).world, to);
  }

  /// Loads the town from a save that knows some kinds by names that the content lacks.
  [[nodiscard]] RevivedWorld without(const std::vector<std::string>& kinds) const {
    std::string bytes = encode_world(town.world, *game_content());
    for (const std::string& kind : kinds) {
      std::string stored;
      put_text(kind, stored);
      bytes[bytes.find(stored) + 1] = '!';
    }
    return revive(decode_world(bytes, kFormatVersion, *game_content()), game_content());
  }

  static void expect_it_plays(World world) {
    Field going_on(std::move(world));
    going_on.expect_sound();
    going_on.run(kTicksPerDay);
    going_on.expect_sound();
    EXPECT_GE(going_on.world.people.size(), 54);
  }

  Field town{new_town(1)};
};

TEST_F(ChangedContent, ReorderedAndAddedKindsAreFoundByName) {
  for (const char* name : {"needs", "goods", "resources", "creatures", "trades", "buildings"}) {
    edit_tables(name, [](std::vector<std::string>& tables) { std::ranges::reverse(tables); });
  }
  edit_tables("goods", [](std::vector<std::string>& tables) {
    tables.insert(tables.begin(), "[honey]" + tables[0].substr(tables[0].find('\n')));
  });
  RevivedWorld changed = moved(town.world, content());
  EXPECT_THAT(changed.notes, testing::IsEmpty());
  const GoodId wood = named(changed.world.content->goods, "wood");
  EXPECT_NE(wood, good("wood"));
  EXPECT_EQ(changed.world.holdings(0).stock[wood.index], town.stock("wood"));

  // Taken back to the first content, every id must be what it was.
  State back = decode_save(encode_save({}, changed.world, *changed.world.content), *game_content())
                   .world.state;
  back.villages[0].searched_in_vain = town.village().searched_in_vain;
  EXPECT_EQ(checksum(back), checksum(town.world));
  expect_it_plays(std::move(changed.world));
}

TEST_F(ChangedContent, ARenamedKindIsFoundByItsEarlierName) {
  for (const auto& entry : std::filesystem::directory_iterator(scratch / "data")) {
    if (entry.is_regular_file()) {
      const std::string text =
          std::regex_replace(bytes_in(entry.path()), std::regex(R"(\bplanks\b)"), "boards");
      write_file_atomically(entry.path(), text);
    }
  }
  write_file_atomically(file("renamed"), "goods.planks = \"boards\"");
  const RevivedWorld changed = moved(town.world, content());
  EXPECT_THAT(changed.notes, testing::IsEmpty());
  EXPECT_EQ(checksum(changed.world), [&] {
    town.world.villages[0].searched_in_vain = 0;
    return checksum(town.world);
  }());
}

TEST_F(ChangedContent, ARenamedLivelihoodOrSituationIsFoundByItsEarlierName) {
  World world = new_region(1);
  const SettlementId neighbour =
      world.region.roads[world.region.settlements[kTheValley].roads[0]].beyond(kTheValley);
  raise_situation(world, named(world.content->situations, "cold_hearths"), neighbour);
  const auto change_key = [&](const std::string& name, const char* from, const char* to) {
    write_file_atomically(file(name),
                          std::regex_replace(bytes_in(file(name)), std::regex(from), to));
  };
  change_key("livelihoods", "herding", "grazing");
  change_key("situations", "cold_hearths", "dear_wood");
  write_file_atomically(file("renamed"),
                        "livelihoods.herding = \"grazing\"\n"
                        "situations.cold_hearths = \"dear_wood\"\n");
  const RevivedWorld changed = moved(world, content());
  EXPECT_THAT(changed.notes, testing::IsEmpty());
  EXPECT_EQ(hash_of(changed.world.region), hash_of(world.region));
}

TEST_F(ChangedContent, ATownLosesOnlyWhatIsOfAKindThatIsGoneAndThePlayerIsTold) {
  RevivedWorld changed = without({"cottage", "granary", "pasture"});
  EXPECT_THAT(changed.notes, testing::ElementsAre(testing::HasSubstr("!ottage")));
  EXPECT_LT(changed.world.buildings.size(), town.world.buildings.size());
  EXPECT_EQ(goods_present(changed.world), goods_present(town.world));
  expect_it_plays(std::move(changed.world));
}

TEST_F(ChangedContent, AnyOneKindOfGoodPlantOrCreatureCanBeLost) {
  const ContentNames names = ContentNames::of(*game_content());
  for (const std::string& name :
       {names.goods[0], names.goods[5], names.resources[0], names.creatures[0], names.needs[1],
        names.trades[0], names.milestones.back()}) {
    RevivedWorld revived = without({name});
    EXPECT_THAT(revived.notes, testing::ElementsAre(testing::HasSubstr(name.substr(1))));
    Field going_on(std::move(revived.world));
    going_on.run(kTicksPerHour);
    going_on.expect_sound();
  }
}

TEST_F(ChangedContent, ACaravanThatWasSentForALostGoodStillGoesWithTheRest) {
  town.world = new_region(1);
  ASSERT_EQ(town.order(SendCaravan{1, good("berries"), 5, good("cider"), 5}), Reason{});
  const RevivedWorld revived = without({"cider"});
  const Consignment& sent = revived.world.region.dealings.consignments.at(0);
  EXPECT_EQ(sent.cargo.amount, 5);
  EXPECT_EQ(sent.errand.amount, 0);
  Field going_on(revived.world);
  EXPECT_TRUE(going_on.run_until([&] { return going_on.world.region.dealings.hired == 0; }));
  going_on.expect_sound();
}

TEST_F(ChangedContent, FewerBedsPutSomeFolkOutInsteadOfLosingTheTown) {
  write_file_atomically(
      file("buildings"),
      std::regex_replace(bytes_in(file("buildings")), std::regex("beds = [0-9]+"), "beds = 1"));
  RevivedWorld changed = moved(town.world, content());
  EXPECT_THAT(changed.notes, testing::SizeIs(1));
  expect_it_plays(std::move(changed.world));
}

TEST_F(ChangedContent, ARecordingIsRerunUnderOtherContentAndSaysSoButCommentsAreNoChange) {
  Playthrough game = start(new_camp(1, 64));
  game.run(kTicksPerDay);
  std::ofstream(file("folk"), std::ios::app) << "\r\n# A comment.\r\n";
  EXPECT_FALSE(open_replay(recording_of(game), content(), false).is_a_rerun);

  edit_tables("buildings", [](std::vector<std::string>& tables) { std::ranges::reverse(tables); });
  Replay replay = open_replay(recording_of(game), content(), false);
  EXPECT_THAT(replay.notes,
              testing::ElementsAre(testing::HasSubstr("other content, so it is rerun")));
  const auto first =
      std::ranges::find_if(replay.recording.branches()[0].commands, [](const RecordedCommand& one) {
        return std::holds_alternative<PlaceBuilding>(one.command);
      });
  const auto original =
      game.simulation().commands()[first - replay.recording.branches()[0].commands.begin()];
  EXPECT_EQ(
      replay.first_world.content->buildings.name(std::get<PlaceBuilding>(first->command).kind),
      game_content()->buildings.name(std::get<PlaceBuilding>(original.command).kind));
  const Watched watched = watch_to_the_end(std::move(replay));
  EXPECT_EQ(watched.tick, kTicksPerDay);
  EXPECT_EQ(watched.comparisons.compared, 0);
}

}  // namespace
}  // namespace inglewold
