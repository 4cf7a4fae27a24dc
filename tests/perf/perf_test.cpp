#include <gtest/gtest.h>

#include <memory>
#include <thread>

#include "perf/memory.hpp"
#include "perf/timings.hpp"

namespace inglewold {
namespace {

TEST(Allocations, TheCounterFiresOnAnyThreadAndOnlyWhenSomethingIsAllocated) {
  std::uint64_t idle = 1;
  std::uint64_t counted = 0;
  std::thread([&] {
    const std::uint64_t before = allocation_count();
    idle = allocation_count() - before;
    const auto block = std::make_unique<std::string>(100, 'x');
    counted = allocation_count() - before;
  }).join();
  EXPECT_EQ(idle, 0U);
  EXPECT_EQ(counted, 2U);
}

TEST(Timings, PercentilesOfAKnownDistributionAreObservedSamples) {
  Timings timings;
  for (int ms = 1000; ms >= 1; --ms) {
    timings.add(ms);
  }
  EXPECT_DOUBLE_EQ(timings.mean_ms(), 500.5);
  EXPECT_DOUBLE_EQ(timings.percentile_ms(0), 1);
  EXPECT_DOUBLE_EQ(timings.percentile_ms(5), 51);
  EXPECT_GE(timings.percentile_ms(50), 501);
  EXPECT_LE(timings.percentile_ms(50), 501 * (1 + 1.0 / 64));
  EXPECT_DOUBLE_EQ(timings.percentile_ms(100), 1000);
}

TEST(Timings, NoSamplesReadAsZero) {
  EXPECT_EQ(Timings().mean_ms(), 0);
  EXPECT_EQ(Timings().percentile_ms(99), 0);
}

}  // namespace
}  // namespace inglewold
