#pragma once

#include "save/recording_file.hpp"

namespace inglewold {

/// The first place where a replay is not what was recorded.
struct Divergence {
  Tick tick = 0;
  Tick last_agreed_at = 0;
  /// The fields of the State that differ, or "commands" if one was refused.
  std::vector<std::string> parts;
};

/// What watching has come to.
struct Comparisons {
  int compared = 0;
  int refused_commands = 0;
  std::optional<Divergence> divergence;
};

/// A recording and a place in it, kept in step with one simulation. In the present, what the
/// simulation does is added to the recording. In the past, the recording drives the simulation.
class History {
 public:
  /// It starts in the past, at the start of the latest branch. There need be no writer.
  History(Recording recording, std::unique_ptr<RecordingWriter> writer);

  /// A recording that begins with a world.
  static Recording begun_with(const World& world, TownName town, std::optional<System> fault);

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const RecordingWriter* writer() const { return writer_.get(); }
  [[nodiscard]] int branch() const { return branch_; }
  [[nodiscard]] const Branch& line() const { return recording_.branches()[branch_]; }
  [[nodiscard]] Instant moment(const World& world) const {
    return line().moment(world.tick, applied_);
  }
  [[nodiscard]] bool is_in_the_past() const { return is_in_the_past_; }
  [[nodiscard]] bool is_at_its_end(const World& world) const {
    return world.tick >= line().end && applied_ == line().command_count();
  }
  [[nodiscard]] const Comparisons& comparisons() const { return comparisons_; }

  /// For a simulation that has been put at a moment of a branch: the past begins there.
  void go_to(int branch, const Instant& moment);
  /// Runs the recording up to a tick, or to the end of the branch with all its commands.
  void watch_until(Simulation& simulation, Tick tick);
  /// Makes this moment the present. If the branch goes on from here, it is kept, and a new one
  /// begins.
  void take_over(const World& world);

  // In the present.
  void note(const RecordedCommand& command);
  /// After a run of ticks that passes no full hour.
  void note_ticks(const World& world);
  /// Records how far the present has come, and with `checked` its checksums.
  void note_moment(const World& world, bool checked);

 private:
  void add(decltype(RecordingEntry::what) what);
  void apply_due_commands(Simulation& simulation);
  void compare_due_marks(const World& world);

  Recording recording_;
  std::unique_ptr<RecordingWriter> writer_;
  int branch_ = 0;
  int applied_ = 0;
  bool is_in_the_past_ = true;

  std::vector<const Mark*> marks_ahead_;  ///< The next is the last.
  bool has_marks_ = false;
  Tick last_agreed_at_ = 0;
  Comparisons comparisons_;
  std::vector<std::int32_t> chronicled_;  ///< By village: how many lines have been looked at.
};

}  // namespace inglewold
