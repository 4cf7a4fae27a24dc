#pragma once

#include <cstdint>

#include "frame/frame.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

/// What probes.glsl reads. Until a frame says otherwise, everywhere is in the open.
class ProbeTextures {
 public:
  ProbeTextures();

  /// Takes what has changed, and leaves the textures selected. A frame may be stored again.
  void store(const Frame& frame);

  [[nodiscard]] static std::int64_t texture_bytes();

 private:
  Texture ground_;  ///< Two layers: the blocks', and the far map.
  Texture light_;   ///< The layers of each member of ProbeValues in turn.
};

}  // namespace inglewold
