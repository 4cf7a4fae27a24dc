#pragma once

#include <filesystem>
#include <optional>

#include "save/save_file.hpp"

namespace inglewold {

/// How the files of a town begin: its name as far as that is safe, and its identity.
std::string file_stem_of(const TownName& town);

enum class SaveKind : std::uint8_t {
  kQuick,  ///< Replaces the last.
  kAuto,   ///< Replaces the oldest of a few.
  kKept,   ///< Replaces nothing.
};

struct ShelvedSave {
  std::filesystem::path path;
  std::filesystem::file_time_type written_at;
  SaveKind kind = SaveKind::kKept;
  std::optional<SaveHeader> header;
  std::string refusal;  ///< Where there is no header.
};

/// The saves of one town in a folder.
class Shelf {
 public:
  Shelf(std::filesystem::path folder, TownName town, int autosaves)
      : folder_(std::move(folder)), town_(std::move(town)), autosaves_(autosaves) {}

  /// Where the next save of a kind goes.
  [[nodiscard]] std::filesystem::path path_for(SaveKind kind, Tick tick) const;

  /// Newest first. They are known by their headers, whatever they are called, and a damaged one by
  /// its name.
  [[nodiscard]] std::vector<ShelvedSave> list() const;

 private:
  std::filesystem::path folder_;
  TownName town_;
  int autosaves_;
};

/// Of any town, newest first.
std::vector<ShelvedSave> all_saves_in(const std::filesystem::path& folder);

}  // namespace inglewold
