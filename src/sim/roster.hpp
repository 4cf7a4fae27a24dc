#pragma once

#include <algorithm>
#include <vector>

#include "core/assert.hpp"
#include "core/id.hpp"
#include "core/tile.hpp"

namespace inglewold {

/// The few entities of one sort that a village has, in id order, each with its tile.
template <class T>
class Roster {
 public:
  struct Entry {
    Id<T> id;
    Tile tile;
    bool operator==(const Entry&) const = default;
  };

  /// Adds an entity, or takes it out.
  void set_listed(Id<T> id, Tile tile, bool listed) {
    const auto place = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
    INGLEWOLD_ASSERT(listed != (place != entries_.end() && place->id == id));
    if (listed) {
      entries_.insert(place, {id, tile});
    } else {
      entries_.erase(place);
    }
  }

  void reserve_more(std::size_t entries) { entries_.reserve(entries_.size() + entries); }

  bool operator==(const Roster&) const = default;
  [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] auto begin() const { return entries_.begin(); }
  [[nodiscard]] auto end() const { return entries_.end(); }

  /// The one of least cost(entry) for which accepts(id) holds, the lowest id of equals; or none.
  template <class Cost, class Accepts>
  [[nodiscard]] Id<T> cheapest(Cost cost, Accepts accepts) const {
    Id<T> best;
    std::int64_t least = 0;
    for (const Entry& entry : entries_) {
      const std::int64_t price = cost(entry);
      if ((!best || price < least) && accepts(entry.id)) {
        best = entry.id;
        least = price;
      }
    }
    return best;
  }

  template <class Accepts>
  [[nodiscard]] Id<T> nearest(Tile from, Accepts accepts) const {
    return cheapest([from](const Entry& entry) { return squared_distance(from, entry.tile); },
                    accepts);
  }

 private:
  std::vector<Entry> entries_;
};

}  // namespace inglewold
