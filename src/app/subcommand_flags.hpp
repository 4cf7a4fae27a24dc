#pragma once

#include <CLI/CLI.hpp>

#include "app/options.hpp"

namespace inglewold {

/// Declares each subcommand with its flags, which fill in the options as they are parsed.
void add_subcommands(CLI::App& program, Options& options);

}  // namespace inglewold
