#include "scene/highlights.hpp"

#include "scene/furnishing.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

constexpr unsigned kAllowed = 0xf4f7e0;
constexpr unsigned kRefused = 0xe5402e;
constexpr unsigned kChosen = 0xffd75e;

class Highlighter {
 public:
  Highlighter(const Setting& setting, Frame& frame) : setting_(setting), frame_(frame) {}

  void mark(Tile tile, unsigned colour, SpriteShape shape = SpriteShape::kTile,
            float opacity = 0.75F) {
    add_decal(frame_.marks, setting_.landscape, centre_of(tile), glm::vec2(kTileSizeM / 2), shape,
              covering(rgb(colour), opacity));
  }

  void outline(const TileRect& area, unsigned colour, Sprites& sprites) {
    constexpr float kHalfWidthM = 0.14F;
    for_each_on_rim(area, [&](Tile tile) {
      for (const Tile step : kSideSteps) {
        if (!area.contains(tile + step)) {
          const glm::vec2 outward(step.x, step.y);
          add_decal(sprites, setting_.landscape, centre_of(tile) + outward * (kTileSizeM / 2),
                    glm::mix(glm::vec2(kTileSizeM / 2), glm::vec2(kHalfWidthM), glm::abs(outward)),
                    SpriteShape::kSolid, covering(rgb(colour), 0.85F));
        }
      }
    });
  }

  void ghost(const PlaceBuilding& site, const BuildingKind& kind, unsigned colour, float detail) {
    const Footprint footprint = footprint_of(kind, site.corner, site.facing);
    outline(footprint.tiles, colour, frame_.marks);
    if (kind.is_solid()) {
      mark(footprint.door, colour, SpriteShape::kRing);
    }
    frame_.ghost_colour = rgb(colour);
    Sight(frame_.camera, detail, frame_.ghosts)
        .add(make_prop(*setting_.models[site.kind].finished, 0,
                       building_placing(setting_.landscape, footprint.tiles, site.facing)));
  }

  /// `laid` are the tiles of the line that will take the road, in order.
  void road(const LayRoad& line, std::span<const Tile> laid, const Land& land) {
    for (int step = 0; step <= steps_between(line.from, line.to); ++step) {
      const Tile tile = along_line(line.from, line.to, step);
      const bool takes_it = !laid.empty() && laid.front() == tile;
      laid = laid.subspan(takes_it ? 1 : 0);
      mark(tile,
           takes_it || (land.tiles.contains(tile) && land.tiles[tile].road) ? kAllowed : kRefused);
    }
  }

  void area(const TileRect& tiles, std::span<const Tile> changed, unsigned colour,
            SpriteShape shape) {
    outline(tiles, colour, frame_.marks);
    for (const Tile tile : changed) {
      mark(tile, kChosen, shape, 0.95F);
    }
  }

 private:
  const Setting& setting_;
  Frame& frame_;
};

void describe_plan(const Command& plan, const WorldView& view, const Highlights& highlights,
                   float detail, Highlighter& highlighter) {
  const unsigned colour = highlights.refused ? kRefused : kAllowed;
  if (const auto* site = std::get_if<PlaceBuilding>(&plan)) {
    highlighter.ghost(*site, view.content->buildings[site->kind], colour, detail);
  } else if (const auto* road = std::get_if<LayRoad>(&plan)) {
    highlighter.road(*road, highlights.tiles, view.land);
  } else if (const auto* trees = std::get_if<MarkTrees>(&plan)) {
    highlighter.area(trees->area, highlights.tiles, kAllowed, SpriteShape::kRing);
  } else if (const auto* clearing = std::get_if<RemoveRoad>(&plan)) {
    highlighter.area(clearing->area, highlights.tiles, kAllowed, SpriteShape::kTile);
  }
}

}  // namespace

void describe_highlights(const Setting& setting, const WorldView& view, const Figures& figures,
                         const Highlights& highlights, float detail, Frame& frame) {
  Highlighter highlighter(setting, frame);
  if (highlights.plan) {
    describe_plan(*highlights.plan, view, highlights, detail, highlighter);
  }
  if (highlights.building) {
    highlighter.outline(*highlights.building, kChosen, frame.sprites);
  }
  if (const Figure* figure = highlights.person ? view.find(highlights.person) : nullptr) {
    add_decal(frame.marks, setting.landscape, figures.place_of_figure(*figure), glm::vec2(0.95F),
              SpriteShape::kRing, covering(rgb(kChosen), 0.9F));
  }
}

}  // namespace inglewold
