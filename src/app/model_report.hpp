#pragma once

#include <optional>
#include <string>

namespace inglewold {

/// Reads a glTF or GLB file, and prints what it holds and the lines that would make it a building:
/// one JSON object, or words. With no scale it is 1, unless the model is then too large.
void print_model_check(const std::string& path, std::optional<float> scale, bool json);

}  // namespace inglewold
