#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/hasher.hpp"

namespace inglewold {

/// For a bake's inputs. Every byte is hashed, so the elements must have no padding.
template <class Element>
std::uint64_t hash_of_buffer(const std::vector<Element>& elements, std::uint64_t seed) {
  return hash_of_text(
      {reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(Element)}, seed);
}

/// Keeps the results of slow work between runs, a file for each. Processes may share the folder.
class BakeCache {
 public:
  /// Enough for a few versions of the game to be run in turns.
  static constexpr std::size_t kMostEntries = 8;

  /// With an empty path nothing is kept.
  explicit BakeCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// The `size` bytes that bake() gives for inputs with this hash. It is called only if they are
  /// not to be had whole from the folder. Trouble with the folder costs time and nothing else.
  std::string fetch(std::uint64_t inputs, std::size_t size,
                    const std::function<std::string()>& bake) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace inglewold
