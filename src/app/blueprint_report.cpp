#include "app/blueprint_report.hpp"

#include "app/printing.hpp"
#include "core/text.hpp"
#include "game/blueprint_file.hpp"
#include "game/words.hpp"

namespace inglewold {

void print_blueprint_check(const std::string& path, const Content& content, bool json) {
  const Blueprint blueprint = read_blueprint(path, content);
  const std::vector<Goods> cost = cost_of(blueprint.buildings, content);
  if (json) {
    Json report{{"kind", "blueprint"},
                {"format", kBlueprintVersion},
                {"size", {blueprint.size.x, blueprint.size.y}},
                {"buildings", blueprint.buildings.size()},
                {"roads", blueprint.roads.size()},
                {"cost", Json::object()}};
    for (const Goods& goods : cost) {
      report["cost"][content.goods.name(goods.good)] = goods.amount;
    }
    print_json(report);
    return;
  }
  print_line(say("{} is a sound blueprint of {} × {} tiles. Buildings: {}. Stretches of road: {}.",
                 path, blueprint.size.x, blueprint.size.y, blueprint.buildings.size(),
                 blueprint.roads.size()));
  if (!cost.empty()) {
    print_line(say("Costs {}", words_for(cost, content)));
  }
}

}  // namespace inglewold
