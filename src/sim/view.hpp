#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "sim/routine.hpp"
#include "sim/weather.hpp"
#include "sim/world.hpp"

namespace inglewold {

/// The tile before, this tile, and the next two. Ends repeat where the route has no more.
using Path = std::array<Waypoint, 4>;

/// What someone is doing, with the kinds of thing that it concerns.
struct Activity {
  Action action = Action::kNone;
  bool walking = false;
  Goods goods;  ///< What is fetched, carried, eaten or made.
  std::optional<ResourceKindId> resource;
  std::optional<BuildingKindId> building;
  std::optional<CreatureKindId> creature;
  std::optional<TradeId> trade;  ///< While at work.
  bool to_site = false;          ///< The building is not finished.
  bool indoors = false;
  bool ordered = false;
  Reason reason;
};

/// A person, as far as anyone may look at them.
struct Figure {
  PersonId id;
  PersonName name;
  Tile tile;
  Path path;
  std::optional<TileRect> subject;  ///< What they face while they act.
  Activity activity;
  Goods load;
  int age = 0;  ///< In years of a life.
  std::uint64_t heritage = 0;
  std::optional<TradeId>
      calling;         ///< The trade that they have practised most, or else their first.
  Tick healed_at = 0;  ///< It goes up with each wound.
  bool has_mug = false;
  int fire_place = 0;  ///< For kSitByFire: as in sim/fireside.hpp. The subject is the fire.
  Talk talk;
  int talks_to_place = 0;  ///< The other's fire place, while they talk.
  Tick acting_since = 0;
  bool is_the_eldest = false;   ///< Of their village.
  bool is_in_the_news = false;  ///< The chronicle has just told of them.
  GuestRole guest = GuestRole::kNone;
  Renown renown;
};

struct CreatureView {
  CreatureId id;
  CreatureKindId kind;
  Tile tile;
  Path path;
  bool walking = false;
  Gait gait = Gait::kGrazing;
  int wounds = 0;
  std::optional<Tile> quarry;
  bool is_led = false;
};

struct BuildingView {
  BuildingId id;
  Building building;
  Footprint footprint;
  int residents = 0;
};

/// All that stays put in one chunk. A building is in the chunk of its corner, with its piles.
struct ChunkView {
  ChunkChanges changes{0, 0};
  std::vector<Resource> resources;
  std::vector<BuildingView> buildings;
  std::vector<Pile> piles;
  std::vector<Earthwork> earthworks;
  std::vector<Stump> stumps;  ///< But for those that have been built or paved over.
};

/// A copy of what can be seen of a world, which another thread may read while the world runs on.
struct WorldView {
  std::shared_ptr<const Content> content;
  Tick tick = 0;
  Period period = Period::kWork;
  Random weather_dice;
  Land land;
  Grid<ChunkView> chunks;
  std::vector<Figure> figures;          ///< Of its Outlook: chunk by chunk, and by id within one.
  std::vector<CreatureView> creatures;  ///< The same.
  Avatar avatar;
  NameRoll roll;
  std::optional<ResourceKindId> avatar_harvests;
  int villages = 1;
  int routes_waiting = 0;
  bool has_a_region = false;
  int open_affairs = 0;  ///< Those that wait for an answer or for goods to be sent.

  [[nodiscard]] Weather weather(Tick at) const {
    return weather_at(content->climate, weather_dice, at);
  }
  [[nodiscard]] std::span<const Figure> figures_in(Tile chunk) const;
  [[nodiscard]] std::span<const CreatureView> creatures_in(Tile chunk) const;
  [[nodiscard]] const Figure* find(PersonId id) const;
  [[nodiscard]] const BuildingView* building_at(Tile tile) const;
};

/// Calls visit(building) for each that has a tile in an area.
template <class Visit>
void for_each_building_touching(const WorldView& view, const TileRect& area, Visit visit) {
  const TileRect corners{area.low - Tile{kMaxFootprintTiles, kMaxFootprintTiles}, area.high};
  for (const Tile chunk : corners.chunks().clipped(view.chunks.bounds())) {
    for (const BuildingView& building : view.chunks[chunk].buildings) {
      if (!building.footprint.tiles.clipped(area).empty()) {
        visit(building);
      }
    }
  }
}

/// Which people and creatures a view holds, so that its cost follows what can be seen and not how
/// many there are.
struct Outlook {
  std::optional<TileRect> chunks;  ///< All who are in these. With none given, everyone.
  PersonId person;                 ///< And this one, wherever they are.
  bool operator==(const Outlook&) const = default;
};

Figure figure_of(const World& world, PersonId id);

/// Brings a view up to date, copying only the chunks that have changed since it was last.
void update_view(const World& world, WorldView& view, const Outlook& outlook = {});

}  // namespace inglewold
