#pragma once

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace inglewold {

/// D-Bus and the graphics drivers leak as SDL starts them, and some are unloaded before they could
/// be suppressed by name. What this thread allocates during `work` is not reported.
template <class Work>
void ignoring_leaks(Work work) {
#ifdef __SANITIZE_ADDRESS__
  const __lsan::ScopedDisabler disabler;
#endif
  work();
}

}  // namespace inglewold
