#include "sim/notables.hpp"

#include "sim/region_jobs.hpp"

namespace inglewold {
namespace {

constexpr int kFewTries = 12;

void await_death(Region& region, NotableId id, Tick at) {
  schedule(region, {.due = at,
                    .kind = RegionJob::Kind::kDeath,
                    .subject = id.index,
                    .generation = id.generation});
}

NotableId add_to_roll(Region& region, SettlementId home, const Identity& who, Tick now) {
  std::vector<NotableId>& roll = region.settlements[home].roll;
  roll.push_back(region.notables.add(
      {.who = who, .home = home, .place_in_roll = static_cast<std::uint32_t>(roll.size())}));
  await_death(region, roll.back(), std::max(now + 1, std::min(who.dies_at, kLastTick)));
  return roll.back();
}

void strike_off(Region& region, NotableId id) {
  const Notable& gone = region.notables[id];
  std::vector<NotableId>& roll = region.settlements[gone.home].roll;
  region.notables[roll.back()].place_in_roll = gone.place_in_roll;
  roll[gone.place_in_roll] = roll.back();
  roll.pop_back();
  if (region.notables.contains(gone.partner)) {
    region.notables[gone.partner].partner = {};
  }
  region.notables.remove(id);
}

void wed(Region& region, NotableId one, NotableId other) {
  region.notables[one].partner = other;
  region.notables[other].partner = one;
}

void give_age(Identity& who, const LifeRules& life, int years, Random& dice, Tick now) {
  who.born_at = now - years * life.year_of_age - dice.below(life.year_of_age);
  const Tick span =
      dice.between(life.shortest_life * life.year_of_age, life.longest_life * life.year_of_age);
  who.dies_at = std::max(who.born_at + span, now + life.year_of_age);
}

/// Most follow one of their settlement's own trades.
Identity draw_a_townsman(World& world, SettlementId home, Tick now) {
  const Content& content = *world.content;
  Identity who = draw_an_adult(world.region, content, now);
  const std::vector<BuildingKindId>& works =
      content.livelihoods[world.region.settlements[home].livelihood].builds;
  const BuildingKind& work =
      content.buildings[works[world.region.dice.below(static_cast<int>(works.size()))]];
  who.trade =
      work.is_workplace() && world.region.dice.below(4) > 0 ? work.employs.trade : who.trade;
  return who;
}

/// They have their parent's family name and trade, and about half of their genes.
NotableId add_grown_child(World& world, NotableId parent_id, Tick now) {
  Region& region = world.region;
  const Notable parent = region.notables[parent_id];
  Identity who = draw_an_adult(region, *world.content, now);
  const std::uint64_t inherited = (region.dice.next() & 0x0001'0101'0101'0101U) * UINT8_MAX;
  who.heritage = (who.heritage & ~inherited) | (parent.who.heritage & inherited);
  who.name.family = parent.who.name.family;
  who.trade = parent.who.trade;
  const LifeRules& life = world.content->life;
  const int eldest = (now - parent.who.born_at) / life.year_of_age - life.marriage_age;
  const int years = region.dice.between(
      life.marriage_age, std::clamp(eldest, life.marriage_age, life.marriage_age * 3 / 2));
  give_age(who, life, years, region.dice, now);
  const NotableId id = add_to_roll(region, parent.home, who, now);
  region.notables[id].parent = parent_id;
  return id;
}

void add_named_household(World& world, SettlementId home) {
  Region& region = world.region;
  const LifeRules& life = world.content->life;
  const Settlement& settlement = region.settlements[home];
  const auto has_room = [&] { return std::ssize(settlement.roll) < settlement.full_roll; };
  const Identity first = draw_a_townsman(world, home, world.tick);
  const NotableId head = add_to_roll(region, home, first, world.tick);
  const int years = (world.tick - first.born_at) / life.year_of_age;
  if (has_room()) {
    Identity second = draw_a_townsman(world, home, world.tick);
    second.name.family = first.name.family;
    give_age(second, life, years, region.dice, world.tick);
    wed(region, head, add_to_roll(region, home, second, world.tick));
  }
  for (int children = years > 2 * life.marriage_age ? region.dice.between(1, 3) : 0;
       children > 0 && has_room(); --children) {
    add_grown_child(world, head, world.tick);
  }
}

void hand_on(Region& region, NotableId from, NotableId heir, Tick now) {
  const Notable& old = region.notables[from];
  Settlement& settlement = region.settlements[old.home];
  region.notables[heir].treasure = old.treasure;
  region.notables[heir].caravan = old.caravan;
  settlement.owner = settlement.owner == from ? heir : settlement.owner;
  if (settlement.leader == from) {
    settlement.leader = heir;
    settlement.led_since = now;
  }
  if (region.caravans.contains(old.caravan)) {
    std::ranges::replace(region.caravans[old.caravan].crew, from, heir);
  }
}

}  // namespace

Identity draw_an_adult(Region& region, const Content& content, Tick now) {
  Random& dice = region.dice;
  const auto any_of = [&](const auto& list) { return dice.below(static_cast<int>(list.size())); };
  Identity who;
  who.name.given = static_cast<std::uint16_t>(any_of(content.names));
  who.name.family = static_cast<std::uint16_t>(any_of(content.family_names));
  who.name.serial = --region.next_serial;  // The valley counts its own upwards.
  who.heritage = dice.next();
  who.trade = content.trades.ids()[any_of(content.trades)];
  const LifeRules& life = content.life;
  give_age(who, life,
           dice.between(life.marriage_age, std::max(life.marriage_age, life.shortest_life)), dice,
           now);
  return who;
}

void enrol_the_first_families(World& world, SettlementId id) {
  constexpr int kLongestRuleDays = 40;
  Region& region = world.region;
  Settlement& settlement = region.settlements[id];
  while (std::ssize(settlement.roll) < settlement.full_roll) {
    add_named_household(world, id);
  }
  settlement.leader = settlement.roll.front();
  settlement.led_since = world.tick - region.dice.below(kLongestRuleDays) * kTicksPerDay;
  settlement.owner = settlement.roll.back();
  region.notables[settlement.owner].treasure =
      static_cast<std::uint8_t>(id <= std::ssize(world.content->region.treasures) ? id : 0);
}

void fill_the_roll(World& world, SettlementId id, Tick now) {
  const Settlement& settlement = world.region.settlements[id];
  if (std::ssize(settlement.roll) < settlement.full_roll) {
    add_to_roll(world.region, id, draw_a_townsman(world, id, now), now);
  }
}

void pass_away(World& world, NotableId id, Tick now) {
  Region& region = world.region;
  if (!region.notables.contains(id)) {
    return;
  }
  if (const Caravan* caravan = region.caravans.find(region.notables[id].caravan);
      caravan != nullptr && caravan->is_in_the_valley) {
    await_death(region, id, now + kTicksPerDay);
    return;
  }
  const NotableId heir = add_grown_child(world, id, now);
  hand_on(region, id, heir, now);
  strike_off(region, id);
  const NotableId match = anyone_free_in(region, region.notables[heir].home, true);
  if (match && region.dice.below(2) == 0 &&
      region.notables[match].who.name.family != region.notables[heir].who.name.family) {
    wed(region, heir, match);
  }
}

NotableId anyone_free_in(Region& region, SettlementId id, bool must_be_single) {
  const Settlement& settlement = region.settlements[id];
  for (int attempt = 0; attempt < kFewTries && !settlement.roll.empty(); ++attempt) {
    const NotableId one =
        settlement.roll[region.dice.below(static_cast<int>(settlement.roll.size()))];
    const Notable& notable = region.notables[one];
    if (one != settlement.leader && one != settlement.owner && !notable.caravan &&
        !(must_be_single && notable.partner)) {
      return one;
    }
  }
  return {};
}

std::optional<Identity> take_a_migrant_from(Region& region, SettlementId id) {
  Settlement& settlement = region.settlements[id];
  NotableId youngest;
  for (int asked = 0; asked < 3; ++asked) {
    const NotableId one = anyone_free_in(region, id, true);
    if (one &&
        (!youngest || region.notables[one].who.born_at > region.notables[youngest].who.born_at)) {
      youngest = one;
    }
  }
  if (!youngest || settlement.residents == 0) {
    return std::nullopt;
  }
  const Identity who = region.notables[youngest].who;
  strike_off(region, youngest);
  --settlement.residents;
  return who;
}

void settle_a_migrant_in(Region& region, SettlementId id, const Identity& who, Tick now) {
  add_to_roll(region, id, who, now);
  ++region.settlements[id].residents;
}

}  // namespace inglewold
