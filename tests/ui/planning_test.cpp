#include "game/blueprint_file.hpp"
#include "game/viewpoint_choice.hpp"
#include "game/words.hpp"
#include "player.hpp"

namespace inglewold {
namespace {

int buildings_seen_by(const Player& player) {
  int count = 0;
  const WorldView& view = player.game.view();
  for_each_building_touching(view, view.land.tiles.bounds(), [&](const BuildingView&) { ++count; });
  return count;
}

TEST(Planning, AGameOpensOnAViewThatNoTreeBlocks) {
  Field field(1);
  const Orbit open = Player(Field(1).world).game.home_view();
  field.plant("oak", tile_under(open.focus + place_of(heading_vector(open.heading)) * 14.0F));
  Player player(std::move(field.world));
  start_at_camera(player.game, "camp", false);
  const Orbit opening = player.game.orbit();
  EXPECT_GT(std::abs(opening.heading - open.heading) + opening.pitch - open.pitch, 0.1F);
}

TEST(Planning, ADragOfFieldsIsOneStepToUndoAndRedo) {
  Player player(Field(1).world);
  player.press("Food");
  player.press("Field");
  player.drag(player.pixel_of(kMiddle + Tile{-5, -4}), player.pixel_of(kMiddle + Tile{5, 1}));
  EXPECT_TRUE(player.soon([&] { return buildings_seen_by(player) == 6; }));
  player.press("Undo");
  EXPECT_TRUE(player.soon_sees("Undone: Place the field"));
  EXPECT_EQ(buildings_seen_by(player), 0);
  player.press("Redo");
  EXPECT_TRUE(player.soon([&] { return buildings_seen_by(player) == 6; }));
  const auto press_with_ctrl = [&](SDL_Scancode place, SDL_Keycode letter) {
    player.send({.key = {.type = SDL_KEYDOWN, .keysym = {place, letter, KMOD_LCTRL}}});
  };
  press_with_ctrl(SDL_SCANCODE_Z, SDLK_z);
  EXPECT_TRUE(player.soon([&] { return buildings_seen_by(player) == 0; }));
  press_with_ctrl(SDL_SCANCODE_Y, SDLK_y);
  EXPECT_TRUE(player.soon([&] { return buildings_seen_by(player) == 6; }));
}

TEST(Planning, ABlueprintIsCopiedSavedTakenFromTheShelfTurnedAndPlaced) {
  const Scratch home;
  setenv("INGLEWOLD_HOME", (home / "").c_str(), 1);
  Field field(1);
  field.finished("hut", kMiddle + Tile{-8, -4});
  field.site("well", kMiddle + Tile{-4, -4});
  Player player(std::move(field.world));
  player.press("Blueprint");
  player.drag(player.pixel_of(kMiddle + Tile{-9, -6}), player.pixel_of(kMiddle + Tile{-2, 0}));
  player.press("Name of the blueprint");
  player.type("Двор");
  player.press("Save");
  EXPECT_TRUE(std::filesystem::exists(home / "blueprints/Двор.blueprint"));
  player.press("Done");

  player.press("Blueprint");
  player.press("Двор");
  player.press("Turn");
  const Tile place = player.pixel_of(kMiddle + Tile{5, -3});
  player.move_to(place);
  EXPECT_TRUE(player.soon_sees("Place 2 buildings for"));
  player.click(place);
  EXPECT_TRUE(player.soon([&] { return buildings_seen_by(player) == 4; }));
  EXPECT_EQ(player.building_at(kMiddle + Tile{5, -1}).facing, Facing::kEast);
  player.press("Delete");
  player.press("Really?");
  EXPECT_THAT(blueprint_files_in(home / "blueprints"), testing::IsEmpty());
}

TEST(Planning, SomeoneIsRenamedEvenInTheirStoryAndFollowed) {
  const Field field(1);
  Player player(field.world);
  player.game.planner().select(field.settler());
  player.press("Rename");
  player.type("森の Ёж");
  player.enter();
  player.press("Story");
  EXPECT_TRUE(player.soon_sees("森の Ёж settled here"));
  player.press("Rename");
  player.press("Birth name");
  player.press("Use this name");
  EXPECT_TRUE(player.soon([&] { return player.game.view().roll.own.empty(); }));

  player.press("Follow");
  EXPECT_EQ(player.game.viewpoint().person(), field.settler());
  player.press("Stop following");
  EXPECT_FALSE(player.game.viewpoint().is_roaming());
  EXPECT_EQ(player.game.planner().selection(), Subject{field.settler()});
}

TEST(Planning, AClauseAboutSomeoneOrTheVillageCanBeClicked) {
  Field field(1);
  field.run_to(9);
  Player player(field.world);
  player.game.jump_to({centre_of(Tile{5, 5}), 0, 0.9F, 45});
  player.game.planner().select(field.settler());
  player.press("has no work");
  EXPECT_TRUE(player.soon(
      [&] { return steps_between(tile_under(player.game.orbit().focus), kMiddle) < 12; }));
  const std::string& chore = game_content()->work.of(Chore::kHaul).label;
  EXPECT_FALSE(player.sees(chore));
  player.press("because nothing needs building");
  EXPECT_TRUE(player.soon_sees(chore));
}

}  // namespace
}  // namespace inglewold
