#include "core/text.hpp"
#include "sim/content_values.hpp"

namespace inglewold {
namespace {

constexpr int kMaxFuel = 100;
constexpr int kMaxRecipes = 8;
constexpr int kMaxWorkers = 16;
constexpr int kMaxWorkRangeTiles = 100;
constexpr int kMaxLivestock = 20;

Burning read_burning(const DataValue& table, const Content& content) {
  table.allow_keys({"good", "minutes", "holds"});
  return {read_kind(table["good"], tr("good"), content.goods), read_minutes(table["minutes"]),
          table["holds"].integer(1, kMaxFuel)};
}

Recipe read_recipe(const DataValue& table, Method method, const Content& content) {
  Recipe recipe{.output = {read_kind(table["good"], tr("good"), content.goods)}};
  if (method == Method::kHarvest) {
    table.allow_keys({"good"});
    return recipe;
  }
  recipe.takes = read_minutes(table["minutes"]);
  if (method == Method::kHunt) {
    table.allow_keys({"good", "minutes"});
    return recipe;
  }
  recipe.output.amount = table["amount"].integer(1, 1000);
  if (method == Method::kFarm) {
    table.allow_keys({"good", "amount", "minutes"});
    return recipe;
  }
  table.allow_keys({"good", "amount", "minutes", "from"});
  recipe.inputs = read_goods(table, "from", content);
  return recipe;
}

Employment read_employment(const DataValue& table, const Content& content) {
  table.allow_keys({"workers", "method", "trade", "makes", "yield_percent", "range_tiles",
                    "keeps_trees", "lends"});
  const std::array<std::string, 5> methods{"craft", "harvest", "hunt", "farm", "guard"};
  Employment employs{.workers = table["workers"].integer(1, kMaxWorkers),
                     .method = static_cast<Method>(table["method"].choice(tr("method"), methods)),
                     .trade = read_kind(table["trade"], tr("trade"), content.trades),
                     .keeps_trees = table.integer_or("keeps_trees", 0, 0, 1000),
                     .lends = read_one_good(table, "lends", content)};
  if (employs.method == Method::kHarvest || employs.method == Method::kHunt) {
    employs.range_tiles = table["range_tiles"].integer(1, kMaxWorkRangeTiles);
  }
  if (employs.method != Method::kGuard) {
    const int most = employs.method == Method::kCraft ? kMaxRecipes : 1;
    for (const DataValue& recipe : table["makes"].list(1, most)) {
      employs.recipes.push_back(read_recipe(recipe, employs.method, content));
    }
  }
  if (const auto yields = table.find("yield_percent")) {
    for (const DataValue& season : yields->entries(kSeasonCount)) {
      employs.yield_percent.values[season.key_choice(tr("season"), season_names())] =
          season.integer(0, 1000);
    }
  }
  if (employs.lends.amount > 0 && content.goods[employs.lends.good].tool_lasts == 0) {
    table["lends"].conflicts(say("only a good that has \"tool_hours\" can be lent"));
  }
  return employs;
}

Neighbourhood read_neighbourhood(const DataValue& table, const Content& content) {
  table.allow_keys({"water", "resource", "within_tiles", "apart_tiles"});
  Neighbourhood beside{.water = table.boolean_or("water", false),
                       .within_tiles = table["within_tiles"].integer(1, 10),
                       .apart_tiles = table.integer_or("apart_tiles", 0, 0, kMaxWorkRangeTiles)};
  if (const auto resource = table.find("resource")) {
    beside.resource = read_kind(*resource, tr("resource"), content.resources);
  }
  return beside;
}

Livestock read_livestock(const DataValue& table, const Content& content) {
  table.allow_keys({"creature", "count"});
  const CreatureKindId kind = read_kind(table["creature"], tr("creature"), content.creatures);
  if (content.creatures[kind].is_fierce()) {
    table["creature"].conflicts(say("a fierce creature cannot be kept as livestock"));
  }
  return {kind, table["count"].integer(1, kMaxLivestock)};
}

void read_uses(const DataValue& table, const Content& content, BuildingKind& kind) {
  kind.beds = table.integer_or("beds", 0, 0, 100);
  kind.comfort = table.integer_or("comfort", 0, 0, 100);
  kind.stores = table.integer_or("stores", 0, 0, kMaxAmount);
  kind.spoilage_percent = table.integer_or("spoilage_percent", 100, 0, 100);
  kind.is_a_trading_post = table.boolean_or("trading_post", false);
  if (kind.is_a_trading_post && kind.stores == 0) {
    table["trading_post"].conflicts(say("a trading post must also have \"stores\""));
  }
  if (const auto only = table.find("stores_only")) {
    for (const DataValue& good : only->list(1, kMaxKinds)) {
      kind.stores_only.push_back(read_kind(good, tr("good"), content.goods));
    }
  }
  if (const auto burns = table.find("burns")) {
    kind.burns = read_burning(*burns, content);
  }
  if (const auto employs = table.find("employs")) {
    kind.employs = read_employment(*employs, content);
  }
  if (const auto livestock = table.find("livestock")) {
    kind.livestock = read_livestock(*livestock, content);
  }
}

void check_shape(const BuildingKind& kind, const DataValue& table) {
  const Tile nearest = TileRect{{}, kind.size}.clamp(kind.door);
  if (squared_distance(nearest, kind.door) != (kind.is_solid() ? 1 : 0)) {
    table["door"].conflicts(
        kind.is_solid() ? say("the door of a solid building must be a tile beside one of its walls")
                        : say("the door of a building that is not solid must be one of its tiles"));
  }
  if (kind.is_wall_or_gate() && kind.size != Tile{1, 1}) {
    table["size"].conflicts(say("a wall or a gate must be one tile"));
  }
  if (kind.form == Form::kBridge && (kind.size.x != 1 || kind.door != Tile{0, kind.size.y - 1})) {
    table["size"].conflicts(say("a bridge must be one tile wide, with its door at the south end"));
  }
  if (kind.is_fire() && (kind.size != Tile{3, 3} || kind.form != Form::kOpen)) {
    table["burns"].conflicts(say("a fire must be 3 by 3 tiles, and its form \"open\""));
  }
}

void check_uses(const BuildingKind& kind, const DataValue& table) {
  const auto uses = std::ranges::count(
      std::array{kind.beds > 0, kind.stores > 0, kind.is_fire(), kind.is_workplace()}, true);
  if (uses > 1) {
    table.conflicts(say("a building can be only one of a home, a store, a fire and a workplace"));
  }
  if (uses > 0 && !kind.is_solid() && kind.form != Form::kOpen) {
    table["form"].conflicts(say("a wall, a gate or a bridge can have no other use"));
  }
  const bool farms = kind.is_workplace() && kind.employs.method == Method::kFarm;
  if ((farms || kind.livestock.count > 0) && kind.form != Form::kOpen) {
    table.conflicts(say("crops and livestock need a building whose form is \"open\""));
  }
}

}  // namespace

BuildingKind read_building(const DataValue& table, const Content& content) {
  table.allow_keys({"label",       "description",  "group",       "model",
                    "size",        "door",         "form",        "unlocked_by",
                    "cost",        "work_minutes", "beside",      "beds",
                    "comfort",     "stores",       "stores_only", "spoilage_percent",
                    "burns",       "employs",      "livestock",   "model_scale",
                    "trading_post"});
  BuildingKind kind{.label = table["label"].text(),
                    .description = table["description"].text(),
                    .group = table["group"].text(),
                    .model = read_model_or_file(table),
                    .size = read_tile(table["size"], 1, kMaxFootprintTiles),
                    .door = read_tile(table["door"], -1, kMaxFootprintTiles),
                    .cost = read_goods(table, "cost", content),
                    .work = read_minutes(table["work_minutes"])};
  if (const auto form = table.find("form")) {
    const std::array<std::string, 5> forms{"solid", "open", "wall", "gate", "bridge"};
    kind.form = static_cast<Form>(form->choice(tr("form"), forms));
  }
  if (const auto milestone = table.find("unlocked_by")) {
    kind.unlocked_by = read_kind(*milestone, tr("milestone"), content.milestones);
  }
  if (const auto beside = table.find("beside")) {
    kind.beside = read_neighbourhood(*beside, content);
  }
  read_uses(table, content, kind);
  check_shape(kind, table);
  check_uses(kind, table);
  return kind;
}

}  // namespace inglewold
