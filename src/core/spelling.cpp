#include "core/spelling.hpp"

#include <algorithm>
#include <cctype>

#include "core/grid.hpp"

namespace inglewold {
namespace {

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// Slips of the finger between two words: a letter added, dropped, changed, or swapped with the
/// next.
int slips_between(std::string_view a, std::string_view b) {
  Grid<int> slips({static_cast<int>(a.size()) + 1, static_cast<int>(b.size()) + 1});
  for (const Tile at : slips.bounds()) {
    const auto [i, j] = at;
    if (i == 0 || j == 0) {
      slips[at] = i + j;
      continue;
    }
    const int change = same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
    slips[at] =
        std::min({slips[{i - 1, j}] + 1, slips[{i, j - 1}] + 1, slips[{i - 1, j - 1}] + change});
    if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
      slips[at] = std::min(slips[at], slips[{i - 2, j - 2}] + 1);
    }
  }
  return slips.cells().back();
}

}  // namespace

std::optional<std::string> likely_meant(std::string_view name, std::span<const std::string> known) {
  constexpr std::size_t kMostLettersCompared = 200;
  name = name.substr(0, kMostLettersCompared);
  const auto slips_to = [&](std::string_view other) {
    const bool is_its_plural =
        name.ends_with('y') && other == std::string(name.substr(0, name.size() - 1)) + "ies";
    return is_its_plural ? 1 : slips_between(name, other.substr(0, kMostLettersCompared));
  };
  const auto closest = std::ranges::min_element(known, {}, slips_to);
  if (closest == known.end() ||
      slips_to(*closest) > std::max(1, static_cast<int>(name.size()) / 3)) {
    return std::nullopt;
  }
  return *closest;
}

}  // namespace inglewold
