#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

namespace inglewold {

/// The vector instructions that the router's inner loops use. They work on integers, so the choice
/// never changes a result.
enum class Instructions : std::uint8_t {
  kPortable,  ///< Vectors of 16 bytes, in whatever the compiler has for them.
  kAvx2,
};

inline Instructions widest_instructions() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2") ? Instructions::kAvx2 : Instructions::kPortable;
#else
  return Instructions::kPortable;
#endif
}

inline constexpr int kWidestVectorBytes = 32;

/// Several integers side by side, on which operators act lane by lane.
template <class T, int kBytes>
struct Lanes {
  using Vector [[gnu::vector_size(kBytes)]] = T;
  static constexpr int kCount = kBytes / sizeof(T);

  /// By a shuffle: GCC 12 would compile `Vector{} + value` to an insertion for each lane.
  static Vector all(T value) {
    const Vector first{value};
    return [&]<int... kLanes>(std::integer_sequence<int, kLanes...>) -> Vector {
      return __builtin_shufflevector(first, first, (kLanes * 0)...);
    }(std::make_integer_sequence<int, kCount>{});
  }

  static Vector least(Vector a, Vector b) { return a < b ? a : b; }
  static void store(T* to, Vector lanes) { std::memcpy(to, &lanes, kBytes); }

  static Vector load(const T* from) {
    Vector lanes;
    std::memcpy(&lanes, from, kBytes);
    return lanes;
  }

  static bool any(Vector lanes) {
    std::array<std::uint64_t, kBytes / sizeof(std::uint64_t)> words;
    std::memcpy(words.data(), &lanes, kBytes);
    std::uint64_t bits = 0;
#pragma GCC unroll 4
    for (const std::uint64_t word : words) {
      bits |= word;
    }
    return bits != 0;
  }
};

#ifdef __x86_64__
// Clang flattens only one level. The job would then pass wide vectors as AVX does, to functions
// that take them in halves, and lose the upper lanes. Its usual inlining keeps both sides alike.
template <class T, class Job>
#ifndef __clang__
[[gnu::flatten]]
#endif
[[gnu::target("avx2")]] auto
run_with_avx2(Job& job) {
  return job(Lanes<T, kWidestVectorBytes>{});
}
#endif

template <class T, class Job>
[[gnu::flatten]] auto run_portably(Job& job) {
  return job(Lanes<T, kWidestVectorBytes / 2>{});
}

/// Calls job(Lanes<T, N>{}). The job is written once, and compiled whole for each width.
template <class T, class Job>
auto with_lanes([[maybe_unused]] Instructions instructions, Job job) {
#ifdef __x86_64__
  if (instructions == Instructions::kAvx2) {
    return run_with_avx2<T>(job);
  }
#endif
  return run_portably<T>(job);
}

}  // namespace inglewold
