#pragma once

#include "sim/person.hpp"

namespace inglewold {

/// What the player's hands are busy with.
enum class Deed : std::uint8_t {
  kNone,
  kHarvest,  ///< Felling, picking or breaking.
  kBuild,    ///< Or taking down.
  kTake,
  kGive,  ///< To a fire, a site, a store or a workplace.
  kDrop,
  kSit,
  kLightTorch,
  kPet,
  kStrike,   ///< With the torch while it burns, and else with the axe.
  kRecover,  ///< From being carried home.
};

/// The player, as one of the village. They claim nothing, so whatever they name may be gone.
struct Avatar {
  bool on_foot = false;
  std::int32_t east_cm = 0;  ///< From the map's north-west corner, as a command last said.
  std::int32_t south_cm = 0;

  Deed deed = Deed::kNone;
  Tick began_at = 0;
  Tick ends_at = kNever;
  ResourceId resource;
  BuildingId building;
  std::uint8_t seat = 0;  ///< As in sim/fireside.hpp.

  PersonId talks_to;
  Tick talks_until = 0;

  Goods load;
  Tick torch_until = 0;
  std::uint8_t bites = 0;  ///< They count until `healed_at`.
  Tick healed_at = 0;
  Tick fit_at = 0;  ///< Until then they are too hurt to work.
  INGLEWOLD_FIELDS(on_foot, east_cm, south_cm, deed, began_at, ends_at, resource, building, seat,
                   talks_to, talks_until, load, torch_until, bites, healed_at, fit_at)

  [[nodiscard]] Tile place_cm() const { return {east_cm, south_cm}; }
  [[nodiscard]] Tile tile() const { return {east_cm / kTileCm, south_cm / kTileCm}; }
  [[nodiscard]] bool has_torch(Tick tick) const { return torch_until > tick; }
  [[nodiscard]] int bites_at(Tick tick) const { return healed_at > tick ? bites : 0; }
  [[nodiscard]] PersonId listener(Tick tick) const {
    return talks_until > tick ? talks_to : PersonId{};
  }
};

struct GoOnFoot {
  static constexpr std::string_view kName = "go_on_foot";
  static constexpr std::string_view kPurpose =
      "Sets the player down at a place, in centimetres from the map's north-west corner, or lifts "
      "them from it. What they carried is left behind.";
  int east_cm = 0;
  int south_cm = 0;
  bool on_foot = true;
  INGLEWOLD_FIELDS(east_cm, south_cm, on_foot)
  bool operator==(const GoOnFoot&) const = default;
};

struct WalkTo {
  static constexpr std::string_view kName = "walk_to";
  static constexpr std::string_view kPurpose =
      "Says where the player on foot has got to, close to where they last were. It ends their "
      "work, and gets them up from a seat.";
  int east_cm = 0;
  int south_cm = 0;
  INGLEWOLD_FIELDS(east_cm, south_cm)
  bool operator==(const WalkTo&) const = default;
};

struct DoDeed {
  static constexpr std::string_view kName = "do_deed";
  static constexpr std::string_view kPurpose =
      "The player on foot does something to what is on a tile within their reach. The deed 'none' "
      "stops what they are doing.";
  Deed deed = Deed::kNone;
  Tile tile;
  INGLEWOLD_FIELDS(deed, tile)
  bool operator==(const DoDeed&) const = default;
};

struct TakeGoods {
  static constexpr std::string_view kName = "take_goods";
  static constexpr std::string_view kPurpose =
      "The player on foot picks up an armful, from the ground or from a store within their reach.";
  GoodId good;
  Tile tile;
  INGLEWOLD_FIELDS(good, tile)
  bool operator==(const TakeGoods&) const = default;
};

struct TalkTo {
  static constexpr std::string_view kName = "talk_to";
  static constexpr std::string_view kPurpose =
      "The player on foot speaks to someone who is near, awake and out of doors.";
  PersonId person;
  INGLEWOLD_FIELDS(person)
  bool operator==(const TalkTo&) const = default;
};

}  // namespace inglewold
