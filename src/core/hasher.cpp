#include "core/hasher.hpp"

#include <xxhash.h>

namespace inglewold {

std::uint64_t Hasher::result() const {
  return XXH3_64bits_withSeed(block_.data(), filled_, earlier_blocks_);
}

void Hasher::add_word(std::uint64_t word) {
  if (filled_ == kBlockBytes) {
    earlier_blocks_ = result();
    filled_ = 0;
  }
  for (int shift = 0; shift < 64; shift += 8) {
    block_[filled_++] = static_cast<std::uint8_t>(word >> shift);
  }
}

std::uint64_t hash_of_text(std::string_view text) {
  return XXH3_64bits(text.data(), text.size());
}

}  // namespace inglewold
