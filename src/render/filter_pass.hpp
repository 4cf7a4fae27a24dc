#pragma once

#include <cstdint>

#include "frame/quality.hpp"
#include "render/screen_shader.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Makes a new picture out of the one that is selected, and selects that: anti-aliasing, upscaling
/// or depth of field.
class FilterPass {
 public:
  enum class Memory : std::uint8_t { kNone, kLastFrame };

  FilterPass(const char* fragment, const Quality& quality, Memory memory = Memory::kNone);

  /// To the size of what it makes. Returns the bytes that it then holds.
  std::int64_t fit(Tile size);
  void draw(DrawCounts& counts);

 private:
  ScreenShader filter_;
  Memory memory_;
  Texels texels_;
  Target made_;
  Target made_before_;
};

}  // namespace inglewold
