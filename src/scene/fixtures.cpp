#include "scene/fixtures.hpp"

#include "scene/woods.hpp"

namespace inglewold {
namespace {

constexpr int kSceneryChunks = 12;

/// A tree that the camera has moved into would fill the picture with leaves.
bool stands_in_the_lens(const Fixture& fixture, const glm::vec3& eye) {
  return fixture.is_a_tall_tree() &&
         glm::distance(fixture.prop.centre, eye) < 1.3F * fixture.prop.radius_m;
}

bool is_wanted_from(const CameraPose& pose, const Fixture& fixture, const Quality& quality) {
  const glm::vec3& eye = pose.eye;
  const bool is_merged =
      fixture.stand && glm::distance(*fixture.stand, eye) > quality.canopy_distance_m;
  // Small trees drop out before tall ones, so the woods thin out instead of ending at a line.
  const float reach_m = quality.tree_distance_m * std::min(1.0F, 0.4F + fixture.prop.radius_m / 10);
  return is_merged == fixture.is_a_canopy && glm::distance(fixture.prop.centre, eye) <= reach_m &&
         !(pose.clears_trees && stands_in_the_lens(fixture, eye));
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

void add_falling_trees(const Setting& setting, const ChunkView& chunk, double moment,
                       const SeasonLook& season, Sight& sight) {
  for (const Stump& stump : chunk.stumps) {
    if (const std::optional<Fixture> tree = falling_tree(setting, stump, moment)) {
      sight.add(in_season(*tree, season));
    }
  }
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

std::vector<Fixture>& Fixtures::in_chunk(const Setting& setting, const WorldView& view,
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

void Fixtures::describe(const Setting& setting, const WorldView& view, double moment,
                        const Quality& quality, const Fires& fires, Sight& sight, Frame& frame) {
  constexpr float kCameraHasJumpedM = 15;
  const glm::vec3& eye = sight.eye();
  const float moved_m = glm::distance(std::exchange(last_eye_, eye), eye);
  if (std::abs(moment - std::exchange(last_moment_, moment)) > kTicksPerHour ||
      moved_m > kCameraHasJumpedM) {
    cut();
  }
  ++frame_number_;
  for (const Tile chunk : chunks_around(eye, quality.tree_distance_m).clipped(furnished_)) {
    const glm::vec3 middle = middle_of_chunk(setting.landscape, chunk);
    if (glm::distance(middle, eye) > quality.tree_distance_m + kChunkBallRadiusM ||
        !sight.sees(middle, kChunkBallRadiusM)) {
      continue;
    }
    for (Fixture& fixture : in_chunk(setting, view, chunk)) {
      if (!sight.sees(fixture.prop.centre, fixture.prop.radius_m)) {
        continue;
      }
      Prop prop = in_season(fixture, frame.season);
      if (fixture.building) {
        prop.instance.half_dye_and_lit.a = to_bytes(glm::vec4(fires.glow_of(fixture.building))).a;
      }
      fixture.fade.show(
          is_wanted_from(frame.camera.pose, fixture, quality) ? sight.mesh_for(prop) : -1,
          prop.instance, frame_number_, frame);
    }
    if (view.chunks.contains(chunk)) {
      add_falling_trees(setting, view.chunks[chunk], moment, frame.season, sight);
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
      if (level >= 0 && !fixture.is_a_canopy && frustum.touches_ball(prop.centre, prop.radius_m)) {
        casters[prop.model->variants[prop.variant][level]].push_back(prop.instance);
      }
    }
  }
}

}  // namespace inglewold
