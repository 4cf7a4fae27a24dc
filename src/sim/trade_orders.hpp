#pragma once

#include "sim/world.hpp"

namespace inglewold {

struct SetStandingOrder {
  static constexpr std::string_view kName = "set_standing_order";
  static constexpr std::string_view kPurpose =
      "From each caravan at the trading post, buys a good until the stock reaches one number, and "
      "sells what is above another. 0 buys none, and 100000 sells none.";
  GoodId good;
  int buy_up_to = 0;
  int sell_above = StandingOrder::kKeepAll;
  INGLEWOLD_FIELDS(good, buy_up_to, sell_above)
  bool operator==(const SetStandingOrder&) const = default;
};

struct SendCaravan {
  static constexpr std::string_view kName = "send_caravan";
  static constexpr std::string_view kPurpose =
      "Hires a caravan to a neighbour. Its cargo goes to any promise made there, and the rest is "
      "sold. It takes coin for its purchase, and brings back the change. Either amount may be 0.";
  SettlementId to = 0;
  GoodId cargo;
  int cargo_amount = 0;
  GoodId purchase;
  int purchase_amount = 0;
  INGLEWOLD_FIELDS(to, cargo, cargo_amount, purchase, purchase_amount)
  bool operator==(const SendCaravan&) const = default;
};

struct AnswerSituation {
  static constexpr std::string_view kName = "answer_situation";
  static constexpr std::string_view kPurpose =
      "Takes one of a situation's choices, which are numbered from 1. It may be a promise.";
  int situation = 0;
  int choice = 0;
  INGLEWOLD_FIELDS(situation, choice)
  bool operator==(const AnswerSituation&) const = default;
};

Reason check_order(const World& world, const SetStandingOrder& order);
Reason check_order(const World& world, const SendCaravan& order);
Reason check_order(const World& world, const AnswerSituation& order);

void give_order(World& world, const SetStandingOrder& order);
void give_order(World& world, const SendCaravan& order);
void give_order(World& world, const AnswerSituation& order);

}  // namespace inglewold
