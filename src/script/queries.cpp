#include "script/queries.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/advice.hpp"
#include "game/words.hpp"
#include "sim/explain.hpp"
#include "sim/siting.hpp"
#include "sim/steward.hpp"
#include "sim/town_planning.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

VillageId existing(const World& world, VillageId village) {
  if (village >= world.villages.size()) {
    throw InputError("village",
                     say("the villages are numbered from 0 to {}", world.villages.size() - 1));
  }
  return village;
}

template <class T>
Id<T> existing(const Pool<T>& pool, Id<T> id, const char* argument) {
  if (!pool.contains(id)) {
    throw InputError(argument, tr("there is none with that id, or not any more"));
  }
  return id;
}

Tile existing(const World& world, Tile near) {
  if (!world.land.tiles.contains(near)) {
    throw InputError("near", say("{},{} is off the map", near.x, near.y));
  }
  return near;
}

VillageReport report_on(const World& world, VillageId village) {
  return inspect(world, {world.villages[existing(world, village)].centre}).village;
}

}  // namespace

TimeAnswer TimeQuery::ask(const World& world) {
  const Weather weather = weather_at(world.content->climate, world.dice.weather, world.tick);
  return {.tick = world.tick,
          .day = day_number(world.tick),
          .year = year_number(world.tick),
          .hour = time_of_day(world.tick) / kTicksPerHour,
          .minute = time_of_day(world.tick) % kTicksPerHour / kTicksPerMinute,
          .season = season_at(world.tick),
          .period = period_of_day(world),
          .rain = weather.rain,
          .snow = weather.snow,
          .wind = weather.wind};
}

MapAnswer MapQuery::ask(const World& world) {
  MapAnswer map{world.land.tiles.size(), world.land.camp(), world.land.find(LandmarkName::kPond),
                static_cast<int>(world.villages.size())};
  for (const Landmark& landmark : world.land.landmarks) {
    map.landmarks.push_back({landmark.name, landmark.tile});
  }
  return map;
}

std::optional<TileAnswer> TileQuery::ask(const World& world) const {
  const Tile tile{x, y};
  if (!world.land.tiles.contains(tile)) {
    return std::nullopt;
  }
  const LandTile& ground = world.land.tiles[tile];
  TileAnswer answer{ground.height_cm, std::max(0, ground.depth_cm()), ground.road,
                    tile_cost(world, tile) != kBlocked};
  if (const BuildingId building = world.building_at(tile)) {
    answer.building = building;
  }
  if (const ResourceId resource = world.resource_at(tile)) {
    answer.resource = answer_about(world, resource);
  }
  return answer;
}

VillageAnswer VillageQuery::ask(const World& world) const {
  const VillageReport report = report_on(world, village);
  VillageAnswer answer{.centre = report.village.centre,
                       .milestone = report.village.milestone,
                       .people = report.people,
                       .children = report.children,
                       .beds = report.beds,
                       .homeless = report.homeless,
                       .contentment = report.village.contentment,
                       .hours_of_food = report.hours_of_food,
                       .marked = report.marked,
                       .stock = amounts_by_good(*world.content, report.stock),
                       .targets = amounts_by_good(*world.content, report.village.targets)};
  for (const Mention& idler : report.idle) {
    answer.idle.push_back(idler.id);
  }
  for (const Trouble& trouble : report.troubles) {
    answer.troubles.push_back(trouble.building.id);
  }
  for (const Happening& line : report.village.chronicle) {
    answer.chronicle.push_back(answer_about(world, village, line));
  }
  return answer;
}

std::vector<PersonAnswer> PeopleQuery::ask(const World& world) const {
  std::vector<PersonAnswer> people;
  for (const PersonId id : world.holdings(existing(world, village)).people) {
    people.push_back(answer_about(world, id));
  }
  return people;
}

std::optional<PersonAnswer> PersonQuery::ask(const World& world) const {
  return world.people.contains(person) ? std::optional(answer_about(world, person)) : std::nullopt;
}

std::vector<BuildingAnswer> BuildingsQuery::ask(const World& world) const {
  const VillageId owner = existing(world, village);
  std::vector<BuildingAnswer> buildings;
  world.buildings.for_each([&](BuildingId id, const Building& building) {
    if (world.village_of(id) == owner && kind.value_or(building.kind) == building.kind) {
      buildings.push_back(answer_about(world, id));
    }
  });
  return buildings;
}

std::optional<BuildingAnswer> BuildingQuery::ask(const World& world) const {
  return world.buildings.contains(building) ? std::optional(answer_about(world, building))
                                            : std::nullopt;
}

std::vector<ResourceAnswer> ResourcesQuery::ask(const World& world) const {
  std::vector<ResourceAnswer> found;
  for (const Tile tile :
       TileRect::around(existing(world, near), range.value).clipped(world.land.tiles.bounds())) {
    const ResourceId id = world.resource_at(tile);
    if (id && squared_distance(near, tile) <= range.value * range.value &&
        (!kind || kind == world.resources[id].kind)) {
      found.push_back(answer_about(world, id));
    }
  }
  std::ranges::sort(found, {}, [this](const ResourceAnswer& one) {
    return std::pair(squared_distance(near, one.tile), one.tile);
  });
  return found;
}

std::vector<CreatureAnswer> CreaturesQuery::ask(const World& world) const {
  std::vector<CreatureAnswer> creatures;
  for (const CreatureId id : world.holdings(existing(world, village)).creatures) {
    const Creature& creature = world.creatures[id];
    creatures.push_back({creature.kind, tile_at(creature, world.tick),
                         world.kind_of(creature).is_fierce(),
                         creature.pen ? std::optional(creature.pen) : std::nullopt});
  }
  return creatures;
}

std::vector<BuildingKindAnswer> BuildingKindsQuery::ask(const World& world) const {
  const Content& content = *world.content;
  const MilestoneId reached = world.villages[existing(world, village)].milestone;
  std::vector<BuildingKindAnswer> kinds;
  for (const BuildingKindId id : content.buildings.ids()) {
    const BuildingKind& kind = content.buildings[id];
    BuildingKindAnswer answer{.kind = id,
                              .description = translated(kind.description),
                              .size = kind.size,
                              .beds = kind.beds,
                              .workers = kind.employs.workers,
                              .unlocked_by = kind.unlocked_by,
                              .unlocked = kind.unlocked_by <= reached};
    for (const Goods& cost : kind.cost) {
      answer.cost[content.goods.name(cost.good)] = cost.amount;
    }
    std::ranges::copy_if(content.goods.ids(), std::back_inserter(answer.makes),
                         [&](GoodId good) { return kind.makes(good); });
    kinds.push_back(std::move(answer));
  }
  return kinds;
}

std::optional<PlaceBuilding> SiteQuery::ask(const World& world) const {
  const std::optional<PlaceBuilding> site =
      near ? find_site(world, {kind, existing(world, *near)})
           : choose_site(world, existing(world, village), kind);
  return site && !check_site(world, *site) ? site : std::nullopt;
}

std::vector<Command> StewardQuery::ask(const World& world) const {
  std::vector<Command> orders = steward_advice(world, existing(world, village));
  std::erase_if(orders, [&](const Command& order) {
    return static_cast<bool>(try_command(world, order).refusal);
  });
  return orders;
}

ExplanationAnswer ExplainQuery::ask(const World& world) const {
  if (building && !person && !good) {
    return answer_about(world, explain(world, existing(world.buildings, *building, "building")));
  }
  if (person && !building && !good) {
    return answer_about(world, explain(world, existing(world.people, *person, "person")));
  }
  if (good && !building && !person) {
    return answer_about(world, explain(world, existing(world, village), *good));
  }
  throw InputError("explain", tr("name one building, person or good"));
}

std::vector<std::string> AdviceQuery::ask(const World& world) const {
  const VillageReport report = report_on(world, village);
  WorldView view;
  update_view(world, view, {.chunks = TileRect{}});
  std::vector<std::string> lines;
  if (report.people == 0 && !report.village.fate.empty()) {
    lines.push_back(answer_about(world, report.village.fate).words);
  }
  for (const Advice& advice : advise(view, report)) {
    lines.emplace_back(advice.words.view());
  }
  for (const Trouble& trouble : report.troubles) {
    lines.push_back(answer_about(world, explain(world, trouble.building.id)).words);
  }
  return lines;
}

}  // namespace inglewold
