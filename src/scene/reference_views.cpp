#include "scene/reference_views.hpp"

#include "scene/photographer.hpp"
#include "scene/sower.hpp"
#include "scene/stains.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

constexpr float kStandingEyeM = 1.7F;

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
  for (const Standpoint& from : photographer.standpoints_round(land.camp(), kWithinTiles)) {
    const float grassy = mean_ahead(from, 16, [&](glm::vec2 place) {
      const GroundSample ground = landscape.sample(place);
      const bool is_road =
          land.tiles.contains(tile_under(place)) && land.tiles[tile_under(place)].road;
      return ground.depth_m > -0.5F || is_road ? 0 : 1 - ground.woodland;
    });
    const float wooded_beyond =
        mean_ahead({from.place + from.ahead * 26.0F, from.ahead}, 25,
                   [&](glm::vec2 place) { return landscape.sample(place).woodland; });
    const Vista vista = photographer.vista_from(from);
    photographer.offer(vista,
                       3 * grassy + 2.5F * wooded_beyond +
                           1.3F * std::min(1.0F, vista.before_the_sun) - 1.5F * vista.near_trees -
                           0.8F * vista.village -
                           glm::distance(from.place, centre_of(land.camp())) / 70,
                       photographer.standing_at(from, 1.5F, 0.03F));
  }
}

void look_for_pines(Tile pines, const Landscape& landscape, Photographer& photographer) {
  constexpr int kWithinTiles = 20;
  for (const Standpoint& from : photographer.standpoints_round(pines, kWithinTiles)) {
    const float conifers = mean_ahead(from, 28, [&](glm::vec2 place) {
      const GroundSample ground = landscape.sample(place);
      return ground.conifers * ground.woodland;
    });
    const Vista vista = photographer.vista_from(from);
    photographer.offer(vista, 2 * conifers + 2 * std::min(1.0F, vista.near_trees),
                       photographer.standing_at(from, kStandingEyeM, 0.16F));
  }
}

/// Broadleaves count for more, as the pines have a view of their own.
float woods_round(glm::vec2 place, const Land& land, const Landscape& landscape) {
  constexpr float kBesideTheWayM = 6;
  float woods = 0;
  for (const Tile step : kNeighbourSteps) {
    const glm::vec2 near = place + glm::vec2(step.x, step.y) * kBesideTheWayM;
    const GroundSample ground = landscape.sample(near);
    if (!is_in_a_line_of_sight(land, tile_under(near))) {
      woods += ground.woodland * ground.woodland * (1 - 0.3F * ground.conifers);
    }
  }
  return woods / kNeighbourSteps.size();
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
      float broadleaves = 0;
      for (const float ahead_m : {4.0F, 14.0F, 28.0F}) {
        broadleaves += woods_round(from.place + from.ahead * ahead_m, land, landscape);
      }
      const Vista vista = photographer.vista_from(from);
      photographer.offer(vista,
                         1.2F * broadleaves + 2.5F * std::min(1.6F, vista.near_trees) +
                             2.5F * std::min(1.2F, vista.overhead) + vista.sunward - vista.village,
                         photographer.standing_at(from, kStandingEyeM, 0.07F));
    }
  }
}

struct Undergrowth {
  std::vector<Prop> logs;
  std::vector<glm::vec2> ferns;
};

void add_undergrowth_of(Tile chunk, const WorldView& view, const Setting& setting,
                        Undergrowth& found) {
  std::vector<Stain> stains;
  for (const Tile near : TileRect::around(chunk, 1).clipped(view.chunks.bounds())) {
    add_chunk_stains(setting, view, near, stains);
  }
  std::vector<Stain> of_the_tile;
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(view.land.tiles.bounds())) {
    keep_stains_near(tile, stains, of_the_tile);
    for (int round = 0; round < kFarRounds && !is_built_on(view, tile); ++round) {
      const std::optional<Sown> sown = Sower(setting, of_the_tile).sow(tile, round);
      if (sown && sown->prop.model == &setting.stock.fallen_log) {
        found.logs.push_back(sown->prop);
      } else if (sown && sown->prop.model == &setting.stock.fern) {
        found.ferns.push_back(place_of(sown->prop.centre));
      }
    }
  }
}

/// Ferns should frame a log on both sides, and not bury it.
float worth_of_ferns(std::span<const glm::vec2> ferns, const Standpoint& from, float log_ends_m) {
  float on_one_side = 0;
  float on_the_other = 0;
  float burying = 0;
  for (const glm::vec2 fern : ferns) {
    const float along_m = glm::dot(fern - from.place, from.ahead);
    const float aside_m = glm::dot(fern - from.place, glm::vec2(from.ahead.y, -from.ahead.x));
    if (along_m > 0.8F && along_m < log_ends_m && std::abs(aside_m) < 1.6F) {
      burying += 1;
    } else if (along_m > 0 && along_m < 9 && std::abs(aside_m) < along_m) {
      (aside_m < 0 ? on_one_side : on_the_other) += along_m < log_ends_m + 1 ? 0.6F : 0.2F;
    }
  }
  return std::min(2.5F, on_one_side) + std::min(2.5F, on_the_other) - burying;
}

/// From beyond one end and a little aside, so that the log runs off into the picture.
void look_along_a_log(const Prop& log, std::span<const glm::vec2> ferns, const Landscape& landscape,
                      Photographer& photographer) {
  constexpr float kEyeM = 1.1F;
  constexpr float kShallowBlur = 0.008F;
  const float lies = std::atan2(log.instance.placement[0].x, log.instance.placement[2].x);
  const GroundSample ground = landscape.sample(place_of(log.centre));
  // A bank hides its length, and so do the nettles at the edge of a wood.
  const float worth_of_the_log = 2 * log.radius_m + 9 * ground.woodland - 10 * ground.slope;
  for (const float turn : {0.55F, -0.55F, kPi + 0.55F, kPi - 0.55F}) {
    const glm::vec2 ahead = place_of(heading_vector(lies + turn));
    const float back_m = log.radius_m + 1.3F;
    const Standpoint from{place_of(log.centre) - ahead * back_m, ahead};
    CameraPose pose = photographer.standing_at(from, kEyeM, 0);
    pose.target = log.centre + kUp * 0.62F;
    pose.lens = {.focus_m = 0.9F * back_m, .blur = kShallowBlur};
    const Vista vista = photographer.vista_from(from);
    photographer.offer(vista,
                       worth_of_ferns(ferns, from, back_m + log.radius_m / 2) + worth_of_the_log +
                           4 * std::min(1.5F, vista.near_trees) +
                           2.5F * std::min(0.6F, vista.overhead) + 2.6F * vista.sunward -
                           vista.village - 3 * vista.in_the_way - 3 * vista.at_hand,
                       pose);
  }
}

void look_for_a_log(Tile ferns, const WorldView& view, const Setting& setting,
                    Photographer& photographer) {
  Undergrowth undergrowth;
  for (const Tile chunk :
       TileRect::around(ferns, 6 * kChunkTiles).chunks().clipped(view.chunks.bounds())) {
    add_undergrowth_of(chunk, view, setting, undergrowth);
  }
  for (const Prop& log : undergrowth.logs) {
    const auto lies_across = [&](const Prop& other) {
      return glm::distance(other.centre, log.centre) < other.radius_m + log.radius_m;
    };
    if (std::ranges::count_if(undergrowth.logs, lies_across) == 1) {
      look_along_a_log(log, undergrowth.ferns, setting.landscape, photographer);
    }
  }
}

}  // namespace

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
    look_for_a_log(*ferns, view, setting, photographer);
  }
  return photographer.best();
}

}  // namespace inglewold
