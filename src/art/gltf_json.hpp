#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace inglewold::imported {

/// The JSON of a glTF 2.0 file that needs no unsupported extension, less what a building has no use
/// for. Each key that is read has its proper type, for tinygltf takes a wrong one as absent, and
/// each index, offset and count is an int that is not negative. An InputError names `file`.
nlohmann::json checked_gltf_json(const std::string& text, const std::string& file);

}  // namespace inglewold::imported
