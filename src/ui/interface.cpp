#include "ui/interface.hpp"

#include "ui/bars.hpp"
#include "ui/hints.hpp"
#include "ui/ledgers.hpp"
#include "ui/timeline_panel.hpp"

namespace inglewold {

bool Interface::handle(const SDL_Event& event, Tile window_size) {
  return canvas_.handle(event, window_size, game_.menu_is_open() || game_.doubt());
}

void Interface::show_planning() {
  minimap_.show_overlay(game_, desk_.book);
  show_trouble_markers(game_);
  show_status(game_, desk_);
  show_clock(game_, desk_);
  if (game_.timeline_is_open()) {
    show_timeline(game_, desk_);
  } else {
    show_tools(game_, desk_);
    if (!game_.snapshot().timeline.branches.empty()) {
      show_timeline_button(game_);
    }
  }
  show_ledger(game_, desk_);
  show_selection(game_, desk_);
  minimap_.show(game_, desk_.book);
}

void Interface::show_panels(float seconds) {
  const bool is_planning = !game_.viewpoint().is_roaming();
  if (is_planning) {
    show_planning();
  }
  roaming_.show(game_, seconds);
  show_notices(game_);
  frame_rate_.show(game_);
  if (game_.menu_is_open()) {
    menu_.show(game_);
    return;
  }
  menu_.close();
  if (const std::optional<Doubt>& doubt = game_.doubt()) {
    show_doubt(game_, *doubt);
  } else if (is_planning) {
    show_fate(game_, desk_);
    show_pointer_hint(game_);
  }
}

void Interface::draw(float seconds, Tile surface_size) {
  frame_rate_.count_frame(seconds, game_);
  canvas_.begin_frame(seconds, surface_size);
  desk_.book.want_nothing();
  show_panels(seconds);
  game_.ask(desk_.book.query);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsAnyItemHovered()) {
    game_.play_sound(Sound::kClick);
  }
  game_.pass_timer().time(Pass::kInterface, Canvas::end_frame);
}

}  // namespace inglewold
