#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "perf/timings.hpp"
#include "sim/commands.hpp"
#include "sim/tick.hpp"

namespace inglewold {

struct RecordedCommand {
  Tick tick = 0;  ///< It was applied just before this tick ran.
  Command command;
  INGLEWOLD_FIELDS(tick, command)
};

/// What a run has cost so far.
struct RunCosts {
  Timings tick_times;
  std::uint64_t allocations = 0;  ///< By any thread of the process, while ticks ran.
};

/// A world being played: it takes commands, records them, and lets the steward have its say.
class Simulation {
 public:
  /// Routes are planned on up to `threads` threads; 0 means one for each core. A `fault`
  /// makes that system throw at each step.
  Simulation(World world, bool steward, int threads, std::optional<System> fault = {});
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation();

  /// Applies a command now, or says why not.
  Reason submit(const Command& command);

  void run(Tick ticks);

  /// Goes on with another moment of the same game. Views of the old world will follow.
  void replace_world(World world);
  void set_steward(bool plays) { steward_ = plays; }
  /// Has each command told as soon as it is applied, the steward's too.
  void set_witness(std::function<void(const RecordedCommand&)> witness) {
    witness_ = std::move(witness);
  }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] std::span<const RecordedCommand> commands() const { return commands_; }
  [[nodiscard]] const RunCosts& costs() const { return costs_; }
  [[nodiscard]] const TickCounts& counts() const { return clockwork_.counts; }
  [[nodiscard]] const std::vector<Stall>& stalls() const { return clockwork_.supervisor.stalls(); }

 private:
  struct Workers;

  void tick();

  World world_;
  bool steward_;
  std::vector<Command> stewards_orders_;  ///< Kept for its memory.
  std::unique_ptr<Workers> workers_;
  Clockwork clockwork_;
  std::vector<RecordedCommand> commands_;
  std::function<void(const RecordedCommand&)> witness_;
  RunCosts costs_;
};

}  // namespace inglewold
