#include "game/annals.hpp"

#include <cmath>

#include "game/forecast.hpp"
#include "sim/needs.hpp"

namespace inglewold {
namespace {

// A village's figures are its people, children, beds and contentment, and then for each good its
// stock and what was made and used yesterday.
constexpr std::size_t kFiguresOfFolk = 4;
constexpr std::size_t kFiguresOfAGood = 3;
constexpr std::size_t kAnnalsBytes = std::size_t{24} << 20U;
constexpr std::size_t kFewestAnnals = 64;
constexpr std::size_t kMostAnnals = 768;

ChartPoint folk_figures_of(const World& world, VillageId village) {
  const VillageIndex& holdings = world.holdings(village);
  const auto children = std::ranges::count_if(
      holdings.people, [&](PersonId id) { return !is_adult(world, world.people[id]); });
  return {world.tick, static_cast<int>(holdings.people.size()), static_cast<int>(children),
          holdings.beds, world.villages[village].contentment};
}

void add_annals_of(const World& world, VillageId village, std::vector<std::int32_t>& figures) {
  const ChartPoint folk = folk_figures_of(world, village);
  figures.insert(figures.end(), {folk.people, folk.children, folk.beds, folk.contentment});
  for (const GoodId good : world.content->goods.ids()) {
    const Flow& flow = world.villages[village].flows[good.index];
    figures.insert(figures.end(),
                   {world.holdings(village).stock[good.index], flow.made[1], flow.used[1]});
  }
}

void add_chart_day(const ChartDay& day, std::vector<ChartDay>& days) {
  const bool is_of_the_game = day.began + kTicksPerDay > 0;
  if (is_of_the_game && (days.empty() || days.back().began < day.began)) {
    days.push_back(day);
  }
}

}  // namespace

Annals::Annals(const World& world)
    : figures_a_village_(kFiguresOfFolk + kFiguresOfAGood * world.content->goods.size()),
      most_entries_(std::clamp(
          kAnnalsBytes / (figures_a_village_ * world.villages.size() * sizeof(std::int32_t)),
          kFewestAnnals, kMostAnnals)) {
  entries_.reserve(most_entries_);
}

void Annals::note(const World& world, int branch) {
  const auto place_of_the_hour = [&] {
    return std::ranges::lower_bound(entries_, world.tick - world.tick % kTicksPerHour, {},
                                    &Entry::tick);
  };
  if (const auto known = place_of_the_hour();
      known != entries_.end() && known->tick / kTicksPerHour == world.tick / kTicksPerHour) {
    return;
  }
  Entry entry = entries_.size() < most_entries_ ? Entry{} : thin_out();
  entry.tick = world.tick;
  entry.branch = branch;
  entry.figures.clear();
  entry.figures.reserve(figures_a_village_ * world.villages.size());
  for (std::size_t village = 0; village < world.villages.size(); ++village) {
    add_annals_of(world, static_cast<VillageId>(village), entry.figures);
  }
  entries_.insert(place_of_the_hour(), std::move(entry));
}

Annals::Entry Annals::thin_out() {
  const auto loss = [this](std::size_t index) {
    const Tick gap = entries_[index + 1].tick - entries_[index - 1].tick;
    return gap / std::sqrt(entries_.back().tick - entries_[index].tick);
  };
  std::size_t least = 1;
  for (std::size_t index = 2; index + 1 < entries_.size(); ++index) {
    least = loss(index) < loss(least) ? index : least;
  }
  Entry spare = std::move(entries_[least]);
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(least));
  return spare;
}

void Annals::follow(const Timeline& timeline, Tick now) {
  const bool is_another_recording =
      std::exchange(recording_, timeline.first_trail).value_or(timeline.first_trail) !=
      timeline.first_trail;
  std::erase_if(entries_, [&](const Entry& entry) {
    const bool is_on_the_timeline = entry.branch < std::ssize(timeline.branches);
    return is_another_recording ||
           entry.tick > (is_on_the_timeline ? timeline.branches[entry.branch].shared_until : now);
  });
}

void Annals::chart(const World& world, VillageId village, GoodId good, ChartPage& page) const {
  page.good = good;
  page.points.clear();
  page.days.clear();
  for (const Entry& entry : entries_) {
    const std::size_t first = village * figures_a_village_;
    if (entry.tick >= world.tick || first >= entry.figures.size()) {
      continue;
    }
    const auto folk = std::span(entry.figures).subspan(first);
    const auto goods = folk.subspan(kFiguresOfFolk + kFiguresOfAGood * good.index);
    page.points.push_back({entry.tick, folk[0], folk[1], folk[2], folk[3], goods[0]});
    add_chart_day({books_opened_at(entry.tick, village) - kTicksPerDay, goods[1], goods[2]},
                  page.days);
  }
  page.points.push_back(folk_figures_of(world, village));
  page.points.back().stock = world.holdings(village).stock[good.index];
  const Flow& flow = world.villages[village].flows[good.index];
  const Tick today = books_opened_at(world.tick, village);
  add_chart_day({today - kTicksPerDay, flow.made[1], flow.used[1]}, page.days);
  add_chart_day({today, flow.made[0], flow.used[0]}, page.days);
}

}  // namespace inglewold
