#pragma once

#include "script/answers.hpp"
#include "script/bounded.hpp"

namespace inglewold {

// What scripts and agents can ask of the region. Each field's name is a key that they rely on.

struct SettlementAnswer {
  static constexpr std::string_view kName = "Settlement";
  int id = 0;
  std::string name;
  std::string livelihood;
  int residents = 0;
  int standing = 0;
  bool neighbour = false;
  std::string leader;
  Amounts prices;
  Amounts stock;
  INGLEWOLD_FIELDS(id, name, livelihood, residents, standing, neighbour, leader, prices, stock)
};

struct CaravanAnswer {
  static constexpr std::string_view kName = "Caravan";
  int from = 0;
  int to = 0;
  Tick arrives_at = 0;
  bool hired = false;
  Amounts cargo;
  std::string words;
  INGLEWOLD_FIELDS(from, to, arrives_at, hired, cargo, words)
};

struct SituationAnswer {
  static constexpr std::string_view kName = "Situation";
  int id = 0;
  std::string kind;
  int settlement = 0;
  AffairStage stage = AffairStage::kOpen;
  Tick due_at = 0;
  std::string words;
  std::vector<std::string> choices;
  Amounts to_send;
  std::optional<std::string> answer;
  INGLEWOLD_FIELDS(id, kind, settlement, stage, due_at, words, choices, to_send, answer)
};

struct RegionAnswer {
  static constexpr std::string_view kName = "Region";
  std::int64_t coin = 0;
  Amounts prices;
  Amounts buy_up_to;
  Amounts sell_above;
  std::vector<SettlementAnswer> settlements;
  std::vector<CaravanAnswer> caravans;
  std::vector<SituationAnswer> situations;
  INGLEWOLD_FIELDS(coin, prices, buy_up_to, sell_above, settlements, caravans, situations)
};

struct NamedPersonAnswer {
  static constexpr std::string_view kName = "NamedPerson";
  std::string name;
  int age = 0;
  std::string trade;
  bool leads = false;
  std::optional<std::string> partner;
  std::optional<std::string> parent;
  std::optional<std::string> owns;
  INGLEWOLD_FIELDS(name, age, trade, leads, partner, parent, owns)
};

struct RegionQuery {
  static constexpr std::string_view kName = "region";
  static constexpr std::string_view kPurpose =
      "The player's coin and standing orders, the other settlements, the caravans and the "
      "situations; nothing in a game with no region. The valley is settlement 0.";
  INGLEWOLD_NO_FIELDS
  [[nodiscard]] static std::optional<RegionAnswer> ask(const World& world);
};

struct NamedPeopleQuery {
  static constexpr std::string_view kName = "named_people";
  static constexpr std::string_view kPurpose = "The named people of another settlement.";
  int settlement = 0;
  INGLEWOLD_FIELDS(settlement)
  [[nodiscard]] std::vector<NamedPersonAnswer> ask(const World& world) const;
};

struct ExplainPriceQuery {
  static constexpr std::string_view kName = "explain_price";
  static constexpr std::string_view kPurpose = "Why a good costs what it does in a settlement.";
  int settlement = 0;
  GoodId good;
  INGLEWOLD_FIELDS(settlement, good)
  [[nodiscard]] ExplanationAnswer ask(const World& world) const;
};

}  // namespace inglewold
