#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace inglewold {

// A number is seven bits to a byte, lowest first, with its sign in the lowest bit. So it reads the
// same whatever type it was written from, on any processor.

inline void put_number(std::int64_t number, std::string& bytes) {
  auto bits = (static_cast<std::uint64_t>(number) << 1U) ^ (number < 0 ? UINT64_MAX : 0);
  for (; bits >= 0x80; bits >>= 7U) {
    bytes += static_cast<char>(bits | 0x80U);
  }
  bytes += static_cast<char>(bits);
}

inline void put_text(std::string_view text, std::string& bytes) {
  put_number(std::ssize(text), bytes);
  bytes += text;
}

/// Reads bytes that may be anything. Whatever is wrong with them is thrown as Damage.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes);

  std::int64_t number() {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64 && !unread_.empty(); shift += 7) {
      const auto byte = static_cast<std::uint8_t>(unread_.front());
      unread_.remove_prefix(1);
      bits |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) {
        return static_cast<std::int64_t>((bits >> 1U) ^ (0 - (bits & 1U)));
      }
    }
    fail("a number has no end");
  }

  /// The length of a list whose items take so much memory each. It is refused if the bytes that are
  /// left could not hold that many, or if the lists together would take far more than the bytes do.
  std::size_t count(std::size_t bytes_each);
  std::string_view text();

  [[nodiscard]] bool at_end() const { return unread_.empty(); }
  /// `cause` is for programmers, and is not translated.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string_view unread_;
  std::size_t size_;
  std::size_t memory_left_;
};

}  // namespace inglewold
