#pragma once

#include <span>
#include <string>
#include <string_view>

#include "art/folk_rig.hpp"
#include "art/kin.hpp"

namespace inglewold {

enum class Slot : std::uint8_t { kHead, kBody, kTail, kOutfit, kHat, kAccessory };
inline constexpr int kSlots = 6;
inline constexpr std::array<std::string_view, kSlots> kSlotNames{"head",   "body", "tail",
                                                                 "outfit", "hat",  "accessory"};

/// The parts that a slot can have. Heads are in the order of Kin, and so are the tails that go with
/// them. Each but "none" is a model such as "hat.straw", with one variant or one for each Kin.
std::span<const std::string_view> choices_for(Slot slot);

/// The position of a choice that the code itself names.
int part_named(Slot slot, std::string_view name);

/// How somebody looks. It never bears on the simulation.
struct Appearance {
  std::array<int, kSlots> parts{};  ///< Positions among the choices.
  Build build;
  float stature = 0;   ///< From -1 to 1.
  Colour fur{1};       ///< The tint of head, body and tail,
  Colour markings{1};  ///< and their trim.
  Colour cloth{1};     ///< The tint of outfit and hat, and the trim of an accessory,
  Colour trim{1};      ///< and the other way about.

  int& operator[](Slot slot) { return parts[static_cast<int>(slot)]; }
  int operator[](Slot slot) const { return parts[static_cast<int>(slot)]; }
  [[nodiscard]] Kin kin() const { return static_cast<Kin>((*this)[Slot::kHead]); }
  bool operator==(const Appearance&) const = default;
};

/// The tint and the trim.
std::pair<Colour, Colour> dyes_of(const Appearance& appearance, Slot slot);

}  // namespace inglewold
