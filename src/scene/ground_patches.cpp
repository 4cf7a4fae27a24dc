#include "scene/ground_patches.hpp"

#include <algorithm>
#include <bit>

#include "scene/stains.hpp"

namespace inglewold {
namespace {

constexpr int kTopLevel = 5;
constexpr int kFinestLevel = -2;
/// On coarser pages a road would be thinner than a texel.
constexpr int kCoarsestStainedLevel = 2;

/// Shores and cliffs are what show the corners of a mesh.
bool is_rugged(const Landscape& landscape, PageSquare square) {
  constexpr int kProbes = 5;
  constexpr float kCliffSlope = 0.7F;
  return any_tile_in({{}, {kProbes, kProbes}}, [&](Tile probe) {
    const GroundSample ground = landscape.sample(
        square.corner + (glm::vec2(probe.x, probe.y) + 0.5F) * (square.size_m / kProbes));
    return ground.depth_m > 0.9F * kDryDepthM || ground.slope > kCliffSlope;
  });
}

}  // namespace

// Half a tile on, so that a chunk's grid has its points where the heights are.
PageSquare GroundPatches::Node::square() const {
  const float size_m = std::ldexp(kChunkSizeM, level);
  return {glm::vec2(at.x, at.y) * size_m + kTileSizeM / 2, size_m};
}

TileRect GroundPatches::Node::chunks() const {
  const auto wide = static_cast<int>(square().size_m / kTileSizeM);
  return TileRect{at * wide, (at + Tile{1, 1}) * wide}.chunks();
}

TileRect GroundPatches::Node::staining_chunks() const {
  return level > kCoarsestStainedLevel ? TileRect{} : chunks().grown(1);
}

void GroundPatches::describe(const Setting& setting, const WorldView& view, const Quality& quality,
                             Frame& frame) {
  constexpr float kLongestGlideM = 8;
  const float moved_m =
      glm::distance(std::exchange(last_eye_, frame.camera.pose.eye), frame.camera.pose.eye);
  is_gliding_ = moved_m > 0 && moved_m < kLongestGlideM;
  ++frame_number_;
  const Job job{setting, view, quality, frame};
  const TileRect chunks = chunks_around(frame.camera.pose.eye, kHorizonM);
  const auto root_of = [](Tile chunk) {
    return Tile{floor_divide(chunk.x, 1 << kTopLevel), floor_divide(chunk.y, 1 << kTopLevel)};
  };
  for (const Tile root : TileRect::spanning(root_of(chunks.low), root_of(chunks.high))) {
    visit(job, {kTopLevel, root});
  }
  const glm::vec2 eye = place_of(frame.camera.pose.eye);
  std::ranges::sort(frame.ground, {}, [&](const GroundPatch& patch) {
    return glm::distance(patch.corner + patch.size_m / 2, eye);
  });
}

void GroundPatches::visit(const Job& job, Node node) {
  constexpr float kOfPlainGround = 0.45F;
  const auto [corner, size_m] = node.square();
  const Landscape& landscape = job.setting.landscape;
  const Camera& camera = job.frame.camera;
  const glm::vec3 middle = landscape.point_at(corner + size_m / 2);
  float reach_m = 0;
  for (const Tile step : TileRect{{}, {2, 2}}) {
    reach_m = std::max(
        reach_m,
        glm::distance(middle, landscape.point_at(corner + glm::vec2(step.x, step.y) * size_m)));
  }
  if (!camera.frustum.touches_ball(middle, 1.1F * reach_m + kTileSizeM)) {
    return;
  }
  const glm::vec2 nearest = glm::clamp(place_of(camera.pose.eye), corner, corner + size_m);
  const float away_m = glm::distance(landscape.point_at(nearest), camera.pose.eye);
  const float splits_m = size_m * (0.75F + 0.5F * job.quality.detail);
  if (node.level > kFinestLevel && away_m < splits_m &&
      (node.level > 0 || away_m < kOfPlainGround * splits_m ||
       is_rugged(landscape, node.square())) &&
      may_split(job, node)) {
    for (const Tile child : TileRect{node.at * 2, node.at * 2 + Tile{2, 2}}) {
      visit(job, {node.level - 1, child});
    }
  } else if (const std::optional<int> page = page_for(job, node)) {
    add_patch(job, node, *page, away_m);
  }
}

/// Four bakes in one frame would be felt. So while the camera glides, a patch stays whole until its
/// quarters have been baked, one in each frame that has no other bake.
bool GroundPatches::may_split(const Job& job, Node node) {
  const auto whole = std::ranges::find(pages_, node, &Page::node);
  if (!is_gliding_ || whole == pages_.end() || whole->last_used + 1 != frame_number_) {
    return true;
  }
  for (const Tile quarter : TileRect{node.at * 2, node.at * 2 + Tile{2, 2}}) {
    const Node part{node.level - 1, quarter};
    if (std::ranges::find(pages_, part, &Page::node) == pages_.end()) {
      if (job.frame.page_uploads.empty()) {
        page_for(job, part);
      }
      return false;
    }
  }
  return true;
}

/// A shore needs all its points, and a pool of firelight that is seen from near one to a tile.
void GroundPatches::add_patch(const Job& job, Node node, int page, float away_m) const {
  constexpr float kCoarseBeyondM = 55;
  constexpr float kUnseenErrorPerM = 0.003F;
  const GroundPatch patch{node.square().corner, node.square().size_m, static_cast<float>(page)};
  const Page& baked = pages_[page];
  const float apparent_m = away_m / job.quality.detail;
  const bool is_coarse = !baked.has_water && (apparent_m > kCoarseBeyondM || node.level < 0) &&
                         baked.coarse_error_m < kUnseenErrorPerM * apparent_m;
  (is_coarse ? job.frame.coarse_ground : job.frame.ground).push_back(patch);
  if (baked.has_water) {
    job.frame.water.push_back(patch);
  }
}

/// None if this frame has already used every page.
std::optional<int> GroundPatches::page_for(const Job& job, Node node) {
  const std::uint32_t revision = job.setting.landscape.revision_of(node.chunks());
  std::uint64_t changes = 1 + std::uint64_t{revision};
  for (const Tile chunk : node.staining_chunks().clipped(job.view.chunks.bounds())) {
    changes += job.view.chunks[chunk].changes.ground;
  }
  auto page = std::ranges::find(pages_, node, &Page::node);
  if (page == pages_.end()) {
    page = std::ranges::min_element(pages_, {}, &Page::last_used);
    if (page->last_used == frame_number_) {
      return std::nullopt;
    }
    *page = {node};
  }
  page->last_used = frame_number_;
  const auto number = static_cast<int>(page - pages_.begin());
  // Most changes in a chunk touch few of the pages that it could.
  if (std::exchange(page->changes, changes) != changes) {
    const std::uint64_t inputs = gather_stains(job, node) + revision;
    if (std::exchange(page->baked_from, inputs) != inputs) {
      bake(job, number);
    }
  }
  return number;
}

/// Returns a hash of them.
std::uint64_t GroundPatches::gather_stains(const Job& job, Node node) {
  stains_.clear();
  for (const Tile chunk : node.staining_chunks().clipped(job.view.chunks.bounds())) {
    add_chunk_stains(job.setting, job.view, chunk, stains_);
  }
  const PageSquare square = node.square();
  std::erase_if(stains_, [&](const Stain& stain) {
    const glm::vec2 gap = glm::max(glm::min(stain.from, stain.to) - square.corner - square.size_m,
                                   square.corner - glm::max(stain.from, stain.to));
    return std::max(gap.x, gap.y) > stain.radius_m;
  });
  Random hash{1};
  for (const Stain& stain : stains_) {
    for (const glm::vec2 pair : {stain.from, stain.to, {stain.radius_m, stain.strength}}) {
      hash = hash.at(std::bit_cast<int>(pair.x), std::bit_cast<int>(pair.y));
    }
  }
  return hash.state;
}

void GroundPatches::bake(const Job& job, int page) {
  const std::size_t upload = job.frame.page_uploads.size();
  baked_.resize(std::max(baked_.size(), upload + 1));
  GroundPage& baked = baked_[upload];
  const PageSquare square = pages_[page].node.square();
  shape_ground_page(job.setting.landscape, square, baked);
  paint_ground_page(job.setting.landscape, square, stains_,
                    job.quality.light_per_pixel ? PageGrain::kPerPixel : PageGrain::kPaintedIn,
                    baked);
  pages_[page].has_water = baked.has_water;
  pages_[page].coarse_error_m = baked.coarse_error_m;
  job.frame.page_uploads.push_back({page, &baked});
}

}  // namespace inglewold
