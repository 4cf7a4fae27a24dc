#pragma once

#include <filesystem>

#include "save/keepsakes.hpp"

namespace inglewold {

/// NAME.rewind, beside a recording: its keepsakes, so that they outlast a game.
class RewindFolder {
 public:
  explicit RewindFolder(std::filesystem::path recording)
      : path_(std::move(recording.replace_extension(".rewind"))) {}

  [[nodiscard]] std::filesystem::path file_of(const Instant& moment) const;
  /// With their sizes but not their bytes. A file with a damaged header is left out.
  [[nodiscard]] std::vector<Keepsake> list() const;
  /// None if it cannot be read.
  [[nodiscard]] std::optional<Keepsake> read(const Instant& moment) const;

  /// Deletes keepsakes from this folder and those of its sort beside it, until all together fit a
  /// budget. The oldest go first, and its own last. No other file is touched.
  void sweep_with_its_neighbours(std::size_t budget_bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace inglewold
