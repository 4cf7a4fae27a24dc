#include "scene/fixtures.hpp"

namespace inglewold {
namespace {

constexpr int kSceneryChunks = 12;

/// A tree that the camera has moved into would fill the picture with leaves.
bool stands_in_the_lens(const Fixture& fixture, const glm::vec3& eye) {
  constexpr float kTallM = 6;
  const Prop& prop = fixture.prop;
  return !fixture.building && prop.model->height_m > kTallM &&
         glm::distance(prop.centre, eye) < 1.3F * prop.radius_m;
}

/// Plants turn together, but drop their leaves one by one.
Prop in_season(const Fixture& fixture, const SeasonLook& season) {
  Prop prop = fixture.prop;
  if (fixture.leaf_shade) {
    tint(prop.instance, season.leaf_tint(*fixture.leaf_shade));
    const bool has_fallen = season.bare > 0.99F * (1 - *fixture.leaf_shade);
    prop.model = has_fallen && fixture.bare != nullptr ? fixture.bare : prop.model;
  }
  return prop;
}

/// Never 0, which stands for a chunk that has not been furnished.
std::uint32_t changes_in(const Setting& setting, const WorldView& view, Tile chunk,
                         bool with_neighbours) {
  std::uint32_t changes = 1 + setting.landscape.revision_of(TileRect::around(chunk, 0));
  for (const Tile near :
       TileRect::around(chunk, with_neighbours ? 1 : 0).clipped(view.chunks.bounds())) {
    changes += view.chunks[near].changes.things;
  }
  return changes;
}

}  // namespace

Fixtures::Fixtures(const WorldView& view)
    : furnished_(view.chunks.bounds().grown(kSceneryChunks)),
      chunks_(furnished_.high - furnished_.low) {}

const std::vector<Fixture>& Fixtures::in_chunk(const Setting& setting, const WorldView& view,
                                               Tile chunk) {
  Chunk& kept = chunks_[chunk - furnished_.low];
  Furnishings& furnishings = kept.furnishings;
  if (kept.changes != changes_in(setting, view, chunk, furnishings.joins_neighbours) ||
      view.tick >= furnishings.good_until) {
    furnish_chunk(setting, view, chunk, furnishings);
    kept.changes = changes_in(setting, view, chunk, furnishings.joins_neighbours);
  }
  return furnishings.fixtures;
}

void Fixtures::describe(const Setting& setting, const WorldView& view, float distance_m,
                        const Fires& fires, const SeasonLook& season, Sight& sight) {
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(furnished_)) {
    const glm::vec3 middle = middle_of_chunk(setting.landscape, chunk);
    if (glm::distance(middle, sight.eye()) > distance_m + kChunkBallRadiusM ||
        !sight.sees(middle, kChunkBallRadiusM)) {
      continue;
    }
    for (const Fixture& fixture : in_chunk(setting, view, chunk)) {
      // Small trees drop out before tall ones, so the woods thin out instead of ending at a line.
      const float own_distance_m = distance_m * std::min(1.0F, 0.4F + fixture.prop.radius_m / 10);
      if (glm::distance(fixture.prop.centre, sight.eye()) > own_distance_m ||
          stands_in_the_lens(fixture, sight.eye())) {
        continue;
      }
      Prop prop = in_season(fixture, season);
      if (fixture.building) {
        prop.instance.half_dye_and_lit.a = to_bytes(glm::vec4(fires.glow_of(fixture.building))).a;
      }
      sight.add(prop);
    }
  }
}

void Fixtures::describe_casters(const Setting& setting, const WorldView& view,
                                const TileRect& chunks, const Frustum& frustum,
                                const Quality& quality, float seen_from_m, const SeasonLook& season,
                                Batches& casters) {
  for (const Tile chunk : chunks.clipped(furnished_)) {
    for (const Fixture& fixture : in_chunk(setting, view, chunk)) {
      const Prop prop = in_season(fixture, season);
      const int level =
          prop.model->level_for(quality.detail * prop.radius_m / seen_from_m, quality.leaf_cards);
      if (level >= 0 && frustum.touches_ball(prop.centre, prop.radius_m)) {
        casters[prop.model->variants[prop.variant][level]].push_back(prop.instance);
      }
    }
  }
}

}  // namespace inglewold
