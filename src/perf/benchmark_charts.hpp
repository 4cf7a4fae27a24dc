#pragma once

#include "perf/benchmark_tables.hpp"

namespace inglewold {

// Each is one <svg> element. The page's style colours the classes `now` and `before`.

/// Frame times from the scene's start to its end. Empty if the recording has no trace.
std::string trace_chart(const JudgedScene& scene, const std::string& title);

/// A bar of milliseconds for each figure, with its baseline's under it if `with_baseline`.
std::string bar_chart(const std::vector<PairedFigure>& figures, bool with_baseline,
                      const std::string& title);

}  // namespace inglewold
