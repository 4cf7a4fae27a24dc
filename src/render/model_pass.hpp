#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "art/mesh.hpp"
#include "art/models.hpp"
#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/impostor_atlas.hpp"

namespace inglewold {

/// Draws instances of the library's meshes, with one call for each mesh that has any.
class ModelPass {
 public:
  ModelPass(const ModelLibrary& library, const Quality& quality);

  void draw(const Frame& frame, DrawCounts& counts);
  void draw_depth(const Batches& batches, int cascade, DrawCounts& counts);
  /// See-through, and washed with a colour.
  void draw_ghosts(const Batches& batches, const Colour& colour, DrawCounts& counts);

  [[nodiscard]] std::int64_t texture_bytes() const;

 private:
  /// In the order of drawing: cards are the dearest, and gain most from what hides them.
  enum MeshKind : std::uint8_t { kSkinned, kPosed, kRigid, kCards, kImpostor, kMeshKinds };
  using Programs = std::array<const Program*, kMeshKinds>;

  /// Where one mesh lies in the shared buffers.
  struct MeshRange {
    MeshId mesh;
    std::size_t first_index;
    std::size_t indices;
    GLint first_vertex;
    MeshKind kind;
  };

  struct Cards {
    explicit Cards(const Quality& quality);

    Program bare;
    Program snowy;
    Program fading;
    Program depth;
    Program impostor;
    Texture atlas;
    std::optional<Texture> surfaces;
  };

  static MeshKind kind_of(const Mesh& mesh);
  void draw_once(MeshId mesh) const;
  void draw_with(const Programs& programs, const Batches& batches, DrawCounts& counts);

  bool is_multisampled_;
  Program rigid_;
  Program snowy_;
  Program fading_;
  Program posed_;  ///< Whatever has limbs shakes the snow off.
  Program skinned_;
  Program depth_;
  Program ghost_;
  std::optional<Cards> cards_;              ///< If the quality has them.
  std::optional<ImpostorAtlas> impostors_;  ///< Likewise.
  VertexArray layout_;
  Buffer vertices_;
  Buffer bindings_;
  Buffer indices_;
  Buffer instances_;
  std::vector<MeshRange> ranges_;  ///< In the order of drawing.
  std::vector<Instance> staged_;
};

}  // namespace inglewold
