#pragma once

#include <cstdint>

namespace inglewold {

/// How often `operator new` has been called in this process, on any thread.
std::uint64_t allocation_count();

/// The most memory that the process has had resident.
std::int64_t peak_resident_bytes();

}  // namespace inglewold
