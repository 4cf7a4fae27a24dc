#include "perf/memory.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <new>

#ifdef __SANITIZE_ADDRESS__
#define INGLEWOLD_UNDER_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define INGLEWOLD_UNDER_ASAN
#endif
#endif

namespace inglewold {
namespace {

// operator new takes no context, so this count has to be global. Nothing is steered by it.
std::atomic<std::uint64_t> allocations{0};
/// Above 0 while this thread counts. It must not start at 0: given only zeroed thread-local data,
/// mold 1.10 now and then lays a program out so that it cannot be loaded.
thread_local int will_to_count = 1;

}  // namespace

void count_allocation() {
  if (will_to_count > 0) {
    allocations.fetch_add(1, std::memory_order_relaxed);
  }
}

UncountedAllocations::UncountedAllocations() {
  --will_to_count;
}

UncountedAllocations::~UncountedAllocations() {
  ++will_to_count;
}

std::uint64_t allocation_count() {
  return allocations.load(std::memory_order_relaxed);
}

std::int64_t peak_resident_bytes() {
  constexpr std::int64_t kBytesPerKibibyte = 1024;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss * kBytesPerKibibyte;
}

ResidentMemory::ResidentMemory() : file_(open("/proc/self/statm", O_RDONLY | O_CLOEXEC)) {}

ResidentMemory::~ResidentMemory() {
  if (file_ >= 0) {
    close(file_);
  }
}

std::int64_t ResidentMemory::bytes() const {
  std::array<char, 128> text{};
  const ssize_t length = file_ < 0 ? 0 : pread(file_, text.data(), text.size(), 0);
  char* const end = text.data() + std::max<ssize_t>(length, 0);
  // The second number is the resident pages.
  const char* const gap = std::find(text.data(), end, ' ');
  std::int64_t pages = 0;
  if (gap != end) {
    std::from_chars(gap + 1, end, pages);
  }
  return pages * sysconf(_SC_PAGESIZE);
}

}  // namespace inglewold

// The standard library builds its other forms of new and delete on these. AddressSanitizer brings
// all of its own, which tell a mismatched delete, so under it the allocator's hook counts instead.
#ifdef INGLEWOLD_UNDER_ASAN

extern "C" void __sanitizer_malloc_hook(const volatile void* block, std::size_t bytes);
extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*bytes*/) {
  inglewold::count_allocation();
}

// The installed library leaves a program's allocator as it is.
#elif !defined(INGLEWOLD_IN_THE_LIBRARY)

namespace {

/// The arrays of a large town are read all over, and with small pages nearly every read would also
/// miss the address cache. It is only advice, which the system may ignore.
void ask_for_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePageBytes = std::size_t{2} << 20U;
  if (std::align(kHugePageBytes, kHugePageBytes, block, bytes) != nullptr) {
    madvise(block, bytes / kHugePageBytes * kHugePageBytes, MADV_HUGEPAGE);
  }
#endif
}

void* counted(void* block, std::size_t bytes) {
  if (block == nullptr) {
    throw std::bad_alloc();
  }
  inglewold::count_allocation();
  ask_for_huge_pages(block, bytes);
  return block;
}

}  // namespace

void* operator new(std::size_t bytes) {
  return counted(std::malloc(bytes == 0 ? 1 : bytes), bytes);
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  const auto step = static_cast<std::size_t>(alignment);
  return counted(std::aligned_alloc(step, (bytes / step + 1) * step), bytes);
}

void operator delete(void* block) noexcept {
  std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  std::free(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

#endif
