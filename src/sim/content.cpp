#include "sim/content.hpp"

#include "core/text.hpp"
#include "nav/cost_grid.hpp"

namespace inglewold {
namespace {

constexpr int kMaxKinds = 250;
constexpr int kMaxNames = 10'000;
constexpr int kMaxMinutes = 100'000;
constexpr int kMaxHours = 10'000;
constexpr int kMaxFuel = 100;

Tick read_minutes(const DataValue& value) {
  return value.integer(1, kMaxMinutes) * kTicksPerMinute;
}

Tick read_hours_or_zero(const DataValue& table, std::string_view key) {
  return table.integer_or(key, 0, 1, kMaxHours) * kTicksPerHour;
}

ModelName read_model(const DataValue& value) {
  return {value.text(), value.place()};
}

Need read_need(const DataValue& table, const Content& /*content*/) {
  table.allow_keys({"label", "lasts_hours", "seek_below_percent", "restored_per_hour_asleep",
                    "fatal_after_hours", "death"});
  Need need{.label = table["label"].text(),
            .lasts = table["lasts_hours"].integer(1, kMaxHours) * kTicksPerHour,
            .restored_per_tick_asleep = table.integer_or("restored_per_hour_asleep", 0, 1, 100),
            .fatal_after = read_hours_or_zero(table, "fatal_after_hours")};
  need.seek_below = need.lasts / 100 * table["seek_below_percent"].integer(0, 90);
  if (need.fatal_after > 0) {
    need.death = table["death"].text();
  }
  return need;
}

Good read_good(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "model", "carry", "gather_up_to", "restores_minutes"});
  Good good{.label = table["label"].text(),
            .model = read_model(table["model"]),
            .carry = table["carry"].integer(1, kMaxAmount),
            .gather_up_to = table.integer_or("gather_up_to", 0, 0, kMaxAmount)};
  if (const auto restores = table.find("restores_minutes")) {
    for (const DataValue& need : restores->entries(kMaxNeeds)) {
      good.restores[need.key_choice(tr("need"), content.needs.names())] = read_minutes(need);
    }
  }
  return good;
}

Habitat read_habitat(const DataValue& table) {
  table.allow_keys({"woods", "wooded_slopes", "edge", "meadow", "crags"});
  const auto chance = [&](const char* key) { return table.integer_or(key, 0, 0, 1000); };
  return {chance("woods"), chance("wooded_slopes"), chance("edge"), chance("meadow"),
          chance("crags")};
}

Harvest read_harvest(const DataValue& table, const Content& content) {
  table.allow_keys({"good", "amount", "minutes", "regrows_hours", "marked"});
  return {.yield = {read_kind(table["good"], tr("good"), content.goods),
                    table["amount"].integer(1, 1000)},
          .takes = read_minutes(table["minutes"]),
          .regrows = read_hours_or_zero(table, "regrows_hours"),
          .marked = table.boolean_or("marked", false)};
}

ResourceKind read_resource(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "model", "grows", "near_camp", "harvest"});
  const auto harvest = table.find("harvest");
  return {.label = table["label"].text(),
          .model = read_model(table["model"]),
          .grows = read_habitat(table["grows"]),
          .near_camp = table.integer_or("near_camp", 0, 0, 100),
          .harvest = harvest ? read_harvest(*harvest, content) : Harvest{}};
}

Burning read_burning(const DataValue& table, const Content& content) {
  table.allow_keys({"good", "minutes", "holds"});
  return {read_kind(table["good"], tr("good"), content.goods), read_minutes(table["minutes"]),
          table["holds"].integer(1, kMaxFuel)};
}

void check_door(const BuildingKind& kind, const DataValue& door) {
  const Tile nearest = TileRect{{}, kind.size}.clamp(kind.door);
  if (squared_distance(nearest, kind.door) != (kind.solid ? 1 : 0)) {
    door.fail(kind.solid
                  ? say("the door of a solid building must be a tile beside one of its walls")
                  : say("the door of a building that is not solid must be one of its tiles"));
  }
}

BuildingKind read_building(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "description", "model", "size", "door", "solid", "cost",
                    "work_minutes", "beds", "stores", "burns"});
  const auto cost = table.find("cost");
  const auto burns = table.find("burns");
  BuildingKind kind{.label = table["label"].text(),
                    .description = table["description"].text(),
                    .model = read_model(table["model"]),
                    .size = read_tile(table["size"], 1, kMaxFootprintTiles),
                    .door = read_tile(table["door"], -1, kMaxFootprintTiles),
                    .solid = table.boolean_or("solid", true),
                    .cost = cost ? read_goods(*cost, content.goods) : std::vector<Goods>{},
                    .work = read_minutes(table["work_minutes"]),
                    .beds = table.integer_or("beds", 0, 0, 100),
                    .stores = table.integer_or("stores", 0, 0, kMaxAmount),
                    .burns = burns ? read_burning(*burns, content) : Burning{}};
  check_door(kind, table["door"]);
  if (burns && kind.stores > 0) {
    burns->fail(say("a building cannot both burn goods and store them"));
  }
  return kind;
}

Job read_job(const DataValue& table, const Content& /*content*/) {
  table.allow_keys({"label", "description", "work"});
  const std::vector<std::string> work_names{"fell", "gather", "supply", "build", "haul"};
  Job job{.label = table["label"].text(), .description = table["description"].text()};
  for (const DataValue& work : table["work"].list(1, static_cast<int>(work_names.size()))) {
    job.work.push_back(static_cast<Work>(work.choice(tr("work"), work_names)));
  }
  return job;
}

template <class Kind>
Catalogue<Kind> read_catalogue(const std::filesystem::path& path, int most, const Content& content,
                               Kind (*read)(const DataValue&, const Content&)) {
  const DataValue file = DataValue::read(path);
  Catalogue<Kind> catalogue;
  for (const DataValue& table : file.entries(most)) {
    catalogue.add(table.key(), read(table, content));
  }
  if (catalogue.size() == 0) {
    file.fail(say("the file defines nothing"));
  }
  return catalogue;
}

std::vector<std::string> read_names(const DataValue& list) {
  std::vector<std::string> names;
  for (const DataValue& name : list.list(1, kMaxNames)) {
    names.push_back(name.text());
  }
  return names;
}

DayPlan read_day(const DataValue& table) {
  table.allow_keys({"rise", "work_starts", "work_ends", "evening", "bed"});
  Tick previous = 0;
  const auto next_time = [&](const char* key) {
    const Tick time = table[key].time_of_day() * kTicksPerMinute;
    if (time < previous) {
      table[key].fail(say("\"{}\" is earlier than the part of the day before it", key));
    }
    return previous = time;
  };
  return {next_time("rise"), next_time("work_starts"), next_time("work_ends"), next_time("evening"),
          next_time("bed")};
}

WalkingRules read_walking(const DataValue& table) {
  table.allow_keys({"ticks_per_grass_tile", "grass", "road", "ford"});
  const auto cost = [&](const char* key) {
    return static_cast<std::uint8_t>(table[key].integer(1, kMaxTileCost));
  };
  return {table["ticks_per_grass_tile"].integer(1, 100), cost("grass"), cost("road"), cost("ford")};
}

WorkRules read_work(const DataValue& table) {
  table.allow_keys({"range_tiles", "gathering_range_tiles", "handling_minutes", "meal_minutes",
                    "builders_per_site", "salvage_percent", "demolition_percent",
                    "most_fall_under_a_building_cm", "idling_minutes", "stroll_tiles"});
  return {
      .range_tiles = table["range_tiles"].integer(kMinMapTiles, kMaxMapTiles),
      .gathering_range_tiles = table["gathering_range_tiles"].integer(1, kMaxMapTiles),
      .handling = read_minutes(table["handling_minutes"]),
      .meal = read_minutes(table["meal_minutes"]),
      .builders_per_site = table["builders_per_site"].integer(1, 100),
      .salvage_percent = table["salvage_percent"].integer(0, 100),
      .demolition_percent = table["demolition_percent"].integer(1, 100),
      .most_fall_under_a_building_cm = table["most_fall_under_a_building_cm"].integer(0, 10'000),
      .idling = read_minutes(table["idling_minutes"]),
      .stroll_tiles = table["stroll_tiles"].integer(0, 100)};
}

void read_folk(const DataValue& file, Content& content) {
  file.allow_keys({"names", "family_names", "day", "walking", "work"});
  content.names = read_names(file["names"]);
  content.family_names = read_names(file["family_names"]);
  content.day = read_day(file["day"]);
  content.walking = read_walking(file["walking"]);
  content.work = read_work(file["work"]);
}

StewardRules read_steward(const DataValue& file, const Content& content) {
  file.allow_keys({"thinks_every_minutes", "sites_at_once", "reserve", "ring_tiles",
                   "full_store_percent", "jobs"});
  StewardRules rules{.thinks_every = read_minutes(file["thinks_every_minutes"]),
                     .sites_at_once = file["sites_at_once"].integer(1, 100),
                     .reserve = file["reserve"].integer(0, kMaxAmount),
                     .ring_tiles = file["ring_tiles"].integer(0, 100),
                     .full_store_percent = file["full_store_percent"].integer(1, 100)};
  for (const DataValue& job : file["jobs"].list(1, 100)) {
    rules.jobs.push_back(read_kind(job, tr("job"), content.jobs));
  }
  return rules;
}

}  // namespace

std::vector<Goods> read_goods(const DataValue& table, const Catalogue<Good>& goods) {
  std::vector<Goods> list;
  for (const DataValue& entry : table.entries(kMaxKinds)) {
    list.push_back(
        {goods.ids()[entry.key_choice(tr("good"), goods.names())], entry.integer(1, kMaxAmount)});
  }
  return list;
}

Tile read_tile(const DataValue& pair, int low, int high) {
  const std::vector<DataValue> values = pair.list(2, 2);
  return {values[0].integer(low, high), values[1].integer(low, high)};
}

Content load_content(const std::filesystem::path& folder) {
  Content content;
  content.needs = read_catalogue(folder / "needs.toml", kMaxNeeds, content, read_need);
  content.goods = read_catalogue(folder / "goods.toml", kMaxKinds, content, read_good);
  content.resources = read_catalogue(folder / "resources.toml", kMaxKinds, content, read_resource);
  content.buildings = read_catalogue(folder / "buildings.toml", kMaxKinds, content, read_building);
  content.jobs = read_catalogue(folder / "jobs.toml", kMaxKinds, content, read_job);
  read_folk(DataValue::read(folder / "folk.toml"), content);
  content.steward = read_steward(DataValue::read(folder / "steward.toml"), content);
  return content;
}

}  // namespace inglewold
