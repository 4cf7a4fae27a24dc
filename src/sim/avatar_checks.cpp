#include "sim/avatar_deeds.hpp"
#include "sim/avatar_reach.hpp"
#include "sim/construction.hpp"
#include "sim/piles.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

Reason refusal_if(bool fails, ReasonCode code) {
  return {fails ? code : ReasonCode::kNone};
}

Reason check_place_cm(const World& world, Tile place_cm) {
  return refusal_if(!TileRect{{}, world.land.tiles.size() * kTileCm}.contains(place_cm),
                    ReasonCode::kOffTheMap);
}

Reason check_avatar_is_up(const World& world) {
  return world.avatar.on_foot
             ? refusal_if(world.avatar.deed == Deed::kRecover, ReasonCode::kWounded)
             : Reason{ReasonCode::kNotOnFoot};
}

Reason check_avatar_can_work(const World& world) {
  return world.avatar.fit_at > world.tick
             ? Reason{ReasonCode::kWounded}
             : refusal_if(world.avatar.load.amount > 0, ReasonCode::kHandsFull);
}

Reason check_harvest_deed(const World& world, Tile tile) {
  const Resource* resource = world.resources.find(world.resource_at(tile));
  if (resource == nullptr ||
      !(resource->marked || is_ripe(*resource, world.kind_of(*resource), world.tick))) {
    return {ReasonCode::kNothingToDoThere};
  }
  return avatar_reaches(world, middle_cm(tile)) ? check_avatar_can_work(world)
                                                : Reason{ReasonCode::kTooFarAway};
}

Reason check_building_deed(const World& world, BuildingId id) {
  const Stage stage = world.buildings[id].stage;
  if (stage == Stage::kStanding) {
    return {ReasonCode::kNothingToDoThere};
  }
  for (const Goods& cost : world.kind_of(id).cost) {
    if (stage == Stage::kSite && held_by(world, id, cost.good) < cost.amount) {
      return {ReasonCode::kNeedsInput, cost.good.index};
    }
  }
  return check_avatar_can_work(world);
}

Reason check_fireside_deed(const World& world, Deed deed, BuildingId id) {
  const Building& fire = world.buildings[id];
  if (!world.kind_of(fire).is_fire() || fire.stage != Stage::kStanding ||
      (deed == Deed::kLightTorch && fire.lit_until <= world.tick)) {
    return {ReasonCode::kNothingToDoThere};
  }
  if (deed == Deed::kSit && !seat_by_the_avatar(world, id)) {
    return {ReasonCode::kNoSeatInReach};
  }
  return refusal_if(world.avatar.load.amount > 0, ReasonCode::kHandsFull);
}

Reason check_deed_at_a_building(const World& world, const DoDeed& order) {
  const BuildingId id = world.building_at(order.tile);
  if (!id) {
    return {ReasonCode::kNothingToDoThere};
  }
  // A seat has its own reach. A log can be tossed on a fire from behind the seats.
  const int tossed_cm = order.deed == Deed::kGive && world.kind_of(id).is_fire() ? kTileCm : 0;
  if (order.deed != Deed::kSit &&
      !is_within_cm(world.avatar.place_cm(), nearest_point_cm(world, id),
                    world.content->avatar.reach_cm + tossed_cm)) {
    return {ReasonCode::kTooFarAway};
  }
  if (order.deed == Deed::kGive) {
    return refusal_if(room_for_the_avatars_load(world, id) == 0, ReasonCode::kNothingToDoThere);
  }
  return order.deed == Deed::kBuild ? check_building_deed(world, id)
                                    : check_fireside_deed(world, order.deed, id);
}

}  // namespace

Reason check_order(const World& world, const GoOnFoot& order) {
  return order.on_foot || world.avatar.on_foot
             ? check_place_cm(world, {order.east_cm, order.south_cm})
             : Reason{ReasonCode::kNotOnFoot};
}

Reason check_order(const World& world, const WalkTo& order) {
  const Tile place_cm{order.east_cm, order.south_cm};
  for (const Reason reason : {check_avatar_is_up(world), check_place_cm(world, place_cm)}) {
    if (reason) {
      return reason;
    }
  }
  return refusal_if(
      !is_within_cm(world.avatar.place_cm(), place_cm, world.content->avatar.longest_move_cm),
      ReasonCode::kTooFarAway);
}

Reason check_order(const World& world, const DoDeed& order) {
  if (const Reason reason = check_avatar_is_up(world)) {
    return reason;
  }
  if (!world.land.tiles.contains(order.tile)) {
    return {ReasonCode::kOffTheMap};
  }
  if (world.avatar.deed == Deed::kStrike) {
    return {ReasonCode::kMidSwing};
  }
  switch (order.deed) {
    case Deed::kNone:
      return refusal_if(world.avatar.deed == Deed::kNone, ReasonCode::kNothingToDoThere);
    case Deed::kHarvest:
      return check_harvest_deed(world, order.tile);
    case Deed::kBuild:
    case Deed::kGive:
    case Deed::kSit:
    case Deed::kLightTorch:
      return check_deed_at_a_building(world, order);
    case Deed::kDrop:
      return refusal_if(world.avatar.load.amount == 0, ReasonCode::kNothingToDoThere);
    case Deed::kPet:
      return beast_by_the_avatar(world, order.tile, false)
                 ? refusal_if(world.avatar.load.amount > 0, ReasonCode::kHandsFull)
                 : Reason{ReasonCode::kNothingToDoThere};
    case Deed::kStrike:
      return {};
    default:
      return {ReasonCode::kUnknownKind};
  }
}

Reason check_order(const World& world, const TakeGoods& order) {
  if (const Reason reason = check_avatar_is_up(world)) {
    return reason;
  }
  if (!world.content->goods.contains(order.good)) {
    return {ReasonCode::kUnknownKind};
  }
  if (!world.land.tiles.contains(order.tile)) {
    return {ReasonCode::kOffTheMap};
  }
  const Pile* pile = world.piles.find(pile_to_take_from(world, order.tile, order.good));
  if (pile == nullptr) {
    return {ReasonCode::kNothingToDoThere};
  }
  return avatar_reaches(
             world, pile->holder ? nearest_point_cm(world, pile->holder) : middle_cm(pile->tile))
             ? check_avatar_can_work(world)
             : Reason{ReasonCode::kTooFarAway};
}

Reason check_order(const World& world, const TalkTo& order) {
  if (const Reason reason = check_avatar_is_up(world)) {
    return reason;
  }
  const Person* person = world.people.find(order.person);
  if (person == nullptr) {
    return {ReasonCode::kGone};
  }
  return avatar_reaches_mover(world, tile_at(*person, world.tick))
             ? refusal_if(person->is_asleep() || person->is_indoors(),
                          ReasonCode::kNothingToDoThere)
             : Reason{ReasonCode::kTooFarAway};
}

}  // namespace inglewold
