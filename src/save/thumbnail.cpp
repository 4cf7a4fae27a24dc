#include "save/thumbnail.hpp"

namespace inglewold {
namespace {

constexpr int kPixelsPerTile = 2;

struct MapColour {
  int red = 0;
  int green = 0;
  int blue = 0;

  [[nodiscard]] MapColour lit(int percent) const {
    const auto scaled = [&](int value) { return std::min(value * percent / 100, 255); };
    return {scaled(red), scaled(green), scaled(blue)};
  }
};

constexpr BySeason<MapColour> kMapGrass{
    {{{138, 178, 92}, {128, 166, 80}, {172, 164, 88}, {226, 232, 236}}}};
constexpr BySeason<MapColour> kMapTrees{
    {{{72, 124, 66}, {58, 108, 58}, {168, 104, 50}, {92, 122, 108}}}};
constexpr MapColour kMapWater{92, 160, 200};
constexpr MapColour kMapRoad{206, 172, 118};
constexpr MapColour kMapRock{150, 146, 138};
constexpr MapColour kMapRoof{178, 84, 56};
constexpr MapColour kMapYard{190, 160, 92};
constexpr MapColour kMapFire{255, 196, 72};

MapColour map_colour_of_ground(const State& state, Tile tile) {
  const auto& tiles = state.land.tiles;
  const LandTile& ground = tiles[tile];
  if (ground.is_wet()) {
    return kMapWater;
  }
  const int rise_cm = ground.height_cm - tiles[tiles.bounds().clamp(tile - Tile{1, 1})].height_cm;
  const MapColour soil = is_cliff(state.land, tile) ? kMapRock : kMapGrass.at_tick(state.tick);
  return (ground.road ? kMapRoad : soil).lit(100 + std::clamp(rise_cm / 5, -25, 12));
}

class MapPainter {
 public:
  explicit MapPainter(const State& state) {
    const Tile span{kThumbnailSize.x / kPixelsPerTile, kThumbnailSize.y / kPixelsPerTile};
    const Tile low = state.villages.front().centre - Tile{span.x / 2, span.y / 2};
    shown_ = {low, low + span};
    for (const Tile tile : shown_) {
      paint(TileRect::around(tile, 0),
            map_colour_of_ground(state, state.land.tiles.bounds().clamp(tile)), 100);
    }
  }

  /// The south-east edge is in shade, which makes a thing stand up from the ground.
  void paint(const TileRect& tiles, MapColour colour, int shade_percent) {
    const TileRect pixels{(tiles.low - shown_.low) * kPixelsPerTile,
                          (tiles.high - shown_.low) * kPixelsPerTile};
    for (const Tile pixel : pixels.clipped(picture_.bounds())) {
      const int edges =
          (pixel.x == pixels.high.x - 1 ? 1 : 0) + (pixel.y == pixels.high.y - 1 ? 1 : 0);
      picture_[pixel] = colour.lit(100 - edges * (100 - shade_percent));
    }
  }

  [[nodiscard]] std::string bytes() const {
    std::string bytes;
    for (const MapColour& colour : picture_.cells()) {
      bytes += {static_cast<char>(colour.red), static_cast<char>(colour.green),
                static_cast<char>(colour.blue)};
    }
    return bytes;
  }

 private:
  TileRect shown_;
  Grid<MapColour> picture_{kThumbnailSize};
};

}  // namespace

std::string paint_thumbnail(const State& state, const Content& content) {
  MapPainter painter(state);
  state.resources.for_each([&](ResourceId /*id*/, const Resource& resource) {
    const ResourceKind& kind = content.resources[resource.kind];
    const bool grows = kind.is_tree() || kind.harvest.regrows > 0;
    painter.paint(TileRect::around(resource.tile, 0),
                  grows ? kMapTrees.at_tick(state.tick) : kMapRock, 88);
  });
  state.buildings.for_each([&](BuildingId /*id*/, const Building& building) {
    const BuildingKind& kind = content.buildings[building.kind];
    const TileRect tiles = footprint_of(kind, building.corner, building.facing).tiles;
    if (kind.is_fire()) {
      painter.paint(TileRect::around(tiles.centre(), 0), kMapFire, 92);
    } else {
      painter.paint(tiles, kind.is_solid() && building.stage != Stage::kSite ? kMapRoof : kMapYard,
                    72);
    }
  });
  return painter.bytes();
}

}  // namespace inglewold
