#include "save/bytes.hpp"

#include <utility>

#include "core/text.hpp"
#include "save/damage.hpp"

namespace inglewold {
namespace {

/// An empty slot for a creature, which is the most, takes about twelve times its stored bytes.
constexpr std::size_t kMostMemoryForAByte = 32;
constexpr std::size_t kMemoryForAnyFile = 1 << 20;

}  // namespace

ByteReader::ByteReader(std::string_view bytes)
    : unread_(bytes),
      size_(bytes.size()),
      memory_left_(kMemoryForAnyFile + kMostMemoryForAByte * bytes.size()) {}

std::size_t ByteReader::count(std::size_t bytes_each) {
  const std::int64_t items = number();
  if (items < 0 || std::cmp_greater(items, unread_.size()) || items * bytes_each > memory_left_) {
    fail(fmt::format("there is no room for a list of {} items", items));
  }
  memory_left_ -= items * bytes_each;
  return items;
}

std::string_view ByteReader::text() {
  const std::size_t length = count(1);
  const std::string_view text = unread_.substr(0, length);
  unread_.remove_prefix(length);
  return text;
}

void ByteReader::fail(std::string_view cause) const {
  throw Damage(
      say("is damaged at byte {} of a block's contents: {}", size_ - unread_.size(), cause));
}

}  // namespace inglewold
