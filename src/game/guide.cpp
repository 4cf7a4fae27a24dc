#include "game/guide.hpp"

namespace inglewold {
namespace {

bool has_looked_round(const Orbit& first, const Orbit& now) {
  constexpr float kMovedM = 6;
  constexpr float kTurnedRadians = 0.3F;
  return glm::distance(first.focus, now.focus) > kMovedM ||
         std::abs(first.distance_m - now.distance_m) > kMovedM ||
         std::abs(first.heading - now.heading) > kTurnedRadians;
}

}  // namespace

std::vector<BuildingKindId> buildings_for(Lesson lesson, const Content& content) {
  static constexpr auto kTaught =
      std::to_array<std::pair<Lesson, std::string_view>>({{Lesson::kWood, "logging_camp"},
                                                          {Lesson::kBeds, "hut"},
                                                          {Lesson::kFood, "hunting_lodge"},
                                                          {Lesson::kFood, "fishery"},
                                                          {Lesson::kFirewood, "woodshed"}});
  std::vector<BuildingKindId> kinds;
  for (const BuildingKindId kind : content.buildings.ids()) {
    const std::pair<Lesson, std::string_view> wanted{lesson, content.buildings.name(kind)};
    if (std::ranges::count(kTaught, wanted) > 0) {
      kinds.push_back(kind);
    }
  }
  return kinds;
}

void Guide::follow(Game& game, float seconds) {
  constexpr float kBetweenLooksS = 0.25F;
  if (has_looked_round(first_view_, game.orbit())) {
    pass_over(Lesson::kLookRound);
  }
  if (game.snapshot().inspection.person) {
    pass_over(Lesson::kMeetSomeone);
  }
  if (game.view().period == Period::kEvening && !std::exchange(has_seen_an_evening_, true)) {
    game.pace().speed = Speed::kNormal;
    pass_over(Lesson::kEvening);
  }
  until_next_look_s_ -= seconds;
  if (until_next_look_s_ <= 0) {
    until_next_look_s_ = kBetweenLooksS;
    look_at_the_buildings(game);
  }
}

void Guide::look_at_the_buildings(const Game& game) {
  const Content& content = game.content();
  const Census census = take_census(game.view(), game.village().village.centre);
  for (const Lesson lesson : {Lesson::kWood, Lesson::kFood, Lesson::kFirewood}) {
    if (std::ranges::any_of(buildings_for(lesson, content),
                            [&](BuildingKindId kind) { return census.planned(kind) > 0; })) {
      pass_over(lesson);
      pass_over(Lesson::kLookRound);
    }
  }
  beds_lacking_ = game.village().people;
  for (const BuildingKindId kind : content.buildings.ids()) {
    beds_lacking_ -= census.planned(kind) * content.buildings[kind].beds;
  }
  if (beds_lacking_ <= 0) {
    pass_over(Lesson::kBeds);
  }
}

std::optional<Lesson> Guide::lesson() const {
  for (int lesson = 0; lesson < kLessonCount; ++lesson) {
    if (!over_[lesson]) {
      return static_cast<Lesson>(lesson);
    }
  }
  return std::nullopt;
}

}  // namespace inglewold
