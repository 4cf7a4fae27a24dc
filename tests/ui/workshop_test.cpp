#include "art/appearance_file.hpp"
#include "player.hpp"
#include "ui/workshop_panels.hpp"

namespace inglewold {
namespace {

TEST(Workshop, EditsTurnsAndSavesACharacterByMouseAndKeysAndNeverSavesOverAnother) {
  constexpr Tile kWindow{640, 360};
  const Scratch home;
  setenv("INGLEWOLD_HOME", (home / "").c_str(), 1);
  const OffscreenContext context;
  const Target target(kWindow);
  Workshop workshop(game_content(), load_look(data_folder() / "looks/storybook.toml"),
                    coarse_quality());
  WorkshopPanels panels(workshop);
  Transcript transcript;
  panels.transcribe_to(&transcript);
  const auto press = [&](std::string_view name) {
    for (int frame = 0; frame < 4; ++frame) {
      panels.draw(0.05F, kWindow);
    }
    const auto control = std::ranges::find_if(
        transcript, [&](const Caption& one) { return one.is_control && one.words == name; });
    ASSERT_NE(control, transcript.end()) << name;
    const glm::ivec2 at(control->middle);
    for (const std::uint32_t type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      panels.handle({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}},
                    kWindow);
      panels.draw(0.05F, kWindow);
    }
  };
  EXPECT_EQ(example_appearances().size(), 6);
  press("Hazel");
  EXPECT_EQ(workshop.appearance.kin(), Kin::kBear);
  press("Hat +");
  press("Stoutness –");
  press("chop");
  EXPECT_EQ(workshop.clip, Clip::kChop);
  workshop.draw(0.1F, target.surface());
  const Image before = target.surface().read();
  panels.handle(
      {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 320, .y = 100}},
      kWindow);
  panels.handle({.motion = {.type = SDL_MOUSEMOTION, .x = 340, .y = 100, .xrel = 200}}, kWindow);
  workshop.draw(0, target.surface());
  EXPECT_FALSE(std::ranges::equal(target.surface().read().cells(), before.cells()));

  workshop.type("/../é森");
  workshop.rub_out();
  press("Save");
  press("Save");
  const Appearance saved = read_appearance(home / "appearances/Hazel..é.toml");
  EXPECT_EQ(saved[Slot::kHat], part_named(Slot::kHat, "cap"));
  EXPECT_EQ(saved.build.stoutness, 0.75F);
  press("Somebody new");
  workshop.type("Hazel..é");
  press("Save");
  EXPECT_EQ(read_appearance(home / "appearances/Hazel..é.toml"), saved);
  EXPECT_EQ(all_appearances().size(), 8);
}

TEST(Workshop, AnAppearanceIsGivenFromAPersonsPanelAndKeptForTheirTown) {
  const Scratch home;
  setenv("INGLEWOLD_HOME", (home / "").c_str(), 1);
  const Field field(2);
  const Appearance clover = read_appearance(data_folder() / "appearances/Clover.toml");
  const Individual dressed = individual_of(figure_of(field.world, field.settler(1)));
  {
    Player player(field.world);
    player.game.planner().select(field.settler(1));
    ASSERT_TRUE(player.soon_sees("Dress"));
    player.press("Dress");
    player.press("Clover");
    EXPECT_EQ(player.game.figures().given_to(dressed), clover);
  }
  Player player(field.world);
  EXPECT_EQ(player.game.figures().given_to(dressed), clover);
  EXPECT_FALSE(player.game.figures().given_to({dressed.serial, dressed.heritage + 1}));
  player.game.give_appearance(dressed, home / "missing.toml");
  EXPECT_EQ(player.game.figures().given_to(dressed), clover);
  player.game.give_appearance(dressed, std::nullopt);
  std::vector<std::string> mistakes;
  EXPECT_TRUE(GivenAppearances(player.game.town()).read_all(mistakes).empty());
}

}  // namespace
}  // namespace inglewold
