#include "ui/interface.hpp"

#include "ui/alerts.hpp"
#include "ui/bars.hpp"
#include "ui/dialogs.hpp"
#include "ui/guide_panel.hpp"
#include "ui/hints.hpp"
#include "ui/inspectors.hpp"
#include "ui/ledgers.hpp"
#include "ui/notice_panel.hpp"
#include "ui/region_ledger.hpp"
#include "ui/timeline_panel.hpp"

namespace inglewold {

bool Interface::handle(const SDL_Event& event, Tile window_size) {
  return menu_.handle(game_, event) ||
         canvas_.handle(event, window_size, game_.menu_is_open() || game_.doubt() || pages_);
}

void Interface::show_planning() {
  if (const std::optional<Stay>& stay = game_.stay()) {
    show_stay(game_, *stay);
    show_clock(game_, desk_);
    show_selection(game_, desk_);
    return;
  }
  minimap_.show_overlay(game_, desk_.book);
  show_trouble_markers(game_);
  refresh_advice(game_, desk_.book);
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
  // On the first day the guide gives the same advice, one piece at a time.
  const bool is_guided = guide_ && day_number(game_.view().tick) == 1;
  if (desk_.ledger != LedgerKind::kNone) {
    show_ledger(game_, desk_);
  } else if (!is_guided) {
    show_alerts(game_, desk_);
  }
  // The region's map leaves it no room.
  if (desk_.ledger != LedgerKind::kRegion) {
    show_selection(game_, desk_);
  }
  minimap_.show(game_, desk_.book);
}

/// It makes way for a ledger, which hangs in the same place.
void Interface::follow_the_guide(float seconds) {
  if (guide_) {
    guide_->follow(game_, seconds);
    if (desk_.ledger == LedgerKind::kNone && !game_.menu_is_open() && !show_guide(game_, *guide_)) {
      guide_.reset();
    }
  }
}

void Interface::show_panels(float seconds) {
  if (pages_ && !game_.menu_is_open()) {
    menu_.close();
    pages_();
    show_notices(game_);
    return;
  }
  const bool is_planning = !game_.viewpoint().is_roaming() && !pages_;
  if (is_planning && !game_.menu_is_open()) {
    show_planning();
    follow_the_guide(seconds);
  }
  roaming_.show(game_, seconds);
  show_notices(game_);
  frame_rate_.show(game_);
  if (game_.menu_is_open()) {
    menu_.show(game_, seconds);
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

void Interface::follow_the_settings() {
  const Viewpoint& viewpoint = game_.viewpoint();
  const std::optional<Photo>& photo = viewpoint.photo();
  const PadShare when_roaming =
      photo && photo->shows_controls ? PadShare::kButtons : PadShare::kNothing;
  canvas_.pad().set_share(viewpoint.is_roaming() && !game_.menu_is_open() && !game_.doubt()
                              ? when_roaming
                              : PadShare::kAll);
  canvas_.pad().set_speed(factor_of_percent(game_.settings().pointer_speed_percent));
  canvas_.set_size(factor_of_percent(game_.settings().interface_percent));
}

void Interface::draw(float seconds, Tile surface_size) {
  frame_rate_.count_frame(seconds, game_);
  follow_the_settings();
  canvas_.begin_frame(seconds, surface_size);
  desk_.book.want_nothing();
  show_panels(seconds);
  if (curtain_) {
    curtain_();
  }
  game_.ask(desk_.book.query);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsAnyItemHovered()) {
    game_.play_sound(Sound::kClick);
  }
  game_.pass_timer().time(Pass::kInterface, Canvas::end_frame);
}

}  // namespace inglewold
