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
  bool Settings::* is_on = nullptr;  ///< Instead of a number.
};

constexpr std::array<SettingKey, 9> kSettingKeys{{
    {"rewind.memory_mib", &Settings::rewind_memory_mib, 0, 65'536},
    {"rewind.disk_mib", &Settings::rewind_disk_mib, 0, 1'048'576},
    {"autosave.every_seconds", &Settings::autosave_seconds, 0, 86'400},
    {"autosave.keep", &Settings::autosaves_kept, 1, 100},
    {"walk.fov_degrees", &Settings::walk_fov_degrees, Settings::kNarrowestFov,
     Settings::kWidestFov},
    {.name = "walk.invert_look", .is_on = &Settings::inverts_look},
    {.name = "walk.toggle_sprint", .is_on = &Settings::toggles_sprint},
    {.name = "walk.toggle_crouch", .is_on = &Settings::toggles_crouch},
    {.name = "walk.head_bob", .is_on = &Settings::head_bobs},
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

void assign_setting(Settings& settings, const SettingKey& key, const DataValue& entry) {
  if (key.is_on == nullptr) {
    settings.*key.value = entry.integer(key.low, key.high);
  } else {
    settings.*key.is_on = entry.boolean();
  }
}

void assign_setting(Settings& settings, const SettingKey& key, const std::string& flag,
                    const std::string& text) {
  if (key.is_on == nullptr) {
    settings.*key.value = whole_number(flag, text, key.low, key.high);
  } else if (text == "true" || text == "false") {
    settings.*key.is_on = text == "true";
  } else {
    throw InputError(flag, say("\"{}\" is neither true nor false", text));
  }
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
        assign_setting(*this, key, entry);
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
  assign_setting(*this, key, flag, assignment.substr(equals + 1));
}

}  // namespace inglewold
