#include "game/reversals.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "sim/siting.hpp"

namespace inglewold {
namespace {

/// Null unless it is an order about a building.
BuildingId* building_named_by(Command& command) {
  return std::visit(
      [](auto& order) -> BuildingId* {
        if constexpr (requires { order.building; }) {
          return &order.building;
        } else {
          return nullptr;
        }
      },
      command);
}

Building at_stage(Building building, Stage stage) {
  building.stage = stage;
  return building;
}

/// Lists the reversals of a command that has been tried and would be accepted.
struct Reverser {
  const World& world;
  const Verdict::Tiles& tiles;
  std::vector<KeptOrder> reversals;

  void add(Command command, std::optional<Building> building = {}) {
    reversals.push_back({std::move(command), building});
  }

  void place_again(const Building& building) {
    add(PlaceBuilding{building.kind, building.corner, building.facing});
    if (building.priority != kUsualPriority) {
      add(SetPriority{{}, building.priority}, building);
    }
    if (building.workers != world.kind_of(building).employs.workers) {
      add(SetWorkers{{}, building.workers}, building);
    }
  }

  void restore_digging(Tile tile) { add(DigTo{tile, ordered_height_cm(world, tile)}); }

  void restore_pin(PersonId id) {
    if (const Building* workplace = world.buildings.find(world.people[id].pinned_to)) {
      add(SetToWork{id, workplace->corner});
    }
  }

  void call_off(PersonId id) {
    add(ReleasePerson{id});
    restore_pin(id);
  }

  void operator()(const PlaceBuilding& site) {
    const Building planned{.kind = site.kind, .corner = site.corner, .facing = site.facing};
    const Form form = world.kind_of(planned).form;
    add(CancelBuilding{}, planned);
    if (const BuildingId wall = wall_replaced_by(world, site)) {
      place_again(world.buildings[wall]);
    }
    for (const Tile tile : world.footprint(planned).tiles) {
      if (world.land.tiles[tile].road && form != Form::kGate && form != Form::kBridge) {
        add(LayRoad{tile, tile});
      }
    }
  }
  void operator()(const PlaceLine& line) {
    for (const Tile tile : tiles) {
      (*this)(PlaceBuilding{line.kind, tile});
    }
  }
  void operator()(const CancelBuilding& order) {
    const Building& building = world.buildings[order.building];
    if (building.stage == Stage::kSite) {
      place_again(building);
    } else {
      add(DemolishBuilding{}, at_stage(building, Stage::kStanding));
    }
  }
  void operator()(const DemolishBuilding& order) {
    add(CancelBuilding{}, at_stage(world.buildings[order.building], Stage::kCondemned));
  }
  void operator()(const LayRoad& road) {
    for (const Tile tile : tiles) {
      if (!world.land.tiles[tile].road) {
        add(RemoveRoad{TileRect::around(tile, 0)});
      }
    }
    for (const Earthwork& ramp : plan_grading(world, road.from, road.to)) {
      restore_digging(ramp.tile);
    }
  }
  void operator()(const RemoveRoad& /*order*/) {
    for (const Tile tile : tiles) {
      add(LayRoad{tile, tile});
    }
  }
  void operator()(const MarkTrees& trees) {
    for (const Tile tile : tiles) {
      add(MarkTrees{TileRect::around(tile, 0), !trees.marked});
    }
  }
  void operator()(const ShapeGround& /*order*/) {
    for (const Tile tile : tiles) {
      restore_digging(tile);
    }
  }
  void operator()(const SetWorkers& order) {
    const Building& building = world.buildings[order.building];
    add(SetWorkers{{}, building.workers}, building);
  }
  void operator()(const SetPriority& order) {
    const Building& building = world.buildings[order.building];
    add(SetPriority{{}, building.priority}, building);
  }
  void operator()(const SetChorePriority& order) {
    add(SetChorePriority{order.village, order.chore,
                         world.villages[order.village].priorities[static_cast<int>(order.chore)]});
  }
  void operator()(const SetTarget& order) {
    add(SetTarget{order.village, order.good,
                  world.villages[order.village].targets[order.good.index]});
  }
  void operator()(const SetStandingOrder& order) {
    const StandingOrder before = world.region.dealings.orders[order.good.index];
    add(SetStandingOrder{order.good, before.buy_up_to, before.sell_above});
  }
  void operator()(const SendPerson& order) { call_off(order.person); }
  void operator()(const SetToWork& order) { call_off(order.person); }
  void operator()(const ReleasePerson& order) { restore_pin(order.person); }
  void operator()(const RenamePerson& order) {
    add(RenamePerson{order.person, world.roll.own_name_of(world.people[order.person].name)});
  }
  void operator()(const auto& /*order*/) {}
};

}  // namespace

KeptOrder keep_order(const World& world, const Command& command) {
  KeptOrder kept{command};
  const BuildingId* id = building_named_by(kept.command);
  if (id != nullptr && world.buildings.contains(*id)) {
    kept.building = world.buildings[*id];
  }
  return kept;
}

std::vector<KeptOrder> reversals_of(const World& world, const Command& command) {
  const Verdict verdict = try_command(world, command);
  Reverser reverser{world, verdict.tiles};
  if (!verdict.refusal) {
    std::visit(reverser, command);
  }
  return std::move(reverser.reversals);
}

std::variant<Command, std::string> bring_up_to_date(const World& world, const KeptOrder& order) {
  Command command = order.command;
  BuildingId* id = building_named_by(command);
  if (id == nullptr || !order.building) {
    return command;
  }
  const Building& then = *order.building;
  const std::string kind = noun(world.kind_of(then).label);
  *id = world.building_at(then.corner);
  const Building* now = world.buildings.find(*id);
  if (now == nullptr || now->kind != then.kind || now->corner != then.corner) {
    return then.stage == Stage::kCondemned ? say("The {} has been taken down.", kind)
                                           : say("The {} is no longer there.", kind);
  }
  // The same command gives up a site and calls off a demolition.
  if (std::holds_alternative<CancelBuilding>(command) && now->stage != then.stage) {
    return then.stage == Stage::kSite
               ? say("The {} is already built. Use Remove to have it demolished.", kind)
               : say("The {} is no longer being demolished.", kind);
  }
  return command;
}

}  // namespace inglewold
