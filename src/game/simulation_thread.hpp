#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "game/pace.hpp"
#include "sim/inspection.hpp"
#include "sim/simulation.hpp"

namespace inglewold {

/// What the simulation's thread last had to tell.
struct Snapshot {
  WorldView view;
  std::optional<Command> trial;
  Verdict verdict;  ///< On the trial.
  Inspection inspection;
  std::vector<Stall> stalls;
  double ticks_per_second = 0;
  double tick_fraction = 0;
  double mean_tick_ms = 0;
  Stopwatch age;

  /// The tick with the share of the next that has passed by now.
  [[nodiscard]] double moment() const;
};

/// Runs a simulation against the clock, so that however slow its ticks are, frames go on. Its
/// functions are for one other thread, which must leave the simulation alone while this lives.
class SimulationThread {
 public:
  SimulationThread(Simulation& simulation, Pace pace);
  SimulationThread(const SimulationThread&) = delete;
  SimulationThread& operator=(const SimulationThread&) = delete;
  /// Commands that were submitted are applied before it returns.
  ~SimulationThread();

  void submit(const Command& command);
  /// Has a command tried, but not applied, with each snapshot from now on.
  void set_trial(const std::optional<Command>& command);
  /// Has a village and one thing inspected with each snapshot from now on.
  void set_curiosity(const Curiosity& curiosity);
  /// Limits the movers in each snapshot from now on. Until then they hold everyone.
  void set_outlook(const Outlook& outlook);
  void set_pace(Pace pace);

  /// The newest snapshot, which stays as it is until the next call. It never waits for a tick.
  const Snapshot& latest();
  /// Why submitted commands were refused, since the last call.
  std::vector<Reason> take_refusals();

 private:
  struct Inbox {
    std::vector<Command> commands;
    std::optional<Command> trial;
    Curiosity curiosity;
    Outlook outlook;
    Pace pace;
    bool quit = false;
  };

  template <class Change>
  void post(Change change);
  void run();
  void collect_mail(double longest_wait_s);
  void apply_commands();
  void run_due_ticks(double owed_at_rate);
  [[nodiscard]] double ticks_per_second() const;
  void publish();

  // The simulation thread's own.
  Simulation& simulation_;
  Inbox orders_;
  TickClock clock_;

  // Shared, under the mutex. Of the three snapshots one is being written, one read, and one waits.
  std::mutex mutex_;
  std::condition_variable mail_;
  Inbox inbox_;
  bool has_mail_ = false;
  std::vector<Reason> refusals_;
  std::array<Snapshot, 3> snapshots_;
  Snapshot* writing_ = snapshots_.data();
  Snapshot* waiting_ = &snapshots_[1];
  Snapshot* reading_ = &snapshots_[2];
  bool waiting_is_new_ = false;

  std::thread thread_;
};

}  // namespace inglewold
