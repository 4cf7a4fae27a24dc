#include "nav/step_window.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace inglewold {

void StepWindow::cover(Instructions instructions, const CostGrid& costs, const TileRect& area) {
  INGLEWOLD_ASSERT(area.width() <= kMostSide && area.height() <= kMostSide);
  area_ = area;
  constexpr int kOvershoot = kWidestVectorBytes / sizeof(Distance);
  const int end = first_of_row(area.height() + 1) + kOvershoot;
  const int below = stride();
  std::array<Distance, kCells + kMargin + kOvershoot> tiles;
  std::fill_n(tiles.begin(), end + below + kOvershoot + 1, kBlocked);
  const TileRect on_map = area.clipped(costs.bounds());
  for (Tile first = on_map.low; first.y < on_map.high.y; ++first.y) {
    std::copy_n(&costs[first], on_map.width(), &tiles[cell_of(first)]);
  }
  with_lanes<Distance>(instructions, [&]<class L>(L) {
    for (int cell = 1; cell < end; cell += L::kCount) {
      const auto here = L::load(&tiles[cell]);
      const auto south = L::load(&tiles[cell + below]);
      // `across` and `beside` are the two tiles whose corners a diagonal step would cut.
      const auto price = [&](int direction, int offset, Distance half, auto across, auto beside) {
        const auto there = L::load(&tiles[cell + offset]);
        const auto least = L::least(L::least(here, there), L::least(across, beside));
        L::store(&prices_[direction][kMargin + cell],
                 least == kBlocked ? L::all(kTooFar) : (here + there) * half);
      };
      price(0, 1, kHalfSide, here, here);
      price(1, below + 1, kHalfDiagonal, south, L::load(&tiles[cell + 1]));
      price(2, below, kHalfSide, here, here);
      price(3, below - 1, kHalfDiagonal, south, L::load(&tiles[cell - 1]));
    }
  });
  for (auto& prices : prices_) {
    prices[kMargin] = kTooFar;
  }
}

}  // namespace inglewold
