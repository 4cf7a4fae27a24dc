#include "ui/icons.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace inglewold {
namespace {

/// False if there is no drawing of that name.
bool draw_from(std::span<const Drawing> drawings, std::string_view name, const Pen& pen) {
  const auto drawing = std::ranges::find(drawings, name, &Drawing::name);
  if (drawing == drawings.end()) {
    return false;
  }
  drawing->draw(pen);
  return true;
}

std::string_view stand_in_for(const Good& good) {
  if (good.nourishment() > 0) {
    return "bread";
  }
  if (good.evening_drink) {
    return "keg";
  }
  if (good.worn_for > 0) {
    return "clothes";
  }
  return good.tool_lasts > 0 ? "tools" : "crate";
}

std::string_view stand_in_for(const BuildingKind& kind) {
  switch (kind.form) {
    case Form::kWall:
      return "palisade";
    case Form::kGate:
      return "gate";
    case Form::kBridge:
      return "bridge";
    case Form::kSolid:
    case Form::kOpen:
      break;
  }
  if (kind.is_fire()) {
    return "campfire";
  }
  if (kind.stores > 0) {
    return "stockpile";
  }
  return kind.beds > 0 ? "hut" : "shed";
}

}  // namespace

void draw_sign(const Pen& pen, std::string_view name) {
  draw_from(drawings_of_signs(), name, pen);
}

void draw_icon(const Pen& pen, const Content& content, GoodId good) {
  if (!draw_from(drawings_of_goods(), content.goods[good].model.name, pen)) {
    draw_from(drawings_of_goods(), stand_in_for(content.goods[good]), pen);
  }
}

void draw_icon(const Pen& pen, const Content& content, BuildingKindId kind) {
  const BuildingKind& building = content.buildings[kind];
  if (draw_from(drawings_of_buildings(), building.model.name, pen)) {
    return;
  }
  draw_from(drawings_of_buildings(), stand_in_for(building), pen);
  if (!building.employs.recipes.empty()) {
    draw_icon(pen.inset({0.42F, 0.38F}, 0.62F), content, building.employs.recipes[0].output.good);
  }
}

Pen icon_item(float size_ems) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float size = ems(size_ems);
  ImGui::Dummy({size, size});
  return {{corner.x + size / 2, corner.y + size / 2}, size};
}

}  // namespace inglewold
