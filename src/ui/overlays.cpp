#include "ui/overlays.hpp"

#include <imgui_internal.h>

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/inspectors.hpp"
#include "ui/ledgers.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kNoticeEms = 24;

std::string words_for_tiding(const Tiding& tiding) {
  switch (tiding.kind) {
    case Tiding::Kind::kSaved:
      return say("Saved at {}", date_and_time(tiding.tick));
    case Tiding::Kind::kAutosaved:
      return tr("Autosaved");
    case Tiding::Kind::kLoaded:
      return say("Loaded {}", date_and_time(tiding.tick));
    default:
      return printable(tiding.words);
  }
}

void show_notice(const Notice& notice, Naming naming) {
  if (notice.refusal) {
    wrapped_text(words_for(notice.refusal, naming.content), kNoticeEms, ink::kWarning);
    return;
  }
  if (notice.tiding) {
    const bool is_trouble = notice.tiding->kind == Tiding::Kind::kTrouble;
    wrapped_text(words_for_tiding(*notice.tiding), kNoticeEms,
                 is_trouble ? ink::kWarning : ink::kText);
    return;
  }
  if (!notice.news) {
    wrapped_text(notice.text, kNoticeEms);
    return;
  }
  const Event event = notice.news->event;
  const bool is_bad = event == Event::kDied || event == Event::kBitten ||
                      event == Event::kBeastsCame || event == Event::kLivestockTaken ||
                      event == Event::kCaravanRobbed || event == Event::kPromiseBroken ||
                      event == Event::kRaided;
  const std::string words = words_for(*notice.news, naming);
  wrapped_text(notice.more_like_it > 0 ? say("{} (+{} more)", words, notice.more_like_it) : words,
               kNoticeEms, is_bad ? ink::kWarning : ink::kText);
}

/// Midway between a ledger and the selection, or beside the menu or a ledger that is too wide for
/// that, or else under it.
void begin_notices(const Game& game) {
  constexpr float kRightOfMiddleEms = 2.5F;
  constexpr float kGapEms = 0.4F;
  constexpr float kAboveTheToolsEms = 4.2F;
  const ImGuiWindow* wide = ImGui::FindWindowByName(game.menu_is_open() ? "menu" : kLedgerPanel);
  const float taken =
      wide != nullptr && (wide->Active || wide->WasActive) ? wide->Size.x / ems(1) : 0;
  if (ems(taken + kNoticeEms) > ImGui::GetIO().DisplaySize.x) {
    begin_panel("notices", {0.5F, 1}, {0, -kAboveTheToolsEms}, ImGuiWindowFlags_NoMouseInputs);
    return;
  }
  const bool stands_aside = taken > kNoticeEms + kRightOfMiddleEms;
  begin_panel("notices", {stands_aside ? 0 : 0.5F, 0},
              {stands_aside ? taken + kGapEms : kRightOfMiddleEms, kBelowTheBarsEms},
              ImGuiWindowFlags_NoMouseInputs);
}

void show_toll(const Village& village, const Content& content) {
  for (Cause cause = 0; cause < kCauseCount; ++cause) {
    if (village.deaths[cause] > 0) {
      text(say("Died of {}: {}", words_for_cause(cause, content), village.deaths[cause]),
           ink::kFaint);
    }
  }
}

}  // namespace

void show_selection(Game& game, Desk& desk) {
  // It shows the latest answer, and so does not blink while the next is on its way.
  const Inspection& inspection = game.snapshot().inspection;
  const auto* good = std::get_if<GoodId>(&inspection.subject);
  if (!game.planner().has_selection() ||
      (!inspection.person && !inspection.building && good == nullptr)) {
    return;
  }
  begin_panel("selection", {1, 0}, {0, kBelowTheBarsEms});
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

void show_notices(const Game& game) {
  constexpr float kSignEms = 1.6F;
  if (game.notices().empty() && game.snapshot().stalls.empty()) {
    return;
  }
  begin_notices(game);
  for (const Stall& stall : game.snapshot().stalls) {
    draw_sign(icon_item(kSignEms), "alarm");
    ImGui::SameLine();
    wrapped_text(words_for(stall), kNoticeEms - kSignEms, ink::kWarning);
  }
  for (const Notice& notice : game.notices()) {
    show_notice(notice, game.view());
  }
  end_panel();
}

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
