#include "scene/named_views.hpp"

#include "art/mesh.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "scene/reference_views.hpp"
#include "scene/street_view.hpp"

namespace inglewold {
namespace {

constexpr float kUsualTreetopsM = 16;

struct ViewRecipe {
  const char* name;
  LandmarkName subject;
  float turn;  ///< From its best side.
  float pitch;
  float distance_m;
  float looks_up = 0;  ///< In a still view: how far over the subject, as a share of its distance.
  float zoom = 1;      ///< In a still view too.
  bool down_a_lane = false;
  bool square_on = false;  ///< To the tiles, as a fire's logs are, so that pairs are in profile.
};

constexpr auto kViewRecipes = std::to_array<ViewRecipe>({
    {"camp", LandmarkName::kCamp, 0, 0.46F, 46},
    {"overview", LandmarkName::kCamp, 0, 0.36F, 100, 0.15F},
    {"glade", LandmarkName::kCamp, 0.25F, 0.14F, 19, 0.08F},
    {"street", LandmarkName::kCamp, 0.1F, 0.24F, 19, 0, 1, true},
    {"campfire", LandmarkName::kCamp, 0, 0.37F, 6.1F, 0, 1, false, true},
    {"pond", LandmarkName::kPond, 0, 0.09F, 24, 0.065F, 1.5F},
    {"spring", LandmarkName::kSpring, 0, 0.2F, 17},
    {"fall", LandmarkName::kFall, 0, 0.16F, 19, 0.15F},
    {"fall-close", LandmarkName::kFall, 0.12F, 0.1F, 10, 0.07F},
    {"bridge", LandmarkName::kBridge, 0, 0.1F, 21, 0.05F},
    {"pines", LandmarkName::kPines, 0, 0.1F, 18, 0.13F},
    {"banks", LandmarkName::kBanks, 0, 0.12F, 26},
    {"ferns", LandmarkName::kFerns, 0, 0.1F, 8, 0.14F},
    {"woodland", LandmarkName::kFerns, 0, 0.1F, 12, 0.1F},
    {"lookout", LandmarkName::kLookout, kPi, 0.27F, 22},
});

constexpr std::array<std::string_view, 3> kStagedViews{"diorama", "gallery", "cast"};

/// The side from which the camp has its pond behind it, or else the highest ground.
float best_side(const Land& land, const Landscape& landscape) {
  const glm::vec2 camp = centre_of(land.camp());
  if (const std::optional<Tile> pond = land.find(LandmarkName::kPond)) {
    const glm::vec2 way = camp - centre_of(*pond);
    return std::atan2(way.x, way.y) + 0.35F;
  }
  constexpr float kBackdropM = 110;
  const auto rise_behind = [&](Tile side) {
    const glm::vec2 way = glm::normalize(glm::vec2(side.x, side.y)) * kBackdropM;
    return landscape.height_at(camp - way) - landscape.height_at(camp + way);
  };
  const Tile side = std::ranges::max(kNeighbourSteps, {}, rise_behind);
  return std::atan2(static_cast<float>(side.x), static_cast<float>(side.y)) + 0.2F;
}

/// From head height in a lane that leads to the camp, if it has one. The lane with most road on the
/// way there is the one with least in the way.
std::optional<Orbit> view_down_a_lane(const Land& land, const Landscape& landscape, float side) {
  constexpr int kOutTiles = 12;
  constexpr float kLowPitch = 0.1F;
  const Tile camp = land.camp();
  std::optional<Orbit> best;
  float best_score = 0;
  for_each_on_rim(TileRect::around(camp, kOutTiles).clipped(land.tiles.bounds()), [&](Tile from) {
    if (!land.tiles[from].road || from == camp) {
      return;
    }
    const glm::vec2 out = centre_of(from) - centre_of(camp);
    const float heading = std::atan2(out.x, out.y);
    float score = 1 + std::cos(heading - side);
    for (int step = 0; step < steps_between(from, camp); ++step) {
      score += land.tiles[along_line(from, camp, step)].road ? 1.0F : 0.0F;
    }
    if (score > best_score) {
      const float rise_m =
          landscape.height_at(centre_of(from)) - landscape.height_at(centre_of(camp));
      best = {centre_of(camp), heading, kLowPitch + std::max(0.0F, rise_m) / glm::length(out),
              glm::length(out)};
      best_score = score;
    }
  });
  return best;
}

/// Raises a view until it looks over the hills and woods between the eye and its subject.
Orbit with_clear_sight(Orbit orbit, const Setting& setting) {
  const Landscape& landscape = setting.landscape;
  const float treetop_m = kUsualTreetopsM * setting.woods.stature;
  constexpr int kOpenGroundM = 28;
  const float subject_m = landscape.height_at(orbit.focus);
  for (int out_m = kOpenGroundM; out_m < static_cast<int>(orbit.distance_m); out_m += 4) {
    const auto span_m = static_cast<float>(out_m);
    const GroundSample ground =
        landscape.sample(orbit.focus + place_of(heading_vector(orbit.heading)) * span_m);
    orbit.pitch = std::max(
        orbit.pitch, std::atan2(ground.height_m + treetop_m * ground.woodland - subject_m, span_m));
  }
  return orbit;
}

/// A far view goes round a hill rather than over it, if that keeps it much lower.
Orbit from_the_lowest_side(const Orbit& wanted, const Setting& setting) {
  constexpr float kPitchWorthARadian = 0.1F;
  Orbit best = with_clear_sight(wanted, setting);
  float least_cost = best.pitch;
  for (const float turn : {0.35F, -0.35F, 0.7F, -0.7F, 1.05F, -1.05F}) {
    const Orbit tried = with_clear_sight(
        {wanted.focus, wanted.heading + turn, wanted.pitch, wanted.distance_m}, setting);
    if (const float cost = tried.pitch + kPitchWorthARadian * std::abs(turn); cost < least_cost) {
      best = tried;
      least_cost = cost;
    }
  }
  return best;
}

/// Whether something has been built right in front of a low eye.
bool is_walled_in(const Orbit& orbit, const WorldView& view) {
  constexpr float kRoofsM = 8;
  constexpr int kNearTiles = 3;
  const glm::vec2 before_the_eye =
      orbit.focus + place_of(heading_vector(orbit.heading)) * (orbit.distance_m - 2 * kTileSizeM);
  return orbit.distance_m * std::sin(orbit.pitch) < kRoofsM &&
         any_tile_in(
             TileRect::around(tile_under(before_the_eye), kNearTiles)
                 .clipped(view.land.tiles.bounds()),
             [&](Tile tile) {
               const BuildingView* seen = view.building_at(tile);
               return seen != nullptr && view.content->buildings[seen->building.kind].is_solid();
             });
}

/// Steps towards its subject until the eye is not among a tree's boughs.
Orbit clear_of_trunks(Orbit orbit, const WorldView& view, const Setting& setting) {
  constexpr float kClearM = 3.3F;
  const Landscape& landscape = setting.landscape;
  const auto is_by_a_trunk = [&](const glm::vec3& eye) {
    return eye.y < landscape.height_at(place_of(eye)) + kUsualTreetopsM * setting.woods.stature &&
           any_tile_in(
               chunks_around(eye, kClearM).clipped(view.chunks.bounds()),
               [&](Tile chunk) {
                 return std::ranges::any_of(view.chunks[chunk].resources, [&](const Resource& one) {
                   return view.content->resources[one.kind].is_tree() &&
                          glm::distance(place_of_resource(one.tile), place_of(eye)) < kClearM;
                 });
               });
  };
  while (orbit.distance_m > 2 * kClearM && is_by_a_trunk(orbit.pose(landscape).eye)) {
    orbit.distance_m -= 1;
  }
  return orbit;
}

Orbit over_the_roofs(const Orbit& orbit) {
  return {orbit.focus, orbit.heading, 0.42F, 36};
}

/// With what it looks at.
std::pair<const ViewRecipe&, Landmark> recipe_named(const std::string& flag,
                                                    const std::string& name, const Land& land) {
  const auto* const recipe = std::ranges::find(kViewRecipes, name, &ViewRecipe::name);
  if (is_a_staged_view(name)) {
    throw InputError(
        flag, say("the {} is no part of the world, so it can only be a still picture", name));
  }
  if (recipe == kViewRecipes.end()) {
    std::vector<std::string> names(kViewRecipes.size());
    std::ranges::transform(kViewRecipes, names.begin(), &ViewRecipe::name);
    names.insert(names.end(), kStagedViews.begin(), kStagedViews.end());
    throw InputError(flag, unknown_name(tr("view"), name, names));
  }
  const Landmark* subject = land.landmark(recipe->subject);
  if (subject == nullptr) {
    throw InputError(flag, say("this land has no \"{}\"", name));
  }
  return {*recipe, *subject};
}

/// From "x,y,z,tx,ty,tz[,fov]".
CameraPose parse_pose(const std::string& flag, const std::string& text) {
  constexpr double kFarthestM = 20'000;
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() < 6 || numbers.size() > 7 ||
      std::ranges::any_of(numbers, [](double n) { return std::abs(n) > kFarthestM; })) {
    throw InputError(
        flag, say("\"{}\" is not a pose: give x,y,z,tx,ty,tz[,fov], in metres up to {}", text,
                  kFarthestM));
  }
  const CameraPose pose{
      {numbers[0], numbers[1], numbers[2]},
      {numbers[3], numbers[4], numbers[5]},
      numbers.size() == 7 ? static_cast<float>(numbers[6]) : CameraPose{}.fov_degrees};
  if (glm::distance(pose.eye, pose.target) < 0.01F || pose.fov_degrees < 5 ||
      pose.fov_degrees > 120) {
    throw InputError(
        flag,
        say("the eye must be apart from its target, and the field of view from 5 to 120 degrees"));
  }
  return pose;
}

}  // namespace

bool is_a_staged_view(const std::string& name) {
  return std::ranges::find(kStagedViews, name) != kStagedViews.end();
}

void check_named_view(const std::string& flag, const std::string& name, const Land& land) {
  recipe_named(flag, name, land);
}

Orbit named_view(const std::string& flag, const std::string& name, const Land& land,
                 const Setting& setting) {
  const Landscape& landscape = setting.landscape;
  const auto [recipe, subject] = recipe_named(flag, name, land);
  const bool is_of_the_camp = recipe.subject == LandmarkName::kCamp;
  const glm::vec2 out = centre_of(subject.seen_from) - centre_of(subject.tile);
  float side = is_of_the_camp ? best_side(land, landscape) : std::atan2(out.x, out.y);
  side -= recipe.square_on ? std::remainder(side, kTurn / 4) : 0;
  const std::optional<Orbit> lane =
      recipe.down_a_lane ? view_down_a_lane(land, landscape, side) : std::nullopt;
  return lane.value_or(from_the_lowest_side(
      {centre_of(subject.tile), side + recipe.turn, recipe.pitch, recipe.distance_m}, setting));
}

CameraPose parse_view(const std::string& flag, const std::string& text, const WorldView& view,
                      const Setting& setting) {
  if (text.find(',') != std::string::npos) {
    return parse_pose(flag, text);
  }
  const Landscape& landscape = setting.landscape;
  if (const auto street =
          text == "street" ? view_of_the_best_street(view, landscape) : std::nullopt) {
    return *street;
  }
  if (const std::optional<CameraPose> found = reference_view(text, view, setting)) {
    return *found;
  }
  const Orbit orbit = clear_of_trunks(named_view(flag, text, view.land, setting), view, setting);
  const ViewRecipe& recipe = recipe_named(flag, text, view.land).first;
  if (recipe.looks_up > 0 && is_walled_in(orbit, view)) {
    return over_the_roofs(orbit).pose(landscape);
  }
  CameraPose pose = orbit.pose(landscape);
  pose.target.y += recipe.looks_up * orbit.distance_m;
  pose.fov_degrees /= recipe.zoom;
  return pose;
}

}  // namespace inglewold
