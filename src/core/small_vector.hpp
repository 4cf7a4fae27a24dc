#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

namespace inglewold {

/// A list of plain values that allocates only when it outgrows kInline, and then keeps that room.
template <class T, std::size_t kInline>
class SmallVector {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the standard library asks for these names.
  using value_type = T;
  using iterator = T*;
  using const_iterator = const T*;
  // NOLINTEND(readability-identifier-naming)

  SmallVector() = default;
  explicit SmallVector(std::size_t size) { resize(size); }
  SmallVector(std::initializer_list<T> values) {
    for (const T& value : values) {
      push_back(value);
    }
  }

  bool operator==(const SmallVector& other) const { return std::ranges::equal(*this, other); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() { return spill_.empty() ? inline_.data() : spill_.data(); }
  [[nodiscard]] const T* data() const { return spill_.empty() ? inline_.data() : spill_.data(); }
  [[nodiscard]] T* begin() { return data(); }
  [[nodiscard]] T* end() { return data() + size_; }
  [[nodiscard]] const T* begin() const { return data(); }
  [[nodiscard]] const T* end() const { return data() + size_; }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  [[nodiscard]] const T& front() const { return *begin(); }
  [[nodiscard]] const T& back() const { return *(end() - 1); }

  void clear() { size_ = 0; }

  void reserve(std::size_t room) {
    if (room > kInline && room > spill_.size()) {
      std::vector<T> larger(room);
      std::ranges::copy(*this, larger.begin());
      spill_.swap(larger);
    }
  }

  void resize(std::size_t size) {
    make_room_for(size);
    std::fill(data() + std::min<std::size_t>(size_, size), data() + size, T{});
    size_ = static_cast<std::uint32_t>(size);
  }

  void push_back(T value) {
    make_room_for(size_ + 1);
    data()[size_++] = value;
  }

  void insert(const T* before, T value) {
    const std::ptrdiff_t index = before - data();
    push_back(value);
    std::rotate(begin() + index, end() - 1, end());
  }

  void erase(const T* place) {
    T* const gap = data() + (place - data());
    std::copy(gap + 1, end(), gap);
    --size_;
  }

 private:
  static_assert(std::is_trivially_copyable_v<T>);

  void make_room_for(std::size_t size) {
    if (size > kInline && size > spill_.size()) {
      reserve(2 * size);
    }
  }

  std::vector<T> spill_;  ///< Once it is in use it holds them all, and its size is the room.
  std::uint32_t size_ = 0;
  std::array<T, kInline> inline_{};
};

}  // namespace inglewold
