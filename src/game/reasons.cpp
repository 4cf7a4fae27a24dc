#include "game/reasons.hpp"

#include "core/text.hpp"
#include "game/region_words.hpp"

namespace inglewold {
namespace {

template <class Kind>
std::string noun_at(const Catalogue<Kind>& kinds, std::uint8_t index) {
  return noun(kinds[{index}].label);
}

std::string words_for_bad_site(Reason reason, const Content& content) {
  switch (reason.code) {
    case ReasonCode::kOffTheMap:
      return say("That is beyond your land");
    case ReasonCode::kUnderWater:
      return say("That is in the water");
    case ReasonCode::kTooSteep:
      return say("The ground is too steep");
    case ReasonCode::kResourceInTheWay:
      return say("{} in the way: clear it with Fell first",
                 translated(content.resources[{reason.subject}].label));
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
    case ReasonCode::kLocked:
      return say("Locked until this is a {}", noun_at(content.milestones, reason.subject));
    case ReasonCode::kNeedsWater:
      return say("It must stand beside water");
    case ReasonCode::kNeedsResource:
      return say("It must stand beside this: {}", noun_at(content.resources, reason.subject));
    case ReasonCode::kTooNearAnother:
      return say("It is too near another {}", noun_at(content.buildings, reason.subject));
    case ReasonCode::kNeedsTwoBanks:
      return say("It must cross water, with both ends on dry ground");
    case ReasonCode::kBridgeInTheWay:
      return say("The log bridge is in the way");
    default:
      return "";
  }
}

std::string words_for_bad_order(ReasonCode code) {
  switch (code) {
    case ReasonCode::kUnknownKind:
      return say("There is no such thing");
    case ReasonCode::kOutOfRange:
      return say("That is too many or too few");
    case ReasonCode::kAlreadyRoad:
      return say("There is a road already");
    case ReasonCode::kNoRoadThere:
      return say("There is nothing to remove there");
    case ReasonCode::kNoTreesThere:
      return say("There is nothing more to mark there");
    case ReasonCode::kNoMarksThere:
      return say("Nothing is marked there");
    case ReasonCode::kNothingToShape:
      return say("That would change no ground there");
    case ReasonCode::kTooMuchDigging:
      return say("That is too much digging at once");
    case ReasonCode::kGone:
      return say("It is no longer there");
    case ReasonCode::kNothingToCancel:
      return say("It is already built");
    case ReasonCode::kNotYetBuilt:
      return say("It is not built yet");
    case ReasonCode::kAlreadyCondemned:
      return say("It is already being demolished");
    case ReasonCode::kNotAWorkplace:
      return say("Nobody works there");
    case ReasonCode::kNothingToDoThere:
      return say("There is nothing to do there");
    case ReasonCode::kNoRoomForAWorker:
      return say("It has no place for another worker");
    case ReasonCode::kNotUnderOrders:
      return say("They are not under orders");
    case ReasonCode::kUnfitName:
      return say("A name is one line of text, of at most {} bytes", kLongestOwnNameBytes);
    case ReasonCode::kInThePast:
      return say("This is the past. Take over from here to give orders");
    default:
      return "";
  }
}

std::string words_for_bad_deed(ReasonCode code) {
  switch (code) {
    case ReasonCode::kNotOnFoot:
      return say("You are not on foot");
    case ReasonCode::kTooFarAway:
      return say("That is too far away");
    case ReasonCode::kHandsFull:
      return say("Your hands are full");
    case ReasonCode::kNoSeatInReach:
      return say("There is no free seat in reach");
    case ReasonCode::kMidSwing:
      return say("You are in the middle of a swing");
    default:
      return "";
  }
}

std::string words_for_idleness(Reason reason, const Content& content) {
  switch (reason.code) {
    case ReasonCode::kOffDuty:
      return say("Taking it easy");
    case ReasonCode::kBetweenJobs:
      return say("Between jobs");
    case ReasonCode::kNoWork:
      return say("Idle: there is no work");
    case ReasonCode::kTooYoung:
      return say("Too young to work");
    case ReasonCode::kWounded:
      return say("Laid up with wounds");
    case ReasonCode::kNothingToEat:
      return say("Can find no {}", noun_at(content.needs, reason.subject));
    case ReasonCode::kCold:
      return say("Getting warm");
    case ReasonCode::kNoWarmth:
      return say("Can find nowhere warm");
    case ReasonCode::kPinnedButAway:
      return say("Away from the work that is kept for them");
    case ReasonCode::kEveryoneIsBusy:
      return say("Everyone is busy");
    case ReasonCode::kNobodyCanWork:
      return say("Nobody is fit to work");
    case ReasonCode::kNothingIsWanted:
      return say("Nothing needs doing");
    case ReasonCode::kDiedOut:
      return say("Died of {}", words_for_cause(reason.subject, content));
    default:
      return "";
  }
}

std::string words_for_halt(Reason reason, const Content& content) {
  switch (reason.code) {
    case ReasonCode::kNeedsInput:
      return say("Waiting for {}", noun_at(content.goods, reason.subject));
    case ReasonCode::kInputOnItsWay:
      return say("Someone is bringing {}", noun_at(content.goods, reason.subject));
    case ReasonCode::kNoWorker:
      return say("No worker");
    case ReasonCode::kNoWorkersWanted:
      return say("Set to no workers");
    case ReasonCode::kTargetMet:
      return say("The target for {} is met", noun_at(content.goods, reason.subject));
    case ReasonCode::kOutOfSeason:
      return say("Out of season");
    case ReasonCode::kCropGrowing:
      return say("The crop is growing");
    case ReasonCode::kCropIsIn:
      return say("The crop is in");
    case ReasonCode::kNothingInRange:
      return say("No {} in range", noun_at(content.goods, reason.subject));
    case ReasonCode::kNoLivestock:
      return say("No livestock");
    case ReasonCode::kCutOff:
      return say("Cut off");
    default:
      return "";
  }
}

std::string words_for_shortage(Reason reason, const Content& content) {
  switch (reason.code) {
    case ReasonCode::kRunOut:
      return say("Run out");
    case ReasonCode::kFalling:
      return say("Falling");
    case ReasonCode::kStockCutOff:
      return say("Nobody can get to the stock");
    case ReasonCode::kUsedFasterThanMade:
      return say("Used faster than it is made");
    case ReasonCode::kNobodyMakes:
      return say("There is no {}", noun_at(content.buildings, reason.subject));
    case ReasonCode::kCannotBeMade:
      return say("Nothing can make it");
    case ReasonCode::kLoop:
      return say("Making it takes some of it");
    default:
      return "";
  }
}

}  // namespace

std::string words_for(Reason reason, const Content& content) {
  // No code has words in more than one of these.
  return words_for_bad_site(reason, content) + words_for_bad_order(reason.code) +
         words_for_bad_deed(reason.code) + words_for_idleness(reason, content) +
         words_for_halt(reason, content) + words_for_shortage(reason, content) +
         words_for_regional_reason(reason.code);
}

}  // namespace inglewold
