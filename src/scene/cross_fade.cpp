#include "scene/cross_fade.hpp"

namespace inglewold {

void CrossFade::show(MeshId mesh, Instance instance, std::uint32_t frame_number, Frame& frame) {
  if (std::exchange(shown_in_, frame_number) + 1 != frame_number) {
    mesh_ = mesh;
    frames_left_ = 0;
  } else if (frames_left_ == 0 && mesh != mesh_) {
    leaving_ = std::exchange(mesh_, mesh);
    frames_left_ = kFrames;
  }
  if (frames_left_ == 0) {
    if (mesh_ >= 0) {
      frame.models[mesh_].push_back(instance);
    }
    return;
  }
  const float still_to_come = index_share(frames_left_--, kFrames + 1);
  if (mesh_ >= 0) {
    instance.limb_angles = {still_to_come, 0, 0, 0};
    frame.fading[mesh_].push_back(instance);
  }
  if (leaving_ >= 0) {
    instance.limb_angles = {0, 1 - still_to_come, 0, 0};
    frame.fading[leaving_].push_back(instance);
  }
}

}  // namespace inglewold
