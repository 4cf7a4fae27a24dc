#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "art/imported_coat.hpp"
#include "art/models.hpp"
#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// None if no model came from a file.
std::optional<MeshId> first_imported_mesh(const ModelLibrary& library);

/// Draws the library's meshes that came from files, with one call for each of a mesh's coats.
class ImportedPass {
 public:
  ImportedPass(const ModelLibrary& library, const Quality& quality);

  void draw(const Frame& frame, DrawCounts& counts);
  void draw_depth(const Batches& batches, int cascade, DrawCounts& counts);
  void draw_ghosts(const Batches& batches, const Colour& colour, DrawCounts& counts);

  [[nodiscard]] std::int64_t texture_bytes() const;

 private:
  struct CoatRun {
    std::size_t first_index;
    std::size_t indices;
    std::size_t colours;  ///< These three are places in textures_.
    std::size_t glows;
    std::size_t surfaces;
    float cut_below;
    bool two_sided;
    bool has_surfaces;
  };
  struct CoatedMesh {
    MeshId id;
    GLint first_vertex;
    std::vector<CoatRun> runs;
  };
  struct DecalTexture {
    imported::Decal decal;
    Texture texture;
  };

  std::size_t texture_for(const imported::Decal& decal);
  void draw_with(const Program& program, const Batches& batches, DrawCounts& counts);

  Program solid_;
  Program fading_;
  Program depth_;
  Program ghost_;
  VertexArray layout_;
  Buffer vertices_;
  Buffer on_decals_;
  Buffer indices_;
  Buffer instances_;
  std::vector<DecalTexture> textures_;
  std::vector<CoatedMesh> meshes_;
};

}  // namespace inglewold
