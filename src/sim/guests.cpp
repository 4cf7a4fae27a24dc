#include "sim/guests.hpp"

#include "sim/beast_ways.hpp"
#include "sim/comforts.hpp"
#include "sim/construction.hpp"
#include "sim/evening.hpp"
#include "sim/migrants.hpp"
#include "sim/needs.hpp"
#include "sim/notables.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/story.hpp"
#include "sim/valley_trade.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

constexpr Tick kRaidLasts = 8 * kTicksPerHour;
constexpr int kArmfulsOfLoot = 2;

Task guests_errand(const World& world, const Person& guest, Tile spot, ReasonCode why) {
  return {.action = Action::kWait,
          .spot = world.router.connected(guest.tile, spot) ? spot : guest.tile,
          .reason = {why}};
}

Tile market_place_of(const World& world) {
  const BuildingId post = trading_post_of(world);
  return post ? world.door_of(post) : foothold_of(world, 0);
}

Task choose_as_a_trader(World& world, PersonId id, const Task& last) {
  constexpr int kLoitersTiles = 3;
  Person& person = world.people[id];
  if (last.reason.code == ReasonCode::kTrading) {
    person.guest.has_traded = true;
    const Caravan* caravan = world.region.caravans.find(person.guest.caravan);
    if (caravan != nullptr && caravan->is_in_the_valley) {
      trade_at_the_post(world, person.guest.caravan);
    }
  }
  if (!person.guest.has_traded && world.router.connected(person.tile, market_place_of(world))) {
    return guests_errand(world, person, market_place_of(world), ReasonCode::kTrading);
  }
  const Period period = period_of_day(world);
  if (period == Period::kNight) {
    return find_bed(world, person, last);
  }
  const std::optional<Task> seat =
      period == Period::kEvening ? find_place_at_fire(world, id, last, false) : std::nullopt;
  return seat ? *seat
              : guests_errand(world, person,
                              pleasant_spot(world, person, market_place_of(world), kLoitersTiles),
                              ReasonCode::kVisiting);
}

/// The first piece of wall or gate on the straight way to a tile.
BuildingId wall_in_the_way(const World& world, Tile from, Tile to) {
  for (int step = 0; step <= steps_between(from, to); ++step) {
    for (const Tile tile :
         TileRect::around(along_line(from, to, step), 1).clipped(world.land.tiles.bounds())) {
      const BuildingId id = world.building_at(tile);
      if (id && world.buildings[id].stage != Stage::kSite &&
          (world.kind_of(id).form == Form::kWall || world.kind_of(id).form == Form::kGate)) {
        return id;
      }
    }
  }
  return {};
}

/// Each place at a watch post counts, since all turn out for a raid.
int defenders_of(const World& world) {
  int defenders = 0;
  for (const auto [id, door] : world.holdings(0).workplaces) {
    defenders +=
        world.kind_of(id).employs.method == Method::kGuard ? world.buildings[id].workers : 0;
  }
  return defenders;
}

void plunder(World& world, BuildingId store) {
  const auto worth = [&](PileId pile) {
    const Good& good = world.content->goods[world.piles[pile].goods.good];
    return std::int64_t{good.price} *
           std::min(unclaimed_in(world, pile), kArmfulsOfLoot * good.carry);
  };
  const std::vector<PileId>& piles = world.links(store).piles;
  const auto best = std::ranges::max_element(piles, {}, worth);
  if (best != piles.end() && worth(*best) > 0) {
    const GoodId good = world.piles[*best].goods.good;
    use_held_goods(world, store,
                   {good, std::min(unclaimed_in(world, *best),
                                   kArmfulsOfLoot * world.content->goods[good].carry)});
    chronicle(world, 0, {.event = Event::kRaided, .subject = good.index});
  }
}

/// A defender behind a wall is worth two. Returns whether the raid goes on.
bool press_the_raid(World& world, const Person& raider, BuildingId target) {
  const bool is_a_wall = world.kind_of(target).stores == 0;
  if (defenders_of(world) * (is_a_wall ? 2 : 1) >= raider.guest.band) {
    chronicle(world, 0, {.event = Event::kRaidRepelled});
    return false;
  }
  if (is_a_wall) {
    remove_building(world, target);
  } else {
    plunder(world, target);
  }
  return is_a_wall;
}

std::optional<Task> choose_as_a_raider(World& world, PersonId id, const Task& last) {
  const Person& raider = world.people[id];
  if (last.reason.code == ReasonCode::kRaiding && world.buildings.contains(last.building) &&
      !press_the_raid(world, raider, last.building)) {
    return std::nullopt;
  }
  BuildingId target = world.holdings(0).stores.nearest(world.villages[0].centre, kAnything);
  if (!target) {
    return std::nullopt;
  }
  std::optional<Tile> spot = world.door_of(target);
  if (!is_open_to_the_wild(world, 0, *spot)) {
    target = wall_in_the_way(world, raider.tile, *spot);
    spot = target ? standing_place_beside(world, world.buildings[target].corner, raider.tile)
                  : std::nullopt;
  }
  if (!spot || !world.router.connected(raider.tile, *spot)) {
    return std::nullopt;
  }
  return Task{
      .action = Action::kWait, .building = target, .spot = *spot, .reason = {ReasonCode::kRaiding}};
}

}  // namespace

Tile way_in_from(World& world, SettlementId neighbour) {
  constexpr int kTries = 10;
  Region& region = world.region;
  const Tile way =
      region.settlements[neighbour].place.cell() - region.settlements[kTheValley].place.cell();
  const auto outwards = [way](Tile tile) { return tile.x * way.x + tile.y * way.y; };
  std::optional<Tile> best;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const std::optional<Tile> tile = outskirts_of(world, 0, region.dice);
    best = tile && (!best || outwards(*tile) > outwards(*best)) ? tile : best;
  }
  return best.value_or(foothold_of(world, 0));
}

void add_mules(World& world, PersonId driver) {
  constexpr Tick kOneBehindAnother = 14;
  const ValleyRules& rules = world.content->region.valley;
  for (int mule = 1; mule <= rules.mules; ++mule) {
    const CreatureId id = add_creature(world, rules.mule, 0, world.people[driver].tile);
    world.creatures[id].led_by = driver;
    set_alarm(world, id, world.tick + mule * kOneBehindAnother);
  }
}

void add_raiders(World& world, SettlementId by_way_of, int count) {
  const Content& content = *world.content;
  const Guest raider{.role = GuestRole::kRaider,
                     .gate = way_in_from(world, by_way_of),
                     .leaves_at = world.tick + kRaidLasts,
                     .band = static_cast<std::uint8_t>(count)};
  for (int added = 0; added < count; ++added) {
    Identity who = draw_an_adult(world.region, content, world.tick);
    // They go hooded and armed, as hunters do.
    const auto lodge = content.buildings.first_that(
        [](const BuildingKind& kind) { return kind.employs.method == Method::kHunt; });
    who.trade = lodge ? content.buildings[*lodge].employs.trade : who.trade;
    set_alarm(world, add_guest(world, who, raider), world.tick + added * kTicksPerMinute);
  }
}

Task choose_guests_task(World& world, PersonId id, const Task& last) {
  Guest& guest = world.people[id].guest;
  if (world.tick < guest.leaves_at && guest.role == GuestRole::kTrader) {
    return choose_as_a_trader(world, id, last);
  }
  if (world.tick < guest.leaves_at && guest.role == GuestRole::kRaider) {
    if (const std::optional<Task> task = choose_as_a_raider(world, id, last)) {
      return *task;
    }
    guest.leaves_at = world.tick;
  }
  return guests_errand(world, world.people[id], guest.gate, ReasonCode::kLeaving);
}

void wake_mule(World& world, CreatureId id) {
  constexpr Tick kWaitsFor = 3 * kTicksPerMinute;
  constexpr int kTetherTiles = 3;
  Creature& mule = world.creatures[id];
  const Person* driver = world.people.find(mule.led_by);
  if (driver == nullptr) {
    remove_creature(world, id);
    return;
  }
  const bool is_leaving = driver->task.reason.code == ReasonCode::kLeaving;
  const Tile place = is_leaving ? driver->guest.gate : market_place_of(world);
  // Each has a side of its own, so that they do not stand in one another.
  const Tile beside = place + kNeighbourSteps[id.index % kNeighbourSteps.size()] * 2;
  const Tile goal = world.router.connected(place, beside) ? beside : place;
  if (steps_between(mule.tile, place) > kTetherTiles && world.router.connected(mule.tile, goal)) {
    mule.gait = Gait::kAmbling;
    ask_for_route(world, id, goal);
  } else {
    linger(world, id, Gait::kGrazing, kWaitsFor);
  }
}

PersonId likeliest_to_leave(const World& world) {
  constexpr std::size_t kFewestWhoStay = 8;
  const std::vector<PersonId>& people = world.holdings(0).people;
  PersonId likeliest;
  for (const PersonId id : people) {
    const Person& person = world.people[id];
    if (!person.life.partner && is_adult(world, person) &&
        (!likeliest || person.welfare.contentment < world.people[likeliest].welfare.contentment)) {
      likeliest = id;
    }
  }
  return people.size() > kFewestWhoStay ? likeliest : PersonId{};
}

}  // namespace inglewold
