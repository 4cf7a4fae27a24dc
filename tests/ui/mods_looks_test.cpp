#include "core/data_folders.hpp"
#include "core/mod_manifest.hpp"
#include "game/picture_tuning.hpp"
#include "menu_player.hpp"
#include "support/mods.hpp"

namespace inglewold {
namespace {

class LooksOfMods : public testing::Test {
 protected:
  void TearDown() override { use_mods({}); }

  void use_a_mod_with(const std::map<std::string, std::string>& files) const {
    use_mods({read_mod(install_mod(scratch, "moods", "", files), data_folder())});
  }

  Scratch scratch;
};

TEST_F(LooksOfMods, TheMenuOffersThemAfterTheGamesOwnAndRemembersTheChoice) {
  use_a_mod_with({{"looks/dawn.toml", "based_on = 'storybook'\nhaze_m = 111"},
                  {"looks/dusk.toml", "based_on = 'storybook'\nhaze_m = 222"},
                  {"looks/natural.toml", "haze_m = 333"}});
  MenuPlayer player;
  player.key(SDL_SCANCODE_ESCAPE);
  player.press("Look <");
  EXPECT_TRUE(player.sees("dusk"));
  EXPECT_EQ(player.game.look().haze_m, 222);
  EXPECT_EQ(player.settings_text(), "[graphics]\nlook = \"mod:dusk\"\n");
  player.press("Look <");
  EXPECT_EQ(player.game.look().haze_m, 111);
  player.press("Look <");
  EXPECT_EQ(player.game.look().haze_m, 333);
  EXPECT_EQ(player.settings_text(), "[graphics]\nlook = \"natural\"\n");
}

TEST_F(LooksOfMods, TheDefaultStandsInForOneWhoseModIsOffOrThatIsBroken) {
  const std::filesystem::path usual = data_folder() / "looks/storybook.toml";
  Settings settings;
  EXPECT_THAT(settings.read(scratch.write("s.toml", "[graphics]\nlook = 'mod:dusk'\n")),
              testing::IsEmpty());
  EXPECT_EQ(look_file_of(settings), usual);
  use_a_mod_with({{"looks/dusk.toml", "based_on = 'storybook'"}});
  EXPECT_TRUE(
      std::filesystem::equivalent(look_file_of(settings), scratch / "mods/moods/looks/dusk.toml"));
  use_a_mod_with({{"looks/dusk.toml", "based_on = 'storybook'\nhaze_m = 0"}});
  EXPECT_EQ(look_file_of(settings), usual);
}

}  // namespace

}  // namespace inglewold
