#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "sim/calendar.hpp"

namespace inglewold {

/// What is due when: a heap, earliest first and then by subject. Nothing is ever taken out early,
/// so whoever takes an entry checks that it still matches the state.
template <class Subject>
class Agenda {
 public:
  struct Entry {
    Tick tick = 0;
    Subject subject;
    auto operator<=>(const Entry&) const = default;
  };

  void add(Entry entry) {
    entries_.push_back(entry);
    std::ranges::push_heap(entries_, std::greater{});
  }

  [[nodiscard]] bool has_due(Tick now) const {
    return !entries_.empty() && entries_.front().tick <= now;
  }

  /// An entry comes once however often it was added, for that count is history and not state.
  Entry take() {
    const Entry first = entries_.front();
    while (!entries_.empty() && entries_.front() == first) {
      std::ranges::pop_heap(entries_, std::greater{});
      entries_.pop_back();
    }
    return first;
  }

  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace inglewold
