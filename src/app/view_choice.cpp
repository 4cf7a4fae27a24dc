#include "app/view_choice.hpp"

#include "core/folders.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "game/option.hpp"
#include "game/picture_tuning.hpp"

namespace inglewold {
namespace {

constexpr std::string_view kLookPrefix = "look.";
constexpr std::string_view kQualityPrefix = "quality.";
constexpr std::string_view kTourPrefix = "tour.";

std::vector<std::string> changes_under(std::string_view prefix, const ViewOptions& options) {
  std::vector<std::string> changes;
  for (const std::string& assignment : options.settings) {
    if (assignment.starts_with(prefix)) {
      changes.push_back(assignment.substr(prefix.size()));
    }
  }
  return changes;
}

int choice_of_flag(std::string_view key, const std::string& name) {
  const std::vector<OptionChoice>& choices = option_named(key).choices;
  const auto found = std::ranges::find(choices, name, &OptionChoice::name);
  return found == choices.end() ? Settings::kCustom : static_cast<int>(found - choices.begin());
}

void apply_settings_flags(const ViewOptions& options, Settings& settings) {
  if (options.quality) {
    settings.quality = choice_of_flag("graphics.quality", *options.quality);
  }
  if (options.look) {
    settings.look = choice_of_flag("graphics.look", *options.look);
  }
  settings.quality_changes = changes_under(kQualityPrefix, options);
  for (const std::string& assignment : options.settings) {
    if (!assignment.starts_with(kLookPrefix) && !assignment.starts_with(kQualityPrefix) &&
        !assignment.starts_with(kTourPrefix)) {
      settings.set("--set", assignment);
    }
  }
}

}  // namespace

Settings chosen_settings(const ViewOptions& options, std::vector<std::string>& notes) {
  Settings settings;
  for (const std::string& mistake : settings.read(settings_file())) {
    fmt::print(stderr, "{}\n", notes.emplace_back(mistake));
  }
  apply_settings_flags(options, settings);
  use_language(option_named("game.language").choice_in(settings));
  return settings;
}

Settings flagged_settings(const ViewOptions& options) {
  Settings settings;
  apply_settings_flags(options, settings);
  return settings;
}

std::vector<std::string> tour_changes(const ViewOptions& options) {
  return changes_under(kTourPrefix, options);
}

Look chosen_look(const ViewOptions& options, const Settings& settings) {
  return load_look(settings.look == Settings::kCustom
                       ? named_or_given_file("--look", options.look.value_or(""),
                                             data_folder() / "looks", tr("look"))
                       : look_file_of(settings),
                   changes_under(kLookPrefix, options));
}

Look chosen_look(const ViewOptions& options) {
  return chosen_look(options, flagged_settings(options));
}

Quality chosen_quality(const ViewOptions& options, const Settings& settings) {
  return settings.quality == Settings::kCustom
             ? load_quality(data_folder() / "quality.toml", options.quality.value_or(""),
                            settings.quality_changes)
             : quality_profile_of(settings);
}

Quality chosen_quality(const ViewOptions& options) {
  return chosen_quality(options, flagged_settings(options));
}

}  // namespace inglewold
