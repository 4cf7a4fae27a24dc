#include "nav/overlay.hpp"

#include <span>
#include <utility>

namespace inglewold {

static_assert((kChunkTiles << Overlay::kMostLevels / 2) < Block::kMostSeamPortals);

Overlay::Overlay(Instructions instructions, Tile map_size, const PortalGraph& graph)
    : instructions_(instructions), graph_(graph) {
  do {
    const Division cells(map_size, static_cast<int>(levels_.size()));
    levels_.push_back({cells, {}, Grid<std::uint8_t>(cells.count(), 1)});
  } while (levels_.size() < kMostLevels && levels_.back().division.size() > 1);
  top_cells_ = std::vector<TopCell>(levels_.back().division.size());
  for (Level& level : std::span(levels_).subspan(1)) {
    level.blocks.reserve(level.division.size());
    for (const Tile place : level.edited.bounds()) {
      level.blocks.emplace_back(&top_cell_at(level.division.origin_of(place)).memory);
    }
  }
}

Overlay::TopCell& Overlay::top_cell_at(Tile tile) const {
  const Division& top = division(top_level());
  return top_cells_[top.index_of(top.cell_at(tile))];
}

void Overlay::note_rebuilt(Tile chunk) {
  const Tile origin = division(0).origin_of(chunk);
  for (Level& level : levels_) {
    level.edited[level.division.cell_at(origin)] = 1;
  }
  top_cell_at(origin).fresh = false;
}

void Overlay::refresh(Tile top_cell) const {
  TopCell& shared = top_cells_[division(top_level()).index_of(top_cell)];
  if (!shared.fresh) {
    const std::scoped_lock lock(shared.refreshing);
    bring_up_to_date(top_level(), top_cell);
    shared.fresh = true;
  }
}

const Cell& Overlay::cell(int level, Tile place) const {
  return level == 0 ? static_cast<const Cell&>(graph_[place]) : block(level, place);
}

TileRect Overlay::inside_of(int level, Tile place) const {
  // The edge of the map is shared with nothing.
  const Tile last = division(level).count() - Tile{1, 1};
  const TileRect tiles = division(level).tiles_of(place);
  return {tiles.low + Tile{place.x > 0 ? 1 : 0, place.y > 0 ? 1 : 0},
          tiles.high - Tile{place.x < last.x ? 1 : 0, place.y < last.y ? 1 : 0}};
}

// Most edits change no way across some small block, and the larger ones then stay as they are.
bool Overlay::bring_up_to_date(int level, Tile place) const {
  const bool edited = std::exchange(levels_[level].edited[place], 0) == 1;
  if (!edited || level == 0) {
    return edited;
  }
  Block& joined = levels_[level].blocks[division(level).index_of(place)];
  bool must_join = joined.halves[0].cell == nullptr;
  for (const int half : {0, 1}) {
    const Tile part = place_of_half(level, place, half);
    joined.halves[half].cell = &off_the_map_;
    if (TileRect{{}, division(level - 1).count()}.contains(part)) {
      must_join = bring_up_to_date(level - 1, part) || must_join;
      joined.halves[half].cell = &cell(level - 1, part);
    }
  }
  return must_join && joined.join(instructions_, inside_of(level, place));
}

}  // namespace inglewold
