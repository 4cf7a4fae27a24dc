#pragma once

#include <vector>

#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// Draws instances of the library's meshes, with one call for each mesh that has any.
class ModelPass {
 public:
  ModelPass(const ModelLibrary& library, const Quality& quality);

  void draw(const Frame& frame, DrawCounts& counts);
  void draw_depth(const Batches& batches, DrawCounts& counts);
  /// See-through, and washed with a colour.
  void draw_ghosts(const Batches& batches, const Colour& colour, DrawCounts& counts);

 private:
  /// Where one mesh lies in the shared buffers.
  struct MeshRange {
    MeshId mesh;
    std::size_t first_index;
    std::size_t indices;
    GLint first_vertex;
    bool has_limbs;
  };

  void draw_with(const Program& rigid, const Program& posed, const Batches& batches,
                 DrawCounts& counts);

  Program rigid_;
  Program snowy_;
  Program posed_;  ///< Whatever has limbs shakes the snow off.
  Program depth_;
  Program ghost_;
  VertexArray layout_;
  Buffer vertices_;
  Buffer indices_;
  Buffer instances_;
  std::vector<MeshRange> ranges_;  ///< In the order of drawing.
  std::vector<Instance> staged_;
};

}  // namespace inglewold
