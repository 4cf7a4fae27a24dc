#pragma once

#include "save/playthrough.hpp"
#include "save/replay.hpp"

namespace inglewold {

// These print on standard output what became of saves and recordings: one JSON object, or words.

void print_replay_report(const Playthrough& playthrough, const Comparisons& comparisons,
                         bool is_a_rerun, bool json);
void print_save_check(const std::string& path, const LoadedSave& save, bool json);
void print_recording_check(const std::string& path, const Replay& replay, bool json);
/// Returns whether there are any.
bool print_differences(const State& first, const State& second, bool json);

}  // namespace inglewold
