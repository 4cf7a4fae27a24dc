#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "core/fields.hpp"

namespace inglewold {

/// Hashes state by value, so that padding and capacity never show in the result.
class Hasher {
 public:
  template <class T>
  void add(const T& value) {
    if constexpr (requires { value.cached_hash(); }) {
      add_word(value.cached_hash());
    } else if constexpr (HasFields<T>) {
      for_each_field(value, [this](std::string_view, const auto& field) { this->add(field); });
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      add_word(static_cast<std::uint64_t>(value));
    } else {
      static_assert(requires { value.size(); }, "state is integers, and lists and structs of them");
      add_word(value.size());
      for (const auto& element : value) {
        add(element);
      }
    }
  }

  [[nodiscard]] std::uint64_t result() const;

 private:
  void add_word(std::uint64_t word) {
    static_assert(std::endian::native == std::endian::little);
    if (filled_ == block_.size()) {
      earlier_blocks_ = result();
      filled_ = 0;
    }
    block_[filled_++] = word;
  }

  static constexpr std::size_t kBlockWords = 256;
  std::array<std::uint64_t, kBlockWords> block_{};
  std::size_t filled_ = 0;
  std::uint64_t earlier_blocks_ = 0;
};

template <class T>
std::uint64_t hash_of(const T& value) {
  Hasher hasher;
  hasher.add(value);
  return hasher.result();
}

std::uint64_t hash_of_text(std::string_view text, std::uint64_t seed = 0);

}  // namespace inglewold
