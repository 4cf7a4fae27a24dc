#include "sim/workplaces.hpp"

#include "sim/forestry.hpp"
#include "sim/listing.hpp"
#include "sim/places.hpp"

namespace inglewold {
namespace {

Task halted(ReasonCode code, GoodId good = {}) {
  return {.reason = {code, good.index}};
}

/// A task at a free place in the yard, or on the bank for a building that works the water.
Task task_in_yard(const World& world, BuildingId id, Action action, std::size_t recipe) {
  const BuildingKind& kind = world.kind_of(id);
  const Footprint footprint = world.footprint(world.buildings[id]);
  std::optional<Tile> spot;
  if (kind.beside.water) {
    spot = free_spot_by_water(world, id, footprint.door);
  }
  if (!spot) {
    spot = free_spot(world, id, footprint.tiles.grown(kind.is_solid() ? 1 : -1), footprint.door);
  }
  return {.action = action,
          .building = id,
          .spot = spot.value_or(footprint.door),
          .which = static_cast<std::uint16_t>(recipe)};
}

/// Nothing is fetched for a recipe unless all of its inputs can be had.
Task follow_recipe(const World& world, BuildingId id, std::size_t which, Seeker seeker) {
  Task next;
  for (const Goods& input : world.kind_of(id).employs.recipes[which].inputs) {
    const int lacking = input.amount - held_by(world, id, input.good);
    if (lacking <= 0) {
      continue;
    }
    if (on_its_way(world, id, input.good) >= lacking) {
      next = next.pile ? next : halted(ReasonCode::kInputOnItsWay, input.good);
    } else if (const PileId pile = nearest_stock(world, seeker, input.good)) {
      next = next.pile ? next : carry_from(world, pile, id);
    } else {
      return halted(ReasonCode::kNeedsInput, input.good);
    }
  }
  return next.pile || next.reason ? next : task_in_yard(world, id, Action::kCraft, which);
}

/// The most wanted of the recipes that can be followed.
Task find_crafting(const World& world, BuildingId id, Seeker seeker) {
  const BuildingKind& kind = world.kind_of(id);
  if (kind.livestock.count > 0 && world.links(id).livestock.empty()) {
    return halted(ReasonCode::kNoLivestock);
  }
  const std::vector<Recipe>& recipes = kind.employs.recipes;
  Task best = halted(ReasonCode::kTargetMet, recipes.front().output.good);
  std::pair best_rank(false, -1);
  for (std::size_t which = 0; which < recipes.size(); ++which) {
    const GoodId good = recipes[which].output.good;
    if (is_wanted(world, seeker.village, good)) {
      const Task task = follow_recipe(world, id, which, seeker);
      if (const std::pair rank(!task.reason, urgency_of(world, seeker.village, good));
          rank > best_rank) {
        best = task;
        best_rank = rank;
      }
    }
  }
  return best;
}

Task find_harvesting(const World& world, BuildingId id, Seeker seeker) {
  const Employment& employs = world.kind_of(id).employs;
  const GoodId good = employs.recipes.front().output.good;
  const bool wanted = is_wanted(world, seeker.village, good);
  std::optional<Task> task;
  if (wanted) {
    task = find_harvest(world, seeker.tile, world.door_of(id), employs.range_tiles, good, false);
  }
  if (!task) {
    task = find_planting(world, id, seeker.tile);
  }
  return task.value_or(halted(wanted ? ReasonCode::kNothingInRange : ReasonCode::kTargetMet, good));
}

Task find_hunting(const World& world, BuildingId id, Seeker seeker) {
  const Employment& employs = world.kind_of(id).employs;
  const GoodId good = employs.recipes.front().output.good;
  if (!is_wanted(world, seeker.village, good)) {
    return halted(ReasonCode::kTargetMet, good);
  }
  const CreatureId found =
      world.index.creatures.nearest(world.door_of(id), employs.range_tiles, [&](CreatureId one) {
        const Creature& creature = world.creatures[one];
        const Goods& yield = world.kind_of(creature).yield;
        return yield.amount > 0 && yield.good == good && !creature.pen &&
               world.index.pursuers[one.index].empty() &&
               world.router.connected(seeker.tile, creature.tile);
      });
  return found ? Task{.action = Action::kHunt, .creature = found}
               : halted(ReasonCode::kNothingInRange, good);
}

Task task_in_row(const World& world, BuildingId id, Action action, int row) {
  const Building& field = world.buildings[id];
  const BuildingKind& kind = world.kind_of(field);
  const auto tile_in = [&](int column) {
    return tile_of_plan(kind, field.corner, field.facing, {column % kind.size.x, row});
  };
  const auto is_taken = [&](int column) {
    return std::ranges::any_of(world.links(id).visitors, [&](PersonId other) {
      return world.people[other].task.spot == tile_in(column);
    });
  };
  int column = 1;
  while (column < 2 * kind.size.x && is_taken(column)) {
    column += 2;
  }
  return {.action = action, .building = id, .spot = tile_in(column)};
}

Task find_farming(const World& world, BuildingId id, Seeker seeker) {
  const BuildingKind& kind = world.kind_of(id);
  const GoodId good = kind.employs.recipes.front().output.good;
  const Crop crop = world.buildings[id].crop.at(world.tick);
  const Season season = season_at(world.tick);
  if (season == Season::kSpring && crop.sown < kind.size.y) {
    return is_wanted(world, seeker.village, good) ? task_in_row(world, id, Action::kSow, crop.sown)
                                                  : halted(ReasonCode::kTargetMet, good);
  }
  if (crop.sown == 0 || season == Season::kWinter) {
    return halted(ReasonCode::kOutOfSeason);
  }
  if (season != Season::kAutumn) {
    return halted(ReasonCode::kCropGrowing);
  }
  return crop.reaped < crop.sown ? task_in_row(world, id, Action::kReap, crop.reaped)
                                 : halted(ReasonCode::kCropIsIn);
}

void put_out(World& world, BuildingId id, Goods output) {
  const BuildingKind& kind = world.kind_of(id);
  std::int64_t amount = output.amount * kind.employs.yield_percent.at_tick(world.tick) / 100;
  if (kind.livestock.count > 0) {
    amount = amount * std::ssize(world.links(id).livestock) / kind.livestock.count;
  }
  output.amount = std::max(1, static_cast<int>(amount));
  record_made(world, world.village_of(id), output);
  drop_goods(world, world.door_of(id), output);
}

/// False if there is nothing to finish it with: another worker has got there first.
bool finish_batch(World& world, BuildingId id, const Recipe& recipe) {
  const auto is_held = [&](const Goods& input) {
    const PileId pile = pile_held_by(world, id, input.good);
    return pile && unclaimed_in(world, pile) >= input.amount;
  };
  if (!std::ranges::all_of(recipe.inputs, is_held)) {
    return false;
  }
  for (const Goods& input : recipe.inputs) {
    use_held_goods(world, id, input);
  }
  put_out(world, id, recipe.output);
  return true;
}

bool finish_row(World& world, BuildingId id, Action action, const Recipe& recipe) {
  Crop& crop = world.buildings[id].crop;
  crop = crop.at(world.tick);
  note_change(world, world.buildings[id].corner);
  if (action == Action::kSow && crop.sown < world.kind_of(id).size.y) {
    ++crop.sown;
  } else if (action == Action::kReap && crop.reaped < crop.sown) {
    ++crop.reaped;
    put_out(world, id, recipe.output);
  }
  return true;
}

}  // namespace

Task work_at(const World& world, BuildingId workplace, Seeker seeker) {
  const Employment& employs = world.kind_of(workplace).employs;
  if (!world.can_reach(seeker.tile, workplace)) {
    return halted(ReasonCode::kCutOff);
  }
  if (employs.yield_percent.at_tick(world.tick) == 0) {
    return halted(ReasonCode::kOutOfSeason);
  }
  switch (employs.method) {
    case Method::kCraft:
      return find_crafting(world, workplace, seeker);
    case Method::kHarvest:
      return find_harvesting(world, workplace, seeker);
    case Method::kHunt:
      return find_hunting(world, workplace, seeker);
    case Method::kFarm:
      return find_farming(world, workplace, seeker);
    case Method::kGuard:
      break;
  }
  return task_in_yard(world, workplace, Action::kWatch, 0);
}

Task next_task_at(const World& world, BuildingId workplace, const Person& person) {
  const Task task = work_at(world, workplace, seeker_of(person));
  const Goods& lends = world.kind_of(workplace).employs.lends;
  if (task.reason || task.pile || lends.amount == 0 || person.lender) {
    return task;
  }
  if (const PileId rack = pile_held_by(world, workplace, lends.good);
      rack && unclaimed_in(world, rack) > 0) {
    return {.action = Action::kBorrow, .pile = rack, .goods = {lends.good, 1}};
  }
  const PileId spare = room_for(world, workplace, lends.good) > 0
                           ? nearest_stock(world, seeker_of(person), lends.good)
                           : PileId{};
  return spare ? carry_from(world, spare, workplace) : task;
}

int urgency_of(const World& world, VillageId village, GoodId good) {
  const AssignmentRules& rules = world.content->work.assignment;
  const int target = world.villages[village].targets[good.index];
  const int short_by = target - stock_at_hand(world, village, good);
  if (short_by <= 0) {
    return 0;
  }
  const int urgency = rules.empty_stock * short_by / target;
  if (world.content->goods[good].nourishment() == 0) {
    return urgency;
  }
  // Any one food matters less than whether there is food at all.
  const int full_hours = rules.full_larder_days * kHoursPerDay;
  const int hours_short = std::max(0, full_hours - hours_of_food(world, village));
  return std::max(urgency / 2, rules.empty_larder * hours_short / full_hours);
}

int urgency_of(const World& world, BuildingId workplace) {
  const Employment& employs = world.kind_of(workplace).employs;
  const AssignmentRules& rules = world.content->work.assignment;
  // Neither a season nor a wolf will wait.
  if (employs.method == Method::kFarm || employs.method == Method::kGuard) {
    return (rules.empty_stock + rules.empty_larder) / 2;
  }
  int urgency = 0;
  for (const Recipe& recipe : employs.recipes) {
    urgency = std::max(urgency, urgency_of(world, world.village_of(workplace), recipe.output.good));
  }
  return urgency;
}

void add_work(World& world, const Task& task, Tick work) {
  const Recipe& recipe = world.kind_of(task.building).employs.recipes[task.which];
  const auto finish = [&] {
    return task.action == Action::kCraft ? finish_batch(world, task.building, recipe)
                                         : finish_row(world, task.building, task.action, recipe);
  };
  Tick done = world.buildings[task.building].work_done + work;
  while (done >= recipe.takes && finish()) {
    done -= recipe.takes;
  }
  world.buildings[task.building].work_done = std::min(done, recipe.takes);
}

}  // namespace inglewold
