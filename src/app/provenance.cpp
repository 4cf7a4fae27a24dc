#include "app/provenance.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "app/build_facts.hpp"
#include "render/driver.hpp"

namespace inglewold {
namespace {

std::string text_or(const char* text, const char* otherwise) {
  return text != nullptr && *text != '\0' ? text : otherwise;
}

/// The value of the first line of a system file that starts with a key; empty if there is none.
std::string system_fact(const char* path, std::string_view key) {
  constexpr const char* kAroundValues = " \t:=\"";
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(key)) {
      line.erase(0, line.find_first_not_of(kAroundValues, key.size()));
      return line.substr(0, line.find_last_not_of(kAroundValues) + 1);
    }
  }
  return {};
}

std::string processor_name() {
  const std::string name = system_fact("/proc/cpuinfo", "model name");
  return name.empty() ? kNotKnown
                      : fmt::format("{} × {}", std::thread::hardware_concurrency(), name);
}

}  // namespace

BenchmarkMeta describe_this_run(const std::string& quality, Tile picture_size) {
  utsname system{};
  const bool is_named = uname(&system) == 0;
  return {.utc = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr))),
          .engine_sha = text_or(std::getenv("INGLEWOLD_BUILD_SHA"), built_commit()),
          .flavor = quality,
          .render_system = fmt::format("OpenGL {}", driver_version()),
          .build = text_or(build_type(), kNotKnown),
          .platform = is_named ? fmt::format("{} {}", system.sysname, system.machine) : kNotKnown,
          .device = {processor_name(),
                     text_or(system_fact("/etc/os-release", "PRETTY_NAME").c_str(), kNotKnown),
                     text_or(driver_device().c_str(), kNotKnown)},
          .scenario = text_or(std::getenv("INGLEWOLD_BENCHMARK_MODE"), "full"),
          .project = "Inglewold",
          .size = fmt::format("{}x{}", picture_size.x, picture_size.y)};
}

}  // namespace inglewold
