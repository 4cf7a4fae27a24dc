#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "sim/routine.hpp"
#include "sim/world.hpp"

namespace inglewold {

/// What someone is doing, with the kinds of thing that it concerns.
struct Activity {
  Action action = Action::kNone;
  bool walking = false;
  Tick since = 0;  ///< When the action began, if not walking.
  Goods goods;
  std::optional<ResourceKindId> resource;
  std::optional<BuildingKindId> building;
  bool to_site = false;  ///< The building is not finished.
  bool indoors = false;
  Reason reason;
};

/// A person, as far as anyone may look at them.
struct Figure {
  PersonId id;
  PersonName name;
  JobId job;
  Tile tile;
  /// The tile before, this tile, and the next two. Ends repeat where the route has no more.
  std::array<Waypoint, 4> path;
  std::optional<TileRect> subject;  ///< What they face while they act.
  Activity activity;
  Goods load;
  bool has_home = false;
  std::array<std::uint8_t, kMaxNeeds> need_percent{};
};

struct BuildingView {
  BuildingId id;
  Building building;
  Footprint footprint;
  int residents = 0;
};

/// All but the people in one chunk. A building is in the chunk of its corner, with its piles.
struct ChunkView {
  ChunkChanges changes{0, 0};
  std::vector<Resource> resources;
  std::vector<BuildingView> buildings;
  std::vector<Pile> piles;
};

/// A copy of what can be seen of a world, which another thread may read while the world runs on.
struct WorldView {
  std::shared_ptr<const Content> content;
  Tick tick = 0;
  Period period = Period::kWork;
  Land land;
  Grid<ChunkView> chunks;
  std::vector<Figure> figures;  ///< Chunk by chunk, and by id within one.
  std::vector<int> stock;
  int beds = 0;
  int marked_trees = 0;
  int deaths = 0;
  int routes_waiting = 0;

  [[nodiscard]] std::span<const Figure> figures_in(Tile chunk) const;
  [[nodiscard]] const Figure* find(PersonId id) const;
  [[nodiscard]] const BuildingView* building_at(Tile tile) const;
};

/// Brings a view up to date, copying only the chunks that have changed since it was last.
void update_view(const World& world, WorldView& view);

}  // namespace inglewold
