#include "library/outcome.hpp"

#include <algorithm>
#include <array>

namespace inglewold::v1 {
namespace {

struct RefusalWording {
  ReasonCode code = ReasonCode::kNone;
  std::string_view name;
  std::string_view words;
};

/// The game's own words are in a layer that needs graphics, and speak of its tools. The names are
/// those of script/vocabulary.hpp, and a test compares them.
constexpr auto kRefusalWordings = std::to_array<RefusalWording>({
    {ReasonCode::kUnknownKind, "unknown_kind", "There is no such thing"},
    {ReasonCode::kOutOfRange, "out_of_range", "That is too many or too few"},
    {ReasonCode::kOffTheMap, "off_the_map", "That is off the map"},
    {ReasonCode::kUnderWater, "under_water", "That is in the water"},
    {ReasonCode::kTooSteep, "too_steep", "The ground is too steep"},
    {ReasonCode::kResourceInTheWay, "resource_in_the_way", "A resource is in the way"},
    {ReasonCode::kBuildingInTheWay, "building_in_the_way", "A building is in the way"},
    {ReasonCode::kBlocksADoor, "blocks_a_door", "It would block a neighbour's door"},
    {ReasonCode::kDoorIsBlocked, "door_is_blocked", "Its door would be blocked"},
    {ReasonCode::kWallsOffGround, "walls_off_ground", "It would leave no way round"},
    {ReasonCode::kOutOfReach, "out_of_reach", "Nobody can get there"},
    {ReasonCode::kLocked, "locked", "It is locked until a milestone is reached"},
    {ReasonCode::kNeedsWater, "needs_water", "It must stand beside water"},
    {ReasonCode::kNeedsResource, "needs_resource", "It must stand beside a resource"},
    {ReasonCode::kTooNearAnother, "too_near_another", "It is too near another of its kind"},
    {ReasonCode::kNeedsTwoBanks, "needs_two_banks",
     "It must cross water, with both ends on dry ground"},
    {ReasonCode::kBridgeInTheWay, "bridge_in_the_way", "The log bridge is in the way"},
    {ReasonCode::kAlreadyRoad, "already_road", "There is a road already"},
    {ReasonCode::kNoRoadThere, "no_road_there", "There is no road there"},
    {ReasonCode::kNoTreesThere, "no_trees_there", "There is nothing more to mark there"},
    {ReasonCode::kNoMarksThere, "no_marks_there", "Nothing is marked there"},
    {ReasonCode::kNothingToShape, "nothing_to_shape", "That would change no ground there"},
    {ReasonCode::kTooMuchDigging, "too_much_digging", "That is too much digging at once"},
});

std::string subject_of_refusal(Reason reason, const Content& content) {
  switch (reason.code) {
    case ReasonCode::kResourceInTheWay:
    case ReasonCode::kNeedsResource:
      return content.resources.name({reason.subject});
    case ReasonCode::kBuildingInTheWay:
    case ReasonCode::kTooNearAnother:
      return content.buildings.name({reason.subject});
    case ReasonCode::kLocked:
      return content.milestones.name({reason.subject});
    default:
      return "";
  }
}

}  // namespace

Outcome outcome_from(Reason reason, const Content& content) {
  if (!reason) {
    return {.accepted = true};
  }
  const auto* const found = std::ranges::find(kRefusalWordings, reason.code, &RefusalWording::code);
  if (found == kRefusalWordings.end()) {
    return {.refusal = {.code = "refused", .words = "That cannot be done"}};
  }
  Refusal refusal{std::string(found->name), subject_of_refusal(reason, content),
                  std::string(found->words)};
  if (!refusal.subject.empty()) {
    refusal.words += ": " + refusal.subject;
  }
  return {.refusal = std::move(refusal)};
}

}  // namespace inglewold::v1
