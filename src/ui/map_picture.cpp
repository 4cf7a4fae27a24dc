#include "ui/map_picture.hpp"

#include "art/landscape.hpp"
#include "game/census.hpp"

namespace inglewold {
namespace {

constexpr int kMostMapPixels = 256;

/// Lit from the north-west, with gentle slopes shaded as if they were steeper.
float map_shade_at(const Land& land, Tile tile, int stride) {
  const int reach = std::max(3, stride);
  const auto rise = [&](Tile way) {
    const TileRect bounds = land.tiles.bounds();
    return static_cast<float>(land.tiles[bounds.clamp(tile + way * reach)].height_cm -
                              land.tiles[bounds.clamp(tile - way * reach)].height_cm) /
           static_cast<float>(2 * reach * kTileCm);
  };
  const float towards_the_light = 2.2F * (rise({1, 0}) + rise({0, 1}));
  return 1 + 0.38F * towards_the_light / std::sqrt(1 + towards_the_light * towards_the_light);
}

Colour map_colour_at(const Land& land, Tile tile, int stride) {
  constexpr float kDeepCm = 150;
  const LandTile& ground = land.tiles[tile];
  if (ground.road || ground.is_bridged()) {
    return rgb(palette::kPlaster);
  }
  if (ground.is_wet()) {
    return glm::mix(rgb(0x6fbcc0), rgb(0x3a7f9a),
                    std::min(1.0F, static_cast<float>(ground.depth_cm()) / kDeepCm));
  }
  const auto share = [](std::uint8_t amount) { return static_cast<float>(amount) / UINT8_MAX; };
  const Colour woods = glm::mix(rgb(0x6c9450), rgb(0x548060), share(ground.conifers));
  const Colour soil = glm::mix(rgb(0xa6ba6c), woods, share(ground.woodland));
  return glm::mix(soil, rgb(0xa9a496), share(ground.stony)) * map_shade_at(land, tile, stride);
}

Colour map_colour_of(const BuildingView& seen, const BuildingKind& kind) {
  if (kind.employs.method == Method::kFarm || kind.livestock.count > 0) {
    return rgb(palette::kWheat);
  }
  if (seen.building.stage == Stage::kSite) {
    return rgb(palette::kLinen);
  }
  return rgb(kind.is_fire() ? palette::kEmber : 0x8c3220);
}

}  // namespace

void MapPicture::follow(const WorldView& view, const TileRect& square) {
  if (std::exchange(square_, square) != square) {
    stride_ = (square.width() + kMostMapPixels - 1) / kMostMapPixels;
    image_ = Image({square.width() / stride_, square.width() / stride_});
    for (int strip = 0; strip < kStrips; ++strip) {
      paint(view, strip);
    }
    texture_.upload(image_, 0, image_.size().y);
    return;
  }
  const int strip = std::exchange(next_strip_, (next_strip_ + 1) % kStrips);
  const TileRect tiles = tiles_of(strip);
  if (!tiles.empty() && changes_[strip] != ground_changes_in(view, tiles)) {
    paint(view, strip);
    texture_.upload(image_, (tiles.low.y - square_.low.y) / stride_, tiles.height() / stride_);
  }
}

TileRect MapPicture::tiles_of(int strip) const {
  const Tile pixels = image_.size();
  return {square_.low + Tile{0, pixels.y * strip / kStrips} * stride_,
          square_.low + Tile{pixels.x, pixels.y * (strip + 1) / kStrips} * stride_};
}

void MapPicture::paint(const WorldView& view, int strip) {
  constexpr unsigned kBeyondTheMap = 0xe2d0a8;
  constexpr float kUnderATree = 0.93F;
  const TileRect tiles = tiles_of(strip);
  const auto pixel_of = [this](Tile tile) {
    return Tile{(tile.x - square_.low.x) / stride_, (tile.y - square_.low.y) / stride_};
  };
  const auto set = [&](Tile tile, const Colour& colour) {
    image_[pixel_of(tile)] = to_bytes({colour, 1});
  };
  changes_[strip] = ground_changes_in(view, tiles);
  for (const Tile pixel : TileRect{pixel_of(tiles.low), pixel_of(tiles.high)}) {
    const Tile tile = square_.low + pixel * stride_;
    set(tile, view.land.tiles.contains(tile) ? map_colour_at(view.land, tile, stride_)
                                             : rgb(kBeyondTheMap));
  }
  for (const Tile chunk : tiles.grown(kMaxFootprintTiles).chunks().clipped(view.chunks.bounds())) {
    const std::span<const Resource> trees = view.chunks[chunk].resources;
    for (const Resource& tree : trees.first(stride_ == 1 ? trees.size() : 0)) {
      if (tiles.contains(tree.tile)) {
        set(tree.tile, map_colour_at(view.land, tree.tile, stride_) * kUnderATree);
      }
    }
    for (const BuildingView& seen : view.chunks[chunk].buildings) {
      for (const Tile tile : seen.footprint.tiles.clipped(tiles)) {
        set(tile, map_colour_of(seen, view.content->buildings[seen.building.kind]));
      }
    }
  }
}

}  // namespace inglewold
