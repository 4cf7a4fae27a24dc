// The table of options. graphics_options.cpp has the rows of the Graphics page.

#include <algorithm>

#include "core/language.hpp"
#include "game/option.hpp"

namespace inglewold {
namespace {

const char* greyed_in_silence(const OptionCircumstances& now) {
  if (!now.has_sound) {
    return tr_later("There is no sound device, so the game is silent.");
  }
  return now.settings.volumes.is_muted ? tr_later("The sound is muted.") : nullptr;
}

std::vector<Option> volume_options() {
  constexpr std::array<std::pair<const char*, const char*>, kBusCount> kWords{{
      {tr_later("Ambience"), tr_later("Wind, rain, birds and crickets.")},
      {tr_later("Water"), tr_later("The brook and the falls.")},
      {tr_later("Footsteps"), tr_later("Your own steps, on foot.")},
      {tr_later("Village"), tr_later("Work, voices, animals and fires.")},
      {tr_later("Music"), tr_later("The tunes that come and go.")},
      {tr_later("Interface"), tr_later("Clicks and alerts.")},
  }};
  const OptionRange percent{0, 100, 1, "{} %"};
  std::vector<Option> options{
      {.key = "sound.mute",
       .label = tr_later("Mute"),
       .tooltip = tr_later("Silences everything, and keeps the volumes as they are."),
       .slot = [](Settings& settings) { return &settings.volumes.is_muted; }},
      {.key = "sound.master",
       .label = tr_later("Everything"),
       .tooltip = tr_later("The volume of all sounds together."),
       .slot = [](Settings& settings) { return &settings.volumes.master; },
       .range = percent,
       .greyed = greyed_in_silence},
  };
  for (int bus = 0; bus < kBusCount; ++bus) {
    options.push_back({.key = std::string("sound.") + kBusNames[bus],
                       .label = kWords[bus].first,
                       .tooltip = kWords[bus].second,
                       .slot = [bus](Settings& settings) { return &settings.volumes.buses[bus]; },
                       .range = percent,
                       .greyed = greyed_in_silence});
  }
  return options;
}

std::vector<Option> handling_options() {
  return {
      {.key = "controls.look_speed",
       .label = tr_later("Speed of looking"),
       .tooltip = tr_later("How fast the mouse or a stick turns you, on foot and in flight."),
       .slot = setting_at<&Settings::look_speed_percent>,
       .range = {25, 300, 5, "{} %"}},
      {.key = "controls.pointer_speed",
       .label = tr_later("Speed of the gamepad's pointer"),
       .tooltip = tr_later("The left stick moves the pointer, the D-pad steps from control to "
                           "control, A clicks, and the right stick pans or scrolls."),
       .slot = setting_at<&Settings::pointer_speed_percent>,
       .range = {25, 300, 5, "{} %"}},
      {.key = "walk.invert_look",
       .label = tr_later("Invert looking"),
       .tooltip = tr_later("Pushing the mouse or the stick forwards looks down."),
       .slot = setting_at<&Settings::inverts_look>},
      {.key = "walk.toggle_sprint",
       .label = tr_later("Toggle sprinting"),
       .tooltip = tr_later("A press turns it on and off, so the key need not be held."),
       .slot = setting_at<&Settings::toggles_sprint>},
      {.key = "walk.toggle_crouch",
       .label = tr_later("Toggle crouching"),
       .tooltip = tr_later("A press turns it on and off, so the key need not be held."),
       .slot = setting_at<&Settings::toggles_crouch>},
  };
}

std::vector<Option> key_options() {
  std::vector<Option> options;
  for (const KeyActionRow& row : key_actions()) {
    options.push_back(
        {.key = std::string("keys.") + row.name,
         .label = row.label,
         .tooltip = tr_later("Click, and then press the key or the gamepad's button for it."),
         .slot = [action = row.action](Settings& settings) { return &settings.keys[action]; },
         .action = row.action});
  }
  return options;
}

std::vector<Option> comfort_options() {
  return {
      {.key = "game.language",
       .label = tr_later("Language"),
       .tooltip = tr_later("German and Spanish were translated by a language model."),
       .slot = setting_at<&Settings::language>,
       .choices = {{"system", tr_later("As the system")},
                   {"en", "English"},
                   {"de", "Deutsch (KI-übersetzt)"},
                   {"es", "Español (por IA)"}}},
      {.key = "game.interface_scale",
       .label = tr_later("Size of the interface"),
       .tooltip = tr_later("Of text and panels. They never grow larger than fits the window."),
       .slot = setting_at<&Settings::interface_percent>,
       .range = {60, 130, 0, "{} %", nullptr, {60, 70, 80, 90, 100, 110, 120, 130}}},
      {.key = "game.reduce_motion",
       .label = tr_later("Reduce motion"),
       .tooltip = tr_later("The camera cuts instead of gliding, your head stays steady, and the "
                           "wind barely stirs the trees."),
       .slot = setting_at<&Settings::reduces_motion>},
      {.key = "game.hurry_nights",
       .label = tr_later("Hurry through the night"),
       .tooltip = tr_later("The clock runs at its fastest while everyone sleeps."),
       .slot = setting_at<&Settings::hurries_nights>},
  };
}

std::vector<Option> keeping_options() {
  return {
      {.key = "autosave.every_seconds",
       .label = tr_later("Autosave"),
       .tooltip = tr_later("How often the game saves itself, in real time."),
       .slot = setting_at<&Settings::autosave_seconds>,
       .range = {1,
                 86'400,
                 0,
                 tr_later("Every {} seconds"),
                 tr_later("Never"),
                 {0, 60, 120, 180, 300, 600, 1200}}},
      {.key = "autosave.keep",
       .label = tr_later("Autosaves kept"),
       .tooltip = tr_later("How many take turns. It applies from the next game on."),
       .slot = setting_at<&Settings::autosaves_kept>,
       .range = {1, 100, 0, "{}", nullptr, {1, 2, 3, 5, 10, 20}},
       .greyed =
           [](const OptionCircumstances& now) {
             return now.settings.autosave_seconds > 0 ? nullptr : tr_later("Autosave is off.");
           }},
      {.key = "rewind.memory_mib",
       .label = tr_later("Memory for rewinding"),
       .tooltip =
           tr_later("With less, jumps in time take longer. It applies from the next game on."),
       .slot = setting_at<&Settings::rewind_memory_mib>,
       .range = {0, 65'536, 0, "{} MiB", nullptr, {0, 64, 128, 256, 512, 1024, 2048}}},
      {.key = "rewind.disk_mib",
       .label = tr_later("Disk for rewinding"),
       .tooltip = tr_later("For all your towns together. It applies from the next game on."),
       .slot = setting_at<&Settings::rewind_disk_mib>,
       .range = {0, 1'048'576, 0, "{} MiB", nullptr, {0, 256, 512, 1024, 2048, 4096, 8192}}},
  };
}

std::vector<Option> walkers_camera_options() {
  return {{.key = "walk.head_bob",
           .label = tr_later("Head bob"),
           .tooltip = tr_later("The view bobs with each step."),
           .slot = setting_at<&Settings::head_bobs>,
           .greyed = [](const OptionCircumstances& now) {
             return now.settings.reduces_motion ? tr_later("Motion is reduced.") : nullptr;
           }}};
}

std::vector<Option> rows_of_all_sections() {
  std::vector<OptionSection> sections = graphics_sections();
  sections.insert(sections.end(),
                  {{MenuPage::kAudio, tr_later("Volumes"), volume_options()},
                   {MenuPage::kControls, tr_later("Mouse and gamepad"), handling_options()},
                   {MenuPage::kControls, tr_later("Keys and buttons"), key_options()},
                   {MenuPage::kGame, tr_later("Comfort"), comfort_options()},
                   {MenuPage::kGame, tr_later("Saving and rewinding"), keeping_options()},
                   {MenuPage::kCameras, tr_later("On foot"), walkers_camera_options()}});
  std::vector<Option> options;
  for (OptionSection& section : sections) {
    for (Option& option : section.options) {
      option.page = section.page;
      option.section = section.name;
      options.push_back(std::move(option));
    }
  }
  return options;
}

}  // namespace

const std::vector<Option>& all_options() {
  static const std::vector<Option> kOptions = rows_of_all_sections();
  return kOptions;
}

const Option* find_option(std::string_view key) {
  const auto found = std::ranges::find(all_options(), key, &Option::key);
  return found == all_options().end() ? nullptr : &*found;
}

const Option& option_named(std::string_view key) {
  return all_options().at(std::ranges::find(all_options(), key, &Option::key) -
                          all_options().begin());
}

}  // namespace inglewold
