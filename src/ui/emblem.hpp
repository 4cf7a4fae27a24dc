#pragma once

#include "art/image.hpp"

namespace inglewold {

/// The game's icon: a campfire among pines at dusk, in a wooden ring. Its corners are clear.
Image paint_emblem(int side);

}  // namespace inglewold
