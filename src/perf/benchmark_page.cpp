#include "perf/benchmark_page.hpp"

#include "core/text.hpp"
#include "perf/benchmark_charts.hpp"
#include "perf/html.hpp"

namespace inglewold {
namespace {

constexpr const char* kPageHead = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { --ink: #3b2a1e; --faint: #77624b; --rule: #e2d5b6; --now: #245578; --before: #c98a2b; }
body { max-width: 970px; margin: 0 auto; padding: 20px 16px; background: #f1e5c8; color: var(--ink);
  font: 15px/1.45 Lato, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2 { font-family: Vollkorn, Georgia, serif; margin: 0 0 10px; overflow-wrap: anywhere; }
section, .note { margin: 14px 0; padding: 16px 24px; background: #fffbf0; border-radius: 8px;
  border: 1px solid #d3be92; }
.note { padding: 10px 24px; border-left: 6px solid var(--before); overflow-wrap: anywhere; }
.note ul { margin: 4px 0 0; padding-left: 18px; }
.note.good { border-left-color: #3f6b2c; }
.note.bad { border-left-color: #a82e1e; }
.wide { overflow-x: auto; }
.wide + .wide, .charts + .wide { margin-top: 18px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 3px 0 3px 14px; text-align: right; white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; }
tbody tr { border-top: 1px solid var(--rule); }
thead th, .facts tbody th, .aside, .aside th { color: var(--faint); font-weight: normal; }
tbody .aside { border: 0; font-size: 13px; }
.aside > * { padding-top: 0; }
.aside th:first-child { padding-left: 14px; }
.facts td, .facts thead th { text-align: left; white-space: normal; }
mark { padding: 1px 5px; border-radius: 4px; background: #a82e1e; color: white; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(280px, 1fr)); gap: 0 24px; }
figure { margin: 10px 0; }
figcaption { font-weight: bold; }
.key { margin-left: 14px; font-weight: normal; color: var(--faint); }
.key::before { content: ""; display: inline-block; width: 11px; height: 11px; margin-right: 5px;
  border-radius: 2px; background: var(--colour); }
.now { --colour: var(--now); }
.before { --colour: var(--before); }
svg { display: block; width: 100%; margin-top: 6px; }
text { font-size: 12px; fill: var(--faint); dominant-baseline: central; }
text.now, text.name { fill: var(--ink); }
text.name { font-size: 14px; }
.end { text-anchor: end; }
.middle { text-anchor: middle; }
.grid { stroke: var(--rule); }
rect { fill: var(--colour); }
polyline { fill: none; stroke: var(--colour); stroke-width: 1.6; stroke-linejoin: round; }
.worst { stroke-width: 1; opacity: 0.35; }
</style>
)";

std::string html_element(const char* tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>", tag, html_text(text));
}

std::string html_row(const FigureTable::Row& row) {
  std::string html = row.is_aside ? R"(<tr class="aside">)" : "<tr>";
  for (const FigureTable::Cell& cell : row.cells) {
    html += cell.is_regression ? "<td>" + html_element("mark", cell.text) + "</td>"
                               : html_element(&cell == row.cells.data() ? "th" : "td", cell.text);
  }
  return html + "</tr>\n";
}

std::string html_table(const FigureTable& table, const char* kind = "figures") {
  if (table.rows.empty()) {
    return {};
  }
  std::string html = fmt::format(R"(<div class="wide"><table class="{}"><thead><tr>)", kind);
  for (const std::string& heading : table.headings) {
    html += html_element("th", heading);
  }
  html += "</tr></thead><tbody>\n";
  for (const FigureTable::Row& row : table.rows) {
    html += html_row(row);
  }
  return html + "</tbody></table></div>\n";
}

FigureTable turned_on_its_side(const FigureTable& table) {
  FigureTable turned{{table.headings[0]}};
  for (const FigureTable::Row& row : table.rows) {
    turned.headings.push_back(row.cells[0].text);
  }
  for (std::size_t column = 1; column < table.headings.size(); ++column) {
    FigureTable::Row line{{{table.headings[column]}}};
    for (const FigureTable::Row& row : table.rows) {
      line.cells.push_back(row.cells[column]);
    }
    turned.rows.push_back(line);
  }
  return turned;
}

std::string html_note(const char* kind, const std::string& title,
                      const std::vector<std::string>& points) {
  std::string list;
  for (const std::string& point : points) {
    list += html_element("li", point);
  }
  return fmt::format("<div class=\"note {}\">{}{}</div>\n", kind, html_element("strong", title),
                     list.empty() ? "" : "<ul>" + list + "</ul>");
}

std::string html_figure(const std::string& title, bool with_baseline, const std::string& svg) {
  if (svg.empty()) {
    return {};
  }
  const std::string keys =
      fmt::format(R"(<span class="key now">{}</span><span class="key before">{}</span>)",
                  html_text(tr("this run")), html_text(tr("baseline")));
  return fmt::format("<figure><figcaption>{}{}</figcaption>{}</figure>\n", html_text(title),
                     with_baseline ? keys : "", svg);
}

std::vector<PairedFigure> paired_percentiles(const JudgedScene& scene) {
  const Spread& now = scene.now->frame_ms;
  const Spread before = scene.before == nullptr ? Spread{} : scene.before->frame_ms;
  return {{tr("best"), now.min, before.min}, {"p50", now.p50, before.p50},
          {tr("mean"), now.avg, before.avg}, {"p95", now.p95, before.p95},
          {"p99", now.p99, before.p99},      {tr("worst"), now.max, before.max}};
}

std::string scene_section(const JudgedScene& scene) {
  const bool with_baseline = scene.before != nullptr;
  const auto bars = [&](const std::string& title, const std::vector<PairedFigure>& figures) {
    return html_figure(title, with_baseline,
                       figures.empty() ? "" : bar_chart(figures, with_baseline, title));
  };
  const std::string over_time = tr("Frame time through the scene");
  return fmt::format("<section>{}\n{}<div class=\"charts\">{}{}</div>\n{}</section>\n",
                     html_element("h2", scene.now->name),
                     html_figure(over_time, with_baseline, trace_chart(scene, over_time)),
                     bars(tr("Frame time, ms"), paired_percentiles(scene)),
                     bars(tr("Mean of each phase, ms"), paired_phases(scene)),
                     html_table(pass_table(scene)));
}

}  // namespace

std::string benchmark_page(const BenchmarkReport& report) {
  const std::string title = say("Inglewold benchmark: {}", report.run->path.filename().string());
  std::string html = kPageHead + html_element("title", title) + '\n' +
                     html_element("h1", tr("Inglewold benchmark")) + '\n';
  if (report.baseline != nullptr) {
    const char* at_best = report.compared_a_scene() ? "good" : "warning";
    html += html_note(report.regressions.empty() ? at_best : "bad", report.verdict(),
                      report.regressions);
  }
  if (!report.warnings.empty()) {
    html += html_note("warning", tr("Read with care"), report.warnings);
  }
  html += "<section>" +
          (report.scenes.empty()
               ? html_text(tr("No scene was finished."))
               : html_table(frame_time_table(report)) + html_table(workload_table(report))) +
          "</section>\n";
  for (const JudgedScene& scene : report.scenes) {
    html += scene_section(scene);
  }
  return html + "<section>" + html_table(turned_on_its_side(provenance_table(report)), "facts") +
         "</section>\n";
}

}  // namespace inglewold
