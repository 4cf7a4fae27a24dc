// The part of Game that saves, loads, goes back in time, and quits.

#include "game/game.hpp"

namespace inglewold {

void Game::save(SaveKind kind) {
  if (kind == SaveKind::kAuto || !is_refused_as_a_guest()) {
    thread_.submit(kind);
  }
}

void Game::count_down_to_autosave(float seconds) {
  until_autosave_s_ -= seconds;
  if (autosave_every_s_ > 0 && until_autosave_s_ <= 0) {
    until_autosave_s_ = autosave_every_s_;
    save(SaveKind::kAuto);
  }
}

void Game::load(const std::filesystem::path& path) {
  doubt_.reset();
  thread_.submit(LoadGame{path});
}

void Game::load_quick_save() {
  if (shelf_) {
    load(shelf_->path_for(SaveKind::kQuick, 0));
  }
}

void Game::set_timeline_open(bool open) {
  timeline_is_open_ = open;
  if (timeline_is_open()) {
    planner_.take_tool({});
  }
}

void Game::seek(int branch, Tick tick) {
  timeline_is_open_ = true;
  // The clock must stop before the moment is reached, not a frame after.
  pace_.paused = true;
  thread_.set_pace(pace_);
  thread_.submit(SeekMoment{branch, tick});
}

void Game::take_over() {
  timeline_is_open_ = false;
  thread_.submit(TakeOver{});
}

void Game::quit() {
  if (leaving_.stage == Leaving::Stage::kWarned) {
    leaving_.stage = Leaving::Stage::kGone;
  } else if (leaving_.stage == Leaving::Stage::kStaying) {
    save_and_quit();
  }
}

void Game::save_and_quit() {
  leaving_ = {Leaving::Stage::kSaving};
  menu_is_open_ = true;
  // No tick may follow the save.
  thread_.set_pace({.paused = true});
  thread_.submit(SaveToQuit{});
}

}  // namespace inglewold
