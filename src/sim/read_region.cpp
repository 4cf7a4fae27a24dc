#include <algorithm>

#include "core/mistakes.hpp"
#include "core/text.hpp"
#include "sim/content_values.hpp"
#include "sim/region.hpp"

namespace inglewold {
namespace {

constexpr int kMostCourses = 4;

/// Each "{word}" in a text.
std::vector<std::string> named_places_in(const std::string& text) {
  std::vector<std::string> places;
  for (std::size_t open = text.find('{'); open != std::string::npos;
       open = text.find('{', open + 1)) {
    if (const std::size_t close = text.find('}', open); close != std::string::npos) {
      places.push_back(text.substr(open, close + 1 - open));
    }
  }
  return places;
}

std::string read_situation_label(const DataValue& value) {
  std::string text = value.text();
  if (const std::vector<std::string> places = named_places_in(text); !places.empty()) {
    note_mistake(
        {value.place(),
         say(R"("{}" is not filled in within a label; move it to a description)", places.front())});
  }
  return text;
}

std::string read_situation_description(const DataValue& value) {
  const std::vector<std::string> known{"{person}", "{place}"};
  std::string text = value.text();
  for (const std::string& place : named_places_in(text)) {
    if (std::ranges::count(known, place) == 0) {
      note_mistake({value.place(), unknown_name(tr("placeholder"), place, known)});
    }
  }
  return text;
}

Consequence read_consequence(const DataValue& table, const Content& content) {
  table.allow_keys({"description", "standing", "coin", "gift", "settlers", "leavers", "danger",
                    "grudge", "raiders"});
  return {.description = read_situation_description(table["description"]),
          .standing = table.integer_or("standing", 0, -2 * kBestStanding, 2 * kBestStanding),
          .coin = table.integer_or("coin", 0, 0, kMaxAmount),
          .gift = read_one_good(table, "gift", content),
          .settlers = table.integer_or("settlers", 0, 0, kMostSettlersAboard),
          .leavers = table.integer_or("leavers", 0, 0, kMostSettlersAboard),
          .danger = table.integer_or("danger", 0, -1000, 1000),
          .grudge = table.integer_or("grudge", 0, -kMostGrudge, kMostGrudge),
          .raiders = table.integer_or("raiders", 0, 0, 20)};
}

Course read_course(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "costs", "promise", "within_days", "before", "outcome", "broken"});
  Course course{.label = read_situation_label(table["label"]),
                .costs = table.integer_or("costs", 0, 0, kMaxAmount),
                .promise = read_one_good(table, "promise", content),
                .outcome = read_consequence(table["outcome"], content)};
  if (course.promise.amount > 0) {
    course.within = table["within_days"].integer(1, 100) * kTicksPerDay;
    course.broken = read_consequence(table["broken"], content);
    if (const auto season = table.find("before")) {
      course.before = static_cast<Season>(season->choice(tr("season"), season_names()));
    }
  }
  return course;
}

ValleyRules read_valley_rules(const DataValue& table, const Content& content) {
  table.allow_keys({"coin", "margin_percent", "hire", "most_hired", "caravan_every_hours", "mules",
                    "mule", "leave_below_contentment", "answer_within_hours",
                    "situations_apart_hours", "situation_recurs_hours"});
  return {table["coin"].integer(0, kMaxAmount),
          table["margin_percent"].integer(0, 40),
          table["hire"].integer(0, kMaxAmount),
          table["most_hired"].integer(1, 20),
          read_hours(table["caravan_every_hours"]),
          table["mules"].integer(0, 8),
          read_kind(table["mule"], tr("creature"), content.creatures),
          table["leave_below_contentment"].integer(0, 100),
          read_hours(table["answer_within_hours"]),
          read_hours(table["situations_apart_hours"]),
          read_hours(table["situation_recurs_hours"])};
}

CaravanRules read_caravan_rules(const DataValue& table) {
  table.allow_keys({"load", "purse", "minutes_a_step", "rests_hours", "storm_delay_hours",
                    "robbed_percent", "usual_danger", "passengers"});
  return {table["load"].integer(1, 10'000),
          table["purse"].integer(0, 1'000'000),
          table["minutes_a_step"].integer(1, 600) * kTicksPerMinute,
          read_hours(table["rests_hours"]),
          read_hours(table["storm_delay_hours"]),
          table["robbed_percent"].integer(0, 100),
          table["usual_danger"].integer(0, 500),
          table["passengers"].integer(0, 1000)};
}

MarketRules read_market_rules(const DataValue& table) {
  table.allow_keys(
      {"days_of_stock", "waste_percent", "coin_a_head", "poorest_harvest", "richest_harvest"});
  const int poorest = table["poorest_harvest"].integer(0, 100);
  return {table["days_of_stock"].integer(1, 30), table["waste_percent"].integer(1, 100),
          table["coin_a_head"].integer(1, 1000), poorest,
          table["richest_harvest"].integer(poorest, 300)};
}

}  // namespace

Livelihood read_livelihood(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "colour", "usual_percent", "makes_percent", "builds"});
  Livelihood livelihood{table["label"].text(), table["colour"].hex_colour(),
                        std::vector(content.goods.size(), table["usual_percent"].integer(0, 1000))};
  for (const DataValue& entry : table["makes_percent"].entries(kMaxKinds)) {
    livelihood.makes_percent[entry.key_choice(tr("good"), content.goods.names())] =
        entry.integer(0, 1000);
  }
  for (const DataValue& kind : table["builds"].list(1, kMaxKinds)) {
    livelihood.builds.push_back(read_kind(kind, tr("building"), content.buildings));
  }
  return livelihood;
}

Situation read_situation(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "description", "omen", "good", "at_least", "at_most", "seasons",
                    "from_people", "of_an_owner", "choices"});
  const std::vector<std::string> omens{"harvest", "fed",    "crowding", "price",   "wealth",
                                       "grudge",  "danger", "days_led", "standing"};
  Situation situation{
      .label = read_situation_label(table["label"]),
      .description = read_situation_description(table["description"]),
      .omen = static_cast<Omen>(table["omen"].choice(tr("omen"), omens)),
      .at_least = table.integer_or("at_least", -kMaxAmount, -kMaxAmount, kMaxAmount),
      .at_most = table.integer_or("at_most", kMaxAmount, -kMaxAmount, kMaxAmount),
      .seasons = read_seasons(table),
      .from_people = table.integer_or("from_people", 0, 0, kMaxAmount),
      .of_an_owner = table.boolean_or("of_an_owner", false)};
  // A bad "at_most" reads as the lowest, and has been noted.
  if (situation.at_least > situation.at_most && situation.at_most > -kMaxAmount) {
    // One of the two may be the game's own, which a mod's author cannot mend.
    const DataValue least = table["at_least"];
    note_mistake({(least.file() == table.file() ? least : table["at_most"]).place(),
                  say(R"("at_least" is {}, above "at_most" at {}, so this never arises; swap them)",
                      situation.at_least, situation.at_most)});
  }
  if (situation.omen == Omen::kPrice) {
    situation.good = read_kind(table["good"], tr("good"), content.goods);
  }
  const std::vector<DataValue> choices = table["choices"].list(2, kMostCourses);
  for (const DataValue& choice : choices) {
    situation.courses.push_back(read_course(choice, content));
  }
  if (const Course& last = situation.courses.back(); last.costs > 0 || last.promise.amount > 0) {
    choices.back().conflicts(
        say("silence takes the last choice, so it can have no cost and no promise"));
  }
  return situation;
}

void read_region(const DataValue& file, Content& content) {
  file.allow_keys(
      {"jobs_a_tick", "place_names", "markets", "caravans", "valley", "streets", "treasures"});
  const DataValue streets = file["streets"];
  streets.allow_keys({"home", "fire", "store", "post"});
  const auto building = [&](const char* key) {
    return read_kind(streets[key], tr("building"), content.buildings);
  };
  RegionRules& rules = content.region;
  rules = {.jobs_a_tick = file["jobs_a_tick"].integer(1, kMaxAmount),
           .markets = read_market_rules(file["markets"]),
           .caravans = read_caravan_rules(file["caravans"]),
           .valley = read_valley_rules(file["valley"], content),
           .home = building("home"),
           .fire = building("fire"),
           .store = building("store"),
           .post = building("post")};
  for (const DataValue& name : file["place_names"].list(1, 1000)) {
    rules.place_names.push_back(name.text());
  }
  for (const DataValue& treasure : file["treasures"].list(1, kMostSettlements)) {
    treasure.allow_keys({"label"});
    rules.treasures.push_back(treasure["label"].text());
  }
}

}  // namespace inglewold
