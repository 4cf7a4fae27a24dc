#pragma once

#include <CLI/CLI.hpp>

#include "app/options.hpp"

namespace inglewold {

// For options.cpp alone: CLI11 is slow to compile.

/// The words in the order that CLI11 takes them, last first, with "play" understood.
std::vector<std::string> words_for_parser(const CLI::App& program, std::vector<std::string> words);

/// Refuses unknown flags, and those that are missing or do not go together, with an InputError.
void check_usage(const CLI::App& command, Subcommand subcommand);

/// Whether it has a WORLD option, or a camera or a page to start at.
bool says_where_to_begin(const CLI::App& command);

}  // namespace inglewold
