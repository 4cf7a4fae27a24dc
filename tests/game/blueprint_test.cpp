#include "game/blueprint_file.hpp"
#include "support/camp.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

Blueprint blueprint_of(const World& world) {
  WorldView view;
  update_view(world, view);
  return copy_of_area(view, world.land.tiles.bounds());
}

Blueprint blueprint_of_a_lane() {
  Field field(1);
  field.order(LayRoad{{8, 14}, {22, 14}});
  field.order(LayRoad{{22, 14}, {27, 5}});
  field.finished("hut", {10, 10});
  field.order(PlaceBuilding{building_kind("sawpit"), {15, 9}, Facing::kEast});
  field.order(PlaceBuilding{building_kind("gate"), {8, 14}, Facing::kWest});
  return blueprint_of(field.world);
}

TEST(Blueprints, ATurnedCopyIsPlacedWholeWithItsDoorsWhereTheyWere) {
  const Content& content = *game_content();
  const Blueprint lane = blueprint_of_a_lane();
  ASSERT_EQ(lane.buildings.size(), 3U);
  const auto door = [&](const PlaceBuilding& site) {
    return footprint_of(content.buildings[site.kind], site.corner, site.facing).door;
  };
  Blueprint held = lane;
  for (int turn = 0; turn < 4; ++turn) {
    const Tile before = door(held.buildings[1]);
    held = turned(held, content);
    EXPECT_EQ(door(held.buildings[1]), (Tile{before.y, held.size.y - 1 - before.x}));
  }
  EXPECT_EQ(held, lane);

  Field field(1);
  std::vector<Command> commands;
  lay_out(lane, {40, 45}, commands);
  for (const Command& command : commands) {
    EXPECT_EQ(field.order(command), Reason{});
  }
  EXPECT_EQ(blueprint_of(field.world), lane);
}

TEST(Blueprints, AreSavedInTheirFolderUnderAnyNameAndNeverOverAnother) {
  const Content& content = *game_content();
  Scratch folder;
  const Blueprint lane = blueprint_of_a_lane();
  for (const char* name : {"../森/lane", "../森/lane", " .. "}) {
    const std::filesystem::path file = save_blueprint(lane, content, folder.path(), name);
    EXPECT_EQ(file.parent_path(), folder.path());
    EXPECT_EQ(read_blueprint(file, content), lane);
  }
  EXPECT_EQ(blueprint_files_in(folder.path()).size(), 3U);
  EXPECT_TRUE(is_a_blueprint_file(folder.write("a.txt", text_of_blueprint(lane, content))));
}

TEST(Blueprints, AMistakeNamesItsLineAndItsCause) {
  Scratch folder;
  const auto expect_refused = [&](const std::string& text, const char* words) {
    const std::filesystem::path file = folder.write("a.blueprint", text);
    EXPECT_THAT(refusal_of([&] { return read_blueprint(file, *game_content()); }),
                testing::HasSubstr(words));
  };
  const std::string start = "blueprint = 1\nbuildings = [\n{ kind = 'hut', at = [0, 0] },\n";
  expect_refused("", "a.blueprint:1: it is not a blueprint");
  expect_refused("blueprint = 2\nnew = 1", ":1: it is a blueprint of version 2");
  expect_refused("blueprint = 1", "no buildings and no roads");
  expect_refused(start + "{ kind = 'hutt', at = [9, 0] }]", R"(:4: unknown building "hutt"; did)");
  expect_refused(start + "{ kind = 'well', at = [1, 1] }]",
                 R"(:4: this building overlaps the "hut")");
  expect_refused(start + "{ kind = 'hut', at = [127, 0] }]", ":4: this building reaches beyond");
  expect_refused(start + "{ kind = 'hut', at = [-1, 9] }]", "from 0 to 127");
  std::string many = start;
  for (int more = 0; more < Blueprint::kMostBuildings; ++more) {
    many += "{},";
  }
  expect_refused(many + "]", "a list of 0 to 500 values");
}

}  // namespace
}  // namespace inglewold
