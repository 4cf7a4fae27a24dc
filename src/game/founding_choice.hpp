#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "sim/content.hpp"

namespace inglewold {

/// Which land a new game is on.
struct LandChoice {
  std::uint64_t seed = 1;
  int tiles = 256;
  std::optional<std::filesystem::path> heightmap;
  bool operator==(const LandChoice&) const = default;
};

/// What the player fills in for a new game.
struct FoundingChoice {
  std::string name;  ///< If it is empty, the seed gives one.
  LandChoice land;
  std::string scenario = "region";  ///< The difficulty.
  bool is_guided = true;
};

/// What a town is called unless it is given a name.
std::string usual_town_name(const Content& content, std::uint64_t seed);

/// A number is itself, as for --seed, and any other words are hashed.
std::uint64_t seed_of_words(std::string_view words);

}  // namespace inglewold
