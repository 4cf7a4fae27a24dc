#include "sim/steward_trade.hpp"

#include "sim/households.hpp"
#include "sim/valley_trade.hpp"

namespace inglewold {
namespace {

/// It buys what it cannot do without, and sells what is near its target, which keeps folk at work.
StandingOrder wise_order_for(const World& world, GoodId good) {
  constexpr int kSellsFromPercent = 85;
  const std::vector<Goods>& bought = world.content->steward.buys_for_ten;
  const auto found = std::ranges::find(bought, good, &Goods::good);
  const auto tens = (std::ssize(world.holdings(kValleysVillage).people) + 9) / 10;
  if (found != bought.end()) {
    return {.buy_up_to =
                static_cast<int>(std::min<std::int64_t>(kMaxAmount, found->amount * tens))};
  }
  const int target = world.villages[kValleysVillage].targets[good.index];
  return {.sell_above = target > 0 ? target * kSellsFromPercent / 100 : StandingOrder::kKeepAll};
}

bool is_prudent(const World& world, const Course& course) {
  const VillageIndex& holdings = world.holdings(kValleysVillage);
  const Consequence& outcome = course.outcome;
  return world.region.dealings.coin >= std::int64_t{2} * course.costs &&
         holdings.stock[course.promise.good.index] >= 2 * course.promise.amount &&
         (course.promise.amount == 0 || trading_post_of(world)) && outcome.leavers == 0 &&
         (outcome.settlers == 0 || deterrent_of(world, kValleysVillage) == Deterrent::kNone);
}

std::optional<Command> next_step_in(const World& world, const Affair& affair) {
  const std::vector<Course>& courses = world.content->situations[affair.situation].courses;
  if (affair.stage == AffairStage::kOpen) {
    const auto chosen = std::find_if(courses.begin(), courses.end() - 1, [&](const Course& course) {
      return is_prudent(world, course);
    });
    return AnswerSituation{affair.number, static_cast<int>(chosen - courses.begin()) + 1};
  }
  const Goods promise = courses[affair.course].promise;
  const SendCaravan caravan{
      .to = affair.place,
      .cargo = promise.good,
      .cargo_amount = std::min(promise.amount - affair.sent, world.content->region.caravans.load)};
  if (affair.stage == AffairStage::kPromised && !check_order(world, caravan)) {
    return caravan;
  }
  return std::nullopt;
}

}  // namespace

void add_trade_advice(const World& world, std::vector<Command>& orders) {
  const Dealings& dealings = world.region.dealings;
  for (const GoodId good : world.content->goods.ids()) {
    const StandingOrder order = wise_order_for(world, good);
    if (world.content->goods[good].price > 0 && order != dealings.orders[good.index]) {
      orders.emplace_back(SetStandingOrder{good, order.buy_up_to, order.sell_above});
    }
  }
  for (const Affair& affair : dealings.affairs) {
    if (const std::optional<Command> order = next_step_in(world, affair)) {
      orders.push_back(*order);
    }
  }
}

}  // namespace inglewold
