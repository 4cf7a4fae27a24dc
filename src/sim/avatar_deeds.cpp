#include "sim/avatar_deeds.hpp"

#include "sim/avatar_reach.hpp"
#include "sim/construction.hpp"
#include "sim/defence.hpp"
#include "sim/forestry.hpp"
#include "sim/piles.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

/// Ends whatever the player was doing. With no time given, the new deed lasts until the next.
void begin_deed(World& world, Deed deed, std::optional<Tick> ticks = {}) {
  Avatar& avatar = world.avatar;
  if (std::exchange(avatar.resource, {})) {
    announce_work(world, world.village_at(avatar.tile()), world.content->interests.in_resources);
  }
  avatar.building = {};
  avatar.deed = deed;
  avatar.began_at = world.tick;
  avatar.ends_at = ticks ? world.tick + std::max(1, *ticks) : kNever;
}

void put_avatar_at(World& world, Tile place_cm) {
  world.avatar.east_cm = place_cm.x;
  world.avatar.south_cm = place_cm.y;
}

void drop_avatars_load(World& world) {
  if (world.avatar.load.amount > 0) {
    drop_goods(world, open_tile_by_the_avatar(world), std::exchange(world.avatar.load, {}));
  }
}

/// Interrupts the last of some people of whom holds(person) is true. False if there is none.
template <class Holds>
bool displace_one_of(World& world, const std::vector<PersonId>& people, Holds holds) {
  const auto found = std::find_if(people.rbegin(), people.rend(),
                                  [&](PersonId id) { return holds(world.people[id]); });
  if (found == people.rend()) {
    return false;
  }
  interrupt(world, *found);
  return true;
}

void begin_harvest_deed(World& world, ResourceId id) {
  const std::int64_t takes = world.kind_of(world.resources[id]).harvest.takes;
  begin_deed(world, Deed::kHarvest,
             static_cast<Tick>(takes * 100 / world.content->avatar.pace_percent));
  world.avatar.resource = id;
  interrupt_harvester(world, id);
}

/// What is felled is left lying where it stood; what is picked is carried, as far as arms allow.
void finish_harvest_deed(World& world, ResourceId id) {
  const Resource resource = world.resources[id];
  const ResourceKind& kind = world.kind_of(resource);
  Avatar& avatar = world.avatar;
  Goods goods = is_ripe(resource, kind, world.tick) ? kind.harvest.yield : Goods{};
  interrupt_harvester(world, id);
  record_made(world, world.village_at(resource.tile), goods);
  take_harvest(world, id, goods.amount > 0, avatar.tile());
  if (kind.harvest.regrows > 0 && goods.amount > 0 && avatar.load.amount == 0) {
    avatar.load = goods.with_amount(std::min(goods.amount, world.content->goods[goods.good].carry));
    goods.amount -= avatar.load.amount;
  }
  const bool is_cleared = is_open(world.router.costs(), resource.tile);
  drop_goods(world, is_cleared ? resource.tile : open_tile_by_the_avatar(world), goods);
}

void begin_building_deed(World& world, BuildingId id) {
  begin_deed(world, Deed::kBuild, world.content->avatar.stint);
  world.avatar.building = id;
}

bool can_build_on(const World& world, BuildingId id) {
  const Building* building = world.buildings.find(id);
  return building != nullptr && building->stage != Stage::kStanding &&
         (building->stage == Stage::kCondemned || has_all_materials(world, id));
}

void finish_building_deed(World& world, BuildingId id) {
  const AvatarRules& rules = world.content->avatar;
  work_on_building(world, id,
                   static_cast<Tick>(std::int64_t{rules.stint} * rules.pace_percent / 100));
  if (can_build_on(world, id)) {
    begin_building_deed(world, id);
  }
}

void hand_in_avatars_load(World& world, BuildingId id) {
  Goods& load = world.avatar.load;
  const Goods given = load.with_amount(room_for_the_avatars_load(world, id));
  load = given.amount == load.amount ? Goods{} : load.with_amount(load.amount - given.amount);
  give_goods(world, id, given);
  const auto brings_the_same = [&](const Person& person) {
    return person.task.goods.amount > 0 && person.task.goods.good == given.good;
  };
  while (room_for(world, id, given.good) < 0 &&
         displace_one_of(world, world.links(id).visitors, brings_the_same)) {
  }
}

void seat_the_avatar(World& world, BuildingId fire) {
  const int seat = seat_by_the_avatar(world, fire).value_or(0);
  begin_deed(world, Deed::kSit);
  world.avatar.building = fire;
  world.avatar.seat = static_cast<std::uint8_t>(seat);
  put_avatar_at(world, seat_cm(world, fire, seat));
  displace_one_of(world, world.links(fire).visitors, [seat](const Person& person) {
    return person.task.action == Action::kSitByFire && person.task.which == seat;
  });
}

void pet_beast(World& world, CreatureId id) {
  const Tick lasts = world.content->avatar.petting;
  begin_deed(world, Deed::kPet, lasts);
  if (world.creatures[id].walking) {
    halt(world, id);
  } else {
    linger(world, id, Gait::kGrazing, 2 * lasts);
  }
}

/// The door of the nearest home, else the nearest fire, else the middle of the village.
Tile refuge_of_the_avatar(const World& world) {
  const Tile tile = world.avatar.tile();
  const VillageId village = world.village_at(tile);
  BuildingId place = world.holdings(village).homes.nearest(tile, kAnything);
  place = place ? place : world.holdings(village).fires.nearest(tile, kAnything);
  return place ? world.door_of(place) : world.villages[village].centre;
}

}  // namespace

void give_order(World& world, const GoOnFoot& order) {
  Avatar& avatar = world.avatar;
  drop_avatars_load(world);
  begin_deed(world, Deed::kNone);
  put_avatar_at(world, {order.east_cm, order.south_cm});
  avatar.on_foot = order.on_foot;
  avatar.talks_until = avatar.torch_until = 0;
}

void give_order(World& world, const WalkTo& order) {
  const Avatar& avatar = world.avatar;
  if (avatar.deed == Deed::kHarvest || avatar.deed == Deed::kBuild || avatar.deed == Deed::kSit) {
    begin_deed(world, Deed::kNone);
  }
  put_avatar_at(world, {order.east_cm, order.south_cm});
  startle_creatures_by_the_avatar(world);
}

void give_order(World& world, const DoDeed& order) {
  const AvatarRules& rules = world.content->avatar;
  const BuildingId building = world.building_at(order.tile);
  world.avatar.talks_until = 0;
  begin_deed(world, order.deed, order.deed == Deed::kStrike ? rules.swing : rules.handling);
  switch (order.deed) {
    case Deed::kHarvest:
      begin_harvest_deed(world, world.resource_at(order.tile));
      break;
    case Deed::kBuild:
      begin_building_deed(world, building);
      break;
    case Deed::kGive:
      hand_in_avatars_load(world, building);
      break;
    case Deed::kDrop:
      drop_avatars_load(world);
      break;
    case Deed::kSit:
      seat_the_avatar(world, building);
      break;
    case Deed::kLightTorch:
      world.avatar.torch_until = world.tick + rules.torch_lasts;
      break;
    case Deed::kPet:
      pet_beast(world, beast_by_the_avatar(world, order.tile, false));
      break;
    case Deed::kStrike:
      drop_avatars_load(world);
      fend_off_beasts(world, order.tile);
      break;
    default:
      begin_deed(world, Deed::kNone);
      break;
  }
}

void give_order(World& world, const TakeGoods& order) {
  const PileId pile = pile_to_take_from(world, order.tile, order.good);
  const Goods& lying = world.piles[pile].goods;
  const int wanted = std::min(lying.amount, world.content->goods[order.good].carry);
  const auto claims_it = [pile](const Person& person) { return person.task.pile == pile; };
  while (unclaimed_in(world, pile) < wanted &&
         displace_one_of(world, world.holdings(world.village_at(order.tile)).people, claims_it)) {
  }
  begin_deed(world, Deed::kTake, world.content->avatar.handling);
  if (const int amount = std::min(wanted, unclaimed_in(world, pile)); amount > 0) {
    world.avatar.load = lying.with_amount(amount);
    world.avatar.torch_until = 0;
    take_from_pile(world, pile, amount);
  }
}

void give_order(World& world, const TalkTo& order) {
  world.avatar.talks_to = order.person;
  world.avatar.talks_until = world.tick + world.content->avatar.talk_lasts;
}

void finish_deed(World& world) {
  const Avatar done = world.avatar;
  begin_deed(world, Deed::kNone);
  if (done.deed == Deed::kHarvest && world.resources.contains(done.resource)) {
    finish_harvest_deed(world, done.resource);
  } else if (done.deed == Deed::kBuild && can_build_on(world, done.building)) {
    finish_building_deed(world, done.building);
  }
}

bool bite_avatar(World& world, const Ferocity& ferocity) {
  const AvatarRules& rules = world.content->avatar;
  Avatar& avatar = world.avatar;
  avatar.bites = static_cast<std::uint8_t>(avatar.bites_at(world.tick) + 1);
  avatar.healed_at = world.tick + ferocity.bite_heals_in;
  if (avatar.bites < rules.bites_to_fall) {
    if (avatar.deed != Deed::kStrike) {
      begin_deed(world, Deed::kNone);
    }
    return false;
  }
  drop_avatars_load(world);
  begin_deed(world, Deed::kRecover, rules.laid_up);
  put_avatar_at(world, middle_cm(refuge_of_the_avatar(world)));
  avatar.talks_until = avatar.torch_until = 0;
  avatar.fit_at = avatar.healed_at = world.tick + rules.too_hurt_to_work;
  return true;
}

}  // namespace inglewold
