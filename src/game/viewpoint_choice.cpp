#include "game/viewpoint_choice.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "scene/named_views.hpp"

namespace inglewold {
namespace {

constexpr auto kNamedCameras =
    std::to_array<std::pair<std::string_view, CameraMode>>({{"follow", CameraMode::kFollowing},
                                                            {"free", CameraMode::kFree},
                                                            {"flyover", CameraMode::kFlyOver},
                                                            {"views", CameraMode::kViews},
                                                            {"evening", CameraMode::kEvening}});

PersonId person_to_follow(Game& game) {
  if (const auto* selected = std::get_if<PersonId>(&game.planner().selection())) {
    return *selected;
  }
  const std::vector<Figure>& folk = game.village().folk;
  const Tile middle = tile_under(game.orbit().focus);
  const auto nearest = std::ranges::min_element(
      folk, {}, [middle](const Figure& one) { return squared_distance(one.tile, middle); });
  return nearest == folk.end() ? PersonId{} : nearest->id;
}

void go_on_foot_at(Game& game, glm::vec2 place) {
  game.viewpoint().walk_at(place, game.pose());
  game.pace().speed = Speed::kNormal;
  game.pace().paused = false;
}

}  // namespace

void choose_camera(Game& game, CameraMode mode, glm::vec2 on_picture) {
  constexpr float kNobodyShownS = 4;
  Viewpoint& viewpoint = game.viewpoint();
  const CameraPose from = game.pose();
  const PersonId person = person_to_follow(game);
  if (mode == CameraMode::kFollowing && !person) {
    game.notify(tr("There is nobody here to follow."), kNobodyShownS);
    return;
  }
  if (viewpoint.place()) {
    Orbit behind = game.orbit();
    behind.heading = Gaze::of(from).heading + kPi;
    game.jump_to(behind);
  }
  game.planner().take_tool({});
  game.planner().select({});
  game.point_at(std::nullopt);
  if (mode == CameraMode::kWalking) {
    const std::optional<glm::vec3> ground =
        game.landscape().hit(from.eye, game.camera().direction_through(on_picture), kHorizonM);
    game.set_timeline_open(false);
    go_on_foot_at(game, ground ? place_of(*ground) : game.orbit().focus);
  } else if (mode == CameraMode::kFollowing) {
    viewpoint.follow(person, from);
  } else {
    viewpoint.choose(mode, from);
  }
  game.fix_camera(std::nullopt);
}

void start_at_camera(Game& game, const std::string& name, bool on_foot) {
  constexpr float kBeforeTheSubjectM = 9;
  const auto* const camera =
      std::ranges::find(kNamedCameras, name, &std::pair<std::string_view, CameraMode>::first);
  const bool is_a_camera = camera != kNamedCameras.end();
  if (is_a_camera && on_foot) {
    throw InputError("--walk", say("it cannot be used with the camera \"{}\"", name));
  }
  try {
    game.jump_to(is_a_camera || name == "camp"
                     ? game.home_view()
                     : named_view("--camera", name, game.view().land, game.setting()));
  } catch (const InputError& error) {
    throw InputError(error.what(), tr("the cameras are follow, free, flyover, views and evening"));
  }
  Viewpoint& viewpoint = game.viewpoint();
  viewpoint.match_the_world();
  if (is_a_camera) {
    choose_camera(game, camera->second);
  } else if (on_foot && !viewpoint.is_walking()) {
    const Orbit orbit = game.orbit();
    go_on_foot_at(game, orbit.focus + place_of(heading_vector(orbit.heading)) *
                                          std::min(kBeforeTheSubjectM, orbit.distance_m));
  }
  viewpoint.end_glide();
}

const char* words_for(CameraMode mode) {
  const std::array words{tr("Plan from above"),    tr("Walk"),     tr("Follow a villager"),
                         tr("Free camera"),        tr("Fly over"), tr("Views of the valley"),
                         tr("Evening at the fire")};
  return words[static_cast<std::size_t>(mode)];
}

}  // namespace inglewold
