// The widgets that explain the item before them.

#include <imgui_internal.h>

#include "ui/widgets.hpp"

namespace inglewold {

/// Beside a tall panel, or else above or below the bar, on the side that is towards the middle of
/// the screen, so that it hides no other control of the panel. A panel that leaves no room beside
/// it has them at the item.
bool begin_tooltip() {
  constexpr float kTallestBarEms = 7;
  constexpr float kWidestEms = 18;
  if (!ImGui::IsItemHovered()) {
    return false;
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImRect item(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ImRect panel = ImGui::GetCurrentWindow()->RootWindow->Rect();
  const bool is_tall = panel.GetHeight() > ems(kTallestBarEms);
  panel.Expand(ems(0.3F));
  const bool on_the_right = item.Min.x > screen.x / 2;
  const bool low_down = item.Min.y > screen.y / 2;
  const ImVec2 beside(on_the_right ? panel.Min.x : panel.Max.x, low_down ? item.Max.y : item.Min.y);
  const ImVec2 over(on_the_right ? item.Max.x : item.Min.x, low_down ? panel.Min.y : panel.Max.y);
  const bool is_too_wide = (on_the_right ? panel.Min.x : screen.x - panel.Max.x) < ems(kWidestEms);
  const ImVec2 by_the_item(over.x, low_down ? item.Min.y - ems(0.3F) : item.Max.y + ems(0.3F));
  const ImVec2 by_a_tall_panel = is_too_wide ? by_the_item : beside;
  ImGui::SetNextWindowPos(is_tall ? by_a_tall_panel : over, ImGuiCond_Always,
                          ImVec2(on_the_right ? 1 : 0, low_down ? 1 : 0));
  ImGui::BeginTooltip();
  return true;
}

void tooltip(std::string_view words) {
  if (begin_tooltip()) {
    wrapped_text(words, kTipEms);
    ImGui::EndTooltip();
  }
}

}  // namespace inglewold
