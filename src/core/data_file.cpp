#include "core/data_file.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/files.hpp"
#include "core/hasher.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kLargestDataFileBytes = 1U << 20U;
constexpr const char* kChangesFlag = "--set";
constexpr int kMostKeysInATable = 1000;
constexpr std::ptrdiff_t kMostDotsInALine = 1000;

/// toml++ limits the nesting of values but not of dotted keys, and frees tables by recursion.
void refuse_deep_keys(const std::filesystem::path& path, std::string_view text) {
  int line = 1;
  std::ptrdiff_t dots = 0;
  for (const char letter : text) {
    dots = letter == '\n' ? 0 : dots + (letter == '.' ? 1 : 0);
    line += letter == '\n' ? 1 : 0;
    if (dots > kMostDotsInALine) {
      throw InputError(fmt::format("{}:{}", path.string(), line),
                       say("a line may hold at most {} dots", kMostDotsInALine));
    }
  }
}

toml::table parse_toml(const std::filesystem::path& path) {
  const std::string text = read_text_file(path, kLargestDataFileBytes);
  refuse_deep_keys(path, text);
  try {
    return toml::parse(text, path.string());
  } catch (const toml::parse_error& error) {
    const toml::source_position at = error.source().begin;
    throw InputError(fmt::format("{}:{}:{}", path.string(), at.line, at.column),
                     std::string(error.description()));
  }
}

/// Values are moved, since a copy forgets where it was written.
void fill_in_from(toml::table& base, toml::table& table) {
  for (auto&& [key, value] : base) {
    if (toml::node* own = table.get(key); own == nullptr) {
      table.insert(key, std::move(value));
    } else if (own->is_table() && value.is_table()) {
      fill_in_from(*value.as_table(), *own->as_table());
    }
  }
}

/// A table of one value. What is not a value in TOML is text, so a word needs no quotes.
toml::table parse_a_value(const std::string& text) {
  try {
    return toml::parse("value = " + text.substr(0, text.find('\n')));
  } catch (const toml::parse_error&) {
    return toml::table{{"value", text}};
  }
}

void apply_change(const std::string& change, toml::table& root) {
  const std::size_t equals = change.find('=');
  if (equals == std::string::npos) {
    throw InputError(kChangesFlag, say("\"{}\" has no = and no value", change));
  }
  refuse_deep_keys(kChangesFlag, change);
  std::string_view key = std::string_view(change).substr(0, equals);
  toml::node* holder = &root;
  for (std::size_t dot = 0; (dot = key.find('.')) != std::string_view::npos && holder != nullptr;
       key.remove_prefix(dot + 1)) {
    std::size_t index = SIZE_MAX;
    const std::string_view step = key.substr(0, dot);
    if (std::from_chars(step.begin(), step.end(), index).ptr != step.end()) {
      index = SIZE_MAX;
    }
    const toml::node_view within(holder);
    holder = (holder->is_array() ? within[index] : within[step]).node();
  }
  if (holder == nullptr || !holder->is_table()) {
    throw InputError(kChangesFlag, say("there is no \"{}\" to set", change.substr(0, equals)));
  }
  holder->as_table()->insert_or_assign(key, parse_a_value(change.substr(equals + 1))["value"]);
}

}  // namespace

struct DataValue::Node {
  std::shared_ptr<const toml::table> file;
  const toml::node* value;

  [[nodiscard]] DataValue child(const toml::node& inner, std::string_view key) const {
    return {std::make_shared<Node>(Node{file, &inner}), std::string(key)};
  }

  [[nodiscard]] const toml::table& table(const DataValue& owner) const {
    if (!value->is_table()) {
      owner.fail(say("\"{}\" must be a table", owner.key()));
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
  const auto file = std::make_shared<toml::table>(parse_toml(paths.front()));
  for (const std::filesystem::path& path : std::span(paths).subspan(1)) {
    toml::table base = parse_toml(path);
    fill_in_from(base, *file);
  }
  for (const std::string& change : changes) {
    apply_change(change, *file);
  }
  return {std::make_shared<Node>(Node{file, file.get()}), paths.front().filename()};
}

std::filesystem::path DataValue::file() const {
  const toml::source_path_ptr& path = node_->value->source().path;
  return path ? *path : "";
}

std::string DataValue::place() const {
  const toml::source_region& source = node_->value->source();
  return source.path ? fmt::format("{}:{}", *source.path, std::max(1U, source.begin.line))
                     : kChangesFlag;
}

void DataValue::fail(const std::string& cause) const {
  throw InputError(place(), cause);
}

int DataValue::integer(int low, int high) const {
  // A whole number may be written as 8.0, but not as true.
  const std::optional<double> value = node_->value->value<double>();
  if (!value || *value < low || *value > high || std::floor(*value) != *value) {
    fail(node_->value->is_string()
             ? say("\"{}\" must be a whole number from {} to {}, with no quotes", key_, low, high)
             : say("\"{}\" must be a whole number from {} to {}", key_, low, high));
  }
  return static_cast<int>(*value);
}

float DataValue::number(float low, float high) const {
  const auto value = static_cast<float>(
      std::clamp<double>(node_->value->value_or<double>(NAN), -FLT_MAX, FLT_MAX));
  if (std::isnan(value) || value < low || value > high) {
    fail(say("\"{}\" must be a number from {} to {}", key_, low, high));
  }
  return value;
}

bool DataValue::boolean() const {
  if (!node_->value->is_boolean()) {
    fail(say("\"{}\" must be true or false", key_));
  }
  return node_->value->as_boolean()->get();
}

std::string DataValue::text() const {
  if (!node_->value->is_string()) {
    fail(say("\"{}\" must be text in quotes", key_));
  }
  return node_->value->as_string()->get();
}

int DataValue::time_of_day() const {
  const std::optional<int> minutes = parse_time_of_day(text());
  if (!minutes) {
    fail(say(R"("{}" must be a time of day, such as "08:30")", key_));
  }
  return *minutes;
}

int DataValue::position_of(const std::string& name, std::string_view what,
                           std::span<const std::string> names) const {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    fail(unknown_name(what, name, names));
  }
  return static_cast<int>(found - names.begin());
}

std::uint32_t DataValue::hex_colour() const {
  const std::string digits = text();
  const char* end = digits.data() + digits.size();
  std::uint32_t hex = 0;
  if (digits.size() != 7 || digits[0] != '#' ||
      std::from_chars(&digits[1], end, hex, 16).ptr != end) {
    fail(say(R"("{}" must be a colour, such as "#7fa650")", key_));
  }
  return hex;
}

int DataValue::choice(std::string_view what, std::span<const std::string> names) const {
  return position_of(text(), what, names);
}

int DataValue::key_choice(std::string_view what, std::span<const std::string> names) const {
  return position_of(key_, what, names);
}

std::vector<DataValue> DataValue::list(int fewest, int most) const {
  const toml::array* array = node_->value->as_array();
  if (array == nullptr || std::cmp_less(array->size(), fewest) ||
      std::cmp_greater(array->size(), most)) {
    fail(fewest == most ? say("\"{}\" must be a list of {} values", key_, most)
                        : say("\"{}\" must be a list of {} to {} values", key_, fewest, most));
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
    fail(say("\"{}\" has {} entries; the limit is {}", key_, table.size(), most));
  }
  std::vector<DataValue> values;
  for (const auto& [name, value] : table) {
    values.push_back(node_->child(value, name.str()));
  }
  std::ranges::sort(values, [](const DataValue& a, const DataValue& b) {
    return a.node_->value->source().begin < b.node_->value->source().begin;
  });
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
    fail(say(R"("{}" needs the key "{}")", key_, key));
  }
  return *std::move(value);
}

void DataValue::allow_keys(std::initializer_list<const char*> keys) const {
  const std::vector<std::string> names(keys.begin(), keys.end());
  for (const DataValue& entry : entries(kMostKeysInATable)) {
    static_cast<void>(entry.key_choice(tr("key"), names));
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
    unsigned value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    const bool valid = error == std::errc{} && end == digits.end() && value < limit;
    return valid ? std::optional(static_cast<int>(value)) : std::nullopt;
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
