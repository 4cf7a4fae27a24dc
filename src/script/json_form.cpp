#include "script/json_form.hpp"

#include <cmath>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// Far enough off any map to be refused as such, and near enough that no sum of two overflows.
constexpr int kFarthestTile = 1'000'000;

std::string described(const Json& json) {
  constexpr std::size_t kLongestBytes = 40;
  if (json.is_structured()) {
    return tr("a table or a list");
  }
  return printable(
      json.dump(-1, ' ', false, Json::error_handler_t::replace).substr(0, kLongestBytes));
}

}  // namespace

JsonReader JsonReader::part(std::string_view field) const {
  static const Json kNothing;
  const std::string key = key_for == nullptr ? std::string(field) : key_for(field);
  const auto found = json.find(key);
  return {found == json.end() ? kNothing : *found, fmt::format("{}.{}", place, key), content,
          key_for};
}

void JsonReader::refuse(const std::string& expected) const {
  throw InputError(place, json.is_null() ? say("it is missing; give {}", expected)
                                         : say("it must be {}, not {}", expected, described(json)));
}

void JsonReader::expect_object(std::span<const std::string> fields) const {
  if (json.is_null() || (json.is_array() && json.empty())) {
    return;
  }
  if (!json.is_object()) {
    refuse(tr("values by name"));
  }
  std::vector<std::string> keys(fields.begin(), fields.end());
  if (key_for != nullptr) {
    std::ranges::transform(fields, keys.begin(), key_for);
  }
  for (const auto& entry : json.items()) {
    if (std::ranges::find(keys, entry.key()) == keys.end()) {
      throw InputError(place, unknown_name(tr("argument"), entry.key(), keys));
    }
  }
}

bool JsonReader::flag() const {
  if (!json.is_boolean()) {
    refuse(tr("true or false"));
  }
  return json.get<bool>();
}

std::string JsonReader::text() const {
  constexpr std::size_t kLongestBytes = 4096;
  if (!json.is_string() || json.get_ref<const std::string&>().size() > kLongestBytes) {
    refuse(say("text of up to {} bytes", kLongestBytes));
  }
  return json.get<std::string>();
}

double JsonReader::number(double low, double high) const {
  const bool fits = json.is_number() && json.get<double>() >= low && json.get<double>() <= high;
  if (!fits) {
    refuse(say("a number from {} to {}", low, high));
  }
  return json.get<double>();
}

std::int64_t JsonReader::whole_number(std::int64_t low, std::int64_t high) const {
  constexpr double kLargestExact = 0x1p53;
  const double real = json.is_number() ? json.get<double>() : NAN;
  const bool is_whole = json.is_number_unsigned()
                            ? json.get<std::uint64_t>() <= INT64_MAX
                            : json.is_number_integer() ||
                                  (std::abs(real) <= kLargestExact && real == std::floor(real));
  if (!is_whole || json.get<std::int64_t>() < low || json.get<std::int64_t>() > high) {
    if (low == 1 && high > INT32_MAX) {
      refuse(tr("an id"));
    }
    refuse(low <= INT32_MIN ? tr("a whole number")
                            : say("a whole number from {} to {}", low, high));
  }
  return json.get<std::int64_t>();
}

std::uint8_t JsonReader::choice(std::span<const std::string> names) const {
  if (!json.is_string()) {
    refuse(say("a name, such as \"{}\"", names.front()));
  }
  const auto found = std::ranges::find(names, text());
  if (found == names.end()) {
    throw InputError(place, unknown_name(tr("name"), text(), names));
  }
  return static_cast<std::uint8_t>(found - names.begin());
}

Json plain_schema(const char* type, std::string_view title) {
  Json schema = Json::object();
  schema["type"] = type;
  if (!title.empty()) {
    schema["title"] = title;
  }
  return schema;
}

Json range_schema(const char* type, std::int64_t low, std::int64_t high) {
  Json schema = plain_schema(type);
  schema["minimum"] = low;
  schema["maximum"] = high;
  return schema;
}

Json choice_schema(std::string_view title, std::span<const std::string> names) {
  Json schema = plain_schema("string", title);
  schema["enum"] = std::vector(names.begin(), names.end());
  return schema;
}

Json object_schema(std::string_view title) {
  Json schema = plain_schema("object", title);
  schema["properties"] = Json::object();
  schema["additionalProperties"] = false;
  return schema;
}

void add_property(Json& schema, std::string_view name, Json property, bool required) {
  schema["properties"][std::string(name)] = std::move(property);
  if (required) {
    schema["required"].push_back(name);
  }
}

Json JsonForm<Tile>::write(Tile tile, const Content& /*content*/) {
  return {{"x", tile.x}, {"y", tile.y}};
}

Tile JsonForm<Tile>::read(const JsonReader& from) {
  if (from.json.is_array() && from.json.size() == 2) {
    return read({{{"x", from.json[0]}, {"y", from.json[1]}}, from.place, from.content});
  }
  if (!from.json.is_object()) {
    from.refuse(tr("a tile, with x and y"));
  }
  from.expect_object(std::array<std::string, 2>{"x", "y"});
  const auto along = [&](const char* axis) {
    return static_cast<int>(from.part(axis).whole_number(-kFarthestTile, kFarthestTile));
  };
  return {along("x"), along("y")};
}

Json JsonForm<Tile>::schema(const Content& content) {
  Json tile = object_schema("Tile");
  add_property(tile, "x", schema_of<int>(content), true);
  add_property(tile, "y", schema_of<int>(content), true);
  return tile;
}

Json JsonForm<TileRect>::write(const TileRect& area, const Content& content) {
  return {{"from", json_of(area.low, content)}, {"to", json_of(area.high - Tile{1, 1}, content)}};
}

TileRect JsonForm<TileRect>::read(const JsonReader& from) {
  if (!from.json.is_object()) {
    from.refuse(tr("an area, with the corners from and to"));
  }
  from.expect_object(std::array<std::string, 2>{"from", "to"});
  const auto first = read_json<Tile>(from.part("from"));
  return TileRect::spanning(first, read_json<Tile>(from.part("to")));
}

Json JsonForm<TileRect>::schema(const Content& content) {
  Json area = object_schema("Area");
  add_property(area, "from", schema_of<Tile>(content), true);
  add_property(area, "to", schema_of<Tile>(content), true);
  return area;
}

Json JsonForm<Command>::write(const Command& command, const Content& content) {
  return std::visit(
      [&](const auto& order) {
        return Json{{"name", order.kName}, {"arguments", json_of(order, content)}};
      },
      command);
}

Json JsonForm<Command>::schema(const Content& /*content*/) {
  Json order = object_schema("Order");
  add_property(order, "name", plain_schema("string"), true);
  add_property(order, "arguments", plain_schema("object"), true);
  return order;
}

Json JsonForm<std::map<std::string, int>>::write(const std::map<std::string, int>& amounts,
                                                 const Content& /*content*/) {
  return amounts;
}

Json JsonForm<std::map<std::string, int>>::schema(const Content& content) {
  Json amounts = plain_schema("object");
  amounts["additionalProperties"] = schema_of<int>(content);
  return amounts;
}

}  // namespace inglewold
