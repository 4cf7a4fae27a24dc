#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/blueprint.hpp"

namespace inglewold {

/// A file of the blueprints folder. It is read when its card is first shown.
struct BlueprintCard {
  std::filesystem::path file;
  std::string name;
  std::optional<Blueprint> blueprint;
  std::string mistake;
};

/// What the blueprint tool has open.
struct BlueprintDesk {
  std::vector<BlueprintCard> cards;
  /// When the folder had last changed as it was listed. None if it must be listed again.
  std::optional<std::filesystem::file_time_type> listed;
  std::size_t page = 0;
  std::filesystem::path file;  ///< Of the one in hand; empty until it is saved.
  std::string name;
  bool asks_to_delete = false;
};

/// A name that is being typed.
struct Renaming {
  PersonId person;
  std::string name;
  bool wants_the_keyboard = false;
  std::size_t suggestions = 0;
};

}  // namespace inglewold
