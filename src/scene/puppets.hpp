#pragma once

#include "art/folk_clips.hpp"
#include "scene/content_models.hpp"
#include "scene/placing.hpp"

namespace inglewold {

/// Gives the frame a palette, and returns its number. Once the frame is full that is of the last.
float add_palette(const BonePalette& palette, Frame& frame);

/// A villager in full detail.
struct Puppet {
  Appearance appearance;
  FolkPose pose;
  Placing placing;
  const Model* held = nullptr;  ///< In the right hand.
  const Model* load = nullptr;  ///< In both arms.
  int pieces_of_load = 0;
  bool has_blanket = false;
};

void add_puppet(const StockModels& stock, const Puppet& puppet, Sight& sight, Frame& frame);

/// Heaps pieces in front of a frame of reference, as frame_of_the_load gives one.
void add_armful(const Model& piece, int pieces, const Placing& bearer, const glm::mat4& arms,
                Sight& sight);

}  // namespace inglewold
