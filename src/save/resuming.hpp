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

struct ResumedHistory {
  History history;
  /// The new name of the named file, if that held anything but a loaded game's past.
  std::optional<std::filesystem::path> set_aside;
};

/// The history of a world that is new, or has been loaded, with that world as its present. A loaded
/// one carries on its recording, if that can be found and is of today's rules. A file that cannot
/// be written is an InputError.
ResumedHistory history_up_to(const World& world, const SaveHeader& header,
                             std::optional<System> fault, const RecordingPlace& place);

}  // namespace inglewold
