#pragma once

#include "save/history.hpp"

namespace inglewold {

/// Where a game's recording goes. With neither, it is kept only in memory.
struct RecordingPlace {
  /// This very file, which a new game replaces.
  std::optional<std::filesystem::path> file;
  /// Or some file in this folder, where none is replaced.
  std::optional<std::filesystem::path> folder;
};

/// The history of a world that is new, or has been loaded, with that world as its present. A loaded
/// one carries on its recording, if that can be found and is of today's rules. A file that cannot
/// be written is an InputError.
History history_up_to(const World& world, const SaveHeader& header, std::optional<System> fault,
                      const RecordingPlace& place);

/// For a loaded game: renames the named file if it holds anything but that game's past, and returns
/// its new name.
std::optional<std::filesystem::path> set_aside_other_history(const World& world,
                                                             const SaveHeader& header,
                                                             std::optional<System> fault,
                                                             const RecordingPlace& place);

}  // namespace inglewold
