#pragma once

#include <string>
#include <vector>

#include "app/printing.hpp"
#include "app/set_up.hpp"
#include "game/game.hpp"
#include "nav/script_run.hpp"

namespace inglewold {

/// The object that `sim --json` prints.
Json run_json(const NewGame& game, const std::vector<std::string>& audit_failures);

// These print on standard output: one JSON object, or words.

void print_run_report(const NewGame& game, const std::vector<std::string>& audit_failures,
                      bool json);
void print_shot_report(const World& world, const FrameReport& frame, const std::string& path,
                       bool json);
void print_route_report(const ScriptCosts& costs, bool json);

}  // namespace inglewold
