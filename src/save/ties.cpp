#include "save/ties.hpp"

#include "sim/fireside.hpp"
#include "sim/walking.hpp"

namespace inglewold {

const BuildingKind* TieChecker::standing(BuildingId id) const {
  const Building* building = state_.buildings.find(id);
  return building != nullptr && building->stage == Stage::kStanding
             ? &content_.buildings[building->kind]
             : nullptr;
}

bool TieChecker::is_a_workplace(BuildingId id) const {
  return standing(id) != nullptr && standing(id)->is_workplace();
}

bool TieChecker::lends(BuildingId id) const {
  return standing(id) != nullptr && standing(id)->employs.lends.amount > 0;
}

bool TieChecker::has_recipe(BuildingId id, std::size_t recipe) const {
  return standing(id) != nullptr && recipe < standing(id)->employs.recipes.size();
}

bool TieChecker::has_likely_progress(BuildingId id) const {
  return !has_recipe(id, 0) ||
         state_.buildings[id].work_done <=
             std::ranges::max_element(standing(id)->employs.recipes, {}, &Recipe::takes)->takes;
}

bool TieChecker::is_married(PersonId id) const {
  const PersonId partner = state_.people[id].life.partner;
  return partner != id && state_.people.contains(partner) &&
         state_.people[partner].life.partner == id;
}

bool TieChecker::is_at_its_holder(const Pile& pile) const {
  const Building* holder = state_.buildings.find(pile.holder);
  return holder != nullptr &&
         footprint_of(content_.buildings[holder->kind], holder->corner, holder->facing).door ==
             pile.tile;
}

bool TieChecker::names_what_is_there(const Task& task) const {
  const Pile* pile = state_.piles.find(task.pile);
  return (!task.resource || state_.resources.contains(task.resource)) &&
         (!task.building || state_.buildings.contains(task.building)) &&
         (!task.creature || state_.creatures.contains(task.creature)) &&
         (!task.pile ||
          (pile != nullptr && pile->goods.good == task.goods.good && task.goods.amount > 0));
}

bool TieChecker::can_be_done(const Person& person) const {
  const Task& task = person.task;
  const bool carries_it = task.goods.amount > 0 && person.load.good == task.goods.good &&
                          person.load.amount >= task.goods.amount;
  switch (task.action) {
    case Action::kHarvest:
      return static_cast<bool>(task.resource);
    case Action::kHunt:
      return task.creature && has_recipe(person.post.workplace, 0);
    case Action::kFight:
      return static_cast<bool>(task.creature);
    case Action::kCraft:
    case Action::kSow:
    case Action::kReap:
      // Work that had piled up for years would be millions of batches in one tick.
      return has_recipe(task.building, task.which) &&
             standing(task.building)->employs.method ==
                 (task.action == Action::kCraft ? Method::kCraft : Method::kFarm) &&
             (person.walking || state_.tick - person.acting_since <= kTicksPerDay);
    case Action::kPickUp:
      return task.pile && task.building && person.load.amount == 0;
    case Action::kPutDown:
      return task.building && carries_it;
    case Action::kBorrow:
      return task.pile && lends(state_.piles[task.pile].holder);
    case Action::kBuild:
    case Action::kDismantle:
      return task.building && standing(task.building) == nullptr;
    case Action::kEat:
    case Action::kDrawDrink:
    case Action::kDress:
      return task.pile || carries_it;
    case Action::kSitByFire:
      return task.building && task.which < kFirePlaces;
    default:
      return true;
  }
}

template <class Walker>
bool TieChecker::walks_soundly(Id<Walker> id, const Walker& walker) const {
  if (walker.awaits_route()) {
    const RouteRequest* request = state_.route_queue.find(walker.ticket);
    return request != nullptr && request->mover == mover_number(id) &&
           request->from == walker.tile && walker.wake_at == kNever;
  }
  return walker.wake_at >= state_.tick;
}

bool TieChecker::hold_for(PersonId id, const Person& person) const {
  const Post& post = person.post;
  const bool has_a_fit_post =
      post && !post.kind().is_chore()
          ? is_a_workplace(post.workplace) &&
                state_.buildings[post.workplace].kind == post.kind().building()
          : !post.workplace;
  const bool talks_by_a_fire =
      !person.talk.with || (person.task.action == Action::kSitByFire && person.talk.with != id);
  return (!person.home || standing(person.home) != nullptr) &&
         (!person.pinned_to || is_a_workplace(person.pinned_to)) &&
         (!person.lender || lends(person.lender)) && (!person.life.partner || is_married(id)) &&
         has_a_fit_post && talks_by_a_fire && names_what_is_there(person.task) &&
         can_be_done(person) && walks_soundly(id, person);
}

bool TieChecker::hold_for(CreatureId id, const Creature& creature) const {
  return (!creature.pen || state_.buildings.contains(creature.pen)) && walks_soundly(id, creature);
}

bool TieChecker::all_hold() const {
  bool hold = true;
  const auto check = [&](auto id, const auto& walker) { hold = hold && hold_for(id, walker); };
  state_.people.for_each(check);
  state_.creatures.for_each(check);
  state_.buildings.for_each(
      [&](BuildingId id, const Building& /*building*/) { hold = hold && has_likely_progress(id); });
  state_.piles.for_each([&](PileId /*id*/, const Pile& pile) {
    hold = hold && (!pile.holder || is_at_its_holder(pile));
  });
  return hold;
}

}  // namespace inglewold
