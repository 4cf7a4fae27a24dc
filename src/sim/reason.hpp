#pragma once

#include <cstdint>

#include "core/fields.hpp"

namespace inglewold {

/// A comment says what the subject of a code is, where it has one. Saves hold these as numbers, so
/// a new one goes at the end, or needs a migration.
enum class ReasonCode : std::uint8_t {
  kNone,

  // Why a command is refused.
  kUnknownKind,
  kOutOfRange,
  kOffTheMap,
  kUnderWater,
  kTooSteep,
  kResourceInTheWay,  ///< A resource kind.
  kBuildingInTheWay,  ///< A building kind.
  kBlocksADoor,
  kDoorIsBlocked,
  kWallsOffGround,
  kOutOfReach,
  kLocked,  ///< A milestone.
  kNeedsWater,
  kNeedsResource,   ///< A resource kind.
  kTooNearAnother,  ///< A building kind.
  kNeedsTwoBanks,
  kBridgeInTheWay,
  kAlreadyRoad,
  kNoRoadThere,
  kNoTreesThere,
  kNoMarksThere,
  kNothingToShape,
  kTooMuchDigging,
  kGone,
  kNothingToCancel,
  kNotYetBuilt,
  kAlreadyCondemned,
  kNotAWorkplace,
  kNothingToDoThere,
  kNoRoomForAWorker,
  kNotUnderOrders,
  kInThePast,

  // Why someone is not at work.
  kOffDuty,
  kBetweenJobs,
  kNoWork,
  kTooYoung,
  kWounded,
  kNothingToEat,  ///< A need.
  kCold,
  kNoWarmth,
  kPinnedButAway,

  // Why a building has stopped.
  kNeedsInput,     ///< A good.
  kInputOnItsWay,  ///< A good.
  kNoWorker,
  kNoWorkersWanted,
  kTargetMet,  ///< A good.
  kOutOfSeason,
  kCropGrowing,
  kCropIsIn,
  kNothingInRange,  ///< A good.
  kNoLivestock,
  kCutOff,

  // Why there is not enough of a good, which is what the link is about.
  kRunOut,
  kFalling,
  kStockCutOff,
  kUsedFasterThanMade,
  kNobodyMakes,  ///< A building kind that would.
  kCannotBeMade,
  kLoop,  ///< Making it needs some of it.

  // What is true of a whole village.
  kEveryoneIsBusy,  ///< The WorkKind that most are at.
  kNobodyCanWork,
  kNothingIsWanted,
  kDiedOut,  ///< A cause of death.

  // Why the player on foot is refused.
  kNotOnFoot,
  kTooFarAway,
  kHandsFull,
  kNoSeatInReach,
  kMidSwing,

  // Why a new name is refused.
  kUnfitName,

  // What a guest is about.
  kTrading,
  kVisiting,
  kLeaving,
  kRaiding,

  // Why a dealing with the region is refused, or a good cannot be had from it.
  kNoRegion,
  kNotTraded,
  kNotANeighbour,
  kNoTradingPost,
  kAllCaravansOut,
  kNoCoin,
  kTooLittleInStock,
  kAlreadyAnswered,
  kOnlyAGuest,
  kOnlyByTrade,
  kNoOrderToBuy,
  kCaravanAwaited,

  // Why a good has its price somewhere.
  kUsualPrice,
  kDear,
  kCheap,
  kPricedByNeighbours,
  kPoorHarvest,
  kRichHarvest,
  kMakesLittle,
  kMakesPlenty,
  kBoughtUp,
  kBroughtIn,
};
inline constexpr ReasonCode kLastReason = ReasonCode::kBroughtIn;

/// A code with its argument. The words for it belong to the interface.
struct Reason {
  ReasonCode code = ReasonCode::kNone;
  std::uint8_t subject = 0;
  INGLEWOLD_FIELDS(code, subject)

  explicit operator bool() const { return code != ReasonCode::kNone; }
  bool operator==(const Reason&) const = default;
};

}  // namespace inglewold
