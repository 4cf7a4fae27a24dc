#pragma once

#include "save/recording_file.hpp"

namespace inglewold {

/// A recording, ready to be watched.
struct Replay {
  Recording recording;
  World first_world;
  bool is_a_rerun = false;  ///< It has no checksums to compare.
  bool is_cut = false;
  std::vector<std::string> notes;  ///< In words for the user.

  [[nodiscard]] std::optional<System> fault() const;
};

/// A recording of other rules is rerun whatever `rerun` says. Throws Damage.
Replay prepare_replay(DecodedRecording decoded, const std::shared_ptr<const Content>& content,
                      bool rerun);

/// Throws an InputError.
Replay open_replay(const std::filesystem::path& path, const std::shared_ptr<const Content>& content,
                   bool rerun);

}  // namespace inglewold
