#pragma once

#include <functional>
#include <variant>

#include "core/data_file.hpp"
#include "frame/look.hpp"
#include "frame/quality.hpp"
#include "game/settings.hpp"

namespace inglewold {

struct OptionChoice {
  const char* name;
  const char* label;
};

struct OptionRange {
  int low = 0;
  int high = 0;
  int step = 0;                ///< Of a slider, if it has one.
  const char* unit = "{}";     ///< Words for a value.
  const char* zero = nullptr;  ///< Words for 0, which is then allowed though `low` is higher.
  std::vector<int> stops;      ///< What the menu steps through, if there is no slider.
};

/// Each TOML file that the mods in use add to a folder of data/ is one more choice, after the row's
/// own. While the mod of the one that is chosen is off, the first choice stands in for it.
struct ModsChoices {
  const char* folder = nullptr;
  std::string Settings::* chosen = nullptr;  ///< Its name, while the slot holds Settings::kOfAMod.
};

/// What it depends on whether an option makes any difference.
struct OptionCircumstances {
  const Settings& settings;
  const Look& look;
  const Quality& quality;  ///< With the features that are in force.
  bool has_sound = true;
};

/// One row of the table that drives the menu, the settings file and --set. Its words are English,
/// to be translated when they are shown.
struct Option {
  using Slot = std::variant<int*, bool*, Chords*>;

  std::string key;
  const char* label = "";
  const char* tooltip = "";
  std::function<Slot(Settings&)> slot;
  OptionRange range;
  std::vector<OptionChoice> choices;
  ModsChoices of_mods;
  /// Why it is greyed out; null if it is not.
  const char* (*greyed)(const OptionCircumstances&) = nullptr;
  /// The value that Auto comes to.
  int (*in_force)(const Quality&) = nullptr;
  std::optional<KeyAction> action;
  MenuPage page = MenuPage::kGraphics;
  const char* section = "";

  [[nodiscard]] bool is_a_switch() const { return !action && choices.empty() && range.high == 0; }
  /// A number, the place of a choice, or 0 or 1. Not for keys, like the next three.
  [[nodiscard]] int value_in(const Settings& settings) const;
  void put(Settings& settings, int value) const;
  /// The value after one, or with -1 the one before. Choices go round.
  [[nodiscard]] int next_to(int value, int by) const;
  [[nodiscard]] std::string words_for(int value) const;
  /// Of any choice, the row's own or a mod's.
  [[nodiscard]] std::string name_of_choice(int value) const;
  /// For a row that mods cannot add to.
  [[nodiscard]] const char* choice_in(const Settings& settings) const {
    return choices[value_in(settings)].name;
  }

  void reset(Settings& settings) const;
  /// As TOML, or empty if it is the default.
  [[nodiscard]] std::string stored_form(const Settings& settings) const;
  /// Returns false if the value had to be clamped. One of the wrong kind is an InputError.
  bool read(Settings& settings, const DataValue& entry) const;
  /// Any mistake is an InputError about the flag.
  void parse(Settings& settings, const std::string& flag, const std::string& text) const;
};

template <auto kMember>
Option::Slot setting_at(Settings& settings) {
  return &(settings.*kMember);
}

/// Rows that stand together in the menu.
struct OptionSection {
  MenuPage page;
  const char* name;
  std::vector<Option> options;
};

std::vector<OptionSection> graphics_sections();

/// In the order of the menu.
const std::vector<Option>& all_options();
/// Null if there is none.
const Option* find_option(std::string_view key);
/// It must exist.
const Option& option_named(std::string_view key);

}  // namespace inglewold
