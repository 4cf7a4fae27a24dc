#include "nav/ascent.hpp"

namespace inglewold {

void Ascent::begin(const Router& router, Tile tile, WindowSearch& search) {
  router_ = &router;
  tile_ = tile;
  level_ = 0;
  const PortalGraph& graph = router.graph();
  Rung& rung = rungs_[0];
  rung.place = graph.division().cell_at(tile);
  const PortalGraph::Chunk& chunk = graph[rung.place];
  __builtin_prefetch(chunk.portals.data());
  search.spread_from(router.instructions(), router.costs(), graph.division().tiles_of(rung.place),
                     tile);
  rung.to_rim.assign(padded(chunk.size()), kNoWay);
  std::ranges::transform(chunk.portals, rung.to_rim.begin(),
                         [&](Portal portal) { return as_cost(search.cost_from(tile_of(portal))); });
}

void Ascent::rise() {
  const Rung& below = rungs_[level_];
  Rung& rung = rungs_[++level_];
  const Overlay& overlay = router_->overlay();
  rung.place = overlay.division(level_).cell_at(tile_);
  rung.half = Overlay::place_of_half(level_, rung.place, 0) == below.place ? 0 : 1;
  const Block& block = overlay.block(level_, rung.place);
  rung.to_seam.resize(block.seam_size());
  rung.to_rim.resize(padded(block.size()));
  block.to_seam(rung.half, below.to_rim.data(), rung.to_seam.data());
  block.to_rim(router_->instructions(), rung.half, below.to_rim.data(), rung.to_seam.data(),
               rung.to_rim);
}

void Ascent::trace_to_rim(int level, int slot, Itinerary& itinerary) const {
  const Rung& rung = rungs_[level];
  if (level == 0) {
    itinerary.go_to_portal(rung.place, slot);
    return;
  }
  const Block& block = router_->overlay().block(level, rung.place);
  const int slot_below = block.halves[rung.half].rim[slot];
  if (slot_below != Block::kNoSlot && rungs_[level - 1].to_rim[slot_below] == rung.to_rim[slot]) {
    trace_to_rim(level - 1, slot_below, itinerary);
    return;
  }
  int by = 0;
  while (rung.to_seam[by] + block.seam_to_rim[by][slot] != rung.to_rim[slot]) {
    ++by;
  }
  trace_to_seam(level, by, itinerary);
  itinerary.cross_block(level, rung.place, {by, true}, {slot});
}

void Ascent::trace_to_seam(int level, int index, Itinerary& itinerary) const {
  const Rung& rung = rungs_[level];
  const Block& block = router_->overlay().block(level, rung.place);
  trace_to_rim(level - 1, block.halves[rung.half].seam[index], itinerary);
}

}  // namespace inglewold
