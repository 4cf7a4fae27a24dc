#include "game/option.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "core/whole_number.hpp"

namespace inglewold {
namespace {

/// A slot is found in settings that can be changed, and is then only read.
Option::Slot slot_to_read(const Option& option, const Settings& settings) {
  return option.slot(const_cast<Settings&>(settings));
}

std::vector<std::string> names_of_choices(const Option& option) {
  std::vector<std::string> names(option.choices.size());
  std::ranges::transform(option.choices, names.begin(), &OptionChoice::name);
  return names;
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
  const Slot place = slot_to_read(*this, settings);
  return is_a_switch() ? static_cast<int>(*std::get<bool*>(place)) : *std::get<int*>(place);
}

void Option::put(Settings& settings, int value) const {
  if (is_a_switch()) {
    *std::get<bool*>(slot(settings)) = value != 0;
  } else {
    *std::get<int*>(slot(settings)) = value;
  }
}

int Option::next_to(int value, int by) const {
  if (range.high == 0) {
    const int count = is_a_switch() ? 2 : static_cast<int>(choices.size());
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
  if (!choices.empty()) {
    return value < 0 ? tr("Custom") : tr(choices[value].label);
  }
  return value == 0 && range.zero != nullptr ? tr(range.zero) : say(range.unit, value);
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
