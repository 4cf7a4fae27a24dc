#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// The variants of the "flowers" model, in order.
enum class FlowerKind : std::uint8_t { kDaisy, kCosmos, kButtercup, kLavender, kHeather };
inline constexpr int kFlowerKinds = static_cast<int>(FlowerKind::kHeather) + 1;

/// A clump about 0.8 m across, in two levels of detail with cards and three without. The petals are
/// white, and take the dye.
std::vector<Mesh> make_flowers(FlowerKind kind, Random random);

/// The dye that suits a kind.
Colour natural_petal_colour(FlowerKind kind);

}  // namespace inglewold
