#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace inglewold {

/// sRGB from 0 to 1. The storybook picture is lit in that space, as a painter would mix it.
using Colour = glm::vec3;

inline Colour rgb(unsigned hex) {
  return Colour((hex >> 16U) & 0xffU, (hex >> 8U) & 0xffU, hex & 0xffU) / 255.0F;
}

inline glm::u8vec4 to_bytes(const glm::vec4& shares) {
  return glm::clamp(shares, 0.0F, 1.0F) * 255.0F + 0.5F;
}

inline glm::vec4 from_bytes(glm::u8vec4 bytes) {
  return glm::vec4(bytes) / 255.0F;
}

namespace palette {

inline constexpr unsigned kMeadow = 0x7fa650;
inline constexpr unsigned kDeepLeaf = 0x3f6b45;
inline constexpr unsigned kSunlitLeaf = 0xb9c96a;
inline constexpr unsigned kPine = 0x2f5446;
inline constexpr unsigned kPath = 0xb79a6b;
inline constexpr unsigned kRock = 0x8d8a82;
inline constexpr unsigned kMoss = 0x6f8f45;
inline constexpr unsigned kPlaster = 0xeadfc4;
inline constexpr unsigned kTimber = 0x5b4030;
inline constexpr unsigned kBark = 0x7a6248;
inline constexpr unsigned kCutWood = 0xddbb84;
inline constexpr unsigned kThatch = 0xc9a45c;
inline constexpr unsigned kWater = 0x4fa3a5;
inline constexpr unsigned kBerry = 0xc2324d;
inline constexpr unsigned kPlank = 0xb08a5a;
inline constexpr unsigned kWicker = 0xb98e52;
inline constexpr unsigned kRope = 0xcdb583;
inline constexpr unsigned kLinen = 0xf0e6cf;
inline constexpr unsigned kWheat = 0xe3bd58;
inline constexpr unsigned kSoil = 0x7d5c3e;
inline constexpr unsigned kDressedStone = 0xb8b1a0;
inline constexpr unsigned kIron = 0x565b63;
inline constexpr unsigned kSteel = 0xaab2b8;
inline constexpr unsigned kRust = 0xb4602f;
inline constexpr unsigned kSoot = 0x3a3330;
inline constexpr unsigned kEmber = 0xe8742c;

}  // namespace palette
}  // namespace inglewold
