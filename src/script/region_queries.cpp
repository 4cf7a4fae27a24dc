#include "script/region_queries.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/region_words.hpp"
#include "sim/affairs.hpp"
#include "sim/markets.hpp"

namespace inglewold {
namespace {

const Settlement& existing_settlement(const Region& region, int id) {
  if (id < 0 || id >= std::ssize(region.settlements)) {
    throw InputError("settlement", tr("there is none with that id, or not any more"));
  }
  return region.settlements[id];
}

template <class Entry>
Amounts of_traded_goods(const Content& content, const std::vector<Entry>& by_good,
                        std::int32_t Entry::* figure) {
  Amounts amounts;
  for (const GoodId good : content.goods.ids()) {
    if (content.goods[good].price > 0) {
      amounts[content.goods.name(good)] = by_good[good.index].*figure;
    }
  }
  return amounts;
}

SettlementAnswer answer_about_a_settlement(const World& world, SettlementId id) {
  const Content& content = *world.content;
  const Region& region = world.region;
  const Settlement& settlement = region.settlements[id];
  return {id,
          name_of_place(content, region, id),
          content.livelihoods.name(settlement.livelihood),
          settlement.residents,
          region.dealings.standing[id],
          region.road_from_the_valley(id).has_value(),
          full_name(region.notables[settlement.leader].who.name, world),
          of_traded_goods(content, settlement.markets, &Market::price),
          of_traded_goods(content, settlement.markets, &Market::stock)};
}

CaravanAnswer answer_about_a_caravan(const World& world, const Caravan& caravan) {
  CaravanAnswer answer{world.region.roads[caravan.road].beyond(caravan.to), caravan.to,
                       caravan.arrives_at, caravan.is_hired};
  for (const Goods& goods : caravan.cargo) {
    answer.cargo[world.content->goods.name(goods.good)] = goods.amount;
  }
  answer.words = words_for(caravan, world.region, world, world.tick);
  return answer;
}

SituationAnswer answer_about_an_affair(const World& world, const Affair& affair) {
  const Content& content = *world.content;
  const Situation& situation = content.situations[affair.situation];
  SituationAnswer answer{
      affair.number, content.situations.name(affair.situation),
      affair.place,  affair.stage,
      affair.due,    told_of(affair, situation.description, world.region, world)};
  for (const Course& course : situation.courses) {
    answer.choices.push_back(
        say("{} ({})", translated(course.label), words_for_terms(course, content, world.tick)));
  }
  if (const Goods promise = course_of(content, affair).promise;
      affair.stage == AffairStage::kPromised) {
    answer.to_send[content.goods.name(promise.good)] = std::max(0, promise.amount - affair.sent);
  }
  if (affair.is_over()) {
    answer.answer =
        told_of(affair, consequence_of(content, affair).description, world.region, world);
  }
  return answer;
}

}  // namespace

std::optional<RegionAnswer> RegionQuery::ask(const World& world) {
  const Content& content = *world.content;
  const Region& region = world.region;
  if (!region.exists()) {
    return std::nullopt;
  }
  RegionAnswer answer{
      region.dealings.coin,
      of_traded_goods(content, region.settlements[kTheValley].markets, &Market::price),
      of_traded_goods(content, region.dealings.orders, &StandingOrder::buy_up_to),
      of_traded_goods(content, region.dealings.orders, &StandingOrder::sell_above)};
  for (SettlementId id = 1; id < std::ssize(region.settlements); ++id) {
    answer.settlements.push_back(answer_about_a_settlement(world, id));
  }
  region.caravans.for_each([&](CaravanId /*id*/, const Caravan& caravan) {
    answer.caravans.push_back(answer_about_a_caravan(world, caravan));
  });
  for (const Affair& affair : region.dealings.affairs) {
    answer.situations.push_back(answer_about_an_affair(world, affair));
  }
  return answer;
}

std::vector<NamedPersonAnswer> NamedPeopleQuery::ask(const World& world) const {
  const Content& content = *world.content;
  const Settlement& place = existing_settlement(world.region, settlement);
  const auto name_of_kin = [&](NotableId id) {
    const Notable* kin = world.region.notables.find(id);
    return kin == nullptr ? std::nullopt : std::optional(full_name(kin->who.name, world));
  };
  std::vector<NamedPersonAnswer> people;
  for (const NotableId id : place.roll) {
    const Notable& one = world.region.notables[id];
    people.push_back({full_name(one.who.name, world),
                      (world.tick - one.who.born_at) / content.life.year_of_age,
                      content.trades.name(one.who.trade), id == place.leader,
                      name_of_kin(one.partner), name_of_kin(one.parent)});
    if (one.treasure > 0) {
      people.back().owns = name_of_treasure(content, one);
    }
  }
  return people;
}

ExplanationAnswer ExplainPriceQuery::ask(const World& world) const {
  existing_settlement(world.region, settlement);
  return answer_about(world, explain_price(*world.content, world.region, settlement, good));
}

}  // namespace inglewold
