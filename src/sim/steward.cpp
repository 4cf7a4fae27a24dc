#include "sim/steward.hpp"

#include <bitset>

#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/siting.hpp"
#include "sim/steward_trade.hpp"
#include "sim/town_planning.hpp"
#include "sim/turns.hpp"

namespace inglewold {
namespace {

using Orders = std::vector<Command>;
/// A list with at most one entry for each kind of some content.
template <class T>
using ByKind = SmallVector<T, UINT8_MAX>;

constexpr std::size_t kMostTreesMarkedAtOnce = 12;
constexpr int kFewestSpareBeds = 3;
constexpr int kPathTiles = 30;

/// One village's turn.
class Steward {
 public:
  Steward(const World& world, VillageId village, Orders& orders)
      : world_(world),
        content_(*world.content),
        village_(village),
        holdings_(world.holdings(village)),
        people_(static_cast<int>(holdings_.people.size())),
        orders_(orders),
        counts_(content_.buildings.size()),
        lacking_(content_.goods.size()) {
    for_each_building_of(world, village, [this](BuildingId id) { survey(id); });
  }

  void think() {
    set_targets();
    plan_roads();
    if (sites_ < 2 + people_ / content_.steward.people_per_site && !plan_home()) {
      plan_want();
    }
    plan_felling();
    if (world_.region.exists()) {
      add_trade_advice(world_, orders_);
    }
  }

 private:
  void survey(BuildingId id) {
    const Building& building = world_.buildings[id];
    const BuildingKind& kind = world_.kind_of(building);
    ++counts_[building.kind.index];
    beds_ += kind.beds;
    if (building.stage == Stage::kStanding) {
      for (const Recipe& recipe : kind.employs.recipes) {
        is_made_[recipe.output.good.index] = true;
      }
      return;
    }
    ++sites_;
    home_sites_ += kind.beds > 0 ? 1 : 0;
    for (const Goods& cost : kind.cost) {
      lacking_[cost.good.index] += room_for(world_, id, cost.good);
    }
  }

  void set_targets() {
    for (const Goods& for_ten : content_.steward.stock_for_ten) {
      const int target = std::min(kMaxAmount, for_ten.amount * ((people_ + 9) / 10));
      if (target > world_.villages[village_].targets[for_ten.good.index]) {
        orders_.emplace_back(SetTarget{village_, for_ten.good, target});
      }
    }
  }

  /// A path from each door to the nearest road, or else to the centre.
  void plan_roads() {
    for_each_building_of(world_, village_, [this](BuildingId id) {
      const Tile door = world_.door_of(id);
      if (world_.buildings[id].stage == Stage::kStanding && world_.kind_of(id).is_solid() &&
          !world_.land.tiles[door].road) {
        orders_.emplace_back(LayRoad{
            door,
            nearest_road(world_, door, kPathTiles).value_or(world_.villages[village_].centre)});
      }
    });
  }

  [[nodiscard]] bool is_felled(GoodId good) const {
    return content_.resources
        .first_that([good](const ResourceKind& kind) {
          return kind.is_tree() && kind.harvest.yield.good == good;
        })
        .has_value();
  }

  /// A site that waited for what nobody makes would only hold up the others.
  [[nodiscard]] bool can_afford(BuildingKindId id) const {
    const BuildingKind& kind = content_.buildings[id];
    return kind.unlocked_by <= world_.villages[village_].milestone &&
           std::ranges::all_of(kind.cost, [&](const Goods& cost) {
             const int spare = holdings_.stock[cost.good.index] - lacking_[cost.good.index];
             return is_felled(cost.good) || spare >= (is_made_[cost.good.index] ? 0 : cost.amount);
           });
  }

  bool plan(BuildingKindId kind) {
    const auto site = can_afford(kind) ? choose_site(world_, village_, kind) : std::nullopt;
    if (site) {
      orders_.emplace_back(*site);
    }
    return site.has_value();
  }

  /// The most comfortable that it can. Beds for newcomers wait until there is food for them.
  bool plan_home() {
    const StewardRules& rules = content_.steward;
    const bool well_fed = hours_of_food(world_, village_) >=
                          (content_.life.newcomers_need_food_days + 1) * kHoursPerDay;
    const int spare =
        well_fed ? std::max(kFewestSpareBeds, people_ * rules.spare_beds_percent / 100) : 0;
    if (beds_ >= std::min(people_ + spare, std::max(people_, rules.most_people)) ||
        home_sites_ > people_ / (2 * rules.people_per_site)) {
      return false;
    }
    ByKind<BuildingKindId> homes;
    std::ranges::copy_if(content_.buildings.ids(), std::back_inserter(homes),
                         [&](BuildingKindId id) { return content_.buildings[id].beds > 0; });
    std::ranges::sort(homes, {}, [&](BuildingKindId id) {
      return std::pair(-content_.buildings[id].comfort, id);
    });
    return std::ranges::any_of(homes, [&](BuildingKindId id) { return plan(id); });
  }

  void plan_want() {
    for (const bool first_of_its_kind : {true, false}) {
      for (const Want& want : content_.steward.wants) {
        const int count = counts_[want.kind.index];
        const bool has_a_use =
            world_.region.exists() || !content_.buildings[want.kind].is_a_trading_post;
        if (has_a_use && (count == 0) == first_of_its_kind && people_ >= want.from_people &&
            count * want.one_per_people < people_ && plan(want.kind)) {
          return;
        }
      }
    }
  }

  void plan_felling() {
    ByKind<int> shortfall = lacking_;
    for (const GoodId good : content_.goods.ids()) {
      shortfall[good.index] += content_.steward.reserve - holdings_.stock[good.index];
    }
    const auto count_on = [&](ResourceId tree) {
      const Goods yield = world_.kind_of(world_.resources[tree]).harvest.yield;
      shortfall[yield.good.index] -= yield.amount;
    };
    for (const auto& entry : holdings_.marked) {
      count_on(entry.id);
    }
    SmallVector<ResourceId, kMostTreesMarkedAtOnce> chosen;
    while (chosen.size() < kMostTreesMarkedAtOnce) {
      const ResourceId tree = next_tree_to_mark(world_, village_, shortfall, chosen);
      if (!tree) {
        break;
      }
      chosen.push_back(tree);
      count_on(tree);
      orders_.emplace_back(MarkTrees{TileRect::around(world_.resources[tree].tile, 0)});
    }
  }

  const World& world_;
  const Content& content_;
  VillageId village_;
  const VillageIndex& holdings_;
  int people_;
  Orders& orders_;

  // What the village has, or will have once its sites are built.
  ByKind<int> counts_;   ///< By building kind.
  ByKind<int> lacking_;  ///< By good: what sites still wait for.
  std::bitset<UINT8_MAX> is_made_;
  int beds_ = 0;
  int sites_ = 0;
  int home_sites_ = 0;
};

}  // namespace

ResourceId next_tree_to_mark(const World& world, VillageId village, std::span<const int> shortfall,
                             std::span<const ResourceId> chosen) {
  return nearest_resource(
      world, world.villages[village].centre, world.content->work.range_tiles,
      [&](const ResourceKind& kind) {
        return kind.is_tree() && shortfall[kind.harvest.yield.good.index] > 0;
      },
      [&](ResourceId id) {
        const Resource& tree = world.resources[id];
        return tree.ripe_at <= world.tick && world.village_at(tree.tile) == village &&
               !world.index.harvester[id.index] && std::ranges::find(chosen, id) == chosen.end() &&
               !try_command(world, MarkTrees{TileRect::around(tree.tile, 0)}).refusal;
      });
}

std::vector<Command> steward_advice(const World& world, VillageId village) {
  Orders orders;
  if (!world.holdings(village).people.empty()) {
    Steward(world, village, orders).think();
  }
  return orders;
}

void steward_commands(const World& world, std::vector<Command>& orders) {
  orders.clear();
  const Tick every = world.content->steward.thinks_every;
  for_each_village_in_turn(world, world.tick % every, every, [&](VillageId village) {
    if (period_of_day(world) == Period::kWork && !world.holdings(village).people.empty()) {
      Steward(world, village, orders).think();
    }
  });
}

}  // namespace inglewold
