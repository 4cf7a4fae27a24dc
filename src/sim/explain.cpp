#include "sim/explain.hpp"

#include "sim/forestry.hpp"
#include "sim/halts.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/valley_trade.hpp"

namespace inglewold {
namespace {

using About = Link::About;

/// Builds one explanation, link by link.
class Inquiry {
 public:
  Inquiry(const World& world, VillageId village)
      : world_(world), village_(village), holdings_(world.holdings(village)) {}

  Explanation links;

  void into_building(BuildingId id) {
    const Reason halt = halt_of(world_, id);
    if (!halt) {
      return;
    }
    const Building& building = world_.buildings[id];
    links.push_back({building.stage == Stage::kSite ? About::kSite : About::kBuilding, halt,
                     building.kind.index, id});
    if (halt.code == ReasonCode::kNeedsInput) {
      into_good({halt.subject}, ReasonCode::kRunOut);
    } else if (halt.code == ReasonCode::kNoWorker) {
      into_staff_of(id);
    }
  }

  void into_good(GoodId good, ReasonCode trouble) {
    const auto is_about_it = [good](const Link& link) {
      return link.about == About::kGood && link.kind == good.index;
    };
    if (std::ranges::any_of(links, is_about_it)) {
      add(good, {ReasonCode::kLoop});
    } else if (is_cut_off(good)) {
      add(good, {ReasonCode::kStockCutOff});
    } else {
      add(good, {trouble});
      into_makers_of(good);
    }
  }

  void into_person(PersonId id, Reason reason) {
    const Person& person = world_.people[id];
    links.push_back({.about = About::kPerson, .reason = reason, .person = id});
    const bool wants_something = reason.code == ReasonCode::kNoWork ||
                                 reason.code == ReasonCode::kNothingToEat ||
                                 reason.code == ReasonCode::kNoWarmth;
    if (wants_something && !world_.router.connected(person.tile, foothold_of(world_, village_))) {
      links.push_back({.about = About::kPerson, .reason = {ReasonCode::kCutOff}, .person = id});
    } else if (reason.code == ReasonCode::kNothingToEat) {
      into_food({reason.subject});
    } else if (reason.code == ReasonCode::kNoWarmth) {
      into_warmth(person);
    } else if (reason.code == ReasonCode::kNoWork) {
      into_idleness();
    }
  }

  /// The food that is nearest to being had.
  void into_food(NeedId need) {
    std::optional<GoodId> best;
    int best_rank = -1;
    for (const GoodId good : world_.content->goods.ids()) {
      const int rank =
          world_.content->goods[good].restores[need.index] > 0 ? nearness_of(good) : -1;
      if (rank > best_rank) {
        best = good;
        best_rank = rank;
      }
    }
    if (best) {
      into_good(*best, ReasonCode::kRunOut);
    }
  }

  void into_warmth(const Person& person) {
    const std::size_t before = links.size();
    if (const BuildingId fire = holdings_.fires.nearest(person.tile, kAnything)) {
      into_building(fire);
    }
    if (links.size() == before && person.home) {
      into_building(person.home);
    }
  }

 private:
  void add(GoodId good, Reason reason) { links.push_back({About::kGood, reason, good.index}); }
  void add_of_village(Reason reason) { links.push_back({About::kVillage, reason}); }

  [[nodiscard]] bool is_cut_off(GoodId good) const {
    const Tile foothold = foothold_of(world_, village_);
    const Roster<Pile>& piles = holdings_.stock_piles[good.index];
    return !piles.empty() && std::ranges::none_of(piles, [&](const auto& pile) {
      return world_.router.connected(foothold, pile.tile);
    });
  }

  /// One in trouble tells more than one that rests, and that more than one at work or a site.
  [[nodiscard]] BuildingId most_telling_maker(GoodId good) const {
    const auto makes_it = [&](BuildingId id) { return world_.kind_of(id).makes(good); };
    const auto rank = [&](const auto& entry) {
      const Reason halt = makes_it(entry.id) ? halt_of(world_, entry.id) : Reason{};
      return -(is_trouble(world_, halt) ? 1 : 0) - (halt ? 1 : 0);
    };
    const BuildingId standing = holdings_.workplaces.cheapest(rank, makes_it);
    return standing ? standing : holdings_.works.nearest({}, [&](BuildingId id) {
      return world_.buildings[id].stage == Stage::kSite && makes_it(id);
    });
  }

  /// Whether a chore would yield a good: it is marked for clearing, or ripe near the centre.
  [[nodiscard]] bool is_there_for_the_taking(GoodId good) const {
    return std::ranges::any_of(holdings_.marked,
                               [&](const auto& entry) { return yields(entry.id, good); }) ||
           find_harvest(world_, foothold_of(world_, village_), world_.villages[village_].centre,
                        world_.content->work.gathering_range_tiles, good, true);
  }

  [[nodiscard]] bool yields(ResourceId id, GoodId good) const {
    return id && world_.kind_of(world_.resources[id]).harvest.yield.good == good;
  }

  void into_harvesters_of(GoodId good) {
    if (std::ranges::any_of(holdings_.people, [&](PersonId id) {
          return yields(world_.people[id].task.resource, good);
        })) {
      add(good, {ReasonCode::kUsedFasterThanMade});
    } else {
      into_labour();
    }
  }

  /// How little it would take to have some of a good now.
  [[nodiscard]] int nearness_of(GoodId good) const {
    const BuildingId maker = most_telling_maker(good);
    const Reason halt = maker ? halt_of(world_, maker) : Reason{ReasonCode::kOutOfSeason};
    const auto could_make_it_now = [&](const BuildingKind& kind) {
      return kind.makes(good) && kind.employs.yield_percent.at_tick(world_.tick) > 0 &&
             kind.unlocked_by <= world_.villages[village_].milestone;
    };
    const std::array signs{is_cut_off(good), is_trouble(world_, halt),
                           halt.code != ReasonCode::kOutOfSeason,
                           world_.content->buildings.first_that(could_make_it_now).has_value()};
    return static_cast<int>(signs.end() - std::ranges::find(signs, true));
  }

  void into_makers_of(GoodId good) {
    const BuildingId maker = most_telling_maker(good);
    const bool has_workplace = maker && world_.buildings[maker].stage == Stage::kStanding;
    if (!has_workplace && is_there_for_the_taking(good)) {
      into_harvesters_of(good);
      return;
    }
    if (maker) {
      const Building& building = world_.buildings[maker];
      if (halt_of(world_, maker)) {
        into_building(maker);
      } else if (building.stage == Stage::kSite) {
        links.push_back({About::kSite, {ReasonCode::kNotYetBuilt}, building.kind.index, maker});
      } else {
        add(good, {ReasonCode::kUsedFasterThanMade});
      }
      return;
    }
    const Catalogue<BuildingKind>& kinds = world_.content->buildings;
    const auto kind = kinds.first_that([good](const BuildingKind& one) { return one.makes(good); });
    if (!kind && world_.region.exists() && world_.content->goods[good].price > 0) {
      into_trade_in(good);
      return;
    }
    add(good,
        kind ? Reason{ReasonCode::kNobodyMakes, kind->index} : Reason{ReasonCode::kCannotBeMade});
    if (kind && kinds[*kind].unlocked_by > world_.villages[village_].milestone) {
      links.push_back(
          {About::kBuilding, {ReasonCode::kLocked, kinds[*kind].unlocked_by.index}, kind->index});
    }
  }

  void into_trade_in(GoodId good) {
    const Dealings& dealings = world_.region.dealings;
    add(good, {ReasonCode::kOnlyByTrade});
    if (!trading_post_of(world_)) {
      add(good, {ReasonCode::kNoTradingPost});
    } else if (dealings.orders[good.index].buy_up_to == 0) {
      add(good, {ReasonCode::kNoOrderToBuy});
    } else {
      add(good, {dealings.coin < world_.content->goods[good].price ? ReasonCode::kNoCoin
                                                                   : ReasonCode::kCaravanAwaited});
    }
  }

  void into_staff_of(BuildingId place) {
    const std::vector<PersonId>& pinned = world_.links(place).pinned;
    if (!pinned.empty() && std::ssize(pinned) == world_.buildings[place].workers &&
        period_of_day(world_) == Period::kWork) {
      links.push_back({.about = About::kPerson,
                       .reason = {ReasonCode::kPinnedButAway},
                       .person = pinned.front()});
    } else {
      into_labour();
    }
  }

  void into_labour() {
    std::array<int, UINT8_MAX + 1> busy_at{};
    for (const PersonId id : holdings_.people) {
      const Post post = world_.people[id].post;
      busy_at[post.work] += post ? 1 : 0;
    }
    const Tile foothold = foothold_of(world_, village_);
    const auto is_free = [&](PersonId one) {
      return !world_.people[one].post && world_.router.connected(world_.people[one].tile, foothold);
    };
    const auto* const busiest = std::ranges::max_element(busy_at);
    if (period_of_day(world_) != Period::kWork) {
      add_of_village({ReasonCode::kOffDuty});
    } else if (std::ranges::any_of(holdings_.awaiting_work, is_free)) {
      add_of_village({ReasonCode::kBetweenJobs});
    } else {
      add_of_village(*busiest == 0 ? Reason{ReasonCode::kNobodyCanWork}
                                   : Reason{ReasonCode::kEveryoneIsBusy,
                                            static_cast<std::uint8_t>(busiest - busy_at.begin())});
    }
  }

  /// The first place that would take another hand, if only it could go on.
  void into_idleness() {
    for (const Roster<Building>* buildings : {&holdings_.works, &holdings_.workplaces}) {
      for (const auto [id, door] : *buildings) {
        const Reason halt = halt_of(world_, id);
        if (is_trouble(world_, halt) && halt.code != ReasonCode::kNoWorker) {
          into_building(id);
          return;
        }
      }
    }
    add_of_village({ReasonCode::kNothingIsWanted});
  }

  const World& world_;
  VillageId village_;
  const VillageIndex& holdings_;
};

}  // namespace

Explanation explain(const World& world, BuildingId id) {
  Inquiry inquiry(world, world.village_of(id));
  inquiry.into_building(id);
  return std::move(inquiry.links);
}

Explanation explain(const World& world, PersonId id) {
  const Person& person = world.people[id];
  Inquiry inquiry(world, person.village);
  if (person.task.reason) {
    inquiry.into_person(id, person.task.reason);
  }
  return std::move(inquiry.links);
}

Explanation explain(const World& world, VillageId village, GoodId good) {
  Inquiry inquiry(world, village);
  if (!nearest_stock(world, {village, foothold_of(world, village)}, good)) {
    inquiry.into_good(good, ReasonCode::kRunOut);
  } else if (world.villages[village].flows[good.index].is_falling()) {
    inquiry.into_good(good, ReasonCode::kFalling);
    // That its makers are asleep is no reason for a fall over two days.
    const Flow& flow = world.villages[village].flows[good.index];
    if (inquiry.links.back().reason.code == ReasonCode::kOffDuty &&
        flow.made[0] + flow.made[1] > 0) {
      inquiry.links = {inquiry.links.front(),
                       {About::kGood, {ReasonCode::kUsedFasterThanMade}, good.index}};
    }
  }
  return std::move(inquiry.links);
}

Explanation explain_death(const World& world, PersonId id, Cause cause) {
  const Person& person = world.people[id];
  Inquiry inquiry(world, person.village);
  inquiry.links.push_back({About::kVillage, {ReasonCode::kDiedOut, cause}});
  if (cause < kMaxNeeds && world.content->needs[{cause}].drained_by_cold) {
    inquiry.into_warmth(person);
  } else if (cause < kMaxNeeds) {
    inquiry.into_food({cause});
  }
  return std::move(inquiry.links);
}

}  // namespace inglewold
