#include "ui/blueprint_panels.hpp"

#include <SDL_misc.h>

#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/blueprint_file.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/placing_parts.hpp"

namespace inglewold {
namespace {

constexpr const char* kBlueprintFolder = "blueprints";
constexpr Ems kBlueprintCardEms{6, 4.9F};
constexpr Ems kBlueprintButtonEms{4.6F, kButtonEms};
constexpr std::size_t kBlueprintsOnAPage = 6;
constexpr float kBlueprintNoteShownS = 10;

/// From above, in white on blue, as large as fits.
void draw_blueprint(const Blueprint& blueprint, const Content& content, ImVec2 low, ImVec2 high) {
  constexpr ImU32 kPaper = IM_COL32(0x35, 0x62, 0x8a, 0xff);
  constexpr ImU32 kRoad = IM_COL32(0x8f, 0xb4, 0xd2, 0xff);
  constexpr ImU32 kChalk = IM_COL32(0xf4, 0xf7, 0xf0, 0xff);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(low, high, kPaper, ems(0.2F));
  const glm::vec2 room(high.x - low.x, high.y - low.y);
  const glm::vec2 tiles(blueprint.size.x, blueprint.size.y);
  const glm::vec2 fits = (room - ems(0.4F)) / tiles;
  const float scale = std::min({fits.x, fits.y, ems(0.5F)});
  const auto at = [&](Tile tile, float inwards) {
    const glm::vec2 place =
        room / 2.0F + (glm::vec2(tile.x, tile.y) + inwards - tiles / 2.0F) * scale;
    return ImVec2(low.x + place.x, low.y + place.y);
  };
  for (const LayRoad& road : blueprint.roads) {
    list.AddLine(at(road.from, 0.5F), at(road.to, 0.5F), kRoad, std::max(1.0F, 0.7F * scale));
    list.AddRectFilled(at(road.from, 0.15F), at(road.from, 0.85F), kRoad);
  }
  for (const PlaceBuilding& site : blueprint.buildings) {
    const TileRect plot = tiles_of(site, content);
    list.AddRectFilled(at(plot.low, 0.12F), at(plot.high, -0.12F), kChalk);
  }
}

std::string words_for_contents(const Blueprint& blueprint) {
  return say_count("{} building on {} × {} tiles", "{} buildings on {} × {} tiles",
                   std::ssize(blueprint.buildings), blueprint.size.x, blueprint.size.y);
}

std::string name_of_blueprint(const std::filesystem::path& file) {
  return printable(file.stem().string());
}

/// A file that is put into the folder appears at once.
void list_blueprints(BlueprintDesk& desk) {
  const std::filesystem::path folder = user_folder_path(kBlueprintFolder);
  std::error_code absent;
  const auto changed = std::filesystem::last_write_time(folder, absent);
  if (std::exchange(desk.listed, changed) == changed) {
    return;
  }
  desk.cards.clear();
  for (const std::filesystem::path& file : blueprint_files_in(folder)) {
    desk.cards.push_back({file, name_of_blueprint(file)});
  }
}

void read_card(BlueprintCard& card, const Content& content) {
  try {
    card.blueprint = read_blueprint(card.file, content);
  } catch (const InputError& error) {
    card.mistake = printable(error.what());
  }
}

void show_blueprint_card(Game& game, BlueprintDesk& desk, BlueprintCard& card) {
  const Content& content = game.content();
  if (!card.blueprint && card.mistake.empty()) {
    read_card(card, content);
  }
  const bool clicked = blank_button(card.name, kBlueprintCardEms);
  const Plate plate;
  plate.write(card.name, {0.15F, 4.2F}, kBlueprintCardEms.x - 0.3F, {.align = 0.5F});
  if (!card.blueprint) {
    draw_sign({plate.at({kBlueprintCardEms.x / 2, 1.9F}), ems(2)}, "alarm");
    tooltip(card.mistake);
    if (clicked) {
      game.notify(card.mistake, kBlueprintNoteShownS);
    }
    return;
  }
  draw_blueprint(*card.blueprint, content, plate.at({0.3F, 0.3F}),
                 plate.at({kBlueprintCardEms.x - 0.3F, 3.5F}));
  if (begin_tooltip()) {
    text(card.name);
    text(words_for_contents(*card.blueprint), ink::kFaint);
    explain_cost(game, cost_of(card.blueprint->buildings, content));
    ImGui::EndTooltip();
  }
  if (clicked) {
    game.planner().hold(*card.blueprint);
    desk.file = card.file;
    desk.name = card.name;
  }
}

void show_blueprint_page(Game& game, BlueprintDesk& desk) {
  const std::size_t pages = (desk.cards.size() + kBlueprintsOnAPage - 1) / kBlueprintsOnAPage;
  desk.page = std::min(desk.page, pages - 1);
  const std::span rest = std::span(desk.cards).subspan(desk.page * kBlueprintsOnAPage);
  for (BlueprintCard& card : rest.first(std::min(rest.size(), kBlueprintsOnAPage))) {
    if (&card != rest.data()) {
      ImGui::SameLine();
    }
    show_blueprint_card(game, desk, card);
  }
}

void show_blueprint_pager(BlueprintDesk& desk) {
  const int pages = static_cast<int>((desk.cards.size() - 1) / kBlueprintsOnAPage) + 1;
  const int page = static_cast<int>(desk.page);
  const int way = stepper(tr("Page"), say("{} of {}", page + 1, pages), 3.6F);
  tooltip(tr("Turn to more of your blueprints."));
  desk.page = static_cast<std::size_t>((page + way + pages) % pages);
}

std::string url_of_folder(const std::filesystem::path& folder) {
  std::string url = "file://";
  for (const char letter : std::filesystem::absolute(folder).string()) {
    url += letter == '/' ? "/" : fmt::format("%{:02X}", static_cast<std::uint8_t>(letter));
  }
  return url;
}

void open_blueprint_folder(Game& game) {
  try {
    const std::filesystem::path folder = user_folder(kBlueprintFolder);
    SDL_OpenURL(url_of_folder(folder).c_str());
    // Whether a file manager came up cannot be told.
    game.notify(say("Your blueprints are in {}", printable(folder.string())), kBlueprintNoteShownS);
  } catch (const InputError& error) {
    game.notify(error.what(), kBlueprintNoteShownS);
  }
}

void save_blueprint_in_hand(Game& game, BlueprintDesk& desk) {
  try {
    desk.file = save_blueprint(game.planner().blueprint(), game.content(),
                               user_folder_path(kBlueprintFolder), desk.name);
    desk.name = name_of_blueprint(desk.file);
    game.notify(say("Saved as {}", printable(desk.file.string())), kBlueprintNoteShownS);
  } catch (const InputError& error) {
    game.notify(say("The blueprint was not saved. {}", error.what()), kBlueprintNoteShownS);
  }
}

/// It stays in hand, so that it can be saved again.
void delete_blueprint_in_hand(Game& game, BlueprintDesk& desk) {
  std::error_code error;
  std::filesystem::remove(desk.file, error);
  if (error) {
    game.notify(say("{} was not deleted: {}", printable(desk.file.string()), error.message()),
                kBlueprintNoteShownS);
    return;
  }
  desk.file.clear();
  game.notify(tr("The file is deleted. The blueprint is still in your hand."),
              kBlueprintNoteShownS);
}

void show_blueprint_filing(Game& game, BlueprintDesk& desk) {
  constexpr float kNameEms = 9.5F;
  text_field(tr("Name of the blueprint"), desk.name, kNameEms,
             std::max(kLongestBlueprintNameBytes, desk.name.size()));
  tooltip(tr("The name of its file."));
  ImGui::SameLine();
  const bool is_saved = !desk.file.empty() && desk.name == name_of_blueprint(desk.file);
  if (button_unless(is_saved, tr("Save"), kBlueprintButtonEms)) {
    save_blueprint_in_hand(game, desk);
  }
  tooltip(is_saved ? tr("It is saved. Type another name to save a copy.")
                   : tr("Keep it for any town, as a text file that you can share."));
  ImGui::SameLine();
  if (button_unless(desk.file.empty(), desk.asks_to_delete ? tr("Really?") : tr("Delete"),
                    kBlueprintButtonEms)) {
    if (desk.asks_to_delete) {
      delete_blueprint_in_hand(game, desk);
    }
    desk.asks_to_delete = !desk.asks_to_delete;
  }
  tooltip(tr("Click twice to delete its file."));
}

}  // namespace

void show_blueprint_shelf(Game& game, BlueprintDesk& desk) {
  constexpr float kAdviceEms = 24;
  desk.file.clear();
  desk.name.clear();
  desk.asks_to_delete = false;
  list_blueprints(desk);
  if (!desk.cards.empty()) {
    show_blueprint_page(game, desk);
  }
  Plate({kAdviceEms, kButtonEms})
      .write(desk.cards.empty() ? tr("Drag over buildings and roads to copy them.")
                                : tr("Drag over buildings and roads to copy them, or pick a card."),
             {0, kButtonEms / 2}, kAdviceEms);
  ImGui::SameLine();
  if (button(tr("Open folder"), {6.4F, kButtonEms})) {
    open_blueprint_folder(game);
  }
  tooltip(tr("Each blueprint is a text file. Send one to a friend, or put theirs in the folder."));
  if (desk.cards.size() > kBlueprintsOnAPage) {
    ImGui::SameLine();
    show_blueprint_pager(desk);
  }
}

void show_blueprint_in_hand(Game& game, BlueprintDesk& desk) {
  constexpr Ems kPictureEms{4.4F, 3.3F};
  constexpr float kContentsEms = 9.5F;
  const Blueprint& blueprint = game.planner().blueprint();
  const Plate picture(kPictureEms);
  draw_blueprint(blueprint, game.content(), picture.at({}), picture.at(kPictureEms));
  if (begin_tooltip()) {
    explain_cost(game, cost_of(blueprint.buildings, game.content()));
    ImGui::EndTooltip();
  }
  ImGui::SameLine();
  ImGui::BeginGroup();
  show_blueprint_filing(game, desk);
  Plate({kContentsEms, kButtonEms})
      .write(words_for_contents(blueprint), {0, kButtonEms / 2}, kContentsEms);
  ImGui::SameLine();
  show_turn_button(game, kBlueprintButtonEms);
  ImGui::SameLine();
  show_done_button(game, kBlueprintButtonEms);
  ImGui::EndGroup();
}

}  // namespace inglewold
