#include "game/option.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "core/data_folders.hpp"
#include "core/text.hpp"
#include "core/whole_number.hpp"

namespace inglewold {
namespace {

/// Settings are read before any mod is, so this is what tells a mod's choice from a mistake.
constexpr std::string_view kModsChoicePrefix = "mod:";

/// A slot is found in settings that can be changed, and is then only read.
Option::Slot slot_to_read(const Option& option, const Settings& settings) {
  return option.slot(const_cast<Settings&>(settings));
}

std::vector<std::string> names_of_choices(const Option& option) {
  std::vector<std::string> names(option.choices.size());
  std::ranges::transform(option.choices, names.begin(), &OptionChoice::name);
  return names;
}

/// In the order of their values.
std::vector<std::string> choices_added_by_mods(const Option& option) {
  if (option.of_mods.folder == nullptr) {
    return {};
  }
  const DataFolders folders = folders_in_use();
  if (folders.mods.empty()) {
    return {};
  }
  const std::vector<std::string> own = names_of_choices(option);
  std::vector<std::string> names = toml_names_in(folders.base / option.of_mods.folder, folders);
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(own, name) > 0 || printable(name) != name;
  });
  return names;
}

bool is_set_to_a_mods_choice(const Option& option, const Settings& settings) {
  return option.of_mods.chosen != nullptr &&
         *std::get<int*>(slot_to_read(option, settings)) == Settings::kOfAMod;
}

void put_a_mods_choice(const Option& option, Settings& settings, std::string name) {
  *std::get<int*>(option.slot(settings)) = Settings::kOfAMod;
  settings.*option.of_mods.chosen = std::move(name);
}

std::string as_toml_text(std::string_view text) {
  std::string quoted;
  for (const char letter : text) {
    quoted.append(letter == '\\' || letter == '"' ? 1 : 0, '\\').push_back(letter);
  }
  return '"' + quoted + '"';
}

std::string toml_of_option(const Option& option, const Settings& settings) {
  if (option.action) {
    return as_toml_text(text_of(settings.keys[*option.action]));
  }
  if (is_set_to_a_mods_choice(option, settings)) {
    return as_toml_text(std::string(kModsChoicePrefix) + settings.*option.of_mods.chosen);
  }
  const int value = option.value_in(settings);
  if (option.is_a_switch()) {
    return value == 0 ? "false" : "true";
  }
  return option.choices.empty() ? std::to_string(value)
                                : as_toml_text(option.choices[std::max(0, value)].name);
}

float any_number_in(const DataValue& entry, const OptionRange& range) {
  try {
    return entry.number(-FLT_MAX, FLT_MAX);
  } catch (const InputError&) {
    return static_cast<float>(entry.integer(range.low, range.high));  // Its refusal says more.
  }
}

}  // namespace

int Option::value_in(const Settings& settings) const {
  if (is_set_to_a_mods_choice(*this, settings)) {
    const std::vector<std::string> names = choices_added_by_mods(*this);
    const auto found = std::ranges::find(names, settings.*of_mods.chosen);
    return found == names.end() ? 0
                                : static_cast<int>(std::ssize(choices) + (found - names.begin()));
  }
  const Slot place = slot_to_read(*this, settings);
  return is_a_switch() ? static_cast<int>(*std::get<bool*>(place)) : *std::get<int*>(place);
}

void Option::put(Settings& settings, int value) const {
  if (is_a_switch()) {
    *std::get<bool*>(slot(settings)) = value != 0;
  } else if (of_mods.chosen != nullptr && value >= std::ssize(choices)) {
    put_a_mods_choice(*this, settings, name_of_choice(value));
  } else {
    *std::get<int*>(slot(settings)) = value;
  }
}

int Option::next_to(int value, int by) const {
  if (range.high == 0) {
    const int count =
        is_a_switch() ? 2 : static_cast<int>(choices.size() + choices_added_by_mods(*this).size());
    return value < 0 ? 0 : (value + count + by) % count;
  }
  if (range.stops.empty()) {
    return std::clamp(value + by * range.step, range.low, range.high);
  }
  if (by > 0) {
    const auto after = std::ranges::upper_bound(range.stops, value);
    return after == range.stops.end() ? value : *after;
  }
  const auto here = std::ranges::lower_bound(range.stops, value);
  return here == range.stops.begin() ? value : *(here - 1);
}

std::string Option::words_for(int value) const {
  if (is_a_switch()) {
    return value == 0 ? tr("Off") : tr("On");
  }
  if (!choices.empty() && value >= std::ssize(choices)) {
    return name_of_choice(value);
  }
  if (!choices.empty()) {
    return value < 0 ? tr("Custom") : tr(choices[value].label);
  }
  return value == 0 && range.zero != nullptr ? tr(range.zero) : say(range.unit, value);
}

std::string Option::name_of_choice(int value) const {
  std::vector<std::string> names = names_of_choices(*this);
  std::ranges::move(choices_added_by_mods(*this), std::back_inserter(names));
  // A mod's file may have gone since the value was worked out.
  return names[value >= 0 && value < std::ssize(names) ? value : 0];
}

void Option::reset(Settings& settings) const {
  if (action) {
    settings.keys[*action] = row_of(*action).defaults;
  } else {
    put(settings, value_in({}));
  }
}

std::string Option::stored_form(const Settings& settings) const {
  const std::string form = toml_of_option(*this, settings);
  return form == toml_of_option(*this, {}) ? "" : form;
}

bool Option::read(Settings& settings, const DataValue& entry) const {
  if (action || !choices.empty()) {
    parse(settings, entry.place(), entry.text());
  } else if (is_a_switch()) {
    put(settings, static_cast<int>(entry.boolean()));
  } else {
    const float wanted = std::round(any_number_in(entry, range));
    const float within =
        wanted <= 0 && range.zero != nullptr
            ? 0
            : std::clamp(wanted, static_cast<float>(range.low), static_cast<float>(range.high));
    put(settings, static_cast<int>(within));
    return within == wanted;
  }
  return true;
}

void Option::parse(Settings& settings, const std::string& flag, const std::string& text) const {
  constexpr std::size_t kLongestQuoted = 60;
  if (action) {
    const std::optional<Chords> chords = parse_chords(text);
    if (!chords) {
      throw InputError(flag, say(R"("{}" is not up to two keys and a button, as in "{}")",
                                 printable(text.substr(0, kLongestQuoted)), "P | Ctrl+P | Pad X"));
    }
    settings.keys[*action] = *chords;
  } else if (of_mods.chosen != nullptr && text.starts_with(kModsChoicePrefix)) {
    put_a_mods_choice(*this, settings, text.substr(kModsChoicePrefix.size()));
  } else if (!choices.empty()) {
    const std::vector<std::string> names = names_of_choices(*this);
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) {
      throw InputError(flag, unknown_name(key, printable(text), names));
    }
    put(settings, static_cast<int>(found - names.begin()));
  } else if (!is_a_switch()) {
    put(settings,
        text == "0" && range.zero != nullptr ? 0 : whole_number(flag, text, range.low, range.high));
  } else if (text == "true" || text == "false") {
    put(settings, static_cast<int>(text == "true"));
  } else {
    throw InputError(flag, say(R"("{}" is neither true nor false)", text));
  }
}

}  // namespace inglewold
