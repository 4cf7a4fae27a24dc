#pragma once

#include <bitset>

#include "game/game.hpp"

namespace inglewold {

enum class Lesson : std::uint8_t {
  kLookRound,
  kWood,
  kBeds,
  kMeetSomeone,
  kFood,
  kFirewood,
  kEvening,
  kFarewell
};

inline constexpr int kLessonCount = static_cast<int>(Lesson::kFarewell) + 1;

/// The guided start. A lesson is over once the player has done what it asks, whenever that was, so
/// nobody is told to do what they have done already.
class Guide {
 public:
  explicit Guide(const Game& game) : first_view_(game.orbit()) {}

  /// It slows the clock as the first evening begins, so that nobody hurries past it.
  void follow(Game& game, float seconds);
  /// The first that is not over. None after the last.
  [[nodiscard]] std::optional<Lesson> lesson() const;
  [[nodiscard]] int lessons_over() const { return static_cast<int>(over_.count()); }
  void pass_over(Lesson lesson) { over_.set(static_cast<std::size_t>(lesson)); }
  /// As of the last look at the village, with the huts that are pegged out.
  [[nodiscard]] int beds_lacking() const { return beds_lacking_; }

 private:
  void look_at_the_buildings(const Game& game);

  Orbit first_view_;
  std::bitset<kLessonCount> over_;
  float until_next_look_s_ = 0;
  int beds_lacking_ = 0;
  bool has_seen_an_evening_ = false;
};

/// Any one of these does for a lesson. Those that the content lacks are left out.
std::vector<BuildingKindId> buildings_for(Lesson lesson, const Content& content);

}  // namespace inglewold
