#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/grid.hpp"
#include "core/hasher.hpp"

namespace inglewold {

/// A grid in copy-on-write chunks, so that a copy or a hash costs what changed since the last.
/// Any thread may read a copy, but copies are made, edited and hashed on one thread.
template <class T>
class ChunkedGrid {
 public:
  using Chunk = std::array<T, kChunkArea>;

  /// The grid as it is stored, with each shared chunk once.
  struct Packed {
    Tile size;
    std::vector<Chunk> chunks;
    std::vector<std::uint32_t> places;  ///< For each chunk of the grid, row by row: which of those.
    INGLEWOLD_FIELDS(size, chunks, places)
  };

  ChunkedGrid() = default;
  explicit ChunkedGrid(Tile size)
      : size_(size), slots_(bounds().chunks().high, Slot{std::make_shared<Chunk>()}) {}

  [[nodiscard]] Tile size() const { return size_; }
  [[nodiscard]] TileRect bounds() const { return {{}, size_}; }
  [[nodiscard]] bool contains(Tile tile) const { return bounds().contains(tile); }

  const T& operator[](Tile tile) const { return (*slots_[chunk_of(tile)].chunk)[within(tile)]; }

  T& edit(Tile tile) {
    Slot& slot = slots_[chunk_of(tile)];
    if (slot.chunk.use_count() > 1) {
      slot.chunk = std::make_shared<Chunk>(*slot.chunk);
    }
    slot.hash.reset();
    return (*slot.chunk)[within(tile)];
  }

  /// Lays another grid over part of this one, sharing its chunks. Its size and the place must be
  /// whole chunks.
  void paste(const ChunkedGrid& other, Tile corner) {
    for (const Tile chunk : other.slots_.bounds()) {
      slots_[chunk_of(corner) + chunk] = other.slots_[chunk];
    }
  }

  [[nodiscard]] std::uint64_t cached_hash() const {
    Hasher hasher;
    hasher.add(size_);
    for (const Slot& slot : slots_.cells()) {
      if (!slot.hash) {
        slot.hash = hash_of(*slot.chunk);
      }
      hasher.add(*slot.hash);
    }
    return hasher.result();
  }

  [[nodiscard]] Packed packed() const {
    Packed packed{size_};
    std::unordered_map<const Chunk*, std::uint32_t> places;
    for (const Slot& slot : slots_.cells()) {
      const auto [place, is_new] = places.try_emplace(slot.chunk.get(), places.size());
      if (is_new) {
        packed.chunks.push_back(*slot.chunk);
      }
      packed.places.push_back(place->second);
    }
    return packed;
  }

  /// None if its parts do not agree.
  static std::optional<ChunkedGrid> unpacked(const Packed& packed) {
    const Tile size = packed.size;
    const auto is_missing = [&](std::uint32_t place) { return place >= packed.chunks.size(); };
    if (!TileRect::spanning({1, 1}, {kMaxMapTiles, kMaxMapTiles}).contains(size) ||
        std::ranges::any_of(packed.places, is_missing)) {
      return std::nullopt;
    }
    ChunkedGrid grid(size);
    if (packed.places.size() != grid.slots_.cells().size()) {
      return std::nullopt;
    }
    std::vector<Slot> slots(packed.chunks.size());
    std::ranges::transform(packed.chunks, slots.begin(), [](const Chunk& chunk) {
      return Slot{std::make_shared<Chunk>(chunk), hash_of(chunk)};
    });
    std::ranges::transform(packed.places, grid.slots_.cells().begin(),
                           [&](std::uint32_t place) { return slots[place]; });
    return grid;
  }

 private:
  struct Slot {
    std::shared_ptr<Chunk> chunk;
    mutable std::optional<std::uint64_t> hash;
  };

  static int within(Tile tile) { return tile.y % kChunkTiles * kChunkTiles + tile.x % kChunkTiles; }

  Tile size_;
  Grid<Slot> slots_;
};

}  // namespace inglewold
