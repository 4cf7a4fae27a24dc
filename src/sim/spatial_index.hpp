#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/assert.hpp"
#include "core/grid.hpp"
#include "core/id.hpp"
#include "core/small_vector.hpp"

namespace inglewold {

/// For a search that will take whatever is nearest.
inline constexpr auto kAnything = [](auto /*id*/) { return true; };

/// Entities by where they are, in square buckets. Its answers never depend on the order of changes.
/// A bucket holds kInline of them in place, which saves a cache miss at every look.
template <class T, std::size_t kInline = 1>
class SpatialIndex {
 public:
  SpatialIndex() = default;
  explicit SpatialIndex(Tile map_size) : buckets_(bucket_of(map_size - Tile{1, 1}) + Tile{1, 1}) {}

  /// Adds an entity, or takes it out.
  void set_listed(Id<T> id, Tile tile, bool listed) {
    Bucket& bucket = buckets_[bucket_of(tile)];
    const Entry* place = std::ranges::lower_bound(bucket, id, {}, &Entry::id);
    INGLEWOLD_ASSERT(listed != (place != bucket.end() && place->id == id));
    if (listed) {
      bucket.insert(place, {id, tile});
    } else {
      bucket.erase(place);
    }
    size_ += listed ? 1 : -1;
  }

  void move(Id<T> id, Tile from, Tile to) {
    if (bucket_of(from) == bucket_of(to)) {
      std::ranges::find(buckets_[bucket_of(from)], id, &Entry::id)->tile = to;
    } else {
      set_listed(id, from, false);
      set_listed(id, to, true);
    }
  }

  void reserve_more(std::size_t in_each_bucket) {
    for (Bucket& bucket : buckets_.cells()) {
      bucket.reserve(bucket.size() + in_each_bucket);
    }
  }

  bool operator==(const SpatialIndex&) const = default;
  [[nodiscard]] int size() const { return size_; }

  /// The nearest within `range` tiles for which accepts(id) holds, the lowest id of equals; or
  /// none.
  template <class Accepts>
  [[nodiscard]] Id<T> nearest(Tile from, int range, Accepts accepts) const {
    Id<T> best;
    int best_squared = range * range;
    int unseen = size_;
    const auto search = [&](Tile bucket) {
      const TileRect tiles{bucket * kBucketTiles, (bucket + Tile{1, 1}) * kBucketTiles};
      if (squared_distance(from, tiles.clamp(from)) > best_squared) {
        return;
      }
      for (const Entry& entry : entries_in(bucket)) {
        --unseen;
        const int squared = squared_distance(from, entry.tile);
        const bool nearer =
            squared < best_squared || (squared == best_squared && (!best || entry.id < best));
        if (nearer && accepts(entry.id)) {
          best = entry.id;
          best_squared = squared;
        }
      }
    };
    for (int ring = 0; unseen > 0; ++ring) {
      const int at_least = std::max(0, ring - 1) * kBucketTiles;
      if (at_least * at_least > best_squared) {
        break;
      }
      for_each_on_rim(TileRect::around(bucket_of(from), ring), search);
    }
    return best;
  }

  /// Calls visit(id) for those in an area. It must not change the index.
  template <class Visit>
  void for_each_in(const TileRect& area, Visit visit) const {
    const TileRect buckets{bucket_of(area.low), bucket_of(area.high - Tile{1, 1}) + Tile{1, 1}};
    for (const Tile bucket : buckets.clipped(buckets_.bounds())) {
      for (const Entry& entry : buckets_[bucket]) {
        if (area.contains(entry.tile)) {
          visit(entry.id);
        }
      }
    }
  }

  /// A list of those in an area, for a caller who will change them.
  [[nodiscard]] auto all_in(const TileRect& area) const {
    constexpr std::size_t kUsualMost = 256;
    SmallVector<Id<T>, kUsualMost> ids;
    for_each_in(area, [&](Id<T> id) { ids.push_back(id); });
    return ids;
  }

 private:
  static constexpr int kBucketTiles = 32;

  struct Entry {
    Id<T> id;
    Tile tile;
    bool operator==(const Entry&) const = default;
  };

  using Bucket = SmallVector<Entry, kInline>;

  static Tile bucket_of(Tile tile) {
    return {floor_divide(tile.x, kBucketTiles), floor_divide(tile.y, kBucketTiles)};
  }

  [[nodiscard]] std::span<const Entry> entries_in(Tile bucket) const {
    return buckets_.contains(bucket) ? std::span<const Entry>(buckets_[bucket])
                                     : std::span<const Entry>();
  }

  Grid<Bucket> buckets_;  ///< Each in id order.
  int size_ = 0;
};

}  // namespace inglewold
