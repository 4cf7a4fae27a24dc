#include "ui/theme.hpp"

#include <array>
#include <cmath>

#include "core/files.hpp"

namespace inglewold {
namespace {

constexpr float kTextPixels = 18;
constexpr float kTitlePixels = 28;
constexpr float kFigurePixels = 26;
constexpr float kScreenMarginEms = 0.55F;

void add_font(const char* path, float pixels) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 9> kRanges{0x20,  0x24f,  0x370,  0x3ff, 0x400,
                                                  0x4ff, 0x2010, 0x2027, 0};
  require_readable_file(path);
  ImGui::GetIO().Fonts->AddFontFromFileTTF(path, std::round(pixels), nullptr, kRanges.data());
}

void set_colours(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> uses, ImU32 colour) {
    for (const ImGuiCol use : uses) {
      style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
    }
  };
  set({ImGuiCol_Text, ImGuiCol_CheckMark}, ink::kText);
  set({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, ink::kParchment);
  set({ImGuiCol_Border, ImGuiCol_ScrollbarGrabActive}, ink::kWood);
  set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header}, ink::kAgedParchment);
  set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered},
      IM_COL32(0xf0, 0xd0, 0x8c, 0xff));
  set({ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive}, ink::kGold);
  set({ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered},
      IM_COL32(0xb9, 0x9f, 0x74, 0xff));
}

void draw_centred(std::string_view label, ImVec2 low, ImVec2 high) {
  const ImVec2 size = ImGui::CalcTextSize(label.begin(), label.end());
  ImGui::GetWindowDrawList()->AddText(
      {(low.x + high.x - size.x) / 2, (low.y + high.y - size.y) / 2}, ink::kText, label.begin(),
      label.end());
}

}  // namespace

void apply_theme(float scale) {
  ImGui::GetIO().Fonts->Clear();
  add_font(INGLEWOLD_TEXT_FONT, kTextPixels * scale);
  add_font(INGLEWOLD_TITLE_FONT, kTitlePixels * scale);
  add_font(INGLEWOLD_TEXT_FONT, kFigurePixels * scale);
  ImGuiStyle& style = ImGui::GetStyle();
  style = {};
  style.WindowPadding = {12, 9};
  style.WindowMinSize = {8, 8};
  style.WindowRounding = 9;
  style.PopupRounding = 7;
  style.FrameRounding = 5;
  style.ItemSpacing = {6, 5};
  style.ScaleAllSizes(scale);
  style.WindowBorderSize = std::round(3 * scale);
  style.PopupBorderSize = std::round(2 * scale);
  set_colours(style);
}

float ems(float count) {
  return std::round(count * ImGui::GetIO().Fonts->Fonts[0]->FontSize);
}

void begin_panel(const char* id, ImVec2 anchor, ImVec2 offset_ems) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float margin = ems(kScreenMarginEms);
  ImGui::SetNextWindowPos({margin + anchor.x * (screen.x - 2 * margin) + ems(offset_ems.x),
                           margin + anchor.y * (screen.y - 2 * margin) + ems(offset_ems.y)},
                          ImGuiCond_Always, anchor);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav);
}

/// A fine gold line inside the wooden frame.
void end_panel() {
  const float inset = ems(0.22F);
  const ImVec2 low = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRectFullScreen();
  list.AddRect({low.x + inset, low.y + inset}, {low.x + size.x - inset, low.y + size.y - inset},
               IM_COL32(0xc9, 0xa4, 0x5c, 0xb0), ImGui::GetStyle().WindowRounding - inset / 2);
  list.PopClipRect();
  ImGui::End();
}

void title(std::string_view words) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
  text(words);
  ImGui::PopFont();
}

// Not in the title's face, whose old-style zero looks like a letter.
void large_figures(std::string_view words) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[2]);
  text(words);
  ImGui::PopFont();
}

void text(std::string_view words, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(words.begin(), words.end());
  ImGui::PopStyleColor();
}

void wrapped_text(std::string_view words, float width_ems, ImU32 colour) {
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ems(width_ems));
  text(words, colour);
  ImGui::PopTextWrapPos();
}

bool button(std::string_view label, ImVec2 size_ems, bool chosen) {
  // Its place tells it from others: two buttons may have the same label, or none.
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY() * ImGui::GetIO().DisplaySize.x +
                                 ImGui::GetCursorPosX()));
  ImGui::PushStyleColor(ImGuiCol_Button, chosen ? ink::kGold : ink::kAgedParchment);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, chosen ? ems(0.1F) : 1);
  const float width =
      std::max(ems(size_ems.x), ImGui::CalcTextSize(label.begin(), label.end()).x + ems(0.6F));
  const bool clicked = ImGui::Button("##button", {width, ems(size_ems.y)});
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::PopID();
  // On a tall button the label goes to the bottom, and leaves room for an icon.
  const ImVec2 high = ImGui::GetItemRectMax();
  draw_centred(label, {ImGui::GetItemRectMin().x, high.y - ems(std::min(size_ems.y, 1.5F))}, high);
  return clicked;
}

/// Above or below the item, whichever is towards the middle, so that it hides no neighbour.
void tooltip(std::string_view words) {
  constexpr float kWidthEms = 17;
  if (!ImGui::IsItemHovered()) {
    return;
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const ImVec2 anchor(low.x > screen.x / 2 ? 1 : 0, low.y > screen.y / 2 ? 1 : 0);
  ImGui::SetNextWindowPos(
      {anchor.x > 0 ? high.x : low.x, anchor.y > 0 ? low.y - ems(0.8F) : high.y + ems(0.8F)},
      ImGuiCond_Always, anchor);
  ImGui::BeginTooltip();
  wrapped_text(words, kWidthEms);
  ImGui::EndTooltip();
}

/// A thin gauge under its label, so that nobody takes it for a button.
void meter(std::string_view label, float share, float width_ems, ImU32 colour) {
  text(label);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ems(0.15F));
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, colour);
  ImGui::ProgressBar(share, {ems(width_ems), ems(0.45F)}, "");
  ImGui::PopStyleColor();
}

}  // namespace inglewold
