#pragma once

#include <filesystem>

#include "art/imported_shape.hpp"

namespace inglewold::imported {

// docs/modding.md states these limits.
inline constexpr std::size_t kMostBytes = 128U << 20U;  ///< With the files that it refers to.
inline constexpr std::size_t kMostJsonValues = 2'000'000;
inline constexpr int kDeepestJson = 64;
inline constexpr std::size_t kMostNodes = 50'000;
inline constexpr std::size_t kMostTriangles = 500'000;
inline constexpr std::size_t kMostCoats = 128;
inline constexpr int kLongestImageSide = 8192;
inline constexpr std::int64_t kMostTexels = std::int64_t{1} << 27U;
inline constexpr int kLongestKeptImageSide = 2048;  ///< A larger image is halved until it fits.
inline constexpr double kLargestCoordinate = 1e9;

/// Reads the default scene of a glTF 2.0 or GLB file, whatever its name ends in. It has at least
/// one face. Throws an InputError that names the file, the part and the cause.
Shape read_gltf(const std::filesystem::path& path);

}  // namespace inglewold::imported
