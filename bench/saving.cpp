#include "saving.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "save/playthrough.hpp"
#include "scale.hpp"

namespace inglewold {
namespace {

KeepingCosts keep_a_town_in(const std::filesystem::path& folder, int copies) {
  constexpr std::size_t kUsualBudget = 256 << 20;
  const Keeping keeping{{.folder = folder}, folder, 1, kUsualBudget};
  Playthrough game(copies_of_town(copies), {}, {}, keeping);
  KeepingCosts costs;
  for (int save = 0; save < 6; ++save) {
    game.run(kTicksPerDay / 3);
    game.finish_saving();
    const Stopwatch pause;
    game.save(SaveKind::kAuto);
    costs.longest_pause_ms = std::max(costs.longest_pause_ms, pause.elapsed_ms());
  }
  game.finish_saving();
  costs.tick_ms = game.simulation().costs().tick_times.mean_ms();

  const std::filesystem::path save = all_saves_in(folder).at(0).path;
  costs.save_bytes = std::filesystem::file_size(save);
  Stopwatch stopwatch;
  game.load(save);
  costs.load_ms = stopwatch.lap_ms();
  game.seek(0, game.rewinder()->keepsakes().all().back().moment.tick - 1);
  game.run(game.ticks_to_go());
  costs.longest_jump_ms = stopwatch.lap_ms();
  return costs;
}

}  // namespace

KeepingCosts keep_a_town(int copies) {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("inglewold-bench-{}", getpid());
  const KeepingCosts costs = keep_a_town_in(folder, copies);
  std::filesystem::remove_all(folder);
  return costs;
}

}  // namespace inglewold
