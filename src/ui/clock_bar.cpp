#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/bars.hpp"
#include "ui/clock_dial.hpp"
#include "ui/icons.hpp"
#include "ui/key_hints.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

bool sign_button(std::string_view name, std::string_view sign, bool chosen) {
  constexpr Ems kSize{1.8F, kButtonEms};
  const bool clicked = blank_button(name, kSize, chosen);
  draw_sign({Plate().at({kSize.x / 2, kButtonEms / 2}), ems(1)}, sign);
  return clicked;
}

void show_speeds(Game& game) {
  Pace& pace = game.pace();
  pace.paused = sign_button(tr("Pause"), "pause", pace.paused) != pace.paused;
  key_tooltip(game, tr("Pause. Orders can be given while paused."), KeyAction::kPause);
  const std::array<const char*, 4> labels{"×1", "×3", "×10", tr("Max")};
  const std::array speeds{tr("Normal speed: a game minute in each second."),
                          tr("Three times as fast."), tr("Ten times as fast."),
                          tr("As fast as the computer can.")};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    ImGui::SameLine(0, ems(0.2F));
    if (button(labels[i], {2, kButtonEms}, !pace.paused && pace.speed == static_cast<Speed>(i))) {
      pace.speed = static_cast<Speed>(i);
      pace.paused = false;
    }
    key_tooltip(game, speeds[i],
                static_cast<KeyAction>(static_cast<std::size_t>(KeyAction::kSpeed1) + i));
  }
}

void show_date(Game& game, BookDesk& book) {
  constexpr float kWidth = 16;
  constexpr float kTimeWidth = 3.4F;
  const WorldView& view = game.view();
  const Plate plate({kWidth, kButtonEms});
  plate.write(clock_time(view.tick), {0, kButtonEms / 2}, kTimeWidth, {.face = Face::kFigures});
  const bool held = game.pace().paused || game.menu_is_open();
  const bool is_past = game.snapshot().timeline.is_in_the_past;
  const Weather weather = view.weather(view.tick);
  const KeptWords::Facts facts{day_number(view.tick),
                               (view.tick + kStartOfGame) / view.content->climate.spell,
                               (held ? 1 : 0) + (is_past ? 2 : 0)};
  const std::string& date = book.date.about(facts, [&] {
    const char* state = held ? tr("Paused") : words_for(weather);
    return say("{} · {}", date_of(view.tick), is_past ? tr("The past") : state);
  });
  plate.write(date, {kTimeWidth, kButtonEms / 2}, kWidth - kTimeWidth,
              {.colour = is_past ? ink::kWarning : ink::kText, .align = 1});
  explain_the_time(view);
}

}  // namespace

void show_clock(Game& game, Desk& desk) {
  begin_panel("clock", {1, 0});
  show_dial(game.view(), 2 * kButtonEms + 0.25F);
  ImGui::SameLine();
  ImGui::BeginGroup();
  show_date(game, desk.book);
  show_speeds(game);
  ImGui::SameLine(0, ems(0.45F));
  if (sign_button(tr("Back to the camp"), "home", false)) {
    game.go_home();
  }
  key_tooltip(game, tr("Back to the camp"), KeyAction::kHome);
  ImGui::SameLine(0, ems(0.2F));
  if (button(tr("Menu"), {2.9F, kButtonEms})) {
    game.set_menu_open(true);
  }
  key_tooltip(game, tr("Settings, saving, loading, and leaving the game."), KeyAction::kMenu);
  ImGui::EndGroup();
  end_panel();
}

}  // namespace inglewold
