#include "ui/inspectors.hpp"

#include "ui/panel_names.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

void show_selection(Game& game, Desk& desk) {
  // It shows the latest answer, and so does not blink while the next is on its way.
  const Inspection& inspection = game.snapshot().inspection;
  const auto* good = std::get_if<GoodId>(&inspection.subject);
  if (!game.planner().has_selection() ||
      (!inspection.person && !inspection.building && good == nullptr)) {
    return;
  }
  begin_panel(kSelectionPanel, {1, 0}, {0, kBelowTheBarsEms});
  if (desk.held.explained != inspection.subject) {
    forget_scroll_heights();
  }
  if (inspection.person) {
    show_person(game, desk, *inspection.person);
  } else if (inspection.building) {
    show_building(game, desk, *inspection.building);
  } else if (good != nullptr) {
    show_good(game, desk, *good);
  }
  end_panel();
}

}  // namespace inglewold
