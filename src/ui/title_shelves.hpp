#pragma once

#include "game/shelved_replays.hpp"
#include "render/gl_objects.hpp"
#include "save/shelf.hpp"

namespace inglewold {

/// What was done with a list of files in one frame.
struct ShelfClick {
  bool is_closed = false;
  std::optional<std::filesystem::path> file;
};

/// The title's lists of every town's saves and replays.
class TitleShelves {
 public:
  /// Of the user's folders.
  TitleShelves();

  ShelfClick show_saves();
  ShelfClick show_replays();

  /// The newest that seems sound, of the town whose files begin so. Null if there is none.
  [[nodiscard]] const ShelvedSave* newest_save(std::string_view town_stem = {}) const;

 private:
  // The second of each pair is made when its row is first seen.
  std::vector<std::pair<ShelvedSave, std::optional<Texture>>> saves_;
  std::vector<std::pair<ShelvedReplay, std::optional<std::string>>> replays_;
};

}  // namespace inglewold
