#include "ui/menu.hpp"

#include "core/folders.hpp"
#include "core/text.hpp"
#include "game/viewpoint_controls.hpp"
#include "game/words.hpp"
#include "save/thumbnail.hpp"
#include "ui/sound_page.hpp"
#include "ui/walking_pages.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kSaveRowEms = 25;
constexpr Ems kThumbnailEms{7.1F, 4};

void show_controls() {
  const std::array<std::pair<const char*, std::string>, 11> controls{{
      {tr("Move the view"), say("Drag, or {}, or the arrows", movement_keys())},
      {tr("Turn and tilt it"),
       say("Right-drag, or {} and {}", key_label(SDL_SCANCODE_Q), key_label(SDL_SCANCODE_E))},
      {tr("Zoom"), tr("Wheel, or Page Up and Page Down")},
      {tr("Back to the camp"), tr("Home")},
      {tr("Turn a building"), key_label(SDL_SCANCODE_R)},
      {tr("Put a tool away"), tr("Right-click, or Escape")},
      {tr("Pause and speeds"), tr("Space, and 1 to 4")},
      {tr("Timeline"), key_label(SDL_SCANCODE_T)},
      {tr("Quick save and load"), tr("F5 and F9")},
      {tr("Frame rate"), tr("F3")},
      {tr("Save a picture"), tr("F12")},
  }};
  for (const auto& [action, keys] : controls) {
    text(action, ink::kFaint);
    ImGui::SameLine(ems(9));
    text(keys);
  }
}

void show_qualities(Game& game) {
  constexpr float kLabelEms = 5;
  const std::array<std::pair<const char*, const char*>, 3> qualities{
      {{"low", tr("Low")}, {"balanced", tr("Balanced")}, {"high", tr("High")}}};
  ImGui::AlignTextToFramePadding();
  text(tr("Picture"), ink::kFaint);
  for (float indent = ems(kLabelEms); const auto& [name, label] : qualities) {
    ImGui::SameLine(std::exchange(indent, 0));
    const bool is_chosen = game.quality().name == name;
    if (button(label, {(kDialogEms - kLabelEms) / 3 - 0.2F, kButtonEms}, is_chosen) && !is_chosen) {
      game.set_quality(load_quality(data_folder() / "quality.toml", name));
    }
  }
}

void show_looks(Game& game) {
  constexpr float kLabelEms = 5;
  const std::array<std::pair<const char*, const char*>, 2> looks{
      {{"storybook.toml", tr("Storybook")}, {"natural.toml", tr("Natural")}}};
  ImGui::AlignTextToFramePadding();
  text(tr("Look"), ink::kFaint);
  for (float indent = ems(kLabelEms); const auto& [file, label] : looks) {
    ImGui::SameLine(std::exchange(indent, 0));
    const bool is_chosen = game.look().file.native().ends_with(file);
    if (button(label, {(kDialogEms - kLabelEms) / 2 - 0.15F, kButtonEms}, is_chosen) &&
        !is_chosen) {
      game.change_look(data_folder() / "looks" / file);
    }
  }
}

const char* words_for_save(SaveKind kind) {
  const std::array<const char*, 3> words{tr("Quick save"), tr("Autosave"), tr("Save")};
  return words[static_cast<int>(kind)];
}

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

void show_leaving(Game& game) {
  const bool is_warned = game.leaving().stage == Leaving::Stage::kWarned;
  begin_panel("leaving", {0.5F, kDialogDownTheScreen});
  bool stays = heading(is_warned ? tr("Quit without saving?") : tr("Saving…"), kDialogEms);
  if (is_warned) {
    wrapped_text(printable(game.leaving().warning), kDialogEms, ink::kWarning);
    wrapped_text(tr("Make room on the disk, or let the game write to that folder, and try again."),
                 kDialogEms);
    if (button(tr("Try again"), kChoiceEms)) {
      game.save_and_quit();
    }
    ImGui::SameLine();
    if (button(tr("Quit anyway"), kChoiceEms)) {
      game.quit();
    }
  }
  stays = button(tr("Stay in the game"), {kDialogEms, kButtonEms}, is_warned) || stays;
  end_panel();
  if (stays) {
    game.set_menu_open(false);
  }
}

}  // namespace

void Menu::show_first_page(Game& game) {
  if (heading(game.town().name, kDialogEms)) {
    game.set_menu_open(false);
  }
  show_controls();
  ImGui::Separator();
  ImGui::Checkbox(tr("Hurry the clock while everyone sleeps"), &game.pace().hurry_nights);
  show_qualities(game);
  show_looks(game);
  ImGui::Separator();
  constexpr Ems kPageEms{kDialogEms / 3 - 0.2F, kButtonEms};
  page_ = button(tr("Cameras…"), kPageEms) ? show_camera_page : page_;
  ImGui::SameLine();
  page_ = button(tr("On foot…"), kPageEms) ? show_walking_page : page_;
  ImGui::SameLine();
  page_ = button(tr("Sound…"), kPageEms) ? show_sound_page : page_;
  if (const std::optional<Shelf>& shelf = game.shelf()) {
    if (button(tr("Save"), kChoiceEms)) {
      game.save(SaveKind::kKept);
      game.set_menu_open(false);
    }
    ImGui::SameLine();
    if (button(tr("Load…"), kChoiceEms)) {
      std::vector<ListedSave>& saves = saves_.emplace();
      for (ShelvedSave& save : shelf->list()) {
        saves.push_back({std::move(save)});
      }
    }
  }
  if (button(tr("Play on"), kChoiceEms)) {
    game.set_menu_open(false);
  }
  ImGui::SameLine();
  if (button(tr("Quit"), kChoiceEms)) {
    game.quit();
  }
}

bool Menu::show_save(ListedSave& listed) {
  constexpr float kLeft = kThumbnailEms.x + 0.8F;
  const ShelvedSave& save = listed.save;
  if (!save.header) {
    wrapped_text(printable(save.refusal), kSaveRowEms, ink::kWarning);
    return false;
  }
  const std::string when = date_and_time(save.header->moment.tick);
  const bool clicked = clickable_row(when, {kSaveRowEms, kThumbnailEms.y + 0.4F});
  if (!ImGui::IsItemVisible()) {
    return false;
  }
  if (!listed.thumbnail) {
    listed.thumbnail =
        make_texture(TextureUnit::kInterface, kThumbnailSize,
                     {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, GL_LINEAR}, save.header->thumbnail.data());
  }
  const Plate plate;
  const ImVec2 low = plate.at({0.2F, 0.2F});
  const ImVec2 high = plate.at({0.2F + kThumbnailEms.x, 0.2F + kThumbnailEms.y});
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui takes a texture's name as a pointer.
  auto* const picture = reinterpret_cast<ImTextureID>(std::uintptr_t{listed.thumbnail->name()});
  ImGui::GetWindowDrawList()->AddImage(picture, low, high);
  ImGui::GetWindowDrawList()->AddRect(low, high, ink::kWood);
  plate.write(when, {kLeft, 1}, kSaveRowEms - kLeft, {.face = Face::kTitle});
  plate.write(say("Day {} · Folk: {} · Branch {}", day_number(save.header->moment.tick),
                  save.header->people, std::int64_t{save.header->branch} + 1),
              {kLeft, 2.25F}, kSaveRowEms - kLeft);
  plate.write(say("{}, {}", words_for_save(save.kind), words_for_age(save.written_at)),
              {kLeft, 3.4F}, kSaveRowEms - kLeft, {.colour = ink::kFaint});
  return clicked;
}

void Menu::show_saves(Game& game, std::vector<ListedSave>& saves) {
  constexpr float kTallestEms = 23;
  leaves_the_saves_ = heading(say("Saves of {}", game.town().name), kSaveRowEms + kScrollbarEms);
  if (saves.empty()) {
    text(tr("There are none yet."), ink::kFaint);
  }
  begin_scroll("saves", kSaveRowEms + kScrollbarEms, kTallestEms);
  for (ListedSave& listed : saves) {
    if (show_save(listed)) {
      game.load(listed.save.path);
      game.set_menu_open(false);
    }
  }
  end_scroll();
  wrapped_text(tr("What has happened since a save stays on the timeline, as a branch."),
               kSaveRowEms, ink::kFaint);
}

void Menu::show(Game& game) {
  // Not in the frame that draws them: their textures are still to be used.
  if (std::exchange(leaves_the_saves_, false)) {
    close();
  }
  if (game.leaving().stage != Leaving::Stage::kStaying) {
    show_leaving(game);
    return;
  }
  begin_panel(saves_ ? "saves" : "menu", {0.5F, kDialogDownTheScreen});
  if (saves_) {
    show_saves(game, *saves_);
  } else if (page_ != nullptr) {
    page_ = page_(game) ? nullptr : page_;
  } else {
    show_first_page(game);
  }
  end_panel();
}

}  // namespace inglewold
