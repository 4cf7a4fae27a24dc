#include "sim/view.hpp"

#include "sim/needs.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

Tile chunk_of_figure(const Figure& figure) {
  return chunk_of(figure.tile);
}

std::array<Waypoint, 4> path_of(const Person& person, Tick tick) {
  std::array<Waypoint, 4> path;
  path.fill({person.tile, tick});
  if (!person.route.empty()) {
    const auto step = static_cast<int>(route_step_at(person, tick));
    const int last = static_cast<int>(person.route.size()) - 1;
    for (int i = 0; i < 4; ++i) {
      path[i] = person.route[std::clamp(step - 1 + i, 0, last)];
    }
  }
  return path;
}

Figure figure_of(const World& world, PersonId id, const Person& person) {
  const Task& task = person.task;
  Figure figure{.id = id,
                .name = person.name,
                .job = person.job,
                .tile = tile_at(person, world.tick),
                .path = path_of(person, world.tick),
                .activity = {.action = task.action,
                             .walking = person.walking,
                             .since = person.acting_since,
                             .goods = task.goods,
                             .reason = task.reason},
                .load = person.load,
                .has_home = static_cast<bool>(person.home)};
  if (const Resource* resource = world.resources.find(task.resource)) {
    figure.activity.resource = resource->kind;
    figure.subject = TileRect::around(resource->tile, 0);
  }
  if (const Building* building = world.buildings.find(task.building)) {
    figure.activity.building = building->kind;
    figure.activity.to_site = building->stage == Stage::kSite;
    figure.activity.indoors = person.is_asleep() && task.building == person.home;
    if (!task.pile) {
      figure.subject = world.footprint(*building).tiles;
    }
  }
  for (const NeedId need : world.content->needs.ids()) {
    const int left = std::max(0, need_left(world, person, need));
    figure.need_percent[need.index] =
        static_cast<std::uint8_t>(left / (world.content->needs[need].lasts / 100));
  }
  return figure;
}

void copy_chunk(const World& world, Tile chunk, ChunkView& view) {
  view.resources.clear();
  view.buildings.clear();
  view.piles.clear();
  const auto add_pile = [&](PileId pile) { view.piles.push_back(world.piles[pile]); };
  const TileRect tiles = TileRect::of_chunk(chunk).clipped(world.land.tiles.bounds());
  for (const Tile tile : tiles) {
    if (const Resource* resource = world.resources.find(world.resource_at(tile))) {
      view.resources.push_back(*resource);
    }
    const BuildingId id = world.building_at(tile);
    if (id && world.buildings[id].corner == tile) {
      view.buildings.push_back({id, world.buildings[id], world.footprint(world.buildings[id]),
                                static_cast<int>(world.links(id).residents.size())});
      std::ranges::for_each(world.links(id).piles, add_pile);
    }
  }
  world.index.loose_piles.for_each_in(tiles, add_pile);
}

void update_chunks(const World& world, WorldView& view) {
  if (view.chunks.size() != world.changes.size()) {
    view.chunks = Grid<ChunkView>(world.changes.size());
  }
  bool ground_changed = false;
  for (const Tile chunk : world.changes.bounds()) {
    ChunkView& copy = view.chunks[chunk];
    if (copy.changes != world.changes[chunk]) {
      ground_changed = ground_changed || copy.changes.ground != world.changes[chunk].ground;
      copy.changes = world.changes[chunk];
      copy_chunk(world, chunk, copy);
    }
  }
  if (ground_changed) {
    view.land = world.land;
  }
}

}  // namespace

std::span<const Figure> WorldView::figures_in(Tile chunk) const {
  return std::ranges::equal_range(figures, chunk, {}, chunk_of_figure);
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

void update_view(const World& world, WorldView& view) {
  view.content = world.content;
  view.tick = world.tick;
  view.period = period_of_day(world);
  view.stock = world.index.stock;
  view.beds = world.index.beds;
  view.marked_trees = world.index.marked.size();
  view.deaths = world.ledger.total_deaths();
  view.routes_waiting = static_cast<int>(world.route_queue.waiting.size());
  update_chunks(world, view);

  view.figures.clear();
  world.people.for_each([&](PersonId id, const Person& person) {
    view.figures.push_back(figure_of(world, id, person));
  });
  std::ranges::sort(view.figures, {}, [](const Figure& figure) {
    return std::pair(chunk_of_figure(figure), figure.id);
  });
}

}  // namespace inglewold
