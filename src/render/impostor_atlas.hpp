#pragma once

#include <cstdint>
#include <functional>

#include "art/models.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// The pictures that impostors show. They hold colours and normals, so they are lit as meshes are.
class ImpostorAtlas {
 public:
  /// `draw_mesh` draws one copy of a mesh with whichever program is in use.
  ImpostorAtlas(const ModelLibrary& library, const std::function<void(MeshId)>& draw_mesh);

  void select() const;
  [[nodiscard]] std::int64_t bytes() const;

 private:
  Tile size_;
  Texture colours_;
  Texture surfaces_;
};

}  // namespace inglewold
