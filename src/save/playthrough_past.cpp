// How a Playthrough goes into its past, and comes out of it.

#include "core/text.hpp"
#include "save/damage.hpp"
#include "save/playthrough.hpp"

namespace inglewold {

void Playthrough::begin_rewinding() {
  if (history_ && clerk_ && keeping_.rewind_bytes) {
    rewinder_.emplace(simulation_, *history_, *clerk_,
                      Rewinder::Budget{*keeping_.rewind_bytes, keeping_.rewind_disk_bytes},
                      is_a_replay_ ? keeping_.watched : std::nullopt);
  }
}

void Playthrough::leave_the_present() {
  if (history_ && !history_->is_in_the_past()) {
    history_->note_moment(world(), true);
    left_at_ = history_->moment(world());
    note_memories();
  }
  simulation_.set_steward(false);
}

void Playthrough::return_to_the_present() {
  if (history_ && is_in_the_past() && !is_a_replay_) {
    seek(history_->recording().latest_branch(), kLastTick);
    run(ticks_to_go());
  }
}

void Playthrough::seek(int branch, Tick tick) {
  if (!history_ || !rewinder_ || branch < 0 ||
      branch >= std::ssize(history_->recording().branches())) {
    return;
  }
  autosave_the_present();  // The player may quit while in the past.
  leave_the_present();
  const Recording& recording = history_->recording();
  const Tick goal = std::clamp(tick, recording.head().began_at, recording.branches()[branch].end);
  try {
    rewinder_->start_towards(branch, goal);
    sought_ = goal;
    run_within_an_hour(0);
  } catch (const Damage& damage) {
    tidings_.push_back(
        {Tiding::Kind::kTrouble, world().tick, say("The town's recording {}", damage.what())});
    simulation_.set_steward(conduct_.steward && !is_in_the_past());
  }
}

void Playthrough::begin_playmates_from(ScriptMemories memories) {
  playmates_.remember(std::move(memories));
  if (history_) {
    playmates_.note(history_->line(), history_->moment(world()));
  }
  playmates_.begin_again(*this);
  note_memories();
}

/// With no history too, so that what cannot be saved is found out early.
void Playthrough::note_memories() {
  playmates_.collect();
  if (history_) {
    playmates_.note(history_->line(), history_->moment(world()));
  }
}

ScriptMemories Playthrough::memories() {
  return history_ && history_->is_in_the_past()
             ? playmates_.as_of(history_->line(), history_->moment(world()))
             : playmates_.collect();
}

void Playthrough::take_over() {
  if (!is_in_the_past()) {
    return;
  }
  const bool is_where_it_was_left = left_at_ == header().moment && !comparisons().divergence;
  ScriptMemories of_that_time = memories();
  make_this_the_present();
  if (!is_where_it_was_left) {
    begin_playmates_from(std::move(of_that_time));
  }
}

void Playthrough::make_this_the_present() {
  if (!history_) {
    return;
  }
  sought_.reset();
  // A replay's file is not this game's to add to, and one that has diverged is not its past.
  if (is_a_replay_ || history_->comparisons().divergence ||
      !history_->recording().has_room_to_fork()) {
    begin_history({town_});
  } else {
    history_->take_over(world());
    simulation_.set_steward(conduct_.steward);
  }
}

}  // namespace inglewold
