#include "sim/defence.hpp"

#include "sim/actions.hpp"
#include "sim/avatar_reach.hpp"
#include "sim/needs.hpp"
#include "sim/predators.hpp"
#include "sim/story.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

bool is_guarding_against(const World& world, const Person& guard, const Creature& beast) {
  const BuildingId post = guard.post.workplace;
  return post && world.kind_of(post).employs.method == Method::kGuard &&
         !is_bedridden(world, guard) && world.router.connected(guard.tile, beast.tile) &&
         steps_between(world.door_of(post), beast.tile) <= world.content->wildlife.alarm_tiles;
}

}  // namespace

void call_guards(World& world, CreatureId id) {
  const Creature& beast = world.creatures[id];
  for (const auto [post, door] : world.holdings(beast.village).workplaces) {
    const auto is_wanted_there = [&](PersonId guard) {
      return world.people[guard].task.action != Action::kFight &&
             is_guarding_against(world, world.people[guard], beast);
    };
    const std::vector<PersonId>& guards = world.links(post).workers;
    while (std::ranges::any_of(guards, is_wanted_there)) {
      interrupt(world, *std::ranges::find_if(guards, is_wanted_there),
                {.action = Action::kFight, .creature = id});
    }
  }
}

void fend_off_beasts(World& world, Tile towards) {
  const AvatarRules& rules = world.content->avatar;
  if (!world.avatar.has_torch(world.tick)) {
    const CreatureId id = beast_by_the_avatar(world, towards, true);
    if (id && !wound_creature(world, id) &&
        world.creatures[id].wounds >= rules.wounds_to_drive_off) {
      drive_off(world, id);
    }
    return;
  }
  const TileRect lit = TileRect::around(world.avatar.tile(), rules.torch_scares_within_tiles);
  for (const CreatureId id : world.index.creatures.all_in(lit.grown(kLegSteps))) {
    const Creature& beast = world.creatures[id];
    if (world.kind_of(beast).is_fierce() && lit.contains(tile_at(beast, world.tick))) {
      drive_off(world, id);
    }
  }
}

void strike(World& world, PersonId guard, const Task& task) {
  Person& person = world.people[guard];
  Creature& beast = world.creatures[task.creature];
  if (has_creature_in_reach(world, person, task)) {
    const CreatureKindId kind = beast.kind;
    beast.quarry = {guard};
    if (wound_creature(world, task.creature)) {
      make_known(world, person, {.event = Event::kSlew, .subject = kind.index});
      return;
    }
    if (beast.gait == Gait::kGrazing) {
      halt(world, task.creature);
    }
  }
  if (is_guarding_against(world, person, beast)) {
    set_task(world, guard, task);
  }
}

}  // namespace inglewold
