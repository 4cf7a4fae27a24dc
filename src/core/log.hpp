#pragma once

#include <string_view>

namespace inglewold {

/// From now on the log goes to an open file, or with -1, as at first, nowhere.
void send_log_to(int file);
/// For a signal handler, which may do no more than write to it.
int file_of_the_log();

/// Adds a line after the time. It is handed to the system at once, so it outlives a crash.
void log_line(std::string_view words);

}  // namespace inglewold
