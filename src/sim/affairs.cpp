#include "sim/affairs.hpp"

#include "sim/caravans.hpp"
#include "sim/markets.hpp"
#include "sim/migrants.hpp"
#include "sim/notables.hpp"
#include "sim/raids.hpp"
#include "sim/story.hpp"

namespace inglewold {
namespace {

constexpr Tick kMessengersComeAt = 11 * kTicksPerHour;
constexpr int kMostOpenAffairs = 3;
constexpr int kMostDanger = 600;

/// Gifts and settlers take the road like anything else.
void send_a_party(World& world, SettlementId from, const Consequence& consequence) {
  Region& region = world.region;
  Settlement& settlement = region.settlements[from];
  const CaravanId id = add_caravan(region, from, true);
  Caravan& party = region.caravans[id];
  std::int32_t& stock = settlement.markets[consequence.gift.good.index].stock;
  const Goods gift = consequence.gift.with_amount(std::min(consequence.gift.amount, stock));
  stock -= gift.amount;
  stow(party, gift);
  for (int asked = 0; asked < consequence.settlers; ++asked) {
    if (const std::optional<Identity> who = take_a_migrant_from(region, from)) {
      party.migrants.push_back(*who);
    }
  }
  party.is_a_gift = true;
  set_out(world, id, region.road_from_the_valley(from).value_or(0), world.tick);
}

void bring_about(World& world, SettlementId place, const Consequence& consequence) {
  Region& region = world.region;
  Settlement& settlement = region.settlements[place];
  std::int32_t& standing = region.dealings.standing[place];
  standing = std::clamp(standing + consequence.standing, -kBestStanding, kBestStanding);
  const std::int64_t paid = std::min<std::int64_t>(consequence.coin, settlement.coin);
  settlement.coin -= paid;
  region.dealings.coin += paid;
  settlement.grudge = std::clamp(settlement.grudge + consequence.grudge, 0, kMostGrudge);
  std::int32_t& danger = region.roads[region.road_from_the_valley(place).value_or(0)].danger;
  danger = std::clamp(danger + consequence.danger, 0, kMostDanger);
  if (consequence.gift.amount > 0 || consequence.settlers > 0) {
    send_a_party(world, place, consequence);
  }
  for (int gone = 0; gone < consequence.leavers && likeliest_to_leave(world); ++gone) {
    settle_a_migrant_in(region, place, emigrate(world, likeliest_to_leave(world)), world.tick);
  }
  if (consequence.raiders > 0) {
    add_raiders(world, place, consequence.raiders);
  }
}

void conclude(World& world, Affair& affair, AffairStage end) {
  const Course& course = course_of(*world.content, affair);
  affair.stage = end;
  affair.due = world.tick;
  bring_about(world, affair.place, end == AffairStage::kBroken ? course.broken : course.outcome);
  if (end != AffairStage::kSettled) {
    chronicle(world, kValleysVillage,
              {.event = end == AffairStage::kKept ? Event::kPromiseKept : Event::kPromiseBroken,
               .subject = affair.situation.index,
               .who = affair.asker});
  }
}

void follow_affair(World& world, Affair& affair) {
  world.region.settlements[affair.place].coin += std::exchange(affair.paid, 0);
  const bool is_due = world.tick >= affair.due;
  if (affair.stage == AffairStage::kOpen && is_due) {
    affair.course =
        static_cast<std::uint8_t>(world.content->situations[affair.situation].courses.size() - 1);
    affair.stage = AffairStage::kAnswered;
  }
  if (affair.stage == AffairStage::kAnswered) {
    conclude(world, affair, AffairStage::kSettled);
  } else if (affair.stage == AffairStage::kPromised && world.tick > affair.due) {
    conclude(world, affair, AffairStage::kBroken);
  }
}

bool is_ripe_for(const World& world, SituationId id, SettlementId place) {
  const Situation& situation = world.content->situations[id];
  const Region& region = world.region;
  const bool is_stale = std::ranges::any_of(region.dealings.affairs, [&](const Affair& affair) {
    return affair.situation == id &&
           (!affair.is_over() ||
            world.tick - affair.arose_at < world.content->region.valley.situation_recurs);
  });
  const int reading = reading_of(world, place, situation.omen, situation.good);
  return !is_stale && situation.seasons.at_tick(world.tick) && reading >= situation.at_least &&
         reading <= situation.at_most &&
         std::ssize(world.holdings(kValleysVillage).people) >= situation.from_people;
}

/// One of those that the omens allow, each as likely as another.
void look_for_a_situation(World& world) {
  Region& region = world.region;
  int ripe = 0;
  std::pair<SituationId, SettlementId> chosen;
  for (const int road : region.settlements[kTheValley].roads) {
    const SettlementId place = region.roads[road].beyond(kTheValley);
    for (const SituationId id : world.content->situations.ids()) {
      if (is_ripe_for(world, id, place) && region.dice.below(++ripe) == 0) {
        chosen = {id, place};
      }
    }
  }
  if (ripe > 0) {
    raise_situation(world, chosen.first, chosen.second);
  }
}

bool is_a_promise_of(const World& world, const Affair& affair, SettlementId place, GoodId good) {
  return affair.stage == AffairStage::kPromised && affair.place == place &&
         course_of(*world.content, affair).promise.good == good;
}

}  // namespace

int reading_of(const World& world, SettlementId id, Omen omen, GoodId good) {
  const Region& region = world.region;
  const Settlement& settlement = region.settlements[id];
  switch (omen) {
    case Omen::kHarvest:
      return settlement.harvest_percent;
    case Omen::kFed:
      return settlement.fed_percent;
    case Omen::kCrowding:
      return static_cast<int>(std::int64_t{100} * settlement.residents / (settlement.room + 1));
    case Omen::kPrice:
      return price_percent_of(*world.content, settlement, good);
    case Omen::kWealth:
      return wealth_percent_of(*world.content, settlement);
    case Omen::kGrudge:
      return settlement.grudge;
    case Omen::kDanger:
      return region.roads[region.road_from_the_valley(id).value_or(0)].danger;
    case Omen::kDaysLed:
      return (world.tick - settlement.led_since) / kTicksPerDay;
    case Omen::kStanding:
      break;
  }
  return region.dealings.standing[id];
}

void raise_situation(World& world, SituationId situation, SettlementId place) {
  Region& region = world.region;
  std::vector<Affair>& affairs = region.dealings.affairs;
  if (const auto oldest = std::ranges::find_if(affairs, &Affair::is_over);
      affairs.size() >= kMostAffairs && oldest != affairs.end()) {
    affairs.erase(oldest);
  }
  const Settlement& settlement = region.settlements[place];
  const NotableId asker =
      world.content->situations[situation].of_an_owner ? settlement.owner : settlement.leader;
  affairs.push_back({.number = ++region.dealings.affairs_ever,
                     .situation = situation,
                     .place = place,
                     .asker = region.notables[asker].who.name,
                     .arose_at = world.tick,
                     .due = world.tick + world.content->region.valley.answer_within});
  chronicle(world, kValleysVillage,
            {.event = Event::kWordCame, .subject = situation.index, .who = affairs.back().asker});
}

void tend_affairs(World& world) {
  std::vector<Affair>& affairs = world.region.dealings.affairs;
  for (Affair& affair : affairs) {
    follow_affair(world, affair);
  }
  const bool is_time = time_of_day(world.tick) == kMessengersComeAt &&
                       (affairs.empty() || world.tick - affairs.back().arose_at >=
                                               world.content->region.valley.situations_apart);
  if (is_time && !world.holdings(kValleysVillage).people.empty() &&
      std::ranges::count(affairs, false, &Affair::is_over) < kMostOpenAffairs) {
    look_for_a_situation(world);
  }
}

const Course& course_of(const Content& content, const Affair& affair) {
  return content.situations[affair.situation].courses[affair.course];
}

Tick deadline_of(const Course& course, Tick now) {
  Tick due = now + course.within;
  if (course.before) {
    due += ticks_until(due, 0);
    while (season_at(due) != course.before || season_at(due - 1) == course.before) {
      due += kTicksPerDay;
    }
  }
  return due;
}

void note_sent(World& world, SettlementId place, Goods goods) {
  for (Affair& affair : world.region.dealings.affairs) {
    if (is_a_promise_of(world, affair, place, goods.good)) {
      const int sent = std::max(affair.delivered, affair.sent + goods.amount);
      goods.amount -= sent - std::exchange(affair.sent, sent);
    }
  }
}

void deliver_on_promises(World& world, CaravanId id) {
  Region& region = world.region;
  for (Affair& affair : region.dealings.affairs) {
    // Keeping a promise may add a caravan, and so move this one.
    Caravan& caravan = region.caravans[id];
    const Goods promise = course_of(*world.content, affair).promise;
    if (is_a_promise_of(world, affair, caravan.to, promise.good)) {
      const int given =
          std::min(aboard(caravan, promise.good), std::max(0, promise.amount - affair.delivered));
      stow(caravan, promise.with_amount(-given));
      region.settlements[affair.place].markets[promise.good.index].stock += given;
      affair.delivered += given;
      affair.sent = std::max(affair.sent, affair.delivered);
      if (affair.delivered >= promise.amount) {
        conclude(world, affair, AffairStage::kKept);
      }
    }
  }
}

}  // namespace inglewold
