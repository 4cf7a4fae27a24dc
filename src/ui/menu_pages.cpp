// The part of Menu that shows the pages of options.

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/problem_report.hpp"
#include "ui/key_hints.hpp"
#include "ui/menu.hpp"
#include "ui/option_rows.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kMenuSideEms = 7.2F;
constexpr float kMenuListEms = 27.5F;
constexpr Ems kMenuSideButtonEms{kMenuSideEms, 1.9F};

const char* name_of_menu_page(MenuPage page) {
  const std::array names{tr("Graphics"), tr("Audio"), tr("Controls"), tr("Game"), tr("Cameras")};
  return names[static_cast<std::size_t>(page)];
}

const char* purpose_of_menu_page(MenuPage page) {
  const std::array purposes{tr("Quality, the window, light, air and colour."), tr("Volumes."),
                            tr("Keys, the mouse and the gamepad."),
                            tr("Language, comfort and saving."),
                            tr("Other ways to see the valley.")};
  return purposes[static_cast<std::size_t>(page)];
}

bool menu_side_button(const char* label, const char* purpose, bool chosen = false) {
  const bool clicked = button(label, kMenuSideButtonEms, chosen);
  tooltip(purpose);
  return clicked;
}

void show_missing_sound_device(Game& game) {
  constexpr float kExplainedS = 10;
  wrapped_text(tr("There is no sound device, so the game is silent."), kMenuPageEms, ink::kWarning);
  if (button(tr("Look for one again"), {kMenuPageEms, kButtonEms})) {
    try {
      game.hear_through(Speakers::of_this_computer());
    } catch (const InputError& error) {
      game.notify(error.what(), kExplainedS);
    }
  }
  tooltip(tr("Plug in speakers or headphones first."));
}

}  // namespace

void Menu::show_shelf_buttons(Game& game, const Shelf& shelf) {
  if (menu_side_button(tr("Save"), tr("Keeps a save for good."))) {
    game.save(SaveKind::kKept);
    game.set_menu_open(false);
  }
  if (menu_side_button(tr("Load…"), tr("Lists the saves of this town."))) {
    std::vector<ListedSave>& saves = saves_.emplace();
    for (ShelvedSave& save : shelf.list()) {
      saves.push_back({std::move(save)});
    }
  }
  if (menu_side_button(tr("Report a problem"),
                       tr("Writes the replay, the log and the settings into one file."))) {
    report_a_problem(game);
  }
  if (menu_side_button(tr("Title screen"), tr("Leaves this town for the title screen."))) {
    game.quit_to_title();
  }
}

void Menu::show_side(Game& game) {
  ImGui::BeginGroup();
  Plate({kMenuSideEms, kButtonEms})
      .write(game.town().name, {0, kButtonEms / 2}, kMenuSideEms,
             {.colour = ink::kFaint, .align = 0.5F});
  for (std::size_t place = 0; place < kMenuPageNames.size(); ++place) {
    const auto page = static_cast<MenuPage>(place);
    if (menu_side_button(name_of_menu_page(page), purpose_of_menu_page(page),
                         page == game.menu_page())) {
      game.open_menu_at(page);
      keys_.stop();
    }
  }
  ImGui::Dummy({0, ems(1)});
  if (menu_side_button(tr("Play on"), tr("Closes the menu."))) {
    game.set_menu_open(false);
  }
  if (const std::optional<Shelf>& shelf = game.shelf()) {
    show_shelf_buttons(game, *shelf);
  }
  if (menu_side_button(tr("Quit"), tr("Leaves the game."))) {
    game.quit();
  }
  ImGui::EndGroup();
}

void Menu::show_options(Game& game, MenuPage page) {
  const char* heading_shown = nullptr;
  for (const Option& option : all_options()) {
    if (option.page != page) {
      continue;
    }
    if (std::exchange(heading_shown, option.section) != option.section) {
      section(tr(option.section));
      if (option.action) {
        KeyRows::show_column_heads();
      }
    }
    if (option.action) {
      keys_.show(game, option);
    } else {
      show_option_row(game, option);
    }
  }
}

/// Every page is as tall as the longest, so that nothing moves under the pointer between them.
void Menu::show_page(Game& game, float seconds) {
  constexpr float kWideEms = kMenuPageEms + kScrollbarEms;
  const MenuPage page = game.menu_page();
  ImGui::BeginGroup();
  if (heading(name_of_menu_page(page), kWideEms)) {
    game.set_menu_open(false);
  }
  key_tooltip(game, tr("Closes the menu."), KeyAction::kMenu);
  ImGui::BeginChild(kMenuPageNames[static_cast<std::size_t>(page)],
                    {ems(kWideEms), ems(kMenuListEms)});
  if (page == MenuPage::kAudio && game.mixer() == nullptr) {
    show_missing_sound_device(game);
  } else if (page == MenuPage::kCameras) {
    cards_.show(game);
  }
  show_options(game, page);
  ImGui::EndChild();
  keys_.show_prompt(game, seconds);
  if (button(tr("Reset this page"), kChoiceEms)) {
    keys_.stop();
    reset_menu_page(game, page);
  }
  tooltip(tr("Puts everything on this page back as it was at first."));
  ImGui::EndGroup();
}

}  // namespace inglewold
