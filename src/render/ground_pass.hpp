#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Draws the ground and the water as instances of one grid, shaped and coloured from an atlas.
class GroundPass {
 public:
  explicit GroundPass(const Quality& quality);

  void store(std::span<const PageUpload> uploads);
  void draw_ground(const Frame& frame, DrawCounts& counts);
  void draw_water(const Frame& frame, DrawCounts& counts);

  [[nodiscard]] std::int64_t texture_bytes() const;

 private:
  struct IndexRange {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void draw(const Program& program, std::span<const GroundPatch> patches, IndexRange indices,
            DrawCounts& counts);

  Program ground_;
  Program snowy_ground_;
  Program water_;
  Program icy_water_;
  Texture points_;
  Texture colours_;
  std::vector<Texture> weights_;  ///< Two, where each pixel blends the layers.
  Texture layer_textures_;
  std::optional<Texture> layer_surfaces_;
  VertexArray layout_;
  Buffer vertices_;
  Buffer indices_;
  Buffer patches_;
  IndexRange fine_;
  IndexRange coarse_;
};

}  // namespace inglewold
