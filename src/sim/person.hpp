#pragma once

#include "sim/reason.hpp"
#include "sim/things.hpp"

namespace inglewold {

enum class Action : std::uint8_t {
  kNone,

  // Work.
  kHarvest,
  kPlant,
  kHunt,
  kCraft,
  kSow,
  kReap,
  kWatch,
  kFight,
  kPickUp,
  kPutDown,
  kBorrow,
  kReturn,
  kDig,
  kBuild,
  kDismantle,

  // Life.
  kEat,
  kDrawDrink,
  kDress,
  kSleep,
  kStayIn,  ///< At home, to get warm or to get away from a beast.
  kFlee,
  kSitByFire,
  kSitUnderTree,
  kStroll,
  kWait,       ///< Where the player sent them.
  kAwaitWork,  ///< These are the people that work is given to.
  kIdle,
};

/// What a person is about: they go to the action's place, spend its time, and then it takes effect.
/// Whatever a task names, it has claimed. There is no other record of a claim to forget.
struct Task {
  Action action = Action::kNone;
  ResourceId resource;
  PileId pile;          ///< `goods` are set aside in it.
  BuildingId building;  ///< Room is kept in it for `goods`, or `spot` is kept beside it.
  CreatureId creature;
  Goods goods;
  Tile spot;
  std::uint16_t which = 0;  ///< The recipe, the place at a fire, or the kind of tree to plant.
  bool ordered = false;     ///< By the player.
  Reason reason;            ///< For not being at work.
  INGLEWOLD_FIELDS(action, resource, pile, building, creature, goods, spot, which, ordered, reason)
};

/// The work that someone was last given. It lasts until they are next free in working hours.
struct Post {
  static constexpr std::uint8_t kNone = UINT8_MAX;

  std::uint8_t work = kNone;  ///< A WorkKind.
  BuildingId workplace;       ///< None for a chore.
  INGLEWOLD_FIELDS(work, workplace)

  explicit operator bool() const { return work != kNone; }
  bool operator==(const Post&) const = default;
  [[nodiscard]] WorkKind kind() const { return {work}; }
};

struct PersonName {
  std::uint16_t given = 0;  ///< Positions in the content's lists.
  std::uint16_t family = 0;
  std::uint16_t serial = 0;  ///< Tells namesakes apart.
  INGLEWOLD_FIELDS(given, family, serial)

  bool operator==(const PersonName&) const = default;
};

/// Each need moves at a steady rate from one reckoning to the next. Both are in hundredths of a
/// tick.
struct Needs {
  static constexpr int kPerTick = 100;

  Tick reckoned_at = 0;
  std::array<std::int32_t, kMaxNeeds> level{};
  std::array<std::int32_t, kMaxNeeds> rate{};
  INGLEWOLD_FIELDS(reckoned_at, level, rate)
};

/// A cause of death: a need's index, or one of the two after those.
using Cause = std::uint8_t;
inline constexpr Cause kDiedOfWounds = kMaxNeeds;
inline constexpr Cause kDiedOfAge = kMaxNeeds + 1;
inline constexpr int kCauseCount = kMaxNeeds + 2;

/// A comment says what the subject of an event is, or who the other is.
enum class Event : std::uint8_t {
  kSettled,
  kArrived,
  kBorn,  ///< To the other.
  kCameOfAge,
  kBefriended,  ///< The other.
  kMarried,     ///< The other.
  kHadChild,    ///< The other.
  kWidowed,     ///< Of the other.
  kMastered,    ///< A trade.
  kBitten,      ///< A creature kind.
  kSlew,        ///< A creature kind.
  kDied,        ///< A Cause.

  // These are of nobody.
  kMilestone,       ///< A milestone.
  kBeastsCame,      ///< A creature kind.
  kLivestockTaken,  ///< A creature kind.

  // These are of the region.
  kCaravanCame,
  kCaravanRobbed,
  kEmigrated,
  kWordCame,  ///< A situation, like the next two.
  kPromiseKept,
  kPromiseBroken,
  kRaided,  ///< A good.
  kRaidRepelled,
};

inline constexpr Event kLastEvent = Event::kRaidRepelled;

/// A line of a life story or of a village's chronicle. Names outlast the people.
struct Happening {
  Tick tick = 0;
  Event event = Event::kSettled;
  std::uint8_t subject = 0;
  PersonName who;
  PersonName other;
  INGLEWOLD_FIELDS(tick, event, subject, who, other)
};

inline constexpr std::size_t kStoryLines = 10;
using Story = SmallVector<Happening, kStoryLines>;

struct Acquaintance {
  PersonId person;  ///< They may be dead.
  std::uint16_t minutes_talked = 0;
  INGLEWOLD_FIELDS(person, minutes_talked)
};

/// Both of a pair hold the same one, but for `with` and `opens`.
struct Talk {
  static constexpr Tick kHandshakeTicks = 24;

  PersonId with;  ///< None when they are not talking.
  Tick began = 0;
  Tick turn = 0;  ///< How long each speaks for.
  bool opens = false;
  bool handshake = false;
  INGLEWOLD_FIELDS(with, began, turn, opens, handshake)

  [[nodiscard]] bool is_shaking_hands(Tick tick) const {
    return with && handshake && tick - began < kHandshakeTicks;
  }
  [[nodiscard]] bool is_speaking(Tick tick) const {
    const Tick spoken = tick - began - (handshake ? kHandshakeTicks : 0);
    return with && spoken >= 0 && (spoken / turn % 2 == 0) == opens;
  }
};

/// Who someone is, as against what they are doing.
struct Life {
  Tick born_at = 0;
  Tick dies_at = kNever;  ///< Of age.
  PersonId partner;
  std::array<PersonId, 2> parents{};  ///< They may be dead.
  /// Eight genes of a byte each, from their id or from their parents. Only their looks go by it.
  std::uint64_t heritage = 0;
  Tick next_child_from = 0;
  std::array<Acquaintance, 4> acquaintances{};
  std::array<std::uint16_t, kMaxTrades> minutes_practised{};
  Story story;
  INGLEWOLD_FIELDS(born_at, dies_at, partner, parents, heritage, next_child_from, acquaintances,
                   minutes_practised, story)
};

/// Goods that share a bit count as one kind of food.
constexpr std::uint32_t diet_bit(GoodId good) {
  return 1U << (good.index % 32U);
}

/// How someone has been faring.
struct Welfare {
  Tick clothed_until = 0;
  Tick healed_at = 0;
  std::int32_t drank_on_day = -1;
  std::array<std::uint32_t, 2> eaten{};  ///< Today and yesterday, as diet bits.
  std::uint8_t contentment = 0;          ///< Of a hundred, as of this morning.
  INGLEWOLD_FIELDS(clothed_until, healed_at, drank_on_day, eaten, contentment)
};

enum class GuestRole : std::uint8_t { kNone, kTrader, kEmigrant, kRaider };

/// Of someone who is in the valley but not of the village.
struct Guest {
  GuestRole role = GuestRole::kNone;
  CaravanId caravan;
  Tile gate;  ///< Where they leave.
  Tick leaves_at = 0;
  bool has_traded = false;
  std::uint8_t band = 0;  ///< How many raiders came together.
  INGLEWOLD_FIELDS(role, caravan, gate, leaves_at, has_traded, band)

  explicit operator bool() const { return role != GuestRole::kNone; }
};

/// What someone is known for in the region.
struct Renown {
  bool leads = false;
  bool owns_a_treasure = false;
  bool has_asked = false;  ///< In a situation that is not over.
  INGLEWOLD_FIELDS(leads, owns_a_treasure, has_asked)
};

struct Person {
  PersonName name;
  VillageId village = 0;
  BuildingId home;
  Tile tile;  ///< While walking, where the present leg of the route began.
  bool walking = false;
  Tick acting_since = 0;
  Tick wake_at = kNever;
  Task task;
  Post post;
  BuildingId pinned_to;  ///< The workplace that the player keeps them for.
  Goods load;
  BuildingId lender;  ///< While they hold one of the tools that it lends.
  Needs needs;
  Welfare welfare;
  Mood mood = Mood::kFire;
  std::int32_t mood_day = 0;  ///< The day that it was drawn for.
  Talk talk;
  Life life;
  Guest guest;
  Renown renown;
  RouteTicket ticket;  ///< While they await a route.
  Route route;         ///< The last one given. Empty while awaiting the next.
  INGLEWOLD_FIELDS(name, village, home, tile, walking, acting_since, wake_at, task, post, pinned_to,
                   load, lender, needs, welfare, mood, mood_day, talk, life, guest, renown, ticket,
                   route)

  [[nodiscard]] bool is_doing(Action action) const { return task.action == action && !walking; }
  [[nodiscard]] bool is_asleep() const { return is_doing(Action::kSleep); }
  [[nodiscard]] bool is_indoors() const {
    return (is_asleep() || is_doing(Action::kStayIn)) && home && task.building == home;
  }
  [[nodiscard]] bool awaits_route() const { return walking && route.empty(); }
};

}  // namespace inglewold
