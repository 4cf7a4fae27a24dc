// The calls of `stage` for the camera, the sky, the clock and the interface, and its questions.

#include <ranges>

#include "core/text.hpp"
#include "game/option.hpp"
#include "scene/named_views.hpp"
#include "script/stage_call.hpp"

namespace inglewold {
namespace {

glm::vec2 staged_place(StageCall& call) {
  const float x = call.number("x");
  return {x, call.number("z")};
}

glm::vec3 staged_point(StageCall& call) {
  const float x = call.number("x");
  const float y = call.number("y");
  return {x, y, call.number("z")};
}

void stage_camera(StageCall& call, TourStage& stage) {
  constexpr float kLeastApartM = 0.01F;
  const glm::vec3 eye = staged_point(call);
  const glm::vec3 target = staged_point(call);
  if (glm::distance(place_of(eye), place_of(target)) < kLeastApartM) {
    call.fail(tr("the eye must not be at its target, or straight over it"));
  }
  stage.cues.pose = {eye, target, call.number_or("fov", CameraPose{}.fov_degrees, {5, 120})};
}

void stage_orbit(StageCall& call, TourStage& stage) {
  stage.cues.orbit = Orbit{staged_place(call), call.number("heading"), call.number("pitch"),
                           call.number("distance")};
  stage.cues.pose.reset();
}

void stage_weather(StageCall& call, TourStage& stage) {
  stage.cues.pageant.weather =
      Pageant::Sky{call.number("rain", kStageShare), call.number("snow", kStageShare),
                   call.number("wind", kStageShare)};
}

void stage_hour(StageCall& call, TourStage& stage) {
  constexpr float kHoursInADay = 24;
  stage.cues.hour = std::fmod(call.number("hour", {0, 2 * kHoursInADay}), kHoursInADay);
}

/// The first choice is the system's, which is no language of its own.
auto staged_languages() {
  return option_named("game.language").choices | std::views::drop(1) |
         std::views::transform([](const OptionChoice& one) { return std::string_view(one.name); });
}

void stage_language(StageCall& call, TourStage& stage) {
  stage.cues.language = 1 + call.choice("language", staged_languages());
}

void tell_the_languages(StageCall& call, TourStage& /*stage*/) {
  for (const OptionChoice& one : std::span(option_named("game.language").choices).subspan(1)) {
    call.give_text(one.name);
  }
}

void tell_a_landmark(StageCall& call, TourStage& stage) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"glade", "pond", "spring", "fall", "bridge", "pines", "banks", "ferns", "lookout"});
  static_assert(kNames.size() == static_cast<std::size_t>(LandmarkName::kLookout) + 1);
  const auto name = static_cast<LandmarkName>(call.choice("landmark", kNames));
  if (const std::optional<Tile> tile = stage.view->land.find(name)) {
    call.give({centre_of(*tile).x, centre_of(*tile).y});
  }
}

void tell_the_ground(StageCall& call, TourStage& stage) {
  const GroundSample ground = stage.facts.setting.landscape.sample(staged_place(call));
  call.give({ground.surface_m(), ground.woodland});
}

void tell_a_view(StageCall& call, TourStage& stage) {
  const CameraPose pose =
      parse_view("stage.view", std::string(call.text("view")), *stage.view, stage.facts.setting);
  call.give({pose.eye.x, pose.eye.y, pose.eye.z, pose.target.x, pose.target.y, pose.target.z});
}

constexpr auto kStageDirections = std::to_array<StageVerb>({
    {"each_frame",
     [](StageCall& call, TourStage& /*stage*/) { call.keep_function(kEachFrameKey); }},
    {"ramp",
     [](StageCall& call, TourStage& stage) {
       stage.cues.ramp_most = static_cast<int>(call.number("most", {0, 1e6F}));
     }},
    {"time_scale", [](StageCall& call,
                      TourStage& stage) { stage.cues.time_scale = call.number("scale", {0, 10}); }},
    {"panel",
     [](StageCall& call, TourStage& stage) {
       stage.cues.panel = call.choice("panel", stage.facts.panels);
     }},
    {"camera", stage_camera},
    {"orbit", stage_orbit},
    {"weather", stage_weather},
    {"hour", stage_hour},
    {"language", stage_language},
    {"languages", tell_the_languages},
    {"landmark", tell_a_landmark},
    {"ground", tell_the_ground},
    {"view", tell_a_view},
});

}  // namespace

std::span<const StageVerb> stage_directions() {
  return kStageDirections;
}

}  // namespace inglewold
