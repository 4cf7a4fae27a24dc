#include "app/totals.hpp"

namespace inglewold {

Totals::Totals(const World& world)
    : stock(world.content->goods.size()), produced(world.ledger.produced) {
  const auto add = [](auto& sums, const auto& more) {
    std::ranges::transform(sums, more, sums.begin(), std::plus{});
  };
  for (const Village& village : world.villages) {
    add(deaths, village.deaths);
    add(evening, village.evening);
    births += village.births;
  }
  for (const VillageIndex& village : world.index.villages) {
    add(stock, village.stock);
  }
}

Totals Totals::since(const Totals& earlier) const {
  // A rewound game can end before it began.
  const auto gain = []<class T>(T now, T before) { return std::max(now - before, T{}); };
  Totals gained = *this;
  std::ranges::transform(produced, earlier.produced, gained.produced.begin(), gain);
  std::ranges::transform(deaths, earlier.deaths, gained.deaths.begin(), gain);
  gained.births = gain(births, earlier.births);
  return gained;
}

}  // namespace inglewold
