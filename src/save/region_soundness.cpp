#include "save/region_soundness.hpp"

namespace inglewold {
namespace {

class RegionChecker {
 public:
  RegionChecker(const Region& region, const Content& content, Tick now)
      : region_(region), content_(content), now_(now) {}

  [[nodiscard]] bool all_holds() const {
    const auto all = [this](const auto& list) {
      return std::ranges::all_of(list, [this](const auto& one) { return this->holds(one); });
    };
    const auto each = [this](const auto& pool) {
      bool held = true;
      pool.for_each([&](auto id, const auto& one) { held = held && this->holds(id, one); });
      return held;
    };
    const Dealings& dealings = region_.dealings;
    return has_its_lists() && all(region_.roads) && settlements_hold() && each(region_.notables) &&
           each(region_.caravans) && all(region_.jobs) && all(dealings.orders) &&
           all(dealings.affairs) && all(dealings.consignments);
  }

 private:
  static constexpr int kLargestCells = 1024;
  static constexpr std::int64_t kLargestSum = std::int64_t{1} << 44;

  template <class... Numbers>
  static bool are_counts(Numbers... numbers) {
    return ((numbers >= 0 && numbers <= kMostOfAnything) && ...);
  }
  template <class... Sums>
  static bool are_sums(Sums... sums) {
    return ((sums >= 0 && sums <= kLargestSum) && ...);
  }
  template <class... Ticks>
  static bool are_ticks(Ticks... ticks) {
    return ((ticks >= kEarliestTick && ticks <= kLatestTick) && ...);
  }
  [[nodiscard]] bool is_a_place(SettlementId id) const {
    return id >= 0 && id < std::ssize(region_.settlements);
  }
  [[nodiscard]] bool is_a_road(int road) const {
    return road >= 0 && road < std::ssize(region_.roads);
  }
  [[nodiscard]] bool is_on_the_map(RegionPoint point) const {
    return TileRect{{}, region_.size.cell()}.contains(point.cell());
  }
  [[nodiscard]] bool ends_at(int road, SettlementId id) const {
    return is_a_road(road) && (region_.roads[road].from == id || region_.roads[road].to == id);
  }

  [[nodiscard]] bool has_its_lists() const {
    const std::size_t goods = content_.goods.size();
    const Dealings& dealings = region_.dealings;
    return region_.settlements.size() <= kMostSettlements && region_.size.x <= kLargestCells &&
           region_.size.y <= kLargestCells && region_.wanted.size() == goods &&
           dealings.orders.size() == goods &&
           dealings.standing.size() == region_.settlements.size() &&
           dealings.affairs.size() <= 2 * kMostAffairs &&
           std::ranges::all_of(
               dealings.standing,
               [](int one) { return one >= -kBestStanding && one <= kBestStanding; }) &&
           std::ranges::all_of(region_.wanted, are_counts<int>) &&
           are_counts(dealings.hired, dealings.affairs_ever) &&
           are_sums(region_.minted, region_.hoard, region_.trades, dealings.coin);
  }

  [[nodiscard]] bool holds(const Highway& road) const {
    return is_a_place(road.from) && is_a_place(road.to) && road.from != road.to &&
           !road.way.empty() && are_counts(road.takes, road.danger) &&
           std::ranges::all_of(road.way,
                               [this](RegionPoint point) { return is_on_the_map(point); });
  }

  [[nodiscard]] bool settlements_hold() const {
    for (SettlementId id = 0; const Settlement& one : region_.settlements) {
      const auto is_its_own = [&](NotableId who) {
        return region_.notables.contains(who) && region_.notables[who].home == id;
      };
      const bool has_people = is_its_own(one.leader) && is_its_own(one.owner) &&
                              std::ranges::all_of(one.roll, is_its_own);
      if (!(id == kTheValley ? one.roll.empty() : has_people) || !has_likely_figures(one) ||
          one.roads.empty() ||
          !std::ranges::all_of(one.roads, [&](int road) { return ends_at(road, id); })) {
        return false;
      }
      for (std::size_t place = 0; place < one.roll.size(); ++place) {
        if (region_.notables[one.roll[place]].place_in_roll != place) {
          return false;
        }
      }
      ++id;
    }
    return true;
  }

  [[nodiscard]] bool has_likely_figures(const Settlement& one) const {
    constexpr int kMostPercent = 1000;
    return is_on_the_map(one.place) &&
           are_counts(one.residents, one.room, one.full_roll, one.harvest_percent, one.fed_percent,
                      one.grudge) &&
           std::max({one.harvest_percent, one.fed_percent, one.grudge}) <= kMostPercent &&
           are_sums(one.coin) && are_ticks(one.led_since) &&
           one.markets.size() == content_.goods.size() &&
           std::ranges::all_of(one.markets, [](const Market& market) {
             return are_counts(market.stock, market.price) &&
                    std::ranges::all_of(market.prices, are_counts<int>);
           });
  }

  [[nodiscard]] bool holds(const Identity& who) const {
    return are_ticks(who.born_at, who.dies_at) && who.born_at <= now_;
  }

  [[nodiscard]] bool holds(NotableId id, const Notable& one) const {
    return is_a_place(one.home) && one.place_in_roll < region_.settlements[one.home].roll.size() &&
           region_.settlements[one.home].roll[one.place_in_roll] == id && holds(one.who);
  }

  [[nodiscard]] bool holds(CaravanId /*id*/, const Caravan& one) const {
    return is_a_place(one.home) && ends_at(one.road, one.to) && are_sums(one.coin) &&
           are_counts(one.passengers) &&
           are_ticks(one.left_at, one.halts_at, one.goes_on_at, one.arrives_at) &&
           one.mishap <= Mishap::kRobbed &&
           std::ranges::all_of(one.migrants, [this](const Identity& who) { return holds(who); });
  }

  [[nodiscard]] bool holds(const RegionJob& job) const {
    const auto place = static_cast<SettlementId>(job.subject);
    return job.kind <= RegionJob::Kind::kDeath && are_ticks(job.due) &&
           job.due >= now_ - kDaysPerYear * kTicksPerDay && job.due >= 0 &&
           (job.kind != RegionJob::Kind::kMarketDay || (is_a_place(place) && place != kTheValley));
  }

  [[nodiscard]] static bool holds(const StandingOrder& order) {
    return are_counts(order.buy_up_to, order.sell_above);
  }

  [[nodiscard]] bool holds(const Affair& affair) const {
    return region_.road_from_the_valley(affair.place) && affair.stage <= AffairStage::kBroken &&
           affair.course < content_.situations[affair.situation].courses.size() &&
           are_ticks(affair.arose_at, affair.due) &&
           are_counts(affair.paid, affair.sent, affair.delivered);
  }

  [[nodiscard]] bool holds(const Consignment& one) const {
    return region_.road_from_the_valley(one.to) && are_counts(one.coin);
  }

  const Region& region_;
  const Content& content_;
  Tick now_;
};

}  // namespace

bool is_sound_region(const Region& region, const Content& content, Tick now) {
  if (!region.exists()) {
    return region.jobs.empty() && region.caravans.size() == 0 && region.dealings.affairs.empty();
  }
  return RegionChecker(region, content, now).all_holds();
}

}  // namespace inglewold
