#include <numeric>

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/book_ledgers.hpp"
#include "ui/icons.hpp"
#include "ui/plot.hpp"

namespace inglewold {
namespace {

constexpr Stroke kChiefStroke{Stroke::Kind::kSolid, ink::kLink};
constexpr Stroke kBedsStroke{Stroke::Kind::kDashed, ink::kFaint};
constexpr Stroke kChildrenStroke{Stroke::Kind::kDotted, ink::kGood};
constexpr Stroke kMadeStroke{Stroke::Kind::kBar, ink::kLeaf};
constexpr Stroke kUsedStroke{Stroke::Kind::kHollowBar, ink::kWarning};
constexpr Ems kUpperPlotEms{kChartsEms, 9.5F};
constexpr Ems kLowerPlotEms{kChartsEms, 7.5F};

/// The part of a page that is within a span.
struct Charted {
  Charted(const ChartPage& page, ChartSpan span) : points(page.points), days(page.days) {
    constexpr std::array kLengths{2 * kTicksPerDay, kDaysPerYear * kTicksPerDay, kLastTick};
    const Tick now = points.back().tick;
    const Tick first_known = std::min(points.front().tick, std::max(0, days.front().began));
    from = std::max(first_known, now - kLengths.at(static_cast<std::size_t>(span)));
    to = std::max(now, from + kTicksPerDay);
    while (points.size() > 1 && points[1].tick <= from) {
      points = points.subspan(1);
    }
    while (days.size() > 1 && days.front().began + kTicksPerDay <= from) {
      days = days.subspan(1);
    }
  }

  [[nodiscard]] int most(int ChartPoint::* figure) const {
    return std::ranges::max(points, {}, figure).*figure;
  }
  [[nodiscard]] const ChartPoint& nearest(Tick tick) const {
    return *std::ranges::min_element(
        points, {}, [tick](const ChartPoint& point) { return std::abs(point.tick - tick); });
  }

  std::span<const ChartPoint> points;
  std::span<const ChartDay> days;
  Tick from = 0;
  Tick to = 0;
};

void plot_population(const Charted& charted) {
  show_stroke_key(tr("Population"), kChiefStroke, tr("Everyone who lives here."));
  ImGui::SameLine();
  show_stroke_key(tr("Beds"), kBedsStroke, tr("Newcomers and births need a spare one."));
  ImGui::SameLine();
  show_stroke_key(tr("Children"), kChildrenStroke, tr("Those who are too young to work."));
  const Plot plot(kUpperPlotEms, charted.from, charted.to,
                  std::max(charted.most(&ChartPoint::people), charted.most(&ChartPoint::beds)));
  plot.line(charted.points, &ChartPoint::beds, kBedsStroke);
  plot.line(charted.points, &ChartPoint::children, kChildrenStroke);
  plot.line(charted.points, &ChartPoint::people, kChiefStroke);
  if (const std::optional<Tick> tick = plot.pointed()) {
    const ChartPoint& point = charted.nearest(*tick);
    tooltip(say("{}\nFolk: {}, of whom children: {}.\nBeds: {}.", date_and_time(point.tick),
                point.people, point.children, point.beds));
  }
}

void plot_contentment(const Charted& charted) {
  show_stroke_key(tr("Contentment"), kChiefStroke, tr("It is reckoned each morning, out of 100."));
  const Plot plot(kLowerPlotEms, charted.from, charted.to, 100);
  plot.line(charted.points, &ChartPoint::contentment, kChiefStroke);
  if (const std::optional<Tick> tick = plot.pointed()) {
    const ChartPoint& point = charted.nearest(*tick);
    tooltip(say("{}\nContentment: {}", date_and_time(point.tick), point.contentment));
  }
}

void plot_stock(const Charted& charted, Ems size) {
  const Plot plot(size, charted.from, charted.to, charted.most(&ChartPoint::stock));
  plot.line(charted.points, &ChartPoint::stock, kChiefStroke);
  if (const std::optional<Tick> tick = plot.pointed()) {
    const ChartPoint& point = charted.nearest(*tick);
    tooltip(say("{}\nIn stock: {}", date_and_time(point.tick), point.stock));
  }
}

void plot_flows(const Charted& charted) {
  constexpr Tick kMargin = kTicksPerDay / 10;
  show_stroke_key(tr("Made in a day"), kMadeStroke, tr("What was made, gathered or caught."));
  ImGui::SameLine();
  show_stroke_key(tr("Used in a day"), kUsedStroke,
                  tr("What was eaten, burnt, built with, worked up, worn out or spoilt."));
  int most = 0;
  for (const ChartDay& day : charted.days) {
    most = std::max({most, day.made, day.used});
  }
  const Plot plot(kLowerPlotEms, charted.from, charted.to, most);
  for (const ChartDay& day : charted.days) {
    // A day that is cut short has narrower bars.
    const Tick from = std::max(charted.from, day.began);
    const Tick to = std::min(charted.to, day.began + kTicksPerDay);
    const Tick margin = std::min(kMargin, (to - from) / 10);
    plot.bar(from + margin, std::midpoint(from, to), day.made, kMadeStroke);
    plot.bar(std::midpoint(from, to), to - margin, day.used, kUsedStroke);
  }
  if (const std::optional<Tick> tick = plot.pointed()) {
    const ChartDay& day = *std::ranges::min_element(charted.days, {}, [&](const ChartDay& one) {
      return std::abs(one.began + kTicksPerDay / 2 - *tick);
    });
    tooltip(say("{}\n{} made, {} used", date_of(day.began + kTicksPerDay / 2), day.made, day.used));
  }
}

void show_chart_choices(BookDesk& book) {
  constexpr Ems kSubjectEms{7.5F, kRowEms};
  constexpr Ems kSpanEms{4, kRowEms};
  book.charts_goods &= !button(tr("Population"), kSubjectEms, !book.charts_goods);
  tooltip(tr("Folk, beds and contentment. Winters are shaded."));
  ImGui::SameLine(0, ems(0.2F));
  book.charts_goods |= button(tr("Production and use"), kSubjectEms, book.charts_goods);
  tooltip(tr("One good's stock, and how much was made and used each day. Winters are shaded."));
  const auto span = [&](ChartSpan which, const char* label, float gap) {
    ImGui::SameLine(0, ems(gap));
    if (button(label, kSpanEms, book.span == which)) {
      book.span = which;
    }
    tooltip(tr("How far back the charts go. They begin where this game was started or resumed."));
  };
  span(ChartSpan::kDays, tr("Two days"), kChartsEms - 2 * kSubjectEms.x - 3 * kSpanEms.x - 0.7F);
  span(ChartSpan::kYear, tr("A year"), 0.2F);
  span(ChartSpan::kAll, tr("All time"), 0.2F);
}

void show_charted_goods(const Content& content, BookDesk& book) {
  constexpr int kInARow = 18;
  constexpr float kSideEms = 1.72F;
  for (const GoodId good : content.goods.ids()) {
    if (good.index % kInARow != 0) {
      ImGui::SameLine(0, ems(0.15F));
    }
    const char* label = translated(content.goods[good].label);
    if (blank_button(label, {kSideEms, kSideEms}, book.charted == good)) {
      book.charted = good;
    }
    draw_icon({Plate().at({kSideEms / 2, kSideEms / 2}), ems(1.25F)}, content, good);
    tooltip(label);
  }
}

/// Null until the first answer. One about another good serves until the next, so nothing blinks.
const ChartPage* chart_page_of(const Game& game) {
  const BookPages& pages = game.snapshot().pages;
  return pages.query.charted && !pages.chart.points.empty() ? &pages.chart : nullptr;
}

}  // namespace

void show_charts(const Game& game, BookDesk& book) {
  show_chart_choices(book);
  if (book.charts_goods) {
    show_charted_goods(game.content(), book);
  }
  book.query.charted = book.charted;
  const ChartPage* page = chart_page_of(game);
  if (page == nullptr) {
    return;
  }
  const Charted charted(*page, book.span);
  if (book.charts_goods) {
    show_stroke_key(say("Stock of {}", noun(game.content().goods[page->good].label)).c_str(),
                    kChiefStroke, tr("What lies loose or in a store."));
    plot_stock(charted, kUpperPlotEms);
    plot_flows(charted);
  } else {
    plot_population(charted);
    plot_contentment(charted);
  }
}

void show_stock_chart(const Game& game, BookDesk& book, GoodId good, float width) {
  const Ems size{width, 5};
  // The Charts ledger has the first say.
  book.query.charted = book.query.charted.value_or(good);
  if (const ChartPage* page = chart_page_of(game); page != nullptr && page->good == good) {
    plot_stock(Charted(*page, ChartSpan::kYear), size);
  } else if (book.query.charted == good) {
    ImGui::Dummy({ems(size.x), ems(size.y)});
  }
}

}  // namespace inglewold
