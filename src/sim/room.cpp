#include "sim/room.hpp"

#include "sim/beast_ways.hpp"

namespace inglewold {
namespace {

/// As many as gather at one fire or store.
constexpr int kCrowd = 64;
constexpr int kHandful = 16;

void reserve_village(VillageIndex& village) {
  for (Roster<Pile>& piles : village.stock_piles) {
    piles.reserve_more(2 * kHandful);
  }
  village.loose_piles.reserve_more(2 * kCrowd);
  village.marked.reserve_more(kCrowd);
  for (Roster<Building>* buildings :
       {&village.works, &village.fires, &village.stores, &village.homes, &village.workplaces}) {
    buildings->reserve_more(kHandful);
  }
  village.people.reserve(village.people.size() + kCrowd);
  village.awaiting_work.reserve(village.people.capacity());
  village.creatures.reserve(village.creatures.size() + kCrowd);
}

/// A pool, and the indexes that have an entry for each of its slots.
template <class T, class... BySlot>
void reserve_slots(Pool<T>& pool, int expected, BySlot&... by_slot) {
  const int slots = with_room_to_grow(std::max(expected, static_cast<int>(pool.slot_count())));
  pool.reserve(slots);
  (by_slot.reserve(slots), ...);
}

}  // namespace

void reserve_room(World& world) {
  Indexes& index = world.index;
  const int people = world.people.size();
  reserve_slots(world.resources, 0, index.harvester);
  reserve_slots(world.buildings, 0, index.links);
  reserve_slots(world.piles, world.piles.size() + 2 * people, index.set_aside);
  reserve_slots(world.people, 0);
  reserve_slots(world.creatures, 0, index.pursuers);

  std::ranges::for_each(index.villages, reserve_village);
  for (const ResourceKindId kind : world.content->resources.ids()) {
    // Nothing but trees is ever planted.
    if (world.content->resources[kind].is_tree()) {
      index.resources[kind.index].reserve_more(kHandful);
    }
  }

  // An alarm that has been set again stays on the agenda until its time.
  constexpr int kEntriesEach = 4;
  world.alarms.reserve(with_room_to_grow(kEntriesEach * people));
  world.creature_alarms.reserve(with_room_to_grow(kEntriesEach * world.creatures.size()));
  world.reminders.reserve(with_room_to_grow(kEntriesEach * people));
  world.route_queue.reserve(with_room_to_grow(world.movers()));
  const std::size_t window_tiles = 2 * reach_of_beasts(*world.content) + 1;
  world.beast_search.reserve(window_tiles * window_tiles);
}

void reserve_links(BuildingLinks& links, const BuildingKind& kind, const Content& content) {
  const bool draws_a_crowd = kind.is_fire() || kind.stores > 0;
  const Employment& employs = kind.employs;
  const bool is_used = draws_a_crowd || kind.beds > 0 || kind.is_workplace();
  const int callers = is_used ? kind.beds + employs.workers + kHandful / 2 : 0;
  // Its fuel and its tools, and then its materials or its inputs.
  std::size_t goods = is_used ? 2 + kind.cost.size() : 0;
  for (const Recipe& recipe : employs.recipes) {
    goods += recipe.inputs.size();
  }
  links.piles.reserve(kind.stores > 0 ? content.goods.size() : goods);
  links.visitors.reserve(draws_a_crowd ? kCrowd : callers);
  links.residents.reserve(kind.beds);
  links.workers.reserve(employs.workers);
  links.borrowers.reserve(employs.lends.amount);
  links.livestock.reserve(kind.livestock.count);
}

}  // namespace inglewold
