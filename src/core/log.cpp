#include "core/log.hpp"

#include <fmt/chrono.h>
#include <unistd.h>

#include <atomic>

#include "core/text.hpp"

namespace inglewold {
namespace {

std::atomic<int> log_file{-1};

}  // namespace

void send_log_to(int file) {
  log_file = file;
}

int file_of_the_log() {
  return log_file;
}

void log_line(std::string_view words) {
  if (const int file = log_file; file >= 0) {
    const std::string line =
        fmt::format("{:%H:%M:%S} {}\n", fmt::localtime(std::time(nullptr)), printable(words));
    // A full disk costs the line and nothing else.
    [[maybe_unused]] const ssize_t written = write(file, line.data(), line.size());
  }
}

}  // namespace inglewold
