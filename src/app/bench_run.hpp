#pragma once

#include <filesystem>
#include <functional>

#include "app/options.hpp"

namespace inglewold {

/// Is told after each frame what share of the whole is done, and says whether to go on.
using BenchWatcher = std::function<bool(double share)>;

/// Records the chosen scenes with no display, and returns the recording's path. It prints nothing
/// on standard output. A run that the watcher stops is marked as aborted. It makes an OpenGL
/// context and an Interface of its own, so there must be no others. A mistake is an InputError.
std::filesystem::path record_benchmark(const BenchOptions& options, const ViewOptions& view,
                                       const BenchWatcher& watcher = {});

}  // namespace inglewold
