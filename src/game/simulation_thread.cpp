#include "game/simulation_thread.hpp"

#include <chrono>

#include "core/text.hpp"
#include "perf/worker.hpp"

namespace inglewold {
namespace {

/// Between two snapshots, ticks run for no longer than this. A rest is no shorter.
constexpr double kSliceMs = 8;
constexpr double kWhilePausedS = 60;

void leave_room_round(Tile middle, int reach_chunks, WorldView& view) {
  constexpr std::size_t kRoomInAChunk = 16;
  for (const Tile at : TileRect::around(middle, reach_chunks).clipped(view.chunks.bounds())) {
    ChunkView& chunk = view.chunks[at];
    chunk.piles.reserve(chunk.piles.size() + kRoomInAChunk);
    chunk.stumps.reserve(chunk.stumps.size() + kRoomInAChunk);
  }
}

/// The lists of a view grow as folk come into sight, and as piles and stumps appear.
void leave_room_to_grow(WorldView& view) {
  constexpr std::size_t kUsualMostMovers = 2048;
  constexpr int kChunksRoundTheCamp = 16;
  constexpr int kChunksRoundABuilding = 3;
  view.figures.reserve(kUsualMostMovers);
  view.creatures.reserve(kUsualMostMovers);
  leave_room_round(chunk_of(view.land.camp()), kChunksRoundTheCamp, view);
  for (const Tile chunk : view.chunks.bounds()) {
    if (!view.chunks[chunk].buildings.empty()) {
      leave_room_round(chunk, kChunksRoundABuilding, view);
    }
  }
}

}  // namespace

double Snapshot::moment() const {
  // Figures stop short of the next tick if it is late: they must not be shown where they may not
  // go.
  constexpr double kAlmostATick = 0.999;
  return view.tick +
         std::min(kAlmostATick, tick_fraction + age.elapsed_ms() / 1000 * ticks_per_second);
}

SimulationThread::SimulationThread(Playthrough& playthrough, Pace pace)
    : playthrough_(playthrough), orders_{.pace = pace}, inbox_{.pace = pace} {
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
    owes_answers_ = true;
    mail_.notify_one();
  }
}

void SimulationThread::submit(Request request) {
  post([&](Inbox& inbox) {
    // While the timeline is dragged, only the latest moment is worth going to.
    if (!inbox.requests.empty() && std::holds_alternative<SeekMoment>(request) &&
        std::holds_alternative<SeekMoment>(inbox.requests.back())) {
      inbox.requests.pop_back();
    }
    inbox.requests.push_back(std::move(request));
    return true;
  });
}

void SimulationThread::set_trial(const std::optional<Command>& command) {
  post([&](Inbox& inbox) { return std::exchange(inbox.trial, command) != command; });
}

void SimulationThread::set_layout(const std::vector<Command>& layout) {
  post([&](Inbox& inbox) {
    const bool is_new = inbox.layout != layout;
    inbox.layout = layout;
    return is_new;
  });
}

void SimulationThread::set_curiosity(const Curiosity& curiosity) {
  post([&](Inbox& inbox) { return std::exchange(inbox.curiosity, curiosity) != curiosity; });
}

void SimulationThread::set_book_query(const BookQuery& query) {
  post([&](Inbox& inbox) {
    const bool is_new = inbox.book_query != query;
    inbox.book_query = query;
    return is_new;
  });
}

void SimulationThread::set_outlook(const Outlook& outlook) {
  post([&](Inbox& inbox) { return std::exchange(inbox.outlook, outlook) != outlook; });
}

void SimulationThread::probe(Tile facing) {
  post([&](Inbox& inbox) { return (inbox.probe_facing = facing).has_value(); });
}

void SimulationThread::set_pace(Pace pace) {
  post([&](Inbox& inbox) { return std::exchange(inbox.pace, pace) != pace; });
}

void SimulationThread::wait_for_answers() {
  std::unique_lock lock(mutex_);
  answered_.wait(lock, [this] { return !owes_answers_; });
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

std::vector<Tiding> SimulationThread::take_tidings() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(tidings_, {});
}

void SimulationThread::run() {
  give_way_to_frames();
  Stopwatch real_time;
  while (!orders_.quit) {
    const double rate = ticks_per_second();
    collect_mail(rest_s(rate));
    clock_.pass(real_time.lap_ms() / 1000, rate);
    for (const Request& request : orders_.requests) {
      std::visit([this](const auto& one) { this->carry_out(one); }, request);
    }
    hurry_to_the_sought_moment();
    run_due_ticks(rate);
    playthrough_.tend();
    publish();
  }
}

double SimulationThread::rest_s(double rate) const {
  const double until_due_s = rate == 0 ? kWhilePausedS : (1 - clock_.due()) / rate;
  if (until_due_s <= 0 || playthrough_.ticks_to_go() > 0) {
    return 0;
  }
  return playthrough_.is_busy() ? kSliceMs / 1000 : std::max(until_due_s, kSliceMs / 1000);
}

void SimulationThread::collect_mail(double longest_wait_s) {
  std::unique_lock lock(mutex_);
  mail_.wait_for(lock, std::chrono::duration<double>(longest_wait_s), [this] { return has_mail_; });
  has_mail_ = false;
  orders_ = inbox_;
  inbox_.requests.clear();
  inbox_.probe_facing.reset();
}

void SimulationThread::carry_out(const Command& command) {
  // What was offered has been taken up, or is out of date.
  if (std::holds_alternative<DoDeed>(command) || command == prospect_.command) {
    prospect_ = {};
  }
  // A step may cross with a load, or with being carried home, and that is nothing to complain of.
  if (const Reason refusal = undo_.give(playthrough_, command);
      refusal && !std::holds_alternative<WalkTo>(command)) {
    const std::scoped_lock lock(mutex_);
    refusals_.push_back(refusal);
  }
}

void SimulationThread::carry_out(const OrdersTogether& orders) {
  if (const Reason refusal = undo_.give(playthrough_, orders)) {
    const std::scoped_lock lock(mutex_);
    refusals_.push_back(refusal);
  }
}

void SimulationThread::carry_out(const LoadGame& load) {
  ++jumps_;
  try {
    playthrough_.load(load.path);
    undo_.forget();
  } catch (const std::exception& error) {
    const std::scoped_lock lock(mutex_);
    tidings_.push_back(
        {.kind = Tiding::Kind::kTrouble, .words = say("Nothing was loaded. {}", error.what())});
  }
}

void SimulationThread::carry_out(SeekMoment seek) {
  ++jumps_;
  undo_.forget();
  playthrough_.seek(seek.branch, seek.tick);
}

void SimulationThread::carry_out(PassTicks pass) {
  for (clock_.owe(pass.ticks); clock_.take(); books_.note()) {
    playthrough_.run(1);
  }
}

void SimulationThread::carry_out(TakeOver /*request*/) {
  playthrough_.run(playthrough_.ticks_to_go());
  playthrough_.take_over();
}

void SimulationThread::carry_out(SaveToQuit /*request*/) {
  ++jumps_;
  const std::optional<std::string> failure = playthrough_.save_to_quit();
  const std::scoped_lock lock(mutex_);
  tidings_.push_back({.kind = Tiding::Kind::kQuitting, .words = failure.value_or("")});
}

/// A slice at a time, so that the player sees it coming and can change their mind.
void SimulationThread::hurry_to_the_sought_moment() {
  constexpr double kHurriedSliceMs = 40;
  jumps_ += playthrough_.ticks_to_go() > 0 ? 1 : 0;
  for (const Stopwatch slice;
       playthrough_.ticks_to_go() > 0 && slice.elapsed_ms() < kHurriedSliceMs;) {
    playthrough_.run(std::min(playthrough_.ticks_to_go(), kTicksPerMinute));
    books_.note();
  }
}

void SimulationThread::run_due_ticks(double owed_at_rate) {
  const Stopwatch slice;
  while (ticks_per_second() >= owed_at_rate && slice.elapsed_ms() < kSliceMs && clock_.take()) {
    playthrough_.run(1);
    books_.note();
  }
  // The player has slowed the clock, or the first sleeper has woken.
  if (ticks_per_second() < owed_at_rate) {
    clock_.forgive();
  }
}

double SimulationThread::ticks_per_second() const {
  const World& world = playthrough_.world();
  if (playthrough_.ticks_to_go() > 0 || playthrough_.has_ended()) {
    return 0;
  }
  return orders_.pace.ticks_per_second(world.people.size() > 0 && !world.avatar.on_foot &&
                                       world.index.sleepers == world.people.size());
}

void SimulationThread::publish() {
  Snapshot& snapshot = *writing_;
  const bool is_new = snapshot.view.content == nullptr;
  update_view(playthrough_.world(), snapshot.view, orders_.outlook);
  if (is_new) {
    leave_room_to_grow(snapshot.view);
  }
  snapshot.layout = orders_.layout;
  snapshot.verdicts.clear();
  for (const Command& part : orders_.layout) {
    snapshot.verdicts.push_back(try_command(playthrough_.world(), part));
  }
  snapshot.undo = undo_.status();
  snapshot.trial = orders_.trial;
  snapshot.verdict = orders_.trial ? try_command(playthrough_.world(), *orders_.trial) : Verdict{};
  inspect(playthrough_.world(), orders_.curiosity, snapshot.inspection);
  if (orders_.probe_facing || !snapshot.view.avatar.on_foot) {
    prospect_ = probe_reach(playthrough_.world(), orders_.probe_facing.value_or(Tile{}));
  }
  snapshot.prospect = prospect_;
  snapshot.stalls = playthrough_.simulation().stalls();
  snapshot.ticks_per_second = ticks_per_second();
  snapshot.tick_fraction = clock_.due();
  snapshot.mean_tick_ms = playthrough_.simulation().costs().tick_times.mean_ms();
  timeline_.follow(playthrough_);
  snapshot.timeline = timeline_;
  books_.answer(orders_.book_query, orders_.curiosity, timeline_, jumps_,
                snapshot.ticks_per_second == 0, snapshot.pages);
  snapshot.jumps = jumps_;
  snapshot.age = {};
  const std::scoped_lock lock(mutex_);
  std::ranges::move(playthrough_.take_tidings(), std::back_inserter(tidings_));
  std::swap(writing_, waiting_);
  waiting_is_new_ = true;
  owes_answers_ = has_mail_;
  answered_.notify_one();
}

}  // namespace inglewold
