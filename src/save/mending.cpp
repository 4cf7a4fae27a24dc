#include "save/mending.hpp"

#include "core/text.hpp"
#include "save/damage.hpp"
#include "save/ties.hpp"
#include "sim/audit.hpp"
#include "sim/listing.hpp"
#include "sim/places.hpp"
#include "sim/region_census.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

/// The resources that stand on a building or on another resource.
std::vector<ResourceId> crowded_resources(const State& state, const Content& content) {
  Grid<std::uint8_t> taken(state.land.tiles.size());
  state.buildings.for_each([&](BuildingId /*id*/, const Building& building) {
    const BuildingKind& kind = content.buildings[building.kind];
    for (const Tile tile : footprint_of(kind, building.corner, building.facing).tiles) {
      if (std::exchange(taken[tile], 1) == 1) {
        throw Damage(
            say("has a \"{}\" that overlaps another building at {},{}; the content may have made "
                "one larger",
                content.buildings.name(building.kind), tile.x, tile.y));
      }
    }
  });
  std::vector<ResourceId> crowded;
  state.resources.for_each([&](ResourceId id, const Resource& resource) {
    if (std::exchange(taken[resource.tile], 1) == 1) {
      crowded.push_back(id);
    }
  });
  return crowded;
}

template <class Walker>
void stop_walker(Walker& walker, Tick now) {
  walker.tile = tile_at(walker, now);
  walker.walking = true;
  walker.route.begin({walker.tile, now});
  walker.wake_at = now;
}

void mend_people(State& state, const Content& content) {
  const TieChecker ties(state, content);
  std::vector<int> residents(state.buildings.slot_count());
  state.people.edit_each([&](PersonId id, Person& person) {
    stop_walker(person, state.tick);
    person.task = {};
    person.post = {};
    person.talk = {};
    const BuildingKind* home = ties.standing(person.home);
    if (home == nullptr || ++residents[person.home.index] > home->beds) {
      person.home = {};
    }
    person.pinned_to = ties.is_a_workplace(person.pinned_to) ? person.pinned_to : BuildingId{};
    person.lender = ties.lends(person.lender) ? person.lender : BuildingId{};
    person.life.partner = ties.is_married(id) ? person.life.partner : PersonId{};
    person.load = person.load.amount > 0 ? person.load : Goods{};
  });
}

void mend_things(State& state, const Content& content) {
  const TieChecker ties(state, content);
  for (const ResourceId id : crowded_resources(state, content)) {
    state.resources.remove(id);
  }
  state.buildings.edit_each([&](BuildingId id, Building& building) {
    building.work_done = ties.has_likely_progress(id) ? building.work_done : 0;
    const BuildingKind& kind = content.buildings[building.kind];
    building.workers =
        static_cast<std::uint8_t>(std::min<int>(building.workers, kind.employs.workers));
  });
  state.piles.edit_each([&](PileId id, Pile& pile) {
    pile.holder = ties.is_at_its_holder(pile) ? pile.holder : BuildingId{};
    if (pile.goods.amount == 0) {
      state.piles.remove(id);
    }
  });
  state.creatures.edit_each([&](CreatureId /*id*/, Creature& creature) {
    stop_walker(creature, state.tick);
    creature.pen = state.buildings.contains(creature.pen) ? creature.pen : BuildingId{};
    creature.quarry = {};
    creature.gait = Gait::kAmbling;
  });
}

std::optional<Tile> open_ground_near(const World& world, Tile from) {
  constexpr int kLiftedWithinTiles = 64;
  return nearest_open_tile(world, from, kLiftedWithinTiles);
}

template <class Walker>
void lift_the_buried(World& world) {
  pool_of<Walker>(world).for_each([&](Id<Walker> id, const Walker& walker) {
    const std::optional<Tile> ground = open_ground_near(world, walker.tile);
    if (!ground) {
      throw Damage(tr("is damaged: someone is far from any ground to stand on"));
    }
    if (*ground != walker.tile) {
      stand_at(world, id, *ground);
    }
  });
}

void dig_out_piles(World& world) {
  world.piles.for_each([&](PileId id, const Pile& pile) {
    if (const Tile ground = open_ground_near(world, pile.tile).value_or(pile.tile);
        ground != pile.tile) {
      change_entity(world, id, [&](Pile& moved) { moved = {moved.goods, ground}; });
    }
  });
}

void balance_ledger(Ledger& ledger, std::vector<std::int64_t> present) {
  for (std::size_t good = 0; good < present.size(); ++good) {
    present[good] += ledger.used[good] - ledger.produced[good];
  }
  ledger.brought = std::move(present);
}

void mend_region(Region& region) {
  balance_ledger(region.ledger, goods_in(region));
  region.minted = coin_in(region);
  std::ranges::sort(region.jobs);
}

}  // namespace

bool hangs_together(const State& state, const Content& content) {
  return crowded_resources(state, content).empty() && TieChecker(state, content).all_hold();
}

World mended_world(std::shared_ptr<const Content> content, State state) {
  mend_things(state, *content);
  mend_people(state, *content);
  state.route_queue = {};
  for (Village& village : state.villages) {
    village.searched_in_vain = 0;
  }
  World world(std::move(content), std::move(state));
  lift_the_buried<Person>(world);
  lift_the_buried<Creature>(world);
  dig_out_piles(world);
  balance_ledger(world.ledger, goods_present(world));
  if (world.region.exists()) {
    mend_region(world.region);
  }
  return world;
}

}  // namespace inglewold
