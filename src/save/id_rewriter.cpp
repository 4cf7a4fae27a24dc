#include "save/id_rewriter.hpp"

namespace inglewold {

std::optional<Sort> sort_of_subject(ReasonCode code) {
  switch (code) {
    case ReasonCode::kResourceInTheWay:
    case ReasonCode::kNeedsResource:
      return Sort::kResource;
    case ReasonCode::kBuildingInTheWay:
    case ReasonCode::kTooNearAnother:
    case ReasonCode::kNobodyMakes:
      return Sort::kBuilding;
    case ReasonCode::kLocked:
      return Sort::kMilestone;
    case ReasonCode::kNothingToEat:
      return Sort::kNeed;
    case ReasonCode::kNeedsInput:
    case ReasonCode::kInputOnItsWay:
    case ReasonCode::kTargetMet:
    case ReasonCode::kNothingInRange:
      return Sort::kGood;
    case ReasonCode::kEveryoneIsBusy:
      return Sort::kWork;
    case ReasonCode::kDiedOut:
      return Sort::kCause;
    default:
      return std::nullopt;
  }
}

std::optional<Sort> sort_of_subject(Event event) {
  switch (event) {
    case Event::kMastered:
      return Sort::kTrade;
    case Event::kBitten:
    case Event::kSlew:
    case Event::kBeastsCame:
    case Event::kLivestockTaken:
      return Sort::kCreature;
    case Event::kDied:
      return Sort::kCause;
    case Event::kMilestone:
      return Sort::kMilestone;
    case Event::kWordCame:
    case Event::kPromiseKept:
    case Event::kPromiseBroken:
      return Sort::kSituation;
    case Event::kRaided:
      return Sort::kGood;
    default:
      return std::nullopt;
  }
}

}  // namespace inglewold
