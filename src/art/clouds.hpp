#pragma once

#include "art/image.hpp"

namespace inglewold {

/// Layers of cumulus all the way round, from the horizon in the first row to an eighth of a turn
/// up. Red and green are a billow's normal, to the right and upwards; blue is how far off it is,
/// and alpha its outline. Any width shows the same clouds.
Image paint_cloud_panorama(int width);

}  // namespace inglewold
