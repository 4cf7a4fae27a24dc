#include "core/data_file.hpp"

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/hasher.hpp"
#include "core/mistakes.hpp"
#include "core/parse_number.hpp"
#include "core/text.hpp"
#include "core/toml_layers.hpp"
#include "core/toml_syntax.hpp"

namespace inglewold {
namespace {

constexpr int kMostKeysInATable = 1000;

}  // namespace

struct LayeredFile {
  toml::table root;
  std::vector<std::filesystem::path> paths;
  toml::table nothing;  ///< Stands for what is missing, while mistakes are listed.

  /// Keys of the lowest layer come first, so that a mod keeps the order of what it changes.
  [[nodiscard]] auto order_of(const toml::key& key) const {
    const toml::source_region& source = key.source();
    const auto layer =
        std::ranges::find(paths, std::filesystem::path(source.path ? *source.path : ""));
    return std::tuple(layer == paths.end() ? PTRDIFF_MAX : paths.end() - layer, source.begin.line,
                      source.begin.column);
  }
};

struct DataValue::Node {
  std::shared_ptr<const LayeredFile> file;
  const toml::node* value;

  [[nodiscard]] DataValue child(const toml::node& inner, std::string_view key) const {
    return {std::make_shared<Node>(Node{file, &inner}), std::string(key)};
  }

  /// Throws, unless mistakes are being listed. Then the caller goes on with a harmless value.
  void refuse(const std::string& cause) const {
    if ((value != &file->nothing && !is_unreadable(*value)) || !excuse_bad_value()) {
      note_bad_value({place_of_toml(value->source()), cause});
    }
  }

  void refuse_for_lack_of(std::string_view key, const DataValue& owner) const {
    const toml::table& entries = table(owner);
    bool has_lost_a_key = false;
    // As [hive.employs] makes "hive", where [hives.employs] was meant.
    bool is_only_implied = !entries.empty() && !entries.is_inline() && value != &file->root;
    for (const auto& [name, inner] : entries) {
      has_lost_a_key = has_lost_a_key || is_a_lost_key(name, inner);
      is_only_implied = is_only_implied && inner.is_table() &&
                        inner.source().begin.line == value->source().begin.line;
    }
    if (value->is_table() && (!has_lost_a_key || !excuse_bad_value())) {
      refuse(is_only_implied ? say("this is a part of [{}], which is not there; check the spelling",
                                   owner.key())
                             : say(R"("{}" needs the key "{}")", owner.key(), key));
    }
  }

  [[nodiscard]] const toml::table& table(const DataValue& owner) const {
    if (!value->is_table()) {
      refuse(value->is_array_of_tables()
                 ? say("\"{}\" must be a table, not a list; write [ ] and not [[ ]]", owner.key())
                 : say("\"{}\" must be a table", owner.key()));
      return file->nothing;
    }
    return *value->as_table();
  }
};

DataValue::DataValue(std::shared_ptr<const Node> node, std::string key)
    : node_(std::move(node)), key_(std::move(key)) {}

DataValue DataValue::read(const std::filesystem::path& path) {
  return read({path}, {});
}

DataValue DataValue::read(const std::vector<std::filesystem::path>& paths,
                          const std::vector<std::string>& changes) {
  const auto file =
      std::make_shared<LayeredFile>(LayeredFile{read_toml_layers(paths, changes), paths});
  return {std::make_shared<Node>(Node{file, &file->root}), paths.front().filename()};
}

std::filesystem::path DataValue::file() const {
  const toml::source_path_ptr& path = node_->value->source().path;
  return path ? *path : "";
}

std::string DataValue::place() const {
  return place_of_toml(node_->value->source());
}

void DataValue::fail(const std::string& cause) const {
  throw InputError(place(), cause);
}

void DataValue::conflicts(const std::string& cause) const {
  note_conflict({place(), cause});
}

int DataValue::integer(int low, int high) const {
  // A whole number may be written as 8.0, but not as true.
  const std::optional<double> value = node_->value->value<double>();
  if (!value || *value < low || *value > high || std::floor(*value) != *value) {
    node_->refuse(
        node_->value->is_string()
            ? say("\"{}\" must be a whole number from {} to {}, with no quotes", key_, low, high)
            : say("\"{}\" must be a whole number from {} to {}", key_, low, high));
    return low;
  }
  return static_cast<int>(*value);
}

float DataValue::number(float low, float high) const {
  const auto value = static_cast<float>(
      std::clamp<double>(node_->value->value_or<double>(NAN), -FLT_MAX, FLT_MAX));
  if (std::isnan(value) || value < low || value > high) {
    node_->refuse(say("\"{}\" must be a number from {} to {}", key_, low, high));
    return low;
  }
  return value;
}

bool DataValue::boolean() const {
  if (!node_->value->is_boolean()) {
    node_->refuse(say("\"{}\" must be true or false", key_));
    return false;
  }
  return node_->value->as_boolean()->get();
}

std::string DataValue::text() const {
  if (!node_->value->is_string()) {
    node_->refuse(say("\"{}\" must be text in quotes", key_));
    return {};
  }
  return node_->value->as_string()->get();
}

int DataValue::time_of_day() const {
  const std::optional<int> minutes = parse_time_of_day(text());
  if (!minutes && node_->value->is_string()) {
    node_->refuse(say(R"("{}" must be a time of day, such as "08:30")", key_));
  }
  return minutes.value_or(0);
}

int DataValue::position_of(const std::string& name, std::string_view what,
                           std::span<const std::string> names) const {
  const auto found = std::ranges::find(names, name);
  if (names.empty()) {
    fail(unknown_name(what, name, names));
  }
  if (found == names.end()) {
    node_->refuse(unknown_name(what, name, names));
    return 0;
  }
  return static_cast<int>(found - names.begin());
}

std::uint32_t DataValue::hex_colour() const {
  const std::string digits = text();
  const char* end = digits.data() + digits.size();
  std::uint32_t hex = 0;
  if (digits.size() != 7 || digits[0] != '#' ||
      std::from_chars(&digits[1], end, hex, 16).ptr != end) {
    node_->refuse(say(R"("{}" must be a colour, such as "#7fa650")", key_));
  }
  return hex;
}

int DataValue::choice(std::string_view what, std::span<const std::string> names) const {
  const std::string name = text();
  return node_->value->is_string() || names.empty() ? position_of(name, what, names) : 0;
}

int DataValue::key_choice(std::string_view what, std::span<const std::string> names) const {
  return position_of(key_, what, names);
}

std::vector<DataValue> DataValue::list(int fewest, int most) const {
  const toml::array* array = node_->value->as_array();
  if (array == nullptr || std::cmp_less(array->size(), fewest) ||
      std::cmp_greater(array->size(), most)) {
    node_->refuse(fewest == most
                      ? say("\"{}\" must be a list of {} values", key_, most)
                      : say("\"{}\" must be a list of {} to {} values", key_, fewest, most));
    return std::vector(fewest, node_->child(node_->file->nothing, key_));
  }
  std::vector<DataValue> elements;
  for (const toml::node& element : *array) {
    elements.push_back(node_->child(element, key_));
  }
  return elements;
}

std::vector<DataValue> DataValue::entries(int most) const {
  const toml::table& table = node_->table(*this);
  if (std::cmp_greater(table.size(), most)) {
    node_->refuse(say("\"{}\" has {} entries; the limit is {}", key_, table.size(), most));
  }
  std::vector<std::pair<decltype(node_->file->order_of({})), DataValue>> ordered;
  for (const auto& [name, value] : table) {
    if (!is_a_lost_key(name, value)) {
      ordered.emplace_back(node_->file->order_of(name), node_->child(value, name.str()));
    }
  }
  std::ranges::sort(ordered, {}, [](const auto& entry) { return entry.first; });
  std::vector<DataValue> values;
  for (auto& entry : std::span(ordered).first(std::min<std::size_t>(ordered.size(), most))) {
    values.push_back(std::move(entry.second));
  }
  return values;
}

std::uint64_t DataValue::fingerprint(std::uint64_t so_far) const {
  const toml::node& value = *node_->value;
  so_far = hash_of_text(key_, so_far);
  if (value.is_table() || value.is_array()) {
    for (const DataValue& part : value.is_table() ? entries(INT32_MAX) : list(0, INT32_MAX)) {
      so_far = part.fingerprint(so_far);
    }
    return hash_of_text("end", so_far);
  }
  const double number = value.is_boolean() ? static_cast<int>(boolean()) : value.value_or(0.0);
  return hash_of_text(value.is_string() ? text() : fmt::format("{}", number), so_far);
}

std::optional<DataValue> DataValue::find(std::string_view key) const {
  const toml::node* value = node_->table(*this).get(key);
  return value == nullptr ? std::nullopt : std::optional(node_->child(*value, key));
}

DataValue DataValue::operator[](std::string_view key) const {
  std::optional<DataValue> value = find(key);
  if (!value) {
    node_->refuse_for_lack_of(key, *this);
    return node_->child(node_->file->nothing, key);
  }
  return *std::move(value);
}

void DataValue::allow_keys(std::initializer_list<const char*> keys) const {
  const std::vector<std::string> names(keys.begin(), keys.end());
  for (const DataValue& entry : entries(kMostKeysInATable)) {
    if (std::ranges::find(names, entry.key()) == names.end()) {
      note_mistake({entry.place(), unknown_name(tr("key"), entry.key(), names)});
    }
  }
}

int DataValue::integer_or(std::string_view key, int fallback, int low, int high) const {
  const std::optional<DataValue> value = find(key);
  return value ? value->integer(low, high) : fallback;
}

bool DataValue::boolean_or(std::string_view key, bool fallback) const {
  const std::optional<DataValue> value = find(key);
  return value ? value->boolean() : fallback;
}

std::optional<int> parse_time_of_day(std::string_view text) {
  const auto below = [](std::string_view digits, unsigned limit) -> std::optional<int> {
    const std::optional<unsigned> value = parse_number<unsigned>(digits);
    return value && *value < limit ? std::optional(static_cast<int>(*value)) : std::nullopt;
  };
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos || text.size() != colon + 3) {
    return std::nullopt;
  }
  const std::optional<int> hours = below(text.substr(0, colon), 24);
  const std::optional<int> minutes = below(text.substr(colon + 1), 60);
  return hours && minutes ? std::optional(*hours * 60 + *minutes) : std::nullopt;
}

}  // namespace inglewold
