#pragma once

#include "art/mesh.hpp"

namespace inglewold {

enum class Beast : std::uint8_t { kDeer, kHare, kSheep, kWolf, kMule };

/// Its levels of detail, finest first. They are skinned, and posed by art/beast_clips.hpp.
std::vector<Mesh> make_beast(Beast beast);

}  // namespace inglewold
