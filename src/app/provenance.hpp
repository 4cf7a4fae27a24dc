#pragma once

#include "core/tile.hpp"
#include "perf/benchmark.hpp"

namespace inglewold {

/// What is being measured, when, and on what. There must be a current OpenGL context.
BenchmarkMeta describe_this_run(const std::string& quality, Tile picture_size);

}  // namespace inglewold
