#include "ui/words.hpp"

#include "core/text.hpp"

namespace inglewold {
namespace {

std::string words_for_harvest(const Activity& activity, const ResourceKind& kind,
                              const Content& content) {
  const char* label = translated(kind.label);
  if (kind.is_tree()) {
    return activity.walking ? say("Going to fell a tree ({})", label)
                            : say("Felling a tree ({})", label);
  }
  const char* good = translated(content.goods[kind.harvest.yield.good].label);
  return activity.walking ? say("Going to gather {}", good) : say("Gathering {}", good);
}

std::string words_for_sleep(const Activity& activity) {
  if (activity.walking) {
    return say("Going to bed");
  }
  return activity.indoors ? say("Asleep at home") : say("Asleep under the sky");
}

}  // namespace

const char* translated(const std::string& text) {
  return tr(text.c_str());
}

std::string words_for(Reason reason, const Content& content) {
  switch (reason.code) {
    case ReasonCode::kNone:
      return "";
    case ReasonCode::kUnknownKind:
      return say("There is no such thing");
    case ReasonCode::kOffTheMap:
      return say("That is beyond your land");
    case ReasonCode::kUnderWater:
      return say("That is in the water");
    case ReasonCode::kTooSteep:
      return say("The ground is too steep");
    case ReasonCode::kResourceInTheWay: {
      const ResourceKind& kind = content.resources[{reason.subject}];
      return kind.is_tree() ? say("{} in the way: have it felled first", translated(kind.label))
                            : say("{} in the way: it cannot be cleared", translated(kind.label));
    }
    case ReasonCode::kBuildingInTheWay:
      return say("{} in the way", translated(content.buildings[{reason.subject}].label));
    case ReasonCode::kBlocksADoor:
      return say("It would block a neighbour's door");
    case ReasonCode::kDoorIsBlocked:
      return say("Its door would be blocked: turn it or move it");
    case ReasonCode::kWallsOffGround:
      return say("It would leave no way round");
    case ReasonCode::kOutOfReach:
      return say("Nobody can get there");
    case ReasonCode::kAlreadyRoad:
      return say("There is a road already");
    case ReasonCode::kNoRoadThere:
      return say("There is nothing to remove there");
    case ReasonCode::kNoTreesThere:
      return say("There are no unmarked trees there");
    case ReasonCode::kNoMarksThere:
      return say("There are no marked trees there");
    case ReasonCode::kGone:
      return say("It is no longer there");
    case ReasonCode::kNothingToCancel:
      return say("It is already built");
    case ReasonCode::kNotYetBuilt:
      return say("It is not built yet");
    case ReasonCode::kAlreadyCondemned:
      return say("It is already being demolished");
    case ReasonCode::kOffDuty:
      return say("Taking it easy");
    case ReasonCode::kNoWork:
      return say("Idle: there is no work for this job");
    case ReasonCode::kNothingToEat:
      break;
  }
  return say("Can find no {}", translated(content.needs[{reason.subject}].label));
}

std::string words_for(const Figure& figure, const Content& content) {
  const Activity& activity = figure.activity;
  const std::string goods = words_for(activity.goods, content);
  const char* building =
      activity.building ? translated(content.buildings[*activity.building].label) : "";
  const std::string place = activity.to_site ? say("{} site", building) : building;
  switch (activity.action) {
    case Action::kHarvest:
      return words_for_harvest(
          activity, content.resources[activity.resource.value_or(ResourceKindId{})], content);
    case Action::kPickUp:
      return say("Fetching {} for the {}", goods, place);
    case Action::kPutDown:
      return say("Carrying {} to the {}", goods, place);
    case Action::kBuild:
      return activity.walking ? say("Going to build the {}", building)
                              : say("Building the {}", building);
    case Action::kDismantle:
      return say("Taking down the {}", building);
    case Action::kEat:
      return activity.walking ? say("Going to eat") : say("Eating {}", goods);
    case Action::kSleep:
      return words_for_sleep(activity);
    case Action::kSitByFire:
      return activity.walking ? say("Going to the fire") : say("Sitting by the fire");
    case Action::kIdle:
      return words_for(activity.reason, content);
    case Action::kNone:
      break;
  }
  return say("Looking about");
}

std::string words_for(const Goods& goods, const Content& content) {
  return say("{} {}", goods.amount, translated(content.goods[goods.good].label));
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

std::string full_name(PersonName name, const Content& content) {
  return content.names[name.given] + " " + content.family_names[name.family];
}

std::string clock_time(Tick tick) {
  return fmt::format("{:02}:{:02}", time_of_day(tick) / kTicksPerHour,
                     time_of_day(tick) % kTicksPerHour / kTicksPerMinute);
}

}  // namespace inglewold
