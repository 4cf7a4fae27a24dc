#pragma once

#include <span>

#include "nav/step_window.hpp"

namespace inglewold {

/// Distance fields over a window of a chunk's size, from as many tiles as L has lanes. A vector
/// holds one cell's distance to each, so they all take each step at once.
template <class L>
class FieldBatch {
 public:
  static constexpr int kSide = kChunkTiles + 1;

  FieldBatch(const StepWindow& window, std::span<const Tile> sources) : window_(window) {
    distances_.fill(kTooFar);
    std::uint64_t rows = 0;
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      at(window.cell_of(sources[lane]))[lane] = 0;
      rows |= std::uint64_t{1} << (sources[lane].y - window.area().low.y);
    }
    for (int row = 0; row < kSide; ++row) {
      if ((rows >> row) % 2 == 1) {
        lower_along_row(row);
      }
    }
    window.sweep(rows, [&](int row, int from_row) { return lower_row(row, from_row); });
  }

  /// A distance for each source.
  [[nodiscard]] const Distance* operator[](int cell) const { return &distances_[cell * L::kCount]; }

  /// The distances from a cell that begin with a step.
  [[nodiscard]] typename L::Vector by_step(int cell, const StepWindow::Step& step) const {
    return add_distances<L>(L::load((*this)[cell + step.offset]), L::all(step.prices[cell]));
  }

 private:
  static constexpr std::size_t kCells = (kSide + 3) * (kSide + 1);

  Distance* at(int cell) { return &distances_[cell * L::kCount]; }

  void lower_along_row(int row) {
    const int first = window_.first_of_row(row);
    const Distance* prices = window_.step(StepWindow::kEast).prices;
    auto carried = L::load(at(first));
    const auto carry_to = [&](int cell, Distance price) {
      carried = L::least(L::load(at(cell)), add_distances<L>(carried, L::all(price)));
      L::store(at(cell), carried);
    };
    for (int cell = first + 1; cell < first + kSide; ++cell) {
      carry_to(cell, prices[cell - 1]);
    }
    for (int cell = first + kSide - 2; cell >= first; --cell) {
      carry_to(cell, prices[cell]);
    }
  }

  bool lower_row(int row, int from_row) {
    const std::array<StepWindow::Step, 3> steps = window_.steps_to_row(row, from_row);
    const int first = window_.first_of_row(row);
    typename L::Vector changes{};
    for (int cell = first; cell < first + kSide; ++cell) {
      const auto before = L::load(at(cell));
      const auto least = L::least(L::least(before, by_step(cell, steps[0])),
                                  L::least(by_step(cell, steps[1]), by_step(cell, steps[2])));
      changes |= least ^ before;
      L::store(at(cell), least);
    }
    if (!L::any(changes)) {
      return false;
    }
    lower_along_row(row);
    return true;
  }

  const StepWindow& window_;
  alignas(kWidestVectorBytes) std::array<Distance, kCells * L::kCount> distances_;
};

}  // namespace inglewold
