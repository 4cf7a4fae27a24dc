#include "scene/fixtures.hpp"

namespace inglewold {
namespace {

constexpr int kSceneryChunks = 12;

/// A tree that the camera has moved into would fill the picture with leaves.
bool stands_in_the_lens(const Prop& prop, const glm::vec3& eye) {
  constexpr float kTallM = 6;
  return prop.model->height_m > kTallM && glm::distance(prop.centre, eye) < 1.3F * prop.radius_m;
}

}  // namespace

Fixtures::Fixtures(const WorldView& view)
    : furnished_(view.chunks.bounds().grown(kSceneryChunks)),
      chunks_(furnished_.high - furnished_.low) {}

const std::vector<Fixture>& Fixtures::in_chunk(const Setting& setting, const WorldView& view,
                                               Tile chunk) {
  Chunk& kept = chunks_[chunk - furnished_.low];
  const std::uint32_t changes = view.chunks.contains(chunk) ? view.chunks[chunk].changes.things : 1;
  if (kept.changes != changes) {
    kept.changes = changes;
    furnish_chunk(setting, view, chunk, kept.fixtures);
  }
  return kept.fixtures;
}

void Fixtures::describe(const Setting& setting, const WorldView& view, float distance_m,
                        float darkness, Sight& sight) {
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(furnished_)) {
    const glm::vec3 middle = middle_of_chunk(setting.landscape, chunk);
    if (glm::distance(middle, sight.eye()) > distance_m + kChunkBallRadiusM ||
        !sight.sees(middle, kChunkBallRadiusM)) {
      continue;
    }
    for (const Fixture& fixture : in_chunk(setting, view, chunk)) {
      // Small trees drop out before tall ones, so the woods thin out instead of ending at a line.
      const float own_distance_m = distance_m * std::min(1.0F, 0.4F + fixture.prop.radius_m / 10);
      if (view.tick < fixture.shown_from ||
          glm::distance(fixture.prop.centre, sight.eye()) > own_distance_m) {
        continue;
      }
      if (stands_in_the_lens(fixture.prop, sight.eye())) {
        continue;
      }
      Prop prop = fixture.prop;
      const float windows = fixture.lit_at_night ? glm::smoothstep(0.1F, 0.5F, darkness) : 0;
      prop.instance.half_dye_and_lit.a =
          to_bytes(glm::vec4(view.tick < fixture.burns_until ? 1 : windows)).a;
      sight.add(prop);
    }
  }
}

void Fixtures::describe_casters(const Setting& setting, const WorldView& view,
                                const TileRect& chunks, const Frustum& frustum, float detail,
                                Batches& casters) {
  for (const Tile chunk : chunks.clipped(furnished_)) {
    for (const Fixture& fixture : in_chunk(setting, view, chunk)) {
      const Prop& prop = fixture.prop;
      const int level = prop.model->level_for(detail * prop.radius_m);
      if (level >= 0 && view.tick >= fixture.shown_from &&
          frustum.touches_ball(prop.centre, prop.radius_m)) {
        casters[prop.model->variants[prop.variant][level]].push_back(prop.instance);
      }
    }
  }
}

}  // namespace inglewold
