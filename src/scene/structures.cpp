#include "scene/structures.hpp"

#include "scene/footing.hpp"
#include "sim/construction.hpp"

namespace inglewold {
namespace {

/// From 0 for a site that is only pegged out to 1 for a whole building.
float share_built(const Content& content, const Building& building) {
  if (building.stage == Stage::kStanding) {
    return 1;
  }
  const float done = static_cast<float>(building.work_done) /
                     static_cast<float>(std::max(1, work_needed(content, building)));
  return building.stage == Stage::kSite ? done : 1 - done;
}

class Assembler {
 public:
  Assembler(const Setting& setting, const WorldView& view, const BuildingView& seen,
            const PropSink& sink)
      : landscape_(setting.landscape),
        view_(view),
        seen_(seen),
        building_(seen.building),
        kind_(view.content->buildings[building_.kind]),
        models_(setting.models[building_.kind]),
        built_(share_built(*view.content, building_)),
        sink_(sink) {}

  void assemble() {
    if (const Model* model = model_at_stage()) {
      add_body(*model);
    }
    if (models_.soil != nullptr) {
      add_field();
    }
    if (models_.fence != nullptr) {
      add_fence(*models_.fence);
    }
    if (models_.arm != nullptr && building_.stage != Stage::kSite) {
      add_arms(*models_.arm);
    }
  }

 private:
  [[nodiscard]] const Model* model_at_stage() const {
    if (built_ <= 0 || built_ >= 1) {
      return built_ <= 0 ? nullptr : models_.finished;
    }
    const Model* stage = built_ < 0.5F ? models_.begun : models_.half_built;
    // Without stages of its own, it is there for the better half of the work.
    return stage == nullptr && built_ >= 0.5F ? models_.finished : stage;
  }

  [[nodiscard]] bool has_wall_towards(Tile step) const {
    const BuildingView* next = view_.building_at(building_.corner + step);
    return next != nullptr && is_part_of_a_wall(view_.content->buildings[next->building.kind]);
  }

  /// A gate lies along its wall, whichever way it was placed.
  [[nodiscard]] Facing facing_of_gate() const {
    const bool east_to_west = has_wall_towards({1, 0}) || has_wall_towards({-1, 0});
    const bool north_to_south = has_wall_towards({0, 1}) || has_wall_towards({0, -1});
    if (east_to_west == north_to_south) {
      return building_.facing;
    }
    return east_to_west ? Facing::kSouth : Facing::kEast;
  }

  void add_body(const Model& model) {
    const TileRect& tiles = seen_.footprint.tiles;
    Placing placing = building_placing(
        landscape_, tiles, kind_.form == Form::kGate ? facing_of_gate() : building_.facing);
    glm::vec2 slope(0);
    if (kind_.form == Form::kBridge) {
      const Span span(landscape_, tiles, building_.facing);
      placing.position = span.middle;
      slope = span.slope;
    } else if (kind_.form == Form::kOpen) {
      slope = slope_at(landscape_, centre_of(tiles), kTileSizeM);
    }
    sink_(on_slope(make_prop(model, seen_.id.index, placing), slope));
  }

  /// Lays a model's X axis along the ground from one place to another.
  void add_along(const Model& model, glm::vec2 from, glm::vec2 to, float origin_share) {
    const glm::vec3 start = landscape_.point_at(from);
    const glm::vec3 end = landscape_.point_at(to);
    const glm::vec2 way = to - from;
    const Placing placing{.position = glm::mix(start, end, origin_share),
                          .heading = std::atan2(-way.y, way.x)};
    sink_(on_slope(make_prop(model, variant_of(tile_under(to)), placing),
                   way * ((end.y - start.y) / glm::dot(way, way))));
  }

  /// A stake that stands alone reaches out to both sides, so that it still reads as a wall.
  void add_arms(const Model& arm) {
    const auto is_joined = [this](Tile step) { return has_wall_towards(step); };
    const bool alone = std::ranges::none_of(kSideSteps, is_joined);
    const glm::vec2 middle = centre_of(building_.corner);
    for (const Tile step : kSideSteps) {
      if (alone ? step.y == 0 : is_joined(step)) {
        add_along(arm, middle, middle + glm::vec2(step.x, step.y) * (kTileSizeM / 2), 0);
      }
    }
  }

  /// It goes up length by length, and leaves a gap at the door.
  void add_fence(const Model& fence) {
    const TileRect& tiles = seen_.footprint.tiles;
    float lengths = built_ * static_cast<float>(2 * (tiles.width() + tiles.height()));
    for_each_on_rim(tiles, [&](Tile tile) {
      for (const Tile step : kSideSteps) {
        if (tiles.contains(tile + step) || tile == seen_.footprint.door || lengths < 1) {
          continue;
        }
        lengths -= 1;
        const glm::vec2 out = glm::vec2(step.x, step.y) * (kTileSizeM / 2);
        const glm::vec2 along(-out.y, out.x);
        add_along(fence, centre_of(tile) + out - along, centre_of(tile) + out + along, 0.5F);
      }
    });
  }

  void add_field() {
    const auto rows = static_cast<int>(std::ceil(built_ * static_cast<float>(kind_.size.y)));
    for (const Tile on_plan : TileRect{{}, {kind_.size.x, std::min(rows, kind_.size.y)}}) {
      add_plot(tile_of_plan(kind_, building_.corner, building_.facing, on_plan), on_plan.y);
    }
  }

  void add_plot(Tile tile, int row) {
    const Crop crop = building_.crop.at(view_.tick);
    const Season season = season_at(view_.tick);
    if (row >= crop.sown) {
      add_on_plot(models_.soil, tile);
    } else if (row < crop.reaped || season == Season::kWinter) {
      add_on_plot(models_.stubble, tile);
    } else if (season == Season::kSpring) {
      add_on_plot(models_.shoots, tile);
    } else {
      add_on_plot(models_.soil, tile);
      add_on_plot(models_.ripe, tile, season == Season::kSummer ? share_of_season(view_.tick) : 1);
    }
  }

  /// Unripe corn is short and green.
  void add_on_plot(const Model* model, Tile tile, float ripeness = 1) {
    constexpr float kAboveTheTurfM = 0.03F;
    constexpr float kYoungHeight = 0.6F;
    constexpr Colour kYoungCorn{0.56F, 0.92F, 0.7F};
    const glm::vec2 place = centre_of(tile);
    const Placing placing{.position = landscape_.point_at(place) + kUp * kAboveTheTurfM,
                          .heading = heading_of(building_.facing),
                          .dye = glm::mix(kYoungCorn, Colour(1), ripeness * ripeness)};
    Prop plot = make_prop(model == nullptr ? *models_.soil : *model, variant_of(tile), placing);
    plot.instance.placement[1].y = glm::mix(kYoungHeight, 1.0F, ripeness);
    sink_(on_slope(plot, slope_at(landscape_, place, kTileSizeM / 2)));
  }

  const Landscape& landscape_;
  const WorldView& view_;
  const BuildingView& seen_;
  const Building& building_;
  const BuildingKind& kind_;
  const ContentModels::ForBuilding& models_;
  float built_;
  const PropSink& sink_;
};

}  // namespace

void for_each_part(const Setting& setting, const WorldView& view, const BuildingView& seen,
                   const PropSink& sink) {
  Assembler(setting, view, seen, sink).assemble();
}

Placing building_placing(const Landscape& landscape, const TileRect& tiles, Facing facing) {
  return {.position = landscape.point_at(centre_of(tiles)), .heading = heading_of(facing)};
}

std::optional<Prop> sails_of(const Setting& setting, const BuildingView& seen, float angle) {
  const ContentModels::ForBuilding& models = setting.models[seen.building.kind];
  const std::optional<glm::vec3>& hub = models.finished->hub;
  if (models.sails == nullptr || !hub || seen.building.stage != Stage::kStanding) {
    return std::nullopt;
  }
  Placing placing = building_placing(setting.landscape, seen.footprint.tiles, seen.building.facing);
  placing.position += turned(*hub, placing.heading);
  placing.roll = angle + static_cast<float>(seen.id.index);
  Prop sails = make_prop(*models.sails, 0, placing);
  // They reach as far below their origin as above it.
  sails.centre = placing.position;
  sails.radius_m += models.sails->height_m / 2;
  return sails;
}

}  // namespace inglewold
