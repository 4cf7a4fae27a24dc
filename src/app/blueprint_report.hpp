#pragma once

#include <string>

#include "sim/content.hpp"

namespace inglewold {

/// Reads a blueprint, and says what it holds and costs. A mistake in it is an InputError.
void print_blueprint_check(const std::string& path, const Content& content, bool json);

}  // namespace inglewold
