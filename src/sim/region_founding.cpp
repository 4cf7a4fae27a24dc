#include "sim/region_founding.hpp"

#include <numeric>

#include "nav/route_search.hpp"
#include "sim/caravans.hpp"
#include "sim/markets.hpp"
#include "sim/notables.hpp"
#include "sim/region_jobs.hpp"
#include "sim/region_relief.hpp"

namespace inglewold {
namespace {

constexpr int kCellsASettlement = 620;
constexpr int kRoadsFromTheValley = 4;
constexpr int kRoadsFromEach = 3;
constexpr std::uint8_t kOnARoad = 2;
constexpr std::uint8_t kOnTheLevel = 3;

/// Slopes and heights are slow, and water is ferried.
CostGrid going_over(const Region& region) {
  const RegionRelief relief(region.seed);
  Grid<double> heights(region.size.cell());
  for (const Tile cell : heights.bounds()) {
    heights[cell] = relief.height_at(cell.x, cell.y);
  }
  CostGrid costs(heights.size());
  for (const Tile cell : heights.bounds()) {
    const auto rise = [&](Tile way) {
      return std::abs(heights.clamped(cell + way) - heights.clamped(cell - way));
    };
    const double toil =
        30 * (rise({1, 0}) + rise({0, 1})) + 30 * std::max(0.0, heights[cell] - 0.55);
    const bool is_wet = heights[cell] < RegionRelief::kShore + 0.02;
    costs[cell] = static_cast<std::uint8_t>(
        is_wet ? kMaxTileCost : std::min<int>(kMaxTileCost, kOnTheLevel + static_cast<int>(toil)));
  }
  return costs;
}

/// The best of many tries: on easy ground, and far from the others. The valley is near the middle.
RegionPoint site_for_a_settlement(Region& region, const CostGrid& going) {
  constexpr int kTries = 60;
  constexpr int kMarginCells = 7;
  constexpr int kFarEnough = 24 * 24;
  const Tile middle = going.bounds().centre();
  const TileRect within =
      region.exists() ? going.bounds().grown(-kMarginCells) : TileRect::around(middle, 5);
  RegionPoint best;
  int best_worth = INT32_MIN;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const int east = region.dice.between(within.low.x, within.high.x - 1);
    const Tile cell{east, region.dice.between(within.low.y, within.high.y - 1)};
    int apart = kFarEnough;
    for (const Settlement& other : region.settlements) {
      apart = std::min(apart, squared_distance(cell, other.place.cell()));
    }
    if (const int worth = apart - 30 * going[cell]; worth > best_worth) {
      best = {cell.x, cell.y};
      best_worth = worth;
    }
  }
  return best;
}

/// Each road is easier going for the next, so they join where they run together.
class RoadBuilder {
 public:
  RoadBuilder(Region& region, const CostGrid& going, const CaravanRules& rules)
      : region_(region), going_(going), rules_(rules), router_(going) {}

  /// Joins it to the nearest of the first `among`.
  void join(SettlementId from, SettlementId among, int roads) {
    std::vector<SettlementId> others(among);
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, from);
    std::ranges::sort(others, {}, [&](SettlementId other) {
      return std::pair(squared_distance(cell_of(from), cell_of(other)), other);
    });
    others.resize(std::min<std::size_t>(others.size(), roads));
    for (const SettlementId to : others) {
      if (std::ranges::none_of(region_.settlements[from].roads,
                               [&](int road) { return region_.roads[road].beyond(from) == to; })) {
        build(from, to);
      }
    }
  }

 private:
  [[nodiscard]] Tile cell_of(SettlementId id) const { return region_.settlements[id].place.cell(); }

  void build(SettlementId from, SettlementId to) {
    std::vector<Tile> cells;
    router_.repair();
    search_.find(router_, cell_of(from), cell_of(to), cells);
    Highway road{
        .from = from, .to = to, .danger = region_.dice.between(0, 2 * rules_.usual_danger)};
    for (const Tile cell : cells) {
      road.way.push_back({cell.x, cell.y});
      road.takes += rules_.per_step * (kOnTheLevel + going_[cell]) / (2 * kOnTheLevel);
      router_.set_cost(cell, kOnARoad);
    }
    for (const SettlementId end : {from, to}) {
      region_.settlements[end].roads.push_back(static_cast<int>(region_.roads.size()));
    }
    region_.roads.push_back(std::move(road));
  }

  Region& region_;
  const CostGrid& going_;
  const CaravanRules& rules_;
  Router router_;
  RouteSearch search_;
};

void lay_out_region(Region& region, const Content& content, int settlements) {
  int rows = 3;
  while (rows * rows * 4 / 3 < kCellsASettlement * std::max(5, settlements)) {
    rows += 3;
  }
  region.size = {rows * 4 / 3, rows};
  const CostGrid going = going_over(region);
  const int first_name = region.dice.below(static_cast<int>(content.region.place_names.size()));
  const int first_livelihood = region.dice.below(static_cast<int>(content.livelihoods.size()));
  for (int id = 0; id < settlements; ++id) {
    const RegionPoint place = site_for_a_settlement(region, going);
    region.settlements.push_back(
        {.name = static_cast<std::uint16_t>(first_name + id),
         .livelihood =
             content.livelihoods.ids()[(first_livelihood + id) % content.livelihoods.size()],
         .place = place,
         .markets = std::vector<Market>(content.goods.size())});
  }
  RoadBuilder roads(region, going, content.region.caravans);
  roads.join(kTheValley, settlements, kRoadsFromTheValley);
  for (SettlementId id = 1; id < settlements; ++id) {
    roads.join(id, id, 1);  // This alone connects them all.
    roads.join(id, settlements, kRoadsFromEach);
  }
}

/// Parts of a total that differ in size, and add up to it exactly.
void share_out_people(World& world, const RegionSize& size) {
  Region& region = world.region;
  std::vector<int> weights(size.settlements);
  std::generate(weights.begin() + 1, weights.end(), [&] { return region.dice.between(3, 10); });
  int weight_left = std::reduce(weights.begin(), weights.end());
  std::int64_t residents = std::max(0, size.residents - world.people.size());
  std::int64_t named = std::max(0, size.named - world.people.size());
  for (SettlementId id = 1; id < size.settlements; ++id) {
    Settlement& settlement = region.settlements[id];
    const auto take = [&](std::int64_t& left) {
      const std::int64_t share = left * weights[id] / weight_left;
      left -= share;
      return static_cast<std::int32_t>(share);
    };
    settlement.full_roll = std::max(kFewestOnARoll, take(named));
    settlement.residents = std::max(settlement.full_roll, take(residents));
    settlement.room = settlement.residents / 100 * region.dice.between(92, 125) + 100;
    weight_left -= weights[id];
  }
}

}  // namespace

void found_region(World& world, const RegionSize& size, std::uint64_t seed) {
  const Content& content = *world.content;
  const std::size_t goods = content.goods.size();
  const std::vector<std::int64_t> none_of_each(goods);
  Region& region = world.region;
  region = {.seed = seed,
            .dice = Random::stream(seed, "region"),
            .ledger = {none_of_each, none_of_each, none_of_each},
            .minted = content.region.valley.coin,
            .wanted = std::vector<std::int32_t>(goods),
            .dealings = {.coin = content.region.valley.coin,
                         .orders = std::vector<StandingOrder>(goods),
                         .standing = std::vector<std::int32_t>(size.settlements)}};
  lay_out_region(region, content, size.settlements);
  share_out_people(world, size);
  for (SettlementId id = 1; id < size.settlements; ++id) {
    open_markets(world, id);
    enrol_the_first_families(world, id);
    schedule(region, {.due = world.tick + kTicksPerHour * (1 + id % kHoursPerDay),
                      .kind = RegionJob::Kind::kMarketDay,
                      .subject = static_cast<std::uint32_t>(id)});
  }
  for (int caravan = 0; caravan < size.caravans; ++caravan) {
    fit_out_a_caravan(world, 1 + caravan % (size.settlements - 1));
  }
  schedule(region, {.due = world.tick, .can_wait = false});
}

}  // namespace inglewold
