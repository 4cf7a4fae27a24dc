// The widgets that scroll.

#include <imgui_internal.h>

#include <algorithm>

#include "ui/widgets.hpp"

namespace inglewold {

void begin_scroll(const char* id, float width, float most_height) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  ImGui::PushID(id);
  const float contents = storage.GetFloat(ImGui::GetID("contents"));
  float& height = *storage.GetFloatRef(ImGui::GetID("height"));
  const bool pointer_is_under =
      ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                             ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      ImGui::GetIO().MousePos.y > ImGui::GetCursorScreenPos().y + height;
  if (!pointer_is_under || height == 0) {
    height = std::min(contents, ems(most_height));
  }
  ImGui::BeginChild("region", {ems(width), std::max(height, ems(1))});
}

void end_scroll() {
  const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
  const float contents = layout.CursorMaxPos.y - layout.CursorStartPos.y;
  ImGui::EndChild();
  ImGui::GetStateStorage()->SetFloat(ImGui::GetID("contents"), contents);
  ImGui::PopID();
}

void forget_scroll_heights() {
  ImGui::GetStateStorage()->Clear();
}

bool pointer_is_here() {
  return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

}  // namespace inglewold
