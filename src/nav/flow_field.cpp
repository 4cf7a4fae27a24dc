#include "nav/flow_field.hpp"

#include "nav/field_batch.hpp"

namespace inglewold {

template <class L>
void FlowField::keep_steps(const StepWindow& window, const FieldBatch<L>& batch,
                           std::span<FlowField> fields) {
  std::array<StepWindow::Step, kNeighbourSteps.size()> ways{};
  for (int direction = 0; direction < std::ssize(ways); ++direction) {
    ways[direction] = window.step(direction);
  }
  const auto step_downhill = [&](int cell) -> typename L::Vector {
    const auto distance = L::load(batch[cell]);
    auto step = L::all(kArrived);
#pragma GCC unroll 8
    for (std::size_t way = 0; way < ways.size(); ++way) {
      step = batch.by_step(cell, ways[way]) == distance ? L::all(static_cast<Distance>(way)) : step;
    }
    return distance == kTooFar ? L::all(kCutOff) : step;
  };
  int cell = window.first_of_row(0);
  for (int word = 0; word < kWords; ++word) {
    typename L::Vector steps{};
    for (int i = 0; i < kStepsPerWord; ++i) {
      steps |= step_downhill(cell++) << (i * kStepBits);
    }
    std::array<Distance, L::kCount> words;
    L::store(words.data(), steps);
    for (std::size_t lane = 0; lane < fields.size(); ++lane) {
      fields[lane].steps_[word] = words[lane];
    }
  }
}

void FlowField::make_all(Instructions instructions, const CostGrid& costs, Tile origin, Cell& chunk,
                         std::span<FlowField> fields) {
  StepWindow window;
  window.cover(instructions, costs, {origin, origin + Tile{kSide, kSide}});
  with_lanes<Distance>(instructions, [&]<class L>(L) {
    for (int first = 0; first < chunk.size(); first += L::kCount) {
      const int count = std::min<int>(L::kCount, chunk.size() - first);
      std::array<Tile, L::kCount> sources;
      std::ranges::transform(std::span(chunk.portals).subspan(first, count), sources.begin(),
                             tile_of);
      const FieldBatch<L> batch(window, std::span(sources).first(count));
      keep_steps(window, batch, fields.subspan(first, count));
      for (int slot = 0; slot < chunk.size(); ++slot) {
        const Distance* distances = batch[window.cell_of(tile_of(chunk.portals[slot]))];
        std::transform(distances, distances + count, chunk.across[slot] + first, as_cost);
      }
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
