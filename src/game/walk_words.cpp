#include "game/walk_words.hpp"

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

std::string words_for_harvesting(const ResourceKind& kind, const Content& content) {
  if (kind.harvest.regrows > 0) {
    return say("Pick {}", noun(content.goods[kind.harvest.yield.good].label));
  }
  return kind.is_tree() ? say("Fell the {}", noun(kind.label))
                        : say("Break up the {}", noun(kind.label));
}

std::string words_for_deed_at(const BuildingKind& kind, const Prospect& prospect,
                              const Content& content) {
  switch (prospect.deed) {
    case Deed::kBuild:
      return prospect.is_condemned ? say("Take down the {}", noun(kind.label))
                                   : say("Work on the {}", noun(kind.label));
    case Deed::kSit:
      return say("Take a seat on the log");
    case Deed::kLightTorch:
      return say("Light a torch");
    default:
      return kind.is_fire()
                 ? say("Feed the fire")
                 : say("Leave {} at the {}", words_for(prospect.goods, content), noun(kind.label));
  }
}

/// That someone is off duty, or too young to work, is no trouble to them.
bool is_a_grievance(const Explanation& why) {
  return !why.empty() && why.front().reason.code != ReasonCode::kOffDuty &&
         why.front().reason.code != ReasonCode::kBetweenJobs &&
         why.front().reason.code != ReasonCode::kTooYoung;
}

}  // namespace

std::string words_for(const Prospect& prospect, const Avatar& avatar, Naming naming) {
  const Content& content = naming.content;
  if (!prospect.command) {
    return "";
  }
  if (prospect.person) {
    return say("Talk to {}", first_name(*prospect.person, naming));
  }
  if (prospect.resource) {
    return words_for_harvesting(content.resources[*prospect.resource], content);
  }
  if (prospect.building) {
    return words_for_deed_at(content.buildings[*prospect.building], prospect, content);
  }
  if (prospect.creature) {
    const std::string beast = noun(content.creatures[*prospect.creature].label);
    return prospect.deed == Deed::kPet ? say("Pet the {}", beast) : say("Drive off the {}", beast);
  }
  if (prospect.deed == Deed::kNone) {
    return avatar.deed == Deed::kSit ? say("Stand up") : say("Stop working");
  }
  return prospect.deed == Deed::kTake ? say("Carry {}", words_for(prospect.goods, content))
                                      : say("Put down {}", words_for(prospect.goods, content));
}

std::vector<std::string> troubles_told_by(const PersonReport& person, const Explanation& why,
                                          Naming naming) {
  constexpr int kFeltBelowPercent = 35;
  const Content& content = naming.content;
  std::vector<std::string> lines;
  if (is_a_grievance(why)) {
    lines.push_back(fmt::format(
        "{}", fmt::join(words_for(why, content, first_name(person.figure.name, naming)), " ")));
  }
  std::string lacking;
  for (const NeedId need : content.needs.ids()) {
    if (person.need_percent[need.index] < kFeltBelowPercent) {
      add_to_list(lacking, noun(content.needs[need].label));
    }
  }
  if (!lacking.empty()) {
    lines.push_back(say("“I am in need of {}.”", lacking));
  }
  if (person.wounds > 0) {
    lines.push_back(say("“I was bitten, and it has not healed.”"));
  }
  if (!person.home) {
    lines.push_back(say("“I have no bed of my own.”"));
  }
  if (!person.clothed) {
    lines.push_back(say("“My clothes have worn out.”"));
  }
  if (lines.empty()) {
    lines.push_back(say("“Nothing troubles me.”"));
  }
  return lines;
}

}  // namespace inglewold
