#pragma once

#include <algorithm>

#include "core/pool.hpp"
#include "core/random.hpp"
#include "sim/person.hpp"

namespace inglewold {

/// A position in Region::settlements.
using SettlementId = std::int32_t;
inline constexpr SettlementId kTheValley = 0;
/// A world that has a region has no other.
inline constexpr VillageId kValleysVillage = 0;
inline constexpr int kMostSettlements = 100;
inline constexpr int kBestStanding = 100;
inline constexpr int kMostGrudge = 100;

/// Where goods came from and went, by good, so that an audit can prove that none were lost.
struct Ledger {
  std::vector<std::int64_t> brought;
  std::vector<std::int64_t> produced;
  std::vector<std::int64_t> used;
  INGLEWOLD_FIELDS(brought, produced, used)
};

/// All that someone keeps as they cross between the valley and the region.
struct Identity {
  PersonName name;
  std::uint64_t heritage = 0;
  Tick born_at = 0;
  Tick dies_at = kNever;
  TradeId trade;
  bool lived_in_the_valley = false;
  INGLEWOLD_FIELDS(name, heritage, born_at, dies_at, trade, lived_in_the_valley)
};

struct Notable;
using NotableId = Id<Notable>;

/// One of the region's named people.
struct Notable {
  Identity who;
  SettlementId home = 0;
  std::uint32_t place_in_roll = 0;
  NotableId partner;
  NotableId parent;  ///< They may be gone.
  CaravanId caravan;
  std::uint8_t treasure = 0;  ///< One more than its position among them, or 0.
  INGLEWOLD_FIELDS(who, home, place_in_roll, partner, parent, caravan, treasure)
};

/// A cell of the region's relief.
struct RegionPoint {
  std::int32_t x = 0;
  std::int32_t y = 0;
  INGLEWOLD_FIELDS(x, y)

  [[nodiscard]] Tile cell() const { return {x, y}; }
};

inline constexpr std::size_t kDaysOfPrices = 24;

struct Market {
  std::int32_t stock = 0;
  std::int32_t price = 0;                            ///< 0 for a good that is not traded.
  std::array<std::int32_t, kDaysOfPrices> prices{};  ///< Day by day, the newest last.
  INGLEWOLD_FIELDS(stock, price, prices)

  /// Forgets the oldest of its prices, to make room for another day's.
  void begin_a_day() { std::ranges::rotate(prices, prices.begin() + 1); }
  void note_todays_price() { prices.back() = price; }
};

/// Its residents are a total, of which its named people are a part. The valley has neither here,
/// and no stock or coin: its prices are what caravans go by.
struct Settlement {
  std::uint16_t name = 0;
  LivelihoodId livelihood;
  RegionPoint place;
  std::int32_t residents = 0;
  std::int32_t room = 0;
  std::int64_t coin = 0;
  std::int32_t harvest_percent = 100;
  std::int32_t fed_percent = 100;
  std::int32_t grudge = 0;
  std::vector<Market> markets;  ///< By good.
  std::vector<std::int32_t> roads;
  std::vector<NotableId> roll;
  std::int32_t full_roll = 0;
  NotableId leader;
  Tick led_since = 0;
  NotableId owner;  ///< Of its unique thing.
  INGLEWOLD_FIELDS(name, livelihood, place, residents, room, coin, harvest_percent, fed_percent,
                   grudge, markets, roads, roll, full_roll, leader, led_since, owner)
};

struct Highway {
  SettlementId from = 0;
  SettlementId to = 0;
  std::vector<RegionPoint> way;
  Tick takes = 0;
  std::int32_t danger = 0;  ///< Chances in a thousand of being robbed.
  INGLEWOLD_FIELDS(from, to, way, takes, danger)

  [[nodiscard]] SettlementId beyond(SettlementId end) const { return end == from ? to : from; }
};

inline constexpr std::size_t kMostCargoes = 4;
inline constexpr std::size_t kMostSettlersAboard = 8;

enum class Mishap : std::uint8_t { kNone, kStorm, kRobbed };

struct Caravan {
  SettlementId home = 0;
  bool is_hired = false;   ///< By the player, or to bring them something. It makes one round trip.
  bool is_a_gift = false;  ///< So it is not one of those that the player may have out.
  std::array<NotableId, 2> crew{};
  std::int64_t coin = 0;
  SmallVector<Goods, kMostCargoes> cargo;
  Goods errand;  ///< What it is hired to buy.
  std::int32_t passengers = 0;
  SmallVector<Identity, kMostSettlersAboard> migrants;
  std::int32_t road = 0;
  SettlementId to = 0;  ///< Where it is, once it has arrived.
  Tick left_at = 0;
  Tick halts_at = 0;  ///< Halfway.
  Tick goes_on_at = 0;
  Tick arrives_at = 0;
  Mishap mishap = Mishap::kNone;
  bool is_in_the_valley = false;
  INGLEWOLD_FIELDS(home, is_hired, is_a_gift, crew, coin, cargo, errand, passengers, migrants, road,
                   to, left_at, halts_at, goes_on_at, arrives_at, mishap, is_in_the_valley)
};

/// A piece of the region's work. It is always due on an hour.
struct RegionJob {
  enum class Kind : std::uint8_t {
    kValleyHour,
    kMarketDay,
    kHalfway,
    kArrival,
    kDeparture,
    kDeath
  };

  Tick due = 0;
  bool can_wait = true;  ///< It touches nothing that the valley reads within the hour.
  Kind kind = Kind::kValleyHour;
  std::uint32_t subject = 0;
  std::uint32_t generation = 0;
  INGLEWOLD_FIELDS(due, can_wait, kind, subject, generation)

  auto operator<=>(const RegionJob&) const = default;
};

struct StandingOrder {
  static constexpr std::int32_t kKeepAll = kMaxAmount;

  std::int32_t buy_up_to = 0;
  std::int32_t sell_above = kKeepAll;
  INGLEWOLD_FIELDS(buy_up_to, sell_above)

  bool operator==(const StandingOrder&) const = default;
};

enum class AffairStage : std::uint8_t { kOpen, kAnswered, kPromised, kSettled, kKept, kBroken };

/// A situation that has arisen, and what the player made of it.
struct Affair {
  std::int32_t number = 0;
  SituationId situation;
  SettlementId place = 0;
  PersonName asker;
  AffairStage stage = AffairStage::kOpen;
  std::uint8_t course = 0;
  Tick arose_at = 0;
  Tick due = 0;           ///< Of the answer, and then of the promise.
  std::int32_t paid = 0;  ///< Coin that is not yet with the neighbour.
  std::int32_t sent = 0;  ///< Of what was promised, and not known to be lost.
  std::int32_t delivered = 0;
  INGLEWOLD_FIELDS(number, situation, place, asker, stage, course, arose_at, due, paid, sent,
                   delivered)

  [[nodiscard]] bool is_over() const { return stage >= AffairStage::kSettled; }
};
inline constexpr std::size_t kMostAffairs = 16;

/// A caravan that has been hired and loaded, and leaves on the hour.
struct Consignment {
  SettlementId to = 0;
  Goods cargo;
  Goods errand;
  std::int32_t coin = 0;
  INGLEWOLD_FIELDS(to, cargo, errand, coin)
};

/// The player's side of the region: all that a command reads or writes. No job that can wait
/// touches it, which is why the budget cannot change a result.
struct Dealings {
  std::int64_t coin = 0;
  std::vector<StandingOrder> orders;   ///< By good.
  std::vector<std::int32_t> standing;  ///< By settlement.
  std::vector<Affair> affairs;         ///< Oldest first.
  std::int32_t affairs_ever = 0;
  std::vector<Consignment> consignments;
  std::int32_t hired = 0;  ///< Caravans that are out.
  INGLEWOLD_FIELDS(coin, orders, standing, affairs, affairs_ever, consignments, hired)
};

/// The land beyond the valley. It is empty in a game that has none.
struct Region {
  std::uint64_t seed = 0;
  RegionPoint size;
  std::vector<Settlement> settlements;
  std::vector<Highway> roads;
  Pool<Caravan> caravans;
  Pool<Notable> notables;
  std::vector<RegionJob> jobs;  ///< A heap, with the first that is due at the front.
  Random dice;
  std::uint16_t next_serial = 0;
  Ledger ledger;
  std::int64_t minted = 0;
  std::int64_t hoard = 0;  ///< The bandits' coin.
  std::int64_t trades = 0;
  /// What caravans have heard of the valley, as of the last hour: by good, how much it would buy.
  std::vector<std::int32_t> wanted;
  Tick valley_calls_at = kNever;  ///< The next caravan that can will then go there.
  Dealings dealings;
  INGLEWOLD_FIELDS(seed, size, settlements, roads, caravans, notables, jobs, dice, next_serial,
                   ledger, minted, hoard, trades, wanted, valley_calls_at, dealings)

  [[nodiscard]] bool exists() const { return !settlements.empty(); }

  /// The position of the road from the valley to a settlement, if it is a neighbour.
  [[nodiscard]] std::optional<int> road_from_the_valley(SettlementId to) const {
    for (const int road : settlements[kTheValley].roads) {
      if (roads[road].beyond(kTheValley) == to) {
        return road;
      }
    }
    return std::nullopt;
  }
};

}  // namespace inglewold
