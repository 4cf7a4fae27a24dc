#include "game/simulation_thread.hpp"

#include <sys/resource.h>

#include <chrono>

namespace inglewold {
namespace {

/// Between two snapshots, ticks run for no longer than this. A rest is no shorter.
constexpr double kSliceMs = 8;
constexpr double kWhilePausedS = 60;

/// With few cores, and above all with a software renderer, ticks and frames compete for them.
void give_way_to_frames() {
#ifdef __linux__  // Elsewhere a priority belongs to the whole process.
  constexpr int kNicerBy = 7;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNicerBy);
#endif
}

}  // namespace

double Snapshot::moment() const {
  // Figures stop short of the next tick if it is late: they must not be shown where they may not
  // go.
  constexpr double kAlmostATick = 0.999;
  return view.tick +
         std::min(kAlmostATick, tick_fraction + age.elapsed_ms() / 1000 * ticks_per_second);
}

SimulationThread::SimulationThread(Simulation& simulation, Pace pace)
    : simulation_(simulation), orders_{.pace = pace}, inbox_{.pace = pace} {
  publish();
  thread_ = std::thread([this] { run(); });
}

SimulationThread::~SimulationThread() {
  post([](Inbox& inbox) { return inbox.quit = true; });
  thread_.join();
}

/// change(inbox) says whether there is anything new in it.
template <class Change>
void SimulationThread::post(Change change) {
  const std::scoped_lock lock(mutex_);
  if (change(inbox_)) {
    has_mail_ = true;
    mail_.notify_one();
  }
}

void SimulationThread::submit(const Command& command) {
  post([&](Inbox& inbox) {
    inbox.commands.push_back(command);
    return true;
  });
}

void SimulationThread::set_trial(const std::optional<Command>& command) {
  post([&](Inbox& inbox) { return std::exchange(inbox.trial, command) != command; });
}

void SimulationThread::set_curiosity(const Curiosity& curiosity) {
  post([&](Inbox& inbox) { return std::exchange(inbox.curiosity, curiosity) != curiosity; });
}

void SimulationThread::set_outlook(const Outlook& outlook) {
  post([&](Inbox& inbox) { return std::exchange(inbox.outlook, outlook) != outlook; });
}

void SimulationThread::set_pace(Pace pace) {
  post([&](Inbox& inbox) { return std::exchange(inbox.pace, pace) != pace; });
}

const Snapshot& SimulationThread::latest() {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(waiting_is_new_, false)) {
    std::swap(reading_, waiting_);
  }
  return *reading_;
}

std::vector<Reason> SimulationThread::take_refusals() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(refusals_, {});
}

void SimulationThread::run() {
  give_way_to_frames();
  Stopwatch real_time;
  while (!orders_.quit) {
    const double rate = ticks_per_second();
    const double until_due_s = rate == 0 ? kWhilePausedS : (1 - clock_.due()) / rate;
    collect_mail(until_due_s > 0 ? std::max(until_due_s, kSliceMs / 1000) : 0);
    clock_.pass(real_time.lap_ms() / 1000, rate);
    apply_commands();
    run_due_ticks(rate);
    publish();
  }
}

void SimulationThread::collect_mail(double longest_wait_s) {
  std::unique_lock lock(mutex_);
  mail_.wait_for(lock, std::chrono::duration<double>(longest_wait_s), [this] { return has_mail_; });
  has_mail_ = false;
  orders_ = inbox_;
  inbox_.commands.clear();
}

void SimulationThread::apply_commands() {
  for (const Command& command : orders_.commands) {
    if (const Reason refusal = simulation_.submit(command)) {
      const std::scoped_lock lock(mutex_);
      refusals_.push_back(refusal);
    }
  }
}

void SimulationThread::run_due_ticks(double owed_at_rate) {
  const Stopwatch slice;
  while (ticks_per_second() >= owed_at_rate && slice.elapsed_ms() < kSliceMs && clock_.take()) {
    simulation_.run(1);
  }
  // The player has slowed the clock, or the first sleeper has woken.
  if (ticks_per_second() < owed_at_rate) {
    clock_.forgive();
  }
}

double SimulationThread::ticks_per_second() const {
  const World& world = simulation_.world();
  return orders_.pace.ticks_per_second(world.people.size() > 0 &&
                                       world.index.sleepers == world.people.size());
}

void SimulationThread::publish() {
  Snapshot& snapshot = *writing_;
  update_view(simulation_.world(), snapshot.view, orders_.outlook);
  snapshot.trial = orders_.trial;
  snapshot.verdict = orders_.trial ? try_command(simulation_.world(), *orders_.trial) : Verdict{};
  snapshot.inspection = inspect(simulation_.world(), orders_.curiosity);
  snapshot.stalls = simulation_.stalls();
  snapshot.ticks_per_second = ticks_per_second();
  snapshot.tick_fraction = clock_.due();
  snapshot.mean_tick_ms = simulation_.costs().tick_times.mean_ms();
  snapshot.age = {};
  const std::scoped_lock lock(mutex_);
  std::swap(writing_, waiting_);
  waiting_is_new_ = true;
}

}  // namespace inglewold
