#include "game/run_log.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <unistd.h>

#include <ranges>

#include "core/log.hpp"
#include "save/recording_file.hpp"
#include "save/shelf.hpp"

namespace inglewold {
namespace {

constexpr const char* kRunningEnding = ".running";
constexpr std::string_view kTownLine = " Town: ";
constexpr std::size_t kLogsKept = 10;

/// Newest first, but for those of games that are running.
std::vector<std::filesystem::path> idle_logs_in(const std::filesystem::path& folder,
                                                std::string_view ending) {
  std::vector<std::filesystem::path> logs;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ending && entry.path().stem().string().starts_with("run-") &&
        entry.is_regular_file(ignored) && !RecordingWriter::is_in_use(entry.path())) {
      logs.push_back(entry.path());
    }
  }
  std::ranges::sort(logs, std::greater{});
  return logs;
}

void rename_as_ended(const std::filesystem::path& log) {
  std::error_code ignored;
  std::filesystem::rename(log, std::filesystem::path(log).replace_extension(".log"), ignored);
}

std::string end_of_log(int file) {
  constexpr off_t kMostBytes = 4 << 20;
  if (file < 0) {
    return {};
  }
  const off_t size = std::max<off_t>(0, lseek(file, 0, SEEK_END));
  std::string text(std::min(size, kMostBytes), '\0');
  text.resize(std::max<ssize_t>(0, pread(file, text.data(), text.size(), size - std::ssize(text))));
  return text;
}

}  // namespace

RunLog::RunLog(const std::filesystem::path& folder)
    : path_(folder / fmt::format("run-{:%Y%m%d-%H%M%S}-{}{}", fmt::gmtime(std::time(nullptr)),
                                 getpid(), kRunningEnding)) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  for (const char* ending : {".log", kRunningEnding}) {
    const std::vector<std::filesystem::path> logs = idle_logs_in(folder, ending);
    for (std::size_t old = kLogsKept; old < logs.size(); ++old) {
      std::filesystem::remove(logs[old], ignored);
    }
  }
  file_ = ::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
  flock(file_, LOCK_EX | LOCK_NB);
  send_log_to(file_);
}

RunLog::~RunLog() {
  send_log_to(-1);
  close(file_);
}

void RunLog::end_well() {
  log_line("Ended");
  rename_as_ended(path_);
}

void log_town(const TownName& town) {
  log_line(std::string(kTownLine.substr(1)) + file_stem_of(town));
}

std::string text_of_this_log() {
  return end_of_log(file_of_the_log());
}

std::optional<Crash> find_crash(const std::filesystem::path& folder) {
  const std::vector<std::filesystem::path> logs = idle_logs_in(folder, kRunningEnding);
  if (logs.empty()) {
    return std::nullopt;
  }
  const int file = ::open(logs.front().c_str(), O_RDONLY | O_CLOEXEC);
  Crash crash{end_of_log(file)};
  close(file);
  if (const std::size_t line = crash.log.rfind(kTownLine); line != std::string::npos) {
    const std::size_t start = line + kTownLine.size();
    crash.town_stem = crash.log.substr(start, crash.log.find('\n', start) - start);
  }
  return crash;
}

void forget_crashes(const std::filesystem::path& folder) {
  std::ranges::for_each(idle_logs_in(folder, kRunningEnding), rename_as_ended);
}

}  // namespace inglewold
