#include "perf/benchmark_charts.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "perf/html.hpp"

namespace inglewold {
namespace {

constexpr double kShortestAxisMs = 0.01;

constexpr double kTraceWidth = 920;
constexpr double kTraceHeight = 250;
constexpr double kPlotLeft = 64;
constexpr double kPlotRight = kTraceWidth - 8;
constexpr double kPlotTop = 10;
constexpr double kPlotBottom = kTraceHeight - 26;

constexpr double kBarsWidth = 448;
constexpr double kBarsLeft = 84;
constexpr double kLongestBar = kBarsWidth - kBarsLeft - 64;

std::string svg_element(double width, double height, const std::string& title,
                        const std::string& contents) {
  return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", width,
                     height, html_text(title), contents);
}

/// `y` is its middle, and `kind` its classes.
std::string svg_label(double x, double y, const char* kind, std::string_view text) {
  return fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", kind, x, y,
                     html_text(text));
}

/// From zero to a round number, in steps of 1, 2 or 5 times a power of ten.
class MsAxis {
 public:
  explicit MsAxis(double longest_ms) {
    constexpr double kMostSteps = 6;
    longest_ms = std::max(longest_ms, kShortestAxisMs);
    const double power = std::pow(10, std::floor(std::log10(longest_ms / kMostSteps)));
    for (const double factor : {10, 5, 2, 1}) {
      step_ms_ = longest_ms <= kMostSteps * factor * power ? factor * power : step_ms_;
    }
    steps_ = static_cast<int>(std::ceil(longest_ms / step_ms_));
  }

  [[nodiscard]] double y_of(double ms) const {
    return std::lerp(kPlotBottom, kPlotTop, ms / (step_ms_ * steps_));
  }

  [[nodiscard]] std::string grid() const {
    std::string svg;
    for (int step = 0; step <= steps_; ++step) {
      const double y = y_of(step * step_ms_);
      svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", kPlotLeft, y, kPlotRight);
      svg += svg_label(kPlotLeft - 8, y, "end", say("{:g} ms", step * step_ms_));
    }
    return svg;
  }

 private:
  double step_ms_ = 1;
  int steps_ = 1;
};

/// Spread over the whole width, so that runs of other lengths line up by the camera's place.
std::string trace_line(const std::vector<double>& points_ms, const MsAxis& axis, const char* kind) {
  if (points_ms.empty()) {
    return {};
  }
  const std::size_t last = std::max<std::size_t>(1, points_ms.size() - 1);
  std::string points;
  for (std::size_t i = 0; i <= last; ++i) {
    const double along = static_cast<double>(i) / static_cast<double>(last);
    points += fmt::format("{:.1f},{:.1f} ", std::lerp(kPlotLeft, kPlotRight, along),
                          axis.y_of(points_ms[std::min(i, points_ms.size() - 1)]));
  }
  return fmt::format(R"(<polyline class="{}" points="{}"/>)", kind, points);
}

double longest_in(const FrameTrace& trace) {
  double longest_ms = 0;
  for (const std::vector<double>* line : {&trace.mean_ms, &trace.worst_ms}) {
    longest_ms = line->empty() ? longest_ms : std::max(longest_ms, std::ranges::max(*line));
  }
  return longest_ms;
}

std::string svg_bar(double top, double height, double ms, double longest_ms, const char* kind) {
  const double width = std::max(1.0, kLongestBar * ms / longest_ms);
  return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{:.1f}" height="{}" rx="2"/>)", kind,
                     kBarsLeft, top, width, height) +
         svg_label(kBarsLeft + width + 6, top + height / 2, kind, fmt::format("{:.2f}", ms));
}

}  // namespace

std::string trace_chart(const JudgedScene& scene, const std::string& title) {
  const FrameTrace& now = scene.now->trace;
  const FrameTrace before = scene.before == nullptr ? FrameTrace{} : scene.before->trace;
  if (now.mean_ms.empty()) {
    return {};
  }
  const MsAxis axis(std::max(longest_in(now), longest_in(before)));
  const double under_the_plot = kPlotBottom + 16;
  std::string svg =
      axis.grid() + trace_line(before.worst_ms, axis, "before worst") +
      trace_line(now.worst_ms, axis, "now worst") + trace_line(before.mean_ms, axis, "before") +
      trace_line(now.mean_ms, axis, "now") +
      svg_label(kPlotLeft, under_the_plot, "start", say("frame {}", 1)) +
      svg_label(kPlotRight, under_the_plot, "end", say("frame {}", scene.now->frames));
  if (now.frames_per_point > 1 || before.frames_per_point > 1) {
    svg +=
        svg_label((kPlotLeft + kPlotRight) / 2, under_the_plot, "middle",
                  tr("Where a point is the mean of several frames, the faint line is their worst"));
  }
  return svg_element(kTraceWidth, kTraceHeight, title, svg);
}

std::string bar_chart(const std::vector<PairedFigure>& figures, bool with_baseline,
                      const std::string& title) {
  constexpr double kBarGap = 1;
  constexpr double kRowGap = 8;
  const double bar_height = with_baseline ? 13 : 18;
  const double row_height = with_baseline ? 2 * bar_height + kBarGap : bar_height;
  double longest_ms = kShortestAxisMs;
  for (const PairedFigure& figure : figures) {
    longest_ms = std::max({longest_ms, figure.now, figure.before});
  }
  std::string svg;
  double top = kRowGap / 2;
  for (const PairedFigure& figure : figures) {
    svg += svg_label(kBarsLeft - 8, top + row_height / 2, "end name", figure.name);
    svg += svg_bar(top, bar_height, figure.now, longest_ms, "now");
    if (with_baseline) {
      svg += svg_bar(top + bar_height + kBarGap, bar_height, figure.before, longest_ms, "before");
    }
    top += row_height + kRowGap;
  }
  return svg_element(kBarsWidth, top, title, svg);
}

}  // namespace inglewold
