#pragma once

#include "core/grid.hpp"

namespace inglewold {

/// Replaces each NaN with a smooth guess from the samples around it. One sample must be a number.
void fill_holes(Grid<float>& samples);

/// Resamples to `size` about the common centre, where a new sample covers `columns` by `rows` old
/// ones. It is smooth whether it enlarges or shrinks. Beyond the edge, the edge carries on.
Grid<float> resample(const Grid<float>& samples, Tile size, double columns, double rows);

}  // namespace inglewold
