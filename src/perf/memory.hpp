#pragma once

#include <cstdint>

namespace inglewold {

/// How often `operator new` or count_allocation has been called in this process, on any thread.
std::uint64_t allocation_count();

/// For an allocator that takes its blocks from malloc, and so passes `operator new` by.
void count_allocation();

/// While one lives, what its thread allocates is not the game's doing. A software renderer's shader
/// compiler, for one, shares our `operator new`.
class UncountedAllocations {
 public:
  UncountedAllocations();
  UncountedAllocations(const UncountedAllocations&) = delete;
  UncountedAllocations& operator=(const UncountedAllocations&) = delete;
  ~UncountedAllocations();
};

/// The most memory that the process has had resident.
std::int64_t peak_resident_bytes();

/// Tells how much memory is resident now, quickly enough for every frame and without allocating.
class ResidentMemory {
 public:
  ResidentMemory();
  ResidentMemory(const ResidentMemory&) = delete;
  ResidentMemory& operator=(const ResidentMemory&) = delete;
  ~ResidentMemory();

  /// 0 if the system does not say.
  [[nodiscard]] std::int64_t bytes() const;

 private:
  int file_;
};

}  // namespace inglewold
