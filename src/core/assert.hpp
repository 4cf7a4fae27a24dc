#pragma once

namespace inglewold {

[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace inglewold

/// A programmer's mistake. Checked in every build: a broken world must not be played on.
#define INGLEWOLD_ASSERT(condition)   \
  ((condition) ? static_cast<void>(0) \
               : ::inglewold::assertion_failed(#condition, __FILE__, __LINE__))
