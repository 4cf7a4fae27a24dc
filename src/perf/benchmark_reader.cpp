#include "perf/benchmark_reader.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "perf/benchmark_lines.hpp"

namespace inglewold {
namespace {

using ReadJson = nlohmann::json;

constexpr std::string_view kBlankLetters = " \t\r\n";

/// An object in a line. A key that it lacks reads as 0 or as unknown, unless it is required.
class JsonFields {
 public:
  JsonFields(const ReadJson& object, std::string place, std::string prefix = {})
      : object_(object), place_(std::move(place)), prefix_(std::move(prefix)) {}

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(place_, cause); }

  void require(std::initializer_list<const char*> keys) const {
    for (const char* key : keys) {
      if (at(key).is_null()) {
        fail(say("\"{}\" is missing", prefix_ + key));
      }
    }
  }

  [[nodiscard]] double number(const std::string& key) const { return amount(key, at(key)); }

  [[nodiscard]] std::vector<double> numbers(const std::string& key) const {
    std::vector<double> values;
    for (const ReadJson& value : typed(key, ReadJson::value_t::array, tr("a list"))) {
      values.push_back(amount(key, value));
    }
    return values;
  }

  [[nodiscard]] std::string text(const std::string& key) const {
    const ReadJson& value = typed(key, ReadJson::value_t::string, tr("text"));
    return value.is_null() ? kNotKnown : value.get<std::string>();
  }

  [[nodiscard]] bool is_true(const std::string& key) const {
    return typed(key, ReadJson::value_t::boolean, tr("true or false")) == ReadJson(true);
  }

  [[nodiscard]] JsonFields operator[](const std::string& key) const {
    return {typed(key, ReadJson::value_t::object, tr("an object")), place_, prefix_ + key + "."};
  }

  [[nodiscard]] std::vector<std::string> keys() const {
    std::vector<std::string> names;
    for (const auto& entry : object_.items()) {
      names.push_back(entry.key());
    }
    return names;
  }

 private:
  [[nodiscard]] const ReadJson& at(const std::string& key) const {
    static const ReadJson kAbsent;
    const auto found = object_.find(key);
    return found == object_.end() ? kAbsent : *found;
  }

  [[noreturn]] void fail_wanting(const std::string& key, const ReadJson& value,
                                 const std::string& wanted) const {
    constexpr std::size_t kLongestQuote = 60;
    fail(say("\"{}\" must be {}, not {}", printable((prefix_ + key).substr(0, kLongestQuote)),
             wanted, printable(value.dump().substr(0, kLongestQuote))));
  }

  [[nodiscard]] const ReadJson& typed(const std::string& key, ReadJson::value_t type,
                                      const char* wanted) const {
    const ReadJson& value = at(key);
    if (!value.is_null() && value.type() != type) {
      fail_wanting(key, value, wanted);
    }
    return value;
  }

  [[nodiscard]] double amount(const std::string& key, const ReadJson& value) const {
    constexpr double kLargestAmount = 1e15;
    if (value.is_null()) {
      return 0;
    }
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > kLargestAmount) {
      fail_wanting(key, value, say("a number from 0 to {:g}", kLargestAmount));
    }
    return number;
  }

  const ReadJson& object_;
  std::string place_;
  std::string prefix_;
};

BenchmarkMeta read_meta_line(const JsonFields& line) {
  line.require({"schema"});
  if (line.number("schema") != kBenchmarkSchema) {
    line.fail(say("it is of schema {:g}, and this version reads schema {}", line.number("schema"),
                  kBenchmarkSchema));
  }
  const JsonFields device = line["device"];
  return {.utc = line.text("utc"),
          .engine_sha = line.text("engineSha"),
          .flavor = line.text("flavor"),
          .render_system = line.text("renderSystem"),
          .build = line.text("build"),
          .platform = line.text("platform"),
          .device = {device.text("model"), device.text("os"), device.text("gpu")},
          .scenario = line.text("scenario"),
          .project = line.text("project"),
          .size = line.text("size")};
}

Spread read_spread(const JsonFields& ms) {
  return {ms.number("min"), ms.number("avg"), ms.number("p50"),
          ms.number("p95"), ms.number("p99"), ms.number("max")};
}

Level read_level(const JsonFields& level) {
  return {level.number("avg"), level.number("max")};
}

RampRecord read_ramp(const JsonFields& ramp) {
  return {ramp.number("level"), ramp.number("most"), ramp.number("budgetMs"), ramp.is_true("held")};
}

BenchmarkScene read_scene_line(const JsonFields& line) {
  line.require({"name", "frames", "frameMs"});
  line["frameMs"].require({"min", "avg", "p50", "p95", "p99", "max"});
  const JsonFields allocs = line["allocs"];
  const JsonFields gpu = line["gpu"];
  const JsonFields trace = line["trace"];
  BenchmarkScene scene{.name = line.text("name"),
                       .seconds = line.number("seconds"),
                       .frames = static_cast<std::int64_t>(line.number("frames")),
                       .fps_avg = line.number("fpsAvg"),
                       .frame_ms = read_spread(line["frameMs"]),
                       .cpu_ms = read_spread(line["cpuMs"]),
                       .gpu_ms = read_spread(line["gpuMs"]),
                       .allocations = {allocs.number("perFrameAvg"), allocs.number("peakFrame")},
                       .rss_peak_bytes = allocs.number("rssPeakBytes"),
                       .triangles_avg = gpu.number("trisAvg"),
                       .batches_avg = gpu.number("batchesAvg"),
                       .texture_mib = gpu.number("texMemMB"),
                       .figures = read_level(line["figures"]),
                       .detailed_figures = read_level(line["detailedFigures"]),
                       .route_queue = read_level(line["routeQueue"]),
                       .fine_path_queue = read_level(line["finePathQueue"]),
                       .lights = read_level(line["lights"]),
                       .trace = {std::max(1.0, trace.number("framesPerPoint")),
                                 trace.numbers("meanMs"), trace.numbers("worstMs")},
                       .ramp = read_ramp(line["ramp"])};
  const JsonFields phases = line["subsystemsMs"];
  for (const std::string& name : phases.keys()) {
    scene.phase_ms[name] = phases.number(name);
  }
  const JsonFields passes = line["passes"];
  for (const std::string& name : passes.keys()) {
    scene.passes[name] = {read_spread(passes[name]["cpuMs"]), read_spread(passes[name]["gpuMs"])};
  }
  return scene;
}

BenchmarkSummary read_summary_line(const JsonFields& line) {
  line.require({"aborted"});
  return {static_cast<std::int64_t>(line.number("scenes")), line.number("totalSeconds"),
          line.is_true("aborted")};
}

/// None if it is the last line, and breaks off.
std::optional<ReadJson> parse_json_line(std::string_view line, bool is_last,
                                        const std::string& place) {
  // The library copies and prints by recursion.
  const auto limit_depth = [&](int depth, ReadJson::parse_event_t /*event*/, ReadJson& /*value*/) {
    constexpr int kDeepest = 32;
    if (depth > kDeepest) {
      throw InputError(place, say("it is nested more than {} deep", kDeepest));
    }
    return true;
  };
  try {
    return ReadJson::parse(line, limit_depth);
  } catch (const ReadJson::parse_error& error) {
    // A power cut can leave zeros where the rest of a file would have been.
    if (error.byte <= std::min(line.size(), line.find('\0'))) {
      throw InputError(place, say("it is not JSON at column {}; a benchmark recording has one JSON "
                                  "object on each line",
                                  error.byte));
    }
    if (!is_last) {
      throw InputError(place, say("the line breaks off; a benchmark recording has one whole JSON "
                                  "object on each line"));
    }
    return std::nullopt;
  } catch (const ReadJson::out_of_range&) {
    throw InputError(place, say("a number in it is too large"));
  }
}

class BenchmarkParser {
 public:
  explicit BenchmarkParser(BenchmarkFile& file) : file_(file) {}

  void take(ReadJson json, const std::string& place) {
    const JsonFields line(json, place);
    const std::string type = line.text("type");
    if (meta_.is_null() && type != "meta") {
      line.fail(say(R"(a benchmark recording begins with an object whose "type" is "meta")"));
    }
    if (!summary_.is_null() || (type == "meta" && !meta_.is_null())) {
      line.fail(say("a file holds one recording, and that has ended before this line"));
    }
    line.require({"type"});
    // A later version may add other types of line.
    if (type == "meta") {
      file_.meta = read_meta_line(line);
      meta_ = std::move(json);
    } else if (type == "scene") {
      file_.scenes.push_back(read_scene_line(line));
      scenes_.push_back(std::move(json));
    } else if (type == "summary") {
      file_.summary = read_summary_line(line);
      summary_ = std::move(json);
    }
  }

  void finish(bool was_cut) {
    if (meta_.is_null()) {
      meta_ = ReadJson::parse(benchmark_line(file_.meta));
    }
    if (summary_.is_null() || was_cut) {
      file_.summary = {.scenes = std::ssize(file_.scenes), .aborted = true};
      for (const BenchmarkScene& scene : file_.scenes) {
        file_.summary.total_seconds += scene.seconds;
      }
      summary_ = ReadJson::parse(benchmark_line(file_.summary));
    }
    file_.json = ReadJson{{"meta", meta_}, {"scenes", scenes_}, {"summary", summary_}}.dump();
  }

 private:
  BenchmarkFile& file_;
  ReadJson meta_;
  ReadJson scenes_ = ReadJson::array();
  ReadJson summary_;
};

}  // namespace

BenchmarkFile read_benchmark(const std::filesystem::path& path) {
  BenchmarkFile file{path, read_text_file(path, kLargestBenchmarkBytes)};
  std::string_view unread(file.text.data(), file.text.find_last_not_of(kBlankLetters) + 1);
  if (unread.empty()) {
    throw InputError(path, say("it is empty, so it is not a benchmark recording"));
  }
  BenchmarkParser parser(file);
  bool was_cut = false;
  for (int number = 1; !unread.empty(); ++number) {
    const std::string_view line = take_first_line(unread);
    if (line.find_first_not_of(kBlankLetters) == std::string_view::npos) {
      continue;
    }
    const std::string place = fmt::format("{}:{}", path.string(), number);
    if (std::optional<ReadJson> json = parse_json_line(line, unread.empty(), place)) {
      parser.take(std::move(*json), place);
    } else {
      was_cut = true;
    }
  }
  parser.finish(was_cut);
  return file;
}

}  // namespace inglewold
