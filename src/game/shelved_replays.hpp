#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace inglewold {

struct ShelvedReplay {
  std::filesystem::path path;
  std::filesystem::file_time_type written_at;
};

/// Newest first. None is opened.
std::vector<ShelvedReplay> all_replays_in(const std::filesystem::path& folder);

/// From the start of its file, or if that is damaged, the file's name.
std::string town_name_in_replay(const std::filesystem::path& path);

}  // namespace inglewold
