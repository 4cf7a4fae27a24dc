#include "game/settings.hpp"

#include <algorithm>
#include <array>

#include "core/data_file.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "core/whole_number.hpp"

namespace inglewold {
namespace {

struct SettingKey {
  std::string_view name;
  int Settings::* value;
  int low;
  int high;
};

constexpr std::array<SettingKey, 4> kSettingKeys{{
    {"rewind.memory_mib", &Settings::rewind_memory_mib, 0, 65'536},
    {"rewind.disk_mib", &Settings::rewind_disk_mib, 0, 1'048'576},
    {"autosave.every_seconds", &Settings::autosave_seconds, 0, 86'400},
    {"autosave.keep", &Settings::autosaves_kept, 1, 100},
}};

const SettingKey& setting_named(const std::string& name, const std::string& place) {
  const auto* const found = std::ranges::find(kSettingKeys, name, &SettingKey::name);
  if (found == kSettingKeys.end()) {
    std::vector<std::string> names(kSettingKeys.size());
    std::ranges::transform(kSettingKeys, names.begin(),
                           [](const SettingKey& key) { return std::string(key.name); });
    throw InputError(place, unknown_name(tr("setting"), name, names));
  }
  return *found;
}

}  // namespace

std::vector<std::string> Settings::read(const std::filesystem::path& path) {
  constexpr int kMostEntries = 1000;
  std::vector<std::string> mistakes;
  const auto attempt = [&](auto step) {
    try {
      step();
    } catch (const InputError& error) {
      mistakes.emplace_back(error.what());
    }
  };
  const auto read_table = [&](const DataValue& table) {
    for (const DataValue& entry : table.entries(kMostEntries)) {
      attempt([&] {
        const SettingKey& key = setting_named(table.key() + "." + entry.key(), entry.place());
        this->*key.value = entry.integer(key.low, key.high);
      });
    }
  };
  if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
    attempt([&] {
      for (const DataValue& table : DataValue::read(path).entries(kMostEntries)) {
        attempt([&] { read_table(table); });
      }
    });
  }
  return mistakes;
}

void Settings::set(const std::string& flag, const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) {
    throw InputError(
        flag,
        say("\"{}\" is not a setting and its value, such as rewind.memory_mib=64", assignment));
  }
  const SettingKey& key = setting_named(assignment.substr(0, equals), flag);
  this->*key.value = whole_number(flag, assignment.substr(equals + 1), key.low, key.high);
}

}  // namespace inglewold
