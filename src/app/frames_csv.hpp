#pragma once

#include <fmt/format.h>

#include "frame/camera.hpp"
#include "perf/frame_sample.hpp"
#include "perf/line_file.hpp"

namespace inglewold {

/// A table of every frame of a benchmark. Adding a row allocates nothing.
class FramesCsv {
 public:
  /// Throws an InputError if the file cannot be written.
  explicit FramesCsv(const std::filesystem::path& path);

  void add(std::string_view scene, int frame, const FrameSample& sample, const CameraPose& camera);
  /// Throws an InputError if a row was lost.
  void finish() const { file_.require_whole(); }

 private:
  LineFile file_;
};

}  // namespace inglewold
