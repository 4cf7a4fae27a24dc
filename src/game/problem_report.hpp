#pragma once

#include "game/game.hpp"
#include "game/run_log.hpp"

namespace inglewold {

/// Writes the game's replay, the log and the settings into one file in `reports/`. A notice says
/// where that is, or why it could not be written.
void report_a_problem(Game& game);

/// The same for a run that crashed. Returns the file, or throws an InputError.
std::filesystem::path report_a_crash(const Crash& crash);

}  // namespace inglewold
