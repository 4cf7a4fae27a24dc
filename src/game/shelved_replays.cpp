#include "game/shelved_replays.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "save/blocks.hpp"
#include "save/codec.hpp"
#include "save/recording.hpp"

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
    const std::string start = read_file_start(path, 2 * kLargestNoteBytes);
    BlockReader blocks(start, FileKind::kRecording);
    const std::string first = blocks.next(kLargestNoteBytes);
    ByteReader reader(first);
    const std::string name = read_document<RecordingHead>(reader, blocks.version()).town.name;
    return printable(name.substr(0, TownName::kLongestBytes));
  } catch (const std::runtime_error&) {
    return printable(path.filename().string());
  }
}

}  // namespace inglewold
