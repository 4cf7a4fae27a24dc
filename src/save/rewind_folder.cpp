#include "save/rewind_folder.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include "save/blocks.hpp"

namespace inglewold {
namespace {

struct SweptFile {
  bool is_own = false;
  std::filesystem::file_time_type written_at;
  std::filesystem::path path;
  std::size_t bytes = 0;
};

/// Those of a folder that are named as keepsakes are, or as the drafts that a kill leaves of them.
void find_files_to_sweep(const std::filesystem::path& folder, bool is_own,
                         std::vector<SweptFile>& files) {
  constexpr const char* kName = "[0-9]*-[0-9]*-[0-9a-f]???????????????.save*";
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::size_t bytes = entry.file_size(error);
    if (!error && fnmatch(kName, entry.path().filename().c_str(), 0) == 0) {
      files.push_back({is_own, entry.last_write_time(error), entry.path(), bytes});
    }
  }
}

}  // namespace

std::filesystem::path RewindFolder::file_of(const Instant& moment) const {
  return path_ / fmt::format("{}-{}-{:016x}.save", moment.tick, moment.commands, moment.trail);
}

std::vector<Keepsake> RewindFolder::list() const {
  std::vector<Keepsake> listed;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(path_, error)) {
    try {
      const Instant moment = read_save_header(entry.path()).moment;
      const std::size_t size = entry.file_size(error);
      if (!error && entry.path() == file_of(moment)) {
        listed.push_back({moment, nullptr, size});
      }
    } catch (const std::runtime_error&) {
      continue;  // Rewinding starts from an earlier one instead.
    }
  }
  return listed;
}

std::optional<Keepsake> RewindFolder::read(const Instant& moment) const {
  try {
    return Keepsake{
        moment, std::make_shared<std::string>(read_stored_file(file_of(moment), FileKind::kSave))};
  } catch (const std::runtime_error&) {
    return std::nullopt;  // Another game may just have swept it away.
  }
}

void RewindFolder::sweep_with_its_neighbours(std::size_t budget_bytes) const {
  std::vector<SweptFile> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(path_.parent_path(), ignored)) {
    if (entry.path().extension() == path_.extension() && !entry.is_symlink(ignored)) {
      find_files_to_sweep(entry.path(), entry.path().filename() == path_.filename(), files);
    }
  }
  std::ranges::sort(files, std::greater{}, [](const SweptFile& file) {
    return std::tie(file.is_own, file.written_at, file.path);
  });
  std::size_t total = 0;
  for (const SweptFile& file : files) {
    total += file.bytes;
    if (total > budget_bytes) {
      std::filesystem::remove(file.path, ignored);
      std::filesystem::remove(file.path.parent_path(), ignored);  // Only if it is now empty.
    }
  }
}

}  // namespace inglewold
