#include "scene/ground_cover.hpp"

namespace inglewold {
namespace {

constexpr int kTriesPerTile = 5;
constexpr float kLeastPlantSize = 0.1F;

class Sower {
 public:
  Sower(const Setting& setting, std::vector<Prop>& plants)
      : landscape_(setting.landscape),
        grass_(setting.stock.grass),
        flowers_(setting.stock.flowers),
        fern_(setting.stock.fern),
        reeds_(setting.stock.reeds),
        plants_(plants) {}

  void sow(Tile tile, Random& dice) {
    const glm::vec2 place = centre_of(tile) + place_of(jitter(dice, kTileSizeM / 2));
    const GroundSample ground = landscape_.sample(place);
    const float roll = dice.uniform(0.0F, 1.0F);
    const Mottle& mottle = landscape_.mottle();
    Placing placing{.position = {place.x, ground.height_m, place.y},
                    .heading = dice.uniform(0.0F, kTurn),
                    .scale = dice.uniform(0.75F, 1.3F)};
    const Model* model = nullptr;
    if (ground.depth_m > -0.3F) {
      model = ground.depth_m < 0.15F && roll < mottle.patches(place, 9) + 0.1F ? &reeds_ : nullptr;
    } else if (roll < 0.12F * ground.woodland) {
      model = &fern_;
    } else if (roll < 0.035F + 0.6F * std::max(0.0F, mottle.patches(place, 7) - 0.15F) -
                          ground.woodland - ground.stony) {
      model = &flowers_;
      placing.dye = petal_colour(place);
    } else if (roll >
               0.5F - 0.5F * mottle.patches(place, 4.3F) + 0.35F * ground.woodland + ground.stony) {
      model = &grass_;
      placing.dye = turf_colour(landscape_, place, ground.woodland) * 1.25F;
    }
    if (model != nullptr) {
      plants_.push_back(make_prop(*model, dice.below(100), placing));
    }
  }

 private:
  /// One colour to a drift.
  [[nodiscard]] Colour petal_colour(glm::vec2 place) const {
    constexpr std::array<unsigned, 5> kPetals{0xa98ad8, 0xfff6e4, 0xf6d44c, 0xfff6e4, 0xee92b0};
    const float choice =
        glm::clamp(0.5F + 0.7F * landscape_.mottle().patches(place, 13), 0.0F, 0.99F);
    return rgb(kPetals[static_cast<std::size_t>(choice * kPetals.size())]);
  }

  const Landscape& landscape_;
  const Model& grass_;
  const Model& flowers_;
  const Model& fern_;
  const Model& reeds_;
  std::vector<Prop>& plants_;
};

bool is_trodden_or_bare(const WorldView& view, Tile tile) {
  constexpr int kBareRockDropCm = 100;
  const auto has_building = [&](Tile step) {
    const BuildingView* seen = view.building_at(tile + step);
    return seen != nullptr && view.content->buildings[seen->building.kind].livestock.count == 0;
  };
  return view.land.tiles[tile].road || steepest_drop_cm(view.land, tile) > kBareRockDropCm ||
         has_building({}) || std::ranges::any_of(kSideSteps, has_building);
}

void sow_chunk(const Setting& setting, const WorldView& view, Tile chunk,
               std::vector<Prop>& plants) {
  plants.clear();
  Sower sower(setting, plants);
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(view.land.tiles.bounds())) {
    if (!is_trodden_or_bare(view, tile)) {
      Random dice = dice_of(tile - Tile{kMaxMapTiles, 0});
      for (int i = 0; i < kTriesPerTile; ++i) {
        sower.sow(tile, dice);
      }
    }
  }
}

/// Plants shrink into the ground towards the edge of their field, so that it has no visible edge.
Prop shrunk(Prop plant, float factor) {
  for (glm::vec4& row : plant.instance.placement) {
    row *= glm::vec4(factor, factor, factor, 1);
  }
  return plant;
}

/// Snow buries all but the reeds.
void add_in_season(const StockModels& stock, Prop plant, float size, const SeasonLook& season,
                   Sight& sight) {
  if (plant.model == &stock.flowers) {
    size *= season.flowers;
  } else {
    tint(plant.instance, plant.model == &stock.grass ? season.turf : season.undergrowth);
    size *= plant.model == &stock.reeds ? 1 : 1 - season.snow;
  }
  if (size > kLeastPlantSize) {
    sight.add(shrunk(plant, size));
  }
}

}  // namespace

void GroundCover::describe(const Setting& setting, const WorldView& view, float distance_m,
                           const SeasonLook& season, Sight& sight) {
  for (const Tile at : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const glm::vec3 middle = middle_of_chunk(setting.landscape, at);
    if (glm::distance(middle, sight.eye()) > distance_m + kChunkSizeM ||
        !sight.sees(middle, kChunkSizeM)) {
      continue;
    }
    std::uint32_t changes = 0;
    for (const Tile near : TileRect::around(at, 1).clipped(view.chunks.bounds())) {
      changes += view.chunks[near].changes.ground;
    }
    Chunk& chunk = chunks_[{at.x % kWindowChunks, at.y % kWindowChunks}];
    if (chunk.at != at || chunk.changes != changes) {
      chunk.at = at;
      chunk.changes = changes;
      sow_chunk(setting, view, at, chunk.plants);
    }
    for (const Prop& plant : chunk.plants) {
      const float size =
          glm::smoothstep(distance_m, 0.75F * distance_m, glm::distance(plant.centre, sight.eye()));
      if (size > kLeastPlantSize) {
        add_in_season(setting.stock, plant, size, season, sight);
      }
    }
  }
}

}  // namespace inglewold
