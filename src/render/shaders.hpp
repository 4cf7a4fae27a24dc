#pragma once

#include <initializer_list>
#include <string_view>

#include "render/gl_objects.hpp"

namespace inglewold {

inline constexpr GLuint kFrameConstantsBinding = 0;

struct ShaderFiles {
  std::initializer_list<const char*> vertex;  ///< In data/shaders, after common.glsl.
  const char* fragment;
};

/// `defines` is lines of #define. A shader that does not compile is an InputError about its file.
Program load_program(const ShaderFiles& files, std::string_view defines = "");

}  // namespace inglewold
