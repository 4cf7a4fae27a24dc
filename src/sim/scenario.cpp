#include "sim/scenario.hpp"

#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr int kMostSettlers = 100'000;
constexpr int kMostMarkedTrees = 200;
constexpr int kMostStartingBuildings = 200;

StartingBuilding read_starting_building(const DataValue& table, const Content& content) {
  table.allow_keys({"kind", "near", "finished", "goods"});
  const auto goods = table.find("goods");
  return {.kind = read_kind(table["kind"], tr("building"), content.buildings),
          .near = read_tile(table["near"], -kMaxMapTiles, kMaxMapTiles),
          .finished = table.boolean_or("finished", true),
          .goods = goods ? read_goods(*goods, content.goods) : std::vector<Goods>{},
          .place = table.place()};
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& path, const Content& content) {
  const DataValue file = DataValue::read(path);
  file.allow_keys({"tiles", "settlers", "marked_trees", "buildings"});
  Scenario scenario{.tiles = file["tiles"].integer(kMinMapTiles, kMaxMapTiles),
                    .settlers = file["settlers"].integer(1, kMostSettlers),
                    .marked_trees = file.integer_or("marked_trees", 0, 0, kMostMarkedTrees)};
  if (const auto buildings = file.find("buildings")) {
    for (const DataValue& table : buildings->list(0, kMostStartingBuildings)) {
      scenario.buildings.push_back(read_starting_building(table, content));
    }
  }
  return scenario;
}

}  // namespace inglewold
