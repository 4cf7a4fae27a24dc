// The part of Game that copies, lays out several things at once, and undoes.

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

constexpr float kPlanningNoteShownS = 4;

}  // namespace

void Game::copy_area(const TileRect& area) {
  Blueprint copy = copy_of_area(view(), area);
  if (copy.empty()) {
    notify(tr("There are no buildings or roads there to copy."), kPlanningNoteShownS);
  } else if (std::ssize(copy.buildings) > Blueprint::kMostBuildings ||
             std::ssize(copy.roads) > Blueprint::kMostRoads) {
    notify(say("A blueprint holds at most {} buildings and {} stretches of road. Copy less.",
               Blueprint::kMostBuildings, Blueprint::kMostRoads),
           kMistakeShownS);
  } else {
    planner_.hold(std::move(copy));
  }
}

bool Game::use_wide_tool() {
  const std::optional<TileRect> copied = planner_.area_to_copy();
  const std::vector<Command> layout = planner_.layout(view());
  if (!planner_.is_pressed() || (!copied && layout.empty())) {
    return false;
  }
  const Tool tool = planner_.tool();
  planner_.release(view());
  if (copied) {
    copy_area(*copied);
  } else if (is_refused_as_a_guest()) {
    return true;
  } else if (tool.kind == Tool::Kind::kStamp) {
    thread_.submit(OrdersTogether{layout, tr("Place a blueprint")});
  } else {
    thread_.submit(OrdersTogether{
        layout, say("Place the {}", noun(content().buildings[tool.building].label))});
  }
  play_sound(Sound::kClick);
  return true;
}

void Game::announce_undoing() {
  const UndoStatus& status = snapshot_->undo;
  if (std::exchange(undo_receipts_, status.receipts) != status.receipts) {
    notify(status.receipt, kPlanningNoteShownS);
  }
}

}  // namespace inglewold
