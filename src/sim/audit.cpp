#include "sim/audit.hpp"

#include <fmt/core.h>

#include "sim/piles.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

class Auditor {
 public:
  explicit Auditor(const World& world) : world_(world), rebuilt_(world.content, world) {}

  std::vector<std::string> run() && {
    compare_indexes();
    compare_router();
    balance_goods();
    check_claims();
    check_people();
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
    std::vector<std::int64_t> present(world_.content->goods.size());
    world_.piles.for_each([&](PileId id, const Pile& pile) {
      present[pile.goods.good.index] += pile.goods.amount;
      require(pile.goods.amount > 0 && is_open(world_.router.costs(), pile.tile),
              "pile {} is empty or buried", id.index);
    });
    world_.people.for_each([&](PersonId /*id*/, const Person& person) {
      present[person.load.good.index] += person.load.amount;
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
      for (const GoodId good : world_.content->goods.ids()) {
        require(room_for(rebuilt_, id, good) >= 0, "building {} is promised more than it takes",
                id.index);
      }
    });
    world_.people.for_each([&](PersonId id, const Person& person) {
      const Task& task = person.task;
      const bool alive = (!task.resource || world_.resources.contains(task.resource)) &&
                         (!task.pile || world_.piles.contains(task.pile)) &&
                         (!task.building || world_.buildings.contains(task.building)) &&
                         (!person.home || world_.buildings.contains(person.home));
      require(alive, "person {} has a claim on something that is gone", id.index);
      require(!task.resource || rebuilt_.index.harvester[task.resource.index] == id,
              "person {} shares a claim on a resource", id.index);
    });
  }

  void check_people() {
    std::vector<int> requests(world_.people.slot_count());
    for (const RouteRequest& request : world_.route_queue.waiting) {
      ++requests[request.mover];
    }
    using Alarm = Agenda<PersonId>::Entry;
    std::vector<Alarm> alarms(world_.alarms.entries().begin(), world_.alarms.entries().end());
    std::ranges::sort(alarms);
    world_.people.for_each([&](PersonId id, const Person& person) {
      const bool awaits_route = person.awaits_route();
      const bool will_wake = person.wake_at >= world_.tick &&
                             std::ranges::binary_search(alarms, Alarm{person.wake_at, id});
      require(requests[id.index] == (awaits_route ? 1 : 0) && awaits_route != will_wake,
              "person {} is stuck", id.index);
      require(is_open(world_.router.costs(), tile_at(person, world_.tick)),
              "person {} stands on a blocked tile", id.index);
    });
  }

  const World& world_;
  const World rebuilt_;
  std::vector<std::string> failures_;
};

}  // namespace

std::vector<std::string> audit(const World& world) {
  return Auditor(world).run();
}

}  // namespace inglewold
