#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// A map, and queries and edits on it in their order.
struct RouteScript {
  struct Query {
    Tile start;
    Tile goal;
  };

  struct Edit {
    int patch = 0;
    Tile corner;  ///< Where the patch's first tile goes.
  };

  CostGrid map;
  std::vector<CostGrid> patches;
  std::vector<std::variant<Query, Edit>> steps;

  /// Calls set(tile, cost) for each tile that an edit covers.
  template <class Set>
  void apply(const Edit& edit, Set set) const {
    const CostGrid& patch = patches[edit.patch];
    for (const Tile tile : patch.bounds()) {
      set(edit.corner + tile, patch[tile]);
    }
  }
};

/// What each letter of a map file stands for.
class LetterCosts {
 public:
  LetterCosts() { (*this)['.'] = (*this)['G'] = (*this)['S'] = 1; }
  std::uint8_t& operator[](char letter) { return costs_[static_cast<std::uint8_t>(letter)]; }
  std::uint8_t operator[](char letter) const { return costs_[static_cast<std::uint8_t>(letter)]; }

 private:
  std::array<std::uint8_t, UINT8_MAX + 1> costs_{};
};

struct ScriptFiles {
  std::filesystem::path scenario;
  std::optional<std::filesystem::path> map;  ///< For version 1. Version 2 names its patch file.
  LetterCosts letter_costs;
};

/// Reads the formats of Moving AI's benchmarks and the Grid-based Path Planning Competition. A
/// mistake is an InputError with its line.
RouteScript read_route_script(const ScriptFiles& files);

}  // namespace inglewold
