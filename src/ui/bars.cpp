#include "ui/bars.hpp"

#include "core/text.hpp"
#include "ui/icons.hpp"
#include "ui/theme.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

constexpr float kBarHeightEms = 1.55F;

/// Each has room for three digits, so that its neighbours stay put as it changes.
void show_count(std::string_view picture, const std::string& count, const char* label,
                const std::string& explanation) {
  const float roomy_end =
      ImGui::GetCursorPosX() + ems(kBarHeightEms + 3.4F) + ImGui::CalcTextSize(label).x;
  ImGui::BeginGroup();
  icon(picture, kBarHeightEms);
  ImGui::SameLine();
  large_figures(count);
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ems(0.3F));
  text(label, ink::kFaint);
  ImGui::EndGroup();
  ImGui::EndGroup();
  tooltip(explanation);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), roomy_end));
}

void draw_icon_on_item(std::string_view picture, float from_top_ems, float size_ems) {
  const ImVec2 low = ImGui::GetItemRectMin();
  draw_icon(picture, {(low.x + ImGui::GetItemRectMax().x) / 2, low.y + ems(from_top_ems)},
            ems(size_ems));
}

void show_speeds(Pace& pace) {
  const ImVec2 size{2.1F, 1.5F};
  pace.paused = button("", size, pace.paused) != pace.paused;
  draw_icon_on_item("pause", size.y / 2, 1);
  tooltip(tr("Pause (Space). Orders can be given while paused."));
  const std::array<const char*, 4> labels{"×1", "×3", "×10", tr("Max")};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    ImGui::SameLine(0, ems(0.2F));
    if (button(labels[i], size, !pace.paused && pace.speed == static_cast<Speed>(i))) {
      pace.speed = static_cast<Speed>(i);
      pace.paused = false;
    }
    tooltip(say("Speed (key {})", i + 1));
  }
}

void show_tool(Planner& planner, Tool tool, std::string_view picture, const char* label,
               const std::string& explanation) {
  const bool in_hand = planner.tool() == tool;

  if (button(label, {4.3F, 3.5F}, in_hand)) {
    planner.take_tool(in_hand ? Tool{} : tool);
  }

  draw_icon_on_item(picture, 1.2F, 1.85F);
  tooltip(explanation);
  ImGui::SameLine();
}

std::string explain_building(const BuildingKind& kind, const Content& content) {
  std::string explanation = translated(kind.description);
  for (const Goods& cost : kind.cost) {
    explanation += "\n" + say("Needs {}", words_for(cost, content));
  }
  return explanation;
}

}  // namespace

void show_stock(const WorldView& view, bool& list_is_open) {
  const Content& content = *view.content;
  begin_panel("stock", {0, 0});
  icon("folk", kBarHeightEms);
  ImGui::SameLine();
  large_figures(std::to_string(view.figures.size()));
  ImGui::SameLine();
  list_is_open = button(tr("Folk"), {2.8F, kBarHeightEms}, list_is_open) != list_is_open;
  tooltip(tr("List everyone, with what they are doing."));
  end_panel();
}

void show_clock(Game& game) {
  const WorldView& view = game.view();
  begin_panel("clock", {1, 0});
  icon(sun_is_up(static_cast<float>(time_of_day(view.tick)) / kTicksPerHour) ? "sun" : "moon",
       kBarHeightEms);
  ImGui::SameLine();
  large_figures(clock_time(view.tick));
  ImGui::SameLine(ems(6.3F));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ems(0.3F));
  text(say("Day {} · {}", day_number(view.tick),
           game.pace().paused || game.menu_is_open() ? tr("Paused") : words_for(view.period)),
       ink::kFaint);
  show_speeds(game.pace());
  ImGui::SameLine(0, ems(0.5F));
  if (button(tr("Menu"), {3.2F, 1.5F})) {
    game.set_menu_open(true);
  }
  tooltip(tr("Controls, and leaving the game (Escape)."));
  end_panel();
}

void show_tools(Game& game) {
  using Kind = Tool::Kind;
  const Content& content = *game.view().content;
  Planner& planner = game.planner();
  begin_panel("tools", {0.5F, 1});
  show_tool(planner, {}, "lens", tr("Look"),
            say("Click a person or a building. Drag to move the view."));
  for (const BuildingKindId id : content.buildings.ids()) {
    const BuildingKind& kind = content.buildings[id];
    show_tool(planner, {Kind::kBuild, id}, kind.model.name, translated(kind.label),
              explain_building(kind, content));
  }
  show_tool(planner, {Kind::kRoad}, "road", tr("Road"),
            say("Drag a road. Folk walk faster on it."));
  show_tool(planner, {Kind::kMark}, "axe", tr("Fell"),
            say("Click a tree, or drag over many, to have them felled."));
  show_tool(planner, {Kind::kUnmark}, "tree", tr("Spare"),
            say("Take the felling marks off trees."));
  show_tool(planner, {Kind::kRemove}, "cross", tr("Remove"),
            say("Click a building to cancel or demolish it, or drag over roads."));
  end_panel();
}

}  // namespace inglewold
