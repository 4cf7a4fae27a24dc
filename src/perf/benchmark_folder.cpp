#include "perf/benchmark_folder.hpp"

#include <fmt/chrono.h>

#include <cstdlib>
#include <ctime>

#include "core/files.hpp"
#include "core/folders.hpp"

namespace inglewold {

bool is_benchmark_wanted() {
  const char* wish = std::getenv("INGLEWOLD_BENCHMARK");
  return wish != nullptr && *wish != '\0';
}

std::filesystem::path benchmark_folder() {
  const char* given = std::getenv("INGLEWOLD_BENCHMARK_DIR");
  return given != nullptr && *given != '\0' ? given : user_folder_path("benchmarks");
}

std::filesystem::path new_benchmark_path() {
  const std::filesystem::path folder = benchmark_folder();
  make_folder(folder);
  return untaken_path(
      folder / fmt::format("benchmark-{:%Y%m%dT%H%M%S}Z", fmt::gmtime(std::time(nullptr))),
      ".jsonl");
}

std::optional<std::filesystem::path> newest_benchmark() {
  std::optional<std::filesystem::path> newest;
  // A copied folder has one time for all its files, and then the stamp in the name decides.
  std::pair latest(std::filesystem::file_time_type::min(), std::filesystem::path());
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(benchmark_folder(), ignored)) {
    const std::pair written(entry.last_write_time(ignored), entry.path().stem());
    if (entry.path().extension() == ".jsonl" && entry.is_regular_file(ignored) &&
        written > latest) {
      latest = written;
      newest = entry.path();
    }
  }
  return newest;
}

}  // namespace inglewold
