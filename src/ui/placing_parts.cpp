#include "ui/placing_parts.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/pen.hpp"

namespace inglewold {
namespace {

/// It curls back to the left for undoing, and to the right for redoing.
void draw_retracing_arrow(const Pen& pen, Retrace way, bool is_idle) {
  const unsigned colour = is_idle ? 0xb9a47c : 0x3b2a1e;
  const float x = way == Retrace::kUndo ? 1 : -1;
  pen.line({{-0.75F * x, -0.3F},
            {0.35F * x, -0.3F},
            {0.75F * x, 0},
            {0.75F * x, 0.4F},
            {0.35F * x, 0.7F},
            {-0.2F * x, 0.7F}},
           0.22F, colour);
  pen.line({{-0.3F * x, -0.8F}, {-0.8F * x, -0.3F}, {-0.3F * x, 0.2F}}, 0.22F, colour);
}

void explain_retracing(Retrace way, const std::string& step) {
  if (way == Retrace::kRedo) {
    wrapped_text(step.empty() ? say("There is nothing to redo.") : say("Redo: {}", step), kTipEms);
    return;
  }
  wrapped_text(step.empty() ? say("There is nothing to undo.") : say("Undo: {}", step), kTipEms);
  wrapped_text(tr("It takes back an order, and not time: what has been built, taken down or "
                  "felled since then stays so."),
               kTipEms, ink::kFaint);
}

void show_retracing_button(Game& game, Retrace way, const std::string& step, Ems size) {
  if (blank_button(way == Retrace::kUndo ? tr("Undo") : tr("Redo"), size)) {
    game.retrace(way);
  }
  draw_retracing_arrow({Plate().at({size.x / 2, size.y / 2}), ems(1)}, way, step.empty());
  if (begin_tooltip()) {
    explain_retracing(way, step);
    text(game.key_for(way == Retrace::kUndo ? KeyAction::kUndo : KeyAction::kRedo), ink::kFaint);
    ImGui::EndTooltip();
  }
}

}  // namespace

bool button_unless(bool is_idle, std::string_view label, Ems size) {
  constexpr ImU32 kIdleInk = IM_COL32(0xa5, 0x91, 0x70, 0xff);
  const bool clicked = blank_button(label, size);
  Plate().write(label, {0.15F, size.y / 2}, size.x - 0.3F,
                {.colour = is_idle ? kIdleInk : ink::kText, .align = 0.5F});
  return clicked && !is_idle;
}

void show_turn_button(Game& game, Ems size) {
  if (button(tr("Turn"), size)) {
    game.planner().turn(game.view());
  }
  tooltip(tr("Turn it a quarter."));
}

void show_done_button(Game& game, Ems size) {
  if (button(tr("Done"), size)) {
    game.planner().take_tool({});
  }
  tooltip(tr("Put it away. A right click does so too."));
}

void show_undo_buttons(Game& game, Ems size) {
  const UndoStatus& status = game.snapshot().undo;
  const Ems each{size.x, (size.y - ImGui::GetStyle().ItemSpacing.y / ems(1)) / 2};
  ImGui::BeginGroup();
  show_retracing_button(game, Retrace::kUndo, status.next_undo, each);
  show_retracing_button(game, Retrace::kRedo, status.next_redo, each);
  ImGui::EndGroup();
}

void explain_cost(const Game& game, std::span<const Goods> cost) {
  const Content& content = game.content();
  wrapped_text(
      cost.empty() ? say("Costs nothing but work") : say("Costs {}", words_for(cost, content)),
      kTipEms, ink::kFaint);
  std::vector<Goods> lacking;
  for (const Goods& goods : cost) {
    if (const int more = goods.amount - game.village().stock[goods.good.index]; more > 0) {
      lacking.push_back(goods.with_amount(more));
    }
  }
  if (!lacking.empty()) {
    wrapped_text(say("The stock lacks {}. A site will wait for it.", words_for(lacking, content)),
                 kTipEms, ink::kWarning);
  }
}

}  // namespace inglewold
