#include <numeric>

#include "core/files.hpp"
#include "perf/benchmark_folder.hpp"
#include "perf/benchmark_reader.hpp"
#include "perf/benchmark_recorder.hpp"
#include "perf/benchmark_tally.hpp"
#include "perf/frame_meter.hpp"
#include "perf/memory.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ArmedRecorder : public testing::Test {
 protected:
  ArmedRecorder() { recorder->arm(path, {.engine_sha = "abc"}); }

  void frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
      recorder->add({.wall_ms = 10});
    }
  }

  /// Of each scene in the file so far, its name and its frames.
  [[nodiscard]] std::vector<std::string> written() const {
    std::vector<std::string> scenes;
    for (const BenchmarkScene& scene : read_benchmark(path).scenes) {
      scenes.push_back(scene.name + " " + std::to_string(scene.frames));
    }
    return scenes;
  }

  Scratch scratch;
  std::filesystem::path path = scratch / "run.jsonl";
  std::unique_ptr<BenchmarkRecorder> recorder = std::make_unique<BenchmarkRecorder>();
};

TEST(DormantRecorder, DoesNothingAndAllocatesNothing) {
  const std::uint64_t before = allocation_count();
  BenchmarkRecorder recorder;
  recorder.begin("a name that is too long for a small string");
  recorder.add({.wall_ms = 1});
  recorder.change_level("load");
  recorder.end_scene();
  recorder.finish();
  EXPECT_EQ(allocation_count(), before);
  EXPECT_FALSE(recorder.is_armed());
}

TEST_F(ArmedRecorder, PercentilesOfAKnownDistributionAreTheSamplesAtTheirIndexes) {
  recorder->begin("ramp");
  for (int frame = 0; frame < 1000; ++frame) {
    const double ms = frame * 7 % 1000 + 1;  // Each from 1 to 1000, out of order.
    recorder->add(
        {.wall_ms = ms, .cpu_ms = 2 * ms, .passes = {{{}, {}, {1, ms / 4}, {}, {ms / 2, 3}}}});
  }
  recorder->finish();
  const BenchmarkScene scene = read_benchmark(path).scenes.at(0);
  const Spread& ms = scene.frame_ms;
  EXPECT_THAT((std::array{ms.min, ms.avg, ms.p50, ms.p95, ms.p99, ms.max}),
              ElementsAre(1, 500.5, 501, 951, 991, 1000));
  EXPECT_EQ(scene.seconds, 500.5);
  EXPECT_NEAR(scene.fps_avg, 1.998, 1e-3);
  EXPECT_EQ(scene.cpu_ms.p95, 2 * 951);
  EXPECT_EQ(scene.gpu_ms.max, 253);
  EXPECT_EQ(scene.passes.at("shadows").gpu_ms.p99, 991 / 4.0);
  EXPECT_EQ(scene.passes.at("opaque").cpu_ms.p50, 501 / 2.0);
}

TEST_F(ArmedRecorder, AveragesWhatFramesCountAndKeepsTheirPeaks) {
  recorder->begin("two");
  recorder->add({.wall_ms = 4, .phase_ms = {1, 3}, .triangles = 100, .batches = 2, .figures = 8});
  recorder->add({.wall_ms = 8,
                 .phase_ms = {3, 5},
                 .allocations = 6,
                 .triangles = 300,
                 .batches = 5,
                 .texture_bytes = 3 << 20,
                 .detailed_figures = 4,
                 .routes_waiting = 9});
  recorder->finish();
  const BenchmarkScene scene = read_benchmark(path).scenes.at(0);
  EXPECT_THAT(
      (std::array{scene.phase_ms.at("input"), scene.phase_ms.at("update"), scene.allocations.avg,
                  scene.allocations.max, scene.triangles_avg, scene.batches_avg, scene.texture_mib,
                  scene.figures.avg, scene.detailed_figures.avg, scene.route_queue.max}),
      ElementsAre(2, 4, 3, 6, 200, 3.5, 3, 4, 2, 9));
  EXPECT_THAT(scene.trace.mean_ms, ElementsAre(4, 8));
  EXPECT_GT(scene.rss_peak_bytes, 1e6);
}

TEST_F(ArmedRecorder, AllocatesNothingForAFrameOrAMarker) {
  FrameMeter meter;
  const std::uint64_t before = allocation_count();
  recorder->begin("a name that is too long for a small string");
  for (int frame = 0; frame < 2000; ++frame) {
    meter.enter(Phase::kRender);
    recorder->add(meter.end_frame());
  }
  EXPECT_EQ(allocation_count(), before);
  recorder->finish();
  EXPECT_EQ(read_benchmark(path).scenes.at(0).allocations.max, 0);
}

TEST_F(ArmedRecorder, AMarkerRestartsASceneAndAChangeOfLevelClosesIt) {
  frames(9);
  recorder->begin("start");
  frames(5);
  recorder->begin("marked");
  frames(2);
  recorder->change_level("load");
  frames(3);
  recorder->end_scene();
  recorder->end_scene();
  frames(7);
  recorder->begin("empty");
  recorder->change_level("\xff" + std::string(999, 'x'));
  frames(1);
  recorder->finish();
  EXPECT_THAT(written(), ElementsAre("marked 2", "load 3", "�" + std::string(199, 'x') + " 1"));
  const BenchmarkSummary summary = read_benchmark(path).summary;
  EXPECT_FALSE(summary.aborted);
  EXPECT_EQ(summary.scenes, 3);
  EXPECT_EQ(summary.total_seconds, 0.06);
}

TEST_F(ArmedRecorder, ACrashWouldLeaveTheFinishedScenesAndATearingDownSaysAborted) {
  EXPECT_EQ(read_benchmark(path).meta.engine_sha, "abc");
  recorder->begin("first");
  frames(2);
  recorder->change_level("second");
  frames(1);
  EXPECT_THAT(written(), ElementsAre("first 2"));
  EXPECT_TRUE(read_benchmark(path).summary.aborted);
  recorder.reset();
  EXPECT_THAT(written(), ElementsAre("first 2", "second 1"));
  EXPECT_THAT(read_benchmark(path).text, testing::EndsWith("\"aborted\":true}\n"));
}

TEST(DormantRecorder, StaysSoIfItsFileCannotBeWritten) {
  BenchmarkRecorder recorder;
  for (const char* path : {"/dev/full", "/dev/null/run.jsonl"}) {
    EXPECT_THAT(refusal_of([&] { recorder.arm(path, {}); }), HasSubstr("cannot be written"));
    EXPECT_FALSE(recorder.is_armed());
  }
}

TEST(Tallies, ASceneOfAnyLengthFitsInTheMemoryThatWasTakenAtFirst) {
  const auto tally = std::make_unique<SpreadTally>();
  TraceTally trace;
  constexpr int kFrames = 2 * SpreadTally::kMostExact + 1;
  const std::uint64_t before = allocation_count();
  for (int frame = 1; frame <= kFrames; ++frame) {
    tally->add(frame);
    trace.add(frame);
  }
  EXPECT_EQ(allocation_count(), before);
  EXPECT_NEAR(tally->spread().p99, 0.99 * kFrames, kFrames / 64.0);
  EXPECT_EQ(trace.trace().frames_per_point, 2048);
  EXPECT_EQ(trace.trace().mean_ms.front(), 1024.5);
  EXPECT_EQ(trace.trace().worst_ms.front(), 2048);
  EXPECT_EQ(trace.trace().mean_ms.back(), kFrames);
}

TEST(FrameMeters, PhasesAddUpToTheFrameWhichIsChargedWithTheGamesAllocationsAlone) {
  FrameMeter meter;
  meter.enter(Phase::kScene);
  const auto ours = std::make_unique<std::string>(100, 'x');
  meter.enter(Phase::kScript);
  count_allocation();
  {
    const UncountedAllocations drivers_own;
    EXPECT_EQ(std::string(100, 'x'), *ours);
  }
  const FrameSample frame = meter.end_frame();
  const FrameSample next = meter.end_frame();
  EXPECT_EQ(frame.allocations, 3U);
  EXPECT_NEAR(std::reduce(frame.phase_ms.begin(), frame.phase_ms.end()), frame.wall_ms, 1e-9);
  EXPECT_EQ(frame.phase_ms[static_cast<int>(Phase::kRender)], 0);
  EXPECT_EQ(next.allocations, 0U);
}

TEST(BenchmarkFolders, TheNewestRecordingIsFoundWhereTheVariablesSay) {
  Scratch home;
  setenv("INGLEWOLD_HOME", home.path().c_str(), 1);
  unsetenv("INGLEWOLD_BENCHMARK_DIR");
  EXPECT_EQ(benchmark_folder(), home / "benchmarks");
  EXPECT_EQ(newest_benchmark(), std::nullopt);

  setenv("INGLEWOLD_BENCHMARK_DIR", (home / "else/where").c_str(), 1);
  const std::filesystem::path first = new_benchmark_path();
  EXPECT_THAT(first.string(),
              testing::MatchesRegex(".*/else/where/benchmark-[0-9]{8}T[0-9]{6}Z\\.jsonl"));
  write_file_atomically(first, "");
  EXPECT_NE(new_benchmark_path(), first);
  const std::filesystem::path older = home.write("else/where/z.jsonl", "");
  last_write_time(older, last_write_time(first) - std::chrono::hours(1));
  home.write("else/where/report.html", "");
  EXPECT_EQ(newest_benchmark(), first);
}

}  // namespace
}  // namespace inglewold
