#pragma once

#include "game/game.hpp"

namespace inglewold {

/// All that is shown on foot, through the other cameras, and in photo mode. It keeps its words
/// until they change, so that a steady frame allocates nothing.
class RoamingPanels {
 public:
  void show(Game& game, float seconds);

 private:
  void show_help(const Game& game);
  void show_prompt(const Game& game);
  void show_condition(const Game& game);
  void show_person(const Game& game);

  bool is_for_a_gamepad_ = false;
  std::optional<CameraMode> mode_;
  std::string help_;
  float help_left_s_ = 0;

  std::tuple<std::optional<Command>, Reason, Goods, Deed> prompted_;
  std::string key_;
  std::string prompt_;
  std::string hindrance_;

  Goods load_;
  std::string carrying_;

  std::pair<PersonId, Tick> described_;
  std::string name_;
  std::string doing_;
  std::vector<std::string> troubles_;
};

}  // namespace inglewold
