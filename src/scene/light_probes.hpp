#pragma once

#include <optional>

#include "scene/probe_baker.hpp"
#include "scene/probe_sites.hpp"

namespace inglewold {

/// Keeps the blocks of light probes round the eye baked, and tells the renderer what changes.
class LightProbes {
 public:
  /// So many frames take a block from its old light to its new.
  static constexpr int kFadeFrames = 20;

  /// The library must outlive it. Blocks are baked within `reach_m` of the eye.
  LightProbes(const ModelLibrary& library, const std::filesystem::path& cache,
              float reach_m = kProbeReachM);

  /// Adds to the frame's `probes`, for its camera and its sun. It never waits for a bake.
  void describe(const ProbeInputs& inputs, Frame& frame);

  /// Bakes the blocks that a camera sees, and the next frame has them in full. No others are baked
  /// until the camera moves, so that any number of frames from there are the same.
  void settle(const ProbeInputs& inputs, const Camera& camera);

  /// For a new renderer, or a new land.
  void send_everything_again();

  /// Until the block in hand, if any, is ready for the next frame. Says whether there was one.
  bool wait_for_the_bake();

 private:
  struct Block {
    Tile chunk{INT32_MAX, INT32_MAX};
    std::uint64_t ground_made_for = 0;
    std::optional<std::uint64_t> baked_version;
    bool is_outdated = true;
    bool needs_sending = false;
    int fade_frames_left = 0;
    glm::vec3 lit_from{0};  ///< The sun that its texels were blended for.
    BakedProbes baked{};
    ProbeTexels texels;
  };

  Block& block_for(Tile chunk) { return blocks_[wrapped_into(chunk, kProbeBlocksAcross)]; }
  void follow_the_eye(const ProbeInputs& inputs, const glm::vec3& eye);
  void follow_the_far_ground(const ProbeInputs& inputs, Frame& frame);
  [[nodiscard]] bool is_wanted(const Landscape& landscape, Tile chunk, const Camera& camera) const;
  void look_for_changes(const ProbeInputs& inputs, const Camera& camera);
  void begin_the_nearest_bake(const ProbeInputs& inputs, const Camera& camera);
  void fill_in_the_job(const ProbeInputs& inputs, Tile chunk);
  void take_the_bake();
  void blend(const glm::vec3& to_sun);

  float reach_m_;
  ProbeSites sites_;
  Grid<Block> blocks_;  ///< It wraps round, as the textures do.
  TileRect window_;     ///< The chunks that they stand for.
  std::size_t next_to_check_ = 0;
  std::size_t next_to_blend_ = 0;
  std::optional<CameraPose> still_;  ///< What it was settled for, while the camera stays there.
  bool has_just_settled_ = false;

  FarProbeGround far_ground_{};
  TileRect far_window_;  ///< In its texels.
  std::uint64_t far_season_ = 0;

  ProbeBaker baker_;
  bool has_a_bake_in_hand_ = false;
};

}  // namespace inglewold
