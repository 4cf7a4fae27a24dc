#include "nav/components.hpp"

namespace inglewold {

Components::Components(const CostGrid& costs) : labels_(costs.size(), kNoLabel) {
  const Label unsorted = new_label();
  for (const Tile tile : costs.bounds()) {
    if (costs[tile] != kBlocked) {
      paint(tile, unsorted);
    }
  }
  for (const Tile tile : costs.bounds()) {
    if (sizes_[unsorted] == 0) {
      break;
    }
    if (labels_[tile] == unsorted) {
      repaint_piece(tile, new_label());
    }
  }
  floods_ = {};  // The first floods cover the map; later ones are small.
}

void Components::open(Tile tile) {
  Label largest = kNoLabel;
  for (const Tile step : kSideSteps) {
    if (reach_from(tile + step) > sizes_[largest]) {
      largest = label_at(tile + step);
    }
  }
  const Label joined = largest == kNoLabel ? new_label() : largest;
  for (const Tile step : kSideSteps) {
    const Label label = label_at(tile + step);
    if (label != kNoLabel && label != joined) {
      repaint_piece(tile + step, joined);
    }
  }
  paint(tile, joined);
}

void Components::block(Tile tile) {
  paint(tile, kNoLabel);
  for (std::size_t a = 0; a < kSideSteps.size(); ++a) {
    for (std::size_t b = a + 1; b < kSideSteps.size(); ++b) {
      if (connected(tile + kSideSteps[a], tile + kSideSteps[b])) {
        separate_if_cut(tile + kSideSteps[a], tile + kSideSteps[b]);
      }
    }
  }
}

Components::Label Components::new_label() {
  if (unused_labels_.empty()) {
    sizes_.push_back(0);
    return static_cast<Label>(sizes_.size()) - 1;
  }
  const Label label = unused_labels_.back();
  unused_labels_.pop_back();
  return label;
}

void Components::paint(Tile tile, Label label) {
  const Label old = labels_[tile];
  if (old != kNoLabel && --sizes_[old] == 0) {
    unused_labels_.push_back(old);
  }
  if (label != kNoLabel) {
    ++sizes_[label];
  }
  labels_[tile] = label;
}

void Components::start(Flood& flood, Tile seed, Label to) {
  flood.from = labels_[seed];
  flood.to = to;
  flood.painted.assign(1, seed);
  flood.spread = 0;
  paint(seed, to);
}

/// Spreads from one more tile, and says whether that touched the rival's paint.
bool Components::spread(Flood& flood, Label rival) {
  const Tile tile = flood.painted[flood.spread++];
  bool touched = false;
  for (const Tile step : kSideSteps) {
    const Label label = label_at(tile + step);
    touched = touched || label == rival;
    if (label == flood.from) {
      paint(tile + step, flood.to);
      flood.painted.push_back(tile + step);
    }
  }
  return touched;
}

void Components::repaint_piece(Tile seed, Label to) {
  Flood& flood = floods_[0];
  start(flood, seed, to);
  while (!flood.exhausted()) {
    spread(flood, kNoLabel);
  }
}

/// Floods from both tiles in turn, until the floods meet or one has filled a piece of its own.
void Components::separate_if_cut(Tile a, Tile b) {
  const Label shared = labels_[a];
  ++sizes_[shared];  // Keeps the label in use even while the floods cover all of its tiles.
  start(floods_[0], a, new_label());
  start(floods_[1], b, new_label());
  bool met = false;
  for (std::size_t turn = 0; !met && !floods_[1 - turn].exhausted(); turn = 1 - turn) {
    met = spread(floods_[turn], floods_[1 - turn].to);
  }
  for (const Flood& flood : floods_) {
    if (met || !flood.exhausted()) {
      for (const Tile tile : flood.painted) {
        paint(tile, shared);
      }
    }
  }
  --sizes_[shared];
}

}  // namespace inglewold
