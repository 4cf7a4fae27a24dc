#include "sim/commands.hpp"

#include "sim/avatar_deeds.hpp"
#include "sim/construction.hpp"
#include "sim/listing.hpp"
#include "sim/orders.hpp"
#include "sim/places.hpp"
#include "sim/siting.hpp"
#include "sim/tasks.hpp"

namespace inglewold {
namespace {

using Tiles = Verdict::Tiles;

Verdict refused(ReasonCode code) {
  return {{code}};
}

/// Accepts a command on tiles if there are any for it to change.
Verdict on_tiles(Tiles tiles, Reason if_none) {
  return {tiles.empty() ? if_none : Reason{}, std::move(tiles)};
}

Verdict judge(const World& world, const PlaceBuilding& command) {
  return {check_site(world, command)};
}

void carry_out(World& world, const PlaceBuilding& command, const Tiles& /*tiles*/) {
  if (const BuildingId wall = wall_replaced_by(world, command)) {
    remove_building(world, wall);
  }
  add_site(world, command.kind, command.corner, command.facing);
}

Verdict judge(const World& world, const PlaceLine& command) {
  if (!world.content->buildings.contains(command.kind) ||
      world.content->buildings[command.kind].form != Form::kWall) {
    return refused(ReasonCode::kUnknownKind);
  }
  if (!world.land.tiles.contains(command.from) || !world.land.tiles.contains(command.to)) {
    return refused(ReasonCode::kOffTheMap);
  }
  Tiles tiles;
  Reason obstacle;
  const auto take = [&](Tile tile) {
    if (const Reason reason = check_site(world, {command.kind, tile})) {
      obstacle = reason;
    } else {
      tiles.push_back(tile);
    }
  };
  Tile previous = command.from;
  for (int step = 0; step <= steps_between(command.from, command.to); ++step) {
    const Tile tile = along_line(command.from, command.to, step);
    if (tile.x != previous.x && tile.y != previous.y) {
      take({tile.x, previous.y});
    }
    take(previous = tile);
  }
  return on_tiles(std::move(tiles), obstacle);
}

void carry_out(World& world, const PlaceLine& command, const Tiles& tiles) {
  for (const Tile tile : tiles) {
    add_site(world, command.kind, tile, Facing::kSouth);
  }
}

Verdict judge(const World& world, const CancelBuilding& command) {
  const Building* building = world.buildings.find(command.building);
  if (building == nullptr) {
    return refused(ReasonCode::kGone);
  }
  return building->stage == Stage::kStanding ? refused(ReasonCode::kNothingToCancel) : Verdict{};
}

void carry_out(World& world, const CancelBuilding& command, const Tiles& /*tiles*/) {
  if (world.buildings[command.building].stage == Stage::kSite) {
    remove_building(world, command.building);
  } else {
    reprieve(world, command.building);
  }
}

Verdict judge(const World& world, const DemolishBuilding& command) {
  const Building* building = world.buildings.find(command.building);
  if (building == nullptr) {
    return refused(ReasonCode::kGone);
  }
  if (building->stage == Stage::kStanding) {
    return {};
  }
  return refused(building->stage == Stage::kSite ? ReasonCode::kNotYetBuilt
                                                 : ReasonCode::kAlreadyCondemned);
}

void carry_out(World& world, const DemolishBuilding& command, const Tiles& /*tiles*/) {
  condemn(world, command.building);
}

void set_roads(World& world, const Tiles& tiles, bool road) {
  for (const Tile tile : tiles) {
    world.land.tiles.edit(tile).road = road;
    refresh_ground(world, TileRect::around(tile, 0));
  }
}

Verdict judge(const World& world, const LayRoad& command) {
  if (!world.land.tiles.contains(command.from) || !world.land.tiles.contains(command.to)) {
    return refused(ReasonCode::kOffTheMap);
  }
  Tiles tiles;
  Reason obstacle{ReasonCode::kAlreadyRoad};
  const Earthworks ramps = plan_grading(world, command.from, command.to);
  if (!has_room_for(world, ramps)) {
    return refused(ReasonCode::kTooMuchDigging);
  }
  const auto is_on_a_ramp = [&](Tile tile) {
    return any_tile_in(TileRect::around(tile, 1), [&](Tile near) {
      return std::ranges::binary_search(ramps, near, {}, &Earthwork::tile);
    });
  };
  for (int step = 0; step <= steps_between(command.from, command.to); ++step) {
    const Tile tile = along_line(command.from, command.to, step);
    const Reason reason = check_ground(world, tile);
    const bool is_graded = reason.code == ReasonCode::kTooSteep && is_on_a_ramp(tile);
    if (reason && !is_graded) {
      obstacle = reason;
    } else if (is_graded || !world.land.tiles[tile].road) {
      tiles.push_back(tile);
    }
  }
  return on_tiles(std::move(tiles), obstacle);
}

void carry_out(World& world, const LayRoad& command, const Tiles& tiles) {
  order_earthworks(world, plan_grading(world, command.from, command.to));
  set_roads(world, tiles, true);
}

Verdict judge(const World& world, const ShapeGround& command) {
  if (command.how > Shaping::kLeave) {
    return refused(ReasonCode::kUnknownKind);
  }
  if (!world.land.tiles.contains(command.from) || !world.land.tiles.contains(command.to)) {
    return refused(ReasonCode::kOffTheMap);
  }
  if (steps_between(command.from, command.to) >= kWidestShapingTiles) {
    return refused(ReasonCode::kTooMuchDigging);
  }
  const Earthworks plan = plan_shaping(world, command.from, command.to, command.how);
  if (!has_room_for(world, plan)) {
    return refused(ReasonCode::kTooMuchDigging);
  }
  Tiles tiles;
  bool is_in_reach = command.how == Shaping::kLeave || plan.empty();
  for (const Earthwork& work : plan) {
    tiles.push_back(work.tile);
    is_in_reach = is_in_reach || can_be_walked_up_to(world, work.tile);
  }
  return is_in_reach ? on_tiles(std::move(tiles), {ReasonCode::kNothingToShape})
                     : refused(ReasonCode::kOutOfReach);
}

void carry_out(World& world, const ShapeGround& command, const Tiles& /*tiles*/) {
  order_earthworks(world, plan_shaping(world, command.from, command.to, command.how));
}

Earthwork earthwork_for(const World& world, const DigTo& command) {
  return {command.tile, feasible_height_cm(world, command.tile, command.height_cm)};
}

Verdict judge(const World& world, const DigTo& command) {
  if (!world.land.tiles.contains(command.tile)) {
    return refused(ReasonCode::kOffTheMap);
  }
  const Earthwork work = earthwork_for(world, command);
  if (work.height_cm == ordered_height_cm(world, work.tile)) {
    return refused(ReasonCode::kNothingToShape);
  }
  return has_room_for(world, {work}) ? Verdict{{}, {work.tile}}
                                     : refused(ReasonCode::kTooMuchDigging);
}

void carry_out(World& world, const DigTo& command, const Tiles& /*tiles*/) {
  order_earthworks(world, {earthwork_for(world, command)});
}

/// The part of an area that is on the map, however wild its corners.
TileRect on_the_map(const World& world, const TileRect& area) {
  const TileRect corners{{}, world.land.tiles.size() + Tile{1, 1}};
  return {corners.clamp(area.low), corners.clamp(area.high)};
}

Verdict judge(const World& world, const RemoveRoad& command) {
  Tiles tiles;
  for (const Tile tile : on_the_map(world, command.area)) {
    if (world.land.tiles[tile].road) {
      tiles.push_back(tile);
    }
  }
  return on_tiles(std::move(tiles), {ReasonCode::kNoRoadThere});
}

void carry_out(World& world, const RemoveRoad& /*command*/, const Tiles& tiles) {
  set_roads(world, tiles, false);
}

bool is_grown_tree(const World& world, const Resource& resource) {
  return world.kind_of(resource).is_tree() && resource.ripe_at <= world.tick;
}

Verdict judge(const World& world, const MarkTrees& command) {
  Tiles tiles;
  Reason if_none{command.marked ? ReasonCode::kNoTreesThere : ReasonCode::kNoMarksThere};
  const TileRect area = on_the_map(world, command.area);
  const bool takes_anything = !command.marked || (area.width() == 1 && area.height() == 1);
  for (const Tile tile : area) {
    const Resource* tree = world.resources.find(world.resource_at(tile));
    if (tree == nullptr || tree->marked == command.marked ||
        (!takes_anything && !is_grown_tree(world, *tree))) {
      continue;
    }
    if (!command.marked || can_be_walked_up_to(world, tile)) {
      tiles.push_back(tile);
    } else {
      if_none = {ReasonCode::kOutOfReach};
    }
  }
  return on_tiles(std::move(tiles), if_none);
}

void carry_out(World& world, const MarkTrees& command, const Tiles& tiles) {
  for (const Tile tile : tiles) {
    const ResourceId id = world.resource_at(tile);
    interrupt_harvester(world, id);
    change_entity(world, id, [&](Resource& tree) { tree.marked = command.marked; });
  }
}

/// The rest change no tiles: orders to people, the player's own deeds, and dealings with the
/// region.
template <class Order>
Verdict judge(const World& world, const Order& order) {
  return {check_order(world, order)};
}

template <class Order>
void carry_out(World& world, const Order& order, const Tiles& /*tiles*/) {
  give_order(world, order);
}

}  // namespace

Verdict try_command(const World& world, const Command& command) {
  return std::visit([&](const auto& order) { return judge(world, order); }, command);
}

Reason apply_command(World& world, const Command& command) {
  const Verdict verdict = try_command(world, command);
  if (!verdict.refusal) {
    std::visit([&](const auto& order) { carry_out(world, order, verdict.tiles); }, command);
  }
  return verdict.refusal;
}

}  // namespace inglewold
