#include "ui/title_shelves.hpp"

#include <fmt/chrono.h>

#include "core/folders.hpp"
#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/save_row.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kShelvedRowEms = 28;

std::string local_date_of(std::filesystem::file_time_type written_at) {
  const auto since_1970 = std::chrono::file_clock::to_sys(written_at).time_since_epoch();
  const std::time_t seconds = std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
  std::tm local{};
  localtime_r(&seconds, &local);
  return fmt::format("{:%Y-%m-%d %H:%M}", local);
}

SaveWords describe_save_of_any_town(const SaveHeader& header,
                                    std::filesystem::file_time_type written_at) {
  return {header.town.name, say("{} · Folk: {}", date_and_time(header.moment.tick), header.people),
          local_date_of(written_at)};
}

bool show_shelved_save(const ShelvedSave& save, std::optional<Texture>& thumbnail) {
  return show_save_row(save, thumbnail, describe_save_of_any_town, kShelvedRowEms);
}

bool show_shelved_replay(const ShelvedReplay& replay, std::optional<std::string>& town) {
  constexpr float kTall = 2.2F;
  constexpr float kDateEms = 8;
  if (!town && ImGui::IsRectVisible({ems(kShelvedRowEms), ems(kTall)})) {
    town = town_name_in_replay(replay.path);
  }
  const bool clicked = clickable_row(town.value_or(""), {kShelvedRowEms, kTall});
  if (!town || !ImGui::IsItemVisible()) {
    return false;
  }
  const Plate plate;
  draw_sign({plate.at({1.1F, kTall / 2}), ems(1.4F)}, "hourglass");
  plate.write(*town, {2.3F, kTall / 2}, kShelvedRowEms - kDateEms - 2.8F, {.face = Face::kTitle});
  plate.write(local_date_of(replay.written_at), {kShelvedRowEms - kDateEms - 0.3F, kTall / 2},
              kDateEms, {.colour = ink::kFaint, .align = 1});
  tooltip(tr("Shows this game from its start. You can take over at any moment."));
  return clicked;
}

template <class Rows, class ShowRow>
ShelfClick show_shelf_of(const char* title, Rows& rows, ShowRow show_row) {
  constexpr float kWidth = kShelvedRowEms + kScrollbarEms;
  constexpr float kTallestEms = 26;
  begin_panel(title, {0.5F, kDialogDownTheScreen});
  ShelfClick click{heading(title, kWidth)};
  tooltip(tr("Goes back."));
  if (rows.empty()) {
    text(tr("There are none yet."), ink::kFaint);
  }
  begin_scroll("rows", kWidth, kTallestEms);
  for (auto& [shelved, made] : rows) {
    if (show_row(shelved, made)) {
      click.file = shelved.path;
    }
  }
  end_scroll();
  wrapped_text(tr("You can also drop a save or a replay on this window."), kWidth, ink::kFaint);
  end_panel();
  return click;
}

}  // namespace

TitleShelves::TitleShelves() {
  for (ShelvedSave& save : all_saves_in(user_folder_path("saves"))) {
    saves_.emplace_back(std::move(save), std::nullopt);
  }
  for (ShelvedReplay& replay : all_replays_in(user_folder_path("replays"))) {
    replays_.emplace_back(std::move(replay), std::nullopt);
  }
}

ShelfClick TitleShelves::show_saves() {
  return show_shelf_of(tr("Load a game"), saves_, show_shelved_save);
}

ShelfClick TitleShelves::show_replays() {
  return show_shelf_of(tr("Watch a replay"), replays_, show_shelved_replay);
}

const ShelvedSave* TitleShelves::newest_save(std::string_view town_stem) const {
  const auto found = std::ranges::find_if(saves_, [&](const auto& listed) {
    return listed.first.header && listed.first.path.filename().string().starts_with(town_stem);
  });
  return found == saves_.end() ? nullptr : &found->first;
}

}  // namespace inglewold
