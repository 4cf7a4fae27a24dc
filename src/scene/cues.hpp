#pragma once

#include "art/folk_clips.hpp"
#include "scene/bearing.hpp"

namespace inglewold {

/// What somebody is seen to do, and with what.
struct Act {
  Cue cue;
  const Model* held = nullptr;
};

/// `seconds` should differ from person to person, or a crowd would move in step. `scale` is their
/// size.
Act act_of(const Setting& setting, const WorldView& view, const Figure& figure,
           const Bearing& bearing, float seconds, float scale);

}  // namespace inglewold
