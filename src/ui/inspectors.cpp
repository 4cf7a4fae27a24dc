#include "ui/inspectors.hpp"

#include "core/text.hpp"
#include "sim/construction.hpp"
#include "ui/theme.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

constexpr float kInspectorEms = 14.4F;
constexpr float kBelowTheClockEms = 5;

float share_of(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(std::max(1, whole));
}

void show_heading(Game& game, const std::string& words) {
  constexpr float kCloseEms = 1.3F;
  title(words);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetStyle().WindowPadding.x +
                                                            ems(kInspectorEms) - ems(kCloseEms)));
  if (button("×", {kCloseEms, kCloseEms})) {
    game.planner().select({});
  }
}

void show_person(Game& game, const Figure& figure) {
  const Content& content = *game.view().content;
  show_heading(game, full_name(figure.name, content));
  // Two lines are kept for it, so that the buttons below do not jump about under the pointer.
  const float below_activity = ImGui::GetCursorPosY() + ems(2.3F);
  wrapped_text(words_for(figure, content), kInspectorEms);
  ImGui::SetCursorPosY(std::max(below_activity, ImGui::GetCursorPosY()));
}

template <class Visit>
void for_each_holding(const WorldView& view, const BuildingView& building, Visit visit) {
  for (const Pile& pile : view.chunks[chunk_of(building.building.corner)].piles) {
    if (pile.holder == building.id) {
      visit(pile.goods);
    }
  }
}

void show_materials(const WorldView& view, const BuildingView& site, const BuildingKind& kind) {
  for (const Goods& cost : kind.cost) {
    int held = 0;
    for_each_holding(view, site, [&](const Goods& goods) {
      held += goods.good == cost.good ? goods.amount : 0;
    });
    meter(say("{} of {}", held, words_for(cost, *view.content)), share_of(held, cost.amount),
          kInspectorEms, ink::kGold);
  }
}

void show_use(const WorldView& view, const BuildingView& building, const BuildingKind& kind) {
  if (kind.beds > 0) {
    text(say("Beds taken: {} of {}", building.residents, kind.beds));
  }
  if (kind.stores > 0) {
    int stored = 0;
    for_each_holding(view, building, [&](const Goods& goods) {
      text(words_for(goods, *view.content));
      stored += goods.amount;
    });
    meter(say("Holds {} of {}", stored, kind.stores), share_of(stored, kind.stores), kInspectorEms,
          ink::kGold);
  }
  if (kind.is_fire()) {
    const Tick left = std::max(0, building.building.lit_until - view.tick);
    meter(left > 0
              ? say("Burns for {} h {:02} min", left / kTicksPerHour,
                    left % kTicksPerHour / kTicksPerMinute)
              : say("Out: it needs {}", translated(view.content->goods[kind.burns.good].label)),
          share_of(left, kind.burns.holds * kind.burns.each_lasts), kInspectorEms, ink::kGold);
  }
}

void show_building(Game& game, const BuildingView& seen) {
  const WorldView& view = game.view();
  const Building& building = seen.building;
  const BuildingKind& kind = view.content->buildings[building.kind];
  const bool is_site = building.stage == Stage::kSite;
  show_heading(game, is_site ? say("{} site", translated(kind.label)) : translated(kind.label));
  wrapped_text(translated(kind.description), kInspectorEms, ink::kFaint);
  const char* order = tr("Demolish");
  if (building.stage == Stage::kStanding) {
    show_use(view, seen, kind);
  } else {
    if (is_site) {
      show_materials(view, seen, kind);
    }
    const float done = share_of(building.work_done, work_needed(*view.content, building));
    meter(is_site ? say("{:.0f} % built", 100 * done) : say("{:.0f} % taken down", 100 * done),
          done, kInspectorEms, is_site ? ink::kLeaf : ink::kWarning);
    order = is_site ? tr("Cancel this site") : tr("Keep it after all");
  }
  ImGui::Separator();
  if (button(order, {kInspectorEms, 1.5F})) {
    game.submit(command_to_remove(seen));
  }
}

void show_folk_row(Game& game, const Figure& figure) {
  const Content& content = *game.view().content;
  ImGui::PushID(static_cast<int>(figure.id.index));
  if (ImGui::Selectable("##row", game.planner().selection().person == figure.id)) {
    game.planner().select(figure.id);
    Orbit orbit = game.orbit();
    orbit.focus = game.place_of(figure);
    game.glide_to(orbit);
  }
  ImGui::PopID();
  ImGui::SameLine(ems(0.2F));
  text(content.names[figure.name.given]);
  ImGui::SameLine(ems(8.8F));
  text(words_for(figure, content));
}

}  // namespace

void show_selection(Game& game) {
  const Selection& selection = game.planner().selection();
  const Figure* figure = selection.person ? game.view().find(selection.person) : nullptr;
  const BuildingView* building = selection.building_in(game.view());
  if (figure == nullptr && building == nullptr) {
    return;
  }
  begin_panel("selection", {1, 0}, {0, kBelowTheClockEms});
  if (figure != nullptr) {
    show_person(game, *figure);
  } else {
    show_building(game, *building);
  }
  end_panel();
}

float show_folk_list(Game& game, float from_top_ems) {
  constexpr int kRowsShown = 12;
  std::vector<const Figure*> folk;
  for (const Figure& figure : game.view().figures) {
    folk.push_back(&figure);
  }
  std::ranges::sort(folk, {}, &Figure::id);
  const auto count = static_cast<int>(folk.size());
  begin_panel("folk", {0, 0}, {0, from_top_ems});
  ImGui::BeginChild("rows", {ems(24), static_cast<float>(std::clamp(count, 1, kRowsShown)) *
                                          ImGui::GetTextLineHeightWithSpacing()});
  ImGuiListClipper rows;
  rows.Begin(count);
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      show_folk_row(game, *folk[row]);
    }
  }
  ImGui::EndChild();
  const float height_ems = ImGui::GetWindowHeight() / ems(1);
  end_panel();
  return from_top_ems + height_ems + 0.4F;
}

}  // namespace inglewold
