#pragma once

#include <filesystem>
#include <optional>

namespace inglewold {

/// Whether INGLEWOLD_BENCHMARK asks for any game to be recorded.
bool is_benchmark_wanted();

/// INGLEWOLD_BENCHMARK_DIR, or else the user's `benchmarks`. It need not exist.
std::filesystem::path benchmark_folder();

/// `benchmark-<UTC stamp>.jsonl` in that folder, which is made if need be. It is not taken.
std::filesystem::path new_benchmark_path();

/// The .jsonl file in that folder that was written last, if there is one.
std::optional<std::filesystem::path> newest_benchmark();

}  // namespace inglewold
