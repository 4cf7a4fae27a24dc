#pragma once

#include <cstdint>
#include <optional>

#include "frame/quality.hpp"
#include "render/target.hpp"

namespace inglewold {

Texels texels_of_the_picture(const LookFeatures& features);

/// What the world is drawn into: colour, depth, and the shares of each pixel's light that came from
/// the sky and the sun.
class PictureBuffers {
 public:
  PictureBuffers(Tile size, const Quality& quality);

  /// With all its parts. Drawing goes to the several samples, if any, until they are merged.
  [[nodiscard]] Surface begin_opaque();
  [[nodiscard]] Surface colour_and_depth() const;
  /// For passes that read the other parts.
  [[nodiscard]] Surface colour_alone() const { return colour_.surface(); }
  [[nodiscard]] const Target& colour() const { return colour_; }

  [[nodiscard]] bool has_samples_to_merge() const { return is_multisampled_; }
  void merge_samples(bool with_depth);
  void select_depth_and_shares() const;
  /// Selects a copy of the colour and the depth so far, for water to look through.
  void keep_what_is_behind() const;

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }

 private:
  struct Samples {
    Renderbuffer colour;
    Renderbuffer shares;
    Renderbuffer depth;
    Framebuffer framebuffer;
  };

  void make_samples(const Quality& quality);
  void draw_to_shares(const Framebuffer& framebuffer, bool too) const;

  Tile size_;
  Target colour_;
  Texture depth_;
  std::optional<Target> shares_;
  Framebuffer whole_;
  std::optional<Samples> samples_;
  std::optional<Target> behind_;
  Texture depth_behind_;
  bool is_multisampled_ = false;
  std::int64_t bytes_ = 0;
};

}  // namespace inglewold
