#include "game/bottleneck.hpp"

#include "core/text.hpp"
#include "game/forecast.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

/// A building that waits counts for more than a stock that is running down.
std::vector<int> wants_by_good(const Content& content, const VillageReport& report, Tick tick) {
  constexpr int kWeightOfAHalt = 2;
  constexpr int kSoonHours = 2 * kHoursPerDay;
  std::vector<int> wants(content.goods.size());
  for (const Trouble& trouble : report.troubles) {
    if (trouble.halt.code == ReasonCode::kNeedsInput) {
      wants[trouble.halt.subject] += kWeightOfAHalt;
    }
  }
  // One food can stand in for another.
  const bool food_is_short = report.hours_of_food < kSoonHours;
  for (const GoodId good : content.goods.ids()) {
    const bool matters = content.goods[good].nourishment() == 0 || food_is_short;
    const std::optional<int> hours = forecast_of(report, tick, good).hours_left;
    wants[good.index] += matters && hours && *hours <= kSoonHours ? 1 : 0;
  }
  return wants;
}

std::optional<WorkplaceReport> most_troubled_maker(const Content& content,
                                                   std::span<const WorkplaceReport> workplaces,
                                                   GoodId good) {
  const auto rank = [](const WorkplaceReport& place) {
    return std::pair(place.is_in_trouble, place.halt.code == ReasonCode::kNeedsInput);
  };
  std::optional<WorkplaceReport> worst;
  for (const WorkplaceReport& place : workplaces) {
    if (content.buildings[place.kind].makes(good) && (!worst || rank(place) > rank(*worst))) {
      worst = place;
    }
  }
  return worst;
}

}  // namespace

Shortages find_shortages(const Content& content, const VillageReport& report,
                         std::span<const WorkplaceReport> workplaces, Tick tick) {
  const std::vector<int> wants = wants_by_good(content, report, tick);
  std::vector<int> blame(wants.size());
  Shortages shortages{std::vector<bool>(wants.size())};
  for (const GoodId wanted : content.goods.ids()) {
    shortages.is_short[wanted.index] = wants[wanted.index] > 0;
    GoodId root = wanted;
    // A chain may be a loop, so it is followed no further than there are goods.
    for (std::size_t steps = 0; steps < wants.size() && wants[wanted.index] > 0; ++steps) {
      const auto maker = most_troubled_maker(content, workplaces, root);
      if (!maker || maker->halt.code != ReasonCode::kNeedsInput) {
        break;
      }
      root = {maker->halt.subject};
    }
    blame[root.index] += wants[wanted.index];
  }
  if (const auto most = std::ranges::max_element(blame); most != blame.end() && *most > 0) {
    const GoodId good{static_cast<std::uint8_t>(most - blame.begin())};
    shortages.bottleneck = {good, most_troubled_maker(content, workplaces, good)};
  }
  return shortages;
}

std::string words_for(const Bottleneck& bottleneck, const Content& content) {
  const std::string good = noun(content.goods[bottleneck.good].label);
  if (!bottleneck.maker) {
    return say("The bottleneck is {}: no building here makes it.", good);
  }
  const WorkplaceReport& maker = *bottleneck.maker;
  const std::string& place = content.buildings[maker.kind].label;
  const ReasonCode code = maker.halt.code;
  if (maker.is_in_trouble || code == ReasonCode::kOutOfSeason || code == ReasonCode::kCropGrowing ||
      code == ReasonCode::kCropIsIn || code == ReasonCode::kTargetMet) {
    return say("The bottleneck is {}. {} · {}", good, translated(place),
               words_for(maker.halt, content));
  }
  return say("The bottleneck is {}: the {} cannot keep up. Give it more workers, or build another.",
             good, noun(place));
}

}  // namespace inglewold
