#include "sim/scenario.hpp"

#include "core/data_folders.hpp"
#include "core/text.hpp"
#include "sim/content_values.hpp"
#include "sim/region.hpp"

namespace inglewold {
namespace {

constexpr int kMostMarkedTrees = 200;
constexpr int kMostStartingBuildings = 200;
constexpr int kMostInARow = 50;
constexpr int kMostLanes = 50;
constexpr int kMostLanePoints = 50;

void read_starting_buildings(const DataValue& table, const Content& content, Scenario& scenario) {
  table.allow_keys({"kind", "instead", "near", "count", "step", "finished", "goods"});
  StartingBuilding building{.kind = read_kind(table["kind"], tr("building"), content.buildings),
                            .near = read_tile(table["near"], -kMaxMapTiles, kMaxMapTiles),
                            .finished = table.boolean_or("finished", true),
                            .goods = read_goods(table, "goods", content),
                            .place = table.place()};
  if (const auto instead = table.find("instead")) {
    building.instead = read_kind(*instead, tr("building"), content.buildings);
  }
  const int count = table.integer_or("count", 1, 1, kMostInARow);
  const Tile step = count > 1 ? read_tile(table["step"], -kMostInARow, kMostInARow) : Tile{};
  for (int added = 0; added < count; ++added) {
    scenario.buildings.push_back(building);
    building.near = building.near + step;
  }
}

std::vector<Tile> read_lane(const DataValue& list) {
  std::vector<Tile> points;
  for (const DataValue& point : list.list(2, kMostLanePoints)) {
    points.push_back(read_tile(point, -kMaxMapTiles, kMaxMapTiles));
  }
  return points;
}

RegionSize read_region_size(const DataValue& table) {
  table.allow_keys({"settlements", "caravans", "named", "residents"});
  const int settlements = table["settlements"].integer(3, kMostSettlements);
  const int named = table["named"].integer(0, 60'000);
  return {settlements, table["caravans"].integer(0, 10 * settlements), named,
          table["residents"].integer(named, 2'000'000)};
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& path, const Content& content) {
  const DataValue file = read_layered(path, content.folders);
  file.allow_keys({"tiles", "settlers", "marked_trees", "families", "faces_water", "targets",
                   "lanes", "buildings", "region"});
  Scenario scenario{.tiles = file["tiles"].integer(kMinMapTiles, kMaxMapTiles),
                    .settlers = file["settlers"].integer(1, kMostSettlers),
                    .marked_trees = file.integer_or("marked_trees", 0, 0, kMostMarkedTrees),
                    .families = file.boolean_or("families", false),
                    .faces_water = file.boolean_or("faces_water", false),
                    .targets = read_goods(file, "targets", content)};
  if (const auto lanes = file.find("lanes")) {
    for (const DataValue& lane : lanes->list(0, kMostLanes)) {
      scenario.lanes.push_back(read_lane(lane));
    }
  }
  if (const auto buildings = file.find("buildings")) {
    for (const DataValue& table : buildings->list(0, kMostStartingBuildings)) {
      read_starting_buildings(table, content, scenario);
    }
  }
  if (const auto region = file.find("region")) {
    scenario.region = read_region_size(*region);
  }
  return scenario;
}

}  // namespace inglewold
