#include "perf/benchmark_lines.hpp"
#include "perf/benchmark_page.hpp"
#include "perf/benchmark_text.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

BenchmarkScene scene_taking(const std::string& name, double p50_ms, double p99_ms,
                            double allocations = 0) {
  return {.name = name,
          .seconds = 2,
          .frames = 3,
          .frame_ms = {1, p50_ms, p50_ms, p99_ms, p99_ms, p99_ms},
          .phase_ms = {{"render", p50_ms}},
          .allocations = {allocations},
          .trace = {1, {1, p50_ms, p99_ms}, {1, p50_ms, p99_ms}}};
}

BenchmarkFile run_of_scenes(std::vector<BenchmarkScene> scenes) {
  return {.scenes = std::move(scenes), .summary = {.aborted = false}};
}

class ReadingBenchmarks : public testing::Test {
 protected:
  BenchmarkFile read(const std::string& text) {
    return read_benchmark(scratch.write("run.jsonl", text));
  }

  void expect_refused(const std::string& text, const char* words) {
    EXPECT_THAT(refusal_of([&] { return read(text); }), HasSubstr(words));
  }

  Scratch scratch;
  std::string meta = benchmark_line(BenchmarkMeta{.flavor = "low"}) + '\n';
  std::string scene = benchmark_line(scene_taking("été", 10, 20)) + '\n';
  std::string summary = benchmark_line(BenchmarkSummary{1, 2, false}) + '\n';
};

TEST_F(ReadingBenchmarks, AMarkOtherLineEndingsBlankLinesAndLaterKeysAreNoTrouble) {
  scene.insert(1, R"("later":[1],)");
  scene.insert(scene.size() - 1, "\r");
  const BenchmarkFile file = read("\xef\xbb\xbf\r\n" + meta + " \t\r\n" + scene +
                                  "{\"type\":\"later\"}\r" + summary + "\r\n\r\n");
  EXPECT_EQ(file.meta.flavor, "low");
  EXPECT_EQ(file.scenes.at(0).frame_ms.p99, 20);
  EXPECT_FALSE(file.summary.aborted);
  EXPECT_THAT(file.json, HasSubstr(R"("later":[1])"));
}

TEST_F(ReadingBenchmarks, AFileThatIsCutAnywhereReadsAsAborted) {
  const std::string whole = meta + scene + summary;
  // Every cut within the name, with its letters of two bytes, and within the summary.
  const std::size_t scene_end = meta.size() + scene.size() - 1;
  for (std::size_t length = 1; length < whole.size() - 1; ++length) {
    if (length % 37 == 0 || length > scene_end - 3 || length - meta.size() < 40) {
      const BenchmarkFile file = read(whole.substr(0, length));
      ASSERT_TRUE(file.summary.aborted) << length;
      ASSERT_EQ(file.summary.scenes, length >= scene_end ? 1 : 0) << length;
    }
  }
  EXPECT_EQ(read(meta + scene + R"({"type":"sce)" + std::string(9, '\0')).summary.total_seconds, 2);
  EXPECT_THAT(read(meta + scene).json, HasSubstr(R"("aborted":true)"));
}

TEST_F(ReadingBenchmarks, AFaultIsNamedWithItsFileAndLine) {
  const auto scene_with = [&](const std::string& from, const std::string& to) {
    return meta + "\r\n" + std::string(scene).replace(scene.find(from), from.size(), to);
  };
  expect_refused(" \n", "run.jsonl: it is empty");
  expect_refused("name,ms\n", "run.jsonl:1: it is not JSON at column 2");
  expect_refused("[1]", "run.jsonl:1: a benchmark recording begins with");
  expect_refused(scene, "run.jsonl:1: a benchmark recording begins with");
  expect_refused(R"({"type":"meta","schema":2})", "run.jsonl:1: it is of schema 2");
  expect_refused(meta + "{\"type\":\n" + summary, "run.jsonl:2: the line breaks off");
  expect_refused(meta + summary + meta, "run.jsonl:3: a file holds one recording");
  expect_refused(meta + std::string(100'000, '['), "run.jsonl:2: it is nested more than");
  expect_refused(scene_with("\"p50\"", "\"p5\""), R"(run.jsonl:3: "frameMs.p50" is missing)");
  expect_refused(scene_with("10.0", "\"10\""), R"(:3: "frameMs.avg" must be a number from 0)");
  expect_refused(scene_with("10.0", "-1"), "not -1");
  expect_refused(scene_with("10.0", "1e999"), ":3: a number in it is too large");
  expect_refused(scene_with("\"été\"", "7"), R"("name" must be text, not 7)");
  std::filesystem::resize_file(scratch / "run.jsonl", kLargestBenchmarkBytes + 1);
  EXPECT_THAT(refusal_of([&] { return read_benchmark(scratch / "run.jsonl"); }),
              HasSubstr("the limit is 16777216"));
}

std::vector<std::string> regressions_of(const BenchmarkScene& now, const BenchmarkScene& before) {
  const BenchmarkFile run = run_of_scenes({now});
  const BenchmarkFile baseline = run_of_scenes({before});
  return BenchmarkReport(run, &baseline).regressions;
}

TEST(BenchmarkReports, OverATenthSlowerAtP50OrP99IsARegression) {
  const BenchmarkScene before = scene_taking("town", 3, 20);
  EXPECT_THAT(regressions_of(scene_taking("town", 3 * 1.1, 22), before), IsEmpty());
  EXPECT_THAT(regressions_of(scene_taking("town", 3.31, 5), before),
              ElementsAre(HasSubstr("town: p50 is 3.31 ms")));
  EXPECT_THAT(regressions_of(scene_taking("town", 1, 22.01), before),
              ElementsAre(HasSubstr("town: p99")));
}

TEST(BenchmarkReports, BeginningToAllocateIsARegressionButGoingOnIsNot) {
  const auto regresses = [](double before, double now) {
    return !regressions_of(scene_taking("a", 1, 1, now), scene_taking("a", 1, 1, before)).empty();
  };
  EXPECT_TRUE(regresses(0, 0.001));
  EXPECT_TRUE(regresses(0.01, 1));
  EXPECT_FALSE(regresses(0, 0));
  EXPECT_FALSE(regresses(0.01, 0.02));
  EXPECT_FALSE(regresses(30, 35));
}

TEST(BenchmarkReports, ScenesArePairedByNameInOrderAndWhatCannotBeComparedIsWarnedOf) {
  BenchmarkFile run = run_of_scenes(
      {scene_taking("new", 9, 9), scene_taking("load", 1, 1), scene_taking("load", 5, 5)});
  const BenchmarkFile baseline = run_of_scenes(
      {scene_taking("load", 1, 1), scene_taking("load", 5, 5), scene_taking("old", 1, 1)});
  run.meta.device.gpu = "another";
  run.summary.aborted = true;
  const BenchmarkReport report(run, &baseline);
  EXPECT_THAT(report.regressions, IsEmpty());
  EXPECT_THAT(report.warnings,
              ElementsAre(HasSubstr("aborted"), HasSubstr("The devices differ"),
                          "new: it is not in the baseline.", "old: it is only in the baseline."));
}

TEST(BenchmarkReports, TextFromAFileStaysTextOnAPageAndInATerminal) {
  const std::string markup = "<b x=\"\">\x1b[2J{}&";
  BenchmarkFile run = run_of_scenes({scene_taking(markup, 20, 40), BenchmarkScene{}});
  const BenchmarkFile baseline = run_of_scenes({scene_taking(markup, 10, 20)});
  run.path = markup;
  run.meta.device.model = markup;
  run.scenes[0].phase_ms[markup] = 1;
  run.scenes[0].passes[markup] = {};
  const BenchmarkReport report(run, &baseline);
  const std::string page = benchmark_page(report);
  for (const char* unwanted :
       {"<b ", "\x1b", "{}&<", "nan,", "nan ", "nan\"", "inf", "src=", "href="}) {
    EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  }
  EXPECT_THAT(page, HasSubstr("<h2>&#60;b x=&#34;&#34;&#62;?[2J{}&#38;</h2>"));
  EXPECT_THAT(page, HasSubstr(R"(<polyline class="before")"));
  EXPECT_THAT(page, HasSubstr("<mark>+100.0 %</mark>"));
  EXPECT_THAT(benchmark_text(report), Not(HasSubstr("\x1b")));
  EXPECT_THAT(benchmark_text(report), HasSubstr("! +100.0 %"));
}

}  // namespace
}  // namespace inglewold
