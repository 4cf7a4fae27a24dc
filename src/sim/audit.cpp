#include "sim/audit.hpp"

#include <fmt/core.h>

#include "sim/piles.hpp"
#include "sim/region_census.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

class Auditor {
 public:
  Auditor(const World& world, const World& rebuilt) : world_(world), rebuilt_(rebuilt) {}

  std::vector<std::string> run() && {
    if (&rebuilt_ != &world_) {
      compare_indexes();
      compare_router();
    }
    balance_goods();
    check_claims();
    check_walkers(world_.people, world_.alarms, "person");
    check_walkers(world_.creatures, world_.creature_alarms, "creature");
    require(awaiting_routes_ == world_.route_queue.size(), "a route is wanted by nobody");
    check_lives();
    for (const std::string& failure : audit_region(world_.region, *world_.content)) {
      require(false, "{}", failure);
    }
    return std::move(failures_);
  }

 private:
  template <class... Arguments>
  void require(bool holds, fmt::format_string<Arguments...> failure, Arguments&&... arguments) {
    if (!holds) {
      failures_.push_back(fmt::format("tick {}: ", world_.tick) +
                          fmt::format(failure, std::forward<Arguments>(arguments)...));
    }
  }

  void compare_indexes() {
    std::string_view names = Indexes::kFieldNames;
    const auto compare = [&](const auto& kept, const auto& fresh) {
      require(kept == fresh, "the index \"{}\" differs from the state", take_field_name(names));
    };
    const auto kept = world_.index.fields();
    const auto fresh = rebuilt_.index.fields();
    static_assert(!kOmitsAField<Indexes>);
    [&]<std::size_t... kField>(std::index_sequence<kField...>) {
      (compare(std::get<kField>(kept), std::get<kField>(fresh)), ...);
    }(std::make_index_sequence<std::tuple_size_v<decltype(kept)>>{});
  }

  void compare_router() {
    require(world_.router.costs() == rebuilt_.router.costs(),
            "the router's costs differ from the state");
    int disagreements = 0;
    const Tile camp = world_.land.camp();
    for (const Tile tile : world_.land.tiles.bounds()) {
      disagreements +=
          world_.router.connected(camp, tile) == rebuilt_.router.connected(camp, tile) ? 0 : 1;
    }
    require(disagreements == 0, "the router is wrong about reaching {} tiles", disagreements);
  }

  void balance_goods() {
    const std::vector<std::int64_t> present = goods_present(world_);
    world_.piles.for_each([&](PileId id, const Pile& pile) {
      require(pile.goods.amount > 0 && is_open(world_.router.costs(), pile.tile),
              "pile {} is empty or buried", id.index);
    });
    const Ledger& ledger = world_.ledger;
    for (const GoodId good : world_.content->goods.ids()) {
      const std::int64_t expected =
          ledger.brought[good.index] + ledger.produced[good.index] - ledger.used[good.index];
      require(present[good.index] == expected, "there should be {} {}, but there is {}", expected,
              world_.content->goods.name(good), present[good.index]);
    }
  }

  void check_claims() {
    world_.piles.for_each([&](PileId id, const Pile& /*pile*/) {
      require(unclaimed_in(rebuilt_, id) >= 0, "more of pile {} is claimed than it holds",
              id.index);
    });
    world_.buildings.for_each([&](BuildingId id, const Building& building) {
      require(std::ssize(rebuilt_.links(id).residents) <= world_.kind_of(building).beds,
              "building {} has more residents than beds", id.index);
      require(std::ssize(rebuilt_.links(id).workers) <= building.workers,
              "building {} has more workers than it is allowed", id.index);
      for (const GoodId good : world_.content->goods.ids()) {
        require(room_for(rebuilt_, id, good) >= 0, "building {} is promised more than it takes",
                id.index);
      }
    });
    world_.people.for_each([&](PersonId id, const Person& person) {
      const Task& task = person.task;
      const auto is_there = [](const auto& pool, auto one) { return !one || pool.contains(one); };
      const auto stands = [&](BuildingId one) {
        return !one ||
               (world_.buildings.contains(one) && world_.buildings[one].stage == Stage::kStanding);
      };
      const bool alive =
          is_there(world_.resources, task.resource) && is_there(world_.piles, task.pile) &&
          is_there(world_.buildings, task.building) && is_there(world_.creatures, task.creature) &&
          stands(person.home) && stands(person.post.workplace) && stands(person.pinned_to) &&
          stands(person.lender);
      require(alive, "person {} has a claim on something that is gone", id.index);
      require(!task.resource || rebuilt_.index.harvester[task.resource.index] == id,
              "person {} shares a claim on a resource", id.index);
    });
  }

  /// Each has an alarm or a place in the route queue, and has not waited there for long.
  template <class Walker>
  void check_walkers(const Pool<Walker>& walkers, const Agenda<Id<Walker>>& agenda,
                     std::string_view what) {
    using Alarm = typename Agenda<Id<Walker>>::Entry;
    std::vector<Alarm> alarms = agenda.entries();
    std::ranges::sort(alarms);
    walkers.for_each([&](Id<Walker> id, const Walker& walker) {
      const bool awaits_route = walker.awaits_route();
      awaiting_routes_ += awaits_route ? 1 : 0;
      const RouteRequest* request = world_.route_queue.find(walker.ticket);
      const bool is_queued = request != nullptr && request->mover == mover_number(id) &&
                             world_.tick - request->asked_at < kTicksPerHour;
      const bool will_wake = walker.wake_at >= world_.tick &&
                             std::ranges::binary_search(alarms, Alarm{walker.wake_at, id});
      const bool stands_on_its_way =
          walker.walking && !awaits_route &&
          walker.wake_at > std::max(world_.tick, walker.route.last().reached_at + 1);
      require(awaits_route == is_queued && awaits_route != will_wake && !stands_on_its_way,
              "{} {} is stuck", what, id.index);
      require(is_open(world_.router.costs(), tile_at(walker, world_.tick)),
              "{} {} stands on a blocked tile", what, id.index);
    });
  }

  void check_lives() {
    std::vector<std::pair<BuildingId, int>> places;
    world_.people.for_each([&](PersonId id, const Person& person) {
      const Person* talker = world_.people.find(person.talk.with);
      require(!person.talk.with || (talker != nullptr && talker->talk.with == id),
              "person {} talks to nobody", id.index);
      const Person* partner = world_.people.find(person.life.partner);
      require(!person.life.partner || (partner != nullptr && partner->life.partner == id),
              "person {} has half a marriage", id.index);
      const bool idle =
          person.task.action == Action::kAwaitWork || person.task.action == Action::kIdle;
      require(!idle || person.task.reason, "person {} is idle for no reason", id.index);
      if (person.task.action == Action::kSitByFire) {
        places.emplace_back(person.task.building, person.task.which);
      }
    });
    std::ranges::sort(places);
    require(std::ranges::adjacent_find(places) == places.end(), "two share a place at a fire");
  }

  const World& world_;
  const World& rebuilt_;
  int awaiting_routes_ = 0;
  std::vector<std::string> failures_;
};

}  // namespace

std::vector<std::int64_t> goods_present(const World& world) {
  std::vector<std::int64_t> present(world.content->goods.size());
  world.piles.for_each([&](PileId /*id*/, const Pile& pile) {
    present[pile.goods.good.index] += pile.goods.amount;
  });
  world.people.for_each([&](PersonId /*id*/, const Person& person) {
    present[person.load.good.index] += person.load.amount;
    if (const Building* lender = world.buildings.find(person.lender)) {
      ++present[world.kind_of(*lender).employs.lends.good.index];
    }
  });
  present[world.avatar.load.good.index] += world.avatar.load.amount;
  return present;
}

std::vector<std::string> audit(const World& world) {
  return Auditor(world, World(world.content, world)).run();
}

std::vector<std::string> audit_new_world(const World& world) {
  return Auditor(world, world).run();
}

}  // namespace inglewold
