#pragma once

#include <string>
#include <vector>

#include "app/printing.hpp"
#include "app/set_up.hpp"

namespace inglewold {

/// The object that `sim --json` prints.
Json run_json(const NewGame& game, const std::vector<std::string>& audit_failures);

/// On standard output: that object, or words.
void print_run_report(const NewGame& game, const std::vector<std::string>& audit_failures,
                      bool json);

}  // namespace inglewold
