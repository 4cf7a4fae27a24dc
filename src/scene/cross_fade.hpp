#pragma once

#include "frame/frame.hpp"

namespace inglewold {

/// Shows one thing from frame to frame. When its mesh changes, both are drawn for a while, each on
/// its share of the pixels. That goes by time and not by distance, so a still view has no dither.
class CrossFade {
 public:
  static constexpr int kFrames = 14;

  /// A mesh of -1 shows nothing. If it was not shown in the frame before, there is nothing to fade
  /// from.
  void show(MeshId mesh, Instance instance, std::uint32_t frame_number, Frame& frame);

 private:
  MeshId mesh_ = -1;
  MeshId leaving_ = -1;
  int frames_left_ = 0;
  std::uint32_t shown_in_ = 0;
};

}  // namespace inglewold
