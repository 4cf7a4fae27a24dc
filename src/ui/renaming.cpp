#include "ui/renaming.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/inspectors.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

void keep_typed_name(Game& game, Renaming& renaming, const Figure& figure) {
  std::string name = printable(renaming.name);
  name.erase(0, name.find_first_not_of(' '));
  name.erase(name.find_last_not_of(' ') + 1);
  if (name == name_at_birth(figure.name, game.content())) {
    name.clear();
  }
  if (name != game.view().roll.own_name_of(figure.name)) {
    game.submit(RenamePerson{figure.id, name});
  }
  renaming = {};
}

std::string suggested_name(const Content& content, PersonName born_as, std::size_t suggestion) {
  Random dice = Random{}.at(born_as.serial, static_cast<int>(suggestion));
  born_as.given = static_cast<std::uint16_t>(dice.below(static_cast<int>(content.names.size())));
  return name_at_birth(born_as, content);
}

}  // namespace

void show_rename_button(const Game& game, Renaming& renaming, const Figure& figure, Ems size) {
  const bool is_open = renaming.person == figure.id;
  if (button(tr("Rename"), size, is_open)) {
    renaming =
        is_open ? Renaming{} : Renaming{figure.id, full_name(figure.name, game.view()), true};
  }
  tooltip(is_open ? tr("Leave their name as it was.")
                  : tr("Give them a name of your own, in any script."));
}

void show_name_field(Game& game, Renaming& renaming, const Figure& figure) {
  // As tall as the heading, so that nothing under it moves.
  const ImVec2 padding(ImGui::GetStyle().FramePadding.x, (ems(kButtonEms) - ems(1)) / 2);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, padding);
  if (std::exchange(renaming.wants_the_keyboard, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  text_field(tr("Their name"), renaming.name, kInspectorEms, kLongestOwnNameBytes);
  ImGui::PopStyleVar();
  // A click elsewhere may be on one of the choices, and so settles nothing.
  const bool is_entered = ImGui::IsItemDeactivated() && !ImGui::IsAnyMouseDown();
  tooltip(tr("Type a name, and press Enter."));
  if (is_entered) {
    keep_typed_name(game, renaming, figure);
  }
}

void show_name_choices(Game& game, Renaming& renaming, const Figure& figure, Ems each) {
  if (button(tr("Suggest"), each)) {
    renaming.name = suggested_name(game.content(), figure.name, ++renaming.suggestions);
  }
  tooltip(tr("Think of another name."));
  ImGui::SameLine();
  if (button(tr("Birth name"), each)) {
    renaming.name = name_at_birth(figure.name, game.content());
  }
  tooltip(tr("Go back to the name that they were born with."));
  ImGui::SameLine();
  if (button(tr("Use this name"), each)) {
    keep_typed_name(game, renaming, figure);
  }
  tooltip(tr("Call them this from now on, and in all that is told of them."));
}

}  // namespace inglewold
