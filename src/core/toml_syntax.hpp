#pragma once

#include <toml++/toml.h>

#include <string>

namespace inglewold {

// For the readers of TOML alone: toml++ is slow to compile.

/// A syntax error is thrown with its likely cure. Under a MistakeList each is noted, and what
/// could not be read leaves a mark, so that its absence is not taken for another mistake.
toml::table parse_toml_text(std::string text, const std::string& path);

/// Stands for a file of which nothing could be read.
toml::table unreadable_toml(const std::string& path);

/// Whether it marks a value that had a syntax error.
bool is_unreadable(const toml::node& value);

/// Whether an entry of a table marks a line of which not even the key could be read.
bool is_a_lost_key(const toml::key& key, const toml::node& value);

}  // namespace inglewold
