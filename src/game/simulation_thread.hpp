#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>
#include <vector>

#include "game/bookkeeper.hpp"
#include "game/pace.hpp"
#include "game/timeline.hpp"
#include "game/undo.hpp"
#include "sim/avatar_probe.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

struct LoadGame {
  std::filesystem::path path;
};

struct SeekMoment {
  int branch = 0;
  Tick tick = 0;
};

struct TakeOver {};

/// Moves a paused game on, by any part of a tick or more.
struct PassTicks {
  double ticks = 0;
};

/// It is answered by a Tiding of kQuitting.
struct SaveToQuit {};

/// What the player asks of a game. These are done in their order.
using Request = std::variant<Command, SaveKind, LoadGame, SeekMoment, TakeOver, SaveToQuit,
                             OrdersTogether, Retrace, PassTicks>;

/// What the simulation's thread last had to tell.
struct Snapshot {
  WorldView view;
  std::optional<Command> trial;
  Verdict verdict;  ///< On the trial.
  std::vector<Command> layout;
  std::vector<Verdict> verdicts;  ///< On each of the layout, as if it were alone.
  UndoStatus undo;
  Inspection inspection;
  BookPages pages;
  Prospect prospect;  ///< Of the last probe.
  std::vector<Stall> stalls;
  Timeline timeline;
  int jumps = 0;  ///< Counts loads and seeks, and the snapshots on the way to a moment.
  double ticks_per_second = 0;
  double tick_fraction = 0;
  double mean_tick_ms = 0;
  Stopwatch age;

  /// The tick with the share of the next that has passed by now.
  [[nodiscard]] double moment() const;
};

/// Runs a game against the clock, so that however slow its ticks are, frames go on. Its
/// functions are for one other thread, which must leave the playthrough alone while this lives.
class SimulationThread {
 public:
  SimulationThread(Playthrough& playthrough, Pace pace);
  SimulationThread(const SimulationThread&) = delete;
  SimulationThread& operator=(const SimulationThread&) = delete;
  /// Requests that were submitted are done before it returns.
  ~SimulationThread();

  void submit(Request request);
  /// Has a command tried, but not applied, with each snapshot from now on.
  void set_trial(const std::optional<Command>& command);
  /// The same for several.
  void set_layout(const std::vector<Command>& layout);
  /// Has a village and one thing inspected with each snapshot from now on.
  void set_curiosity(const Curiosity& curiosity);
  /// Has lists, charts and overlays filled in with each snapshot from now on.
  void set_book_query(const BookQuery& query);
  /// Limits the movers in each snapshot from now on. Until then they hold everyone.
  void set_outlook(const Outlook& outlook);
  /// Has what is in the player's reach looked for, once.
  void probe(Tile facing);
  void set_pace(Pace pace);

  /// Until a snapshot answers all that has been asked.
  void wait_for_answers();
  /// The newest snapshot, which stays as it is until the next call. It never waits for a tick.
  const Snapshot& latest();
  /// Why submitted commands were refused, since the last call.
  std::vector<Reason> take_refusals();
  std::vector<Tiding> take_tidings();

 private:
  struct Inbox {
    std::vector<Request> requests;
    std::optional<Command> trial;
    std::vector<Command> layout;
    Curiosity curiosity;
    BookQuery book_query;
    Outlook outlook;
    std::optional<Tile> probe_facing;
    Pace pace;
    bool quit = false;
  };

  template <class Change>
  void post(Change change);
  void run();
  void collect_mail(double longest_wait_s);
  void carry_out(const Command& command);
  void carry_out(const OrdersTogether& orders);
  void carry_out(Retrace way) { undo_.retrace(playthrough_, way); }
  void carry_out(SaveKind kind) { playthrough_.save(kind); }
  void carry_out(const LoadGame& load);
  void carry_out(SeekMoment seek);
  void carry_out(PassTicks pass);
  void carry_out(TakeOver /*request*/);
  void carry_out(SaveToQuit /*request*/);
  [[nodiscard]] double rest_s(double rate) const;
  void hurry_to_the_sought_moment();
  void run_due_ticks(double owed_at_rate);
  [[nodiscard]] double ticks_per_second() const;
  void publish();

  // The simulation thread's own.
  Playthrough& playthrough_;
  Inbox orders_;
  TickClock clock_;
  Timeline timeline_;
  Bookkeeper books_{playthrough_};
  Prospect prospect_;
  UndoSteps undo_;
  int jumps_ = 0;

  // Shared, under the mutex. Of the three snapshots one is being written, one read, and one waits.
  std::mutex mutex_;
  std::condition_variable mail_;
  Inbox inbox_;
  bool has_mail_ = false;
  std::condition_variable answered_;
  bool owes_answers_ = false;
  std::vector<Reason> refusals_;
  std::vector<Tiding> tidings_;
  std::array<Snapshot, 3> snapshots_;
  Snapshot* writing_ = snapshots_.data();
  Snapshot* waiting_ = &snapshots_[1];
  Snapshot* reading_ = &snapshots_[2];
  bool waiting_is_new_ = false;

  std::thread thread_;
};

}  // namespace inglewold
