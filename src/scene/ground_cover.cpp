#include "scene/ground_cover.hpp"

#include "art/flowers.hpp"
#include "art/ground_layers.hpp"
#include "scene/stains.hpp"

namespace inglewold {
namespace {

/// This many rounds reach the whole distance, and have all but the grass and the flowers.
constexpr int kFarRounds = 5;
constexpr float kLeastPlantSize = 0.1F;

class Sower {
 public:
  Sower(const Setting& setting, std::span<const Stain> stains)
      : landscape_(setting.landscape), stock_(setting.stock), stains_(stains) {}

  [[nodiscard]] std::optional<Prop> sow(Tile tile, int round) const {
    constexpr float kBareAbove = 0.34F;
    constexpr float kTramplesFlowers = 0.12F;
    Random dice = dice_of(tile - Tile{kMaxMapTiles, 0}).at(round, 0);
    const glm::vec2 place = centre_of(tile) + place_of(jitter(dice, kTileSizeM / 2));
    float wear = 0;
    float shade = 0;
    for (const Stain& stain : stains_) {
      float& amount = stain.kind == Stain::Kind::kEarth ? wear : shade;
      amount = std::max(amount, stain.strength_at(place));
    }
    if (wear > kBareAbove * dice.uniform(0.6F, 1.3F)) {
      return round >= kFarRounds && wear < 2 * kBareAbove ? strew_pebbles(place, dice)
                                                          : std::nullopt;
    }
    const GroundSample ground = landscape_.sample(place);
    Placing placing{.position = {place.x, ground.height_m, place.y},
                    .heading = dice.uniform(0.0F, kTurn),
                    .scale = dice.uniform(0.75F, 1.25F) * (1 - 1.3F * wear)};
    const Model* model = choose(place, ground, dice.uniform(0.0F, 1.0F), round < kFarRounds);
    if (model == &stock_.flowers && wear < kTramplesFlowers) {
      const FlowerKind kind = flower_of_the_drift(place, dice);
      placing.dye = natural_petal_colour(kind);
      return make_prop(*model, static_cast<std::uint32_t>(kind), placing);
    }
    if (model == &stock_.flowers || model == &stock_.grass) {
      return tuft_of_grass(placing, ground, shade, dice);
    }
    return model == nullptr ? std::nullopt
                            : std::optional(make_prop(*model, dice.below(100), placing));
  }

 private:
  /// Tussocks are taller, darker and bluer than the sward between them.
  std::optional<Prop> tuft_of_grass(Placing placing, const GroundSample& ground, float shade,
                                    Random& dice) const {
    constexpr Colour kSward{1.25F, 1.22F, 1.2F};
    constexpr Colour kTussock{0.92F, 1.05F, 1.12F};
    const glm::vec2 place = place_of(placing.position);
    const Soil soil = soil_at(landscape_, place);
    if (dice.uniform(-0.08F, 1.0F) > soil.weights[GroundLayer::kGrass]) {
      return std::nullopt;
    }
    const Mottle& mottle = landscape_.mottle();
    const float tussock = glm::smoothstep(
        -0.3F, 0.6F, 0.7F * mottle.patches(place, 1.7F) + 0.5F * mottle.patches(place, 4.3F));
    placing.dye = soil.turf * tint_of_relief(ground.relief) * glm::mix(kSward, kTussock, tussock) *
                  glm::mix(Colour(1), kShadeOnTheGround, std::min(1.0F, shade));
    placing.scale *= 0.7F + 0.6F * tussock;
    return make_prop(stock_.grass, dice.below(100), placing);
  }

  std::optional<Prop> strew_pebbles(glm::vec2 place, Random& dice) const {
    constexpr int kOneIn = 9;
    const Placing placing{.position = landscape_.point_at(place),
                          .heading = dice.uniform(0.0F, kTurn),
                          .scale = dice.uniform(0.4F, 1.0F)};
    return dice.below(kOneIn) == 0
               ? std::optional(make_prop(stock_.pebbles, dice.below(100), placing))
               : std::nullopt;
  }

  [[nodiscard]] const Model* choose(glm::vec2 place, const GroundSample& ground, float roll,
                                    bool is_sparse) const {
    const Mottle& mottle = landscape_.mottle();
    if (ground.depth_m > -0.3F) {
      const bool has_reeds =
          is_sparse && ground.depth_m < 0.15F && roll < mottle.patches(place, 9) + 0.1F;
      return has_reeds ? &stock_.reeds : nullptr;
    }
    if (is_sparse &&
        roll < (0.09F + 0.3F * ground.damp * ground.damp * (0.5F + mottle.patches(place, 5))) *
                   ground.woodland) {
      return &stock_.fern;
    }
    const float drift = 0.05F + 0.6F * std::max(0.0F, mottle.patches(place, 7) - 0.15F) -
                        ground.woodland - ground.stony - std::max(0.0F, ground.slope - 0.35F);
    if (roll < drift * (is_sparse ? 1 : 0.42F)) {
      return &stock_.flowers;
    }
    const float gaps = is_sparse ? 0.5F - 0.5F * mottle.patches(place, 4.3F) : 0;
    return roll > gaps + 0.3F * ground.woodland ? &stock_.grass : nullptr;
  }

  /// One kind to a drift, though neighbours mingle.
  static FlowerKind flower_of_the_drift(glm::vec2 place, Random& dice) {
    constexpr float kMinglingM = 1.6F;
    constexpr float kDriftTiles = 2;
    const Tile drift = tile_under((place + place_of(jitter(dice, kMinglingM))) / kDriftTiles);
    return static_cast<FlowerKind>(dice_of(drift).below(kFlowerKinds));
  }

  const Landscape& landscape_;
  const StockModels& stock_;
  std::span<const Stain> stains_;
};

bool is_built_on_or_bare(const WorldView& view, Tile tile) {
  constexpr int kBareRockDropCm = 100;
  if (const BuildingView* seen = view.building_at(tile)) {
    const BuildingKind& kind = view.content->buildings[seen->building.kind];
    return kind.livestock.count == 0 && !kind.is_fire();
  }
  return steepest_drop_cm(view.land, tile) > kBareRockDropCm;
}

/// So that the picture has about as many plants to a pixel everywhere.
float reach_of_round(int round, const Quality& quality) {
  return quality.cover_distance_m *
         std::sqrt(std::min(1.0F, kFarRounds / static_cast<float>(round + 1)));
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
  } else if (plant.model == &stock.pebbles) {
    size *= 1 - season.snow;
  } else {
    tint(plant.instance, plant.model == &stock.grass ? season.turf : season.undergrowth);
    size *= plant.model == &stock.reeds ? 1 : 1 - season.snow;
  }
  if (size > kLeastPlantSize) {
    sight.add(shrunk(plant, size));
  }
}

}  // namespace

GroundCover::Chunk& GroundCover::chunk_at(const WorldView& view, Tile at) {
  std::uint32_t changes = 0;
  for (const Tile near : TileRect::around(at, 1).clipped(view.chunks.bounds())) {
    changes += view.chunks[near].changes.ground;
  }
  Chunk& chunk = chunks_[{at.x % kWindowChunks, at.y % kWindowChunks}];
  if (chunk.at != at || chunk.changes != changes) {
    chunk.at = at;
    chunk.changes = changes;
    chunk.rounds_sown = 0;
  }
  return chunk;
}

void GroundCover::sow(const Setting& setting, const WorldView& view, int rounds, Chunk& chunk) {
  stains_.clear();
  for (const Tile near : TileRect::around(chunk.at, 1).clipped(view.chunks.bounds())) {
    add_chunk_stains(setting, view, near, stains_);
  }
  chunk.rounds.resize(std::max<std::size_t>(chunk.rounds.size(), rounds));
  for (int round = chunk.rounds_sown; round < rounds; ++round) {
    chunk.rounds[round].clear();
    chunk.rounds[round].reserve(kChunkArea);
  }
  for (const Tile tile : TileRect::of_chunk(chunk.at).clipped(view.land.tiles.bounds())) {
    if (is_built_on_or_bare(view, tile)) {
      continue;
    }
    stains_of_a_tile_.clear();
    std::ranges::copy_if(stains_, std::back_inserter(stains_of_a_tile_), [&](Stain stain) {
      stain.radius_m += kTileSizeM;
      return stain.strength_at(centre_of(tile)) > 0;
    });
    const Sower sower(setting, stains_of_a_tile_);
    for (int round = chunk.rounds_sown; round < rounds; ++round) {
      if (const std::optional<Prop> plant = sower.sow(tile, round)) {
        chunk.rounds[round].push_back(*plant);
      }
    }
  }
  chunk.rounds_sown = rounds;
}

void GroundCover::describe(const Setting& setting, const WorldView& view, const Quality& quality,
                           const SeasonLook& season, Sight& sight) {
  for (const Tile at :
       chunks_around(sight.eye(), quality.cover_distance_m).clipped(view.chunks.bounds())) {
    const glm::vec3 middle = middle_of_chunk(setting.landscape, at);
    const float nearest_m = glm::distance(middle, sight.eye()) - 0.75F * kChunkSizeM;
    int rounds = sight.sees(middle, kChunkSizeM) ? quality.cover_per_tile : 0;
    while (rounds > 0 && reach_of_round(rounds - 1, quality) < nearest_m) {
      --rounds;
    }
    Chunk& chunk = chunk_at(view, at);
    if (chunk.rounds_sown < rounds) {
      sow(setting, view, rounds, chunk);
    }
    for (int round = 0; round < rounds; ++round) {
      const float reach_m = reach_of_round(round, quality);
      for (const Prop& plant : chunk.rounds[round]) {
        const float size =
            1 - glm::smoothstep(0.7F * reach_m, reach_m, glm::distance(plant.centre, sight.eye()));
        if (size > kLeastPlantSize) {
          add_in_season(setting.stock, plant, size, season, sight);
        }
      }
    }
  }
}

}  // namespace inglewold
