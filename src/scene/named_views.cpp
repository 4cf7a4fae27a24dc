#include "scene/named_views.hpp"

#include "art/mesh.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

struct ViewRecipe {
  const char* name;
  LandmarkName subject;
  float turn;  ///< From the best side of the camp.
  float pitch;
  float distance_m;
  bool down_a_lane = false;
};

constexpr std::array<ViewRecipe, 6> kViewRecipes{{
    {"camp", LandmarkName::kCamp, 0, 0.46F, 46},
    {"overview", LandmarkName::kCamp, 0, 0.27F, 115},
    {"glade", LandmarkName::kCamp, 0.25F, 0.36F, 36},
    {"street", LandmarkName::kCamp, 0.1F, 0.24F, 19, true},
    {"campfire", LandmarkName::kCamp, 0.3F, 0.34F, 9.5F},
    {"pond", LandmarkName::kPond, 0, 0.33F, 52},
}};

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
Orbit with_clear_sight(Orbit orbit, const Landscape& landscape) {
  constexpr float kTreetopM = 10;
  constexpr int kOpenGroundM = 28;
  const float subject_m = landscape.height_at(orbit.focus);
  for (int out_m = kOpenGroundM; out_m < static_cast<int>(orbit.distance_m); out_m += 4) {
    const auto span_m = static_cast<float>(out_m);
    const GroundSample ground =
        landscape.sample(orbit.focus + place_of(heading_vector(orbit.heading)) * span_m);
    orbit.pitch = std::max(
        orbit.pitch, std::atan2(ground.height_m + kTreetopM * ground.woodland - subject_m, span_m));
  }
  return orbit;
}

/// With the tile that it looks at.
std::pair<const ViewRecipe&, Tile> recipe_named(const std::string& flag, const std::string& name,
                                                const Land& land) {
  const auto* const recipe = std::ranges::find(kViewRecipes, name, &ViewRecipe::name);
  if (name == "diorama") {
    throw InputError(flag,
                     tr("the diorama is no part of the world, so it can only be a still picture"));
  }
  if (recipe == kViewRecipes.end()) {
    std::vector<std::string> names(kViewRecipes.size());
    std::ranges::transform(kViewRecipes, names.begin(), &ViewRecipe::name);
    names.emplace_back("diorama");
    throw InputError(flag, unknown_name(tr("view"), name, names));
  }
  const std::optional<Tile> subject = land.find(recipe->subject);
  if (!subject) {
    throw InputError(flag, say("this land has no \"{}\"", name));
  }
  return {*recipe, *subject};
}

}  // namespace

void check_named_view(const std::string& flag, const std::string& name, const Land& land) {
  recipe_named(flag, name, land);
}

Orbit named_view(const std::string& flag, const std::string& name, const Land& land,
                 const Landscape& landscape) {
  const auto [recipe, subject] = recipe_named(flag, name, land);
  const float side = best_side(land, landscape);
  if (const auto lane =
          recipe.down_a_lane ? view_down_a_lane(land, landscape, side) : std::nullopt) {
    return *lane;
  }
  const float across_the_pond = recipe.subject == LandmarkName::kPond ? kPi - 0.35F : 0;
  return with_clear_sight(
      {centre_of(subject), side + across_the_pond + recipe.turn, recipe.pitch, recipe.distance_m},
      landscape);
}

CameraPose parse_view(const std::string& flag, const std::string& text, const Land& land,
                      const Landscape& landscape) {
  if (text.find(',') == std::string::npos) {
    return named_view(flag, text, land, landscape).pose(landscape);
  }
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

}  // namespace inglewold
