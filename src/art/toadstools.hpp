#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// The variants of the "toadstools" model, in order.
enum class ToadstoolKind : std::uint8_t { kFlyAgaric, kPennyBun, kChanterelle };
inline constexpr int kToadstoolKinds = static_cast<int>(ToadstoolKind::kChanterelle) + 1;

/// A small troop, in two levels of detail.
std::vector<Mesh> make_toadstools(ToadstoolKind kind, Random random);

}  // namespace inglewold
