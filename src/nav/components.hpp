#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// Labels open tiles by what can be walked to from them, so that an unreachable goal is refused at
/// once. An edit costs about the size of the smaller piece that it joins on or cuts off. No step
/// cuts a corner, so tiles are connected exactly when side steps connect them.
class Components {
 public:
  Components() = default;
  explicit Components(const CostGrid& costs);

  void open(Tile tile);
  void block(Tile tile);

  /// False if either is blocked or off the map.
  [[nodiscard]] bool connected(Tile a, Tile b) const {
    return label_at(a) != kNoLabel && label_at(a) == label_at(b);
  }

  /// How many tiles can be reached from one, itself included.
  [[nodiscard]] int reach_from(Tile tile) const { return sizes_[label_at(tile)]; }

 private:
  /// Labels depend on the order of edits, so they are only ever compared.
  using Label = std::int32_t;
  static constexpr Label kNoLabel = 0;

  /// A breadth-first repainting of one label with another.
  struct Flood {
    Label from = kNoLabel;
    Label to = kNoLabel;
    std::vector<Tile> painted;
    std::size_t spread = 0;

    [[nodiscard]] bool exhausted() const { return spread == painted.size(); }
  };

  [[nodiscard]] Label label_at(Tile tile) const {
    return labels_.contains(tile) ? labels_[tile] : kNoLabel;
  }

  Label new_label();
  void paint(Tile tile, Label label);
  void start(Flood& flood, Tile seed, Label to);
  bool spread(Flood& flood, Label rival);
  void repaint_piece(Tile seed, Label to);
  void separate_if_cut(Tile a, Tile b);

  Grid<Label> labels_;
  std::vector<int> sizes_{0};
  std::vector<Label> unused_labels_;
  std::array<Flood, 2> floods_;
};

}  // namespace inglewold
