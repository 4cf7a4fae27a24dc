#include "nav/cell_search.hpp"

#include <functional>

namespace inglewold {
namespace {

template <class L>
Cost least_lane(typename L::Vector lanes) {
  Cost least = kNoWay;
  for (int lane = 0; lane < L::kCount; ++lane) {
    least = std::min(least, lanes[lane]);
  }
  return least;
}

/// Of equal estimates the later visit comes first, as it is likely to be nearer the goal.
std::uint64_t heap_key(Cost estimate, int visit) {
  return (static_cast<std::uint64_t>(estimate) << 32U) | (INT32_MAX - visit);
}

Cost estimate_in(std::uint64_t key) {
  return static_cast<Cost>(key >> 32U);
}

int visit_in(std::uint64_t key) {
  return INT32_MAX - static_cast<int>(key & UINT32_MAX);
}

}  // namespace

void CellSearch::begin() {
  for (const int cell : entered_cells_) {
    visits_by_cell_[cell] = kNone;
  }
  visits_by_cell_.resize(router_->graph().division().size(), kNone);
  entered_cells_.clear();
  visits_.clear();
  entries_.clear();
  heap_.clear();
  listed_ = 0;
  goal_slot_ = kNone;
  lowest_tile_cost_ = router_->lowest_cost();
}

int CellSearch::visit_of(Tile place) {
  const Overlay& overlay = router_->overlay();
  const int level = start_->level();
  const int index = overlay.division(level).index_of(place);
  if (visits_by_cell_[index] != kNone) {
    return visits_by_cell_[index];
  }
  if (level > 0) {
    overlay.refresh(place);
  }
  const Cell& cell = overlay.cell(level, place);
  const int first = listed_;
  listed_ += padded(cell.size());
  if (listed_ > std::ssize(costs_)) {
    for (auto* list : {&costs_, &bounds_, &estimates_, &reached_from_}) {
      list->resize(std::size_t{2} * listed_);
    }
  }
  std::fill(costs_.begin() + first, costs_.begin() + listed_, kNoWay);
  std::fill(estimates_.begin() + first, estimates_.begin() + listed_, kNoWay);
  std::ranges::transform(cell.portals, bounds_.begin() + first, [&](Portal portal) {
    return lowest_tile_cost_ * open_ground_cost(tile_of(portal), goal_tile_);
  });
  entered_cells_.push_back(index);
  visits_.push_back({place, &cell, first});
  return visits_by_cell_[index] = static_cast<int>(visits_.size()) - 1;
}

void CellSearch::requeue(int visit, Cost least_open) {
  visits_[visit].least_open = least_open;
  if (least_open < best_cost_) {
    heap_.push_back(heap_key(least_open, visit));
    std::ranges::push_heap(heap_, std::greater{});
  }
}

void CellSearch::try_for_goal(Cost so_far, std::span<const Cost> onward, int entry) {
  for (int slot = 0; slot < std::ssize(onward); ++slot) {
    if (const Cost whole = so_far + onward[slot] + goal_->to_rim()[slot]; whole < best_cost_) {
      best_cost_ = whole;
      goal_slot_ = slot;
      goal_entry_ = entry;
    }
  }
}

void CellSearch::lower(int visit, Cost so_far, const Cost* onward, int entry) {
  const Visit& visited = visits_[visit];
  const int width = padded(visited.cell->size());
  Cost* costs = costs_.data() + visited.first;
  Cost* estimates = estimates_.data() + visited.first;
  int* reached_from = reached_from_.data() + visited.first;
  const Cost* bounds = bounds_.data() + visited.first;
  const Cost least_open = with_lanes<Cost>(router_->instructions(), [=]<class L>(L) {
    auto least = L::all(kNoWay);
    for (int slot = 0; slot < width; slot += L::kCount) {
      const auto offered = L::load(onward + slot) + so_far;
      const auto known = L::load(costs + slot);
      const auto cheaper = offered < known;
      const auto estimate = cheaper ? offered + L::load(bounds + slot) : L::load(estimates + slot);
      L::store(costs + slot, L::least(offered, known));
      L::store(estimates + slot, estimate);
      L::store(reached_from + slot, cheaper ? L::all(entry) : L::load(reached_from + slot));
      least = L::least(least, estimate);
    }
    return least_lane<L>(least);
  });
  if (visited.place == goal_->place()) {
    try_for_goal(so_far, {onward, visited.cell->portals.size()}, entry);
  }
  if (least_open < visited.least_open) {
    requeue(visit, least_open);
  }
}

int CellSearch::close_best_portal(int visit) {
  const Visit& left = visits_[visit];
  Cost* estimates = estimates_.data() + left.first;
  const int width = padded(left.cell->size());
  const auto slot =
      static_cast<int>(std::find(estimates, estimates + width, left.least_open) - estimates);
  estimates[slot] = kNoWay;
  requeue(visit, with_lanes<Cost>(router_->instructions(), [=]<class L>(L) {
            auto least = L::all(kNoWay);
            for (int i = 0; i < width; i += L::kCount) {
              least = L::least(least, L::load(estimates + i));
            }
            return least_lane<L>(least);
          }));
  return slot;
}

void CellSearch::leave_by_best_portal(int visit) {
  const int slot = close_best_portal(visit);
  const Visit left = visits_[visit];
  const Portal portal = left.cell->portals[slot];
  const Cost so_far = costs_[left.first + slot];
  const Division& division = router_->overlay().division(start_->level());
  for (const Tile place : division.cells_holding(tile_of(portal))) {
    if (place == left.place) {
      continue;
    }
    const int next = visit_of(place);
    const Cell& cell = *visits_[next].cell;
    const int next_slot = cell.slot_of(portal);
    const int listed_at = visits_[next].first + next_slot;
    if (so_far < costs_[listed_at]) {
      costs_[listed_at] = so_far;
      entries_.push_back({next, next_slot, visit, slot, reached_from_[left.first + slot]});
      lower(next, so_far, cell.across[next_slot], static_cast<int>(entries_.size()) - 1);
    }
  }
}

CellSearch::Outcome CellSearch::search(const Router& router, const Ascent& start,
                                       const Ascent& goal, Tile goal_tile, Limits limits) {
  router_ = &router;
  start_ = &start;
  goal_ = &goal;
  goal_tile_ = goal_tile;
  best_cost_ = limits.cost;
  begin();
  lower(visit_of(start.place()), 0, start.to_rim().data(), kNone);
  while (!heap_.empty() && estimate_in(heap_.front()) < best_cost_) {
    std::ranges::pop_heap(heap_, std::greater{});
    const Cost estimate = estimate_in(heap_.back());
    const int visit = visit_in(heap_.back());
    heap_.pop_back();
    if (estimate == visits_[visit].least_open) {
      leave_by_best_portal(visit);
    }
    if (std::ssize(entries_) > limits.crossings) {
      return Outcome::kGaveUp;
    }
  }
  return goal_slot_ == kNone ? Outcome::kNoneCheaper : Outcome::kFound;
}

void CellSearch::trace_to(int visit, int slot, int entry, Itinerary& outward) const {
  if (entry == kNone) {
    start_->trace_to_rim(start_->level(), slot, outward);
    return;
  }
  const Entry& entered = entries_[entry];
  trace_to(entered.from_visit, entered.from_slot, entered.previous, outward);
  outward.cross_cell(start_->level(), visits_[visit].place, entered.slot, slot);
}

void CellSearch::trace(Itinerary& outward, Itinerary& homeward) const {
  trace_to(goal_entry_ == kNone ? 0 : entries_[goal_entry_].visit, goal_slot_, goal_entry_,
           outward);
  goal_->trace_to_rim(goal_->level(), goal_slot_, homeward);
}

}  // namespace inglewold
