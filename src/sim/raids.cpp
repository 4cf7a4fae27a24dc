#include "sim/raids.hpp"

#include "sim/beast_ways.hpp"
#include "sim/construction.hpp"
#include "sim/guests.hpp"
#include "sim/migrants.hpp"
#include "sim/notables.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/story.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

constexpr Tick kRaidLasts = 8 * kTicksPerHour;
constexpr int kArmfulsOfLoot = 2;

/// The first piece of wall or gate on the straight way to a tile.
BuildingId wall_in_the_way(const World& world, Tile from, Tile to) {
  for (int step = 0; step <= steps_between(from, to); ++step) {
    for (const Tile tile :
         TileRect::around(along_line(from, to, step), 1).clipped(world.land.tiles.bounds())) {
      const BuildingId id = world.building_at(tile);
      if (id && world.buildings[id].stage != Stage::kSite && world.kind_of(id).is_wall_or_gate()) {
        return id;
      }
    }
  }
  return {};
}

/// Each place at a watch post counts, since all turn out for a raid.
int defenders_of(const World& world) {
  int defenders = 0;
  for (const auto [id, door] : world.holdings(kValleysVillage).workplaces) {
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
    chronicle(world, kValleysVillage, {.event = Event::kRaided, .subject = good.index});
  }
}

/// A defender behind a wall is worth two. Returns whether the raid goes on.
bool press_the_raid(World& world, const Person& raider, BuildingId target) {
  const bool is_a_wall = world.kind_of(target).stores == 0;
  if (defenders_of(world) * (is_a_wall ? 2 : 1) >= raider.guest.band) {
    chronicle(world, kValleysVillage, {.event = Event::kRaidRepelled});
    return false;
  }
  if (is_a_wall) {
    remove_building(world, target);
  } else {
    plunder(world, target);
  }
  return is_a_wall;
}

}  // namespace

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

std::optional<Task> choose_as_a_raider(World& world, PersonId id, const Task& last) {
  const Person& raider = world.people[id];
  if (last.reason.code == ReasonCode::kRaiding && world.buildings.contains(last.building) &&
      !press_the_raid(world, raider, last.building)) {
    return std::nullopt;
  }
  BuildingId target = world.holdings(kValleysVillage)
                          .stores.nearest(world.villages[kValleysVillage].centre, kAnything);
  if (!target) {
    return std::nullopt;
  }
  std::optional<Tile> spot = world.door_of(target);
  if (!is_open_to_the_wild(world, kValleysVillage, *spot)) {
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

}  // namespace inglewold
