#include "art/leaf_atlas.hpp"

namespace inglewold {

Image paint_leaf_atlas() {
  constexpr int kSide = 64;
  return Image({kSide, kSide}, to_bytes({Colour(0.5F), 1}));
}

}  // namespace inglewold
