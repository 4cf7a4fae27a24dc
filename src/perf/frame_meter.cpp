#include "perf/frame_meter.hpp"

#include <utility>

#include "perf/memory.hpp"

namespace inglewold {

void FrameMeter::restart() {
  end_frame();
}

void FrameMeter::enter(Phase phase) {
  const double ms = in_phase_.lap_ms();
  sample_.phase_ms[static_cast<std::size_t>(std::exchange(phase_, phase))] += ms;
  sample_.wall_ms += ms;
}

FrameSample FrameMeter::end_frame() {
  enter(Phase::kInput);
  const double cpu_ms = cpu_time_ms();
  const std::uint64_t allocations = allocation_count();
  sample_.cpu_ms = cpu_ms - std::exchange(cpu_ms_before_, cpu_ms);
  sample_.allocations = allocations - std::exchange(allocations_before_, allocations);
  return std::exchange(sample_, {});
}

}  // namespace inglewold
