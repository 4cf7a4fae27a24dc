#pragma once

#include <atomic>
#include <cstdint>

namespace inglewold {

/// How far the making of a ModelLibrary has come, for another thread to read.
struct ModelTally {
  struct Count {
    std::atomic<std::int64_t> done = 0;
    std::atomic<std::int64_t> all = 0;
  };

  Count made;   ///< Variants of models.
  Count baked;  ///< Vertices whose occlusion was not in the cache.

  /// A library that is made on this thread counts here. With nobody watching, that is a spare one.
  static ModelTally*& of_this_thread() {
    thread_local ModelTally spare;
    thread_local ModelTally* watched = &spare;
    return watched;
  }
};

}  // namespace inglewold
