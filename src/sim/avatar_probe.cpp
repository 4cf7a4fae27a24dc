#include "sim/avatar_probe.hpp"

#include <cmath>

#include "sim/avatar_reach.hpp"
#include "sim/piles.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

/// Keeps whichever of the things that it is shown is nearest and most nearly ahead.
class ReachProbe {
 public:
  ReachProbe(const World& world, Tile facing)
      : world_(world), avatar_(world.avatar), facing_(facing) {}

  Prospect run() {
    if (const CreatureId beast = beast_by_the_avatar(world_, avatar_.tile(), true)) {
      const Creature& creature = world_.creatures[beast];
      return {.command = DoDeed{Deed::kStrike, tile_at(creature, world_.tick)},
              .deed = Deed::kStrike,
              .creature = creature.kind};
    }
    Prospect stop{.command = DoDeed{Deed::kNone, avatar_.tile()}};
    if (avatar_.deed == Deed::kHarvest || avatar_.deed == Deed::kBuild) {
      return stop;
    }
    const TileRect near =
        TileRect::around(avatar_.tile(), world_.content->avatar.reach_cm / kTileCm + 2)
            .clipped(world_.land.tiles.bounds());
    look_at_folk(near);
    if (avatar_.deed == Deed::kSit) {
      return best_.command ? best_ : stop;
    }
    look_at_livestock();
    look_at_piles(near);
    for (const Tile tile : near) {
      look_at_tile(tile);
    }
    if (!best_.command && avatar_.load.amount > 0) {
      return {.command = DoDeed{Deed::kDrop, avatar_.tile()},
              .deed = Deed::kDrop,
              .goods = avatar_.load};
    }
    return best_;
  }

 private:
  /// What a handicap of one is worth, in centimetres of distance.
  static constexpr double kHandicapCm = 100;

  void consider(Prospect prospect, Tile place_cm, double handicap = 0) {
    constexpr double kUnderfootCm = 130;
    constexpr double kWidestCosine = 0.5;
    constexpr double kCmForLookingAway = 600;
    constexpr double kCmForLookingOverIt = 150;
    const Tile way = place_cm - avatar_.place_cm();
    const double distance_cm = std::hypot(way.x, way.y);
    const double cosine = (1.0 * way.x * facing_.x + 1.0 * way.y * facing_.y) /
                          std::max(1.0, distance_cm * std::hypot(facing_.x, facing_.y));
    const bool is_underfoot =
        (prospect.deed == Deed::kTake || prospect.deed == Deed::kSit) && distance_cm < kUnderfootCm;
    if (!prospect.command || (cosine < kWidestCosine && distance_cm > 0 && !is_underfoot)) {
      return;
    }
    prospect.hindrance = try_command(world_, *prospect.command).refusal;
    const ReasonCode code = prospect.hindrance.code;
    if (prospect.hindrance && code != ReasonCode::kNeedsInput && code != ReasonCode::kWounded) {
      return;
    }
    const double away_cm = kCmForLookingAway * (1 - cosine);
    const double cost = distance_cm +
                        (is_underfoot ? std::min(kCmForLookingOverIt, away_cm) : away_cm) +
                        kHandicapCm * (handicap + (prospect.hindrance ? 4 : 0));
    if (!best_.command || cost < least_cost_) {
      best_ = prospect;
      least_cost_ = cost;
    }
  }

  /// Folk pass by all the time, and must not come between the player and their work.
  void look_at_folk(const TileRect& near) {
    world_.index.people.for_each_in(near.grown(kLegSteps), [&](PersonId id) {
      const Person& person = world_.people[id];
      const bool sits = person.is_doing(Action::kSitByFire);
      if (id != avatar_.listener(world_.tick)) {
        consider({.command = TalkTo{id}, .person = person.name},
                 sits ? seat_cm(world_, person.task.building, person.task.which)
                      : middle_cm(tile_at(person, world_.tick)),
                 avatar_.load.amount > 0 ? 4 : 0.5);
      }
    });
  }

  void look_at_livestock() {
    const int length = std::max({1, std::abs(facing_.x), std::abs(facing_.y)});
    const Tile ahead_cm =
        avatar_.place_cm() + Tile{facing_.x * kTileCm / length, facing_.y * kTileCm / length};
    const Tile ahead{ahead_cm.x / kTileCm, ahead_cm.y / kTileCm};
    if (const Creature* beast = world_.creatures.find(beast_by_the_avatar(world_, ahead, false))) {
      const Tile tile = tile_at(*beast, world_.tick);
      consider({.command = DoDeed{Deed::kPet, tile}, .deed = Deed::kPet, .creature = beast->kind},
               middle_cm(tile));
    }
  }

  void consider_pile(PileId id, Tile tile, Tile place_cm) {
    const Goods& goods = world_.piles[id].goods;
    const int armful = std::min(goods.amount, world_.content->goods[goods.good].carry);
    consider({.command = TakeGoods{goods.good, tile},
              .deed = Deed::kTake,
              .goods = goods.with_amount(armful)},
             place_cm);
  }

  void look_at_piles(const TileRect& near) {
    for (const auto [id, tile] : world_.holdings(world_.village_at(avatar_.tile())).loose_piles) {
      if (near.contains(tile)) {
        consider_pile(id, tile, middle_cm(tile));
      }
    }
  }

  /// Each tile of a store offers another of its goods, so that looking about chooses one.
  void look_at_store(BuildingId id, Tile tile) {
    const std::vector<PileId>& piles = world_.links(id).piles;
    const TileRect tiles = world_.footprint(world_.buildings[id]).tiles;
    const auto bay =
        static_cast<std::size_t>((tile.y - tiles.low.y) * tiles.width() + tile.x - tiles.low.x);
    if (!piles.empty() && world_.kind_of(id).stores > 0) {
      consider_pile(piles[bay % piles.size()], tile, middle_cm(tile));
    }
  }

  void look_at_tile(Tile tile) {
    if (const Resource* resource = world_.resources.find(world_.resource_at(tile))) {
      consider({.command = DoDeed{Deed::kHarvest, tile},
                .deed = Deed::kHarvest,
                .resource = resource->kind},
               middle_cm(tile));
    }
    const BuildingId id = world_.building_at(tile);
    if (!id) {
      return;
    }
    const Building& building = world_.buildings[id];
    const auto deed_here = [&](Deed deed) {
      return Prospect{.command = DoDeed{deed, tile},
                      .deed = deed,
                      .building = building.kind,
                      .is_condemned = building.stage == Stage::kCondemned,
                      .goods = avatar_.load.with_amount(room_for_the_avatars_load(world_, id))};
    };
    consider(deed_here(Deed::kGive), middle_cm(tile));
    if (avatar_.load.amount > 0) {
      return;
    }
    consider(deed_here(Deed::kBuild), middle_cm(tile));
    look_at_store(id, tile);
    if (world_.kind_of(building).is_fire() && tile == world_.footprint(building).tiles.centre()) {
      consider(deed_here(Deed::kLightTorch), middle_cm(tile), 1);
      if (const std::optional<int> seat = seat_by_the_avatar(world_, id)) {
        consider(deed_here(Deed::kSit), seat_cm(world_, id, *seat));
      }
    }
  }

  const World& world_;
  const Avatar& avatar_;
  Tile facing_;
  Prospect best_;
  double least_cost_ = 0;
};

}  // namespace

Prospect probe_reach(const World& world, Tile facing) {
  return world.avatar.on_foot && world.avatar.deed != Deed::kRecover
             ? ReachProbe(world, facing).run()
             : Prospect{};
}

}  // namespace inglewold
