#include "scene/furnishing.hpp"

#include "scene/heaps.hpp"
#include "scene/landforms.hpp"
#include "scene/understorey.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

constexpr unsigned kFellingRed = 0xe0503a;

class Furnisher {
 public:
  Furnisher(const Setting& setting, const WorldView& view, Furnishings& furnishings)
      : setting_(setting), view_(view), made_(furnishings) {}

  void add_chunk(Tile at) {
    constexpr unsigned kToRaise = 0xf2c94c;
    constexpr unsigned kToLower = 0x5fa9e0;
    const ChunkView& chunk = view_.chunks[at];
    for_each_landform(setting_, view_.land, at, [this](const Prop& part) { add(part); });
    for (const Earthwork& work : chunk.earthworks) {
      add_stake(centre_of(work.tile),
                work.height_cm > view_.land.tiles[work.tile].height_cm ? kToRaise : kToLower);
    }
    for (const Resource& resource : chunk.resources) {
      add_resource(resource);
    }
    add_understorey(setting_, view_, at, made_.fixtures);
    if (setting_.woods.understorey > 0) {
      follow_the_clock();  // It gives way to roads and walls, even those of the next chunk.
    }
    for (const Stump& stump : chunk.stumps) {
      add(stump_prop(setting_, stump));
    }
    for (const BuildingView& building : chunk.buildings) {
      add_building(building);
    }
    for_each_piled_piece(setting_, view_, chunk, [this](const Prop& piece) { add(piece); });
  }

 private:
  void add(const Prop& prop) { made_.fixtures.push_back({prop}); }

  void add_plant(const Prop& prop, Tile tile, const Model* bare) {
    made_.fixtures.push_back(plant_fixture(setting_.landscape, prop, tile, bare));
  }

  /// Seasons begin on the hour, and growth is slow enough to be shown by it.
  void follow_the_clock() {
    made_.good_until = std::min(made_.good_until, (view_.tick / kTicksPerHour + 1) * kTicksPerHour);
  }

  void add_stake(glm::vec2 place, unsigned colour) {
    constexpr float kDownwind = 0.6F;
    add(make_prop(setting_.stock.stake, 0,
                  {.position = setting_.landscape.point_at(place),
                   .heading = kDownwind,
                   .dye = rgb(colour)}));
  }

  void add_red_flag(glm::vec2 place, float height_m) {
    const glm::vec3 foot = setting_.landscape.point_at(place) + kUp * height_m;
    add(make_prop(setting_.stock.stake, 0,
                  {.position = foot, .scale = 2.6F, .dye = rgb(kFellingRed)}));
  }

  void add_resource(const Resource& resource) {
    const ContentModels::ForResource& models = setting_.models[resource.kind];
    const Prop prop = resource_prop(setting_, view_, resource);
    if (resource.marked) {
      add_marks(resource, prop);
    }
    add_plant(prop, resource.tile,
              prop.model == models.whole ? models.bare : &setting_.stock.bare_sapling);
    made_.fixtures.back().is_marked = resource.marked;
    if (const std::optional<Prop> roots = roots_prop(setting_, view_, resource)) {
      add(*roots);
    }
    if (const std::optional<Prop> fruit = fruit_prop(setting_, view_, resource)) {
      add(*fruit);
    }
    if (resource.ripe_at > view_.tick) {
      made_.good_until = std::min(made_.good_until, resource.ripe_at);
    }
    if (models.ripe != nullptr || resource.ripe_at > view_.tick) {
      follow_the_clock();
    }
  }

  /// A russet crown says nothing in a russet wood, so late in the year it flies a flag too.
  void add_marks(const Resource& resource, const Prop& prop) {
    constexpr float kBesideItM = 0.7F;
    const glm::vec2 place = place_of_resource(resource.tile);
    add_stake(place + kBesideItM, kFellingRed);
    follow_the_clock();
    if (view_.content->resources[resource.kind].is_tree() &&
        season_at(view_.tick) >= Season::kAutumn) {
      add_red_flag(place, 1.7F * (prop.centre.y - prop.instance.position().y));
    }
  }

  void add_building(const BuildingView& seen) {
    const BuildingKind& kind = view_.content->buildings[seen.building.kind];
    const ContentModels::ForBuilding& models = setting_.models[seen.building.kind];
    for_each_part(setting_, view_, seen,
                  [this, &seen](const Prop& part) { made_.fixtures.push_back({part, seen.id}); });
    made_.joins_neighbours = made_.joins_neighbours || is_part_of_a_wall(kind);
    if (models.soil != nullptr) {
      follow_the_clock();
    }
    if (seen.building.stage == Stage::kCondemned) {
      add_red_flag(centre_of(seen.footprint.tiles),
                   seen.building.work_done == 0 ? 0.75F * models.finished->height_m : 0);
    }
    if (seen.building.stage != Stage::kStanding) {
      peg_out(seen, kind);
    }
  }

  void peg_out(const BuildingView& seen, const BuildingKind& kind) {
    const TileRect& tiles = seen.footprint.tiles;
    const unsigned colour = seen.building.stage == Stage::kSite ? palette::kPlaster : kFellingRed;
    if (kind.form == Form::kWall) {
      add_stake(centre_of(tiles), colour);
      return;
    }
    const glm::vec2 half_m = glm::vec2(tiles.width(), tiles.height()) * (kTileSizeM / 2) - 0.15F;
    for (const glm::vec2 corner :
         {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
      add_stake(centre_of(tiles) + corner * half_m, colour);
    }
  }

  const Setting& setting_;
  const WorldView& view_;
  Furnishings& made_;
};

}  // namespace

void add_scenery_and_exhibits(const Setting& setting, const WorldView& view, Tile chunk,
                              std::vector<Fixture>& fixtures) {
  const TileRect map = view.land.tiles.bounds();
  const TileRect tiles = TileRect::of_chunk(chunk);
  if (tiles.clipped(map) != tiles) {
    add_scenery(setting, tiles, map, fixtures);
  }
  for (const auto& [prop, bare] : setting.exhibits.props) {
    if (const Tile tile = tile_under(place_of(prop.centre)); tiles.contains(tile)) {
      fixtures.push_back(plant_fixture(setting.landscape, prop, tile, bare));
    }
  }
}

void furnish_chunk(const Setting& setting, const WorldView& view, Tile chunk,
                   Furnishings& furnishings) {
  furnishings.fixtures.clear();
  furnishings.good_until = kNever;
  furnishings.joins_neighbours = false;
  if (view.chunks.contains(chunk)) {
    Furnisher(setting, view, furnishings).add_chunk(chunk);
  }
  add_scenery_and_exhibits(setting, view, chunk, furnishings.fixtures);
  merge_stands(setting, chunk, furnishings.fixtures);
}

}  // namespace inglewold
