#pragma once

#include "app/options.hpp"

namespace inglewold {

enum class ExitCode : std::uint8_t { kDone = 0, kCheckFailed = 1, kBadInput = 2 };

ExitCode run_play(const Options& options);
ExitCode run_sim(const Options& options);
ExitCode run_shot(const Options& options);
ExitCode run_replay(const Options& options);
ExitCode run_check(const Options& options);
ExitCode run_grade(const Options& options);
ExitCode run_diff(const Options& options);
ExitCode run_route(const Options& options);
ExitCode run_relief(const Options& options);
ExitCode run_bench(const Options& options);
ExitCode run_mcp(const Options& options);
ExitCode run_workshop(const Options& options);
ExitCode run_walk(const Options& options);
ExitCode run_sound(const Options& options);
ExitCode run_report(const Options& options);

}  // namespace inglewold
