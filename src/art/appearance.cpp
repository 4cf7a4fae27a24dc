#include "art/appearance.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace inglewold {

std::span<const std::string_view> choices_for(Slot slot) {
  static constexpr auto kHeads =
      std::to_array<std::string_view>({"fox", "rabbit", "badger", "mouse", "bear"});
  static constexpr auto kBodies = std::to_array<std::string_view>({"barefoot", "booted", "shaggy"});
  static constexpr auto kTails =
      std::to_array<std::string_view>({"brush", "puff", "tuft", "cord", "stub"});
  static constexpr auto kOutfits = std::to_array<std::string_view>(
      {"tunic", "jerkin", "dress", "waistcoat", "apron", "smock", "cloak"});
  static constexpr auto kHats = std::to_array<std::string_view>(
      {"none", "straw", "cap", "feathered", "kerchief", "toque", "helmet", "wreath"});
  static constexpr auto kAccessories = std::to_array<std::string_view>(
      {"none", "scarf", "satchel", "necklace", "toolbelt", "spectacles", "shawl"});
  const std::array<std::span<const std::string_view>, kSlots> all{kHeads,   kBodies, kTails,
                                                                  kOutfits, kHats,   kAccessories};
  return all[static_cast<int>(slot)];
}

int part_named(Slot slot, std::string_view name) {
  const std::span<const std::string_view> choices = choices_for(slot);
  const auto found = std::ranges::find(choices, name);
  INGLEWOLD_ASSERT(found != choices.end());
  return static_cast<int>(found - choices.begin());
}

std::pair<Colour, Colour> dyes_of(const Appearance& appearance, Slot slot) {
  if (slot <= Slot::kTail) {
    return {appearance.fur, appearance.markings};
  }
  return slot == Slot::kAccessory ? std::pair(appearance.trim, appearance.cloth)
                                  : std::pair(appearance.cloth, appearance.trim);
}

}  // namespace inglewold
