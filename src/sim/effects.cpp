#include "sim/effects.hpp"

#include "sim/actions.hpp"
#include "sim/chores.hpp"
#include "sim/company.hpp"
#include "sim/construction.hpp"
#include "sim/defence.hpp"
#include "sim/digging.hpp"
#include "sim/forestry.hpp"
#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/skills.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"
#include "sim/workplaces.hpp"

namespace inglewold {
namespace {

void light_hearth(World& world, BuildingId home) {
  const Burning& burns = world.kind_of(home).burns;
  if (burns.holds > 0 && world.buildings[home].lit_until <= world.tick && chill_now(world) > 0 &&
      held_by(world, home, burns.good) > 0) {
    use_held_goods(world, home, {burns.good, 1});
    change_entity(world, home,
                  [&](Building& lit) { lit.lit_until = world.tick + burns.each_lasts; });
  }
}

Goods yield_for(const World& world, const Person& person, Goods usual) {
  if (const Building* workplace = world.buildings.find(person.post.workplace)) {
    usual.amount =
        usual.amount * world.kind_of(*workplace).employs.yield_percent.at_tick(world.tick) / 100;
  }
  return usual;
}

/// What is felled is left lying; what is picked is carried, as far as arms allow.
void harvest(World& world, PersonId id, const Task& task) {
  const Resource resource = world.resources[task.resource];
  const ResourceKind& kind = world.kind_of(resource);
  Person& person = world.people[id];
  Goods goods =
      is_ripe(resource, kind, world.tick) ? yield_for(world, person, kind.harvest.yield) : Goods{};
  record_made(world, person.village, goods);
  take_harvest(world, task.resource, goods.amount > 0, person.tile);
  if (kind.harvest.regrows > 0 && goods.amount > 0) {
    person.load = {goods.good, std::min(goods.amount, world.content->goods[goods.good].carry)};
    goods.amount -= person.load.amount;
  }
  drop_goods(world, person.tile, goods);
  const bool replants = person.post.workplace && !resource.marked && kind.is_tree() &&
                        world.kind_of(person.post.workplace).employs.keeps_trees > 0;
  if (replants && can_plant(world, resource.tile)) {
    set_task(world, id,
             {.action = Action::kPlant, .spot = resource.tile, .which = resource.kind.index});
  }
}

/// The hunter goes on to carry the kill to a store. What has run out of reach gets away.
void shoot(World& world, PersonId id, const Task& task) {
  const Person& hunter = world.people[id];
  if (!has_creature_in_reach(world, hunter, task)) {
    return;
  }
  const Creature& creature = world.creatures[task.creature];
  const Tile fell_at = tile_at(creature, world.tick);
  const Goods goods = yield_for(world, hunter, world.kind_of(creature).yield);
  remove_creature(world, task.creature);
  record_made(world, hunter.village, goods);
  drop_goods(world, fell_at, goods);
  const PileId kill = nearest_stock(world, {world.village_at(fell_at), fell_at}, goods.good);
  if (kill && !world.piles[kill].holder) {
    set_task(world, id, hauling_of(world, kill, seeker_of(hunter)).value_or(Task{}));
  }
}

void pick_up(World& world, PersonId id, const Task& task) {
  take_from_pile(world, task.pile, task.goods.amount);
  world.people[id].load = task.goods;
  set_task(world, id,
           {.action = Action::kPutDown,
            .building = task.building,
            .goods = task.goods,
            .ordered = task.ordered});
}

void shrink_load(Person& person, int amount) {
  person.load.amount -= amount;
  if (person.load.amount == 0) {
    person.load = {};
  }
}

void borrow(World& world, PersonId id, const Task& task) {
  const BuildingId lender = world.piles[task.pile].holder;
  take_from_pile(world, task.pile, 1);
  change_entity(world, id, [lender](Person& borrower) { borrower.lender = lender; });
}

void wear_tool(World& world, PersonId id, Tick worked) {
  const Person& person = world.people[id];
  if (!person.lender || person.lender != person.post.workplace) {
    return;
  }
  const GoodId tool = world.kind_of(person.lender).employs.lends.good;
  Tick& wear = world.buildings[person.lender].tool_wear;
  wear += worked;
  if (wear >= world.content->goods[tool].tool_lasts) {
    wear = 0;
    change_entity(world, id, [](Person& borrower) { borrower.lender = {}; });
    record_used(world, person.village, {tool, 1});
    announce_work(world, person.village, world.content->interests.in_good[tool.index]);
  }
}

/// From the pile that the task names, or else from their own arms.
void use_up(World& world, Person& person, const Task& task) {
  if (task.pile) {
    take_from_pile(world, task.pile, task.goods.amount);
  } else {
    shrink_load(person, task.goods.amount);
  }
  record_used(world, person.village, task.goods);
  const Good& good = world.content->goods[task.goods.good];
  for (const NeedId need : world.content->needs.ids()) {
    if (const std::int64_t each = good.restores[need.index]) {
      restore_need(world, person, need, each * task.goods.amount);
    }
  }
  if (task.action == Action::kEat) {
    person.welfare.eaten[0] |= diet_bit(task.goods.good);
  } else if (task.action == Action::kDress) {
    person.welfare.clothed_until = world.tick + good.worn_for;
  } else {
    person.welfare.drank_on_day = day_number(world.tick);
  }
}

void take_shelter(World& world, PersonId id) {
  const Person& person = world.people[id];
  if (person.home && person.tile == world.door_of(person.home)) {
    set_task(world, id, {.action = Action::kStayIn, .building = person.home, .spot = person.tile});
  }
}

void take_effect(World& world, PersonId id, const Task& task, Tick work) {
  switch (task.action) {
    case Action::kHarvest:
      harvest(world, id, task);
      break;
    case Action::kPlant:
      plant_sapling(world, {static_cast<std::uint8_t>(task.which)}, task.spot);
      break;
    case Action::kDig:
      dig(world, task.spot);
      break;
    case Action::kHunt:
      shoot(world, id, task);
      break;
    case Action::kCraft:
    case Action::kSow:
    case Action::kReap:
      add_work(world, task, work);
      break;
    case Action::kFight:
      strike(world, id, task);
      break;
    case Action::kPickUp:
      pick_up(world, id, task);
      break;
    case Action::kPutDown:
      shrink_load(world.people[id], task.goods.amount);
      give_goods(world, task.building, task.goods);
      break;
    case Action::kBorrow:
      borrow(world, id, task);
      break;
    case Action::kReturn:
      give_back_tool(world, id);
      break;
    case Action::kBuild:
    case Action::kDismantle:
      work_on_building(world, task.building, work);
      break;
    case Action::kFlee:
      take_shelter(world, id);
      break;
    case Action::kEat:
    case Action::kDrawDrink:
    case Action::kDress:
      use_up(world, world.people[id], task);
      break;
    default:
      break;
  }
}

}  // namespace

void begin_action(World& world, PersonId id, bool newly_come) {
  const Person& person = world.people[id];
  if (person.is_indoors()) {
    light_hearth(world, person.home);
  }
  strike_up_talk(world, id, newly_come);
}

void finish_action(World& world, PersonId id) {
  Person& person = world.people[id];
  const Task task = person.task;
  const Tick worked = world.tick - person.acting_since;
  const auto work = static_cast<Tick>(std::int64_t{worked} * pace_of(world, person) / 100);
  if (const std::optional<TradeId> trade = trade_at_hand(world, person)) {
    practise(world, person, *trade, worked);
    wear_tool(world, id, worked);
  }
  // The claims end first: the effect may use up what they were on.
  set_task(world, id, {});
  take_effect(world, id, task, work);
}

}  // namespace inglewold
