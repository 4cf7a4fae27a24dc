#include "nav/window_search.hpp"

#include <algorithm>

namespace inglewold {

void WindowSearch::lower_along_row(int row) {
  const int width = window_.area().width();
  Distance* distances = &distances_[window_.first_of_row(row)];
  const Distance* prices = window_.step(StepWindow::kEast).prices + window_.first_of_row(row);
  int carried = distances[0];
  for (int x = 1; x < width; ++x) {
    carried = std::min<int>(distances[x], carried + prices[x - 1]);
    distances[x] = static_cast<Distance>(carried);
  }
  for (int x = width - 2; x >= 0; --x) {
    carried = std::min<int>(distances[x], carried + prices[x]);
    distances[x] = static_cast<Distance>(carried);
  }
}

template <class L>
bool WindowSearch::lower_row(int row, int from_row) {
  const std::array<StepWindow::Step, 3> steps = window_.steps_to_row(row, from_row);
  const int first = window_.first_of_row(row);
  const int width = window_.area().width();
  typename L::Vector lane{};
  for (int i = 0; i < L::kCount; ++i) {
    lane[i] = static_cast<Distance>(i);
  }
  typename L::Vector changes{};
  for (int x = 0; x < width; x += L::kCount) {
    const int cell = first + x;
    const auto before = L::load(&distances_[cell]);
    auto least = before;
#pragma GCC unroll 3
    for (const StepWindow::Step& step : steps) {
      least = L::least(least, add_distances<L>(L::load(&distances_[cell + step.offset]),
                                               L::load(step.prices + cell)));
    }
    least = lane < static_cast<Distance>(width - x) ? least : before;
    changes |= least ^ before;
    L::store(&distances_[cell], least);
  }
  if (!L::any(changes)) {
    return false;
  }
  lower_along_row(row);
  return true;
}

void WindowSearch::spread_from(Instructions instructions, const CostGrid& costs,
                               const TileRect& area, Tile goal) {
  window_.cover(instructions, costs, area);
  std::fill_n(distances_.begin(), window_.first_of_row(area.height() + 2), kTooFar);
  distances_[window_.cell_of(goal)] = 0;
  const int goal_row = goal.y - area.low.y;
  lower_along_row(goal_row);
  with_lanes<Distance>(instructions, [&]<class L>(L) {
    window_.sweep(std::uint64_t{1} << goal_row,
                  [&](int row, int from_row) { return lower_row<L>(row, from_row); });
  });
}

void WindowSearch::write_route(Tile start, std::vector<Tile>& route) const {
  route.assign(1, start);
  int direction = 0;
  for (int cell = window_.cell_of(start); distances_[cell] != 0;) {
    const StepWindow::Step step = window_.step(direction);
    if (distances_[cell + step.offset] + step.prices[cell] == distances_[cell]) {
      cell += step.offset;
      route.push_back(route.back() + kNeighbourSteps[direction]);
    } else {
      direction = (direction + 1) % static_cast<int>(kNeighbourSteps.size());
    }
  }
}

}  // namespace inglewold
