#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "perf/benchmark.hpp"
#include "perf/frame_sample.hpp"

namespace inglewold {

/// Adds up frames by scene, and writes a line as each scene closes. Until it is armed it holds
/// nothing and every function does nothing; once it is, a frame allocates nothing. It is for the
/// thread that draws.
class BenchmarkRecorder {
 public:
  /// A longer name is cut.
  static constexpr std::size_t kLongestNameBytes = 200;

  BenchmarkRecorder();
  BenchmarkRecorder(const BenchmarkRecorder&) = delete;
  BenchmarkRecorder& operator=(const BenchmarkRecorder&) = delete;
  /// A run that was not finished keeps its open scene, and is marked as aborted.
  ~BenchmarkRecorder();

  /// Starts a recording, with no scene open. Throws an InputError if the file cannot be written.
  void arm(const std::filesystem::path& path, const BenchmarkMeta& meta);
  [[nodiscard]] bool is_armed() const { return run_ != nullptr; }
  /// So that one recording can go on through several games.
  void swap(BenchmarkRecorder& other) noexcept { run_.swap(other.run_); }

  /// Renames the open scene and forgets its frames so far, or opens one.
  void begin(std::string_view name);
  /// Writes the open scene, unless it has no frames. Until the next begins, frames go unrecorded.
  void end_scene(const RampRecord& ramp = {});
  /// Closes the open scene, and opens another.
  void change_level(std::string_view name);

  void add(const FrameSample& frame);

  /// Ends the recording as whole, and disarms. Throws an InputError if a line was lost.
  void finish();

 private:
  struct Run;

  void write_summary(bool aborted);

  std::unique_ptr<Run> run_;
};

}  // namespace inglewold
