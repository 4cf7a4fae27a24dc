#include "ui/typing.hpp"

#include <SDL_clipboard.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "ui/lettering.hpp"

namespace inglewold {
namespace {

/// They go by what a key is marked with, so that Ctrl+V pastes on any layout.
constexpr std::array<std::pair<ImGuiKey, SDL_Keycode>, 14> kEditingKeys{{
    {ImGuiKey_LeftArrow, SDLK_LEFT},
    {ImGuiKey_RightArrow, SDLK_RIGHT},
    {ImGuiKey_Home, SDLK_HOME},
    {ImGuiKey_End, SDLK_END},
    {ImGuiKey_Delete, SDLK_DELETE},
    {ImGuiKey_Backspace, SDLK_BACKSPACE},
    {ImGuiKey_Enter, SDLK_RETURN},
    {ImGuiKey_KeyPadEnter, SDLK_KP_ENTER},
    {ImGuiKey_Escape, SDLK_ESCAPE},
    {ImGuiKey_A, SDLK_a},
    {ImGuiKey_C, SDLK_c},
    {ImGuiKey_V, SDLK_v},
    {ImGuiKey_X, SDLK_x},
    {ImGuiKey_Z, SDLK_z},
}};

/// It lasts until the next call.
const char* text_of_the_clipboard(void* /*context*/) {
  static std::string text;
  const std::unique_ptr<char, void (*)(void*)> given(SDL_GetClipboardText(), SDL_free);
  text = with_stand_ins(given ? given.get() : "");
  return text.c_str();
}

}  // namespace

void Typing::set_up() {
  ImGuiIO& io = ImGui::GetIO();
  for (const auto& [key, code] : kEditingKeys) {
    io.KeyMap[key] = key;
  }
  io.GetClipboardTextFn = text_of_the_clipboard;
  io.SetClipboardTextFn = [](void* /*context*/, const char* text) {
    SDL_SetClipboardText(without_stand_ins(text).c_str());
  };
}

bool Typing::handle(const SDL_Event& event) {
  const bool is_typed =
      ImGui::GetIO().WantTextInput && (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT);
  if (is_typed) {
    waiting_.push_back(event);
  }
  return is_typed;
}

void Typing::feed() {
  ImGuiIO& io = ImGui::GetIO();
  // A key must be seen to rise before it can be pressed again.
  if (std::exchange(has_pressed_, false)) {
    std::ranges::fill(io.KeysDown, false);
    io.KeyCtrl = io.KeyShift = false;
    return;
  }
  for (bool has_text = false; !waiting_.empty() && !has_pressed_; waiting_.pop_front()) {
    const SDL_Event& event = waiting_.front();
    if (event.type == SDL_TEXTINPUT) {
      io.AddInputCharactersUTF8(with_stand_ins(event.text.text).c_str());
      has_text = true;
      continue;
    }
    const SDL_Keysym& pressed = event.key.keysym;
    const bool with_control = (pressed.mod & KMOD_CTRL) != 0;
    const bool is_a_letter = pressed.sym >= SDLK_a && pressed.sym <= SDLK_z;
    const auto* const key =
        std::ranges::find(kEditingKeys, pressed.sym, &std::pair<ImGuiKey, SDL_Keycode>::second);
    if (key == kEditingKeys.end() || (is_a_letter && !with_control)) {
      continue;
    }
    if (has_text) {
      return;
    }
    io.KeysDown[key->first] = has_pressed_ = true;
    io.KeyCtrl = with_control;
    io.KeyShift = (pressed.mod & KMOD_SHIFT) != 0;
  }
}

}  // namespace inglewold
