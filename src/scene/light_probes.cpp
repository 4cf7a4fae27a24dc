#include "scene/light_probes.hpp"

namespace inglewold {
namespace {

float distance_to_probe_block(Tile chunk, const glm::vec3& eye) {
  // A probe bears on the light as far as the next one.
  const glm::vec2 apart = glm::abs(centre_of(TileRect::of_chunk(chunk)) - place_of(eye));
  return glm::length(glm::max(apart - (kChunkSizeM + kTileSizeM) / 2, 0.0F));
}

/// By a ball round each quarter, with room for triangles that reach in from outside the picture.
bool sees_probe_block(const Landscape& landscape, Tile chunk, const Camera& camera) {
  constexpr float kQuarterRadiusM = 20;
  constexpr int kHalf = kChunkTiles / 2;
  return any_tile_in({{}, {2, 2}}, [&](Tile quarter) {
    const Tile low = chunk * kChunkTiles + quarter * kHalf;
    const glm::vec3 foot = landscape.point_at(centre_of(TileRect{low, low + Tile{kHalf, kHalf}}));
    return camera.frustum.touches_ball(foot + kUp * height_of_probe_layer(kProbeLayers - 1) / 2.5F,
                                       kQuarterRadiusM);
  });
}

void move_probe_texels(const BakedProbes& baked, const ProbeReader& reader, float share,
                       ProbeTexels& texels) {
  auto& [sky, sky_bounce, sun_bounce] = texels.light;
  for (int index = 0; index < kProbesInABlock; ++index) {
    const ProbeValues values = reader.read(baked, index);
    sky[index] = glm::mix(sky[index], values.sky, share);
    sky_bounce[index] = glm::mix(sky_bounce[index], values.sky_bounce, share);
    sun_bounce[index] = glm::mix(sun_bounce[index], values.sun_bounce, share);
  }
  for (ProbeGround& ground : texels.ground) {
    ground.baked = glm::mix(ground.baked, 1.0F, share);
  }
}

}  // namespace

LightProbes::LightProbes(const ModelLibrary& library, const std::filesystem::path& cache,
                         float reach_m)
    : reach_m_(reach_m),
      sites_(library),
      blocks_({kProbeBlocksAcross, kProbeBlocksAcross}),
      baker_(cache) {}

void LightProbes::describe(const ProbeInputs& inputs, Frame& frame) {
  const Camera& camera = frame.camera;
  if (still_ && (still_->eye != camera.pose.eye || still_->target != camera.pose.target)) {
    still_.reset();
  }
  follow_the_eye(inputs, camera.pose.eye);
  follow_the_far_ground(inputs, frame);
  take_the_bake();
  look_for_changes(inputs, camera);
  if (!has_a_bake_in_hand_) {
    begin_the_nearest_bake(inputs, camera);
  }
  blend(frame.luminary.to_light);
  frame.probes.uploads.reserve(blocks_.cells().size());
  for (const Tile chunk : window_) {
    if (Block& block = block_for(chunk); std::exchange(block.needs_sending, false)) {
      frame.probes.uploads.push_back({chunk, &block.texels});
    }
  }
}

void LightProbes::settle(const ProbeInputs& inputs, const Camera& camera) {
  still_ = camera.pose;
  has_just_settled_ = true;
  follow_the_eye(inputs, camera.pose.eye);
  wait_for_the_bake();
  take_the_bake();
  for (const Tile chunk : window_) {
    if (is_wanted(inputs.setting.landscape, chunk, camera) &&
        block_for(chunk).baked_version != sites_.version_of(inputs, chunk)) {
      fill_in_the_job(inputs, chunk);
      baker_.bake_now();
      take_the_bake();
    }
  }
}

void LightProbes::send_everything_again() {
  far_window_ = {};
  for (Block& block : blocks_.cells()) {
    block.needs_sending = true;
  }
}

bool LightProbes::wait_for_the_bake() {
  baker_.wait();
  return has_a_bake_in_hand_;
}

/// Gives each chunk near the eye a block, and keeps the block's ground up to date.
void LightProbes::follow_the_eye(const ProbeInputs& inputs, const glm::vec3& eye) {
  static_assert(2 * (kProbeGroundReachM + kTileSizeM) < (kProbeBlocksAcross - 1) * kChunkSizeM);
  const Landscape& landscape = inputs.setting.landscape;
  const std::uint64_t season = inputs.season.hash();
  window_ = chunks_around(eye, kProbeGroundReachM + kTileSizeM);
  for (const Tile chunk : window_) {
    Block& block = block_for(chunk);
    const bool is_new = std::exchange(block.chunk, chunk) != chunk;
    if (is_new) {
      block.baked_version.reset();
      block.is_outdated = true;
      block.texels = {};
    }
    const std::uint64_t ground = season + landscape.revision_of(TileRect::around(chunk, 0));
    if (std::exchange(block.ground_made_for, ground) == ground && !is_new) {
      continue;
    }
    for (const Tile tile : TileRect::of_chunk({})) {
      ProbeGround& texel = block.texels.ground[index_of_probe(tile, 0)];
      const float baked = texel.baked;
      texel = probe_ground_at(landscape, centre_of(chunk * kChunkTiles + tile), inputs.season);
      texel.baked = baked;
    }
    block.needs_sending = true;
  }
}

void LightProbes::follow_the_far_ground(const ProbeInputs& inputs, Frame& frame) {
  constexpr int kHalf = kProbeTexelsAcross / 2;
  const Tile middle = tile_under(place_of(frame.camera.pose.eye) / float{kTilesInAFarProbeTexel});
  const TileRect window = TileRect{middle, middle}.grown(kHalf);
  const std::uint64_t season = inputs.season.hash();
  const TileRect before = std::exchange(far_window_, window);
  const TileRect known = std::exchange(far_season_, season) == season ? before : TileRect{};
  if (known == window) {
    return;
  }
  for (const Tile texel : window) {
    if (!known.contains(texel)) {
      const Tile place = wrapped_into(texel, kProbeTexelsAcross);
      far_ground_[place.y * kProbeTexelsAcross + place.x] = probe_ground_at(
          inputs.setting.landscape, centre_of(texel * kTilesInAFarProbeTexel), inputs.season);
    }
  }
  frame.probes.far_ground = &far_ground_;
}

bool LightProbes::is_wanted(const Landscape& landscape, Tile chunk, const Camera& camera) const {
  return window_.contains(chunk) && distance_to_probe_block(chunk, camera.pose.eye) < reach_m_ &&
         (!still_ || sees_probe_block(landscape, chunk, camera));
}

/// A few blocks in each frame, since in a busy town something has changed in every chunk.
void LightProbes::look_for_changes(const ProbeInputs& inputs, const Camera& camera) {
  constexpr int kChecksInAFrame = 2;
  for (int check = 0; check < kChecksInAFrame; ++check) {
    Block& block = blocks_.cells()[next_to_check_++ % blocks_.cells().size()];
    if (block.baked_version && is_wanted(inputs.setting.landscape, block.chunk, camera)) {
      block.is_outdated = block.baked_version != sites_.version_of(inputs, block.chunk);
    }
  }
}

/// Blocks that have no light at all come before those whose light is old.
void LightProbes::begin_the_nearest_bake(const ProbeInputs& inputs, const Camera& camera) {
  std::optional<std::tuple<bool, float, Tile>> first;
  for (const Tile chunk : window_) {
    const Block& block = block_for(chunk);
    if (block.is_outdated && is_wanted(inputs.setting.landscape, chunk, camera)) {
      const std::tuple rank(block.baked_version.has_value(),
                            distance_to_probe_block(chunk, camera.pose.eye), chunk);
      first = std::min(first.value_or(rank), rank);
    }
  }
  if (first) {
    fill_in_the_job(inputs, std::get<Tile>(*first));
    baker_.bake_in_the_background();
  }
}

void LightProbes::fill_in_the_job(const ProbeInputs& inputs, Tile chunk) {
  ProbeBaker::Job& job = baker_.job();
  job.chunk = chunk;
  job.version = sites_.copy(inputs, chunk, job.site);
  has_a_bake_in_hand_ = true;
}

void LightProbes::take_the_bake() {
  if (!baker_.take_result()) {
    return;
  }
  has_a_bake_in_hand_ = false;
  const ProbeBaker::Job& job = baker_.job();
  if (Block& block = block_for(job.chunk); block.chunk == job.chunk) {
    block.baked = job.baked;
    block.baked_version = job.version;
    block.is_outdated = false;
    block.fade_frames_left = kFadeFrames;
  }
}

/// Moves fading blocks on, and has a few of the others catch up with the sun.
void LightProbes::blend(const glm::vec3& to_sun) {
  constexpr float kSunHasMoved = 0.015F;
  constexpr int kCatchUpsInAFrame = 3;
  const ProbeReader reader(to_sun);
  const bool at_once = std::exchange(has_just_settled_, false);
  std::vector<Block>& blocks = blocks_.cells();
  const std::size_t first = next_to_blend_;
  int catch_ups = 0;
  for (std::size_t turn = first; turn < first + blocks.size(); ++turn) {
    Block& block = blocks[turn % blocks.size()];
    if (!block.baked_version || !window_.contains(block.chunk)) {
      continue;
    }
    if (at_once) {
      block.fade_frames_left = 1;
    } else if (block.fade_frames_left == 0 && catch_ups < kCatchUpsInAFrame &&
               glm::distance(block.lit_from, to_sun) > kSunHasMoved) {
      block.fade_frames_left = 1;
      ++catch_ups;
      next_to_blend_ = turn + 1;
    }
    if (block.fade_frames_left > 0) {
      move_probe_texels(block.baked, reader, 1 / static_cast<float>(block.fade_frames_left--),
                        block.texels);
      block.lit_from = to_sun;
      block.needs_sending = true;
    }
  }
}

}  // namespace inglewold
