#include "ui/guide_panel.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kGuideEms = 16;

struct LessonWords {
  const char* title;
  std::string words;
};

LessonWords words_of_lesson(Lesson lesson, const Guide& guide) {
  switch (lesson) {
    case Lesson::kLookRound:
      return {tr("Look around"),
              tr("Your settlers have lit a fire. Drag the land to move the view, right-drag to "
                 "turn it, and use the wheel to zoom.")};
    case Lesson::kWood:
      return {tr("Wood comes first"),
              tr("The fire and every building need wood. The golden trees are marked for felling. "
                 "For more, take a logging camp, and click open ground at the edge of the woods.")};
    case Lesson::kBeds:
      return {tr("A bed for everyone"),
              say_count("{} settler still has no bed planned. Place a hut near the fire.",
                        "{} settlers still have no bed planned. Place huts near the fire.",
                        guide.beds_lacking())};
    case Lesson::kMeetSomeone:
      return {tr("Meet the folk"),
              tr("Right-click to put your tool away. Then click anyone, to see what they are "
                 "doing and why.")};
    case Lesson::kFood:
      return {tr("Food for the winter"),
              tr("Bushes bear nothing in the snow. Place a fishery beside water, or a hunting "
                 "lodge near the woods.")};
    case Lesson::kFirewood:
      return {tr("Warm homes"),
              tr("Huts burn firewood in the cold. Place a woodshed, which splits wood for them.")};
    case Lesson::kEvening:
      return {tr("Let the day pass"), tr("The folk build by themselves. A site with a sign over it "
                                         "waits for its wood. At 19:00 they gather at the fire.")};
    case Lesson::kFarewell:
      break;
  }
  return {tr("The camp is yours"),
          say("Each season has {} days. Before winter, lay in food and firewood, build a watch "
              "post against the wolves, and heed the advice that appears.",
              kDaysPerSeason)};
}

void offer_building_of_lesson(Game& game, BuildingKindId kind) {
  constexpr float kTallEms = 2.1F;
  const BuildingKind& building = game.content().buildings[kind];
  const Tool tool = game.planner().tool();
  const bool is_in_hand = tool.kind == Tool::Kind::kBuild && tool.building == kind;
  const std::string label = is_in_hand ? tr("Now click the land") : translated(building.label);
  if (blank_button(label, {kGuideEms, kTallEms}, is_in_hand)) {
    start_building(game, kind);
  }
  const Plate plate;
  draw_icon({plate.at({1.2F, kTallEms / 2}), ems(1.7F)}, game.content(), kind);
  plate.write(label, {2.5F, kTallEms / 2}, kGuideEms - 2.8F);
  tooltip(translated(building.description));
}

void go_close_to_the_fire(Game& game) {
  constexpr float kPitch = 0.45F;
  constexpr float kDistanceM = 13;
  const Orbit home = game.home_view();
  game.pace().speed = Speed::kNormal;
  game.planner().take_tool({});
  game.planner().select({});
  game.glide_to({home.focus, home.heading, kPitch, kDistanceM});
}

void offer_help_with(Game& game, Guide& guide, Lesson lesson) {
  constexpr Ems kWhole{kGuideEms, kButtonEms};
  for (const BuildingKindId kind : buildings_for(lesson, game.content())) {
    offer_building_of_lesson(game, kind);
  }
  if (lesson == Lesson::kEvening) {
    if (button(tr("Hurry to the evening"), kWhole, game.pace().speed == Speed::kTenfold)) {
      game.pace().speed = Speed::kTenfold;
      game.pace().paused = false;
    }
    tooltip(tr("Runs the clock ten times as fast, until the evening."));
  } else if (lesson == Lesson::kFarewell) {
    if (button(tr("Go to the fire"), kWhole)) {
      go_close_to_the_fire(game);
      guide.pass_over(lesson);
    }
    tooltip(tr("Ends the guide, and takes you to the camp at normal speed."));
  }
}

/// Returns whether the player has left the guide.
bool offer_ways_on(Guide& guide, Lesson lesson) {
  constexpr Ems kHalf{kGuideEms / 2 - 0.17F, kRowEms};
  const bool is_last = lesson == Lesson::kFarewell;
  if (!is_last) {
    if (button(tr("Next step"), kHalf)) {
      guide.pass_over(lesson);
    }
    tooltip(tr("Goes on without doing this."));
    ImGui::SameLine();
  }
  const bool is_left = is_last ? button(tr("Close the guide"), {kGuideEms, kRowEms})
                               : button(tr("Skip the guide"), kHalf);
  tooltip(tr("Closes the guide for the rest of this game."));
  return is_left;
}

}  // namespace

bool show_guide(Game& game, Guide& guide) {
  constexpr float kDownTheScreen = 0.6F;
  const std::optional<Lesson> lesson = guide.lesson();
  if (!lesson) {
    return false;
  }
  const auto [title, words] = words_of_lesson(*lesson, guide);
  begin_panel("guide", {0, kDownTheScreen});
  Plate({kGuideEms, kButtonEms})
      .write(title, {0, kButtonEms / 2}, kGuideEms, {.face = Face::kTitle});
  meter(say("Step {} of {}", guide.lessons_over() + 1, kLessonCount),
        share_of(guide.lessons_over() + 1, kLessonCount), kGuideEms, ink::kLeaf);
  wrapped_text(words, kGuideEms);
  offer_help_with(game, guide, *lesson);
  ImGui::Separator();
  const bool is_left = offer_ways_on(guide, *lesson);
  end_panel();
  return !is_left;
}

}  // namespace inglewold
