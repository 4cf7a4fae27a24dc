#include "scene/figures.hpp"

#include "scene/furnishing.hpp"
#include "scene/poses.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

constexpr std::array<unsigned, 8> kTunics{0x4f7fa8, 0xb5483c, 0xd9a441, 0x5f8f7f,
                                          0x8a5f9e, 0x3f6f8f, 0xc9743f, 0xb85f7f};
constexpr float kStandingCellM = kTileSizeM / 3;

float heading_along(glm::vec2 way) {
  return std::atan2(way.x, way.y);
}

/// Each person keeps to one of a tile's 3 × 3 cells, so that those who share a tile stand apart.
glm::vec2 standing_cell(PersonId id) {
  const Tile cell = kNeighbourSteps[id.index * 3 % kNeighbourSteps.size()];
  return glm::vec2(cell.x, cell.y) * kStandingCellM;
}

/// How a figure would stand if it had all the time it needs to turn and step.
struct Stance {
  std::optional<float> heading;
  glm::vec2 aside;
};

Stance stance_of(const Figure& figure, double moment) {
  const glm::vec2 here = centre_of(figure.tile);
  if (figure.activity.walking) {
    const glm::vec2 way =
        place_on_route(figure, moment + 0.5) - place_on_route(figure, moment - 0.5);
    return {way == glm::vec2(0) ? std::nullopt : std::optional(heading_along(way)),
            standing_cell(figure.id) / 2.0F};
  }
  const bool is_plant = figure.activity.resource.has_value();
  const TileRect subject = figure.subject.value_or(TileRect::around(figure.tile, 0));
  const glm::vec2 way = (is_plant ? place_of_resource(subject.low) : centre_of(subject)) - here;
  if (way == glm::vec2(0) || figure.activity.action == Action::kPutDown) {
    return {std::nullopt, standing_cell(figure.id)};
  }
  constexpr float kArmsLengthM = 1.2F;
  constexpr float kFromTheFlamesM = 2.1F;
  constexpr float kBedFromTheFlamesM = 3.1F;
  const float span_m = glm::length(way);
  float closer_m = kStandingCellM;
  if (is_plant) {
    closer_m = span_m - kArmsLengthM;
  } else if (subject.contains(figure.tile)) {
    closer_m =
        span_m - (figure.activity.action == Action::kSleep ? kBedFromTheFlamesM : kFromTheFlamesM);
  }
  return {heading_along(way), way / span_m * closer_m};
}

void add_load(const Setting& setting, const Good& good, const Goods& load, const Placing& bearer,
              Sight& sight) {
  constexpr int kMostPiecesShown = 3;
  constexpr std::array<glm::vec3, kMostPiecesShown> kInTheArms{
      {{0, 0.56F, 0.36F}, {0, 0.6F, 0.54F}, {0, 0.73F, 0.44F}}};
  const Model& model = setting.models[load.good];
  for (int piece = 0; piece < std::min(kMostPiecesShown, pieces_for(model, good, load.amount));
       ++piece) {
    const glm::vec3 position =
        bearer.position + turned(kInTheArms[piece], bearer.heading) * bearer.scale;
    sight.add(
        make_prop(model, piece, {.position = position, .heading = bearer.heading, .scale = 0.75F}));
  }
}

/// Returns the level of detail that the body got.
int add_figure(const Setting& setting, const Content& content, const Figure& figure,
               Placing placing, float seconds, Sight& sight) {
  Random looks =
      Random{figure.name.given}.at(static_cast<int>(figure.id.index), figure.name.family);
  const Pose pose = pose_of(
      figure, content,
      seconds * looks.uniform(0.93F, 1.07F) + static_cast<float>(figure.id.index % 97) * 1.37F);
  placing.scale = looks.uniform(0.95F, 1.07F);
  placing.dye = rgb(kTunics[figure.id.index % kTunics.size()]);
  placing.pitch = pose.lean;
  placing.limb_angles = pose.limb_angles;
  placing.roll = pose.roll;
  // Lying down, the middle of the body takes the place of the feet.
  constexpr float kMiddleOfTheBodyM = 0.7F;
  const glm::vec3 bed = placing.position;
  placing.position +=
      turned({-kMiddleOfTheBodyM * std::sin(pose.roll), pose.lift_m, 0}, placing.heading) *
      placing.scale;
  if (pose.roll != 0) {
    sight.add(make_prop(setting.library["blanket"], 0,
                        {.position = bed, .heading = placing.heading, .dye = placing.dye}));
  }
  const int level = sight.add(make_prop(setting.library["villager"], figure.id.index, placing));
  if (pose.tool != HandTool::kNone) {
    Prop tool =
        make_prop(setting.library[pose.tool == HandTool::kAxe ? "axe" : "mallet"], 0, placing);
    tool.radius_m = 1;  // It swings well outside its resting shape.
    sight.add(tool);
  }
  if (figure.load.amount > 0) {
    add_load(setting, content.goods[figure.load.good], figure.load, placing, sight);
  }
  return level;
}

}  // namespace

glm::vec2 place_on_route(const Figure& figure, double moment) {
  const auto& path = figure.path;
  const auto point = [&](std::size_t i) { return centre_of(path[i].tile); };
  if (path[1].tile == path[2].tile) {
    return point(1);
  }
  const auto share = static_cast<float>(std::clamp(
      (moment - path[1].reached_at) / (path[2].reached_at - path[1].reached_at), 0.0, 1.0));
  // A quadratic B-spline round the nearer waypoint, unless the route begins or ends there.
  const std::size_t corner = share < 0.5F ? 1 : 2;
  if (path[corner - 1].tile == path[corner].tile || path[corner].tile == path[corner + 1].tile) {
    return glm::mix(point(1), point(2), share);
  }
  const float round = share < 0.5F ? share + 0.5F : share - 0.5F;
  const glm::vec2 entering = glm::mix(point(corner - 1), point(corner), (1 + round) / 2);
  return glm::mix(entering, glm::mix(point(corner), point(corner + 1), round / 2), round);
}

const Figures::Bearing& Figures::follow(const Figure& figure, double moment) {
  constexpr float kSettlingTicks = 1.6F;
  bearings_.resize(std::max<std::size_t>(bearings_.size(), figure.id.index + 1));
  Bearing& bearing = bearings_[figure.id.index];
  const Stance stance = stance_of(figure, moment);
  float share =
      1 - std::exp(static_cast<float>(std::min(0.0, bearing.moment - moment)) / kSettlingTicks);
  if (bearing.id != figure.id) {
    bearing = {
        .id = figure.id,
        .heading = heading_along(centre_of(figure.path[1].tile) - centre_of(figure.path[0].tile))};
    share = 1;
  }
  bearing.moment = moment;
  bearing.heading +=
      share * std::remainder(stance.heading.value_or(bearing.heading) - bearing.heading, kTurn);
  bearing.aside = glm::mix(bearing.aside, stance.aside, share);
  bearing.place = place_on_route(figure, moment) + bearing.aside;
  return bearing;
}

glm::vec2 Figures::place_of_figure(const Figure& figure) const {
  const bool drawn =
      figure.id.index < bearings_.size() && bearings_[figure.id.index].id == figure.id;
  const glm::vec2 tile = centre_of(figure.tile);
  const bool lately =
      drawn && glm::distance(bearings_[figure.id.index].place, tile) < 2 * kTileSizeM;
  return lately ? bearings_[figure.id.index].place : tile;
}

void Figures::describe(const Setting& setting, const WorldView& view, double moment,
                       float distance_m, Sight& sight, Frame& frame) {
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const std::span<const Figure> figures = view.figures_in(chunk);
    if (figures.empty() ||
        !sight.sees(middle_of_chunk(setting.landscape, chunk), kChunkBallRadiusM)) {
      continue;
    }
    for (const Figure& figure : figures) {
      const Bearing& bearing = follow(figure, moment);
      const Placing placing{.position = setting.landscape.point_at(bearing.place),
                            .heading = bearing.heading};
      const int level = figure.activity.indoors ? -1
                                                : add_figure(setting, *view.content, figure,
                                                             placing, frame.seconds, sight);
      if (level >= 0) {
        add_decal(frame.sprites, setting.landscape, bearing.place, glm::vec2(0.62F),
                  SpriteShape::kPuff, covering(rgb(0x1c2a2c), 0.6F));
        ++frame.figures;
        frame.detailed_figures += level == 0 ? 1 : 0;
      }
    }
  }
}

}  // namespace inglewold
