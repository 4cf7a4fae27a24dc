#include "game/shelved_replays.hpp"

#include "core/text.hpp"
#include "save/recording_file.hpp"

namespace inglewold {

std::vector<ShelvedReplay> all_replays_in(const std::filesystem::path& folder) {
  std::vector<ShelvedReplay> replays;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".replay") {
      replays.push_back({entry.path(), entry.last_write_time(ignored)});
    }
  }
  std::ranges::sort(replays, std::greater{}, &ShelvedReplay::written_at);
  return replays;
}

std::string town_name_in_replay(const std::filesystem::path& path) {
  try {
    return read_recording_head(path).town.name;
  } catch (const std::runtime_error&) {
    return printable(path.filename().string());
  }
}

}  // namespace inglewold
