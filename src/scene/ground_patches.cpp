#include "scene/ground_patches.hpp"

#include <algorithm>

#include "scene/stains.hpp"

namespace inglewold {
namespace {

constexpr int kTopLevel = 5;
/// On coarser pages a road would be thinner than a texel.
constexpr int kCoarsestStainedLevel = 2;

}  // namespace

float GroundPatches::Node::size_m() const {
  return kChunkSizeM * static_cast<float>(1 << level);
}

// Half a tile on, so that the finest grid has its points where the heights are.
glm::vec2 GroundPatches::Node::corner() const {
  return glm::vec2(at.x, at.y) * size_m() + kTileSizeM / 2;
}

TileRect GroundPatches::Node::chunks() const {
  const int wide = 1 << level;
  return level > kCoarsestStainedLevel ? TileRect{}
                                       : TileRect{at * wide, (at + Tile{1, 1}) * wide}.grown(1);
}

void GroundPatches::describe(const Setting& setting, const WorldView& view, float detail,
                             Frame& frame) {
  ++frame_number_;
  const Job job{setting, view, detail, frame};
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
  const float size_m = node.size_m();
  const Landscape& landscape = job.setting.landscape;
  const Camera& camera = job.frame.camera;
  const glm::vec3 middle = landscape.point_at(node.corner() + size_m / 2);
  float reach_m = 0;
  for (const Tile corner : TileRect{{}, {2, 2}}) {
    reach_m = std::max(
        reach_m, glm::distance(middle, landscape.point_at(node.corner() +
                                                          glm::vec2(corner.x, corner.y) * size_m)));
  }
  if (!camera.frustum.touches_ball(middle, 1.1F * reach_m)) {
    return;
  }
  const glm::vec2 nearest =
      glm::clamp(place_of(camera.pose.eye), node.corner(), node.corner() + size_m);
  const float away_m = glm::distance(landscape.point_at(nearest), camera.pose.eye);
  if (node.level > 0 && away_m < size_m * (0.75F + 0.5F * job.detail)) {
    for (const Tile child : TileRect{node.at * 2, node.at * 2 + Tile{2, 2}}) {
      visit(job, {node.level - 1, child});
    }
  } else if (const std::optional<int> page = page_for(job, node)) {
    add_patch(job, node, *page, away_m);
  }
}

/// A shore needs all its points, and so does a pool of firelight that is seen from near.
void GroundPatches::add_patch(const Job& job, Node node, int page, float away_m) const {
  constexpr float kCoarseBeyondM = 55;
  constexpr float kUnseenErrorPerM = 0.003F;
  const GroundPatch patch{node.corner(), node.size_m(), static_cast<float>(page)};
  const Page& baked = pages_[page];
  const float apparent_m = away_m / job.detail;
  const bool is_coarse = !baked.has_water && apparent_m > kCoarseBeyondM &&
                         baked.coarse_error_m < kUnseenErrorPerM * apparent_m;
  (is_coarse ? job.frame.coarse_ground : job.frame.ground).push_back(patch);
  if (baked.has_water) {
    job.frame.water.push_back(patch);
  }
}

/// None if this frame has already used every page.
std::optional<int> GroundPatches::page_for(const Job& job, Node node) {
  std::uint64_t changes = 0;
  for (const Tile chunk : node.chunks().clipped(job.view.chunks.bounds())) {
    changes += job.view.chunks[chunk].changes.ground;
  }
  auto page = std::ranges::find(pages_, node, &Page::node);
  const bool up_to_date = page != pages_.end() && page->changes == changes;
  if (page == pages_.end()) {
    page = std::ranges::min_element(pages_, {}, &Page::last_used);
    if (page->last_used == frame_number_) {
      return std::nullopt;
    }
  }
  const auto number = static_cast<int>(page - pages_.begin());
  *page = {node, changes, frame_number_, page->has_water, page->coarse_error_m};
  if (!up_to_date) {
    bake(job, node, number);
  }
  return number;
}

void GroundPatches::bake(const Job& job, Node node, int page) {
  stains_.clear();
  for (const Tile chunk : node.chunks().clipped(job.view.chunks.bounds())) {
    add_chunk_stains(job.setting, job.view, chunk, stains_);
  }
  const std::size_t upload = job.frame.page_uploads.size();
  baked_.resize(std::max(baked_.size(), upload + 1));
  bake_ground_page(job.setting.landscape, node.corner(), node.size_m(), stains_, baked_[upload]);
  pages_[page].has_water = baked_[upload].has_water;
  pages_[page].coarse_error_m = baked_[upload].coarse_error_m;
  job.frame.page_uploads.push_back({page, &baked_[upload]});
}

}  // namespace inglewold
