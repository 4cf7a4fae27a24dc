#pragma once

#include "art/folk_shapes.hpp"
#include "art/kin.hpp"

namespace inglewold {

// The skinned parts of the character kit. Each enum is in the order of its slot's choices.

enum class Legwear : std::uint8_t { kBarefoot, kBooted, kShaggy };
enum class Outfit : std::uint8_t { kTunic, kJerkin, kDress, kWaistcoat, kApron, kSmock, kCloak };
enum class Hat : std::uint8_t { kStraw = 1, kCap, kFeathered, kKerchief, kToque, kHelmet, kWreath };
enum class Accessory : std::uint8_t {
  kScarf = 1,
  kSatchel,
  kNecklace,
  kToolbelt,
  kSpectacles,
  kShawl
};

/// The cuts before `finest` are left empty, which saves most of the work.
Cuts make_folk_head(Kin kin, Cut finest = kNearCut);
Cuts make_folk_body(Legwear legwear, Kin kin);
/// The tail that this kin is born with.
Cuts make_folk_tail(Kin kin);

Mesh make_outfit(Outfit outfit, Cut cut);
Mesh make_hat(Hat hat, Kin kin, Cut cut);
Mesh make_accessory(Accessory accessory, Cut cut);

}  // namespace inglewold
