#pragma once

#include "app/window_loop.hpp"

namespace inglewold {

/// Opens the window, and keeps a log while `play` runs in it. Unless that returns or throws an
/// InputError, the next start takes the run for a crash.
void run_with_a_log(const Options& options, const std::function<void(Venue&)>& play);

}  // namespace inglewold
