#include "core/text.hpp"
#include "nav/cost_grid.hpp"
#include "sim/content_values.hpp"

namespace inglewold {
namespace {

constexpr int kMaxNames = 10'000;
constexpr int kMaxScore = 10'000;
constexpr int kMaxAge = 200;
constexpr int kMaxPractice = 60'000;  ///< Minutes of it are kept in 16 bits, as are friendships'.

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
    const Tick time = read_clock_time(table[key]);
    if (time < previous) {
      table[key].conflicts(say("\"{}\" is earlier than the part of the day before it", key));
    }
    return previous = time;
  };
  return {next_time("rise"), next_time("work_starts"), next_time("work_ends"), next_time("evening"),
          next_time("bed")};
}

WalkingRules read_walking(const DataValue& table) {
  table.allow_keys({"ticks_per_grass_tile", "grass", "road", "ford", "crops"});
  const auto cost = [&](const char* key) {
    return static_cast<std::uint8_t>(table[key].integer(1, kMaxTileCost));
  };
  return {table["ticks_per_grass_tile"].integer(1, 100), cost("grass"), cost("road"), cost("ford"),
          cost("crops")};
}

EveningRules read_evening(const DataValue& table) {
  table.allow_keys({"fire", "trees", "stroll", "range_tiles", "handshake_percent"});
  return {.chances = {table["fire"].integer(1, 1000), table["trees"].integer(0, 1000),
                      table["stroll"].integer(0, 1000)},
          .range_tiles = table["range_tiles"].integer(1, kMaxMapTiles),
          .handshake_percent = table["handshake_percent"].integer(0, 100)};
}

LifeRules read_life(const DataValue& table) {
  table.allow_keys({"days_per_year_of_age", "adult_age", "marriage_age", "last_child_age",
                    "shortest_life", "longest_life", "friends_after_minutes",
                    "couple_after_minutes", "widest_age_gap", "birth_percent_a_day",
                    "years_between_children", "newcomers_need_contentment",
                    "newcomers_need_food_days", "people_per_newcomer", "people_per_cradle",
                    "bedridden_above_hours", "fatal_wounds_hours"});
  LifeRules life{.year_of_age = table["days_per_year_of_age"].integer(1, 100) * kTicksPerDay};
  life.adult_age = table["adult_age"].integer(1, kMaxAge);
  life.marriage_age = table["marriage_age"].integer(life.adult_age, kMaxAge);
  life.last_child_age = table["last_child_age"].integer(life.marriage_age, kMaxAge);
  life.shortest_life = table["shortest_life"].integer(life.last_child_age, kMaxAge);
  life.longest_life = table["longest_life"].integer(life.shortest_life, kMaxAge);
  life.friends_after_minutes = table["friends_after_minutes"].integer(1, kMaxPractice);
  life.couple_after_minutes = table["couple_after_minutes"].integer(1, kMaxPractice);
  life.widest_age_gap = table["widest_age_gap"].integer(0, kMaxAge);
  life.birth_percent_a_day = table["birth_percent_a_day"].integer(0, 100);
  life.years_between_children = table["years_between_children"].integer(0, kMaxAge);
  life.newcomers_need_contentment = table["newcomers_need_contentment"].integer(0, 101);
  life.newcomers_need_food_days = table["newcomers_need_food_days"].integer(0, 100);
  life.people_per_newcomer = table["people_per_newcomer"].integer(1, kMaxAmount);
  life.people_per_cradle = table["people_per_cradle"].integer(1, kMaxAmount);
  life.bedridden_above = read_hours(table["bedridden_above_hours"]);
  life.fatal_wounds = read_hours(table["fatal_wounds_hours"]);
  return life;
}

ContentmentRules read_contentment(const DataValue& table) {
  table.allow_keys(
      {"needs_met", "per_food_eaten", "most_for_food", "per_friend", "drink", "clothes"});
  const auto points = [&](const char* key) { return table[key].integer(0, 100); };
  return {points("needs_met"),  points("per_food_eaten"), points("most_for_food"),
          points("per_friend"), points("drink"),          points("clothes")};
}

AssignmentRules read_assignment(const DataValue& table) {
  table.allow_keys({"every_ticks", "per_priority", "empty_stock", "empty_larder",
                    "full_larder_days", "mastery", "same_post", "per_tile"});
  const auto score = [&](const char* key) { return table[key].integer(0, kMaxScore); };
  return {.every = table["every_ticks"].integer(1, kTicksPerHour),
          .per_priority = score("per_priority"),
          .empty_stock = score("empty_stock"),
          .empty_larder = score("empty_larder"),
          .full_larder_days = table["full_larder_days"].integer(1, 100),
          .mastery = score("mastery"),
          .same_post = score("same_post"),
          .per_tile = score("per_tile")};
}

std::array<ChoreRules, kChoreCount> read_chores(const DataValue& table, const Content& content) {
  table.allow_keys({"build", "supply", "haul", "fell", "gather", "dig"});
  const auto chore = [&](const char* key) {
    const DataValue rules = table[key];
    rules.allow_keys({"label", "description", "trade", "urgency"});
    return ChoreRules{rules["label"].text(), rules["description"].text(),
                      read_kind(rules["trade"], tr("trade"), content.trades),
                      rules["urgency"].integer(0, kMaxScore)};
  };
  return {chore("build"), chore("supply"), chore("haul"),
          chore("fell"),  chore("gather"), chore("dig")};
}

SeasonWeather read_season_weather(const DataValue& table) {
  table.allow_keys({"chill", "wet_percent", "snows", "wind", "spoilage_percent"});
  return {.chill = table["chill"].integer(-1000, 1000),
          .wet_percent = table["wet_percent"].integer(0, 100),
          .snows = table.boolean_or("snows", false),
          .wind = table["wind"].integer(0, 100),
          .spoilage_percent = table["spoilage_percent"].integer(0, 1000)};
}

Climate read_climate(const DataValue& table) {
  table.allow_keys({"spell_hours", "rain_chill", "wind_chill", "night_chill", "clothed_percent",
                    "indoors_percent", "spring", "summer", "autumn", "winter"});
  Climate climate{.spell = read_hours(table["spell_hours"]),
                  .rain_chill = table["rain_chill"].integer(0, 1000),
                  .wind_chill = table["wind_chill"].integer(0, 1000),
                  .night_chill = table["night_chill"].integer(0, 1000),
                  .clothed_percent = table["clothed_percent"].integer(0, 100),
                  .indoors_percent = table["indoors_percent"].integer(0, 100)};
  for (int season = 0; season < kSeasonCount; ++season) {
    climate.seasons.values[season] = read_season_weather(table[season_names()[season]]);
  }
  return climate;
}

WildlifeRules read_wildlife(const DataValue& table) {
  table.allow_keys({"nearest_tiles", "furthest_tiles", "company_tiles", "alarm_tiles",
                    "prowls_from", "blow_minutes"});
  const int nearest = table["nearest_tiles"].integer(1, 200);
  return {.nearest_tiles = nearest,
          .furthest_tiles = table["furthest_tiles"].integer(nearest, 200),
          .company_tiles = table["company_tiles"].integer(0, 100),
          .alarm_tiles = table["alarm_tiles"].integer(1, 200),
          .prowls_from = read_clock_time(table["prowls_from"]),
          .blow = read_minutes(table["blow_minutes"])};
}

Want read_want(const DataValue& table, const Content& content) {
  table.allow_keys({"kind", "from_people", "one_per_people"});
  return {read_kind(table["kind"], tr("building"), content.buildings),
          table.integer_or("from_people", 0, 0, kMaxAmount),
          table["one_per_people"].integer(1, kMaxAmount)};
}

}  // namespace

void read_folk(const DataValue& file, Content& content) {
  file.allow_keys({"names", "family_names", "day", "walking", "evening", "life", "contentment"});
  content.names = read_names(file["names"]);
  content.family_names = read_names(file["family_names"]);
  content.day = read_day(file["day"]);
  content.walking = read_walking(file["walking"]);
  content.evening = read_evening(file["evening"]);
  content.life = read_life(file["life"]);
  content.contentment = read_contentment(file["contentment"]);
}

void read_work(const DataValue& file, Content& content) {
  file.allow_keys({"range_tiles",
                   "gathering_range_tiles",
                   "hunting_reach_tiles",
                   "handling_minutes",
                   "meal_minutes",
                   "planting_minutes",
                   "digging_minutes",
                   "dug_in_a_stint_cm",
                   "shaping_step_cm",
                   "builders_per_site",
                   "salvage_percent",
                   "demolition_percent",
                   "most_fall_under_a_building_cm",
                   "idling_minutes",
                   "stroll_tiles",
                   "waits_where_sent_minutes",
                   "mastery_minutes",
                   "master_faster_percent",
                   "content_faster_percent",
                   "toolless_slower_percent",
                   "assignment",
                   "chores"});
  content.work = {
      .range_tiles = file["range_tiles"].integer(kMinMapTiles, kMaxMapTiles),
      .gathering_range_tiles = file["gathering_range_tiles"].integer(1, kMaxMapTiles),
      .hunting_reach_tiles = file["hunting_reach_tiles"].integer(1, 20),
      .handling = read_minutes(file["handling_minutes"]),
      .meal = read_minutes(file["meal_minutes"]),
      .planting = read_minutes(file["planting_minutes"]),
      .digging = read_minutes(file["digging_minutes"]),
      .dug_in_a_stint_cm = file["dug_in_a_stint_cm"].integer(1, 1000),
      .shaping_step_cm = file["shaping_step_cm"].integer(1, 1000),
      .builders_per_site = file["builders_per_site"].integer(1, 100),
      .salvage_percent = file["salvage_percent"].integer(0, 100),
      .demolition_percent = file["demolition_percent"].integer(1, 100),
      .most_fall_under_a_building_cm = file["most_fall_under_a_building_cm"].integer(0, 10'000),
      .idling = read_minutes(file["idling_minutes"]),
      .stroll_tiles = file["stroll_tiles"].integer(0, 100),
      .waits_where_sent = read_minutes(file["waits_where_sent_minutes"]),
      .mastery_minutes = file["mastery_minutes"].integer(1, kMaxPractice),
      .master_faster_percent = file["master_faster_percent"].integer(0, 1000),
      .content_faster_percent = file["content_faster_percent"].integer(0, 100),
      .toolless_slower_percent = file["toolless_slower_percent"].integer(0, 1000),
      .assignment = read_assignment(file["assignment"]),
      .chores = read_chores(file["chores"], content)};
}

void read_nature(const DataValue& file, Content& content) {
  file.allow_keys({"climate", "wildlife"});
  content.climate = read_climate(file["climate"]);
  content.wildlife = read_wildlife(file["wildlife"]);
}

void read_avatar(const DataValue& file, Content& content) {
  file.allow_keys({"reach_cm", "longest_move_cm", "pace_percent", "stint_ticks", "handling_ticks",
                   "petting_minutes", "talk_minutes", "heaps_a_fire_percent", "swing_ticks",
                   "torch_hours", "torch_scares_within_tiles", "wounds_to_drive_off",
                   "bites_to_fall", "laid_up_minutes", "too_hurt_to_work_hours"});
  content.avatar = {.reach_cm = file["reach_cm"].integer(kTileCm, 10 * kTileCm),
                    .longest_move_cm = file["longest_move_cm"].integer(kTileCm, 100 * kTileCm),
                    .pace_percent = file["pace_percent"].integer(100, 10'000),
                    .stint = file["stint_ticks"].integer(1, kTicksPerHour),
                    .handling = file["handling_ticks"].integer(1, kTicksPerHour),
                    .petting = read_minutes(file["petting_minutes"]),
                    .talk_lasts = read_minutes(file["talk_minutes"]),
                    .heaps_a_fire_percent = file["heaps_a_fire_percent"].integer(100, 400),
                    .swing = file["swing_ticks"].integer(1, kTicksPerHour),
                    .torch_lasts = read_hours(file["torch_hours"]),
                    .torch_scares_within_tiles = file["torch_scares_within_tiles"].integer(1, 20),
                    .wounds_to_drive_off = file["wounds_to_drive_off"].integer(1, 100),
                    .bites_to_fall = file["bites_to_fall"].integer(1, 100),
                    .laid_up = read_minutes(file["laid_up_minutes"]),
                    .too_hurt_to_work = read_hours(file["too_hurt_to_work_hours"])};
}

void read_steward(const DataValue& file, Content& content) {
  file.allow_keys({"thinks_every_minutes", "people_per_site", "reserve", "spare_beds_percent",
                   "most_people", "stock_for_ten", "buys_for_ten", "wants"});
  content.steward = {.thinks_every = read_minutes(file["thinks_every_minutes"]),
                     .people_per_site = file["people_per_site"].integer(1, kMaxAmount),
                     .reserve = file["reserve"].integer(0, kMaxAmount),
                     .spare_beds_percent = file["spare_beds_percent"].integer(0, 100),
                     .most_people = file["most_people"].integer(1, kMaxAmount),
                     .stock_for_ten = read_goods(file, "stock_for_ten", content),
                     .buys_for_ten = read_goods(file, "buys_for_ten", content)};
  for (const DataValue& want : file["wants"].list(0, kMaxKinds)) {
    content.steward.wants.push_back(read_want(want, content));
  }
}

}  // namespace inglewold
