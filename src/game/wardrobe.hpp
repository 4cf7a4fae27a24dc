#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "save/save_file.hpp"
#include "scene/likeness.hpp"

namespace inglewold {

/// Those that come with the game, by name.
std::vector<std::filesystem::path> example_appearances();

/// The player's own by name, and then the examples.
std::vector<std::filesystem::path> all_appearances();

/// The appearances that the player has given to a town's folk. Each is a copy in the user's folder,
/// apart from the town's saves, so that it outlasts a rewind and changes no checksum.
class GivenAppearances {
 public:
  explicit GivenAppearances(const TownName& town);

  /// A file that cannot be read is left out, and its mistake is added to `mistakes`.
  [[nodiscard]] std::vector<std::pair<Individual, Appearance>> read_all(
      std::vector<std::string>& mistakes) const;
  /// With none, they get their own back.
  void keep(const Individual& person, const std::optional<Appearance>& appearance) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace inglewold
