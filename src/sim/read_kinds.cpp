#include "core/text.hpp"
#include "sim/content_values.hpp"

namespace inglewold {
namespace {

Habitat read_habitat(const DataValue& table) {
  table.allow_keys({"woods", "wooded_slopes", "edge", "meadow", "crags", "damp_woods"});
  const auto chance = [&](const char* key) { return table.integer_or(key, 0, 0, 1000); };
  return {chance("woods"),  chance("wooded_slopes"), chance("edge"),
          chance("meadow"), chance("crags"),         chance("damp_woods")};
}

std::optional<LandmarkName> read_haunt(const DataValue& table) {
  using enum LandmarkName;
  constexpr std::array kHaunts{kCamp, kFall, kPines, kBanks, kFerns, kLookout};
  const std::vector<std::string> names{"glade", "fall", "pines", "banks", "ferns", "lookout"};
  const std::optional<DataValue> value = table.find("gathers_at");
  if (!value) {
    return std::nullopt;
  }
  const auto found = std::ranges::find(names, value->text());
  if (found == names.end()) {
    value->fail(unknown_name(tr("landmark"), value->text(), names));
  }
  return kHaunts[found - names.begin()];
}

Harvest read_harvest(const DataValue& table, const Content& content) {
  table.allow_keys({"good", "amount", "minutes", "regrows_hours", "seasons"});
  return {.yield = {read_kind(table["good"], tr("good"), content.goods),
                    table["amount"].integer(1, 1000)},
          .takes = read_minutes(table["minutes"]),
          .regrows = read_hours_or_zero(table, "regrows_hours"),
          .seasons = read_seasons(table)};
}

Ferocity read_ferocity(const DataValue& table) {
  table.allow_keys({"bites_every_minutes", "bite_heals_in_hours", "shuns_hours"});
  return {.bites_every = read_minutes(table["bites_every_minutes"]),
          .bite_heals_in = read_hours(table["bite_heals_in_hours"]),
          .shuns_for = read_hours(table["shuns_hours"])};
}

}  // namespace

Need read_need(const DataValue& table, const Content& /*content*/) {
  table.allow_keys({"label", "lasts_hours", "seek_below_percent", "top_up_below_percent",
                    "drained_by_cold", "restored_percent", "fatal_after_hours", "death"});
  Need need{.label = table["label"].text(),
            .lasts = read_hours(table["lasts_hours"]),
            .drained_by_cold = table.boolean_or("drained_by_cold", false),
            .fatal_after = read_hours_or_zero(table, "fatal_after_hours")};
  need.seek_below = need.lasts / 100 * table.integer_or("seek_below_percent", 0, 0, 90);
  need.top_up_below = std::max(
      need.seek_below, need.lasts / 100 * table.integer_or("top_up_below_percent", 0, 0, 90));
  if (const auto comforts = table.find("restored_percent")) {
    const std::array<std::string, kComfortCount> names{
        "asleep", "heated_home", "lit_fire", "fireside", "trees", "strolling", "mild_weather"};
    for (const DataValue& comfort : comforts->entries(kComfortCount)) {
      need.restored_percent[comfort.key_choice(tr("comfort"), names)] = comfort.integer(1, 10'000);
    }
  }
  if (need.fatal_after > 0) {
    need.death = table["death"].text();
  }
  return need;
}

Good read_good(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "description", "model", "carry", "target", "restores_minutes",
                    "spoils_percent", "worn_days", "tool_hours", "evening_drink", "label_of_one",
                    "model_scale", "price", "used_by_a_thousand"});
  Good good{.label = table["label"].text(),
            .description = table["description"].text(),
            .model = read_model_or_file(table),
            .carry = table["carry"].integer(1, kMaxAmount),
            .target = table["target"].integer(0, kMaxAmount),
            .spoils_percent = table.integer_or("spoils_percent", 0, 0, 100),
            .worn_for = read_days_or_zero(table, "worn_days"),
            .tool_lasts = read_hours_or_zero(table, "tool_hours"),
            .evening_drink = table.boolean_or("evening_drink", false),
            .price = table.integer_or("price", 0, 0, 10'000),
            .used_by_a_thousand = table.integer_or("used_by_a_thousand", 4, 1, 1000)};
  if (const auto label = table.find("label_of_one")) {
    good.label_of_one = label->text();
  }
  if (const auto restores = table.find("restores_minutes")) {
    for (const DataValue& need : restores->entries(kMaxNeeds)) {
      good.restores[need.key_choice(tr("need"), content.needs.names())] = read_minutes(need);
    }
  }
  return good;
}

ResourceKind read_resource(const DataValue& table, const Content& content) {
  table.allow_keys(
      {"label", "model", "grows", "gathers_at", "near_camp", "harvest", "matures_days"});
  ResourceKind kind{.label = table["label"].text(),
                    .model = read_model(table["model"]),
                    .grows = read_habitat(table["grows"]),
                    .gathers_at = read_haunt(table),
                    .near_camp = table.integer_or("near_camp", 0, 0, 100),
                    .harvest = read_harvest(table["harvest"], content),
                    .matures = read_days_or_zero(table, "matures_days")};
  if (kind.is_tree() && kind.harvest.regrows > 0) {
    table["matures_days"].conflicts(
        say("a tree is felled, so it cannot also have \"regrows_hours\""));
  }
  return kind;
}

CreatureKind read_creature(const DataValue& table, const Content& content) {
  table.allow_keys({"label", "model", "ticks_per_tile", "ticks_per_tile_running", "wild",
                    "arrive_daily", "seasons", "flees_within_tiles", "wounds_to_kill", "yields",
                    "fierce"});
  const auto fierce = table.find("fierce");
  return {.label = table["label"].text(),
          .model = read_model(table["model"]),
          .ticks_per_tile = table["ticks_per_tile"].integer(1, 100),
          .ticks_per_tile_running = table["ticks_per_tile_running"].integer(1, 100),
          .wild = table.integer_or("wild", 0, 0, 100),
          .arrive_daily = table.integer_or("arrive_daily", 0, 0, 100),
          .seasons = read_seasons(table),
          .flees_within_tiles = table.integer_or("flees_within_tiles", 0, 0, 16),
          .wounds_to_kill = table.integer_or("wounds_to_kill", 1, 1, 100),
          .yield = read_one_good(table, "yields", content),
          .fierce = fierce ? read_ferocity(*fierce) : Ferocity{}};
}

Trade read_trade(const DataValue& table, const Content& /*content*/) {
  table.allow_keys({"label", "tool", "outfit", "hat", "tint"});
  const auto model_of = [&](std::string_view key) {
    const std::optional<DataValue> value = table.find(key);
    return value ? std::optional(read_model(*value)) : std::nullopt;
  };
  const std::optional<DataValue> tint = table.find("tint");
  return {table["label"].text(), model_of("tool"), model_of("outfit"), model_of("hat"),
          tint ? std::optional(tint->hex_colour()) : std::nullopt};
}

Milestone read_milestone(const DataValue& table, const Content& /*content*/) {
  table.allow_keys({"label", "people"});
  return {table["label"].text(), table["people"].integer(0, kMaxAmount)};
}

}  // namespace inglewold
