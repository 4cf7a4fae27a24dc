#include "scene/ground_cover.hpp"

#include "scene/stains.hpp"

namespace inglewold {
namespace {

constexpr float kLeastPlantSize = 0.1F;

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

/// Snow buries the sward and the litter. Bracken and tussocks stand out of it, withered.
float size_in_season(Sown::Habit habit, const SeasonLook& season) {
  switch (habit) {
    case Sown::Habit::kFlower:
      return season.flowers;
    case Sown::Habit::kTussock:
    case Sown::Habit::kReed:
    case Sown::Habit::kBulky:
    case Sown::Habit::kLeafy:
      return 1;
    default:
      return 1 - season.snow;
  }
}

/// `out` is its distance as a share of that at which it vanishes.
void add_in_season(const Sown& sown, float out, const SeasonLook& season, Sight& sight) {
  const float size = (1 - glm::smoothstep(0.7F, 1.0F, out)) * size_in_season(sown.habit, season);
  if (size <= kLeastPlantSize) {
    return;
  }
  Prop plant = shrunk(sown.prop, size);
  if (sown.habit == Sown::Habit::kGrass) {
    tint(plant.instance, season.turf);
  } else if (sown.habit == Sown::Habit::kTussock) {
    constexpr Colour kStraw{1.6F, 1.08F, 1.6F};
    tint(plant.instance, glm::mix(season.turf, kStraw, season.snow));
  } else if (sown.habit == Sown::Habit::kLeafy || sown.habit == Sown::Habit::kReed ||
             sown.habit == Sown::Habit::kBulky) {
    // Of a log or a stone, only the plants on it take a dye.
    tint(plant.instance, season.undergrowth);
  }
  if (sown.habit == Sown::Habit::kLeafy) {
    constexpr float kBeatenDown = 0.62F;
    plant.instance.placement[1] *= glm::vec4(glm::vec3(1 - kBeatenDown * season.snow), 1);
  }
  sight.add(plant);
}

}  // namespace

void GroundCover::make_room(const Quality& quality) {
  const int across = chunks_across(quality.cover_distance_m);
  chunks_ = Grid<Chunk>({across, across});
  for (Chunk& chunk : chunks_.cells()) {
    chunk.rounds.resize(quality.cover_per_tile);
    for (std::vector<Sown>& round : chunk.rounds) {
      round.reserve(kChunkArea);
    }
  }
  flowers_.reserve(chunks_.cells().size() * kChunkArea);
  stains_.reserve(kUsualMostPageStains);
  stains_of_a_tile_.reserve(kChunkArea);
}

GroundCover::Chunk& GroundCover::chunk_at(const WorldView& view, Tile at) {
  std::uint32_t changes = 0;
  for (const Tile near : TileRect::around(at, 1).clipped(view.chunks.bounds())) {
    changes += view.chunks[near].changes.ground;
  }
  Chunk& chunk = chunks_[{at.x % chunks_.size().x, at.y % chunks_.size().y}];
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
    if (is_built_on(view, tile)) {
      continue;
    }
    keep_stains_near(tile, stains_, stains_of_a_tile_);
    const Sower sower(setting, stains_of_a_tile_);
    for (int round = chunk.rounds_sown; round < rounds; ++round) {
      if (const std::optional<Sown> plant = sower.sow(tile, round)) {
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
      for (const Sown& sown : chunk.rounds[round]) {
        const float out = glm::distance(sown.prop.centre, sight.eye()) / reach_m;
        if (out >= 1 || !sight.sees(sown.prop.centre, sown.prop.radius_m)) {
          continue;
        }
        if (sown.habit == Sown::Habit::kFlower) {
          flowers_.push_back({&sown, out});
        } else {
          add_in_season(sown, out, season, sight);
        }
      }
    }
  }
  add_flowers(quality.flower_clumps, season, sight);
}

/// If there are too many, their field is drawn in until it holds no more.
void GroundCover::add_flowers(int most, const SeasonLook& season, Sight& sight) {
  float edge = 1;
  if (std::ssize(flowers_) > most) {
    std::ranges::nth_element(flowers_, flowers_.begin() + most, {}, &Clump::out);
    edge = flowers_[most].out;
    flowers_.resize(most);
  }
  for (const Clump& clump : flowers_) {
    add_in_season(*clump.sown, clump.out / edge, season, sight);
  }
  flowers_.clear();
}

}  // namespace inglewold
