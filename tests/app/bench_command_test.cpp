#include "app/bench_run.hpp"
#include "perf/benchmark_lines.hpp"
#include "perf/benchmark_reader.hpp"
#include "program.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;

class BenchCommands : public CommandLine {
 protected:
  /// A recording of the town, in which every frame took the same time.
  std::string recording_at(const char* name, double ms) {
    const BenchmarkScene town{.name = "town", .frames = 1, .frame_ms = {ms, ms, ms, ms, ms, ms}};
    return scratch.write(name, benchmark_line(BenchmarkMeta{}) + '\n' + benchmark_line(town));
  }
};

TEST_F(BenchCommands, TheTownIsRecordedFrameByFrameAndJudgedAgainstABaseline) {
  const Outcome outcome = run({"bench", "--scenes", "town", "--frames", "4", "--size", "160x90",
                               "--quality", "low", "--frames-csv", scratch / "frames.csv",
                               "--baseline", recording_at("fast.jsonl", 1e-4), "--json"},
                              {"INGLEWOLD_BENCHMARK_DIR=" + (scratch / "runs").string(),
                               "INGLEWOLD_BUILD_SHA=abc1234", "INGLEWOLD_BENCHMARK_MODE=brief"});
  ASSERT_EQ(outcome.code, 1) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("Warning: The devices differ"));
  const auto report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["aborted"], false);
  EXPECT_THAT(report["regressions"][0].get<std::string>(), HasSubstr("town: p50"));

  const BenchmarkFile file = read_benchmark(report["file"].get<std::string>());
  EXPECT_EQ(file.path.parent_path(), scratch / "runs");
  EXPECT_EQ(file.meta.engine_sha + file.meta.scenario + file.meta.flavor, "abc1234brieflow");
  const BenchmarkScene& town = file.scenes.at(0);
  EXPECT_EQ(town.frames, 4);
  EXPECT_GT(town.triangles_avg, 10'000);
  EXPECT_GT(town.figures.avg, 10);
  EXPECT_GT(town.texture_mib, 4);
  EXPECT_GT(town.passes.at("interface").cpu_ms.p50, 0);

  const std::string csv = text_of("frames.csv");
  EXPECT_EQ(std::ranges::count(csv, '\n'), 5);
  EXPECT_EQ(std::ranges::count(csv, ','), 5 * 23);
  EXPECT_THAT(csv, HasSubstr(",x,y,z,tx,ty,tz\ntown,0,"));
}

TEST_F(BenchCommands, ARunThatIsStoppedSaysAborted) {
  const std::filesystem::path path =
      record_benchmark({.out = scratch / "run.jsonl"}, {.quality = "low", .size = {32, 18}},
                       [](double /*share*/) { return false; });
  EXPECT_THAT(read_benchmark(path).text, testing::EndsWith("\"aborted\":true}\n"));
}

TEST_F(BenchCommands, AReportIsATableOrAPageAndExitsOneOnARegression) {
  const std::string fast = recording_at("fast.jsonl", 10);
  const std::string slow = recording_at("slow.jsonl", 12.5);
  EXPECT_THAT(run({"report", slow}).out, HasSubstr("12.50"));
  EXPECT_EQ(run({"report", fast, "--baseline", slow, "--json"}).json()["aborted"], true);
  EXPECT_EQ(run({"report", slow, "--baseline", fast, "--html", scratch / "page.html"}).code, 1);
  EXPECT_THAT(text_of("page.html"), HasSubstr("<svg"));
}

TEST_F(BenchCommands, MistakesAreRefusedBeforeAnythingIsRunOrWrittenOver) {
  const std::string baseline = recording_at("baseline.jsonl", 10);
  expect_refusal({"bench", "--scenes", "town,twon"}, R"(unknown scene "twon"; did you mean)");
  expect_refusal({"bench", "--scenes", ","}, "--scenes");
  expect_refusal({"bench", "--frames", "0"}, "--frames");
  expect_refusal({"bench", "--baseline", scratch.write("bad.jsonl", "?")}, "bad.jsonl:1:");
  expect_refusal({"bench", "--baseline", baseline, "--out", baseline},
                 "--out: it would write over");
  expect_refusal({"report", baseline, "--html", baseline}, "--html: it would write over");
  expect_refusal({"report", scratch / "none.jsonl"}, "none.jsonl: cannot be read");
  EXPECT_FALSE(exists(scratch / "benchmarks"));
}

}  // namespace
}  // namespace inglewold
