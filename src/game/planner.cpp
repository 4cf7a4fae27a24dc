#include "game/planner.hpp"

namespace inglewold {

Command command_to_remove(const BuildingView& building) {
  if (building.building.stage == Stage::kStanding) {
    return DemolishBuilding{building.id};
  }
  return CancelBuilding{building.id};
}

void Planner::take_tool(Tool tool) {
  tool_ = tool;
  chosen_facing_.reset();
  just_built_at_.reset();
  pressed_.reset();
}

Facing Planner::facing(const WorldView& view) const {
  return chosen_facing_.value_or(
      facing_towards(pointed_.ground.value_or(Tile{}), view.land.camp()));
}

void Planner::turn(const WorldView& view) {
  just_built_at_.reset();
  chosen_facing_ = static_cast<Facing>((static_cast<int>(facing(view)) + 1) % 4);
}

void Planner::point_at(const Pick& pick) {
  pointed_ = pick;
  if (pick.ground != just_built_at_) {
    just_built_at_.reset();
  }
}

Command Planner::building_order(const WorldView& view, Tile start, Tile here) const {
  const BuildingKind& kind = view.content->buildings[tool_.building];
  if (kind.form == Form::kWall) {
    return PlaceLine{tool_.building, start, here};
  }
  // A gate goes into the piece of wall that is seen there, not onto the ground behind it.
  if (kind.form == Form::kGate && pointed_.building &&
      view.content->buildings[pointed_.building->building.kind].form == Form::kWall) {
    here = pointed_.building->building.corner;
  }
  return PlaceBuilding{tool_.building, corner_for_centre(kind, here, facing(view)), facing(view)};
}

std::optional<Command> Planner::intent(const WorldView& view) const {
  if (!pointed_.ground || just_built_at_) {
    return std::nullopt;
  }
  const Tile here = *pointed_.ground;
  const Tile start = pressed_ ? pressed_->ground.value_or(here) : here;
  const bool dragged = start != here;
  switch (tool_.kind) {
    case Tool::Kind::kBuild:
      return building_order(view, start, here);
    case Tool::Kind::kRoad:
      return LayRoad{start, here};
    case Tool::Kind::kMark:
    case Tool::Kind::kUnmark: {
      // A click means the tree that is seen there, not the ground behind its crown.
      const TileRect area = dragged ? TileRect::spanning(start, here)
                                    : TileRect::around(pointed_.tree.value_or(here), 0);
      return MarkTrees{area, tool_.kind == Tool::Kind::kMark};
    }
    case Tool::Kind::kRemove:
      if (!dragged && pointed_.building) {
        return command_to_remove(*pointed_.building);
      }
      return RemoveRoad{TileRect::spanning(start, here)};
    case Tool::Kind::kShape:
      return ShapeGround{start, here, tool_.shaping};
    case Tool::Kind::kSend:
      return SendPerson{tool_.person, here};
    case Tool::Kind::kSetToWork:
      return SetToWork{tool_.person, pointed_.building ? pointed_.building->building.corner
                                                       : pointed_.tree.value_or(here)};
    case Tool::Kind::kInspect:
      break;
  }
  return std::nullopt;
}

std::optional<Command> Planner::release(const WorldView& view) {
  if (!pressed_) {
    return std::nullopt;
  }
  if (tool_.kind == Tool::Kind::kInspect) {
    // What was under the pointer at the press: a walker may have moved on since.
    selection_ = {};
    if (pressed_->person) {
      selection_ = pressed_->person;
    } else if (pressed_->building) {
      selection_ = pressed_->building->id;
    }
  }
  const std::optional<Command> command = intent(view);
  pressed_.reset();
  if (command && tool_.kind == Tool::Kind::kBuild) {
    just_built_at_ = pointed_.ground;
  }
  return command;
}

bool Planner::step_back() {
  if (pressed_) {
    pressed_.reset();
  } else if (tool_.kind != Tool::Kind::kInspect) {
    take_tool({});
  } else if (has_selection()) {
    selection_ = {};
  } else {
    return false;
  }
  return true;
}

}  // namespace inglewold
