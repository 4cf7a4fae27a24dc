#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nav/cell.hpp"
#include "nav/cost_grid.hpp"

namespace inglewold {

class StepWindow;
template <class L>
class FieldBatch;

/// For each tile of a chunk, the first step of the cheapest way to one portal. It is what is kept
/// of a distance field, in a quarter of the room. `origin` is the chunk's north-west tile.
class FlowField {
 public:
  /// Goes on from the last tile of a route to the portal. There must be a way.
  void follow(Tile origin, std::vector<Tile>& route) const;

  /// Asks for it to be brought into the cache.
  void prefetch() const {
    __builtin_prefetch(&steps_.front());
    __builtin_prefetch(&steps_[kWords / 2]);
    __builtin_prefetch(&steps_.back());
  }

  /// Fills in a field for each portal of a chunk, and the costs across it.
  static void make_all(Instructions instructions, const CostGrid& costs, Tile origin, Cell& chunk,
                       std::span<FlowField> fields);

 private:
  static constexpr int kSide = kChunkTiles + 1;
  static constexpr int kStride = kSide + 1;  ///< As in the chunk's StepWindow.
  static constexpr int kStepBits = 4;
  static constexpr int kStepsPerWord = 4;
  static constexpr int kWords = (kSide * kStride + kStepsPerWord - 1) / kStepsPerWord;
  /// After the directions of kNeighbourSteps.
  static constexpr std::uint16_t kArrived = 8;
  static constexpr std::uint16_t kCutOff = 9;

  template <class L>
  static void keep_steps(const StepWindow& window, const FieldBatch<L>& batch,
                         std::span<FlowField> fields);

  static constexpr int place_of(Tile local) { return local.y * kStride + local.x; }
  [[nodiscard]] unsigned step_at(unsigned place) const {
    return (steps_[place / kStepsPerWord] >> (place % kStepsPerWord * kStepBits)) %
           (1U << kStepBits);
  }

  std::array<std::uint16_t, kWords> steps_;
};

}  // namespace inglewold
