#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace inglewold::v1 {

/// What a recording says of the program that it measures.
struct RunFacts {
  std::string project = "unknown";
  std::string commit = "unknown";
  std::string build = "unknown";
  std::string quality = "unknown";
  std::string scenario = "full";  ///< A label for the set of scenes that was run.
  std::string processor = "unknown";
};

/// What one frame cost. Whatever is not measured may stay 0.
struct FrameCost {
  double wall_ms = 0;
  double cpu_ms = 0;     ///< Of all threads, so it may be more than wall_ms.
  double update_ms = 0;  ///< The part of wall_ms that went to the simulation.
  double render_ms = 0;  ///< And to drawing.
  std::uint64_t allocations = 0;
  std::int64_t triangles = 0;
  int batches = 0;
};

/// Writes a benchmark recording, which `inglewold report` reads. A frame allocates nothing. If it
/// is destroyed unfinished, the recording keeps its frames and is marked as aborted.
///
/// One thread at a time may use it. Once moved from, it may only be assigned to or destroyed.
class Recorder {
 public:
  /// Replaces the file. Throws a std::runtime_error if it cannot be written.
  Recorder(const std::filesystem::path& file, const RunFacts& facts);
  Recorder(Recorder&& other) noexcept;
  Recorder& operator=(Recorder&& other) noexcept;
  ~Recorder();

  /// Writes the scene before it, if that has frames. Frames before the first scene are not
  /// recorded. A name is cut to 200 bytes.
  void begin_scene(std::string_view name);
  /// Throws std::invalid_argument for a negative count, or a time that is not from 0 to 1e9 ms.
  void add(const FrameCost& frame);
  /// Throws a std::runtime_error if a line was lost. Nothing is recorded after it.
  void finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace inglewold::v1
