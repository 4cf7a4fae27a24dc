#include "scene/furnishing.hpp"

#include "scene/heaps.hpp"
#include "scene/landforms.hpp"

namespace inglewold {
namespace {

constexpr unsigned kFellingRed = 0xe0503a;

Placing resource_placing(const Landscape& landscape, Tile tile) {
  Random dice = dice_of(tile);
  const float warmth =
      dice.uniform(-0.07F, 0.07F) + 0.08F * landscape.mottle().patches(centre_of(tile), 45);
  const float brightness = dice.uniform(0.92F, 1.1F);
  return {.position = landscape.point_at(place_of_resource(tile)),
          .heading = dice.uniform(0.0F, kTurn),
          .scale = dice.uniform(0.78F, 1.18F),
          .dye = Colour(1 + 1.3F * warmth, 1 + 0.2F * warmth, 1 - warmth) * brightness};
}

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
    for (const BuildingView& building : chunk.buildings) {
      add_building(building);
    }
    for_each_piled_piece(setting_, view_, chunk, [this](const Prop& piece) { add(piece); });
  }

  /// Woods beyond the map's edge, which nobody can reach.
  void add_scenery(const TileRect& tiles, const TileRect& map) {
    constexpr float kTreesPerWoodedTile = 0.085F;
    const Landscape& landscape = setting_.landscape;
    for (const Tile tile : tiles) {
      const float roll = dice_of(tile + Tile{0, kMaxMapTiles}).uniform(0.0F, 1.0F);
      if (roll < kTreesPerWoodedTile && !map.contains(tile) &&
          roll < kTreesPerWoodedTile * landscape.sample(centre_of(tile)).woodland) {
        const bool conifer =
            landscape.mottle().patches(centre_of(tile), 70) + roll / kTreesPerWoodedTile > 0.2F;
        add_plant(make_prop(conifer ? setting_.stock.spruce : setting_.stock.oak, variant_of(tile),
                            resource_placing(landscape, tile)),
                  tile, &setting_.stock.bare_oak);
      }
    }
  }

 private:
  void add(const Prop& prop) { made_.fixtures.push_back({prop}); }

  /// Neighbours tend to turn the same colour, so that an autumn wood has drifts.
  void add_plant(const Prop& prop, Tile tile, const Model* bare) {
    add(prop);
    if (prop.model->deciduous) {
      const float drift = setting_.landscape.mottle().patches(centre_of(tile), 38);
      const float own = dice_of(tile - Tile{0, kMaxMapTiles}).uniform(0.1F, 0.9F);
      made_.fixtures.back().leaf_shade = glm::clamp(own + 0.5F * drift, 0.0F, 1.0F);
      made_.fixtures.back().bare = bare;
    }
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
    const ResourceKind& kind = view_.content->resources[resource.kind];
    const ContentModels::ForResource& models = setting_.models[resource.kind];
    const Prop prop = resource_prop(setting_, view_, resource);
    if (resource.marked) {
      add(prop);
      add_marks(resource, prop);
    } else {
      add_plant(prop, resource.tile, prop.model == models.whole ? models.bare : nullptr);
    }
    const Model* fruit = models.ripe;
    if (fruit != nullptr && is_ripe(resource, kind, view_.tick)) {
      add(make_prop(*fruit, variant_of(resource.tile),
                    resource_placing(setting_.landscape, resource.tile)));
    }
    if (resource.ripe_at > view_.tick) {
      made_.good_until = std::min(made_.good_until, resource.ripe_at);
    }
    if (fruit != nullptr || resource.ripe_at > view_.tick) {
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

void furnish_chunk(const Setting& setting, const WorldView& view, Tile chunk,
                   Furnishings& furnishings) {
  furnishings.fixtures.clear();
  furnishings.good_until = kNever;
  furnishings.joins_neighbours = false;
  Furnisher furnisher(setting, view, furnishings);
  const TileRect map = view.land.tiles.bounds();
  const TileRect tiles = TileRect::of_chunk(chunk);
  if (view.chunks.contains(chunk)) {
    furnisher.add_chunk(chunk);
  }
  if (tiles.clipped(map) != tiles) {
    furnisher.add_scenery(tiles, map);
  }
}

Prop resource_prop(const Setting& setting, const WorldView& view, const Resource& resource) {
  // A tree spends this share of its youth as a sapling, and then has its own shape.
  constexpr float kSaplingShare = 0.2F;
  const Model* model = setting.models[resource.kind].whole;
  Placing placing = resource_placing(setting.landscape, resource.tile);
  if (resource.marked) {
    // From above the stake is hidden, so the crown turns russet too.
    placing.dye = {1.5F, 0.92F, 0.74F};
  }
  const float grown = share_grown(view, resource);
  if (grown < kSaplingShare) {
    const Model& sapling = setting.stock.sapling;
    const float outgrown = kSaplingShare * model->height_m / sapling.height_m;
    placing.scale *= glm::mix(1.0F, outgrown, grown / kSaplingShare);
    model = &sapling;
  } else {
    placing.scale *= grown;
  }
  return make_prop(*model, variant_of(resource.tile), placing);
}

}  // namespace inglewold
