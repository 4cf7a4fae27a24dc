#include "game/planner.hpp"

namespace inglewold {

Command command_to_remove(const BuildingView& building) {
  if (building.building.stage == Stage::kStanding) {
    return DemolishBuilding{building.id};
  }
  return CancelBuilding{building.id};
}

bool is_dragged_as_an_area(const BuildingKind& kind) {
  return kind.form == Form::kOpen && kind.is_workplace();
}

void Planner::hold(Blueprint blueprint) {
  take_tool({Tool::Kind::kStamp});
  blueprint_ = std::move(blueprint);
}

Tile Planner::start() const {
  const Tile here = pointed_.ground.value_or(Tile{});
  return pressed_ ? pressed_->ground.value_or(here) : here;
}

bool Planner::drags_fields(const WorldView& view) const {
  return tool_.kind == Tool::Kind::kBuild && pressed_ && pointed_.ground != start() &&
         is_dragged_as_an_area(view.content->buildings[tool_.building]);
}

/// The first lies where a click would have put it, and the last is under the pointer.
void Planner::lay_out_fields(const WorldView& view, Tile here) {
  constexpr int kMostMoreInARow = 7;
  const BuildingKind& kind = view.content->buildings[tool_.building];
  const Tile corner = corner_for_centre(kind, start(), facing(view));
  const Tile size = footprint_of(kind, {}, facing(view)).tiles.high;
  const Tile last = TileRect::around({}, kMostMoreInARow)
                        .clamp({floor_divide(here.x - corner.x, size.x),
                                floor_divide(here.y - corner.y, size.y)});
  for (const Tile place : TileRect::spanning({}, last)) {
    layout_.emplace_back(PlaceBuilding{
        tool_.building, corner + Tile{place.x * size.x, place.y * size.y}, facing(view)});
  }
}

const std::vector<Command>& Planner::layout(const WorldView& view) {
  layout_.clear();
  if (!pointed_.ground || just_built_at_) {
    return layout_;
  }
  const Tile here = *pointed_.ground;
  if (tool_.kind == Tool::Kind::kStamp) {
    lay_out(blueprint_, here, layout_);
  } else if (drags_fields(view)) {
    lay_out_fields(view, here);
  }
  return layout_;
}

std::optional<TileRect> Planner::area_to_copy() const {
  if (tool_.kind != Tool::Kind::kCopy || !pointed_.ground) {
    return std::nullopt;
  }
  const Tile here = *pointed_.ground;
  // A click means the building that is seen there, not the ground behind its roof.
  if (here == start() && pointed_.building) {
    return pointed_.building->footprint.tiles;
  }
  return TileRect::spanning(start(),
                            TileRect::around(start(), Blueprint::kWidestCopyTiles - 1).clamp(here));
}

void Planner::take_tool(Tool tool) {
  tool_ = tool;
  chosen_facing_.reset();
  just_built_at_.reset();
  pressed_.reset();
}

Facing Planner::facing(const WorldView& view) const {
  const Tile place = drags_fields(view) ? start() : pointed_.ground.value_or(Tile{});
  return chosen_facing_.value_or(facing_towards(place, view.land.camp()));
}

void Planner::turn(const WorldView& view) {
  just_built_at_.reset();
  if (tool_.kind == Tool::Kind::kStamp) {
    blueprint_ = turned(std::move(blueprint_), *view.content);
  }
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
  if (!pointed_.ground || just_built_at_ || drags_fields(view)) {
    return std::nullopt;
  }
  const Tile here = *pointed_.ground;
  const Tile start = this->start();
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
    case Tool::Kind::kCopy:
    case Tool::Kind::kStamp:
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
  if (tool_.kind == Tool::Kind::kBuild || tool_.kind == Tool::Kind::kStamp) {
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
