#include "sim/view.hpp"

#include "sim/affairs.hpp"
#include "sim/needs.hpp"
#include "sim/places.hpp"
#include "sim/skills.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

constexpr auto kChunkOfMover = [](const auto& mover) { return chunk_of(mover.tile); };
constexpr auto kOrderOfMover = [](const auto& mover) {
  return std::pair(chunk_of(mover.tile), mover.id);
};

template <class Walker>
Path path_of(const Walker& walker, Tick tick) {
  Path path;
  path.fill({walker.tile, tick});
  if (const Route& route = walker.route; !route.empty()) {
    const Route::Place here = route.at(tick);
    const Route::Place next = route.after(here);
    std::ranges::transform(
        std::array{route.before(here), here, next, route.after(next)}, path.begin(),
        [](const Route::Place& place) { return Waypoint{place.tile, place.reached_at}; });
  }
  return path;
}

Activity activity_of(const World& world, const Person& person) {
  const Task& task = person.task;
  Activity activity{.action = task.action,
                    .walking = person.walking,
                    .goods = task.goods,
                    .trade = trade_at_hand(world, person),
                    .indoors = person.is_indoors(),
                    .ordered = task.ordered,
                    .reason = task.reason};
  if (task.resource) {
    activity.resource = world.resources[task.resource].kind;
  } else if (task.action == Action::kPlant) {
    activity.resource = {static_cast<std::uint8_t>(task.which)};
  }
  if (task.creature) {
    activity.creature = world.creatures[task.creature].kind;
  }
  const BuildingId place =
      task.action == Action::kBorrow ? world.piles[task.pile].holder : task.building;
  if (const Building* building = world.buildings.find(place)) {
    activity.building = building->kind;
    activity.to_site = building->stage == Stage::kSite;
  }
  if (task.action == Action::kCraft || task.action == Action::kSow ||
      task.action == Action::kReap) {
    activity.goods = world.kind_of(task.building).employs.recipes[task.which].output;
  }
  return activity;
}

std::optional<TradeId> calling_of(const World& world, const Person& person) {
  const auto& minutes = person.life.minutes_practised;
  const auto* const most = std::ranges::max_element(minutes);
  return *most > 0 ? TradeId{static_cast<std::uint8_t>(most - minutes.begin())}
                   : trade_at_hand(world, person);
}

/// For most people the search ends among the first few. Of two who are as old, the first counts.
bool is_the_eldest(const World& world, PersonId id) {
  const Person& person = world.people[id];
  return std::ranges::none_of(world.holdings(person.village).people, [&](PersonId other) {
    return std::pair(world.people[other].life.born_at, other) < std::pair(person.life.born_at, id);
  });
}

/// Neither a friendship nor what came before the game began is in the chronicle.
bool is_in_the_news(const World& world, const Person& person) {
  constexpr Tick kNewsFor = 30 * kTicksPerMinute;
  const Story& story = person.life.story;
  return !story.empty() && story.back().tick > 0 && world.tick - story.back().tick < kNewsFor &&
         story.back().event != Event::kBefriended;
}

std::optional<TileRect> subject_of(const World& world, const Task& task) {
  std::optional<Tile> tile;
  if (task.resource) {
    tile = world.resources[task.resource].tile;
  } else if (task.creature) {
    tile = tile_at(world.creatures[task.creature], world.tick);
  } else if (task.action == Action::kPlant || task.action == Action::kDig) {
    tile = task.spot;
  } else if (task.action == Action::kCraft && world.kind_of(task.building).beside.water) {
    tile = water_beside(world, task.spot);
  }
  if (tile) {
    return TileRect::around(*tile, 0);
  }
  return task.building && !task.pile
             ? std::optional(world.footprint(world.buildings[task.building]).tiles)
             : std::nullopt;
}

CreatureView view_of_creature(const World& world, CreatureId id, const Creature& creature) {
  CreatureView view{id,
                    creature.kind,
                    tile_at(creature, world.tick),
                    path_of(creature, world.tick),
                    creature.walking,
                    creature.gait,
                    creature.wounds};
  view.is_led = static_cast<bool>(creature.led_by);
  if (const Person* person = world.people.find(creature.quarry.person)) {
    view.quarry = tile_at(*person, world.tick);
  } else if (const Creature* prey = world.creatures.find(creature.quarry.creature)) {
    view.quarry = tile_at(*prey, world.tick);
  } else if (creature.quarry.avatar) {
    view.quarry = world.avatar.tile();
  }
  return view;
}

/// A workplace's progress and wear are left out: they change too often to count as a change.
BuildingView view_of_building(const World& world, BuildingId id) {
  Building building = world.buildings[id];
  building.tool_wear = 0;
  building.work_done = building.stage == Stage::kStanding ? 0 : building.work_done;
  return {id, building, world.footprint(building),
          static_cast<int>(world.links(id).residents.size())};
}

/// Which resources, buildings, earthworks and stumps are in a chunk. Only a change of its ground
/// changes that.
void survey_chunk(const World& world, Tile chunk, ChunkView& view) {
  view.resources.clear();
  view.buildings.clear();
  view.earthworks.clear();
  const TileRect tiles = TileRect::of_chunk(chunk).clipped(world.land.tiles.bounds());
  const Village& village = world.villages[world.village_at(tiles.low)];
  view.stumps.clear();
  std::ranges::copy_if(village.stumps, std::back_inserter(view.stumps), [&](const Stump& stump) {
    return tiles.contains(stump.tile) && !world.building_at(stump.tile) &&
           !world.land.tiles[stump.tile].road;
  });
  std::ranges::copy_if(village.earthworks, std::back_inserter(view.earthworks),
                       [&](const Earthwork& work) { return tiles.contains(work.tile); });
  for (const Tile tile : tiles) {
    if (world.resource_at(tile)) {
      view.resources.push_back({.tile = tile});
    } else if (const BuildingId id = world.building_at(tile);
               id && world.buildings[id].corner == tile) {
      view.buildings.push_back({id});
    }
  }
}

void copy_things(const World& world, Tile chunk, ChunkView& view) {
  for (Resource& resource : view.resources) {
    resource = world.resources[world.resource_at(resource.tile)];
  }
  view.piles.clear();
  const auto add_pile = [&](PileId pile) { view.piles.push_back(world.piles[pile]); };
  for (BuildingView& seen : view.buildings) {
    seen = view_of_building(world, seen.id);
    std::ranges::for_each(world.links(seen.id).piles, add_pile);
  }
  const TileRect tiles = TileRect::of_chunk(chunk);
  for (const auto [pile, at] : world.holdings(world.village_at(tiles.low)).loose_piles) {
    if (tiles.contains(at)) {
      add_pile(pile);
    }
  }
}

void update_chunks(const World& world, WorldView& view) {
  if (view.chunks.size() != world.changes.size()) {
    view.chunks = Grid<ChunkView>(world.changes.size());
  }
  bool ground_changed = false;
  for (const Tile chunk : world.changes.bounds()) {
    ChunkView& copy = view.chunks[chunk];
    if (copy.changes.ground != world.changes[chunk].ground) {
      ground_changed = true;
      survey_chunk(world, chunk, copy);
    }
    if (copy.changes != world.changes[chunk]) {
      copy.changes = world.changes[chunk];
      copy_things(world, chunk, copy);
    }
  }
  if (ground_changed) {
    view.land = world.land;
  }
}

void update_movers(const World& world, WorldView& view, const Outlook& outlook) {
  // A walker is listed where their leg began.
  const TileRect area =
      outlook.chunks
          ? TileRect{outlook.chunks->low * kChunkTiles, outlook.chunks->high * kChunkTiles}.grown(
                kLegSteps)
          : world.land.tiles.bounds();
  view.figures.clear();
  world.index.people.for_each_in(
      area, [&](PersonId id) { view.figures.push_back(figure_of(world, id)); });
  const Person* followed = world.people.find(outlook.person);
  if (followed != nullptr && !area.contains(followed->tile)) {
    view.figures.push_back(figure_of(world, outlook.person));
  }
  std::ranges::sort(view.figures, {}, kOrderOfMover);
  view.creatures.clear();
  world.index.creatures.for_each_in(area, [&](CreatureId id) {
    view.creatures.push_back(view_of_creature(world, id, world.creatures[id]));
  });
  std::ranges::sort(view.creatures, {}, kOrderOfMover);
}

}  // namespace

std::span<const Figure> WorldView::figures_in(Tile chunk) const {
  return std::ranges::equal_range(figures, chunk, {}, kChunkOfMover);
}

std::span<const CreatureView> WorldView::creatures_in(Tile chunk) const {
  return std::ranges::equal_range(creatures, chunk, {}, kChunkOfMover);
}

const Figure* WorldView::find(PersonId id) const {
  const auto found = std::ranges::find(figures, id, &Figure::id);
  return found == figures.end() ? nullptr : &*found;
}

const BuildingView* WorldView::building_at(Tile tile) const {
  const TileRect corners =
      TileRect::spanning(tile, tile - Tile{kMaxFootprintTiles, kMaxFootprintTiles});
  for (const Tile chunk : corners.chunks().clipped(chunks.bounds())) {
    for (const BuildingView& building : chunks[chunk].buildings) {
      if (building.footprint.tiles.contains(tile)) {
        return &building;
      }
    }
  }
  return nullptr;
}

Figure figure_of(const World& world, PersonId id) {
  const Person& person = world.people[id];
  return {.id = id,
          .name = person.name,
          .tile = tile_at(person, world.tick),
          .path = path_of(person, world.tick),
          .subject = subject_of(world, person.task),
          .activity = activity_of(world, person),
          .load = person.load,
          .age = age_of(world, person),
          .heritage = person.life.heritage,
          .calling = calling_of(world, person),
          .healed_at = person.welfare.healed_at,
          .has_mug = person.task.action == Action::kSitByFire &&
                     person.welfare.drank_on_day == day_number(world.tick),
          .fire_place = person.task.which,
          .talk = person.talk,
          .talks_to_place = person.talk.with ? world.people[person.talk.with].task.which : 0,
          .acting_since = person.acting_since,
          .is_the_eldest = !person.guest && is_the_eldest(world, id),
          .is_in_the_news = is_in_the_news(world, person),
          .guest = person.guest.role,
          .renown = person.renown};
}

void update_view(const World& world, WorldView& view, const Outlook& outlook) {
  view.content = world.content;
  view.tick = world.tick;
  view.period = period_of_day(world);
  view.weather_dice = world.dice.weather;
  view.villages = static_cast<int>(world.villages.size());
  view.routes_waiting = world.route_queue.size();
  view.has_a_region = world.region.exists();
  view.open_affairs = static_cast<int>(
      std::ranges::count_if(world.region.dealings.affairs, [&](const Affair& affair) {
        return affair.stage == AffairStage::kOpen ||
               (affair.stage == AffairStage::kPromised &&
                affair.sent < course_of(*world.content, affair).promise.amount);
      }));
  view.avatar = world.avatar;
  view.roll = world.roll;
  const Resource* harvested = world.resources.find(world.avatar.resource);
  view.avatar_harvests = harvested == nullptr ? std::nullopt : std::optional(harvested->kind);
  update_chunks(world, view);

  update_movers(world, view, outlook);
}

}  // namespace inglewold
