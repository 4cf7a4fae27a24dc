#include "game/region_words.hpp"

#include "core/language.hpp"
#include "core/text.hpp"
#include "game/reasons.hpp"
#include "sim/affairs.hpp"

namespace inglewold {
namespace {

void fill_in(std::string& text, std::string_view blank, const std::string& words) {
  for (std::size_t at = text.find(blank); at != std::string::npos;
       at = text.find(blank, at + words.size())) {
    text.replace(at, blank.size(), words);
  }
}

std::string words_for_a_journey(const Caravan& caravan, const std::string& goal, Tick now) {
  if (now >= caravan.arrives_at) {
    return say("Has come to {}.", goal);
  }
  if (now < caravan.goes_on_at && caravan.mishap == Mishap::kStorm) {
    return say("Held up by the weather on the way to {}.", goal);
  }
  return caravan.mishap == Mishap::kRobbed
             ? say("Robbed on the way to {}.", goal)
             : say("Due at {} on {}.", goal, date_and_time(caravan.arrives_at));
}

}  // namespace

std::string name_of_place(const Content& content, const Region& region, SettlementId id) {
  if (id == kTheValley) {
    return tr("your valley");
  }
  const std::vector<std::string>& names = content.region.place_names;
  const std::string& name = names[region.settlements[id].name % names.size()];
  const std::size_t namesakes = (id - 1) / names.size();
  return namesakes == 0 ? name : fmt::format("{} {}", name, namesakes + 1);
}

std::string name_of_treasure(const Content& content, const Notable& owner) {
  const std::vector<std::string>& treasures = content.region.treasures;
  return translated(treasures[(owner.treasure - 1) % treasures.size()]);
}

const char* words_for_standing(int standing) {
  const std::array words{tr("Hostile"), tr("Wary"), tr("Civil"), tr("Friendly"), tr("Devoted")};
  return words[std::ranges::count_if(std::array{-45, -10, 15, 50},
                                     [standing](int from) { return standing >= from; })];
}

std::string words_for(const Caravan& caravan, const Region& region, Naming naming, Tick now) {
  const Notable* driver = region.notables.find(caravan.crew[0]);
  const std::string home = name_of_place(naming.content, region, caravan.home);
  const std::string whose = driver == nullptr
                                ? say("A caravan of {}.", home)
                                : say("{} of {}.", full_name(driver->who.name, naming), home);
  return fmt::format(
      "{} {} {}", whose,
      words_for_a_journey(caravan, name_of_place(naming.content, region, caravan.to), now),
      caravan.cargo.empty() ? say("It carries no goods.")
                            : say("It carries {}.", words_for(std::span<const Goods>(caravan.cargo),
                                                              naming.content)));
}

std::string told_of(const Affair& affair, const std::string& text, const Region& region,
                    Naming naming) {
  std::string words = translated(text);
  fill_in(words, "{place}", name_of_place(naming.content, region, affair.place));
  fill_in(words, "{person}", full_name(affair.asker, naming));
  return words;
}

std::string words_for(const Consequence& consequence, const Content& content) {
  std::string list;
  const auto add_if = [&](bool holds, const std::string& words) {
    if (holds) {
      add_to_list(list, words);
    }
  };
  add_if(consequence.standing != 0, say("standing {:+}", consequence.standing));
  add_if(consequence.coin > 0, say("{} coin", consequence.coin));
  add_if(consequence.gift.amount > 0, words_for(consequence.gift, content));
  add_if(consequence.settlers > 0, say_count("{} settler", "{} settlers", consequence.settlers));
  add_if(consequence.leavers > 0, say("someone leaves"));
  add_if(consequence.danger != 0,
         consequence.danger < 0 ? say("a safer road") : say("a more dangerous road"));
  add_if(consequence.raiders > 0, say("a raid by {}", consequence.raiders));
  return list.empty() ? say("nothing changes") : list;
}

std::string words_for_terms(const Course& course, const Content& content, Tick now) {
  const std::string outcome = words_for(course.outcome, content);
  if (course.promise.amount > 0) {
    return say("Deliver {} by {}. Kept: {}. Broken: {}.", words_for(course.promise, content),
               date_and_time(deadline_of(course, now)), outcome, words_for(course.broken, content));
  }
  return course.costs > 0 ? say("Costs {} coin. Then: {}.", course.costs, outcome)
                          : say("Then: {}.", outcome);
}

const Consequence& consequence_of(const Content& content, const Affair& affair) {
  const Course& course = course_of(content, affair);
  return affair.stage == AffairStage::kBroken ? course.broken : course.outcome;
}

std::string words_for_regional_news(const Happening& happening, Naming naming) {
  const std::string who = full_name(happening.who, naming);
  const auto situation = [&] {
    return translated(naming.content.situations[{happening.subject}].label);
  };
  switch (happening.event) {
    case Event::kCaravanCame:
      return say("{} led a caravan into the valley", who);
    case Event::kCaravanRobbed:
      return say("Bandits robbed your caravan");
    case Event::kEmigrated:
      return say("{} left to live elsewhere", who);
    case Event::kWordCame:
      return say("{} sent word: {}", who, situation());
    case Event::kPromiseKept:
      return say("You kept your promise to {}: {}", who, situation());
    case Event::kPromiseBroken:
      return say("You broke your promise to {}: {}", who, situation());
    case Event::kRaided:
      return say("Raiders carried off {}", noun(naming.content.goods[{happening.subject}].label));
    default:
      return say("The watch drove off a raider");
  }
}

std::string words_for_regional_reason(ReasonCode code) {
  using enum ReasonCode;
  constexpr auto kWords = std::to_array<std::pair<ReasonCode, const char*>>(
      {{kTrading, tr_later("Has come to trade")},
       {kVisiting, tr_later("Staying until morning")},
       {kLeaving, tr_later("Leaving the valley")},
       {kRaiding, tr_later("Raiding the village")},
       {kNoRegion, tr_later("This game has no region")},
       {kNotTraded, tr_later("Nobody trades in that")},
       {kNotANeighbour, tr_later("No road leads there from the valley")},
       {kNoTradingPost, tr_later("That needs a trading post")},
       {kAllCaravansOut, tr_later("Every caravan that you can hire is on the road")},
       {kNoCoin, tr_later("You have too little coin")},
       {kTooLittleInStock, tr_later("You have too little of it to spare")},
       {kAlreadyAnswered, tr_later("That no longer waits for an answer")},
       {kOnlyAGuest, tr_later("They are not of your village")},
       {kOnlyByTrade, tr_later("It can be had only by trade")},
       {kNoOrderToBuy, tr_later("There is no order to buy it")},
       {kCaravanAwaited, tr_later("No caravan has brought it yet")},
       {kUsualPrice, tr_later("At its usual price")},
       {kDear, tr_later("Dear")},
       {kCheap, tr_later("Cheap")},
       {kPricedByNeighbours, tr_later("Priced as the neighbours price it")},
       {kPoorHarvest, tr_later("A poor harvest")},
       {kRichHarvest, tr_later("A rich harvest")},
       {kMakesLittle, tr_later("Little is made")},
       {kMakesPlenty, tr_later("Plenty is made")},
       {kBoughtUp, tr_later("Bought up")},
       {kBroughtIn, tr_later("Brought in")}});
  const auto* const found =
      std::ranges::find_if(kWords, [code](const auto& entry) { return entry.first == code; });
  return found == kWords.end() ? "" : tr(found->second);
}

std::string clause_of_trade(Reason reason, const Content& content, const std::string& good) {
  switch (reason.code) {
    case ReasonCode::kOnlyByTrade:
      return say("only trade brings {}", good);
    case ReasonCode::kNoTradingPost:
      return say("caravans call only at a trading post");
    case ReasonCode::kNoOrderToBuy:
      return say("you have no standing order to buy {}", good);
    case ReasonCode::kNoCoin:
      return say("you have too little coin");
    case ReasonCode::kCaravanAwaited:
      return say("no caravan has brought enough yet");
    case ReasonCode::kUsualPrice:
      return say("the price of {} is about as usual", good);
    case ReasonCode::kDear:
      return say("the price of {} is high", good);
    case ReasonCode::kCheap:
      return say("the price of {} is low", good);
    case ReasonCode::kPricedByNeighbours:
      return say("caravans go by your neighbours' markets");
    case ReasonCode::kPoorHarvest:
      return say("this season's harvest is poor");
    case ReasonCode::kRichHarvest:
      return say("this season's harvest is rich");
    case ReasonCode::kMakesLittle:
      return say("they make less than they use");
    case ReasonCode::kMakesPlenty:
      return say("they make more than they use");
    case ReasonCode::kBoughtUp:
      return say("caravans have bought it up");
    case ReasonCode::kBroughtIn:
      return say("caravans have brought plenty");
    default:
      return words_for(reason, content);
  }
}

}  // namespace inglewold
