#include "game/settings.hpp"

#include <algorithm>

#include "core/data_file.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "core/whole_number.hpp"

namespace inglewold {
namespace {

/// A name, and where in some settings its value is.
struct SettingKey {
  std::string name;
  int* value = nullptr;
  int low = 0;
  int high = 0;
  bool* is_on = nullptr;  ///< Instead of a number.
};

std::vector<SettingKey> keys_of(Settings& settings) {
  std::vector<SettingKey> keys{
      {"rewind.memory_mib", &settings.rewind_memory_mib, 0, 65'536},
      {"rewind.disk_mib", &settings.rewind_disk_mib, 0, 1'048'576},
      {"autosave.every_seconds", &settings.autosave_seconds, 0, 86'400},
      {"autosave.keep", &settings.autosaves_kept, 1, 100},
      {"walk.fov_degrees", &settings.walk_fov_degrees, Settings::kNarrowestFov,
       Settings::kWidestFov},
      {.name = "walk.invert_look", .is_on = &settings.inverts_look},
      {.name = "walk.toggle_sprint", .is_on = &settings.toggles_sprint},
      {.name = "walk.toggle_crouch", .is_on = &settings.toggles_crouch},
      {.name = "walk.head_bob", .is_on = &settings.head_bobs},
      {.name = "sound.mute", .is_on = &settings.volumes.is_muted},
      {"sound.master", &settings.volumes.master, 0, 100},
  };
  for (int bus = 0; bus < kBusCount; ++bus) {
    keys.push_back({std::string("sound.") + kBusNames[bus], &settings.volumes.buses[bus], 0, 100});
  }
  return keys;
}

SettingKey setting_named(Settings& settings, const std::string& name, const std::string& place) {
  const std::vector<SettingKey> keys = keys_of(settings);
  const auto found = std::ranges::find(keys, name, &SettingKey::name);
  if (found == keys.end()) {
    std::vector<std::string> names(keys.size());
    std::ranges::transform(keys, names.begin(), &SettingKey::name);
    throw InputError(place, unknown_name(tr("setting"), name, names));
  }
  return *found;
}

void assign_setting(const SettingKey& key, const DataValue& entry) {
  if (key.is_on == nullptr) {
    *key.value = entry.integer(key.low, key.high);
  } else {
    *key.is_on = entry.boolean();
  }
}

void assign_setting(const SettingKey& key, const std::string& flag, const std::string& text) {
  if (key.is_on == nullptr) {
    *key.value = whole_number(flag, text, key.low, key.high);
  } else if (text == "true" || text == "false") {
    *key.is_on = text == "true";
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
        assign_setting(setting_named(*this, table.key() + "." + entry.key(), entry.place()), entry);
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
  assign_setting(setting_named(*this, assignment.substr(0, equals), flag), flag,
                 assignment.substr(equals + 1));
}

}  // namespace inglewold
