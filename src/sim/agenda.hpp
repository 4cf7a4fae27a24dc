#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "sim/calendar.hpp"

namespace inglewold {

/// What is due when, earliest first and then by subject. Nothing is ever taken out early, so
/// whoever takes an entry checks that it still matches the state.
///
/// It is a timing wheel: an entry hangs on the spoke of its tick, and is sorted only among those
/// that fall due with it.
template <class Subject>
class Agenda {
 public:
  struct Entry {
    Tick tick = 0;
    Subject subject;
    auto operator<=>(const Entry&) const = default;
  };

  explicit Agenda(Tick now) : turned_to_(now - 1), spokes_(kSpokes, kEnd) {}

  void add(Entry entry) {
    if (entry.tick <= turned_to_) {
      due_.insert(std::ranges::lower_bound(due_, entry, std::greater{}), entry);
      return;
    }
    if (spare_ == kEnd) {
      spare_ = static_cast<std::uint32_t>(nodes_.size());
      nodes_.emplace_back();
    }
    nodes_[spare_].entry = entry;
    move_first(spare_, spokes_[entry.tick % kSpokes]);
  }

  [[nodiscard]] bool has_due(Tick now) {
    while (turned_to_ < now) {
      turn();
    }
    return !due_.empty();
  }

  /// An entry comes once however often it was added, for that count is history and not state.
  Entry take() {
    const Entry first = due_.back();
    while (!due_.empty() && due_.back() == first) {
      due_.pop_back();
    }
    return first;
  }

  /// What is due after so many others, or null.
  [[nodiscard]] const Entry* peek(std::size_t others) const {
    return others < due_.size() ? &due_[due_.size() - 1 - others] : nullptr;
  }

  /// All of them, in no order.
  [[nodiscard]] std::vector<Entry> entries() const {
    std::vector<Entry> all = due_;
    for (const std::uint32_t first : spokes_) {
      for (std::uint32_t node = first; node != kEnd; node = nodes_[node].next) {
        all.push_back(nodes_[node].entry);
      }
    }
    return all;
  }

  void reserve(std::size_t entries) {
    nodes_.reserve(entries);
    due_.reserve(entries);
  }

 private:
  static constexpr Tick kSpokes = 2048;  ///< What is further off is passed over once in each turn.
  static constexpr std::uint32_t kEnd = UINT32_MAX;

  struct Node {
    Entry entry;
    std::uint32_t next = kEnd;
  };

  void move_first(std::uint32_t& from, std::uint32_t& to) {
    const std::uint32_t node = from;
    from = nodes_[node].next;
    nodes_[node].next = to;
    to = node;
  }

  void turn() {
    ++turned_to_;
    for (std::uint32_t* link = &spokes_[turned_to_ % kSpokes]; *link != kEnd;) {
      if (Node& node = nodes_[*link]; node.entry.tick == turned_to_) {
        due_.push_back(node.entry);
        move_first(*link, spare_);
      } else {
        link = &node.next;
      }
    }
    std::ranges::sort(due_, std::greater{});
  }

  Tick turned_to_;
  std::vector<Entry> due_;  ///< The next is the last.
  std::vector<std::uint32_t> spokes_;
  std::vector<Node> nodes_;
  std::uint32_t spare_ = kEnd;
};

}  // namespace inglewold
