#include "game/mod_shelf.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/mod_manifest.hpp"
#include "core/mod_order.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

std::filesystem::path file_of_mod_switches() {
  return settings_file().replace_filename("mods.toml");
}

std::vector<std::filesystem::path> folders_of_installed_mods() {
  std::vector<std::filesystem::path> folders;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(user_folder_path("mods"), ignored)) {
    if (entry.is_directory(ignored) && !entry.path().filename().string().starts_with('.')) {
      folders.push_back(entry.path());
    }
  }
  std::ranges::sort(folders);
  return folders;
}

}  // namespace

ModShelf::ModShelf() {
  const auto attempt = [this](const auto& step) {
    try {
      step();
    } catch (const std::runtime_error& error) {
      troubles_.emplace_back(error.what());
    }
  };
  for (const std::filesystem::path& folder : folders_of_installed_mods()) {
    attempt([&] { shelve(folder); });
  }
  std::ranges::sort(installed_, {}, &Mod::name);
  std::vector<DataValue> switches;
  if (std::error_code ignored; std::filesystem::exists(file_of_mod_switches(), ignored)) {
    attempt([&] { switches = DataValue::read(file_of_mod_switches())["on"].list(0, kMostMods); });
  }
  for (const DataValue& name : switches) {
    attempt([&] {
      const Mod* mod = find_mod(installed_, name.text());
      if (mod == nullptr) {
        name.fail(say(R"(the mod "{}" is off, as it is missing or broken)", name.text()));
      }
      Mods wanted = on_;
      wanted.push_back(*mod);
      on_ = with_their_needs(wanted);
    });
  }
}

void ModShelf::shelve(const std::filesystem::path& folder) {
  Mod mod;
  try {
    mod = read_mod(folder, data_folder());
  } catch (const std::runtime_error& error) {
    unreadable_.emplace(name_of_unreadable_mod(folder), error.what());
    throw;
  }
  if (const Mod* namesake = find_mod(installed_, mod.name)) {
    in_load_order({*namesake, mod});  // It refuses them in words.
  } else {
    installed_.push_back(std::move(mod));
  }
}

Mods ModShelf::with_their_needs(const Mods& wanted) const {
  return in_load_order(wanted, installed_, unreadable_);
}

Mods ModShelf::listed() const {
  Mods mods = on_;
  std::ranges::copy_if(installed_, std::back_inserter(mods),
                       [this](const Mod& mod) { return find_mod(on_, mod.name) == nullptr; });
  return mods;
}

void ModShelf::toggle(const std::string& name) {
  Mods wanted;
  // What a mod needs comes before it, so one pass finds all that have to go.
  for (const Mod& mod : on_) {
    if (mod.name != name && std::ranges::all_of(mod.needs, [&](const std::string& needed) {
          return find_mod(wanted, needed) != nullptr;
        })) {
      wanted.push_back(mod);
    }
  }
  if (const Mod* mod = find_mod(installed_, name);
      mod != nullptr && find_mod(on_, name) == nullptr) {
    wanted.push_back(*mod);
  }
  keep(wanted);
}

void ModShelf::load_earlier(const std::string& name) {
  Mods wanted = on_;
  if (const auto found = std::ranges::find(wanted, name, &Mod::name);
      found != wanted.end() && found != wanted.begin()) {
    std::iter_swap(found, found - 1);
  }
  keep(wanted);
}

void ModShelf::keep(const Mods& wanted) {
  Mods ordered = with_their_needs(wanted);
  std::vector<std::string> names;
  std::ranges::transform(ordered, std::back_inserter(names),
                         [](const Mod& mod) { return fmt::format("\"{}\"", mod.name); });
  write_file_in_folder(file_of_mod_switches(), fmt::format("on = [{}]\n", fmt::join(names, ", ")));
  on_ = std::move(ordered);
}

}  // namespace inglewold
