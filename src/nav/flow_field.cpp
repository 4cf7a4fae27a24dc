#include "nav/flow_field.hpp"

#include "nav/step_window.hpp"

namespace inglewold {

/// Distance fields to several portals of a chunk, made together: a vector holds one tile's distance
/// to each, so they all take each step at once.
class FieldBatch {
 public:
  explicit FieldBatch(const StepWindow& window) : window_(window) {}

  template <class L>
  void make(Cell& chunk, int first_slot, std::span<FlowField> fields) {
    const int count = std::min<int>(L::kCount, chunk.size() - first_slot);
    std::fill_n(distances_.begin(), kCells * L::kCount, kTooFar);
    std::uint64_t rows = 0;
    for (int lane = 0; lane < count; ++lane) {
      const Tile portal = tile_of(chunk.portals[first_slot + lane]);
      at<L>(window_.cell_of(portal))[lane] = 0;
      rows |= std::uint64_t{1} << (portal.y - window_.area().low.y);
    }
    for (int row = 0; row < FlowField::kSide; ++row) {
      if ((rows >> row) % 2 == 1) {
        lower_along_row<L>(row);
      }
    }
    window_.sweep(rows, [&](int row, int from_row) { return lower_row<L>(row, from_row); });
    keep_steps<L>(fields.subspan(first_slot, count));
    for (int slot = 0; slot < chunk.size(); ++slot) {
      const Distance* distances = at<L>(window_.cell_of(tile_of(chunk.portals[slot])));
      std::transform(distances, distances + count, chunk.across[slot] + first_slot, as_cost);
    }
  }

 private:
  static constexpr int kCells = (FlowField::kSide + 3) * FlowField::kStride;

  template <class L>
  Distance* at(int cell) {
    return &distances_[cell * L::kCount];
  }

  template <class L>
  typename L::Vector by_step(int cell, const StepWindow::Step& step) {
    return add_distances<L>(L::load(at<L>(cell + step.offset)), L::all(step.prices[cell]));
  }

  template <class L>
  void lower_along_row(int row) {
    const int first = window_.first_of_row(row);
    const Distance* prices = window_.step(StepWindow::kEast).prices;
    auto carried = L::load(at<L>(first));
    const auto carry_to = [&](int cell, Distance price) {
      carried = L::least(L::load(at<L>(cell)), add_distances<L>(carried, L::all(price)));
      L::store(at<L>(cell), carried);
    };
    for (int cell = first + 1; cell < first + FlowField::kSide; ++cell) {
      carry_to(cell, prices[cell - 1]);
    }
    for (int cell = first + FlowField::kSide - 2; cell >= first; --cell) {
      carry_to(cell, prices[cell]);
    }
  }

  template <class L>
  bool lower_row(int row, int from_row) {
    const std::array<StepWindow::Step, 3> steps = window_.steps_to_row(row, from_row);
    const int first = window_.first_of_row(row);
    typename L::Vector changes{};
    for (int cell = first; cell < first + FlowField::kSide; ++cell) {
      const auto before = L::load(at<L>(cell));
      const auto least = L::least(L::least(before, by_step<L>(cell, steps[0])),
                                  L::least(by_step<L>(cell, steps[1]), by_step<L>(cell, steps[2])));
      changes |= least ^ before;
      L::store(at<L>(cell), least);
    }
    if (!L::any(changes)) {
      return false;
    }
    lower_along_row<L>(row);
    return true;
  }

  template <class L>
  typename L::Vector step_downhill(int cell) {
    const auto distance = L::load(at<L>(cell));
    auto step = L::all(FlowField::kArrived);
#pragma GCC unroll 8
    for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
      step = by_step<L>(cell, steps_[direction]) == distance
                 ? L::all(static_cast<Distance>(direction))
                 : step;
    }
    return distance == kTooFar ? L::all(FlowField::kCutOff) : step;
  }

  template <class L>
  void keep_steps(std::span<FlowField> fields) {
    int cell = window_.first_of_row(0);
    for (int word = 0; word < FlowField::kWords; ++word) {
      typename L::Vector steps{};
      for (int i = 0; i < FlowField::kStepsPerWord; ++i) {
        steps |= step_downhill<L>(cell++) << (i * FlowField::kStepBits);
      }
      std::array<Distance, L::kCount> words;
      L::store(words.data(), steps);
      for (std::size_t lane = 0; lane < fields.size(); ++lane) {
        fields[lane].steps_[word] = words[lane];
      }
    }
  }

  const StepWindow& window_;
  const std::array<StepWindow::Step, 8> steps_{window_.step(0), window_.step(1), window_.step(2),
                                               window_.step(3), window_.step(4), window_.step(5),
                                               window_.step(6), window_.step(7)};
  alignas(kWidestVectorBytes)
      std::array<Distance, kCells * kWidestVectorBytes / sizeof(Distance)> distances_;
};

void FlowField::make_all(Instructions instructions, const CostGrid& costs, Tile origin, Cell& chunk,
                         std::span<FlowField> fields) {
  StepWindow window;
  window.cover(instructions, costs, {origin, origin + Tile{kSide, kSide}});
  FieldBatch batch(window);
  with_lanes<Distance>(instructions, [&]<class L>(L) {
    for (int slot = 0; slot < chunk.size(); slot += L::kCount) {
      batch.make<L>(chunk, slot, fields);
    }
  });
}

void FlowField::follow(Tile origin, std::vector<Tile>& route) const {
  static constexpr auto kPlaceSteps = [] {
    std::array<int, kNeighbourSteps.size()> steps{};
    std::ranges::transform(kNeighbourSteps, steps.begin(), place_of);
    return steps;
  }();
  Tile tile = route.back();
  int place = place_of(tile - origin);
  for (unsigned step = step_at(place); step < kArrived; step = step_at(place)) {
    place += kPlaceSteps[step];
    tile = tile + kNeighbourSteps[step];
    route.push_back(tile);
  }
}

}  // namespace inglewold
