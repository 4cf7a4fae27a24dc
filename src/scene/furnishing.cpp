#include "scene/furnishing.hpp"

#include "sim/construction.hpp"

namespace inglewold {
namespace {

constexpr unsigned kFellingRed = 0xe0503a;
constexpr int kLongPiecesInAHeap = 18;
constexpr int kRoundPiecesInAHeap = 4;

bool is_long(const Model& piece) {
  return piece.radius_m > 2 * piece.height_m;
}

/// Where a piece of a heap lies, from its foot: long things in a stack, round ones side by side.
glm::vec3 place_in_heap(const Model& piece, int index) {
  if (!is_long(piece)) {
    return heading_vector(kTurn * (static_cast<float>(index) + 0.5F) / kRoundPiecesInAHeap) * 1.2F *
           piece.radius_m;
  }
  constexpr int kBottomRow = 6;
  int row = 0;
  for (; index >= kBottomRow - row && row + 1 < kBottomRow; ++row) {
    index -= kBottomRow - row;
  }
  const float across = static_cast<float>(index) - static_cast<float>(kBottomRow - row - 1) / 2;
  return glm::vec3(0, 0.85F * static_cast<float>(row), across) * piece.height_m;
}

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

std::uint32_t variant_of(Tile tile) {
  return static_cast<std::uint32_t>(dice_of(tile).state);
}

class Furnisher {
 public:
  Furnisher(const Setting& setting, const WorldView& view, std::vector<Fixture>& fixtures)
      : setting_(setting), content_(*view.content), fixtures_(fixtures) {}

  void add_chunk(const ChunkView& chunk) {
    for (const Resource& resource : chunk.resources) {
      add_resource(resource);
    }
    for (const BuildingView& building : chunk.buildings) {
      add_building(building);
      add_holdings(building, chunk.piles);
    }
    for (const Pile& pile : chunk.piles) {
      if (!pile.holder) {
        const float heading =
            dice_of(pile.tile + Tile{0, pile.goods.good.index}).uniform(0.0F, kTurn);
        add_heap(pile.goods.good, pieces_of(pile.goods),
                 centre_of(pile.tile) + place_of(heading_vector(heading)) * 0.35F, heading);
      }
    }
  }

  /// Woods beyond the map's edge, which nobody can reach.
  void add_scenery(const TileRect& tiles, const TileRect& map) {
    constexpr float kTreesPerWoodedTile = 0.085F;
    const Model& spruce = setting_.library["spruce"];
    const Model& oak = setting_.library["oak"];
    const Landscape& landscape = setting_.landscape;
    for (const Tile tile : tiles) {
      const float roll = dice_of(tile + Tile{0, kMaxMapTiles}).uniform(0.0F, 1.0F);
      if (roll < kTreesPerWoodedTile && !map.contains(tile) &&
          roll < kTreesPerWoodedTile * landscape.sample(centre_of(tile)).woodland) {
        const bool conifer =
            landscape.mottle().patches(centre_of(tile), 70) + roll / kTreesPerWoodedTile > 0.2F;
        fixtures_.push_back({make_prop(conifer ? spruce : oak, variant_of(tile),
                                       resource_placing(landscape, tile))});
      }
    }
  }

 private:
  void add_stake(glm::vec2 place, unsigned colour) {
    constexpr float kDownwind = 0.6F;
    const Placing placing{
        .position = setting_.landscape.point_at(place), .heading = kDownwind, .dye = rgb(colour)};
    fixtures_.push_back({make_prop(setting_.library["stake"], 0, placing)});
  }

  void add_resource(const Resource& resource) {
    fixtures_.push_back({resource_prop(setting_, resource)});
    if (const Model* ripe = setting_.models[resource.kind].ripe) {
      fixtures_.push_back({make_prop(*ripe, variant_of(resource.tile),
                                     resource_placing(setting_.landscape, resource.tile)),
                           resource.ripe_at});
    }
    if (resource.marked) {
      add_stake(place_of_resource(resource.tile) + 0.6F, kFellingRed);
    }
  }

  [[nodiscard]] const Model* model_at_stage(const Building& building) const {
    const ContentModels::ForBuilding& models = setting_.models[building.kind];
    if (building.work_done == 0) {
      return building.stage == Stage::kSite ? nullptr : models.finished;
    }
    const bool early = 2 * building.work_done < work_needed(content_, building);
    if (building.stage == Stage::kSite) {
      return early ? models.begun : models.half_built;
    }
    const Model* what_is_left = early ? models.half_built : models.begun;
    return what_is_left == nullptr ? models.finished : what_is_left;
  }

  void add_building(const BuildingView& view) {
    const Building& building = view.building;
    const TileRect& tiles = view.footprint.tiles;
    if (const Model* model = model_at_stage(building)) {
      fixtures_.push_back(
          {.prop = make_prop(*model, view.id.index,
                             building_placing(setting_.landscape, tiles, building.facing)),
           .burns_until = building.lit_until,
           .lit_at_night = view.residents > 0});
      if (building.stage == Stage::kCondemned) {
        const glm::vec3 top =
            setting_.landscape.point_at(centre_of(tiles)) + kUp * (0.75F * model->height_m);
        fixtures_.push_back({make_prop(setting_.library["stake"], 0,
                                       {.position = top, .scale = 2.6F, .dye = rgb(kFellingRed)})});
      }
    }
    if (building.stage != Stage::kStanding) {
      const glm::vec2 half_m = glm::vec2(tiles.width(), tiles.height()) * (kTileSizeM / 2) - 0.15F;
      for (const glm::vec2 corner :
           {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
        add_stake(centre_of(tiles) + corner * half_m,
                  building.stage == Stage::kSite ? palette::kPlaster : kFellingRed);
      }
    }
  }

  [[nodiscard]] int pieces_of(const Goods& goods) const {
    return pieces_for(setting_.models[goods.good], content_.goods[goods.good], goods.amount);
  }

  /// Returns how many pieces it had room for.
  int add_heap(GoodId good, int pieces, glm::vec2 place, float heading) {
    const Model& model = setting_.models[good];
    const int count = std::min(pieces, is_long(model) ? kLongPiecesInAHeap : kRoundPiecesInAHeap);
    Random dice = dice_of(tile_under(place));
    for (int piece = 0; piece < count; ++piece) {
      const glm::vec3 offset =
          turned(place_in_heap(model, piece) + glm::vec3(dice.uniform(-0.1F, 0.1F), 0, 0), heading);
      const glm::vec3 position =
          setting_.landscape.point_at(place + place_of(offset)) + kUp * offset.y;
      fixtures_.push_back({make_prop(model, piece, {.position = position, .heading = heading})});
    }
    return count;
  }

  /// A heap to a tile, in an open building, or beside the door of a solid one.
  void add_holdings(const BuildingView& view, std::span<const Pile> piles) {
    const bool solid = content_.buildings[view.building.kind].is_solid();
    const float heading = heading_of(view.building.facing);
    const glm::vec2 door = centre_of(view.footprint.door);
    std::vector<glm::vec2> places;
    if (solid) {
      places = {door + place_of(turned({1.7F, 0, 0}, heading)),
                door + place_of(turned({-1.7F, 0, 0}, heading))};
    } else {
      for (const Tile tile : view.footprint.tiles) {
        if (tile != view.footprint.door) {
          places.push_back(glm::mix(centre_of(view.footprint.tiles), centre_of(tile), 0.86F));
        }
      }
      // They are taken from the end, and a store fills from the back.
      std::ranges::sort(places, {}, [&](glm::vec2 place) { return glm::distance(place, door); });
    }
    auto goods_left = std::ranges::count(piles, view.id, &Pile::holder);
    for (const Pile& pile : piles) {
      if (pile.holder != view.id) {
        continue;
      }
      --goods_left;
      for (int pieces = pieces_of(pile.goods); pieces > 0 && std::ssize(places) > goods_left;
           places.pop_back()) {
        pieces -= add_heap(pile.goods.good, pieces, places.back(), heading);
      }
    }
  }

  const Setting& setting_;
  const Content& content_;
  std::vector<Fixture>& fixtures_;
};

}  // namespace

void furnish_chunk(const Setting& setting, const WorldView& view, Tile chunk,
                   std::vector<Fixture>& fixtures) {
  fixtures.clear();
  Furnisher furnisher(setting, view, fixtures);
  if (view.chunks.contains(chunk)) {
    furnisher.add_chunk(view.chunks[chunk]);
  }
  furnisher.add_scenery(TileRect::of_chunk(chunk), view.land.tiles.bounds());
}

Prop resource_prop(const Setting& setting, const Resource& resource) {
  Placing placing = resource_placing(setting.landscape, resource.tile);
  if (resource.marked) {
    // From above the stake is hidden, so the crown turns russet too.
    placing.dye = {1.5F, 0.92F, 0.74F};
  }
  return make_prop(*setting.models[resource.kind].whole, variant_of(resource.tile), placing);
}

Placing building_placing(const Landscape& landscape, const TileRect& tiles, Facing facing) {
  return {.position = landscape.point_at(centre_of(tiles)), .heading = heading_of(facing)};
}

glm::vec3 turned(const glm::vec3& offset, float heading) {
  const glm::vec3 ahead = heading_vector(heading);
  return glm::cross(kUp, ahead) * offset.x + kUp * offset.y + ahead * offset.z;
}

int pieces_for(const Model& piece, const Good& good, int amount) {
  return is_long(piece) ? amount : (amount + good.carry - 1) / good.carry;
}

}  // namespace inglewold
