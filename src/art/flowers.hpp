#pragma once

#include "art/mesh.hpp"

namespace inglewold {

/// The variants of the "flowers" model, in order.
enum class FlowerKind : std::uint8_t { kDaisy, kButtercup, kLavender, kPoppy, kYarrow, kCampion };
inline constexpr int kFlowerKinds = static_cast<int>(FlowerKind::kCampion) + 1;

/// A clump in three levels of detail, of which the first has cards. The petals are white, and take
/// the dye.
std::vector<Mesh> make_flowers(FlowerKind kind, Random random);

/// The dye that suits a kind.
Colour natural_petal_colour(FlowerKind kind);

}  // namespace inglewold
