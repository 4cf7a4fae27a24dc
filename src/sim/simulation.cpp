#include "sim/simulation.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include "perf/memory.hpp"
#include "sim/room.hpp"
#include "sim/steward.hpp"

namespace inglewold {

struct Simulation::Workers {
  explicit Workers(int threads)
      : permit(tbb::global_control::max_allowed_parallelism,
               std::max(threads, tbb::info::default_concurrency())),
        arena(threads) {}

  /// Without this oneTBB gives no more threads than there are cores.
  tbb::global_control permit;
  tbb::task_arena arena;
};

Simulation::Simulation(World world, bool steward, int threads, std::optional<System> fault)
    : world_(std::move(world)),
      steward_(steward),
      workers_(
          std::make_unique<Workers>(threads > 0 ? threads : tbb::info::default_concurrency())) {
  clockwork_.supervisor.inject_fault(fault);
  reserve_room(world_);
  clockwork_.planner.reserve(RouteQuota::for_movers(with_room_to_grow(world_.movers())).total);
}

Simulation::~Simulation() = default;

Reason Simulation::submit(const Command& command) {
  const Reason refusal = apply_command(world_, command);
  if (!refusal) {
    commands_.push_back({world_.tick, command});
    if (witness_) {
      witness_(commands_.back());
    }
  }
  return refusal;
}

void Simulation::replace_world(World world) {
  INGLEWOLD_ASSERT(world.changes.size() == world_.changes.size());
  std::ranges::transform(
      world_.changes.cells(), world.changes.cells().begin(),
      [](ChunkChanges old) { return ChunkChanges{old.ground + 1, old.things + 1}; });
  world_ = std::move(world);
  reserve_room(world_);
}

void Simulation::run(Tick ticks) {
  workers_->arena.execute([&] {
    for (Tick done = 0; done < ticks && world_.tick < kLastTick; ++done) {
      tick();
    }
  });
}

void Simulation::tick() {
  const std::uint64_t allocations_before = allocation_count();
  const Stopwatch stopwatch;
  if (steward_) {
    // One order can spoil the next. The steward will think again, so a refusal needs no answer.
    clockwork_.supervisor.run(System::kSteward, world_.tick, [this] {
      steward_commands(world_, stewards_orders_);
      for (const Command& command : stewards_orders_) {
        submit(command);
      }
    });
  }
  advance(world_, clockwork_);
  costs_.tick_times.add(stopwatch.elapsed_ms());
  costs_.allocations += allocation_count() - allocations_before;
}

}  // namespace inglewold
