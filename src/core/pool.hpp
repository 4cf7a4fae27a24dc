#pragma once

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
      items_.emplace_back();
      generations_.push_back(0);
    }
    const std::uint32_t index = free_slots_.back();
    free_slots_.pop_back();
    items_[index] = std::move(item);
    return {index, ++generations_[index]};
  }

  void remove(Id<T> id) {
    (*this)[id] = T{};
    ++generations_[id.index];
    free_slots_.push_back(id.index);
  }

  [[nodiscard]] bool contains(Id<T> id) const {
    return id && id.index < slot_count() && id == id_at(id.index);
  }

  /// Null when the entity is gone.
  [[nodiscard]] const T* find(Id<T> id) const { return contains(id) ? &items_[id.index] : nullptr; }

  const T& operator[](Id<T> id) const {
    INGLEWOLD_ASSERT(contains(id));
    return items_[id.index];
  }

  T& operator[](Id<T> id) {
    INGLEWOLD_ASSERT(contains(id));
    return items_[id.index];
  }

  /// The id of what lives in a slot, or of nothing.
  [[nodiscard]] Id<T> id_at(std::uint32_t index) const {
    return generations_[index] % 2 == 1 ? Id<T>{index, generations_[index]} : Id<T>{};
  }

  [[nodiscard]] int size() const { return static_cast<int>(items_.size() - free_slots_.size()); }
  [[nodiscard]] std::uint32_t slot_count() const {
    return static_cast<std::uint32_t>(items_.size());
  }

  /// Calls visit(id, item) in id order. This is a scan, for what is outside the rules: a view, an
  /// audit, a player.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::uint32_t index = 0; index < slot_count(); ++index) {
      if (const Id<T> id = id_at(index)) {
        visit(id, items_[index]);
      }
    }
  }

 private:
  std::vector<T> items_;
  std::vector<std::uint32_t> generations_;  ///< Odd while the slot is in use.
  std::vector<std::uint32_t> free_slots_;

 public:
  INGLEWOLD_FIELDS(items_, generations_, free_slots_)
};

}  // namespace inglewold
