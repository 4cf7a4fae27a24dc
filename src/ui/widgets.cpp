#include "ui/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/lettering.hpp"
#include "ui/transcript.hpp"

namespace inglewold {
namespace {

constexpr float kCentred = 0.5F;
constexpr float kTightGapEms = 0.15F;

/// Notes words for the item before, if a transcript is being kept and the item can be seen.
void transcribe(std::string_view words, bool is_control, float shrunk_to = 1) {
  auto* transcript = static_cast<Transcript*>(ImGui::GetIO().UserData);
  if (transcript != nullptr && ImGui::IsItemVisible()) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const ImVec2 middle = ImRect(low, high).GetCenter();
    transcript->push_back({std::string(words),
                           {middle.x, middle.y},
                           is_control,
                           {high.x - low.x, high.y - low.y},
                           !ImGui::GetCurrentWindow()->ClipRect.Contains(middle),
                           std::nullopt,
                           shrunk_to});
  }
}

/// Its place tells a control from others: two may have the same label, or none.
void push_place_as_id() {
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY() * ImGui::GetIO().DisplaySize.x +
                                 ImGui::GetCursorPosX()));
}

bool plain_button(std::string_view name, ImVec2 pixels, ImU32 colour, float border) {
  push_place_as_id();
  ImGui::PushStyleColor(ImGuiCol_Button, colour);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, border);
  const bool clicked = ImGui::Button("##button", pixels);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::PopID();
  transcribe(name, true);
  return clicked;
}

bool named_button(std::string_view name, std::string_view label, Ems size, bool chosen) {
  const bool clicked = blank_button(name, size, chosen);
  Plate().write(label, {kTightGapEms, size.y / 2}, size.x - 2 * kTightGapEms, {.align = kCentred});
  return clicked;
}

/// One of the small buttons that make up a control.
bool key_of(std::string_view control, const std::string& label, bool chosen = false) {
  return named_button(std::string(control) + " " + label, label, {kRowEms, kRowEms}, chosen);
}

/// Over the text field before it, whose own letters neither join nor run from right to left.
void show_shaped_unless_edited(std::string_view words) {
  const std::string_view shown = lettered(words);
  if (ImGui::IsItemActive() || shown == words) {
    return;
  }
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const ImVec2 inset = ImGui::GetStyle().FramePadding;
  ImGui::RenderFrame(low, high, ink::kAgedParchment, true, ImGui::GetStyle().FrameRounding);
  const ImVec4 bounds(low.x, low.y, high.x, high.y);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {low.x + inset.x, low.y + inset.y}, ink::kText,
                                      shown.begin(), shown.end(), 0, &bounds);
}

}  // namespace

void large_figures(std::string_view words) {
  ImGui::PushFont(font_of(Face::kFigures));
  text(words);
  ImGui::PopFont();
}

void text(std::string_view words, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  const std::string_view shown = lettered(words);
  ImGui::TextUnformatted(shown.begin(), shown.end());
  ImGui::PopStyleColor();
  transcribe(words, false);
}

void wrapped_text(std::string_view words, float width, ImU32 colour) {
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ems(width));
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void section(std::string_view words) {
  ImGui::Separator();
  text(words, ink::kFaint);
}

bool heading(std::string_view words, float width) {
  const Plate plate({width - kRowEms, kButtonEms});
  plate.write(words, {0, kButtonEms / 2}, width - kButtonEms, {.face = Face::kTitle});
  ImGui::SameLine(0, 0);
  return key_of(words, "×");
}

bool button(std::string_view label, Ems size, bool chosen) {
  return named_button(label, label, size, chosen);
}

bool blank_button(std::string_view name, Ems size, bool chosen) {
  return plain_button(name, {ems(size.x), ems(size.y)}, chosen ? ink::kGold : ink::kAgedParchment,
                      chosen ? ems(0.1F) : 1);
}

bool clickable_row(std::string_view name, Ems size, bool chosen) {
  return plain_button(name, {ems(size.x), ems(size.y)}, chosen ? ink::kLit : 0, 0);
}

void drag_area(std::string_view name, Ems size) {
  // Unlike a button's, its id must last though it moves while it is held.
  ImGui::PushID(name.begin(), name.end());
  ImGui::InvisibleButton("##area", {ems(size.x), ems(size.y)});
  ImGui::PopID();
  transcribe(name, true);
}

void transcribe_track(float left, float length, float share) {
  auto* transcript = static_cast<Transcript*>(ImGui::GetIO().UserData);
  if (transcript != nullptr && ImGui::IsItemVisible()) {
    transcript->back().track = {left, left + length, left + std::clamp(share, 0.0F, 1.0F) * length};
  }
}

bool link(std::string_view words, float width, ImU32 colour) {
  const std::string_view shown = lettered(words);
  const ImVec2 size = ImGui::CalcTextSize(shown.begin(), shown.end(), false, ems(width));
  const bool clicked = plain_button(words, size, 0, 0);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, ImGui::GetItemRectMin(), colour, shown.begin(),
                                      shown.end(), ems(width));
  return clicked;
}

int stepper(std::string_view name, std::string_view value, float value_width) {
  ImGui::BeginGroup();
  const bool less = key_of(name, "–");
  ImGui::SameLine(0, 0);
  Plate({value_width, kRowEms}).write(value, {0, kRowEms / 2}, value_width, {.align = kCentred});
  ImGui::SameLine(0, 0);
  const bool more = key_of(name, "+");
  ImGui::EndGroup();
  return static_cast<int>(more) - static_cast<int>(less);
}

std::optional<float> slider(std::string_view label, float share, std::string_view value,
                            float width) {
  constexpr float kLabelEms = 5.2F;
  constexpr float kValueEms = 3.6F;
  const float gauge_ems = width - kLabelEms - kValueEms;
  drag_area(label, {width, kRowEms});
  const Plate plate;
  transcribe_track(plate.at({kLabelEms, 0}).x, ems(gauge_ems), share);
  plate.write(label, {0, kRowEms / 2}, kLabelEms - 0.3F);
  plate.gauge(share, {kLabelEms, kRowEms / 2}, gauge_ems, ink::kGold);
  plate.write(value, {width - kValueEms, kRowEms / 2}, kValueEms, {.align = 1});
  const float at = (ImGui::GetIO().MousePos.x - plate.at({kLabelEms, 0}).x) / ems(gauge_ems);
  return ImGui::IsItemActive() ? std::optional(std::clamp(at, 0.0F, 1.0F)) : std::nullopt;
}

void text_field(const char* name, std::string& words, float width, std::size_t most_bytes) {
  words = with_stand_ins(words);
  words.resize(most_bytes);
  ImGui::PushID(name);
  ImGui::SetNextItemWidth(ems(width));
  ImGui::InputTextWithHint("##text", name, words.data(), most_bytes + 1);
  ImGui::PopID();
  words.resize(std::char_traits<char>::length(words.c_str()));
  want_letters_of(words);
  words = without_stand_ins(words, most_bytes);
  show_shaped_unless_edited(words);
  transcribe(name, true);
}

std::optional<int> number_picker(std::string_view name, int chosen, int low, int high) {
  std::optional<int> picked;
  ImGui::BeginGroup();
  for (int number = low; number <= high; ++number) {
    if (number > low) {
      ImGui::SameLine(0, ems(kTightGapEms));
    }
    if (key_of(name, std::to_string(number), number == chosen)) {
      picked = number;
    }
  }
  ImGui::EndGroup();
  return picked;
}

void meter(std::string_view label, float share, float width, ImU32 colour) {
  constexpr float kLabelShare = 0.58F;
  const Plate plate({width, 1});
  plate.write(label, {0, 0.5F}, width * kLabelShare - kTightGapEms);
  plate.gauge(share, {width * kLabelShare, 0.5F}, width * (1 - kLabelShare), colour);
}

float share_of(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(std::max(1, whole));
}

Plate::Plate() : corner_(ImGui::GetItemRectMin()) {}

Plate::Plate(Ems size) : corner_(ImGui::GetCursorScreenPos()) {
  ImGui::Dummy({ems(size.x), ems(size.y)});
}

ImVec2 Plate::at(Ems place) const {
  return {corner_.x + ems(place.x), corner_.y + ems(place.y)};
}

void Plate::write(std::string_view words, Ems left_middle, float room, const Style& style) const {
  const ImFont* font = font_of(style.face);
  const std::string_view shown = lettered(words, font);
  const float natural =
      font->CalcTextSizeA(font->FontSize, FLT_MAX, 0, shown.begin(), shown.end()).x;
  const float width = std::min(natural, ems(room));
  const float size = natural > width ? font->FontSize * width / natural : font->FontSize;
  const ImVec2 start = at(left_middle);
  ImGui::GetWindowDrawList()->AddText(
      font, size, {start.x + style.align * (ems(room) - width), std::round(start.y - size / 2)},
      style.colour, shown.begin(), shown.end());
  transcribe(words, false, size / font->FontSize);
}

void Plate::write(std::string_view words, Ems left_middle, float room) const {
  write(words, left_middle, room, {});
}

void Plate::gauge(float share, Ems left_middle, float width, ImU32 colour) const {
  constexpr ImU32 kGroove = IM_COL32(0xd3, 0xbe, 0x92, 0xff);
  const float half = ems(0.2F);
  const ImVec2 start = at(left_middle);
  const auto fill = [&](float part, ImU32 ink) {
    ImGui::GetWindowDrawList()->AddRectFilled(
        {start.x, start.y - half}, {start.x + part * ems(width), start.y + half}, ink, half);
  };
  fill(1, kGroove);
  if (share > 0) {
    fill(std::min(share, 1.0F), colour);
  }
}

}  // namespace inglewold
