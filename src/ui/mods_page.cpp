#include "ui/mods_page.hpp"

#include <fmt/format.h>

#include "core/data_folders.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/mod_order.hpp"
#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kModRowEms = 30;

void show_name_of_mod(const Mod& mod, float room) {
  constexpr float kVersionEms = 3.5F;
  const Plate plate({room, kButtonEms});
  plate.write(tr(mod.label.c_str()), {0, kButtonEms / 2}, room - kVersionEms,
              {.face = Face::kTitle});
  plate.write(mod.version, {room - kVersionEms, kButtonEms / 2}, kVersionEms,
              {.colour = ink::kFaint, .align = 1});
}

}  // namespace

ModsPage::ModsPage() {
  for (const Mod& mod : shelf_.listed()) {
    scenarios_[mod.name] = toml_names_in(mod.folder / "scenarios", {});
  }
}

void ModsPage::change(void (ModShelf::*how)(const std::string&), const Mod& mod) {
  refusal_.clear();
  try {
    (shelf_.*how)(mod.name);
  } catch (const InputError& error) {
    refusal_ = error.what();
  }
}

void ModsPage::show_mod(const Mod& mod, Click& click) {
  constexpr Ems kSwitch{5.5F, kButtonEms};
  const Mods& on = shelf_.switched_on();
  const bool is_on = find_mod(on, mod.name) != nullptr;
  const bool follows_another = is_on && on.front().name != mod.name;
  if (button(is_on ? tr("On") : tr("Off"), kSwitch, is_on)) {
    change(&ModShelf::toggle, mod);
  }
  tooltip(is_on ? tr("Switches this mod off for new games, with any that need it.")
                : tr("Switches this mod on for new games, with any that it needs."));
  ImGui::SameLine();
  show_name_of_mod(mod, kModRowEms - 2 * (kSwitch.x + 0.5F));
  if (follows_another) {
    ImGui::SameLine();
    if (button(tr("Move up"), kSwitch)) {
      change(&ModShelf::load_earlier, mod);
    }
    tooltip(tr("Loads it before the mod above, unless it has to follow that one."));
  }
  if (!mod.description.empty()) {
    wrapped_text(tr(mod.description.c_str()), kModRowEms);
  }
  if (!mod.author.empty()) {
    wrapped_text(say("Made by: {}", mod.author), kModRowEms, ink::kFaint);
  }
  if (!mod.licence.empty()) {
    wrapped_text(say("Licence: {}", mod.licence), kModRowEms, ink::kFaint);
  }
  if (!mod.needs.empty()) {
    wrapped_text(say("Needs: {}", fmt::to_string(fmt::join(mod.needs, ", "))), kModRowEms,
                 ink::kFaint);
  }
  for (const std::string& scenario : is_on ? scenarios_[mod.name] : std::vector<std::string>{}) {
    if (link(say("New game: {}", printable(scenario)), kModRowEms)) {
      click.scenario = scenario;
    }
    tooltip(tr("Begins a game with this scenario of the mod."));
  }
}

ModsPage::Click ModsPage::show() {
  constexpr float kWidth = kModRowEms + kScrollbarEms;
  constexpr float kTallestEms = 22;
  begin_panel("mods", {0.5F, kDialogDownTheScreen});
  Click click{heading(tr("Mods"), kWidth)};
  tooltip(tr("Goes back."));
  wrapped_text(tr("They load from the top down, and a later one has the last word. A save keeps "
                  "the mods that it began with."),
               kWidth);
  begin_scroll("rows", kWidth, kTallestEms);
  const Mods mods = shelf_.listed();
  for (const Mod& mod : mods) {
    ImGui::PushID(mod.name.c_str());
    ImGui::Separator();
    show_mod(mod, click);
    ImGui::PopID();
  }
  if (mods.empty()) {
    text(tr("There are none yet."), ink::kFaint);
  }
  for (const std::string& trouble : shelf_.troubles()) {
    ImGui::Separator();
    wrapped_text(printable(trouble), kModRowEms, ink::kWarning);
  }
  end_scroll();
  ImGui::Separator();
  if (!refusal_.empty()) {
    wrapped_text(printable(refusal_), kWidth, ink::kWarning);
  }
  wrapped_text(
      say("To add one, put its folder in {}", printable(user_folder_path("mods").string())), kWidth,
      ink::kFaint);
  end_panel();
  return click;
}

}  // namespace inglewold
