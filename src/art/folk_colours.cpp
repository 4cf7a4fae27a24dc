#include "art/folk_colours.hpp"

#include <array>

namespace inglewold {

std::span<const Coat> coats_of(Kin kin) {
  const auto coat = [](unsigned fur, unsigned markings) { return Coat{rgb(fur), rgb(markings)}; };
  static const std::array<std::array<Coat, 4>, kKinCount> kCoats{{
      // Red, russet, sandy and silver.
      {coat(0xe27a32, kCreamFur), coat(0xb5562c, 0xf6e0c0), coat(0xe2ae68, 0xfff6e4),
       coat(0x77737c, 0xeeeae6)},
      // Fawn, chestnut, white and slate.
      {coat(0xc4a584, kCreamFur), coat(0x9a6c48, 0xf2dfc2), coat(0xe9e0d2, 0xfffaf0),
       coat(0x8b8a94, 0xf0ece6)},
      // Grey, charcoal, brown and sandy.
      {coat(0x8f8c8e, 0xfbf3e4), coat(0x66646c, 0xf0ece4), coat(0x927a64, 0xf8e9cc),
       coat(0xb8a184, kCreamFur)},
      // Dun, harvest gold, wood brown and pearl.
      {coat(0xa8978c, kCreamFur), coat(0xd09c5c, 0xfff4e0), coat(0x8a6a54, 0xf0dfc6),
       coat(0xdcd6d2, 0xfffaf2)},
      // Brown, black, cinnamon and honey.
      {coat(0x94663f, 0xe4c398), coat(0x574842, 0xc9a67e), coat(0xac6238, 0xecc9a0),
       coat(0xcfa468, 0xf8e6c2)},
  }};
  return kCoats.at(static_cast<std::size_t>(kin));
}

std::span<const Colour> cloth_colours() {
  static const std::array kCloths{
      rgb(0x5584b0),  // Woad.
      rgb(0xb9503f),  // Madder.
      rgb(0x6f9650),  // Moss.
      rgb(0xd9a842),  // Weld.
      rgb(0x45908a),  // Teal.
      rgb(0x8b5c86),  // Plum.
      rgb(0xd0857e),  // Rose.
      rgb(0x4b5f94),  // Indigo.
      rgb(0xbd7640),  // Rust.
      rgb(0x437052),  // Fir.
      rgb(0x93ad94),  // Sage.
  };
  return kCloths;
}

std::span<const Colour> trim_colours() {
  static const std::array kTrims{
      rgb(0xf3e8cf),  // Linen.
      rgb(0xf0c75e),  // Gold.
      rgb(0x8e3438),  // Wine.
      rgb(0x6f4a32),  // Walnut.
      rgb(0xb4d0dc),  // Sky.
      rgb(0x37476b),  // Midnight.
      rgb(0xf0b99a),  // Peach.
      rgb(0x35573f),  // Holly.
      rgb(0xcbd79a),  // Willow.
      rgb(0xd8bd8c),  // Oat.
  };
  return kTrims;
}

}  // namespace inglewold
