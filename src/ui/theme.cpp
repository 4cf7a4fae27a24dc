#include "ui/theme.hpp"

#include <array>
#include <cmath>

#include "core/files.hpp"
#include "ui/lettering.hpp"

namespace inglewold {
namespace {

constexpr float kTextPixels = 18;
constexpr float kTitlePixels = 28;
constexpr float kFigurePixels = 24;
constexpr float kMastheadPixels = 64;
constexpr float kScreenMarginEms = 0.55F;

/// Latin, Greek, Cyrillic and punctuation. Other letters are added as they are shown.
constexpr std::array<ImWchar, 9> kUsualLetters{0x20,  0x24f,  0x370,  0x3ff, 0x400,
                                               0x4ff, 0x2010, 0x2027, 0};
constexpr std::array<ImWchar, 7> kMastheadLetters{' ', ' ', 'I', 'I', 'd', 'w', 0};

TypeSetter::Style add_font(const char* path, float pixels,
                           const ImWchar* letters = kUsualLetters.data()) {
  require_readable_file(path);
  ImGui::GetIO().Fonts->AddFontFromFileTTF(path, std::round(pixels), nullptr, letters);
  return {path, std::round(pixels)};
}

void set_colours(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> uses, ImU32 colour) {
    for (const ImGuiCol use : uses) {
      style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
    }
  };
  set({ImGuiCol_Text, ImGuiCol_CheckMark}, ink::kText);
  set({ImGuiCol_TextDisabled}, ink::kFaint);
  set({ImGuiCol_TextSelectedBg}, ink::kGold);
  set({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, ink::kParchment);
  set({ImGuiCol_Border, ImGuiCol_ScrollbarGrabActive}, ink::kWood);
  set({ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header}, ink::kAgedParchment);
  set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered}, ink::kLit);
  set({ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive}, ink::kGold);
  set({ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered},
      IM_COL32(0xb9, 0x9f, 0x74, 0xff));
}

}  // namespace

void apply_theme(float scale) {
  ImGui::GetIO().Fonts->Clear();
  build_atlas_with_glyphs(
      std::array{add_font(INGLEWOLD_TEXT_FONT, kTextPixels * scale),
                 add_font(INGLEWOLD_TITLE_FONT, kTitlePixels * scale),
                 // Not in the title's face, whose old-style zero looks like a letter.
                 add_font(INGLEWOLD_TEXT_FONT, kFigurePixels * scale),
                 add_font(INGLEWOLD_TITLE_FONT, kMastheadPixels * scale, kMastheadLetters.data())});
  ImGuiStyle& style = ImGui::GetStyle();
  style = {};
  style.WindowPadding = {12, 9};
  style.WindowMinSize = {8, 8};
  style.WindowRounding = 9;
  style.PopupRounding = 7;
  style.FrameRounding = 5;
  style.ItemSpacing = {6, 5};
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  style.WindowBorderSize = std::round(3 * scale);
  style.PopupBorderSize = std::round(2 * scale);
  set_colours(style);
}

ImFont* font_of(Face face) {
  return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

float ems(float count) {
  return std::round(count * font_of(Face::kText)->FontSize);
}

void begin_panel(const char* id, ImVec2 anchor, Ems offset_ems, ImGuiWindowFlags flags) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float margin = ems(kScreenMarginEms);
  ImGui::SetNextWindowPos({margin + anchor.x * (screen.x - 2 * margin) + ems(offset_ems.x),
                           margin + anchor.y * (screen.y - 2 * margin) + ems(offset_ems.y)},
                          ImGuiCond_Always, anchor);
  // Taking the focus would cancel a click that is under way on another panel.
  if (ImGui::IsAnyItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    flags |= ImGuiWindowFlags_NoFocusOnAppearing;
  }
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav);
  // So that a panel can gain a few lines without allocating.
  constexpr int kUsualMostVertices = 4096;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.VtxBuffer.reserve(kUsualMostVertices);
  list.IdxBuffer.reserve(4 * kUsualMostVertices);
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

}  // namespace inglewold
