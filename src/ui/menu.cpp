#include "ui/menu.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/panel_names.hpp"
#include "ui/save_row.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kSaveRowEms = 25;

std::string words_for_age(std::filesystem::file_time_type written_at) {
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(
                           std::filesystem::file_time_type::clock::now() - written_at)
                           .count();
  if (minutes < 120) {
    return minutes < 1 ? tr("just now") : say("{} min ago", minutes);
  }
  return minutes < 48 * 60 ? say("{} hours ago", minutes / 60)
                           : say("{} days ago", minutes / 60 / 24);
}

SaveWords describe_save_of_this_town(const SaveHeader& header,
                                     std::filesystem::file_time_type written_at) {
  return {date_and_time(header.moment.tick),
          say("Day {} · Folk: {} · Branch {}", day_number(header.moment.tick), header.people,
              std::int64_t{header.branch} + 1),
          words_for_age(written_at)};
}

void show_leaving(Game& game) {
  const bool is_warned = game.leaving().stage == Leaving::Stage::kWarned;
  begin_panel("leaving", {0.5F, kDialogDownTheScreen});
  bool stays = heading(is_warned ? tr("Quit without saving?") : tr("Saving…"), kDialogEms);
  tooltip(tr("Closes the menu."));
  if (is_warned) {
    wrapped_text(printable(game.leaving().warning), kDialogEms, ink::kWarning);
    wrapped_text(tr("Make room on the disk, or let the game write to that folder, and try again."),
                 kDialogEms);
    if (button(tr("Try again"), kChoiceEms)) {
      game.save_and_quit();
    }
    tooltip(tr("Saves, and leaves if that works."));
    ImGui::SameLine();
    if (button(tr("Quit anyway"), kChoiceEms)) {
      game.quit();
    }
    tooltip(tr("What has happened since your last save is lost."));
  }
  stays = button(tr("Stay in the game"), {kDialogEms, kButtonEms}, is_warned) || stays;
  tooltip(tr("Closes the menu."));
  end_panel();
  if (stays) {
    game.set_menu_open(false);
  }
}

}  // namespace

void Menu::show_saves(Game& game, std::vector<ListedSave>& saves) {
  constexpr float kTallestEms = 23;
  leaves_the_saves_ = heading(say("Saves of {}", game.town().name), kSaveRowEms + kScrollbarEms);
  tooltip(tr("Goes back."));
  if (saves.empty()) {
    text(tr("There are none yet."), ink::kFaint);
  }
  begin_scroll("saves", kSaveRowEms + kScrollbarEms, kTallestEms);
  for (ListedSave& listed : saves) {
    if (show_save_row(listed.save, listed.thumbnail, describe_save_of_this_town, kSaveRowEms)) {
      game.load(listed.save.path);
      game.set_menu_open(false);
    }
  }
  end_scroll();
  wrapped_text(tr("What has happened since a save stays on the timeline, as a branch."),
               kSaveRowEms, ink::kFaint);
}

void Menu::show(Game& game, float seconds) {
  // Not in the frame that draws them: their textures are still to be used.
  if (std::exchange(leaves_the_saves_, false)) {
    close();
  }
  if (game.leaving().stage != Leaving::Stage::kStaying) {
    show_leaving(game);
    return;
  }
  if (saves_) {
    begin_panel("saves", {0.5F, kDialogDownTheScreen});
    show_saves(game, *saves_);
  } else {
    // It keeps to one side, so that what a setting does to the world can be seen.
    begin_panel(kMenuPanel, {0, 1});
    show_side(game);
    ImGui::SameLine(0, ems(0.9F));
    show_page(game, seconds);
  }
  end_panel();
}

}  // namespace inglewold
