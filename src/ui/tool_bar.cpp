#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/bars.hpp"
#include "ui/blueprint_panels.hpp"
#include "ui/icons.hpp"
#include "ui/panel_names.hpp"
#include "ui/parts.hpp"
#include "ui/placing_parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr Ems kToolEms{3.7F, 3.2F};
constexpr Ems kCardEms{6, 4.9F};
constexpr Ems kAboveTheToolsEms{0, -4.6F};
constexpr int kCardsInARow = 9;

/// Labels the button before it, and gives the pen for its picture.
Pen dress_tool(const char* label) {
  const Plate plate;
  plate.write(label, {0.1F, 2.55F}, kToolEms.x - 0.2F, {.align = 0.5F});
  return {plate.at({kToolEms.x / 2, 1.15F}), ems(1.75F)};
}

void show_tool(Planner& planner, Desk& desk, Tool::Kind kind, std::string_view sign,
               const char* label, const char* explanation) {
  const bool in_hand = planner.tool().kind == kind;
  const bool holds_a_copy = kind == Tool::Kind::kCopy && planner.tool().kind == Tool::Kind::kStamp;
  if (blank_button(label, kToolEms, (in_hand || holds_a_copy) && !desk.shelf)) {
    planner.take_tool(in_hand ? Tool{} : Tool{kind});
    desk.shelf.reset();
    desk.ledger = kind == Tool::Kind::kCopy ? LedgerKind::kNone : desk.ledger;
  }
  draw_sign(dress_tool(label), sign);
  // It would lie over the choices that these tools open.
  if (!in_hand || (kind != Tool::Kind::kCopy && kind != Tool::Kind::kShape)) {
    tooltip(explanation);
  }
  ImGui::SameLine();
}

void explain_shelf(const Content& content, const std::string& group) {
  std::string list;
  for (const BuildingKindId id : content.buildings.ids()) {
    if (content.buildings[id].group == group) {
      add_to_list(list, noun(content.buildings[id].label));
    }
  }
  wrapped_text(say("Build: {}", list), kTipEms);
}

/// A shelf goes by the picture of its first building.
void show_shelf_button(Game& game, Desk& desk, BuildingKindId first) {
  const Content& content = game.content();
  const std::string& group = content.buildings[first].group;
  const Tool tool = game.planner().tool();
  const bool in_hand =
      tool.kind == Tool::Kind::kBuild && content.buildings[tool.building].group == group;
  if (blank_button(translated(group), kToolEms, in_hand || desk.shelf == group)) {
    desk.shelf = desk.shelf == group ? std::nullopt : std::optional(group);
    desk.ledger = LedgerKind::kNone;
    game.planner().take_tool({});
    game.planner().select({});
  }
  draw_icon(dress_tool(translated(group)), content, first);
  if (desk.shelf != group && begin_tooltip()) {
    explain_shelf(content, group);
    ImGui::EndTooltip();
  }
  ImGui::SameLine();
}

void show_cost(const Game& game, const Plate& plate, const BuildingKind& kind, float down) {
  const auto count = static_cast<float>(kind.cost.size());
  const float each = std::min(2.4F, kCardEms.x / std::max(1.0F, count));
  float across = (kCardEms.x - each * count) / 2;
  for (const Goods& cost : kind.cost) {
    const bool lacking = game.village().stock[cost.good.index] < cost.amount;
    draw_icon({plate.at({across + 0.6F, down}), ems(0.95F)}, game.content(), cost.good);
    if (lacking) {
      draw_sign({plate.at({across + 0.25F, down - 0.3F}), ems(0.6F)}, "alarm");
    }
    plate.write(std::to_string(cost.amount), {across + 1.25F, down}, each - 1.25F,
                {.colour = lacking ? ink::kWarning : ink::kText});
    across += each;
  }
}

void explain_card(const Game& game, const BuildingKind& kind, bool locked) {
  const Content& content = game.content();
  if (!begin_tooltip()) {
    return;
  }
  wrapped_text(translated(kind.description), kTipEms);
  for (const Recipe& recipe : kind.employs.recipes) {
    wrapped_text(words_for(recipe, content), kTipEms, ink::kGood);
  }
  if (kind.employs.range_tiles > 0) {
    wrapped_text(say_count("Its workers go as far as {} tile", "Its workers go as far as {} tiles",
                           kind.employs.range_tiles),
                 kTipEms, ink::kFaint);
  }
  explain_cost(game, kind.cost);
  if (locked) {
    const Milestone& milestone = content.milestones[kind.unlocked_by];
    wrapped_text(
        say("Locked until this is a {} of {} folk", noun(milestone.label), milestone.people),
        kTipEms, ink::kWarning);
  }
  ImGui::EndTooltip();
}

void show_card(Game& game, BuildingKindId id) {
  constexpr ImU32 kVeil = IM_COL32(0xdd, 0xd5, 0xc2, 0xb8);
  constexpr float kLastLine = 4.15F;
  const Content& content = game.content();
  const BuildingKind& kind = content.buildings[id];
  const bool locked = is_locked(game, id);
  if (blank_button(translated(kind.label), kCardEms) && !locked) {
    start_building(game, id);
  }
  const Plate plate;
  draw_icon({plate.at({kCardEms.x / 2, 1.4F}), ems(2.2F)}, content, id);
  if (locked) {
    ImGui::GetWindowDrawList()->AddRectFilled(plate.at({}), plate.at(kCardEms), kVeil,
                                              ImGui::GetStyle().FrameRounding);
    draw_sign({plate.at({1.4F, kLastLine}), ems(0.9F)}, "lock");
    plate.write(translated(content.milestones[kind.unlocked_by].label), {2.1F, kLastLine},
                kCardEms.x - 2.3F, {.colour = ink::kFaint});
  } else {
    show_cost(game, plate, kind, kLastLine);
  }
  plate.write(translated(kind.label), {0.1F, 3.1F}, kCardEms.x - 0.2F,
              {.colour = locked ? ink::kFaint : ink::kText, .align = 0.5F});
  explain_card(game, kind, locked);
}

void show_shelf(Game& game, const std::string& group) {
  begin_panel(kShelfPanel, {0.5F, 1}, kAboveTheToolsEms);
  int shown = 0;
  for (const BuildingKindId id : game.content().buildings.ids()) {
    if (game.content().buildings[id].group != group) {
      continue;
    }
    if (shown++ % kCardsInARow != 0) {
      ImGui::SameLine();
    }
    show_card(game, id);
  }
  end_panel();
}

void show_building_in_hand(Game& game, BuildingKindId id) {
  constexpr float kNameWidth = 7;
  const BuildingKind& kind = game.content().buildings[id];
  begin_panel("in hand", {0.5F, 1}, kAboveTheToolsEms);
  draw_icon(icon_item(kButtonEms), game.content(), id);
  ImGui::SameLine();
  Plate({kNameWidth, kButtonEms}).write(translated(kind.label), {0, kButtonEms / 2}, kNameWidth);
  explain_card(game, kind, false);
  if (kind.form != Form::kWall) {
    ImGui::SameLine();
    show_turn_button(game, {3.6F, kButtonEms});
  }
  ImGui::SameLine();
  show_done_button(game, {3.6F, kButtonEms});
  end_panel();
}

void show_shaping_choices(Planner& planner) {
  const auto choice = [&](Shaping how, const char* label, const char* explanation) {
    if (button(label, {4.6F, kButtonEms}, planner.tool().shaping == how)) {
      planner.take_tool({.kind = Tool::Kind::kShape, .shaping = how});
    }
    tooltip(explanation);
    ImGui::SameLine();
  };
  begin_panel("shaping", {0.5F, 1}, kAboveTheToolsEms);
  choice(Shaping::kLevel, tr("Level"), tr("To the height where your drag begins."));
  choice(Shaping::kRaise, tr("Raise"), tr("By a step each time."));
  choice(Shaping::kLower, tr("Lower"), tr("By a step each time."));
  choice(Shaping::kLeave, tr("Leave"), tr("Call off the digging that is still to do."));
  end_panel();
}

void show_blueprint_panel(Game& game, BlueprintDesk& desk) {
  const Tool::Kind tool = game.planner().tool().kind;
  if (tool == Tool::Kind::kCopy) {
    begin_panel("blueprints", {0.5F, 1}, kAboveTheToolsEms);
    show_blueprint_shelf(game, desk);
    end_panel();
    return;
  }
  // A file may be edited before the shelf is next opened.
  desk.listed.reset();
  if (tool == Tool::Kind::kStamp) {
    begin_panel("blueprint in hand", {0.5F, 1}, kAboveTheToolsEms);
    show_blueprint_in_hand(game, desk);
    end_panel();
  }
}

void show_shelf_buttons(Game& game, Desk& desk) {
  const Catalogue<BuildingKind>& kinds = game.content().buildings;
  for (const BuildingKindId id : kinds.ids()) {
    if (kinds.first_that([&](const BuildingKind& one) { return one.group == kinds[id].group; }) ==
        id) {
      show_shelf_button(game, desk, id);
    }
  }
}

}  // namespace

void show_tools(Game& game, Desk& desk) {
  using Kind = Tool::Kind;
  Planner& planner = game.planner();
  const float gap = ems(0.7F);
  begin_panel(kToolsPanel, {0.5F, 1});
  show_tool(planner, desk, Kind::kInspect, "lens", tr("Look"),
            tr("Click a person or a building. Drag to move the view."));
  ImGui::SameLine(0, gap);
  show_shelf_buttons(game, desk);
  ImGui::SameLine(0, gap);
  show_tool(planner, desk, Kind::kRoad, "road", tr("Road"),
            tr("Drag a road. Folk walk faster on it, and grade it where it is too steep."));
  show_tool(planner, desk, Kind::kShape, "spade", tr("Shape"),
            tr("Drag over ground to have it levelled, raised or lowered."));
  show_tool(planner, desk, Kind::kMark, "fell", tr("Fell"),
            tr("Drag over trees to have them felled. Click one tree, bush, rock or sapling to have "
               "it cleared."));
  show_tool(planner, desk, Kind::kUnmark, "tree", tr("Spare"), tr("Take the marks off again."));
  show_tool(planner, desk, Kind::kRemove, "cross", tr("Remove"),
            tr("Click a building to cancel or demolish it, or drag over roads."));
  show_tool(planner, desk, Kind::kCopy, "blueprint", tr("Blueprint"),
            tr("Copy a group of buildings and roads, and place it again here or in any town."));
  ImGui::SameLine(0, gap);
  show_undo_buttons(game, {1.9F, kToolEms.y});
  end_panel();

  if (planner.has_selection() || planner.tool().kind != Kind::kInspect) {
    desk.shelf.reset();
  }
  if (desk.shelf) {
    show_shelf(game, *desk.shelf);
  } else if (planner.tool().kind == Kind::kBuild) {
    show_building_in_hand(game, planner.tool().building);
  } else if (planner.tool().kind == Kind::kShape) {
    show_shaping_choices(planner);
  }
  show_blueprint_panel(game, desk.blueprints);
}

}  // namespace inglewold
