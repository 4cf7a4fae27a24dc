#include "app/frames_csv.hpp"

namespace inglewold {

FramesCsv::FramesCsv(const std::filesystem::path& path) : file_(path) {
  file_.add(fmt::format(
      "scene,frame,frameMs,cpuMs,gpuMs,{}Ms,allocs,tris,batches,figures,detailedFigures,routeQueue,"
      "x,y,z,tx,ty,tz",
      fmt::join(kPhaseNames, "Ms,")));
  file_.require_whole();
}

void FramesCsv::add(std::string_view scene, int frame, const FrameSample& sample,
                    const CameraPose& camera) {
  fmt::memory_buffer row;
  fmt::format_to(std::back_inserter(row), "{},{},{:.4f},{:.4f},{:.4f},{:.4f},", scene, frame,
                 sample.wall_ms, sample.cpu_ms, sample.gpu_ms(), fmt::join(sample.phase_ms, ","));
  fmt::format_to(std::back_inserter(row), "{},{},{},{},{},{}", sample.allocations, sample.triangles,
                 sample.batches, sample.figures, sample.detailed_figures, sample.routes_waiting);
  for (const glm::vec3& point : {camera.eye, camera.target}) {
    fmt::format_to(std::back_inserter(row), ",{:.2f},{:.2f},{:.2f}", point.x, point.y, point.z);
  }
  file_.add({row.data(), row.size()});
}

}  // namespace inglewold
