#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

using OwnNames = KeptGames;

TEST_F(OwnNames, LastThroughSavingReplayingAndRewinding) {
  const std::string name = "森の Ёж العربي";
  Playthrough game = start(Field(2).world);
  const PersonId id = game.world().people.id_at(0);
  const auto name_in = [id](const Playthrough& one) {
    return one.world().roll.own_name_of(one.world().people[id].name);
  };
  game.run(100);
  ASSERT_FALSE(game.submit(RenamePerson{id, name}));
  game.run(kTicksPerHour);
  EXPECT_EQ(name_in(resume(quick_save(game))), name);

  game.finish_recording();
  const Watched watched = watch_file(recording_of(game));
  EXPECT_EQ(watched.checksum, checksum(game.world()));
  EXPECT_FALSE(watched.comparisons.divergence);
  go_to(game, 0, 50);
  EXPECT_EQ(name_in(game), "");
  go_to(game, 0, 150);
  EXPECT_EQ(name_in(game), name);
}

TEST_F(OwnNames, AreNotSharedWithANamesakeAndMustBeOneShortLine) {
  Field field(2);
  field.person(1).name.given = field.person(0).name.given;
  field.person(1).name.family = field.person(0).name.family;
  ASSERT_FALSE(field.order(RenamePerson{field.settler(0), std::string(64, 'a')}));
  EXPECT_EQ(field.world.roll.own_name_of(field.person(1).name), "");
  for (const std::string& unfit :
       {std::string(65, 'a'), std::string("a\nb"), std::string("\xe6")}) {
    EXPECT_EQ(field.order(RenamePerson{field.settler(0), unfit}).code, ReasonCode::kUnfitName);
  }
  ASSERT_FALSE(field.order(RenamePerson{field.settler(0), ""}));
  EXPECT_THAT(field.world.roll.own, testing::IsEmpty());
}

}  // namespace
}  // namespace inglewold
