#include "scene/fixtures.hpp"

#include "scene/ground_shadows.hpp"
#include "scene/sight_lines.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

constexpr int kSceneryChunks = 12;
/// A tree and its roots on each tile, or soil and a crop, and some piles and young growth besides.
constexpr std::size_t kUsualMostFixtures = 2 * kChunkArea + kChunkArea / 2;

/// A tree that the camera has moved into would fill the picture with leaves. One at head height is
/// under the crown of a grown tree, and wants it there.
bool stands_in_the_lens(const Fixture& fixture, const glm::vec3& eye) {
  constexpr float kUnderTheCrownM = 3.2F;
  constexpr float kGrownAboveScale = 0.65F;
  const Instance& tree = fixture.prop.instance;
  const bool is_young = glm::length(glm::vec3(tree.placement[0])) < kGrownAboveScale;
  const bool is_under_it = !is_young && eye.y < tree.position().y + kUnderTheCrownM;
  return fixture.is_a_tree() && !is_under_it && fixture.prop.reaches_to(eye) < 1.3F;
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

/// A tree that is drawn up is no wider, and needs no finer a mesh.
Prop sized_for_detail(Prop prop, const Fixture& fixture, const Setting& setting) {
  prop.radius_m /= fixture.is_a_tree() ? setting.woods.stature : 1;
  return prop;
}

bool is_the_tree_of(const Stump& stump, const Fixture& fixture) {
  return fixture.is_a_tree() &&
         place_of(fixture.prop.instance.position()) == place_of_resource(stump.tile);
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
      chunks_(furnished_.high - furnished_.low),
      ridges_(view) {
  fadings_.reserve(kUsualMostFixtures);
  felled_.reserve(kMostStumps);
}

void Fixtures::make_room(const Quality& quality) {
  const int across = chunks_across(quality.tree_distance_m);
  const Tile size{std::min(across, furnished_.width()), std::min(across, furnished_.height())};
  if (chunks_.size() != size) {
    chunks_ = Grid<Chunk>(size);
  }
  for (Chunk& chunk : chunks_.cells()) {
    chunk.furnishings.fixtures.reserve(kUsualMostFixtures);
  }
}

void Fixtures::forget() {
  for (Chunk& chunk : chunks_.cells()) {
    chunk.changes = 0;
  }
  ridges_.forget();
}

bool Fixtures::is_in_the_way(const Fixture& fixture, const CameraPose& pose) const {
  return kept_in_sight_ && pose.clears_trees && fixture.is_a_tall_tree() &&
         crown_hides(fixture.prop, pose.eye, *kept_in_sight_);
}

void Fixtures::remember_the_felled(const ChunkView& chunk, Tick tick,
                                   std::span<const Fixture> before) {
  std::erase_if(felled_, [&](const Felled& one) {
    return tick < one.stump.felled_at || !is_falling(one.stump, tick);
  });
  for (const Stump& stump : chunk.stumps) {
    const auto was_it = [&](const Fixture& fixture) { return is_the_tree_of(stump, fixture); };
    const auto tree = is_falling(stump, tick) ? std::ranges::find_if(before, was_it) : before.end();
    if (tree != before.end()) {
      felled_.push_back({stump, *tree});
    }
  }
}

/// One that was seen standing keeps its size and its colour as it falls.
void Fixtures::add_falling_trees(const Setting& setting, const ChunkView& chunk, double moment,
                                 Sight& sight, Frame& frame) const {
  for (const Stump& stump : chunk.stumps) {
    if (!is_falling(stump, moment)) {
      continue;
    }
    const auto known =
        std::ranges::find(felled_, stump.tile, [](const Felled& one) { return one.stump.tile; });
    const Fixture tree = known != felled_.end() ? known->tree : tree_that_stood_on(setting, stump);
    const Prop prop = falling_tree(tree.seen_from(sight.eye(), frame.season), stump, moment);
    sight.add(prop);
    add_shadow_of_a_tree(setting.landscape, prop, prop.model == tree.bare, frame);
  }
}

/// What is still there goes on with its fade.
void Fixtures::refurnish(const Setting& setting, const WorldView& view, Tile chunk,
                         Furnishings& furnishings) {
  if (view.chunks.contains(chunk)) {
    remember_the_felled(view.chunks[chunk], view.tick, furnishings.fixtures);
  }
  fadings_.clear();
  for (const Fixture& fixture : furnishings.fixtures) {
    fadings_.push_back(
        {fixture.prop.model, fixture.prop.variant, fixture.prop.instance.position(), fixture.fade});
  }
  furnish_chunk(setting, view, chunk, furnishings);
  // Both lists are in the same order, so each search starts where the last one ended.
  auto next = fadings_.begin();
  for (Fixture& fixture : furnishings.fixtures) {
    const auto same = std::ranges::find_if(next, fadings_.end(), [&](const Fading& fading) {
      return fading.model == fixture.prop.model && fading.variant == fixture.prop.variant &&
             fading.position == fixture.prop.instance.position();
    });
    if (same != fadings_.end()) {
      fixture.fade = same->fade;
      next = same + 1;
    }
  }
}

std::vector<Fixture>& Fixtures::in_chunk(const Setting& setting, const WorldView& view,
                                         Tile chunk) {
  const Tile place = chunk - furnished_.low;
  Chunk& kept = chunks_[{place.x % chunks_.size().x, place.y % chunks_.size().y}];
  Furnishings& furnishings = kept.furnishings;
  if (std::exchange(kept.at, chunk) != chunk) {
    kept.changes = 0;
    furnishings.fixtures.clear();
  }
  if (kept.changes != changes_in(setting, view, chunk, furnishings.joins_neighbours) ||
      view.tick >= furnishings.good_until) {
    refurnish(setting, view, chunk, furnishings);
    kept.changes = changes_in(setting, view, chunk, furnishings.joins_neighbours);
  }
  return furnishings.fixtures;
}

void Fixtures::describe(const Setting& setting, const WorldView& view, double moment,
                        const Quality& quality, const Fires& fires, Sight& sight, Frame& frame) {
  constexpr float kCameraHasJumpedM = 15;
  constexpr float kHalfOfATallTreeM = 12;
  const glm::vec3& eye = sight.eye();
  const float moved_m = glm::distance(std::exchange(last_eye_, eye), eye);
  if (std::abs(moment - std::exchange(last_moment_, moment)) > kTicksPerHour ||
      moved_m > kCameraHasJumpedM) {
    cut();
  }
  ++frame_number_;
  const float drawn_up_m = kHalfOfATallTreeM * (setting.woods.stature - 1);
  for (const Tile chunk : chunks_around(eye, quality.tree_distance_m).clipped(furnished_)) {
    const glm::vec3 middle = middle_of_chunk(setting.landscape, chunk);
    if (glm::distance(middle, eye) > quality.tree_distance_m + kChunkBallRadiusM ||
        !sight.sees(middle + kUp * drawn_up_m, kChunkBallRadiusM + drawn_up_m)) {
      continue;
    }
    for (Fixture& fixture : in_chunk(setting, view, chunk)) {
      if (!sight.sees(fixture.prop.centre, fixture.prop.radius_m)) {
        continue;
      }
      Prop prop = fixture.seen_from(eye, frame.season);
      if (fixture.building) {
        prop.instance.half_dye_and_lit.a = to_bytes(glm::vec4(fires.glow_of(fixture.building))).a;
      }
      const bool is_shown = is_wanted_from(frame.camera.pose, fixture, quality) &&
                            !is_in_the_way(fixture, frame.camera.pose);
      fixture.fade.show(is_shown ? sight.mesh_for(sized_for_detail(prop, fixture, setting)) : -1,
                        prop.instance, frame_number_, frame);
    }
    if (view.chunks.contains(chunk)) {
      add_falling_trees(setting, view.chunks[chunk], moment, sight, frame);
    }
  }
  ridges_.describe(setting, quality, sight, frame);
}

void Fixtures::describe_casters(const Setting& setting, const WorldView& view,
                                const TileRect& chunks, const Frustum& frustum,
                                const Quality& quality, float seen_from_m, const SeasonLook& season,
                                Batches& casters) {
  for (const Tile chunk : chunks.clipped(furnished_)) {
    for (const Fixture& fixture : in_chunk(setting, view, chunk)) {
      const Prop prop = fixture.in_season(season);
      const float radius_m = sized_for_detail(prop, fixture, setting).radius_m;
      const int level =
          prop.model->level_for(quality.detail * radius_m / seen_from_m, quality.leaf_cards);
      if (level >= 0 && !fixture.is_a_canopy && frustum.touches_ball(prop.centre, prop.radius_m)) {
        casters[prop.model->variants[prop.variant][level]].push_back(prop.instance);
      }
    }
  }
}

}  // namespace inglewold
