#include "game/settings.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/option.hpp"

namespace inglewold {
namespace {

constexpr int kMostSettingsInATable = 1000;

/// The keys of its table are suggested, or the tables if there is no such table.
std::string words_for_unknown_setting(const std::string& key) {
  const auto table_of = [](const std::string& name) { return name.substr(0, name.find('.')); };
  std::vector<std::string> keys;
  std::vector<std::string> tables{"look", "quality"};
  for (const Option& option : all_options()) {
    if (table_of(option.key) == table_of(key)) {
      keys.push_back(option.key);
    }
    if (std::ranges::count(tables, table_of(option.key)) == 0) {
      tables.push_back(table_of(option.key));
    }
  }
  return keys.empty() ? unknown_name(tr("group of settings"), table_of(key), tables)
                      : unknown_name(tr("setting"), key, keys);
}

std::string set_garbled_file_aside(const std::filesystem::path& path, const InputError& error) {
  const std::filesystem::path aside =
      untaken_path(path.parent_path() / (path.stem().string() + "-garbled"), ".toml");
  std::error_code failure;
  std::filesystem::rename(path, aside, failure);
  return failure ? say("Your settings are garbled, so the defaults are used. {}", error.what())
                 : say("Your settings were garbled, and have been set aside as {}. {}",
                       aside.filename().string(), error.what());
}

void read_table_of_settings(Settings& settings, const DataValue& table,
                            std::vector<std::string>& notes) {
  for (const DataValue& entry : table.entries(kMostSettingsInATable)) {
    const Option* option = find_option(table.key() + "." + entry.key());
    try {
      if (option != nullptr && !option->read(settings, entry)) {
        notes.push_back(say("{}: {} is out of range, so {} is used.", entry.place(), option->key,
                            option->value_in(settings)));
      }
    } catch (const InputError& error) {
      notes.push_back(say("A setting is ignored. {}", error.what()));
    }
  }
}

}  // namespace

std::vector<std::string> Settings::read(const std::filesystem::path& path) {
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    return {};
  }
  try {
    require_readable_file(path);
  } catch (const InputError& error) {
    return {say("Your settings cannot be read, so the defaults are used. {}", error.what())};
  }
  std::vector<DataValue> tables;
  try {
    tables = DataValue::read(path).entries(kMostSettingsInATable);
  } catch (const InputError& error) {
    return {printable(set_garbled_file_aside(path, error))};
  }
  std::vector<std::string> notes;
  for (const DataValue& table : tables) {
    try {
      read_table_of_settings(*this, table, notes);
    } catch (const InputError& error) {
      notes.push_back(say("A setting is ignored. {}", error.what()));
    }
  }
  return notes;
}

void Settings::set(const std::string& flag, const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) {
    throw InputError(
        flag,
        say("\"{}\" is not a setting and its value, such as rewind.memory_mib=64", assignment));
  }
  const std::string key = assignment.substr(0, equals);
  const Option* option = find_option(key);
  if (option == nullptr) {
    throw InputError(flag, words_for_unknown_setting(key));
  }
  option->parse(*this, flag, assignment.substr(equals + 1));
}

}  // namespace inglewold
