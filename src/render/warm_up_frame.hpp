#pragma once

#include "art/ground_page.hpp"
#include "art/models.hpp"
#include "frame/frame.hpp"

namespace inglewold {

/// One of everything that can be drawn, so that drawing it uses every shader. The page must outlive
/// the frame.
Frame frame_of_everything(const ModelLibrary& library, const GroundPage& page);

}  // namespace inglewold
