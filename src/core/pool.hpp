#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/assert.hpp"
#include "core/id.hpp"

namespace inglewold {

/// Entities in a plain array. Adding one invalidates references, but never ids.
template <class T>
class Pool {
 public:
  Id<T> add(T item) {
    if (free_slots_.empty()) {
      free_slots_.push_back(slot_count());
      slots_.emplace_back();
    }
    const std::uint32_t index = free_slots_.back();
    free_slots_.pop_back();
    slots_[index].item = std::move(item);
    return {index, ++slots_[index].generation};
  }

  void remove(Id<T> id) {
    (*this)[id] = T{};
    ++slots_[id.index].generation;
    free_slots_.push_back(id.index);
  }

  void reserve(std::size_t slots) {
    slots_.reserve(slots);
    free_slots_.reserve(slots);
  }

  /// Starts to fetch the first bytes of an entity that will soon be needed. It may be gone.
  void prefetch(Id<T> id, std::size_t bytes) const {
    constexpr std::size_t kCacheLineBytes = 64;
    const auto* first = reinterpret_cast<const char*>(&slots_[id.index]);
    for (std::size_t offset = 0; offset < bytes; offset += kCacheLineBytes) {
      __builtin_prefetch(first + offset);
    }
  }

  [[nodiscard]] bool contains(Id<T> id) const {
    return id && id.index < slot_count() && id == id_at(id.index);
  }

  /// Null when the entity is gone.
  [[nodiscard]] const T* find(Id<T> id) const {
    return contains(id) ? &slots_[id.index].item : nullptr;
  }

  const T& operator[](Id<T> id) const {
    INGLEWOLD_ASSERT(contains(id));
    return slots_[id.index].item;
  }

  T& operator[](Id<T> id) {
    INGLEWOLD_ASSERT(contains(id));
    return slots_[id.index].item;
  }

  /// The id of what lives in a slot, or of nothing.
  [[nodiscard]] Id<T> id_at(std::uint32_t index) const {
    return slots_[index].generation % 2 == 1 ? Id<T>{index, slots_[index].generation} : Id<T>{};
  }

  [[nodiscard]] int size() const { return static_cast<int>(slots_.size() - free_slots_.size()); }
  [[nodiscard]] std::uint32_t slot_count() const {
    return static_cast<std::uint32_t>(slots_.size());
  }

  /// Calls visit(id, item) in id order. This is a scan, for what is outside the rules: a view, an
  /// audit, a player.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::uint32_t index = 0; index < slot_count(); ++index) {
      if (const Id<T> id = id_at(index)) {
        visit(id, slots_[index].item);
      }
    }
  }

  /// The same, where visit may change or remove the item.
  template <class Visit>
  void edit_each(Visit visit) {
    for_each([&](Id<T> id, const T& /*item*/) { visit(id, slots_[id.index].item); });
  }

  /// For one that was read from a file: whether the free slots are those that are not in use.
  [[nodiscard]] bool is_sound() const {
    std::vector<std::uint32_t> unused;
    for (std::uint32_t index = 0; index < slot_count(); ++index) {
      if (!id_at(index)) {
        unused.push_back(index);
      }
    }
    std::vector<std::uint32_t> listed = free_slots_;
    std::ranges::sort(listed);
    return listed == unused;
  }

 private:
  /// Every access checks the generation, so it shares a cache line with the start of its item.
  struct Slot {
    std::uint32_t generation = 0;  ///< Odd while the slot is in use.
    T item;
    INGLEWOLD_FIELDS(generation, item)
  };

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_slots_;

 public:
  INGLEWOLD_FIELDS(slots_, free_slots_)
};

}  // namespace inglewold
