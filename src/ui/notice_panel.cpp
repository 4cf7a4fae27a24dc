#include "ui/notice_panel.hpp"

#include <imgui_internal.h>

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/panel_names.hpp"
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
  const ImGuiWindow* wide =
      ImGui::FindWindowByName(game.menu_is_open() ? kMenuPanel : kLedgerPanel);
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

}  // namespace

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

}  // namespace inglewold
