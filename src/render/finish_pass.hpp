#pragma once

#include <memory>

#include "frame/optics.hpp"
#include "frame/quality.hpp"
#include "render/screen_shader.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Develops the picture and the glow that are selected: exposure, lens, tone map, grade and grain.
class FinishPass {
 public:
  explicit FinishPass(const Quality& quality);

  /// The meter reads it too.
  void select_grade(const std::shared_ptr<const ColourTable>& table);
  void draw(const Surface& destination, DrawCounts& counts) const;

 private:
  ScreenShader finish_;
  Texture grade_;
  std::shared_ptr<const ColourTable> stored_;
};

}  // namespace inglewold
