#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/region_words.hpp"

namespace inglewold {
namespace {

std::string clause_of_person(Reason reason, const Content& content, std::string_view name) {
  switch (reason.code) {
    case ReasonCode::kOffDuty:
      return say("{} is off duty", name);
    case ReasonCode::kBetweenJobs:
      return say("{} is between jobs", name);
    case ReasonCode::kNoWork:
      return say("{} has no work", name);
    case ReasonCode::kTooYoung:
      return say("{} is too young to work", name);
    case ReasonCode::kWounded:
      return say("{} is laid up with wounds", name);
    case ReasonCode::kNothingToEat:
      return say("{} can find no {}", name, noun(content.needs[{reason.subject}].label));
    case ReasonCode::kCold:
      return say("{} has stopped to get warm", name);
    case ReasonCode::kNoWarmth:
      return say("{} can find nowhere warm", name);
    case ReasonCode::kPinnedButAway:
      return say("its places are kept for folk whom you set to work there, and they are away");
    case ReasonCode::kCutOff:
      return say("{} is cut off from the others", name);
    default:
      return words_for(reason, content);
  }
}

std::string clause_of_building(const Link& link, const Content& content) {
  const std::string kind = noun(content.buildings[{link.kind}].label);
  const std::string place = link.about == Link::About::kSite ? say("{} site", kind) : kind;
  const auto good = [&] { return noun(content.goods[{link.reason.subject}].label); };
  switch (link.reason.code) {
    case ReasonCode::kNeedsInput:
      return say("the {} waits for {}", place, good());
    case ReasonCode::kInputOnItsWay:
      return say("the {} waits while someone brings {}", place, good());
    case ReasonCode::kNoWorker:
      return say("the {} has no worker", place);
    case ReasonCode::kNoWorkersWanted:
      return say("the {} is set to have no workers", place);
    case ReasonCode::kTargetMet:
      return say("the {} rests while the target for {} is met", place, good());
    case ReasonCode::kOutOfSeason:
      return say("the {} has no work in this season", place);
    case ReasonCode::kCropGrowing:
      return say("the crop in the {} is still growing", place);
    case ReasonCode::kCropIsIn:
      return say("the {} has been reaped for this year", place);
    case ReasonCode::kNothingInRange:
      return say("the {} finds no {} in its range", place, good());
    case ReasonCode::kNoLivestock:
      return say("the {} has no livestock", place);
    case ReasonCode::kCutOff:
      return say("nobody can get to the {}", place);
    case ReasonCode::kNotYetBuilt:
      return say("the {} is not built yet", kind);
    case ReasonCode::kLocked:
      return say("the {} is locked until this is a {}", kind,
                 noun(content.milestones[{link.reason.subject}].label));
    default:
      return words_for(link.reason, content);
  }
}

std::string clause_of_good(const Link& link, const Content& content) {
  const std::string good = noun(content.goods[{link.kind}].label);
  switch (link.reason.code) {
    case ReasonCode::kRunOut:
      return say("the stock of {} has run out", good);
    case ReasonCode::kFalling:
      return say("the stock of {} is falling", good);
    case ReasonCode::kStockCutOff:
      return say("nobody can get to the {}", good);
    case ReasonCode::kUsedFasterThanMade:
      return say("folk use {} faster than they can get more", good);
    case ReasonCode::kNobodyMakes:
      return say("there is no {} to provide {}",
                 noun(content.buildings[{link.reason.subject}].label), good);
    case ReasonCode::kCannotBeMade:
      return say("no building provides {}", good);
    case ReasonCode::kLoop:
      return content.comes_from_the_land({link.kind})
                 ? say("it takes {} to get more, unless what you mark with Fell is cleared", good)
                 : say("it takes {} to get more", good);
    default:
      return clause_of_trade(link.reason, content, good);
  }
}

std::string clause_of_village(Reason reason, const Content& content) {
  const WorkKind work{reason.subject};
  switch (reason.code) {
    case ReasonCode::kOffDuty:
      return say("it is outside working hours");
    case ReasonCode::kBetweenJobs:
      return say("work is just being given out");
    case ReasonCode::kEveryoneIsBusy:
      return work.is_chore() ? say("everyone is busy, most of them {}",
                                   noun(content.work.of(work.chore()).label))
                             : say("everyone is busy, most of them at the {}",
                                   noun(content.buildings[work.building()].label));
    case ReasonCode::kNobodyCanWork:
      return say("nobody is fit to work");
    case ReasonCode::kNothingIsWanted:
      return say("nothing needs building, carrying or making");
    case ReasonCode::kDiedOut:
      return say("the folk died of {}", words_for_cause(reason.subject, content));
    default:
      return words_for(reason, content);
  }
}

std::string clause_of(const Link& link, const Content& content, std::string_view person) {
  switch (link.about) {
    case Link::About::kPerson:
      return clause_of_person(link.reason, content, person);
    case Link::About::kBuilding:
    case Link::About::kSite:
      return clause_of_building(link, content);
    case Link::About::kGood:
      return clause_of_good(link, content);
    case Link::About::kVillage:
      break;
  }
  return clause_of_village(link.reason, content);
}

std::string with_a_capital(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
    words[0] -= 'a' - 'A';
  }
  return words;
}

}  // namespace

std::vector<std::string> words_for(const Explanation& why, const Content& content,
                                   std::string_view person) {
  std::vector<std::string> pieces;
  for (const Link& link : why) {
    const std::string clause = clause_of(link, content, person);
    const std::string piece = pieces.empty() ? with_a_capital(clause) : say("because {}", clause);
    pieces.push_back(&link == &why.back() ? say("{}.", piece) : say("{},", piece));
  }
  return pieces;
}

}  // namespace inglewold
