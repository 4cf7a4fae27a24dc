#include "ui/dialogs.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

void show_toll(const Village& village, const Content& content) {
  for (Cause cause = 0; cause < kCauseCount; ++cause) {
    if (village.deaths[cause] > 0) {
      text(say("Died of {}: {}", words_for_cause(cause, content), village.deaths[cause]),
           ink::kFaint);
    }
  }
}

}  // namespace

void show_doubt(Game& game, const Doubt& doubt) {
  const bool is_fire = doubt.loss == Essential::kFire;
  begin_panel("doubt", {0.5F, kDialogDownTheScreen});
  const bool closed =
      heading(is_fire ? tr("Demolish the only fire?") : tr("Demolish the only store?"), kDialogEms);
  tooltip(tr("Close"));
  wrapped_text(is_fire ? tr("Folk will have nowhere to gather, and those with no heated home will "
                            "have nowhere to get warm.")
                       : tr("Its goods will be left on the ground, where food spoils faster, and "
                            "haulers will have nowhere to take more."),
               kDialogEms);
  const bool kept = button(tr("Keep it"), kChoiceEms);
  tooltip(tr("Leave it standing."));
  ImGui::SameLine();
  const bool meant = button(tr("Demolish it"), kChoiceEms);
  tooltip(tr("Have it taken down all the same."));
  end_panel();
  if (closed || kept || meant) {
    game.settle_doubt(meant);
  }
}

void show_fate(Game& game, Desk& desk) {
  const Village& village = game.village().village;
  if (game.village().people > 0 || village.fate.empty()) {
    desk.has_read_the_fate = false;
    return;
  }
  if (desk.has_read_the_fate || game.timeline_is_open()) {
    return;
  }
  begin_panel("fate", {0.5F, kDialogDownTheScreen});
  const std::string place = noun(game.content().milestones[village.milestone].label);
  const bool closed = heading(say("The {} has died out", place), kDialogEms);
  tooltip(tr("Close"));
  text(say("The last of its folk died on {}.", date_of(village.last_death_at)), ink::kFaint);
  ImGui::Separator();
  show_chain(game, desk, village.fate, kDialogEms);
  ImGui::Separator();
  show_toll(village, game.content());
  desk.has_read_the_fate = button(tr("Look around"), kChoiceEms) || closed;
  tooltip(tr("Close this, and see what is left."));
  ImGui::SameLine();
  if (button(tr("Go back in time"), kChoiceEms)) {
    desk.has_read_the_fate = true;
    game.set_timeline_open(true);
  }
  tooltip(tr("Open the timeline, and take over from an earlier moment."));
  end_panel();
}

}  // namespace inglewold
