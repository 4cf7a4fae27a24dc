#include "save/soundness.hpp"

#include "core/text.hpp"
#include "save/damage.hpp"
#include "save/parts.hpp"
#include "save/region_soundness.hpp"
#include "sim/fireside.hpp"

namespace inglewold {
namespace {

constexpr int kMostNeedLevel = 1 << 30;
constexpr std::int64_t kMostInTheLedger = std::int64_t{1} << 60;

void require_possible(bool holds, std::string_view what) {
  if (!holds) {
    throw Damage(say("is damaged: it has an impossible value for {}", what));
  }
}

bool is_a_time(Tick tick) {
  return tick == kNever || (tick >= kEarliestTick && tick <= kLatestTick);
}

bool is_a_count(std::int64_t count) {
  return count >= 0 && count <= kMostOfAnything;
}

template <class... Ticks>
bool are_times(Ticks... ticks) {
  return (is_a_time(ticks) && ...);
}

/// Looks at each part of a state by itself.
struct RangeChecker {
  const State& state;
  const Content& content;
  TileRect map = state.land.tiles.bounds();

  [[nodiscard]] bool is_past(Tick tick) const {
    return tick >= kEarliestTick && tick <= state.tick;
  }

  void operator()(const Tile& tile) const { require_possible(map.contains(tile), "a tile"); }
  void operator()(const Goods& goods) const { require_possible(is_a_count(goods.amount), "goods"); }
  void operator()(const Route& route) const { require_possible(route.is_sound(map), "a route"); }
  void operator()(const Resource& one) const {
    require_possible(is_a_time(one.ripe_at), "a plant");
  }
  void operator()(const Shunned& one) const { require_possible(is_a_time(one.until), "a quarry"); }
  void operator()(const Earthwork& work) const {
    require_possible(is_a_count(std::abs(std::int64_t{work.height_cm})), "an earthwork");
  }
  void operator()(const Stump& stump) const {
    require_possible(is_a_time(stump.felled_at), "a stump");
  }
  void operator()(const Landmark& landmark) const {
    require_possible(landmark.name <= LandmarkName::kLookout, "a landmark");
  }
  void operator()(const LandPoint& point) const {
    require_possible(is_a_count(point.east_cm) && is_a_count(point.south_cm) &&
                         is_a_count(std::abs(std::int64_t{point.height_cm})),
                     "a point on the land");
  }
  void operator()(const Fall& fall) const {
    require_possible(is_a_count(fall.half_width_cm), "a fall");
  }
  void operator()(const NameRoll& roll) const { require_possible(roll.is_sound(), "a name"); }
  void operator()(const Task& task) const {
    require_possible(task.action <= Action::kIdle, "a task");
  }

  void operator()(const Reason& reason) const {
    require_possible(reason.code <= kLastReason, "a reason");
  }

  void operator()(const Link& link) const {
    require_possible(link.about <= Link::About::kVillage, "an explanation");
  }

  void operator()(const RouteRequest& request) const {
    require_possible(is_past(request.asked_at), "a request for a route");
  }

  void operator()(const Happening& line) const {
    require_possible(line.event <= kLastEvent && is_past(line.tick) &&
                         (line.event != Event::kDied || line.subject >= kDiedOfWounds ||
                          line.subject < content.needs.size()),
                     "a chronicle");
  }

  void operator()(const Flow& flow) const {
    require_possible(
        std::ranges::all_of(flow.made, is_a_count) && std::ranges::all_of(flow.used, is_a_count),
        "a flow of goods");
  }

  void operator()(const Needs& needs) const {
    const auto is_a_level = [](std::int64_t level) { return std::abs(level) <= kMostNeedLevel; };
    require_possible(is_past(needs.reckoned_at) && std::ranges::all_of(needs.level, is_a_level) &&
                         std::ranges::all_of(needs.rate, is_a_level),
                     "a need");
  }

  void operator()(const Talk& talk) const {
    require_possible(!talk.with || (is_past(talk.began) && talk.turn > 0), "a talk");
  }

  void operator()(const Person& person) const {
    const Life& life = person.life;
    require_possible(person.village < state.villages.size() && person.mood <= Mood::kStroll &&
                         is_past(person.acting_since) && is_past(life.born_at) &&
                         life.story.size() <= kStoryLines &&
                         are_times(person.wake_at, life.dies_at, life.next_child_from,
                                   person.welfare.clothed_until, person.welfare.healed_at),
                     "a person");
  }

  void operator()(const Avatar& avatar) const {
    require_possible(TileRect{{}, map.high * kTileCm}.contains(avatar.place_cm()) &&
                         avatar.deed <= Deed::kRecover && avatar.seat < kInnerFirePlaces &&
                         is_past(avatar.began_at) &&
                         are_times(avatar.ends_at, avatar.talks_until, avatar.torch_until,
                                   avatar.healed_at, avatar.fit_at),
                     "the player");
  }

  void operator()(const Creature& creature) const {
    require_possible(creature.village < state.villages.size() && creature.gait <= Gait::kBiting &&
                         are_times(creature.wake_at, creature.rests_until),
                     "a creature");
  }

  void operator()(const Building& building) const {
    require_possible(building.facing <= Facing::kWest && building.stage <= Stage::kCondemned &&
                         building.priority <= kHighestPriority && is_a_count(building.work_done) &&
                         is_a_count(building.tool_wear) && is_a_time(building.lit_until) &&
                         building.crop.reaped <= building.crop.sown,
                     "a building");
  }

  void operator()(const Village& village) const {
    const std::size_t goods = content.goods.size();
    require_possible(
        village.targets.size() == goods && village.flows.size() == goods &&
            std::ranges::all_of(village.targets, is_a_count) &&
            std::ranges::all_of(village.deaths, is_a_count) &&
            std::ranges::all_of(village.evening, is_a_count) && is_a_count(village.births) &&
            is_a_count(village.chronicled) && is_past(village.last_death_at) &&
            std::ranges::max(village.priorities) <= kHighestPriority &&
            village.chronicle.size() <= kChronicleLines && village.stumps.size() <= kMostStumps &&
            village.earthworks.size() <= kMostEarthworks &&
            std::ranges::is_sorted(village.earthworks, {}, &Earthwork::tile),
        "a village");
  }

  void operator()(const Guest& guest) const {
    require_possible(guest.role <= GuestRole::kRaider && is_a_time(guest.leaves_at) &&
                         (!guest || state.region.exists()),
                     "a guest");
  }

  void operator()(const Ledger& ledger) const {
    if (&ledger == &state.region.ledger && !state.region.exists()) {
      return;
    }
    const auto is_an_amount = [](std::int64_t amount) {
      return amount > -kMostInTheLedger && amount < kMostInTheLedger;
    };
    for_each_field(ledger, [&](std::string_view, const std::vector<std::int64_t>& amounts) {
      require_possible(
          amounts.size() == content.goods.size() && std::ranges::all_of(amounts, is_an_amount),
          "the ledger");
    });
  }
};

void require_sound_land(const Land& land) {
  require_possible(!land.tiles.bounds().empty() && land.find(LandmarkName::kCamp), "the land");
  for (const auto& chunk : land.tiles.packed().chunks) {
    require_possible(
        std::ranges::all_of(chunk,
                            [](const LandTile& tile) {
                              return is_a_count(std::abs(std::int64_t{tile.height_cm})) &&
                                     (tile.water_cm == LandTile::kNoWater ||
                                      is_a_count(std::abs(std::int64_t{tile.water_cm})));
                            }),
        "a height");
  }
}

void require_footprints_on_the_map(const State& state, const Content& content) {
  const TileRect map = state.land.tiles.bounds();
  state.buildings.for_each([&](BuildingId /*id*/, const Building& building) {
    const Footprint footprint =
        footprint_of(content.buildings[building.kind], building.corner, building.facing);
    require_possible(
        footprint.tiles.clipped(map) == footprint.tiles && map.contains(footprint.door),
        "the place of a building");
  });
}

}  // namespace

void require_sound_pools(const State& state) {
  require_possible(state.resources.is_sound() && state.buildings.is_sound() &&
                       state.piles.is_sound() && state.people.is_sound() &&
                       state.creatures.is_sound() && state.route_queue.is_sound() &&
                       state.region.caravans.is_sound() && state.region.notables.is_sound(),
                   "a list of things");
}

void require_sound_values(const State& state, const Content& content) {
  require_possible(state.tick >= 0 && state.tick <= kLastTick, "the time");
  require_sound_land(state.land);
  const Tile size = state.land.tiles.size();
  const int plots = std::max(1, (size.x / kPlotTiles) * (size.y / kPlotTiles));
  require_possible(!state.villages.empty() && std::ssize(state.villages) <= plots,
                   "the number of villages");
  const RangeChecker checker{state, content};
  for_each_part(state, checker);
  require_footprints_on_the_map(state, content);
  require_possible(is_sound_region(state.region, content, state.tick), "the region");
}

}  // namespace inglewold
