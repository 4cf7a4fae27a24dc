#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "nav/portal_graph.hpp"

namespace inglewold {

/// Portals by rising cost. Unlike std::priority_queue it can be emptied and keep its memory.
class PortalHeap {
 public:
  struct Entry {
    int cost;
    PortalId portal;
  };

  [[nodiscard]] bool empty() const { return keys_.empty(); }
  void clear() { keys_.clear(); }

  void push(int cost, PortalId portal) {
    keys_.push_back(static_cast<std::uint64_t>(cost) << 32U | static_cast<std::uint32_t>(portal));
    std::ranges::push_heap(keys_, std::greater{});
  }

  Entry pop() {
    std::ranges::pop_heap(keys_, std::greater{});
    const std::uint64_t key = keys_.back();
    keys_.pop_back();
    return {static_cast<int>(key >> 32U), static_cast<PortalId>(key & UINT32_MAX)};
  }

 private:
  std::vector<std::uint64_t> keys_;
};

}  // namespace inglewold
