#pragma once

#include <cstddef>

namespace inglewold {

/// What keeping some copies of the town costs over two game days. Times are on the wall clock.
struct KeepingCosts {
  double tick_ms = 0;
  double longest_pause_ms = 0;  ///< Of the simulation, for an autosave.
  double load_ms = 0;
  double longest_jump_ms =
      0;  ///< From the present to just before a keepsake, which is the worst case.
  std::size_t save_bytes = 0;
};

KeepingCosts keep_a_town(int copies);

}  // namespace inglewold
