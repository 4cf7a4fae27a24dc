#include "ui/screen_keyboard.hpp"

#include <SDL_events.h>
#include <imgui_internal.h>

#include <array>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

constexpr Tile kScreenKeys{13, 4};
constexpr std::array<std::u16string_view, 2> kScreenLetters{
    u"1234567890-.,abcdefghijklmnopqrstuvwxyzäöüßáéíóúñ'/ ",
    u"1234567890_!?ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜßÁÉÍÓÚÑ&: "};

/// As UTF-8.
std::array<char, 5> letter_of_screen_key(Tile key, bool in_capitals) {
  std::array<char, 5> bytes{};
  ImTextCharToUtf8(bytes.data(),
                   kScreenLetters[in_capitals ? 1 : 0][key.y * kScreenKeys.x + key.x]);
  return bytes;
}

/// It has no place on the keyboard, so nothing that is bound to a key takes it.
void send_editing_key(SDL_Keycode key) {
  SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}};
  SDL_PushEvent(&event);
}

void send_typed_letter(const std::array<char, 5>& letter) {
  SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
  std::ranges::copy(letter, std::begin(event.text.text));
  SDL_PushEvent(&event);
}

void write_in_the_middle(const char* words, const ImRect& room, ImU32 colour) {
  const ImVec2 size = ImGui::CalcTextSize(words);
  ImGui::GetForegroundDrawList()->AddText(
      {room.GetCenter().x - size.x / 2, room.GetCenter().y - size.y / 2}, colour, words);
}

}  // namespace

void ScreenKeyboard::follow(bool has_a_gamepad) {
  const bool has_a_field = ImGui::GetIO().WantTextInput && has_a_gamepad;
  if (std::exchange(had_a_field_, has_a_field) != has_a_field || !has_a_gamepad) {
    is_open_ = has_a_field;
    in_capitals_ = true;
  }
}

void ScreenKeyboard::step(Tile way) {
  chosen_ = {(chosen_.x + way.x + kScreenKeys.x) % kScreenKeys.x,
             (chosen_.y + way.y + kScreenKeys.y) % kScreenKeys.y};
}

void ScreenKeyboard::press(std::uint8_t button) {
  if (button == SDL_CONTROLLER_BUTTON_A) {
    send_typed_letter(letter_of_screen_key(chosen_, std::exchange(in_capitals_, false)));
  } else if (button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
    send_typed_letter({' '});
  } else if (button == SDL_CONTROLLER_BUTTON_X) {
    send_editing_key(SDLK_BACKSPACE);
  } else if (button == SDL_CONTROLLER_BUTTON_Y) {
    in_capitals_ = !in_capitals_;
  } else if (button == SDL_CONTROLLER_BUTTON_B || button == SDL_CONTROLLER_BUTTON_START) {
    send_editing_key(SDLK_RETURN);
    is_open_ = false;
  }
}

/// It keeps to the half of the screen that the field, where the pointer is, is not in.
void ScreenKeyboard::draw() const {
  const float pitch = ems(2.3F);
  const float gap = ems(0.25F);
  const float margin = ems(0.8F);
  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 size(pitch * kScreenKeys.x, pitch * (kScreenKeys.y + 0.6F));
  const ImVec2 low((io.DisplaySize.x - size.x) / 2, io.MousePos.y > io.DisplaySize.y / 2
                                                        ? 2 * margin
                                                        : io.DisplaySize.y - size.y - 2 * margin);
  ImRect board(low, {low.x + size.x, low.y + size.y});
  const ImRect help({low.x, low.y + pitch * kScreenKeys.y}, board.Max);
  board.Expand(margin);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(board.Min, board.Max, ink::kParchment, ems(0.5F));
  list.AddRect(board.Min, board.Max, ink::kWood, ems(0.5F), 0, ems(0.17F));
  for (const Tile key : TileRect{{}, kScreenKeys}) {
    const ImVec2 corner(low.x + pitch * static_cast<float>(key.x),
                        low.y + pitch * static_cast<float>(key.y));
    const ImRect face(corner, {corner.x + pitch - gap, corner.y + pitch - gap});
    const bool is_chosen = key == chosen_;
    list.AddRectFilled(face.Min, face.Max, is_chosen ? ink::kGold : ink::kAgedParchment, gap);
    list.AddRect(face.Min, face.Max, ink::kWood, gap, 0, is_chosen ? ems(0.17F) : 1);
    write_in_the_middle(letter_of_screen_key(key, in_capitals_).data(), face, ink::kText);
  }
  write_in_the_middle(tr("A types · X rubs out · Y capitals · RB space · B done"), help,
                      ink::kFaint);
}

}  // namespace inglewold
