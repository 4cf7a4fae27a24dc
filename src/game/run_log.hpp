#pragma once

#include <filesystem>
#include <optional>

#include "save/save_file.hpp"

namespace inglewold {

/// The log of one run in a window. Its file is locked, and ends in ".running", until the run ends
/// well; so one of that name that nobody holds is a crash's. With no folder to write in, there is
/// no log and no complaint.
class RunLog {
 public:
  explicit RunLog(const std::filesystem::path& folder);
  RunLog(const RunLog&) = delete;
  RunLog& operator=(const RunLog&) = delete;
  ~RunLog();

  void end_well();

 private:
  std::filesystem::path path_;
  int file_ = -1;
};

/// Notes which town is being played, so that its replay and its saves can be found after a crash.
void log_town(const TownName& town);
/// The end of this run's log.
std::string text_of_this_log();

/// A run that did not end well, and that the player has not been asked about.
struct Crash {
  std::string log;
  std::string town_stem;  ///< How the names of its town's files begin. Empty if it had none yet.
};

/// The latest.
std::optional<Crash> find_crash(const std::filesystem::path& folder);
/// Their logs are kept.
void forget_crashes(const std::filesystem::path& folder);

}  // namespace inglewold
