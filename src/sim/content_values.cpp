#include "sim/content_values.hpp"

#include "core/files.hpp"
#include "core/mod_manifest.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr int kMaxMinutes = 100'000;
constexpr int kMaxHours = 10'000;
constexpr int kMaxDays = 1000;

std::vector<Goods> read_up_to(int most, const DataValue& table, std::string_view key,
                              const Catalogue<Good>& goods) {
  std::vector<Goods> list;
  if (const auto found = table.find(key)) {
    for (const DataValue& entry : found->entries(most)) {
      list.push_back(
          {goods.ids()[entry.key_choice(tr("good"), goods.names())], entry.integer(1, kMaxAmount)});
    }
  }
  return list;
}

}  // namespace

std::vector<Goods> read_goods(const DataValue& table, std::string_view key,
                              const Content& content) {
  return read_up_to(kMaxKinds, table, key, content.goods);
}

Goods read_one_good(const DataValue& table, std::string_view key, const Content& content) {
  const std::vector<Goods> list = read_up_to(1, table, key, content.goods);
  return list.empty() ? Goods{} : list.front();
}

Tile read_tile(const DataValue& pair, int low, int high) {
  const std::vector<DataValue> values = pair.list(2, 2);
  return {values[0].integer(low, high), values[1].integer(low, high)};
}

Tick read_minutes(const DataValue& value) {
  return value.integer(1, kMaxMinutes) * kTicksPerMinute;
}

Tick read_hours(const DataValue& value) {
  return value.integer(1, kMaxHours) * kTicksPerHour;
}

Tick read_hours_or_zero(const DataValue& table, std::string_view key) {
  return table.integer_or(key, 0, 1, kMaxHours) * kTicksPerHour;
}

Tick read_days_or_zero(const DataValue& table, std::string_view key) {
  return table.integer_or(key, 0, 1, kMaxDays) * kTicksPerDay;
}

Tick read_clock_time(const DataValue& value) {
  return value.time_of_day() * kTicksPerMinute;
}

ModelName read_model(const DataValue& value) {
  return {value.text(), value.place()};
}

ModelName read_model_or_file(const DataValue& table) {
  ModelName model = read_model(table["model"]);
  const std::optional<DataValue> scale = table.find("model_scale");
  if (is_a_model_file(model.name)) {
    model.file = path_named_by(table["model"]);
    model.scale = scale ? scale->number(kLeastModelScale, kMostModelScale) : 1;
    model.name = fmt::format("{} x {}", model.file, model.scale);
  } else if (scale) {
    scale->conflicts(say("only a model that is a .gltf or a .glb file can be scaled"));
  }
  return model;
}

std::span<const std::string> season_names() {
  static const std::array<std::string, kSeasonCount> kNames{"spring", "summer", "autumn", "winter"};
  return kNames;
}

BySeason<bool> read_seasons(const DataValue& table) {
  const auto list = table.find("seasons");
  BySeason<bool> seasons;
  seasons.values.fill(!list);
  if (list) {
    for (const DataValue& season : list->list(1, kSeasonCount)) {
      seasons.values[season.choice(tr("season"), season_names())] = true;
    }
  }
  return seasons;
}

}  // namespace inglewold
