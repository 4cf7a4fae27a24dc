#include "sim/region_census.hpp"

#include <fmt/core.h>

namespace inglewold {

RegionSize size_of_the_region(const World& world) {
  const Region& region = world.region;
  if (!region.exists()) {
    return {};
  }
  const int villagers = world.villagers();
  RegionSize size{static_cast<int>(region.settlements.size()), region.caravans.size(),
                  region.notables.size() + villagers, villagers};
  for (const Settlement& settlement : region.settlements) {
    size.residents += settlement.residents;
  }
  region.caravans.for_each([&](CaravanId /*id*/, const Caravan& caravan) {
    size.named += static_cast<int>(caravan.migrants.size());
    size.residents += caravan.passengers + static_cast<int>(caravan.migrants.size());
  });
  return size;
}

std::vector<std::int64_t> goods_in(const Region& region) {
  std::vector<std::int64_t> present(region.wanted.size());
  const auto add = [&](const Goods& goods) { present[goods.good.index] += goods.amount; };
  for (const Settlement& settlement : region.settlements) {
    for (std::size_t good = 0; good < present.size(); ++good) {
      present[good] += settlement.markets[good].stock;
    }
  }
  region.caravans.for_each(
      [&](CaravanId /*id*/, const Caravan& caravan) { std::ranges::for_each(caravan.cargo, add); });
  std::ranges::for_each(region.dealings.consignments, add, &Consignment::cargo);
  return present;
}

std::int64_t coin_in(const Region& region) {
  std::int64_t coin = region.hoard + region.dealings.coin;
  const auto add = [&](std::int64_t some) { coin += some; };
  std::ranges::for_each(region.settlements, add, &Settlement::coin);
  std::ranges::for_each(region.dealings.consignments, add, &Consignment::coin);
  std::ranges::for_each(region.dealings.affairs, add, &Affair::paid);
  region.caravans.for_each([&](CaravanId /*id*/, const Caravan& caravan) { add(caravan.coin); });
  return coin;
}

std::vector<std::string> audit_region(const Region& region, const Content& content) {
  std::vector<std::string> failures;
  if (!region.exists()) {
    return failures;
  }
  const std::vector<std::int64_t> present = goods_in(region);
  for (const GoodId good : content.goods.ids()) {
    const Ledger& ledger = region.ledger;
    const std::int64_t expected =
        ledger.brought[good.index] + ledger.produced[good.index] - ledger.used[good.index];
    if (present[good.index] != expected) {
      failures.push_back(fmt::format("the region should have {} {}, but has {}", expected,
                                     content.goods.name(good), present[good.index]));
    }
  }
  if (coin_in(region) != region.minted) {
    failures.push_back(
        fmt::format("there should be {} coin, but there is {}", region.minted, coin_in(region)));
  }
  std::vector<int> jobs(region.caravans.slot_count());
  for (const RegionJob& job : region.jobs) {
    const bool is_a_journeys =
        job.kind >= RegionJob::Kind::kHalfway && job.kind <= RegionJob::Kind::kDeparture;
    if (is_a_journeys && region.caravans.contains({job.subject, job.generation})) {
      ++jobs[job.subject];
    }
  }
  region.caravans.for_each([&](CaravanId id, const Caravan& /*caravan*/) {
    if (jobs[id.index] != 1) {
      failures.push_back(fmt::format("caravan {} has {} jobs", id.index, jobs[id.index]));
    }
  });
  if (!std::ranges::is_heap(region.jobs, std::greater{})) {
    failures.emplace_back("the region's jobs are out of order");
  }
  return failures;
}

}  // namespace inglewold
