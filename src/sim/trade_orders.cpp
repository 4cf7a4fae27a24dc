#include "sim/trade_orders.hpp"

#include "sim/affairs.hpp"
#include "sim/valley_trade.hpp"

namespace inglewold {
namespace {

bool is_within(int value, int low, int high) {
  return value >= low && value <= high;
}

Reason check_good(const World& world, GoodId good, bool is_dealt_in) {
  if (!world.region.exists()) {
    return {ReasonCode::kNoRegion};
  }
  if (!world.content->goods.contains(good)) {
    return {ReasonCode::kUnknownKind};
  }
  return {is_dealt_in && world.content->goods[good].price == 0 ? ReasonCode::kNotTraded
                                                               : ReasonCode::kNone};
}

}  // namespace

Reason check_order(const World& world, const SetStandingOrder& order) {
  if (const Reason reason = check_good(world, order.good, true)) {
    return reason;
  }
  return {is_within(order.buy_up_to, 0, order.sell_above) &&
                  order.sell_above <= StandingOrder::kKeepAll
              ? ReasonCode::kNone
              : ReasonCode::kOutOfRange};
}

void give_order(World& world, const SetStandingOrder& order) {
  world.region.dealings.orders[order.good.index] = {order.buy_up_to, order.sell_above};
}

Reason check_order(const World& world, const SendCaravan& order) {
  for (const Reason reason : {check_good(world, order.cargo, false),
                              check_good(world, order.purchase, order.purchase_amount > 0)}) {
    if (reason) {
      return reason;
    }
  }
  const RegionRules& rules = world.content->region;
  if (!world.region.road_from_the_valley(order.to)) {
    return {ReasonCode::kNotANeighbour};
  }
  if (!is_within(order.cargo_amount, 0, rules.caravans.load) ||
      !is_within(order.purchase_amount, 0, rules.caravans.load) ||
      order.cargo_amount + order.purchase_amount == 0) {
    return {ReasonCode::kOutOfRange};
  }
  if (!trading_post_of(world)) {
    return {ReasonCode::kNoTradingPost};
  }
  if (world.region.dealings.hired >= rules.valley.most_hired) {
    return {ReasonCode::kAllCaravansOut};
  }
  if (world.region.dealings.coin < rules.valley.hire) {
    return {ReasonCode::kNoCoin};
  }
  return {stock_to_spare(world, order.cargo) < order.cargo_amount ? ReasonCode::kTooLittleInStock
                                                                  : ReasonCode::kNone};
}

/// It takes coin for twice the usual price, since it may find a dear market.
void give_order(World& world, const SendCaravan& order) {
  Dealings& dealings = world.region.dealings;
  const Goods cargo{order.cargo, order.cargo_amount};
  const std::int64_t purse =
      std::int64_t{2} * order.purchase_amount * world.content->goods[order.purchase].price;
  const auto coin = static_cast<std::int32_t>(std::min(
      {dealings.coin, world.content->region.valley.hire + purse, std::int64_t{kMostOfAnything}}));
  export_goods(world, cargo);
  note_sent(world, order.to, cargo);
  dealings.coin -= coin;
  ++dealings.hired;
  dealings.consignments.push_back({order.to, cargo, {order.purchase, order.purchase_amount}, coin});
}

Reason check_order(const World& world, const AnswerSituation& order) {
  const Dealings& dealings = world.region.dealings;
  const auto affair = std::ranges::find(dealings.affairs, order.situation, &Affair::number);
  if (affair == dealings.affairs.end() || affair->stage != AffairStage::kOpen) {
    return {world.region.exists() ? ReasonCode::kAlreadyAnswered : ReasonCode::kNoRegion};
  }
  const std::vector<Course>& courses = world.content->situations[affair->situation].courses;
  if (!is_within(order.choice, 1, static_cast<int>(courses.size()))) {
    return {ReasonCode::kOutOfRange};
  }
  return {dealings.coin < courses[order.choice - 1].costs ? ReasonCode::kNoCoin
                                                          : ReasonCode::kNone};
}

void give_order(World& world, const AnswerSituation& order) {
  Dealings& dealings = world.region.dealings;
  Affair& affair = *std::ranges::find(dealings.affairs, order.situation, &Affair::number);
  affair.course = static_cast<std::uint8_t>(order.choice - 1);
  const Course& course = course_of(*world.content, affair);
  affair.stage = course.promise.amount > 0 ? AffairStage::kPromised : AffairStage::kAnswered;
  affair.due = deadline_of(course, world.tick);
  affair.paid = course.costs;
  dealings.coin -= course.costs;
}

}  // namespace inglewold
