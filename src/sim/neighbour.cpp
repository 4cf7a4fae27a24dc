#include "sim/neighbour.hpp"

#include "core/input_error.hpp"
#include "sim/founding.hpp"
#include "sim/migrants.hpp"
#include "sim/tick.hpp"
#include "terrain/valley.hpp"

namespace inglewold {
namespace {

constexpr int kNeighboursTiles = 192;
constexpr int kPlotsApartTiles = 6;
/// Long enough for everyone to have got to their work.
constexpr Tick kHeadStart = 90 * kTicksPerMinute;

/// Streets that wander out from a green, with a plot to either side at each bend, nearest first.
std::vector<Tile> lay_streets(Scenario& plan, int streets, int plots, Random& dice) {
  const int first = dice.below(static_cast<int>(kNeighbourSteps.size()));
  constexpr std::array<Tile, 8> kRoundTheCompass{
      {{6, 0}, {4, 4}, {0, 6}, {-4, 4}, {-6, 0}, {-4, -4}, {0, -6}, {4, -4}}};
  std::vector<Tile> places;
  plan.lanes.assign(streets, {Tile{}});
  while (std::ssize(places) < plots) {
    for (int street = 0; std::vector<Tile> & lane : plan.lanes) {
      const Tile way = kRoundTheCompass[(first + street++ * 8 / streets) % 8];
      const int east = dice.between(-2, 2);
      lane.push_back(lane.back() + way + Tile{east, dice.between(-2, 2)});
      const Tile aside{-way.y * 4 / kPlotsApartTiles, way.x * 4 / kPlotsApartTiles};
      places.insert(places.end(), {lane.back() + aside, lane.back() - aside});
    }
  }
  return places;
}

/// Enough of everything for a day.
std::vector<Goods> provisions_of(const Content& content, int people) {
  std::vector<Goods> goods;
  for (const GoodId good : content.goods.ids()) {
    const bool is_food = content.goods[good].nourishment() > 0;
    goods.push_back({good, is_food ? people / 2 + 1 : content.goods[good].target / 60 + 8});
  }
  return goods;
}

Scenario plan_of(const World& home, SettlementId id, int shrunk_percent) {
  constexpr int kResidentsAFigure = 220;
  const Content& content = *home.content;
  const RegionRules& rules = content.region;
  const Settlement& settlement = home.region.settlements[id];
  const int people = std::min(
      std::clamp(16 + settlement.residents / kResidentsAFigure, 16, 120) * shrunk_percent / 100,
      static_cast<int>(settlement.roll.size()));
  const int homes = people / std::max(1, content.buildings[rules.home].beds - 1) + 1;
  const std::vector<BuildingKindId>& trades = content.livelihoods[settlement.livelihood].builds;
  const int works = std::max(static_cast<int>(trades.size()), people / 4) * shrunk_percent / 100;
  Scenario plan{.settlers = people, .begins_at = std::max(0, home.tick - kHeadStart)};
  // They work for a whole town, so no stock is ever enough.
  for (const GoodId good : content.goods.ids()) {
    plan.targets.push_back({good, kMaxAmount});
  }
  Random dice = Random::stream(home.region.seed, "streets").at(id, 0);
  const std::vector<Tile> plots =
      lay_streets(plan, std::clamp(2 + people / 25, 3, 6), homes + works + 4, dice);
  auto plot = plots.begin();
  const std::vector<Goods> fuel{{content.buildings[rules.fire].burns.good, 6}};
  plan.buildings = {
      {.kind = rules.fire, .goods = fuel},
      {.kind = rules.post, .near = *plot++},
      {.kind = rules.store, .near = *plot++, .goods = provisions_of(content, people)}};
  for (int built = 0; built < homes + works; ++built) {
    // Homes crowd the middle, and every third plot there is a workshop.
    const int worked = std::max(built - homes, std::min(works, built / 3));
    const bool is_a_work = std::max(built + 1 - homes, std::min(works, (built + 1) / 3)) > worked;
    plan.buildings.push_back(
        {is_a_work ? trades[worked % trades.size()] : rules.home, rules.home, *plot++});
  }
  plan.buildings.push_back({.kind = rules.fire, .near = *plot, .goods = fuel});
  return plan;
}

/// Its leader, its owner and those who left the valley come first.
void cast_its_people(World& place, const World& home, SettlementId id) {
  const Region& region = home.region;
  const Settlement& settlement = region.settlements[id];
  std::vector<NotableId> cast = settlement.roll;
  std::ranges::sort(cast, {}, [&](NotableId one) {
    const Notable& notable = region.notables[one];
    return std::tuple(one != settlement.leader && one != settlement.owner,
                      !notable.who.lived_in_the_valley, static_cast<bool>(notable.caravan),
                      notable.place_in_roll);
  });
  for (std::size_t part = 0; const PersonId person : place.holdings(0).people) {
    const NotableId one = cast[part++];
    const Notable& notable = region.notables[one];
    Person& figure = place.people[person];
    take_on_identity(place, figure, notable.who);
    figure.life.dies_at = kNever;
    figure.life.story.clear();
    figure.renown = {one == settlement.leader, notable.treasure > 0,
                     std::ranges::any_of(region.dealings.affairs, [&](const Affair& affair) {
                       return !affair.is_over() && affair.asker == notable.who.name;
                     })};
  }
  for (const PersonId person : place.holdings(0).people) {
    const auto played_by = [&](NotableId one) {
      const auto part = static_cast<std::size_t>(std::ranges::find(cast, one) - cast.begin());
      return part < place.holdings(0).people.size() ? place.holdings(0).people[part] : PersonId{};
    };
    const Notable& notable = region.notables[cast[person.index]];
    place.people[person].life.partner = played_by(notable.partner);
    place.people[person].life.parents = {played_by(notable.parent)};
  }
}

/// Land that has no room for all of it gets a smaller plan.
World lay_out_neighbour(const World& home, SettlementId id) {
  constexpr int kSmallestPercent = 40;
  const std::uint64_t seed = Random::stream(home.region.seed, "neighbours").at(id, 0).state;
  const Land land = generate_valley(seed, kNeighboursTiles);
  for (int percent = 100;; percent -= 20) {
    try {
      return found_world(home.content, plan_of(home, id, percent), land, seed);
    } catch (const InputError&) {
      if (percent <= kSmallestPercent) {
        throw;
      }
    }
  }
}

}  // namespace

World found_neighbour(const World& home, SettlementId id) {
  World place = lay_out_neighbour(home, id);
  place.dice.weather = home.dice.weather;
  place.roll = home.roll;
  place.villages[0].chronicle.clear();
  cast_its_people(place, home, id);
  Clockwork clockwork;
  while (place.tick < std::max(home.tick, kHeadStart)) {
    advance(place, clockwork);
  }
  return place;
}

}  // namespace inglewold
