#include "game/words.hpp"

#include "core/text.hpp"
#include "game/region_words.hpp"

namespace inglewold {
namespace {

std::string words_for_milestone(MilestoneId milestone, const Content& content) {
  const std::string label = noun(content.milestones[milestone].label);
  const std::string unlocks = words_for_unlocks(milestone, content);
  return unlocks.empty() ? say("The settlement is now a {}", label)
                         : say("The settlement is now a {}, and can build: {}", label, unlocks);
}

const char* what_has_stopped(System system) {
  switch (system) {
    case System::kSteward:
      return tr("The steward has stopped giving orders.");
    case System::kSpoilage:
      return tr("Food has stopped spoiling.");
    case System::kHouseholds:
      return tr("Weddings and births have stopped.");
    case System::kWildlife:
      return tr("Wild creatures have stopped arriving.");
    case System::kNewcomers:
      return tr("Newcomers have stopped arriving.");
    case System::kEvening:
      return tr("Evenings are no longer being planned.");
    case System::kAssignment:
      return tr("Work is no longer being given out.");
    case System::kPeople:
      return tr("Some folk have stopped in their tracks.");
    case System::kCreatures:
      return tr("Some creatures have stopped in their tracks.");
    case System::kRegion:
      return tr("Caravans and markets have stopped.");
    case System::kRoutes:
      break;
  }
  return tr("Routes are no longer being found.");
}

}  // namespace

const char* translated(const std::string& text) {
  return tr(text.c_str());
}

/// A translation keeps its capitals, whose rules are its own language's.
std::string noun(const std::string& label) {
  std::string words = translated(label);
  if (words == label && !words.empty() && words[0] >= 'A' && words[0] <= 'Z') {
    words[0] += 'a' - 'A';
  }
  return words;
}

void add_to_list(std::string& list, const std::string& item) {
  list = list.empty() ? item : say("{}, {}", list, item);
}

std::string words_for(const Happening& happening, Naming naming) {
  const Content& content = naming.content;
  const std::string who = full_name(happening.who, naming);
  const std::string other = full_name(happening.other, naming);
  const auto creature = [&] { return noun(content.creatures[{happening.subject}].label); };
  switch (happening.event) {
    case Event::kSettled:
      return say("{} settled here", who);
    case Event::kArrived:
      return say("{} came to live here", who);
    case Event::kBorn:
      return say("{} was born to {}", who, other);
    case Event::kCameOfAge:
      return say("{} came of age", who);
    case Event::kBefriended:
      return say("{} made friends with {}", who, other);
    case Event::kMarried:
      return say("{} married {}", who, other);
    case Event::kHadChild:
      return say("{} had a child, {}", who, other);
    case Event::kWidowed:
      return say("{} mourned {}", who, other);
    case Event::kMastered:
      return say("{} became a master {}", who, noun(content.trades[{happening.subject}].label));
    case Event::kBitten:
      return say("{} was bitten by a {}", who, creature());
    case Event::kSlew:
      return say("{} slew a {}", who, creature());
    case Event::kDied:
      return say("{} died of {}", who, words_for_cause(happening.subject, content));
    case Event::kMilestone:
      return words_for_milestone({happening.subject}, content);
    case Event::kBeastsCame:
      return say("A {} came prowling for anyone out alone", creature());
    case Event::kLivestockTaken:
      return say("A {} took livestock", creature());
    default:
      return words_for_regional_news(happening, naming);
  }
}

std::string words_for(Deterrent deterrent, const Content& content) {
  switch (deterrent) {
    case Deterrent::kNone:
      return say("Newcomers are on their way");
    case Deterrent::kDeserted:
      return say("Nobody comes to a deserted place");
    case Deterrent::kNoBed:
      return say("Newcomers need a spare bed");
    case Deterrent::kDiscontent:
      return say("Newcomers need contentment of {}", content.life.newcomers_need_contentment);
    case Deterrent::kLittleFood:
      return say("Newcomers need {} days of food", content.life.newcomers_need_food_days);
    case Deterrent::kWinter:
      break;
  }
  return say("Nobody travels in winter");
}

std::string words_for(const Goods& goods, const Content& content) {
  const Good& good = content.goods[goods.good];
  const bool is_one = goods.amount == 1 && !good.label_of_one.empty();
  return say("{} {}", goods.amount, noun(is_one ? good.label_of_one : good.label));
}

std::string words_for(std::span<const Goods> goods, const Content& content) {
  std::string list;
  for (const Goods& some : goods) {
    add_to_list(list, words_for(some, content));
  }
  return list;
}

std::string words_for(const Recipe& recipe, const Content& content) {
  return recipe.inputs.empty() ? say("Gives {}", noun(content.goods[recipe.output.good].label))
                               : say("Makes {} from {}", words_for(recipe.output, content),
                                     words_for(recipe.inputs, content));
}

std::string words_for(const Stall& stall) {
  return say("A fault stalled “{}” at {} on {}. {} The rest of the game goes on.",
             name_of(stall.system), clock_time(stall.since), date_of(stall.since),
             what_has_stopped(stall.system));
}

const char* words_for(WorkKind work, const Content& content) {
  return translated(work.is_chore() ? content.work.of(work.chore()).label
                                    : content.buildings[work.building()].label);
}

const char* words_for(Period period) {
  switch (period) {
    case Period::kNight:
      return tr("Night");
    case Period::kFreeTime:
      return tr("Free time");
    case Period::kWork:
      return tr("Work");
    case Period::kEvening:
      break;
  }
  return tr("Evening");
}

const char* words_for(Season season) {
  switch (season) {
    case Season::kSpring:
      return tr("Spring");
    case Season::kSummer:
      return tr("Summer");
    case Season::kAutumn:
      return tr("Autumn");
    case Season::kWinter:
      break;
  }
  return tr("Winter");
}

const char* words_for(Mood mood) {
  switch (mood) {
    case Mood::kFire:
      return tr("Tonight: in the mood for the fire");
    case Mood::kTrees:
      return tr("Tonight: in the mood for the trees");
    case Mood::kStroll:
      break;
  }
  return tr("Tonight: in the mood for a stroll");
}

const char* words_for(Weather weather) {
  constexpr int kStrongWind = 60;
  const bool windy = weather.wind >= kStrongWind;
  if (weather.snow > 0) {
    return windy ? tr("Blizzard") : tr("Snow");
  }
  if (weather.rain > 0) {
    return windy ? tr("Storm") : tr("Rain");
  }
  return windy ? tr("Windy") : tr("Fair");
}

const char* words_for_cause(Cause cause, const Content& content) {
  if (cause < content.needs.size()) {
    const Need& need = content.needs[{cause}];
    return translated(need.death.empty() ? need.label : need.death);
  }
  return cause == kDiedOfWounds ? tr("wounds") : tr("old age");
}

std::string words_for_unlocks(MilestoneId milestone, const Content& content) {
  std::string list;
  for (const BuildingKindId id : content.buildings.ids()) {
    if (content.buildings[id].unlocked_by == milestone) {
      add_to_list(list, noun(content.buildings[id].label));
    }
  }
  return list;
}

std::string full_name(PersonName name, Naming naming) {
  const std::string own = naming.roll.own_name_of(name);
  return own.empty() ? name_at_birth(name, naming.content) : own;
}

std::string first_name(PersonName name, Naming naming) {
  const std::string own = naming.roll.own_name_of(name);
  return own.empty() ? naming.content.names[name.given] : own;
}

std::string name_at_birth(PersonName name, const Content& content) {
  return content.names[name.given] + " " + content.family_names[name.family];
}

std::string clock_time(Tick tick) {
  return fmt::format("{:02}:{:02}", time_of_day(tick) / kTicksPerHour,
                     time_of_day(tick) % kTicksPerHour / kTicksPerMinute);
}

std::string date_and_time(Tick tick) {
  return say("{}, {}", date_of(tick), clock_time(tick));
}

std::string date_of(Tick tick) {
  return say("{} {}, year {}", words_for(season_at(tick)),
             (day_number(tick) - 1) % kDaysPerSeason + 1, year_number(tick));
}

std::string words_for(LandmarkName landmark) {
  const std::array words{tr("The glade"),       tr("The pond"),      tr("The spring"),
                         tr("The fall"),        tr("The crossing"),  tr("The pine slope"),
                         tr("The birch banks"), tr("The fern dell"), tr("The lookout")};
  return words.at(static_cast<std::size_t>(landmark));
}

}  // namespace inglewold
