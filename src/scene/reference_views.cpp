#include "scene/reference_views.hpp"

#include "scene/sower.hpp"
#include "scene/stains.hpp"

namespace inglewold {
namespace {

constexpr float kPhotographersFov = 50;
constexpr float kStandingEyeM = 1.7F;
constexpr float kLooksAheadByM = 12;

/// A little to one side of the valley's head, so that the light is not dead ahead.
std::optional<float> heading_of_the_morning(const Land& land) {
  constexpr float kAside = 0.22F;
  const std::optional<Tile> pond = land.find(LandmarkName::kPond);
  const std::optional<Tile> spring = land.find(LandmarkName::kSpring);
  if (!pond || !spring || pond == spring) {
    return std::nullopt;
  }
  const glm::vec2 way = centre_of(*spring) - centre_of(*pond);
  return std::atan2(way.x, way.y) + kAside;
}

float heading_of_the_usual_morning() {
  constexpr float kMorningHour = 8.5F;
  const glm::vec3 to_sun = luminary_at(kMorningHour).to_light;
  return std::atan2(to_sun.x, to_sun.z);
}

struct Standpoint {
  glm::vec2 place;
  glm::vec2 ahead;
};

/// What a standpoint has before it. Each is about 1 when there is plenty.
struct Prospect {
  bool is_cramped = false;
  float in_the_way = 0;  ///< Trunks, walls and rising ground, close by.
  float near_trees = 0;
  float buildings = 0;
  float sunward = 0;
};

/// Keeps the best of the standpoints that it is offered.
class Photographer {
 public:
  Photographer(const WorldView& view, const Landscape& landscape)
      : view_(view),
        landscape_(landscape),
        to_sun_(place_of(heading_vector(
            heading_of_the_morning(view.land).value_or(heading_of_the_usual_morning())))) {}

  [[nodiscard]] Prospect prospect_from(const Standpoint& from) const {
    Prospect prospect{.is_cramped = !view_.land.tiles.contains(tile_under(from.place)) ||
                                    landscape_.sample(from.place).depth_m > -0.5F,
                      .in_the_way = unevenness_before(from),
                      .sunward = glm::dot(from.ahead, to_sun_)};
    const glm::vec2 middle = from.place + from.ahead * (kChunkSizeM / 2);
    for (const Tile at :
         chunks_around({middle.x, 0, middle.y}, kChunkSizeM).clipped(view_.chunks.bounds())) {
      for (const Resource& resource : view_.chunks[at].resources) {
        const bool is_tree = view_.content->resources[resource.kind].is_tree();
        prospect.near_trees +=
            note(place_of_resource(resource.tile), 0, from, prospect) * (is_tree ? 0.05F : 0);
      }
      for (const BuildingView& seen : view_.chunks[at].buildings) {
        if (view_.content->buildings[seen.building.kind].is_solid()) {
          prospect.buildings +=
              note(centre_of(seen.footprint.tiles), 2 * kTileSizeM, from, prospect);
        }
      }
    }
    return prospect;
  }

  void offer(const Prospect& prospect, float worth, const CameraPose& pose) {
    worth -= prospect.in_the_way;
    if (!prospect.is_cramped && (!best_ || worth > best_worth_)) {
      best_ = pose;
      best_worth_ = worth;
    }
  }

  /// `looks_up` is a share of the distance.
  [[nodiscard]] CameraPose standing_at(const Standpoint& from, float eye_m, float looks_up) const {
    const glm::vec3 eye = landscape_.point_at(from.place) + kUp * eye_m;
    glm::vec3 target = landscape_.point_at(from.place + from.ahead * kLooksAheadByM) + kUp * eye_m;
    target.y = glm::mix(eye.y, target.y, 0.6F) + looks_up * kLooksAheadByM;
    return {eye, target, kPhotographersFov};
  }

  /// Calls visit(standpoint) for places round a tile, each facing about up the valley.
  template <class Visit>
  void wander_round(Tile middle, int reach_tiles, Visit visit) const {
    const float heading = std::atan2(to_sun_.x, to_sun_.y);
    for (const Tile tile :
         TileRect::around(middle, reach_tiles).clipped(view_.land.tiles.bounds())) {
      for (const float turn : {-0.45F, 0.45F}) {
        if ((tile.x + tile.y) % 2 == 0) {
          visit(Standpoint{centre_of(tile), place_of(heading_vector(heading + turn))});
        }
      }
    }
  }

  [[nodiscard]] const std::optional<CameraPose>& best() const { return best_; }

 private:
  /// Adds a thing to a prospect, and says how much it shows in the middle distance.
  static float note(glm::vec2 thing, float radius_m, const Standpoint& from, Prospect& prospect) {
    constexpr float kClearOfTrunksM = 3;
    constexpr float kSpreadOfTheView = 0.75F;
    const float span_m = glm::distance(thing, from.place) - radius_m;
    const float along_m = glm::dot(thing - from.place, from.ahead);
    const float aside_m = glm::length(thing - from.place - from.ahead * along_m) - radius_m;
    prospect.is_cramped |= span_m < kClearOfTrunksM;
    if (along_m < 0 || aside_m > kSpreadOfTheView * along_m + 2) {
      return 0;
    }
    const float central = 1 - 0.8F * glm::smoothstep(1.5F, 4.5F, aside_m);
    prospect.in_the_way += central * (1 - glm::smoothstep(5.0F, 11.0F, span_m));
    return 1 - glm::smoothstep(24.0F, 44.0F, span_m);
  }

  /// A bank in the face hides everything, and a drop leaves no foreground.
  [[nodiscard]] float unevenness_before(const Standpoint& from) const {
    float sum = 0;
    for (const float span_m : {5.0F, 12.0F, 30.0F}) {
      const float slope = (landscape_.height_at(from.place + from.ahead * span_m) -
                           landscape_.height_at(from.place)) /
                          span_m;
      sum += 3 * std::max(0.0F, std::abs(slope) - 0.06F);
    }
    return sum;
  }

  const WorldView& view_;
  const Landscape& landscape_;
  glm::vec2 to_sun_;
  std::optional<CameraPose> best_;
  float best_worth_ = 0;
};

/// Of something from 0 to 1, over the ground before a standpoint.
template <class Measure>
float mean_ahead(const Standpoint& from, float reach_m, Measure measure) {
  constexpr int kSteps = 5;
  const glm::vec2 aside(-from.ahead.y, from.ahead.x);
  float sum = 0;
  for (int step = 1; step <= kSteps; ++step) {
    for (const float side : {-0.5F, 0.0F, 0.5F}) {
      sum +=
          measure(from.place + (from.ahead + aside * side) * (reach_m * index_share(step, kSteps)));
    }
  }
  return sum / (3 * kSteps);
}

void look_for_a_meadow(const Land& land, const Landscape& landscape, Photographer& photographer) {
  constexpr int kWithinTiles = 34;
  photographer.wander_round(land.camp(), kWithinTiles, [&](const Standpoint& from) {
    const float grassy = mean_ahead(from, 16, [&](glm::vec2 place) {
      const GroundSample ground = landscape.sample(place);
      const bool is_road =
          land.tiles.contains(tile_under(place)) && land.tiles[tile_under(place)].road;
      return ground.depth_m > -0.5F || is_road ? 0 : 1 - ground.woodland;
    });
    const float wooded_beyond =
        mean_ahead({from.place + from.ahead * 36.0F, from.ahead}, 25,
                   [&](glm::vec2 place) { return landscape.sample(place).woodland; });
    const Prospect prospect = photographer.prospect_from(from);
    photographer.offer(prospect,
                       3 * grassy + wooded_beyond - 2 * prospect.near_trees -
                           0.4F * prospect.buildings -
                           glm::distance(from.place, centre_of(land.camp())) / 70,
                       photographer.standing_at(from, 1.3F, 0.1F));
  });
}

void look_for_pines(Tile pines, const Landscape& landscape, Photographer& photographer) {
  constexpr int kWithinTiles = 20;
  photographer.wander_round(pines, kWithinTiles, [&](const Standpoint& from) {
    const float conifers = mean_ahead(from, 28, [&](glm::vec2 place) {
      const GroundSample ground = landscape.sample(place);
      return ground.conifers * ground.woodland;
    });
    const Prospect prospect = photographer.prospect_from(from);
    photographer.offer(prospect, 2 * conifers + std::min(1.0F, prospect.near_trees),
                       photographer.standing_at(from, kStandingEyeM, 0.2F));
  });
}

void look_along_the_loop(const Land& land, const Landscape& landscape, Photographer& photographer) {
  constexpr std::size_t kPointsAhead = 7;
  const auto place_at = [&](std::size_t point) {
    return place_of(point_of(land.loop[point % land.loop.size()]));
  };
  for (std::size_t point = 0; point < land.loop.size(); ++point) {
    const glm::vec2 one = place_at(point);
    const glm::vec2 other = place_at(point + kPointsAhead);
    const glm::vec2 way = (other - one) / std::max(0.01F, glm::distance(one, other));
    for (const Standpoint& from : {Standpoint{one, way}, Standpoint{other, -way}}) {
      // The pines have a view of their own.
      const float broadleaves = mean_ahead(from, 24, [&](glm::vec2 place) {
        const GroundSample ground = landscape.sample(place);
        return ground.woodland * (1 - 0.4F * ground.conifers);
      });
      const Prospect prospect = photographer.prospect_from(from);
      photographer.offer(prospect,
                         3 * broadleaves + std::min(1.0F, prospect.near_trees) +
                             0.7F * prospect.sunward - prospect.buildings,
                         photographer.standing_at(from, kStandingEyeM, 0.1F));
    }
  }
}

std::vector<Prop> fallen_logs_in(Tile chunk, const WorldView& view, const Setting& setting) {
  std::vector<Stain> stains;
  for (const Tile near : TileRect::around(chunk, 1).clipped(view.chunks.bounds())) {
    add_chunk_stains(setting, view, near, stains);
  }
  std::vector<Prop> logs;
  std::vector<Stain> of_the_tile;
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(view.land.tiles.bounds())) {
    keep_stains_near(tile, stains, of_the_tile);
    const std::optional<Sown> sown = Sower(setting, of_the_tile).sow(tile, 0);
    if (sown && sown->prop.model == &setting.stock.fallen_log && !is_built_on_or_bare(view, tile)) {
      logs.push_back(sown->prop);
    }
  }
  return logs;
}

/// From beyond one end and a little aside, so that the log runs off into the picture.
void look_along_a_log(const Prop& log, const Landscape& landscape, Photographer& photographer) {
  constexpr float kEyeM = 1.05F;
  constexpr float kShallowBlur = 0.009F;
  const float lies = std::atan2(log.instance.placement[0].x, log.instance.placement[2].x);
  for (const float turn : {0.5F, -0.5F, kPi + 0.5F, kPi - 0.5F}) {
    const glm::vec2 ahead = place_of(heading_vector(lies + turn));
    const float back_m = log.radius_m + 1.3F;
    const Standpoint from{place_of(log.centre) - ahead * back_m, ahead};
    const float ferny = mean_ahead(from, 9, [&](glm::vec2 place) {
      const GroundSample ground = landscape.sample(place);
      return ground.woodland * (0.4F + 0.6F * ground.damp);
    });
    CameraPose pose = photographer.standing_at(from, kEyeM, 0);
    pose.target = log.centre + kUp * 0.5F;
    pose.lens = {.focus_m = 0.9F * back_m, .blur = kShallowBlur};
    const Prospect prospect = photographer.prospect_from(from);
    photographer.offer(prospect, 3 * ferny + 0.8F * prospect.sunward - prospect.buildings, pose);
  }
}

}  // namespace

float turn_for_mornings_upstream(const Land& land) {
  const float usual = heading_of_the_usual_morning();
  return heading_of_the_morning(land).value_or(usual) - usual;
}

std::optional<CameraPose> reference_view(std::string_view name, const WorldView& view,
                                         const Setting& setting) {
  const Land& land = view.land;
  const std::optional<Tile> pines = land.find(LandmarkName::kPines);
  const std::optional<Tile> ferns = land.find(LandmarkName::kFerns);
  Photographer photographer(view, setting.landscape);
  if (name == "glade") {
    look_for_a_meadow(land, setting.landscape, photographer);
  } else if (name == "pines" && pines) {
    look_for_pines(*pines, setting.landscape, photographer);
  } else if (name == "woodland" && ferns) {
    look_along_the_loop(land, setting.landscape, photographer);
  } else if (name == "ferns" && ferns) {
    for (const Tile chunk :
         TileRect::around(*ferns, kChunkTiles).chunks().clipped(view.chunks.bounds())) {
      for (const Prop& log : fallen_logs_in(chunk, view, setting)) {
        look_along_a_log(log, setting.landscape, photographer);
      }
    }
  }
  return photographer.best();
}

}  // namespace inglewold
