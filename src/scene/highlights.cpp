#include "scene/highlights.hpp"

#include "scene/sprites.hpp"
#include "scene/structures.hpp"

namespace inglewold {
namespace {

constexpr unsigned kAllowed = 0xf4f7e0;
constexpr unsigned kRefused = 0xe5402e;
constexpr unsigned kCrossedOut = 0x5a130c;
constexpr unsigned kChosen = 0xffd75e;

class Highlighter {
 public:
  Highlighter(const Setting& setting, const WorldView& view, float detail, Frame& frame)
      : setting_(setting),
        view_(view),
        frame_(frame),
        ghosts_(frame.camera, detail, false, frame.ghosts) {}

  void mark(Tile tile, unsigned colour, SpriteShape shape = SpriteShape::kTile,
            float opacity = 0.75F) {
    add_decal(frame_.marks, setting_.landscape, centre_of(tile), glm::vec2(kTileSizeM / 2), shape,
              covering(rgb(colour), opacity));
  }

  /// So that a refusal does not show by its colour alone.
  void cross_out(const TileRect& area) {
    constexpr float kHalfWidthM = 0.13F;
    constexpr int kPieces = 4;
    const glm::vec2 half = glm::vec2(area.width(), area.height()) * (0.4F * kTileSizeM);
    for (const glm::vec2 way : {half, half * glm::vec2(1, -1)}) {
      // In pieces, to follow the ground.
      const glm::vec2 piece = way * (2.0F / kPieces);
      for (int count = 0; count < kPieces; ++count) {
        const glm::vec2 start = centre_of(area) - way + piece * static_cast<float>(count);
        add_ground_line(frame_.marks, setting_.landscape, start, start + piece, kHalfWidthM,
                        covering(rgb(kCrossedOut), 0.9F));
      }
    }
  }

  void judge_tile(Tile tile, bool is_allowed) {
    mark(tile, is_allowed ? kAllowed : kRefused);
    if (!is_allowed) {
      cross_out(TileRect::around(tile, 0));
    }
  }

  /// A ring on the doorstep, and an arrow that points in at it.
  void door(const Footprint& footprint, Facing facing, unsigned colour) {
    constexpr std::array<glm::vec2, 4> kOutwards{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    constexpr float kHalfWidthM = 0.17F;
    const glm::vec2 out = kOutwards[static_cast<std::size_t>(facing)];
    const glm::vec2 across(out.y, -out.x);
    const glm::vec2 tip = centre_of(footprint.door) + out * 1.2F;
    mark(footprint.door, colour, SpriteShape::kRing, 0.95F);
    for (const glm::vec2 stroke : {out * 2.0F, (out + across) * 0.8F, (out - across) * 0.8F}) {
      add_ground_line(frame_.marks, setting_.landscape, tip, tip + stroke, kHalfWidthM,
                      covering(rgb(colour), 0.95F));
    }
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

  /// A dashed circle round as far as a building's workers go.
  void range(const BuildingKind& kind, Tile door, unsigned colour) {
    constexpr int kDashesPerTileOfRange = 4;
    constexpr float kDashShare = 0.65F;
    constexpr float kHalfWidthM = 0.22F;
    const int dashes = kDashesPerTileOfRange * kind.employs.range_tiles;
    const float radius_m = (static_cast<float>(kind.employs.range_tiles) + 0.5F) * kTileSizeM;
    const auto on_circle = [&](float dash) {
      return centre_of(door) +
             place_of(heading_vector(kTurn * dash / static_cast<float>(dashes))) * radius_m;
    };
    for (int dash = 0; dash < dashes; ++dash) {
      const auto start = static_cast<float>(dash);
      add_ground_line(frame_.marks, setting_.landscape, on_circle(start),
                      on_circle(start + kDashShare), kHalfWidthM, covering(rgb(colour), 0.8F));
    }
  }

  Footprint plot(const PlaceBuilding& site, bool is_refused) {
    const BuildingKind& kind = view_.content->buildings[site.kind];
    const Footprint footprint = footprint_of(kind, site.corner, site.facing);
    outline(footprint.tiles, is_refused ? kRefused : kAllowed, frame_.marks);
    if (is_refused) {
      cross_out(footprint.tiles);
    }
    if (kind.is_solid()) {
      door(footprint, site.facing, is_refused ? kRefused : kChosen);
    }
    return footprint;
  }

  void ghost(const PlaceBuilding& site, bool is_refused) {
    const unsigned colour = is_refused ? kRefused : kAllowed;
    range(view_.content->buildings[site.kind], plot(site, is_refused).door, colour);
    frame_.ghost_colour = rgb(colour);
    add_ghost(site);
  }

  /// Ghosts all have one colour, so a site that is refused shows only its plot.
  void part_of_a_layout(const Command& plan, const Verdict& verdict) {
    frame_.ghost_colour = rgb(kAllowed);
    if (const auto* site = std::get_if<PlaceBuilding>(&plan)) {
      plot(*site, static_cast<bool>(verdict.refusal));
      if (!verdict.refusal) {
        add_ghost(*site);
      }
    } else if (const auto* line = std::get_if<LayRoad>(&plan)) {
      road(*line, verdict.tiles, view_.land);
    }
  }

  /// With the buildings and the roads that a copy of it would hold.
  void copy(const TileRect& tiles) {
    outline(tiles, kAllowed, frame_.marks);
    const TileRect on_the_map = tiles.clipped(view_.land.tiles.bounds());
    for (const Tile tile : on_the_map) {
      if (view_.land.tiles[tile].road) {
        mark(tile, kChosen);
      }
    }
    for_each_building_touching(view_, on_the_map, [this](const BuildingView& seen) {
      outline(seen.footprint.tiles, kChosen, frame_.sprites);
    });
  }

  /// `raised` are the tiles that will take the wall, among them those that close its diagonal gaps.
  void wall(const PlaceLine& line, std::span<const Tile> raised) {
    frame_.ghost_colour = rgb(kAllowed);
    for (const Tile tile : raised) {
      mark(tile, kAllowed);
      ghosts_.add(make_prop(
          *setting_.models[line.kind].finished, 0,
          building_placing(setting_.landscape, TileRect::around(tile, 0), Facing::kSouth)));
    }
    for (int step = 0; step <= steps_between(line.from, line.to); ++step) {
      const Tile tile = along_line(line.from, line.to, step);
      if (std::ranges::find(raised, tile) == raised.end()) {
        const BuildingView* there = view_.building_at(tile);
        const bool walled =
            there != nullptr && is_part_of_a_wall(view_.content->buildings[there->building.kind]);
        judge_tile(tile, walled);
      }
    }
  }

  /// `laid` are the tiles of the line that will take the road, in order.
  void road(const LayRoad& line, std::span<const Tile> laid, const Land& land) {
    for (int step = 0; step <= steps_between(line.from, line.to); ++step) {
      const Tile tile = along_line(line.from, line.to, step);
      const bool takes_it = !laid.empty() && laid.front() == tile;
      laid = laid.subspan(takes_it ? 1 : 0);
      judge_tile(tile, takes_it || (land.tiles.contains(tile) && land.tiles[tile].road));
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
  void add_ghost(const PlaceBuilding& site) {
    const BuildingView planned{
        .building = {.kind = site.kind,
                     .corner = site.corner,
                     .facing = site.facing,
                     .stage = Stage::kStanding},
        .footprint = footprint_of(view_.content->buildings[site.kind], site.corner, site.facing)};
    for_each_part(setting_, view_, planned, [this](const Prop& part) { ghosts_.add(part); });
    if (const std::optional<Prop> sails = sails_of(setting_, planned, 0)) {
      ghosts_.add(*sails);
    }
  }

  const Setting& setting_;
  const WorldView& view_;
  Frame& frame_;
  Sight ghosts_;
};

void describe_plan(const Command& plan, const WorldView& view, const Highlights& highlights,
                   Highlighter& highlighter) {
  const unsigned colour = highlights.refused ? kRefused : kAllowed;
  if (const auto* site = std::get_if<PlaceBuilding>(&plan)) {
    highlighter.ghost(*site, highlights.refused);
  } else if (const auto* wall = std::get_if<PlaceLine>(&plan)) {
    highlighter.wall(*wall, highlights.tiles);
  } else if (const auto* errand = std::get_if<SendPerson>(&plan)) {
    highlighter.mark(errand->tile, colour);
  } else if (const auto* work = std::get_if<SetToWork>(&plan)) {
    highlighter.mark(work->tile, colour);
    if (const BuildingView* seen = view.building_at(work->tile)) {
      highlighter.area(seen->footprint.tiles, {}, colour, SpriteShape::kTile);
    }
  } else if (const auto* road = std::get_if<LayRoad>(&plan)) {
    highlighter.road(*road, highlights.tiles, view.land);
  } else if (const auto* trees = std::get_if<MarkTrees>(&plan)) {
    highlighter.area(trees->area, highlights.tiles, kAllowed, SpriteShape::kRing);
  } else if (const auto* ground = std::get_if<ShapeGround>(&plan)) {
    highlighter.area(TileRect::spanning(ground->from, ground->to), highlights.tiles, colour,
                     SpriteShape::kPuff);
  } else if (const auto* clearing = std::get_if<RemoveRoad>(&plan)) {
    highlighter.area(clearing->area, highlights.tiles, kAllowed, SpriteShape::kTile);
  }
}

}  // namespace

void describe_highlights(const Setting& setting, const WorldView& view, const Figures& figures,
                         const Highlights& highlights, float detail, Frame& frame) {
  Highlighter highlighter(setting, view, detail, frame);
  if (highlights.plan) {
    describe_plan(*highlights.plan, view, highlights, highlighter);
  }
  for (std::size_t i = 0; i < highlights.layout.size(); ++i) {
    highlighter.part_of_a_layout(highlights.layout[i], highlights.verdicts[i]);
  }
  if (highlights.copying) {
    highlighter.copy(*highlights.copying);
  }
  if (highlights.building) {
    highlighter.outline(*highlights.building, kChosen, frame.sprites);
    if (const BuildingView* seen = view.building_at(highlights.building->low)) {
      highlighter.range(view.content->buildings[seen->building.kind], seen->footprint.door,
                        kChosen);
    }
  }
  if (const Figure* figure = highlights.person ? view.find(highlights.person) : nullptr) {
    add_decal(frame.marks, setting.landscape, figures.place_of_figure(*figure), glm::vec2(0.95F),
              SpriteShape::kRing, covering(rgb(kChosen), 0.9F));
  }
}

}  // namespace inglewold
