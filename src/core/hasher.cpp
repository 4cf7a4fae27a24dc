#include "core/hasher.hpp"

#include <xxhash.h>

namespace inglewold {

std::uint64_t Hasher::result() const {
  return XXH3_64bits_withSeed(block_.data(), filled_ * sizeof(block_[0]), earlier_blocks_);
}

std::uint64_t hash_of_text(std::string_view text, std::uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

}  // namespace inglewold
