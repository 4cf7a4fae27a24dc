#pragma once

#include <cstdint>

#include "core/fields.hpp"

namespace inglewold {

enum class ReasonCode : std::uint8_t {
  kNone,

  // Why a command is refused.
  kUnknownKind,
  kOffTheMap,
  kUnderWater,
  kTooSteep,
  kResourceInTheWay,  ///< The subject is a resource kind.
  kBuildingInTheWay,  ///< The subject is a building kind.
  kBlocksADoor,
  kDoorIsBlocked,
  kWallsOffGround,
  kOutOfReach,
  kAlreadyRoad,
  kNoRoadThere,
  kNoTreesThere,
  kNoMarksThere,
  kGone,
  kNothingToCancel,
  kNotYetBuilt,
  kAlreadyCondemned,

  // Why someone is idle.
  kOffDuty,
  kNoWork,
  kNothingToEat,  ///< The subject is a need.
};

/// A code with its argument. The words for it belong to the interface.
struct Reason {
  ReasonCode code = ReasonCode::kNone;
  std::uint8_t subject = 0;
  INGLEWOLD_FIELDS(code, subject)

  explicit operator bool() const { return code != ReasonCode::kNone; }
  bool operator==(const Reason&) const = default;
};

}  // namespace inglewold
